import json

import pytest
from rich.cells import cell_len

from tests.content.mod_folder import DRAGON


@pytest.fixture
def duel(mod):
    return "simulate", mod.write("levels/duel.txt", "T\n.\n.\nM"), "--games", 10, "--players", "easy,easy"


def test_a_sweep_is_one_table(tilefront, duel):
    assert tilefront(*duel, "--set", "unit.tank.max_health=20, 400").out.splitlines() == [
        "Duel: 10 games a row, seed 0, easy against easy",
        "",
        "unit.tank.max_health             Side 1 wins             Side 2 wins  Draws  Rounds",
        "20                    100.0% (72.2 to 100.0)      0.0% (0.0 to 27.8)   0.0%     2.0",
        "400                       0.0% (0.0 to 27.8)  100.0% (72.2 to 100.0)   0.0%     3.0",
        "",
        "The 95% intervals are in brackets.",
    ]


def test_two_sweeps_give_every_combination_each_as_if_it_were_run_alone(tilefront, duel):
    fixed = *duel, "--json", "--set", "unit.melee.evasion=50", "--players", "easy,normal"
    results = json.loads(tilefront(*fixed, "--set", "max_rounds=2,9", "--set", "unit.tank.armor=0,50").out)
    assert [list(result["set"].values()) for result in results] == [
        ["2", "0"],
        ["2", "50"],
        ["9", "0"],
        ["9", "50"],
    ]
    for result in results:
        alone = [f"--set={key}={value}" for key, value in result.pop("set").items()]
        assert json.loads(tilefront(*fixed, *alone).out) == result


def test_a_list_or_a_table_is_one_value(tilefront, duel):
    values = [
        '[{ damage = 1, says = "so], so" }, { push = 1 }]',
        "{ damage = 99, ignores = ['armor', 'evasion'] }",
    ]
    out = tilefront(*duel, "--json", f"--set=unit.tank.actions.strike.do={','.join(values)}").out
    assert [(*each["set"].values(), each["wins"]["2"]) for each in json.loads(out)] == [
        (values[0], 0),
        (values[1], 10),
    ]


def test_pairs_are_swept_with_a_slash(tilefront):
    command = "simulate", "two-castles", "--games", 1, "--json", "--set", "max_rounds=1"
    results = json.loads(tilefront(*command, "--set", "races=elves,orcs/orcs,humans").out)
    assert [result["races"] for result in results] == [["elves", "orcs"], ["orcs", "humans"]]
    results = json.loads(tilefront(*command, "--players", "easy,easy/normal,human").out)
    assert [result["players"] for result in results] == [["easy", "easy"], ["normal", "easy"]]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("play sample --set max_rounds=1,2", '"max_rounds" has several values, which only simulate'),
        ("render sample -o a.png --set max_rounds=1,2", "only simulate"),
        ("play sample --players easy,easy/human,easy", "only simulate"),
        ("simulate sample --set unit.tank.max_health=1,000", "a comma parts two values; write 1000"),
        ("simulate sample --games 1000000000 --set unit.tank.max_health=20,0", "at least 1, not 0"),
        ("simulate sample --set unit.tank.max_health=20,", 'whole number, not ""'),
        (
            f"simulate sample --set max_rounds={'1,' * 40}1 --set cut_corners={'1,' * 40}1",
            "1,681 combinations",
        ),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(tilefront, command, words):
    code, out, err = tilefront(*command.split())
    assert (code, out) == (2, "") and words in err


@pytest.mark.parametrize("name", ["[/]:x: [red]", "a\\u001b[2J\\nb\\u202e", "x" * 10_000, "竜" * 10_000])
def test_no_name_breaks_a_table(tilefront, mod, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "30")
    mod.write("unittypes/[b]dragon.toml", DRAGON.replace("Dragon", name))
    command = "simulate", mod.write("levels/lair.txt", "D\nM"), "--games", 1
    units = tilefront(*command).out.split("\n\n")[3].splitlines()
    sweep = tilefront(*command, "--set", "unit.[b]dragon.armor=1,2").out.split("\n\n")[1].splitlines()
    for table in (units, sweep):
        assert len(table) == 3 and len({cell_len(row) for row in table}) == 1
        assert all(row.isprintable() and cell_len(row) < 130 for row in table)
    assert name[0] in units[2] and units[2].endswith("100.0%") and "[b]" in sweep[0]
