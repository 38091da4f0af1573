import json

import pytest

import game
from tests.content.mod_folder import DRAGON, ModFolder
from tests.support.shared import SHARED, needs_shared


@pytest.fixture
def simulate(tilefront):
    def run(*arguments):
        code, out, err = tilefront(*arguments, "--json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return run


@needs_shared
def test_the_pasted_sample_is_played_to_a_win(simulate):
    path = SHARED / "inputs/sample-as-pasted.txt"
    result = simulate("simulate", path, "--games", 1, "--players", "easy,easy")
    assert result["games"] == sum(result["wins"].values()) == 1
    own = simulate("simulate", "sample", "--games", 1, "--players", "easy,easy")
    assert result == own | {"level": "sample-as-pasted"}


def test_easy_takes_the_human_seat_against_the_usual_opponent(simulate):
    assert simulate("simulate", "sample", "--games", 1)["players"] == ["easy", "normal"]


def test_one_game_is_the_one_that_the_api_plays(simulate):
    battle = game.open_level("first-steps", seed=5)
    while not battle.over:
        battle.play_ai("easy")
    result = simulate("simulate", "first-steps", "--games", 1, "--seed", 5)
    units = result.pop("units")
    assert [(unit["side"], unit["type"], unit["fielded"]) for unit in units] == [
        (1, "melee", 2),
        (1, "ranged", 1),
        (2, "melee", 1),
        (2, "ranged", 1),
    ]
    assert sum(unit["survived"] for unit in units) == len(battle.units)
    assert sum(unit["kills"] for unit in units) == 5 - len(battle.units)
    assert result.pop("intervals")[str(battle.winner)] == [0.2065, 1.0]
    assert result == {
        "level": "first-steps",
        "players": ["easy", "easy"],
        "seed": 5,
        "games": 1,
        "wins": {"1": battle.winner == 1, "2": battle.winner == 2},
        "draws": 0,
        "mean_rounds": battle.round,
        "shortest_rounds": battle.round,
        "longest_rounds": battle.round,
    }


def test_the_seed_matters_and_the_jobs_do_not(simulate, mod):
    command = "simulate", mod.write("levels/dice.txt", "GP\n..\n..\nPG"), "--games", 20
    assert simulate(*command, "--jobs", 1) == simulate(*command, "--jobs", 2) == simulate(*command)
    assert simulate(*command, "--seed", 1)["mean_rounds"] != simulate(*command)["mean_rounds"]


def test_the_table(tilefront, mod, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    path = mod.write("levels/duel.toml", 'name = "[b]Duel[/] :smile:"\nmap = "M\\n.\\n.\\nM"')
    assert tilefront("simulate", path, "--games", 10, "--players", "easy,easy").out.splitlines() == [
        "[b]Duel[/] :smile:: 10 games, seed 0",
        "",
        "Result              Games   Share     95% interval",
        "Side 1 (easy) wins     10  100.0%  72.2% to 100.0%",
        "Side 2 (easy) wins      0    0.0%    0.0% to 27.8%",
        "Draw                    0    0.0%    0.0% to 27.8%",
        "",
        "Mean length: 2.0 rounds (2 to 2)",
        "",
        "Side  Unit   Per game  Dealt  Taken  Kills  Survival",
        "1     Melee       1.0   20.0   10.0   1.00    100.0%",
        "2     Melee       1.0   10.0   20.0   0.00      0.0%",
        "",
        "Damage dealt, damage taken and kills are averages for one unit.",
    ]


def test_set_changes_options_and_stats_and_the_last_one_counts(simulate, mod):
    command = "simulate", mod.write("levels/duel.txt", "T\n.\n.\nM"), "--games", 1
    assert simulate(*command)["wins"] == {"1": 1, "2": 0}
    assert simulate(*command, "--set", "unit.tank.max_health=400")["wins"] == {"1": 0, "2": 1}
    result = simulate(*command, "--set", "max_rounds=9", "--set", "max_rounds=2")
    assert (result["draws"], result["mean_rounds"]) == (1, 2)


def test_mods_count_in_order_before_and_after_the_command(simulate, mod, tmp_path):
    mod.write("levels/lair.txt", "D\n.\n.\nM")
    mod.write("unittypes/dragon.toml", DRAGON)
    weak = ModFolder(tmp_path / "weak")
    weak.write("unittypes/dragon.toml", DRAGON.replace("50", "1"))
    strong, weak, command = (
        ("--mods", mod.folder),
        ("--mods", weak.folder),
        ("simulate", "lair", "--games", 1),
    )
    assert simulate(*strong, *command)["wins"]["2"] == 1
    assert simulate(*strong, *command, *weak)["wins"]["1"] == 1
    assert simulate(*command, *weak, *strong)["wins"]["2"] == 1


def test_warnings_are_told_once_and_stay_out_of_the_json(tilefront, mod):
    mod.write("unittypes/dragon.toml", DRAGON + 'model = "missing.glb"\n')
    mod.write("levels/lair.txt", "D\n*\n*\nM")
    code, out, err = tilefront("simulate", "lair", "--mods", mod.folder, "--games", 2, "--jobs", 2, "--json")
    assert (code, json.loads(out)["draws"]) == (0, 2)
    model, apart = err.splitlines()
    assert "dragon.toml:7: warning: " in model and "lair.txt:1: warning: " in apart


def test_a_broken_unit_that_the_level_does_without_is_told_but_stops_nothing(tilefront, mod):
    mod.write("unittypes/dragon.toml", DRAGON.replace("50", "-1"))
    code, out, err = tilefront("simulate", "first-steps", "--mods", mod.folder, "--games", 1)
    assert code == 0 and "1 game," in out and "dragon.toml:4: max_health" in err


def test_a_conquest_is_the_one_that_the_api_plays(simulate):
    conquest = game.open_level("two-castles", seed=5, options={"races": ["elves", "orcs"]})
    while not conquest.over:
        conquest.play_ai("easy")
    result = simulate("simulate", "two-castles", "--games", 1, "--seed", 5, "--set", "races=elves,orcs")
    assert (result["players"], result["races"]) == (["easy", "easy"], ["elves", "orcs"])
    assert (result["wins"][str(conquest.winner)], result["mean_rounds"]) == (1, conquest.round)


def test_a_conquests_table_names_the_races(tilefront):
    _, out, _ = tilefront("simulate", "two-castles", "--games", 1, "--set", "max_rounds=1")
    assert "Side 1 (Humans, easy) wins" in out and "Side 2 (Orcs, easy) wins" in out
