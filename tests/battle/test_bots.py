import json
import random
import sys

import pytest

import game
from game import ContentError, IllegalOrder, open_level
from game.battle.orders import Walk

GAMES = ["first-steps", "light-and-dark", "wolf-wood", "two-castles"]


def gambler(copy):
    return random.Random(copy.seed).choice(copy.legal_orders())


def played(name, bot=gambler, turns=30):
    match = open_level(name, seed=3)
    while not match.over and match.history.position < turns:
        match.play_ai(bot if match.side == 1 else "easy")
    return match


@pytest.mark.parametrize("name", GAMES)
def test_a_bots_game_is_its_orders_on_the_games_own_dice(name, tmp_path):
    match, again = played(name), open_level(name, seed=3)
    for step in match.history.steps:
        assert step.by_ai
        if again.side == 1:
            for order in step.orders:
                again.apply(order)
        else:
            again.play_ai("easy")
    assert (again.digest(), again.events) == (match.digest(), match.events)
    game.save(match, tmp_path / "bot.json")
    assert game.load(tmp_path / "bot.json").digest() == played(name).digest()


def test_a_conquests_bot_is_asked_in_every_phase():
    phases = set()

    def copycat(conquest):
        phases.add(conquest.phase)
        conquest.play_ai("easy")
        return conquest.history.steps[-1].orders[0]

    for seed in range(10):
        conquest = open_level("golden-valley", seed=seed)
        while not conquest.over and len(phases) < 3:
            conquest.play_ai(copycat if conquest.phase != "map" or conquest.round == 1 else "easy")
    assert phases == {"map", "battle", "ransom"}


@pytest.mark.parametrize("name", GAMES)
def test_what_a_bot_does_to_its_copy_changes_nothing(name):
    def vandal(copy):
        order = gambler(copy)
        copy.resign()
        return order

    assert played(name, vandal).digest() == played(name).digest()


def test_a_bot_cannot_foresee_the_dice():
    foreseen, battle = [], open_level("light-and-dark", seed=1)

    def seer(copy):
        order = next((each for each in copy.legal_orders() if each.kind == "act"), copy.legal_orders()[-1])
        foreseen.extend(copy.apply(order))
        return order

    events = [event for _ in range(30) for event in battle.play_ai(seer)]
    assert len(events) > 30 and foreseen != events


def divide(copy):
    return 1 / 0


@pytest.mark.parametrize("name", ["first-steps", "two-castles"])
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            divide,
            r"raised ZeroDivisionError: division by zero \(test_bots.py:\d+\)",
        ),
        (lambda copy: copy.parse_order("dance"), r"raised UnknownOrder: .* \(test_bots.py:\d+\)"),
        (lambda copy: sys.exit(3), "raised SystemExit: 3"),
        (lambda copy: None, "returned None, which is no order"),
        (lambda copy: "end turn", "returned 'end turn', which is no order"),
        (
            lambda copy: copy.parse_order("use strike from 9,9"),
            'gave the illegal order "use strike from 9,9". ',
        ),
        (
            lambda copy: Walk((0, 0), None),
            "returned Walk.*, which is no order",
        ),
        (lambda copy: copy.parse_order("begin"), 'gave the illegal order "begin". '),
        (lambda copy: copy.parse_order("resign 2"), "gave .* only for its own side"),
    ],
)
def test_a_fault_names_the_bot_and_undoes_its_turn(name, fault, words):
    match = open_level(name)
    before = match.digest()

    def clumsy(copy):
        return fault(copy) if copy.events else copy.legal_orders()[0]

    with pytest.raises(IllegalOrder, match=f"^The bot clumsy {words}") as caught:
        match.play_ai(clumsy)
    assert (caught.value.__cause__ is not None) == words.startswith("raised")
    assert (match.digest(), match.events) == (before, [])
    assert match.play_ai(gambler)


def test_a_bot_may_resign_and_is_not_asked_once_it_is_over():
    battle = open_level("first-steps")
    battle.play_ai(lambda copy: copy.parse_order("resign 1"))
    assert battle.winner == 2
    with pytest.raises(IllegalOrder, match=r"^The game is over"):
        battle.play_ai(divide)


@pytest.mark.parametrize("seat", ["bot", "{path}:choose"])
def test_no_level_option_or_save_names_a_bot(tmp_path, seat):
    path, mark = tmp_path / "bot.py", tmp_path / "ran"
    path.write_text(f"open({str(mark)!r}, 'w')\ndef choose(game): ...")
    seats = [seat.format(path=path.as_posix()), "easy"]
    (tmp_path / "level.toml").write_text(f"players = {json.dumps(seats)}\nmap = 'M.M'")
    with pytest.raises(ContentError, match=r"level.toml:1: players"):
        open_level(tmp_path / "level.toml")
    with pytest.raises(ContentError, match="players"):
        open_level("sample", options={"players": seats})
    with pytest.raises(ValueError, match="there is no AI"):
        open_level("sample").play_ai(seats[0])
    game.save(open_level("sample"), save := tmp_path / "save.json")
    save.write_text(json.dumps(json.loads(save.read_text()) | {"players": [f"{path}:choose", "easy"]}))
    with pytest.raises(ContentError, match="players"):
        game.load(save)
    assert not mark.exists()
