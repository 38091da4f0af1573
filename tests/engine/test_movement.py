"""The board, and a right click on an empty tile."""

import pytest

from tests.support.boards import board, drawn, log, picture_of, refusal, unit_type
from tests.support.plain_rules import bends


def test_a_step_costs_5_straight_and_7_diagonally():
    battle = board(".../.M./..m")
    costs = battle.reachable((1, 1))
    assert [[costs.get((x, y)) for x in range(3)] for y in range(3)] == [[7, 5, 7], [5, 0, 5], [7, 5, None]]


@pytest.mark.parametrize("picture", ["M*..m", "MT..m", "Mt..m"])
def test_walls_and_units_can_be_neither_entered_nor_crossed(picture):
    assert board(picture).reachable((0, 0)) == {(0, 0): 0}


def test_a_diagonal_step_needs_only_its_destination_free():
    assert board("M*./t.m").reachable((0, 0))[1, 1] == 7


def test_without_corner_cutting_one_wall_beside_a_diagonal_forbids_it():
    assert board("M*./..m", cut_corners=False).reachable((0, 0))[1, 1] == 10


def test_without_corner_cutting_units_beside_a_diagonal_do_not_forbid_it():
    assert board("MT./t.m", cut_corners=False).reachable((0, 0))[1, 1] == 7


def test_distance_is_the_cost_of_the_cheapest_path():
    assert board("C*.m/.*../....").reachable((0, 0))[2, 0] == 24


def test_a_unit_spends_its_points_in_as_many_orders_as_it_likes():
    battle = board("M......m")
    for x in range(3):
        assert log(battle.order((x, 0), (x + 1, 0))) == [f"Melee walks {x},0 -> {x + 1},0 (5 MP)"]
    assert battle.unit_at((3, 0)).mp == 6


def test_unspent_points_are_lost():
    battle = board("M......m")
    battle.order((0, 0), (1, 0))
    battle.end_turn()
    battle.end_turn()
    assert battle.unit_at((1, 0)).mp == 21


def test_a_far_order_and_its_preview_both_stop_where_the_points_run_out():
    battle = board("M......m")
    plan = battle.plan((0, 0), (6, 0))
    assert (plan.walk, plan.cost, plan.target) == (((1, 0), (2, 0), (3, 0), (4, 0)), 20, None)
    assert plan.rest == ((5, 0), (6, 0))
    assert log(battle.order((0, 0), (6, 0))) == ["Melee walks 0,0 -> 4,0 (20 MP)", "Green ends its turn"]
    assert battle.unit_at((4, 0)).mp == 1


def test_a_far_order_walks_away_from_the_goal_if_the_way_lies_there():
    battle = board("M*.m/.*../.*../.*../.*../....")
    battle.order((0, 0), (2, 0))
    assert picture_of(battle) == ".*.m/.*../.*../.*../M*../...."


def test_of_two_stops_equally_near_the_goal_the_cheaper_walk_wins():
    battle = board("B...m/.....", types=[unit_type("B", movement_speed=10)])
    assert {(1, 1): 7, (2, 0): 10}.items() <= battle.reachable((0, 0)).items()
    assert battle.plan((0, 0), (2, 1)).walk == ((1, 1),)


def test_a_far_order_goes_round_a_unit_when_there_is_a_way():
    battle = board("M.T..m/.***../.***../......")
    assert battle.plan((0, 0), (3, 0)).walk == ((0, 1), (0, 2), (1, 3))


def test_when_units_block_every_way_it_walks_up_to_them():
    battle = board("M..T...m")
    plan = battle.plan((0, 0), (5, 0))
    assert (plan.walk, plan.rest) == (((1, 0), (2, 0)), ((3, 0), (4, 0), (5, 0)))


def test_in_the_open_a_path_bends_once_at_the_most():
    battle = board("/".join(["." * 9] * 4 + ["....C...."] + ["." * 9] * 3 + ["........m"]))
    goals = [goal for goal in battle.reachable((4, 4)) if goal not in [(4, 4), (8, 8)]]
    assert {bends(((4, 4), *battle.plan((4, 4), goal).walk)) for goal in goals} == {0, 1}


def test_a_path_bends_once_rather_than_sidestep_a_wall():
    battle = board("C.....m/.*.....")
    assert drawn(battle, battle.plan((0, 0), (5, 1)).walk) == "Cxxxx.m/.*...x."


def test_ties_between_paths_do_not_depend_on_the_seed():
    assert len({board("...../M.*../....m", seed=seed).plan((0, 1), (4, 1)) for seed in range(8)}) == 1


@pytest.mark.parametrize(
    ("picture", "goal", "reason"),
    [
        ("M*./..m", (1, 0), "That tile is a wall."),
        ("M.*.m", (3, 0), "Walls seal that tile off."),
        ("M.*.m", (4, 0), "Walls seal that tile off."),
        ("M.T.m", (2, 0), "A friend stands there."),
        ("M...m", (0, 0), "Melee is already there."),
        ("MT..m", (3, 0), "Melee can get no closer this turn."),
        ("MT..m", (4, 0), "Melee can get no closer this turn."),
        ("M...m", (5, 0), "The tile 5,0 is off the board."),
        ("M...m", (0, -1), "The tile 0,-1 is off the board."),
        (".M..m", (2, 0), "There is no unit on 0,0."),
    ],
)
def test_an_order_that_would_change_nothing_is_refused_with_its_reason(picture, goal, reason):
    battle = board(picture)
    assert refusal(battle.plan, (0, 0), goal) == refusal(battle.order, (0, 0), goal) == reason


def test_a_unit_with_no_points_left_is_refused():
    battle = board("M......m/T*******")
    battle.order((0, 0), (4, 0))
    assert refusal(battle.order, (4, 0), (5, 0)) == "Melee has too few movement points left."


def test_an_enemy_can_be_inspected_but_never_commanded():
    battle = board("M......m")
    assert battle.plan((7, 0), (1, 0)).walk[-1] == (3, 0)
    assert refusal(battle.order, (7, 0), (1, 0)) == "Melee is not yours to command this turn."
