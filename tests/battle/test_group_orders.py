import json
import random

import pytest

import game
from game.battle.groups.group_orders import GroupOrders
from game.battle.slices import finish
from tests.support.boards import board, log, picture_of

# The enemy is walled in, so nothing is in danger.
GAP = (
    "MR.C....*.........*m/MR.T....*.........**/MR.T...............*/MR.T....*..........*/MR.C....*..........*"
)
ORDERS = ["sides", "alternate", "initiative"]


def own(battle):
    return {unit.id: unit.pos for unit in battle.units if unit.side == 1}


def send(battle, goal):
    group_orders = GroupOrders(battle)
    group_orders.carry_out(finish(group_orders.plan(own(battle), goal)))
    return group_orders


def go_on(battle, group_orders):
    """To the end of the far orders, while the enemy passes. Gives the halts."""
    for _ in range(2000):
        if not group_orders.far_orders(1):
            return {}
        if battle.side == 1 and (due := group_orders.due()):
            march = finish(group_orders.plan_going_on(due))
            group_orders.carry_out(march, ends_turn=not march.halts)
            if march.halts:
                return march.halts
        else:
            battle.end_turn()
    raise AssertionError(f"they never arrive:\n{battle}")


def shape(places):
    left, top = (min(lengths) for lengths in zip(*places.values(), strict=True))
    return {unit: (x - left, y - top) for unit, (x, y) in places.items()}


def test_a_group_keeps_its_shape_and_the_pace_of_its_slowest_in_one_step_of_undo():
    battle = board(
        "C.M...............*m/.RM...............**/C.M................./..................../" + "." * 20
    )
    before, digest = own(battle), battle.digest()
    group_orders = send(battle, (15, 3))
    assert shape(own(battle)) == shape(before) and own(battle) != before
    assert len(battle.history.steps) == 1
    battle.undo()
    assert battle.digest() == digest and not group_orders.far_orders(1)
    battle.redo()
    assert go_on(battle, group_orders) == {}
    assert own(battle) == {unit: (x + 14, y + 2) for unit, (x, y) in before.items()}


@pytest.mark.parametrize("turn_order", ORDERS)
@pytest.mark.parametrize("goal", [(15, 2), (10, 2)])
def test_an_army_gets_through_a_gap_of_one_tile_and_forms_up_again(turn_order, goal):
    battle = board(GAP, turn_order=turn_order)
    before = own(battle)
    assert go_on(battle, send(battle, goal)) == {}
    assert set(shape(own(battle)).values()) == set(shape(before).values())
    assert min(x for x, _ in own(battle).values()) == goal[0] - 1


def test_a_far_order_stops_short_of_danger():
    battle = board("M......................m")
    group_orders = GroupOrders(battle)
    group_orders.order(battle.unit(0), (22, 0))
    assert go_on(battle, group_orders) == {0: "danger"}
    assert picture_of(battle) == ".................M.....m" and (18, 0) in battle.threatened(2)
    assert not group_orders.far_orders(1)


def test_a_far_order_stops_where_the_enemy_has_come_near_or_the_way_is_shut():
    battle = board("M...........m......")
    group_orders = GroupOrders(battle)
    group_orders.order(battle.unit(0), (11, 0))
    battle.order((12, 0), (8, 0))
    assert go_on(battle, group_orders) == {0: "threatened"} and battle.unit(0).pos == (4, 0)
    battle = board("M.......T..*m")
    group_orders = GroupOrders(battle)
    group_orders.order(battle.unit(0), (10, 0))
    assert go_on(battle, group_orders) == {0: "blocked"} and battle.unit(0).pos == (7, 0)


def test_two_who_stand_on_each_others_places_do_not_block_the_march():
    battle = game.open_level("sample", seed=1)
    assert go_on(battle, send(battle, (9, 26))) == {}


@pytest.mark.parametrize("goal", [(1, 7), (3, 0)])
def test_a_march_ends_though_some_cannot_walk_or_the_enemy_is_in_the_way(goal, monkeypatch):
    monkeypatch.setattr(GroupOrders, "_danger", lambda group_orders: set())
    battle = game.open_level("light-and-dark", seed=1, options={"turn_order": "sides"})
    go_on(battle, send(battle, goal))
    assert battle.round < 12


def test_another_walk_or_a_cancel_ends_a_far_order_and_undo_brings_it_back():
    battle = board(GAP)
    group_orders = send(battle, (15, 2))
    given = group_orders.far_orders(1)
    group_orders.cancel([given[0].unit])
    assert group_orders.far_orders(1) == given[1:]
    battle.undo()
    assert group_orders.far_orders(1) == given
    while battle.round == 1:
        battle.end_turn()
    walk = battle.legal_orders()[0]
    walker = battle.unit_at(walk.pos).id
    battle.apply(walk)
    assert group_orders.far_orders(1) == [each for each in given if each.unit != walker]


def test_a_save_keeps_the_far_orders_of_every_step_and_a_bad_one_is_refused(tmp_path):
    battle, path = board(GAP), tmp_path / "save.json"
    group_orders = send(battle, (15, 2))
    group_orders.cancel([0])
    go_on(battle, group_orders)
    battle.seek(2)
    game.save(battle, path)
    loaded = game.load(path)
    assert loaded.history.steps == battle.history.steps and GroupOrders(loaded).far_orders(1)
    for row, fault in (([0, 20, 0, 1, 1, 1], "20,0 is off the board"), ([99, 0, 0, 1, 1, 1], "a unit's id")):
        document = json.loads(path.read_text())
        document["steps"][0]["far_orders"] = [row]
        (tmp_path / "bad.json").write_text(json.dumps(document))
        with pytest.raises(game.ContentError, match=f"step 1: far_orders: .*{fault}"):
            game.load(tmp_path / "bad.json")


def test_a_group_attacks_until_the_enemy_falls():
    battle = board("M..m.....m/M........./M.........")
    group_orders, enemy = GroupOrders(battle), battle.unit_at((3, 0))
    lines = log(group_orders.attack(group_orders.attackers(own(battle), enemy), enemy))
    assert sum("hits" in line for line in lines) == 2 and "dies" in lines[-1]
    assert battle.unit_at((0, 2)) and len(battle.history.steps) == 1


@pytest.mark.parametrize("seed", range(60))
def test_on_any_ground_the_preview_is_what_happens_and_no_march_goes_on_for_ever(seed):
    dice = random.Random(seed)
    rows = [dice.choices(".*%~=", [20, 4, *[seed % 2 * 2] * 3], k=22) for _ in range(9)]
    for _ in range(12):
        rows[dice.randrange(9)][dice.randrange(6)] = dice.choice("MCTEK")
    rows[0][21], rows[4][15] = "m", "."
    battle = board("/".join(map("".join, rows)), turn_order=ORDERS[seed % 3], cut_corners=seed % 5 > 0)
    while battle.side != 1:
        battle.end_turn()
    group_orders, before, digest = GroupOrders(battle), own(battle), battle.digest()
    try:
        march = finish(group_orders.plan(before, (15, 4)))
    except game.IllegalOrder:
        assert battle.digest() == digest
        return
    assert battle.digest() == digest
    group_orders.carry_out(march)
    assert own(battle) == before | march.stops
    first = own(battle)
    go_on(battle, group_orders)
    danger = battle.threatened(2)
    assert not [pos for unit, pos in own(battle).items() if pos != first[unit] and pos in danger]
    again = battle.restarted()
    for step in battle.history.steps:
        again.apply_together(step.orders)
    assert again.digest() == battle.digest()
