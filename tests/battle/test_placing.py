import json
import pickle
import random

import pytest

from game import ContentError, IllegalOrder, load, open_level, save
from game.battle.bridge.players import AI_PLAYERS
from game.battle.compiling.loading import load_engine
from game.engine.match import Match

FORD = """\
start = [[0, 3], [1, 3], [2, 3], [3, 3], [0, 0]]
units = [{ type = "eagle", side = 1, at = [3, 3] }]
events = [{ round = 1, speaker = "Bran", say = "Now!" }]
map = '''
m...
....
...T
MR+~
'''
"""


@pytest.fixture
def ford(mod):
    path = mod.write("levels/ford.toml", FORD)
    return lambda seed=0, **options: open_level(path, seed=seed, options=options)


def test_units_are_placed_and_swapped_and_then_the_battle_begins(ford):
    battle = ford()
    assert (battle.phase, battle.side, battle.events) == ("placing", 1, [])
    assert list(map(str, battle.order((0, 3), (2, 3)))) == ["Melee takes its place on 2,3"]
    battle.apply(battle.parse_order("place 1,3 on 2,3"))
    assert str(battle).splitlines()[-1] == ".MRE"
    assert list(map(str, battle.end_turn())) == ["Bran: “Now!”"]
    assert (battle.phase, battle.side, battle.round, battle.unit_at((2, 3)).mp) == ("battle", 1, 1, 21)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("place 0,3 on 0,2", "The tile 0,2 is outside the start zone."),
        ("place 0,3 on 0,0", "An enemy stands on 0,0."),
        ("place 0,3 on 3,3", "Melee cannot stand on 3,3."),
        ("place 3,3 on 0,3", "Melee cannot stand on 3,3."),
        ("place 3,2 on 2,3", "Tank cannot be placed: only your units in the start zone can."),
        ("place 0,0 on 2,3", "Melee cannot be placed: only your units in the start zone can."),
        ("walk 0,3 to 0,2", "The battle has not begun. Place your units, and then begin it."),
        ("end turn", "The battle has not begun. Place your units, and then begin it."),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(ford, order, reason):
    battle = ford()
    before = battle.digest()
    with pytest.raises(IllegalOrder) as refused:
        battle.apply(battle.parse_order(order))
    assert (refused.value.reason, battle.digest()) == (reason, before)


def test_nothing_is_placed_once_the_battle_has_begun(ford):
    battle = ford()
    battle.end_turn()
    for text in ("place 0,3 on 2,3", "begin"):
        with pytest.raises(IllegalOrder, match="only before a battle begins"):
            battle.apply(battle.parse_order(text))


@pytest.mark.parametrize("turn_order", ["sides", "alternate", "initiative"])
def test_it_is_a_phase_like_any_other(ford, turn_order, tmp_path):
    dice, battle = random.Random(turn_order), ford(turn_order=turn_order)
    tiles = [(x, y) for x in range(4) for y in range(4)]
    first = battle.digest()
    while battle.phase == "placing":
        accepted = {"begin"}
        for text in (f"place {a},{b} on {c},{d}" for a, b in tiles for c, d in battle.level.start):
            try:
                battle.apply(battle.parse_order(text))
            except IllegalOrder:
                continue
            accepted.add(text)
            battle.undo()
        assert accepted == set(map(str, battle.legal_orders()))
        save(battle, tmp_path / "save.json")
        for twin in (battle.clone(), pickle.loads(pickle.dumps(battle)), load(tmp_path / "save.json")):
            assert (twin.phase, twin.digest()) == ("placing", battle.digest())
        battle.apply(dice.choice(battle.legal_orders()))
    while not battle.over:
        battle.apply(dice.choice(battle.legal_orders()))
    save(battle, tmp_path / "save.json")
    battle = load(tmp_path / "save.json")
    battle.seek(0)
    assert (battle.phase, battle.digest()) == ("placing", first)


def test_a_passive_of_the_first_turn_finds_the_unit_where_it_was_placed(ford):
    battle = ford(**{"units.2": {"type": "tank", "side": 1, "at": [2, 3], "health": 5}})
    stays = battle.clone()
    battle.order((2, 3), (1, 3))
    for each in (battle, stays):
        each.end_turn()
    assert battle.unit_at((1, 3)).health == 5 < stays.unit_at((2, 3)).health


def test_an_ai_keeps_the_places_and_plays_the_game_that_simulate_does(ford):
    battle = ford(seed=3)
    battle.play_ai("normal")
    assert [str(order) for step in battle.history.steps for order in step.orders] == ["begin"]
    while not battle.over:
        battle.play_ai("normal")
    engine = load_engine(battle.level)
    Match(engine, *(AI_PLAYERS["normal"](engine) for _ in "12")).play(3)
    assert [(unit.x, unit.y) for unit in engine.state.units if unit.health] == [u.pos for u in battle.units]


def test_one_may_resign_while_placing(ford, tmp_path):
    battle = ford()
    battle.resign()
    save(battle, tmp_path / "save.json")
    assert (load(tmp_path / "save.json").winner, battle.legal_orders()) == (2, [])


def test_a_save_cannot_place_units_in_mid_battle(ford, tmp_path):
    battle, path = ford(), tmp_path / "save.json"
    battle.end_turn()
    battle.end_turn()
    save(battle, path)
    document = json.loads(path.read_text())
    document["steps"][1]["changes"]["placing"] = [1]
    path.write_text(json.dumps(document))
    with pytest.raises(ContentError, match="step 2: units are being placed, and the battle has begun"):
        load(path)


def test_the_faults_of_a_start_zone_have_their_line(mod):
    assert mod.level_errors(FORD.replace("[0, 0]]", "[4, 3]]"), "toml")[0].startswith(
        "1: [4, 3] is off the board"
    )
    assert mod.level_errors(f"{FORD}goals = {{ side = 1, reach = [2, 3] }}", "toml") == [
        "1: [2, 3] is a goal to reach too, which could be met at once"
    ]
    idle = "start = [1, 1]\nmap = '''\nm.\n..\n..\nM.\n'''"
    assert mod.level_warnings(idle, "toml")[0].startswith("1: no unit of side 1 stands in the start zone")
    assert open_level(mod.write("levels/idle.toml", idle)).phase == "battle"
