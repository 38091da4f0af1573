"""What the screen is told about a skirmish."""

from game.battle.advice.adviser import Adviser
from tests.support.boards import board, drawn, unit_type


def risk(battle, pos, goal):
    found = Adviser(battle).risk(battle.unit_at(pos), battle.plan(pos, goal))
    return [unit.type for unit in found.attackers], found.damage


def zone(battle, pos):
    return drawn(battle, Adviser(battle).attack_zone(battle.unit_at(pos)))


def ready(battle):
    return [unit.type for unit in Adviser(battle).ready_units()]


def test_the_risk_names_the_enemies_that_could_attack_there_and_adds_their_damage():
    battle = board("M........mr")
    assert risk(battle, (0, 0), (2, 0)) == ([], 0)
    assert risk(battle, (0, 0), (3, 0)) == (["ranged"], 5)
    assert risk(battle, (0, 0), (4, 0)) == (["melee", "ranged"], 15)


def test_the_risk_of_a_far_order_is_where_the_walk_stops():
    assert risk(board("M.........m"), (0, 0), (9, 0)) == ([], 0)


def test_a_friend_gives_cover_but_the_tile_that_the_unit_leaves_does_not():
    assert risk(board("..MT.m"), (2, 0), (1, 0)) == ([], 0)
    assert risk(board("...M.m"), (3, 0), (1, 0)) == (["melee"], 10)


def test_an_enemy_that_the_plan_kills_is_no_risk_and_one_that_it_wounds_is():
    assert risk(board("M.rt"), (0, 0), (2, 0)) == (["tank"], 5)
    assert risk(board("T.rt"), (0, 0), (2, 0)) == (["ranged", "tank"], 10)


def test_an_enemy_cannot_walk_through_the_unit_to_find_a_place_to_strike_from():
    battle = board("b**/*.M", types=[unit_type("B", attack_range=5)])
    assert risk(battle, (2, 1), (1, 1)) == ([], 0)


def test_the_attack_zone_shrinks_with_the_points_and_goes_with_the_attack():
    battle = board("t.R.........")
    assert zone(battle, (2, 0)) == "xxxxxxxxxx.."
    battle.order((2, 0), (1, 0))
    assert zone(battle, (1, 0)) == "xxxxxxxx...."
    battle.order((1, 0), (0, 0))
    assert zone(battle, (1, 0)) == "tR.........."


def test_an_enemys_attack_zone_is_for_its_next_turn():
    battle = board("M......t")
    battle.end_turn()
    battle.order((7, 0), (3, 0))
    assert zone(battle, (3, 0)) == "xxxxxxxx"


def test_ready_units_can_still_step_or_act():
    battle = board("TM....t/*******/R.....*")
    assert ready(battle) == ["melee", "ranged"]
    battle.order((1, 0), (5, 0))
    assert ready(battle) == ["tank", "melee", "ranged"]
    battle.order((5, 0), (6, 0))
    assert ready(battle) == ["tank", "ranged"]


def test_only_the_committed_unit_is_ready_and_none_once_it_is_over():
    battle = board("M...m/T....", turn_order="alternate")
    battle.order((0, 1), (1, 1))
    assert ready(battle) == ["tank"]
    battle.resign()
    assert ready(battle) == []
