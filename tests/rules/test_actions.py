"""The keys of an action, and each effect, by their exact numbers."""

import pytest

from game import IllegalOrder
from tests.rules.pieces import (
    aims,
    doing,
    fight,
    having,
    healths,
    in_every_order,
    strike,
    until_round,
    until_turn,
    use,
)
from tests.support.boards import picture_of

HIT = {"damage": 6}


def wounded(symbol, side, at, health):
    return {"type": symbol, "side": side, "at": at, "health": health}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("enemy", {(2, 0)}),
        ("ally", {(0, 0), (1, 0)}),
        ("self", {None}),
        ("fallen", set()),
        ("tile", {(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)}),
    ],
)
def test_targets(target, expected):
    assert aims(fight("DAd./.*..", A=doing(HIT, target=target)), (1, 0)) == expected


@pytest.mark.parametrize(
    ("picture", "keys", "columns"),
    [
        ("A.d", {}, []),
        ("A.d", {"range": 10}, [2]),
        ("A.d", {"range": 9}, []),
        ("Add", {"range": 10}, [1]),
        ("Add", {"range": 10, "over": True}, [1, 2]),
        ("A*d", {"range": 50}, []),
        ("A*d", {"range": 10, "over": True}, [2]),
        ("A*d", {"range": 9, "over": True}, []),
        ("A*......d", {"range": "any"}, [8]),
        ("Adddddd", {"range": [10, 25], "over": True}, [2, 3, 4, 5]),
        ("A*d/...", {"range": [10, 14]}, [2]),
        ("A*d/...", {"range": [11, 14]}, []),  # the way round is 14, but the least is plain distance
        ("A*d/...", {"range": [10, 13]}, []),
        ("A~%d", {"range": 15}, [3]),
    ],
)
def test_ranges(picture, keys, columns):
    assert aims(fight(picture, A=doing(HIT, **keys)), (0, 0)) == {(x, 0) for x in columns}


def test_the_default_range_is_the_current_attack_range():
    battle = fight("A.d", A=doing(HIT) | having({"add": {"attack_range": 3}}))
    assert aims(battle, (0, 0)) == aims(battle, (0, 0), "strike") == {(2, 0)}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, [100, 94, 100, 100, 100, 100]),
        ({"area": 4}, [100, 94, 100, 100, 100, 100]),
        ({"area": 5}, [94, 94, 94, 100, 94, 100]),
        ({"area": 7}, [94, 94, 94, 100, 94, 94]),
        ({"area": 7, "affects": "enemies"}, [100, 94, 94, 100, 100, 94]),
        ({"area": 7, "affects": "allies", "target": "tile"}, [94, 100, 100, 100, 94, 100]),
    ],
)
def test_areas(keys, expected):
    battle = fight("Addd/.Dd.", A=doing(HIT, **keys))
    use(battle, (0, 0), (1, 0))
    assert healths(battle) == expected


def test_an_area_passes_walls_and_an_effect_at_self_falls_once():
    battle = fight("A.d*d", A=doing(HIT, {"damage": 1, "at": "self"}, range=10, area=10, affects="enemies"))
    use(battle, (0, 0), (2, 0))
    assert healths(battle) == [99, 94, 94]


@in_every_order
def test_a_pool_starts_full_and_pays_for_the_action(order):
    battle = fight("Ad", order, A=doing(HIT, cost={"stones": 2}) | {"pools": {"stones": 5}})
    for number, left in ((2, 3), (3, 1)):
        use(until_turn(battle, (0, 0)), (0, 0), (1, 0))
        assert until_round(battle, number).unit(0).pools == {"stones": left}
    assert aims(until_turn(battle, (0, 0)), (0, 0)) == set()


@in_every_order
@pytest.mark.parametrize(("cooldown", "rounds"), [(0, [1, 2, 3, 4, 5]), (1, [1, 3, 5]), (2, [1, 4])])
@pytest.mark.parametrize(("picture", "pos", "aim"), [("Ad", (0, 0), (1, 0)), ("Da", (1, 0), (0, 0))])
def test_a_cooldown_counts_its_next_turns(order, cooldown, rounds, picture, pos, aim):
    battle, used = fight(picture, order, A=doing(HIT, cooldown=cooldown)), []
    for number in range(1, 6):
        if aims(until_turn(until_round(battle, number), pos), pos):
            use(battle, pos, aim)
            used.append(number)
    assert used == rounds


def test_everything_in_if_must_hold_and_nothing_in_unless():
    def can(**keys):
        return bool(aims(fight("Ad", A=doing(HIT, **keys)), (0, 0)))

    assert can(**{"if": {"tag": "a", "other": "d"}}) and not can(**{"if": {"tag": "a", "other": "a"}})
    assert can(unless={"tag": "d", "other": "a"}) and not can(unless={"tag": "d", "other": "d"})


def test_an_action_is_the_one_of_the_turn():
    battle = fight(".Ad", A=doing(HIT))
    use(battle, (1, 0), (2, 0))
    assert battle.side == 1 and aims(battle, (1, 0)) == aims(battle, (1, 0), "strike") == set()


def test_a_unit_replaces_its_strike_and_changes_an_abilitys_action_key_by_key():
    battle = fight("Ad", A={"actions": {"strike": {"do": [HIT]}}})
    battle.order((0, 0), (1, 0))
    assert healths(battle) == [100, 94]
    bow = {"abilities": {"shoot": {"arrows": 4}}, "actions": {"shoot": {"cost": {"arrows": 3}}}}
    battle = fight("A...d", A=bow)
    use(battle, (0, 0), (4, 0), "shoot")
    assert (healths(battle), battle.unit(0).arrows) == ([100, 90], 1)


@pytest.mark.parametrize(
    ("effect", "user", "victim", "damage"),
    [
        ({"damage": "150%"}, {}, {}, 15),
        ({"damage": "150%"}, {"attack_damage": 7}, {"armor": 40}, 6),  # 6.3
        ({"damage": "150%"}, {"attack_damage": 7, "critical_chance": 100}, {}, 21),  # not 2 x 10
        (HIT, {"critical_chance": 100}, {"armor": 25}, 9),
        ({"damage": 40}, {}, {"evasion": 100}, 4),
        ({"damage": 40, "ignores": ["armor"]}, {"critical_chance": 100}, {"armor": 50, "evasion": 100}, 8),
        ({"damage": 40, "ignores": ["evasion"]}, {"critical_chance": 100}, {"armor": 75, "evasion": 100}, 20),
        ({"damage": 40, "ignores": ["critical"]}, {"critical_chance": 100}, {"armor": 50, "evasion": 100}, 2),
        ({"damage": 40, "ignores": "all"}, {"critical_chance": 100}, {"armor": 50, "evasion": 100}, 40),
    ],
)
def test_damage(effect, user, victim, damage):
    battle = fight("Ad", A=doing(effect) | user, D=victim)
    use(battle, (0, 0), (1, 0))
    assert healths(battle) == [100, 100 - damage]


@pytest.mark.parametrize(("amount", "health"), [(5, 55), ("150%", 65), (70, 100)])
def test_a_heal_takes_no_notice_of_armour_or_evasion(amount, health):
    healer, tough = doing({"heal": amount}, target="ally"), {"armor": 50, "evasion": 100}
    battle = fight("A.d", A=healer, B=tough, units=[wounded("B", 1, [1, 0], 50)])
    use(battle, (0, 0), (1, 0))
    assert healths(battle) == [100, health, 100]


def test_a_share_of_the_damage_just_dealt():
    drain = doing({"damage": 20}, {"heal": "50%", "of": "dealt", "at": "self"}, area=5, affects="enemies")
    battle = fight(".dd", A=drain, D={"armor": 30}, units=[wounded("A", 1, [0, 0], 50)])
    use(battle, (0, 0), (1, 0))
    assert healths(battle) == [50 + 14, 86, 86]


@pytest.mark.parametrize(
    ("picture", "tiles", "aim", "after"),
    [
        ("Ad...", 2, (1, 0), "A..d."),
        ("Ad.", 5, (1, 0), "A.d"),
        ("Ad.*.", 3, (1, 0), "A.d*."),
        ("Ad.D.", 3, (1, 0), "A.dD."),
        ("Ad%~.", 3, (1, 0), "A.d~."),
        ("Af%~.", 2, (1, 0), "A.%f."),
        ("A...d", -2, (4, 0), "A.d.."),
        ("A...d", -9, (4, 0), "Ad..."),
        ("A../.d./...", 1, (1, 1), "A../.../..d"),
        ("A.../..d./....", 1, (2, 1), "A.../..../...d"),  # 27 degrees
        ("A..../...d./.....", 1, (3, 1), "A..../....d/....."),  # 18 degrees
    ],
)
def test_pushes(picture, tiles, aim, after):
    battle = fight(picture, A=doing({"push": tiles}, range="any"), F={"flies": True})
    use(battle, (0, 0), aim)
    assert picture_of(battle) == after and set(healths(battle)) == {100}


@pytest.mark.parametrize(("tiles", "after"), [(2, "A....bd"), (-1, "Ab.d...")])
def test_the_farthest_target_moves_first(tiles, after):
    picture = "A..bd.." if tiles > 0 else "A.bd..."
    battle = fight(picture, A=doing({"push": tiles}, range="any", area=5))
    use(battle, (0, 0), (3, 0))
    assert picture_of(battle) == after


def test_gifts_fill_and_drain_within_the_pool():
    for gift, left in ((-20, 10), (-50, 0), (20, 30)):
        battle = fight("Ad", A=doing({"give": {"mana": gift}}), D={"pools": {"mana": 30}})
        use(battle, (0, 0), (1, 0))
        assert battle.unit(1).pools == {"mana": left}
    trance = doing({"give": {"mana": 20}}, target="self", cost={"mana": 25}) | {"pools": {"mana": 30}}
    battle = fight("Ad", A=trance)
    use(battle, (0, 0))
    assert battle.unit(0).mana == 25


@in_every_order
def test_a_revived_ally_has_that_share_of_its_health(order):
    priest = doing({"revive": "50%"}, target="fallen", range=10)
    battle = fight("ABd", order, A=priest, B={"max_health": 9})
    strike(until_turn(battle, (2, 0)), (2, 0), (1, 0))
    use(until_turn(battle, (0, 0)), (0, 0), (1, 0))
    assert (picture_of(battle), healths(battle), battle.fallen) == ("ABd", [100, 4, 100], [])


@in_every_order
@pytest.mark.parametrize(("picture", "side"), [("A...d/.....", 1), ("a...D/.....", 2)])
def test_a_summoned_unit_acts_from_the_next_round(order, picture, side):
    battle = fight(picture, order, A=doing({"summon": "w"}, target="tile"), W={"max_health": 7})
    use(until_turn(battle, (0, 0)), (0, 0), (1, 0))
    wolf = battle.unit_at((1, 0))
    assert (wolf.type, wolf.side, wolf.health) == ("w", side, 7)
    assert until_turn(battle, (1, 0)).round == 2


@pytest.mark.parametrize(("keys", "most"), [({}, 1), ({"limit": 2}, 2)])
def test_only_so_many_summoned_live_at_once(keys, most):
    caller = doing({"summon": "w", **keys}, target="tile", range=20, over=True)
    battle = fight("A...d", A=caller, W={"max_health": 1})
    for number in range(most):
        use(until_round(battle, number + 1), (0, 0), (3 - number, 0))
    assert aims(until_round(battle, most + 1), (0, 0)) == set()
    strike(until_turn(battle, (4, 0)), (4, 0), (3, 0))
    use(until_turn(battle, (0, 0)), (0, 0), (3, 0))
    assert len(battle.units) == 2 + most


def test_summons_nest_three_deep():
    battle = fight("A.....d", A=doing({"summon": "a"}, target="tile"))
    for x in range(3):
        use(until_round(battle, x + 1), (x, 0), (x + 1, 0))
    assert aims(until_round(battle, 4), (3, 0)) == set() and picture_of(battle) == "AAAA..d"


@pytest.mark.parametrize("effect", [{"summon": "d"}, {"jump": True}])
def test_a_summon_or_a_jump_needs_a_free_tile(effect):
    assert aims(fight("A*d~%.", A=doing(effect, target="tile", range=20, over=True)), (0, 0)) == {(4, 0)}


def test_a_jump_costs_no_movement_and_later_effects_come_from_where_it_lands():
    leap = doing({"jump": True}, {"push": 1}, target="tile", range=20, over=True, area=5, affects="enemies")
    battle = fight("A*.d..", A=leap)
    use(battle, (0, 0), (4, 0))
    assert (picture_of(battle), battle.unit(0).mp) == (".*d.A.", 10)


def test_a_chance_is_rolled_for_its_effect_alone():
    battle, outcomes = fight("Ad", A=doing({"damage": 1}, {"damage": 5, "chance": 30})), []
    for seed in range(400):
        twin = battle.clone(seed=seed)
        twin.act((0, 0), "use", 1)
        outcomes.append(twin.unit(1).health)
    assert set(outcomes) == {99, 94} and 95 <= outcomes.count(94) <= 145


def test_act_takes_an_id_or_a_tile_and_refuses_what_is_not_there():
    battle = fight("A..d", A=doing(HIT, target="tile", range=15))
    with pytest.raises(IllegalOrder):
        battle.act((0, 0), "bombard", (3, 0))
    battle.clone().act((0, 0), "use", 1)
    battle.act((0, 0), "use", (3, 0))
    assert healths(battle) == [100, 94]
