"""Triggers, changed stats, conditions and statuses, by their exact numbers."""

import pytest

from tests.rules.pieces import (
    aims,
    can_play,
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
from tests.support.boards import picture_of

BACK = {"damage": 3, "at": "other"}
SORE = {"damage": 1}
FRAIL = {"max_health": 5}
both_sides = pytest.mark.parametrize(
    ("picture", "pos", "aim"), [("Ad", (0, 0), (1, 0)), ("Da", (1, 0), (0, 0))]
)


def cursing(status, turns=2, **keys):
    return doing({"status": "cursed", "turns": turns}, **keys) | {"statuses": {"cursed": status}}


@pytest.mark.parametrize(
    ("user", "victim", "expected"),
    [
        (having(on("hits", SORE)), {}, [99, 90, 100]),
        (having(on("hits", BACK)), {}, [100, 87, 100]),
        ({}, having(on("is_hit", SORE)), [100, 89, 100]),
        ({}, having(on("is_hit", BACK)), [97, 90, 100]),
        ({}, having(on("is_hit", BACK)) | FRAIL, [100, 100]),
        (having(on("kills", SORE)), {}, [100, 90, 100]),
        (having(on("kills", SORE), on("hits", SORE)), FRAIL, [98, 100]),
        ({}, having(on("dies", BACK)) | FRAIL, [97, 100]),
        ({}, having(on("dies", BACK)), [100, 90, 100]),
        (having(on("is_hit", BACK)), having(on("is_hit", BACK), on("hits", BACK)), [97, 90, 100]),
        ({}, having(on("is_hit", SORE, to="allies", within=5)), [100, 90, 99]),
        ({}, having(on("is_hit", SORE, to="enemies", within=5)), [99, 90, 100]),
        ({}, having(on("is_hit", SORE, to="all", within=5)), [99, 90, 99]),
    ],
)
def test_the_moments_of_a_blow(user, victim, expected):
    battle = fight("Abd", A=user, B=victim)
    strike(battle, (0, 0), (1, 0))
    assert healths(battle) == expected


def test_a_friends_blow_sets_off_only_dies():
    user = doing({"damage": 10}, target="ally") | having(on("hits", SORE), on("kills", SORE))
    for keys, left in (({}, 100), (FRAIL, 97)):
        battle = fight("ABd", A=user, B=having(on("is_hit", BACK), on("dies", BACK)) | keys)
        use(battle, (0, 0), (1, 0))
        assert battle.unit(0).health == left


def test_triggers_run_after_the_whole_action_in_order_of_id():
    sweep = doing({"damage": 1}, {"damage": 1}, area=10, affects="enemies")
    battle = fight("bAc", A=sweep, B=having(on("is_hit", BACK)), C=having(on("is_hit", BACK | {"damage": 4})))
    blows = [each for each in use(battle, (1, 0), (2, 0)) if type(each).__name__ == "Struck"]
    assert [(each.target.id, each.figure) for each in blows] == [(0, 1), (2, 1)] * 2 + [(1, 3), (1, 4)]


@pytest.mark.parametrize(("moment", "health"), [("hits", 100), ("is_hit", 100), ("kills", 15), ("dies", 15)])
def test_a_passives_share_is_of_the_blows_that_set_it_off(moment, health):
    bearer, at = ("A", "self") if moment in ("hits", "kills") else ("B", "other")
    types = {"A": doing({"damage": 10}, {"damage": 6}), "B": {"max_health": health}}
    types[bearer] |= having(on(moment, {"damage": "50%", "of": "dealt", "at": at}))
    battle = fight("Abd", **types)
    use(battle, (0, 0), (1, 0))
    assert battle.unit(0).health == 92


def test_deaths_chain_and_each_fires_once():
    burst = on("dies", {"damage": 5}, to="all", within=5)
    battle = fight("Abbbd", B=having(burst) | FRAIL)
    strike(battle, (0, 0), (1, 0))
    assert (picture_of(battle), healths(battle)) == ("A...d", [95, 95])
    battle = fight("Abbd", B=having(on("dies", {"revive": "100%"}), burst) | FRAIL)
    strike(battle, (0, 0), (1, 0))
    assert (picture_of(battle), healths(battle)) == ("A.bd", [95, 5, 95])


@pytest.mark.parametrize(
    ("order", "moment", "expected"),
    [
        ("sides", "turn_start", [[99, 99, 100], [99, 99, 99], [98, 98, 99]]),
        ("sides", "turn_end", [[100, 100, 100], [99, 99, 100], [99, 99, 99]]),
        ("alternate", "turn_start", [[99, 99, 99], [99, 99, 99], [99, 99, 99], [98, 98, 98]]),
        ("alternate", "turn_end", [[100, 100, 100], [99, 100, 100], [99, 100, 99], [99, 99, 99]]),
        ("initiative", "turn_start", [[99, 100, 100], [99, 100, 99], [99, 99, 99], [99, 99, 98]]),
        ("initiative", "turn_end", [[100, 100, 100], [99, 100, 100], [99, 100, 99], [99, 99, 99]]),
    ],
)
def test_when_a_turn_starts_and_ends(order, moment, expected):
    battle = fight("AA.a", order, A=having(on(moment, SORE)))
    for each in expected:
        assert healths(battle) == each
        battle.end_turn()


@pytest.mark.parametrize(
    ("passives", "stat", "value"),
    [
        ([{"add": 3}, {"add": -1}], "attack_damage", 12),
        ([{"percent": 150}, {"add": 5}], "attack_damage", 22),
        ([{"percent": 115}, {"percent": 115}], "attack_damage", 13),  # 13.2; rounded twice it would be 12
        ([{"set": 4}, {"set": 6}, {"add": 50}, {"percent": 200}], "attack_damage", 6),
        ([{"set": 0}], "attack_damage", 0),
        ([{"add": -50}], "movement_speed", 0),
        ([{"percent": 50}], "attack_range", 3),
        ([{"add": 150}], "armor", 100),
        ([{"add": 150}, {"percent": 50}], "evasion", 75),
        ([{"set": 500}], "critical_chance", 100),
        ([{"add": 999_999}, {"percent": 10_000}], "attack_damage", 1_000_000),
    ],
)
def test_sums_then_percents_then_the_highest_set(passives, stat, value):
    rules = [{key: {stat: number} for key, number in each.items()} for each in passives]
    assert getattr(fight("Ad", A=having(*rules)).unit(0), stat) == value


@pytest.mark.parametrize(
    ("to", "expected"),
    [("allies", [0, 20, 0, 0]), ("enemies", [0, 0, 20, 0]), ("all", [0, 20, 20, 0])],
)
def test_an_aura_is_for_those_near_and_not_for_its_bearer(to, expected):
    battle = fight("ADdD", A=having({"to": to, "within": 10, "add": {"armor": 20}}))
    assert [unit.armor for unit in battle.units] == expected


def test_auras_stack_only_from_different_passives_and_end_with_their_bearer():
    aura = {"to": "allies", "within": 10, "add": {"armor": 20}}
    battle = fight("ADABd", A=having(aura), B=having(aura | {"add": {"armor": 5}}) | {"max_health": 1})
    assert battle.unit(1).armor == 25
    strike(until_turn(battle, (4, 0)), (4, 0), (3, 0))
    assert battle.unit(1).armor == 20


@in_every_order
def test_mp_are_set_as_the_turn_starts(order):
    drum = having({"to": "allies", "within": 5, "add": {"movement_speed": 5}})
    battle = fight("BA....d", order, B=drum | {"initiative": 2}, D={"initiative": 3})
    battle.order((1, 0), (3, 0))
    assert (battle.unit(1).mp, battle.unit(1).movement_speed) == (5, 10)
    assert until_turn(until_round(battle, 2), (3, 0)).unit(1).mp == 10


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"tag": "undead"}, True), ({"tag": "a"}, True), ({"tag": "flier"}, True), ({"tag": "hero"}, True),
        ({"tag": "mounted"}, False), ({"other": "mounted"}, True), ({"other": "undead"}, False),
        ({"within": 7}, True), ({"within": 6}, False),
        ({"health_below": 51}, True), ({"health_below": 50}, False),
        ({"terrain": "forest"}, True), ({"terrain": "road"}, False), ({"terrain": "floor"}, False),
        ({"other": {"terrain": "floor"}}, True),
    ],
)  # fmt: skip
@pytest.mark.parametrize("key", ["if", "unless"])
def test_conditions(condition, holds, key):
    user = having({key: condition, "percent": {"attack_damage": 200}}) | {"tags": ["undead"], "flies": True}
    hero = {"type": "A", "side": 1, "at": [0, 0], "health": 50, "tags": ["hero"]}
    battle = fight("%=/.d", A=user, D={"tags": ["mounted"]}, units=[hero])
    strike(battle, (0, 0), (1, 1))
    assert battle.unit(1).health == (80 if holds == (key == "if") else 90)


@in_every_order
@both_sides
def test_attacked_lasts_until_the_units_next_turn_on_either_side(order, picture, pos, aim):
    for attacks, left in ((False, 95), (True, 90)):
        battle = fight(picture, order, A=having({"if": {"attacked": False}, "add": {"armor": 50}}))
        until_turn(battle, pos)
        if attacks:
            strike(battle, pos, aim)
        if can_play(battle, pos):
            battle.end_turn()
        is_new_turn = order != "sides" and battle.round == 2
        strike(until_turn(battle, aim), aim, pos)
        assert battle.unit_at(pos).health == (95 if is_new_turn else left)


@in_every_order
@both_sides
@pytest.mark.parametrize("moment", ["turn_start", "turn_end"])
def test_a_status_lasts_the_bearers_next_turns(order, picture, pos, aim, moment):
    battle = fight(picture, order, A=cursing(having(on(moment, {"damage": 2}))))
    use(until_turn(battle, pos), pos, aim)
    # Its turn has begun with the round, so the count waits for the next one.
    ends_first = (order, moment, pos) == ("alternate", "turn_end", (0, 0))
    assert battle.unit_at(aim).statuses == {"cursed": 2}
    victim = until_round(battle, 6).unit_at(aim)
    assert (victim.health, victim.statuses) == (94 if ends_first else 96, {})


def test_a_status_goes_as_its_last_turn_ends_and_given_again_starts_anew():
    battle = fight(".Ad", A=cursing(having({"add": {"armor": 10}}) | {"tags": ["ill"]}))
    use(battle, (1, 0), (2, 0))
    assert until_round(battle, 2).unit(1).statuses == {"cursed": 1}
    use(battle, (1, 0), (2, 0))
    seen = []
    for _ in range(5):
        victim = battle.unit(1)
        seen.append((victim.statuses.get("cursed"), victim.armor, "ill" in victim.tags))
        battle.end_turn()
    assert seen == [(2, 10, True)] * 2 + [(1, 10, True)] * 2 + [(None, 0, False)]


def test_a_status_on_oneself_does_not_count_this_turn_and_lends_its_pools_and_actions():
    wand = doing({"damage": 7}, cost={"sparks": 1})["actions"]["use"]
    status = {"pools": {"sparks": 2}, "actions": {"zap": wand}}
    battle = fight("Ad", A=cursing(status, turns=1, target="self"))
    assert aims(battle, (0, 0), "zap") == set()
    use(battle, (0, 0))
    assert until_round(battle, 2).unit(0).pools == {"sparks": 2}
    use(battle, (0, 0), (1, 0), "zap")
    assert until_round(battle, 3).unit(0).pools == {} and aims(battle, (0, 0), "zap") == set()
    assert healths(battle) == [100, 93]


def test_a_cure_and_a_condition_on_a_status():
    user = cursing({}, turns=9) | having({"if": {"other": {"status": "cursed"}}, "add": {"attack_damage": 5}})
    user["actions"]["lift"] = {"do": [{"damage": "100%"}, {"cure": "cursed"}, {"damage": "100%"}]}
    battle = fight("Ad", A=user)
    use(battle, (0, 0), (1, 0))
    use(until_round(battle, 2), (0, 0), (1, 0), "lift")
    assert (battle.unit(1).health, battle.unit(1).statuses) == (75, {})


@pytest.mark.parametrize(("order", "wakes"), [("sides", 2), ("alternate", 3), ("initiative", 2)])
def test_a_unit_that_skips_its_turn_neither_moves_nor_acts(order, wakes):
    battle = fight("Ad.", order, A=cursing({"skips_turn": True}, turns=1))
    use(battle, (0, 0), (1, 0))
    assert until_turn(battle, (1, 0)).round == wakes and battle.unit(1).mp == 10


@pytest.mark.parametrize(
    ("order", "at_handover"), [("sides", {}), ("initiative", {}), ("alternate", {"cursed": 1})]
)
def test_a_status_until_its_turn_goes_when_the_bearer_takes_one(order, at_handover):
    user = doing({"status": "cursed", "until": "its_turn"}) | {"statuses": {"cursed": {}}}
    battle = fight(".Ad.", order, A=user)
    use(battle, (1, 0), (2, 0))
    assert battle.unit(1).statuses == {"cursed": 1}
    assert until_turn(battle, (2, 0)).unit(1).statuses == at_handover
    battle.order((2, 0), (3, 0))
    assert battle.unit(1).statuses == {}
