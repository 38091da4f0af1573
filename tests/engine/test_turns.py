"""Whose turn it is, and how a battle ends."""

import pytest

from tests.support.boards import board, log, play_out, refusal

TWO_EACH = "M..........m/T..........t"


def spent(battle):
    return [unit.pos for unit in battle.units if unit.spent]


def alternate(picture=TWO_EACH):
    return board(picture, turn_order="alternate")


@pytest.mark.parametrize("turn_order", ["sides", "alternate"])
def test_side_1_starts_each_round(turn_order):
    battle = board("M.m", turn_order=turn_order)
    turns = []
    for _ in range(5):
        turns.append((battle.round, battle.side))
        battle.end_turn()
    assert turns == [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1)]


def test_a_side_moves_all_its_units_in_any_order_until_end_turn():
    battle = board(TWO_EACH)
    for pos, goal in [((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (2, 0))]:
        battle.order(pos, goal)
        assert (battle.side, battle.active) == (1, None)
    assert log(battle.end_turn()) == ["Green ends its turn"]
    assert battle.side == 2


def test_the_turn_ends_by_itself_when_no_unit_can_step_or_act():
    battle = board(TWO_EACH)
    assert log(battle.order((0, 0), (4, 0))) == ["Melee walks 0,0 -> 4,0 (20 MP)"]
    assert log(battle.order((0, 1), (4, 1))) == ["Tank walks 0,1 -> 4,1 (20 MP)", "Green ends its turn"]


def test_the_turn_waits_for_an_attack_that_is_still_open():
    battle = board("M....t")
    assert log(battle.order((0, 0), (4, 0))) == ["Melee walks 0,0 -> 4,0 (20 MP)"]
    assert log(battle.order((4, 0), (5, 0))) == ["Melee hits Tank for 10", "Green ends its turn"]


def test_points_that_cannot_be_used_do_not_keep_the_turn_going():
    assert log(board("TMt").order((1, 0), (2, 0))) == ["Melee hits Tank for 10", "Green ends its turn"]


def test_alternating_the_first_order_commits_its_unit():
    battle = alternate()
    battle.order((0, 1), (1, 1))
    assert battle.active.pos == (1, 1)
    assert refusal(battle.order, (0, 0), (1, 0)) == "Another unit has to finish its turn first."


def test_alternating_neither_a_preview_nor_a_refused_order_commits():
    battle = alternate()
    battle.plan((0, 0), (1, 0))
    refusal(battle.order, (0, 0), (0, 1))
    assert battle.active is None


def test_alternating_a_turn_ends_once_the_unit_can_do_nothing_more():
    battle = alternate()
    assert log(battle.order((0, 0), (4, 0)))[-1] == "Green ends its turn"
    battle.end_turn()
    assert refusal(battle.order, (4, 0), (5, 0)) == "Melee has had its turn this round."


def test_alternating_end_turn_spends_the_committed_unit_whatever_is_selected():
    battle = alternate()
    battle.order((0, 1), (1, 1))
    battle.end_turn((0, 0))
    assert (spent(battle), battle.side) == ([(1, 1)], 2)


@pytest.mark.parametrize(
    ("selected", "expected"),
    [((0, 1), (0, 1)), (None, (0, 0)), ((11, 1), (0, 0)), ((5, 0), (0, 0)), ((-3, 9), (0, 0))],
)
def test_alternating_end_turn_spends_the_selected_unit_else_the_first_unspent(selected, expected):
    battle = alternate()
    battle.end_turn(selected)
    assert spent(battle) == [expected]


def test_alternating_a_side_with_units_left_over_plays_them_out():
    battle = alternate("M..mmm")
    sides = []
    while battle.round == 1:
        sides.append(battle.side)
        battle.end_turn()
    assert (sides, battle.side, spent(battle)) == ([1, 2, 2, 2], 1, [])


def test_alternating_a_unit_killed_before_its_turn_gets_none():
    battle = alternate("Mc..m")
    battle.order((0, 0), (1, 0))
    battle.end_turn()
    battle.end_turn()
    assert (battle.round, battle.side) == (2, 1)


def test_the_side_that_kills_every_enemy_wins_and_nothing_more_happens():
    battle = board("C.m")
    battle.end_turn()
    assert log(battle.order((2, 0), (0, 0)))[-2:] == ["Cavalry dies", "Red wins"]
    assert (battle.over, battle.winner) == (True, 2)
    calls = [(battle.order, (1, 0), (0, 0)), (battle.end_turn,), (battle.resign,), (battle.play_ai,)]
    assert {refusal(*call) for call in calls} == {"The battle is over."}


@pytest.mark.parametrize(
    ("side", "winner", "line"), [(None, 2, "Green resigns: Red wins"), (2, 1, "Red resigns: Green wins")]
)
def test_either_player_may_resign(side, winner, line):
    battle = board("M.m")
    assert log(battle.resign(side)) == [line]
    assert (battle.over, battle.winner) == (True, winner)


def test_it_is_a_draw_once_the_last_round_is_played_out():
    battle = board("M.m", max_rounds=2)
    for _ in range(3):
        battle.end_turn()
    assert not battle.over
    assert log(battle.end_turn()) == ["Red ends its turn", "The rounds have run out: it is a draw"]
    assert (battle.over, battle.winner, battle.round) == (True, None, 2)


def test_a_fight_that_cannot_end_is_a_draw_after_500_rounds():
    battle = play_out(board("A.....a"))
    assert (battle.winner, battle.round) == (None, 500)
