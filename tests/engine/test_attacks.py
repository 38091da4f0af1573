"""Range, damage, and a right click on an enemy."""

import pytest

from game.content.definitions.fields import MAX_STAT
from tests.support.boards import OWN_TYPES, board, drawn, log, picture_of, refusal, unit_type

TOWER = unit_type("B", like="R", movement_speed=0)


@pytest.mark.parametrize(
    ("symbol", "stats"),
    [("M", (21, 15, 10, 7)), ("R", (21, 10, 5, 15)), ("T", (21, 30, 5, 7)), ("C", (35, 10, 10, 7))],
)
def test_the_standard_units(symbol, stats):
    kind = OWN_TYPES[symbol]
    assert (kind.movement_speed, kind.max_health, kind.attack_damage, kind.attack_range) == stats


def test_a_range_of_7_reaches_the_eight_neighbours():
    battle = board("mmm.m/mB.../mm...", types=[unit_type("B", movement_speed=0)])
    assert drawn(battle, battle.targets((1, 1))) == "xxx.m/xB.../xx..."


@pytest.mark.parametrize(
    ("picture", "plain", "over_units"),
    [("B..m", True, True), ("B...m", False, False), ("B*.m", False, False), ("BT.m", False, True),
     ("Bt.m", False, True), ("B*m/...", True, True), ("B*.m/....", False, False)],
)  # fmt: skip
def test_a_shot_takes_a_path_that_walls_block_and_units_may(picture, plain, over_units):
    enemy = (picture.index("m"), 0)
    assert (enemy in board(picture, types=[TOWER]).targets((0, 0))) == plain
    assert (enemy in board(picture, types=[TOWER], shoot_over_units=True).targets((0, 0))) == over_units


def test_an_enemy_in_range_is_attacked_at_once_and_loses_the_damage():
    battle = board("R..t/....")
    assert log(battle.order((0, 0), (3, 0))) == ["Ranged hits Tank for 5"]
    assert (battle.unit_at((3, 0)).health, battle.unit_at((0, 0)).mp) == (25, 21)


@pytest.mark.parametrize("health", [10, 3])
def test_at_0_or_less_the_target_dies_and_frees_its_tile(health):
    battle = board("Mb..m", types=[unit_type("B", max_health=health)])
    assert log(battle.order((0, 0), (1, 0))) == ["Melee hits Melee for 10", "Melee dies"]
    assert [(unit.pos, unit.health) for unit in battle.fallen] == [((1, 0), 0)]
    assert battle.reachable((0, 0))[2, 0] == 10


def test_it_walks_to_the_cheapest_tile_that_has_the_enemy_in_range():
    battle = board("R....t")
    plan = battle.plan((0, 0), (5, 0))
    assert (plan.walk, plan.target, plan.line) == (((1, 0), (2, 0)), (5, 0), ((3, 0), (4, 0), (5, 0)))
    assert log(battle.order((0, 0), (5, 0))) == ["Ranged walks 0,0 -> 2,0 (10 MP)", "Ranged hits Tank for 5"]


def test_it_gets_as_close_as_it_can_to_an_enemy_out_of_reach():
    battle = board("M......m")
    plan = battle.plan((0, 0), (7, 0))
    assert (plan.walk[-1], plan.rest, plan.target) == ((4, 0), ((5, 0), (6, 0)), None)
    battle.order((0, 0), (7, 0))
    assert picture_of(battle) == "....M..m"


def test_a_unit_that_has_attacked_only_approaches():
    battle = board("R..t")
    battle.order((0, 0), (3, 0))
    assert battle.targets((0, 0)) == set()
    assert log(battle.order((0, 0), (3, 0))) == ["Ranged walks 0,0 -> 2,0 (10 MP)"]
    assert refusal(battle.order, (2, 0), (3, 0)) == "Ranged has already acted this turn."


def test_without_move_after_attack_an_attack_ends_the_units_turn():
    battle = board(".Mt/T..", move_after_attack=False)
    assert log(battle.order((1, 0), (2, 0))) == ["Melee hits Tank for 10"]
    assert battle.unit_at((1, 0)).spent
    assert battle.reachable((1, 0)) == {(1, 0): 0}
    assert refusal(battle.order, (1, 0), (0, 0)) == "Melee has had its turn this round."


def test_cutting_a_corner_is_allowed_to_the_move_the_attack_and_the_overlays_alike():
    assert log(board("M*./*.m").order((0, 0), (1, 1))) == ["Melee walks 0,0 -> 1,1 (7 MP)"]
    battle = board("M*/*m")
    assert (battle.targets((0, 0)), battle.threatened(by=2)) == ({(1, 1)}, {(0, 0)})
    assert log(battle.order((0, 0), (1, 1)))[0] == "Melee hits Melee for 10"


def test_cutting_a_corner_is_refused_to_the_move_the_attack_and_the_overlays_alike():
    assert board("M*./*.m", cut_corners=False).reachable((0, 0)) == {(0, 0): 0}
    battle = board("M*/*m", cut_corners=False)
    assert (battle.targets((0, 0)), battle.threatened(by=2)) == (set(), set())
    assert refusal(battle.order, (0, 0), (1, 1)) == "Walls seal that tile off."


@pytest.mark.parametrize("picture", ["Mc", "M/c"])
def test_a_board_of_two_tiles(picture):
    battle = board(picture)
    events = battle.order((0, 0), battle.units[1].pos)
    assert log(events) == ["Melee hits Cavalry for 10", "Cavalry dies", "Green wins"]


def test_the_largest_stats():
    stats = dict.fromkeys(["movement_speed", "max_health", "attack_damage", "attack_range"], MAX_STAT)
    battle = board("B" + "." * 1022 + "b", types=[unit_type("B", **stats)])
    assert len(battle.threatened(by=2)) == 1024
    assert battle.order((0, 0), (1000, 0))[0].mp == MAX_STAT - 5000
    assert log(battle.order((1000, 0), (1023, 0)))[::2] == ["Melee hits Melee for 1000000", "Green wins"]


def test_a_unit_with_no_speed_attacks_but_never_moves():
    battle = board("B..m", types=[TOWER])
    assert refusal(battle.order, (0, 0), (1, 0)) == "Ranged has too few movement points left."
    assert log(battle.order((0, 0), (3, 0))) == ["Ranged hits Melee for 5", "Green ends its turn"]


def test_a_unit_with_no_range_walks_but_threatens_nothing():
    battle = board("B..m", types=[unit_type("B", attack_range=0)])
    assert (battle.targets((0, 0)), battle.threatened(by=1)) == (set(), set())
    assert log(battle.order((0, 0), (3, 0))) == ["Melee walks 0,0 -> 2,0 (10 MP)"]
