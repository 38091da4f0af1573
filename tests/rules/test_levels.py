"""Terrain, placed units, goals and events, by their exact numbers."""

import copy
import pickle

import pytest

from game import Battle
from game.battle.records.reloading import LevelChanged, is_played_alike
from tests.rules.pieces import (
    aims,
    doing,
    fight,
    having,
    healths,
    in_every_order,
    on,
    strike,
    until_round,
    until_turn,
    use,
)
from tests.support.boards import log, picture_of, terrain

FRAIL = {"max_health": 5}
HIT = {"damage": 10}


def placed(symbol, side, x, y=0, **traits):
    return {"type": symbol, "side": side, "at": [x, y], **traits}


def outcome(battle):
    return (battle.winner, battle.round) if battle.over else None


@pytest.mark.parametrize(("cost", "diagonal"), [(1, 1), (2, 3), (3, 4), (4, 6), (5, 7), (10, 14), (100, 140)])
def test_a_diagonal_costs_seven_fifths_rounded_to_the_nearest(cost, diagonal):
    battle = fight("A&*d/*&**", A={"movement_speed": 999}, terrains=[terrain("bog", "&", move_cost=cost)])
    assert battle.reachable((0, 0)) == {(0, 0): 0, (1, 0): cost, (1, 1): diagonal}


@pytest.mark.parametrize(
    ("tags", "cost"),
    [([], 8), (["heavy"], 20), (["heavy", "light"], 2), (["wheeled"], None), (["wheeled", "heavy"], 20)],
)
def test_a_cost_by_tag_takes_the_place_of_the_usual_one(tags, cost):
    bog = terrain("bog", "&", move_cost=8, move_cost_for={"heavy": 20, "light": 2, "wheeled": "impassable"})
    battle = fight("A&d", A={"movement_speed": 99, "tags": tags}, terrains=[bog])
    assert battle.reachable((0, 0)).get((1, 0)) == cost


def test_a_step_costs_what_the_tile_stepped_onto_does():
    battle = fight("%.=d", A={}, units=[placed("A", 1, 0)])
    assert battle.reachable((0, 0)) == {(0, 0): 0, (1, 0): 5, (2, 0): 8}


def test_the_games_own_terrain():
    battle = fight("A.*%~=^+d")
    assert [battle.terrain_at((x, 0)) for x in range(battle.width)] == [
        "floor", "floor", "wall", "forest", "water", "road", "hill", "fort", "floor",
    ]  # fmt: skip
    assert (battle.width, battle.height) == (9, 1)
    assert (1, 0) not in fight("A~d").reachable((0, 0))
    assert fight("A~d", A={"flies": True}).reachable((0, 0))[1, 0] == 5


@in_every_order
def test_a_unit_has_a_terrains_body_while_it_stands_there(order):
    rules = doing(HIT, range=20, cost={"bolts": 1}) | having(
        {"add": {"armor": 25}}, on("turn_end", {"damage": 4})
    )
    tower = terrain("tower", "&", tags=["high"], pools={"bolts": 2}, **rules)
    battle = fight("A&..d", order, terrains=[tower])
    assert aims(battle, (0, 0)) == set() and battle.unit(0).pools == {}
    battle.order((0, 0), (1, 0))
    unit = battle.unit(0)
    assert (unit.armor, unit.tags, unit.pools) == (25, {"a", "high"}, {"bolts": 2})
    use(battle, (1, 0), (4, 0))
    until_turn(until_round(battle, 2), (1, 0)).order((1, 0), (0, 0))
    unit = until_round(battle, 3).unit(0)
    assert (unit.armor, unit.tags, unit.pools, healths(battle)) == (0, {"a"}, {}, [97, 90])


def test_a_placed_unit_has_its_own_traits_and_its_id_by_reading_order():
    battle = fight("%.Ad", units=[placed("A", 1, 0, name="The Captain", tags=["captain"], health=40)])
    assert [(each.name, each.health, each.max_health, each.tags) for each in battle.units[:2]] == [
        ("The Captain", 40, 100, {"a", "captain"}),
        ("A", 100, 100, {"a"}),
    ]


def test_the_names_of_the_sides_are_for_the_window_only():
    logs = [
        log(until_round(fight("Ad", side_names=names, max_rounds=1), 2).events)
        for names in (None, ["X", "Y"])
    ]
    assert logs[0] == logs[1]


@in_every_order
def test_kill_needs_every_enemy_with_the_tag(order):
    battle = fight("BbAbd", order, B=FRAIL, goals=[{"side": 1, "kill": "b"}], A={"initiative": 0})
    strike(until_turn(battle, (2, 0)), (2, 0), (1, 0))
    assert not battle.over
    strike(until_turn(until_round(battle, 2), (2, 0)), (2, 0), (3, 0))
    assert outcome(battle) == (1, 2)


@in_every_order
def test_kill_waits_for_those_still_to_come(order):
    events = [{"round": 2, "spawn": [placed("B", 2, 1)]}]
    battle = fight("Abd", order, B=FRAIL, goals=[{"side": 1, "kill": "b"}], events=events)
    strike(battle, (0, 0), (1, 0))
    strike(until_turn(until_round(battle, 2), (0, 0)), (0, 0), (1, 0))
    assert outcome(battle) == (1, 2)


@in_every_order
def test_a_goal_is_met_by_a_death_at_the_start_of_a_turn(order):
    doomed = having(on("turn_start", {"damage": 3})) | FRAIL
    battle = fight("A.bd", order, B=doomed, goals=[{"side": 1, "kill": "b"}])
    assert outcome(until_round(battle, 9)) == (1, 2)


@in_every_order
def test_reach_is_for_the_unit_with_the_tag_that_stops_there(order):
    goals = [{"side": 1, "reach": [[1, 0], [1, 1]], "unit": "b"}]
    battle = fight("A..d/B...", order, goals=goals)
    battle.order((0, 0), (1, 0))
    until_turn(battle, (0, 1)).order((0, 1), (2, 1))
    assert not battle.over
    until_turn(until_round(battle, 2), (2, 1)).order((2, 1), (1, 1))
    assert outcome(battle) == (1, 2)


def test_a_tile_is_reached_by_a_push_a_jump_or_a_summon_but_only_by_the_living():
    for effect, target, aim, side in (
        ({"push": 1}, "enemy", (1, 0), 2),
        ({"jump": True}, "tile", (2, 0), 1),
        ({"summon": "d"}, "tile", (2, 0), 1),
    ):
        goals = [{"side": side, "reach": [[2, 0]]}]
        battle = fight("Ad.", A=doing(effect, target=target, range="any"), goals=goals)
        use(battle, (0, 0), aim)
        assert outcome(battle) == (side, 1)
    user = doing(HIT, {"push": 1}) | having(on("hits", {"damage": 90, "at": "other"}))
    battle = fight("Ad.d", A=user, goals=[{"side": 2, "reach": [[2, 0]]}])
    use(battle, (0, 0), (1, 0))
    assert (picture_of(battle), battle.over) == ("A..d", False)


@in_every_order
@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("max_rounds", [3, 9])
def test_survive_is_met_as_its_round_ends(order, side, max_rounds):
    battle = fight("A.d", order, goals=[{"side": side, "survive": 3}], max_rounds=max_rounds)
    until_round(battle, 3).end_turn()
    assert not battle.over
    battle.end_turn()
    assert outcome(battle) == (side, 3)


@in_every_order
def test_hold_counts_rounds_running_with_no_enemy_there(order):
    goals = [{"side": 1, "hold": [[0, 0], [1, 0]], "rounds": 3}]
    assert outcome(until_round(fight("A.d", order, goals=goals), 9)) == (1, 3)
    battle = fight("A.d", order, goals=goals)
    until_turn(until_round(battle, 3), (2, 0)).order((2, 0), (1, 0))
    until_turn(until_round(battle, 4), (1, 0)).order((1, 0), (2, 0))
    assert outcome(until_round(battle, 9)) == (1, 6)


@in_every_order
def test_both_sides_meeting_a_goal_is_a_draw(order):
    goals = [{"side": 1, "survive": 2}, {"side": 2, "hold": [[2, 0]], "rounds": 2}]
    assert outcome(until_round(fight("A.d", order, goals=goals), 9)) == (None, 2)
    bomb = having(on("dies", {"damage": 100, "at": "other"})) | FRAIL
    battle = fight("AbDd", order, B=bomb, goals=[{"side": 1, "kill": "b"}, {"side": 2, "kill": "a"}])
    strike(battle, (0, 0), (1, 0))
    assert outcome(battle) == (None, 1)


@in_every_order
@pytest.mark.parametrize(
    ("cue", "is_won"), [({"round": 3}, False), ({"reached": [[2, 0]]}, True), ({"died": "b"}, False)]
)
def test_killing_every_enemy_wins_unless_more_are_due(order, cue, is_won):
    battle = fight("Ab.", order, B=FRAIL, events=[cue | {"spawn": [placed("D", 2, 2)]}])
    strike(battle, (0, 0), (1, 0))
    assert outcome(battle) == ((1, 1) if is_won else None)
    assert picture_of(until_round(battle, 3)) == ("A.." if is_won else "A.d")


@in_every_order
@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("number", [1, 3])
def test_a_rounds_event_comes_at_its_start_and_its_units_play_in_it(order, side, number):
    rider = placed("B", side, 2, name="Rider", health=40, tags=["late"])
    battle = fight("A...d", order, B={}, events=[{"round": number, "say": "Riders!", "spawn": [rider]}])
    while battle.round < number:
        assert len(battle.units) == 2
        battle.end_turn()
    unit = battle.unit_at((2, 0))
    assert (unit.name, unit.side, unit.health, unit.tags) == ("Rider", side, 40, {"b", "late"})
    assert until_turn(battle, (2, 0)).round == number
    assert sum("Riders!" in line for line in log(until_round(battle, 6).events)) == 1


def test_a_spawn_onto_a_taken_tile_uses_the_nearest_that_it_can_enter():
    battle = fight(".~A*.d", B={}, events=[{"round": 2, "spawn": [placed("B", 2, 2)]}])
    assert picture_of(until_round(battle, 2)) == "b~A*.d"


def test_a_spawn_that_is_walled_in_still_arrives():
    battle = fight("A*.d", B={}, events=[{"round": 2, "spawn": [placed("B", 2, 0)]}])
    assert picture_of(until_round(battle, 2)) == "A*bd"


def test_died_and_reached_happen_the_first_time_and_for_their_side():
    events = [{"died": "b", "say": "Woe"}, {"reached": [[0, 1]], "side": 2, "say": "Ours"}]
    events.append({"reached": [[0, 1]], "side": 1, "say": "Here"})
    battle, heard = fight("bAb/..d", B=FRAIL, events=events), []
    for number, (pos, goal) in enumerate([((1, 0), (0, 0)), ((1, 0), (2, 0)), ((1, 0), (0, 1))], start=1):
        lines = log(until_round(battle, number).order(pos, goal))
        heard.append([word for word in ("Woe", "Ours", "Here") if any(word in line for line in lines)])
    assert heard == [["Woe"], [], ["Here"]]


def test_events_chain_within_one_order():
    events = [{"reached": [[x, 0]], "spawn": [placed("D", 1, x + 1)]} for x in (3, 2, 1)]
    battle = fight("A....d", events=events)
    battle.order((0, 0), (1, 0))
    assert picture_of(battle) == ".ADDDd"


@pytest.mark.parametrize("player", ["easy", "normal", "hard"])
def test_a_guard_waits_until_it_can_attack_and_a_charger_does_not(player):
    units = [placed("D", 2, 9, 0, stance="guard"), placed("D", 2, 9, 1, stance="charge")]
    battle = fight("A........./..........", units=units)
    battle.end_turn()
    battle.play_ai(player)
    assert battle.unit(1).pos == (9, 0) and battle.unit(2).pos[0] < 9
    battle = fight("A...", A=FRAIL, units=[placed("D", 2, 3, stance="guard")])
    battle.end_turn()
    battle.play_ai(player)
    assert battle.winner == 2


@in_every_order
def test_copies_and_undo_keep_goals_events_and_summons(order):
    battle = fight(
        "A.%.d/.....",
        order,
        A=doing({"summon": "d"}, target="tile"),
        goals=[{"side": 1, "hold": [[0, 0]], "rounds": 3}],
        events=[{"round": 2, "spawn": [placed("D", 2, 4)]}],
    )
    start = battle.digest()
    assert all(battle.parse_order(str(each)) == each for each in set(battle.legal_orders()))
    use(battle, (0, 0), (1, 0))
    until_round(battle, 3)
    for twin in (battle.clone(), copy.deepcopy(battle), pickle.loads(pickle.dumps(battle))):
        assert twin.digest() == battle.digest() and set(twin.units) == set(battle.units)
        assert outcome(until_round(twin, 9)) == (1, 3) and not twin.legal_orders()
    while battle.undo():
        pass
    assert (battle.digest(), len(battle.units)) == (start, 2)


@pytest.mark.parametrize("player", ["easy", "normal", "hard"])
def test_a_guard_that_has_attacked_is_a_guard_no_more(player):
    units = [placed("B", 2, 9, stance="guard")]
    battle = fight("D.......A.", A=FRAIL, B={}, D={"attack_damage": 0, "movement_speed": 0}, units=units)
    for _ in range(2):
        battle.end_turn()
        battle.play_ai(player)
    assert [unit.type for unit in battle.fallen] == ["a"] and battle.unit(2).pos[0] < 8


def test_an_edit_that_changes_who_can_be_summoned_starts_the_game_again():
    def level(**keys):
        return fight("A.d", A=doing({"summon": "d"} | keys, target="tile")).level

    battle = Battle(level(), 1)
    assert is_played_alike(level(), level(chance=50)) and battle.reload(level(chance=50))
    assert not is_played_alike(level(), level(limit=2))
    with pytest.raises(LevelChanged, match="what can be summoned"):
        battle.reload(level(limit=2))
