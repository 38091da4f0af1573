"""The danger layer: every tile that a side could attack next turn."""

from tests.support.boards import board, drawn, unit_type


def danger(battle, leaving=None):
    return drawn(battle, battle.threatened(by=2, leaving=leaving))


def test_danger_is_a_walk_and_then_a_range():
    assert danger(board("M........m")) == "M...xxxxxx"
    assert danger(board("M........r")) == "M.xxxxxxxx"


def test_walls_keep_danger_out():
    assert danger(board("M.*..r")) == "M.*xxx"


def test_the_enemys_own_units_do_not_block_it():
    assert danger(board("M........tc")) == "M.xxxxxxxxx"


def test_the_viewers_units_block_it_but_for_the_one_that_is_leaving():
    battle = board("M.....T..m")
    assert danger(battle) == "M.....xxxx"
    assert danger(battle, leaving=(6, 0)) == "M...xxxxxx"


def test_with_shoot_over_units_a_unit_stops_the_walk_but_not_the_shot():
    assert danger(board("M.....T..r", shoot_over_units=True)) == "M...xxxxxx"


def test_danger_is_for_the_next_turn_whatever_the_enemy_has_spent():
    battle = board("M............m")
    battle.end_turn()
    battle.order((13, 0), (9, 0))
    assert danger(battle) == "M...xxxxxxxxxx"
    assert min(battle.reachable((9, 0))) == (5, 0)


def test_a_unit_that_cannot_move_does_not_threaten_its_own_tile_but_its_twin_does():
    tower = unit_type("B", like="R", movement_speed=0)
    assert danger(board("M....b", types=[tower])) == "M.xxxb"
    assert danger(board("M....b.b", types=[tower])) == "M.xxxxxx"
