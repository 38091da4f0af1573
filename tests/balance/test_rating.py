import json

import pytest

from game import open_level
from game.balance import Rating, Summary
from game.balance.contenders import WAITING, play_turn
from game.cli import main
from game.content import Library
from game.content.difficulty import difficulty_of, own_difficulties
from tests.content.mod_folder import unit
from tools.difficulty import verdict_on


def results(wins, losses, draws=0):
    return Summary((wins, losses), draws, rounds=wins + losses + draws)


def rating_with(**wins):
    """Each contender has played all its games as side 1, and won this share."""
    rating = Rating(Library().level("sample"), games=100)
    for name, share in wins.items():
        games = rating.series[name, "normal"].games
        rating.add((name, "normal"), results(round(games * share), games - round(games * share)))
    return rating


@pytest.mark.parametrize(
    ("wins", "difficulty", "winner"),
    [
        ({"easy": 0.4}, "easy", "easy"),
        ({"easy": 0.39, "normal": 0.4}, "medium", "normal"),
        ({"easy": 0, "normal": 0.3, "hard": 1}, "hard", "hard"),
        ({"easy": 0, "normal": 0.3, "hard": 0.3}, "very hard", None),
    ],
)
@pytest.mark.parametrize("waiting", [0, 1])
def test_the_weakest_winner_gives_the_difficulty(wins, difficulty, winner, waiting):
    verdict = rating_with(waiting=waiting, **wins).verdict()
    assert (*verdict[:3], verdict.is_final) == (difficulty, winner, bool(waiting), True)
    assert str(verdict.sentence).startswith(difficulty.capitalize() + ": ")
    assert any(words in str(verdict.sentence) for words in ("does not", "nor does")) != waiting


def test_a_verdict_can_be_had_at_any_time():
    assert rating_with().verdict()[:3] == (None, None, None)
    rating = rating_with(waiting=0, easy=0)
    assert rating.verdict()[:3] == (None, None, False)
    rating.add(("normal", "normal"), results(1, 0))
    assert (rating.verdict().difficulty, rating.verdict().is_final) == ("medium", False)
    rating.add(("normal", "normal"), results(0, 99))
    rating.add(("hard", "normal"), results(0, 1, draws=9))
    assert "are draws" in str(rating.verdict().sentence) and rating.verdict().is_final


@pytest.mark.parametrize(
    ("wins", "losses", "is_final"), [(39, 0, False), (40, 0, True), (0, 60, False), (0, 61, True)]
)
def test_a_verdict_is_final_once_the_games_to_come_cannot_change_it(wins, losses, is_final):
    rating = rating_with(easy=1)
    rating.add((WAITING, "normal"), results(wins, losses))
    assert rating.verdict().is_final == is_final


def test_the_games_that_decide_come_first_and_the_rest_can_be_left(mod):
    rating = Rating(mod.level("r\nM"), games=3)
    stream = rating.play(jobs=1)
    while not rating.verdict().is_final:
        next(stream)
    stream.close()
    played = [pair for pair, each in rating.summaries.items() if each.games]
    assert played == [(WAITING, "normal"), ("easy", "normal")]


@pytest.mark.parametrize(
    ("grid", "difficulty", "winner", "waiting"),
    [("R\nM", "easy", "easy", True), ("MMM\n.R.", "very hard", None, False)],
)
def test_the_command_and_the_tool_agree_on_a_plain_case(mod, capsys, grid, difficulty, winner, waiting):
    path = mod.write("levels/duel.txt", grid)
    assert main(["rate", str(path), "--json", "--games", "12", "--jobs", "1"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["difficulty"], data["weakest_winner"], data["waiting_wins"]) == (difficulty, winner, waiting)
    games = {tuple(each["players"]): each["games"] for each in data["pairings"]}
    assert len(games) == 7 and all(pair[::-1] in games for pair in games)
    assert (games["easy", "normal"], games["hard", "normal"]) == (12, 2)
    assert str(verdict_on(Library().level(path)).sentence) == data["verdict"]

    assert main(["rate", str(path), "--games", "12", "--jobs", "1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    first, second = (12, 0) if winner else (0, 12)
    assert f"easy {first} of 12 0 {second} of 12 0" in [" ".join(line.split()) for line in lines]
    assert lines[-1] == data["verdict"]


def test_a_conquest_is_rated(mod, capsys):
    path = mod.write("levels/realm.toml", "mode = 'conquest'\nmax_rounds = 12\nmap = '1..$..2'")
    assert main(["rate", str(path), "--json", "--games", "1", "--set", "races=orcs,elves"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["races"] == ["orcs", "elves"] and [each["games"] for each in data["pairings"]] == [1] * 7


@pytest.mark.parametrize(("gap", "health"), [(4, 20), (5, 30)])
def test_waiting_stands_unless_it_has_a_target(mod, gap, health):
    battle = open_level(mod.write("levels/a.txt", "T\n" + ".\n" * gap + "M"))
    play_turn(battle, WAITING)
    assert (battle.side, battle.unit_at((0, 0)).health) == (2, health)
    assert health == 20 or battle.unit_at((0, gap + 1))


def test_in_conquest_waiting_hires_and_stays_at_home():
    conquest = open_level("two-castles")
    while conquest.side == 1:
        play_turn(conquest, WAITING)
    [army] = conquest.armies
    assert conquest.cell(army.pos).kind == "castle" and conquest.gold[1] < 20


def test_every_level_of_the_game_has_a_difficulty():
    """If not, run: python -m tools.difficulty LEVEL"""
    assert list(own_difficulties()) == list(Library().single_levels)
    assert set(own_difficulties().values()) <= {"easy", "medium", "hard", "very hard"}


def test_a_difficulty_is_only_for_the_level_as_it_was_rated(mod):
    mod.fill({"unittypes/tank.toml": unit("T", 9), "levels/hill-fort.txt": "M\nM"})
    library = mod.library()
    rated = {key: difficulty_of(library, library.level(key)) for key in library.single_levels}
    assert rated["sample"] is rated["hill-fort"] is None
    assert rated["first-steps"] == own_difficulties()["first-steps"]
