"""The order of turns in an initiative battle."""

from game import open_level
from game.battle.advice.adviser import Adviser
from tests.support.abilities import arena, luckless, pass_until, set_unit
from tests.support.boards import board, play_out, refusal


def rest_of_round(battle):
    """The tiles of the units that act, as each passes."""
    current, order = battle.round, []
    while battle.round == current:
        order.append(battle.active.pos)
        battle.end_turn()
    return order


def columns(battle):
    return [x for x, _ in rest_of_round(battle)]


def test_the_lowest_initiative_acts_first_whatever_its_side():
    assert columns(arena("AoPs")) == [3, 2, 1, 0]


def test_among_equals_side_1_leads_in_odd_rounds_and_side_2_in_even_ones():
    battle = arena("ggPP")
    assert [columns(battle) for _ in range(3)] == [[2, 0, 3, 1], [0, 2, 1, 3], [2, 0, 3, 1]]


def test_the_leading_side_opens_each_initiative_even_if_it_closed_the_one_before():
    assert columns(arena("XXsPg")) == [0, 2, 1, 3, 4]


def test_a_side_with_more_equals_plays_them_out():
    assert columns(arena("Pggg")) == [0, 1, 2, 3]


def test_a_side_keeps_the_reading_order_of_its_starting_tiles():
    battle = arena("P.g/P../...")
    battle.order((0, 0), (1, 1))
    rest_of_round(battle)
    assert rest_of_round(battle) == [(2, 0), (1, 1), (0, 1)]


def test_the_sides_still_alternate_when_a_unit_falls_before_its_turn():
    battle = arena("PgPgg")
    set_unit(battle, (1, 0), health=1)
    battle.order((0, 0), (1, 0))
    assert columns(battle) == [3, 2, 4]


def test_only_the_active_unit_takes_orders():
    battle = arena("P.P.g")
    assert refusal(battle.order, (2, 0), (3, 0)) == "Another unit has to finish its turn first."


def test_the_first_round_of_light_and_dark():
    assert rest_of_round(open_level("light-and-dark")) == [
        *[(2, 9), (4, 0), (5, 9), (5, 0), (7, 9)],
        *[(1, 8), (1, 1), (4, 8), (4, 1), (8, 8), (5, 1), (8, 1)],
        *[(3, 9), (1, 0), (6, 9), (8, 0)],
        *[(1, 9), (2, 0), (8, 9), (7, 0)],
    ]


def test_a_unit_may_step_before_its_one_action_which_ends_its_turn():
    battle = arena("X...g/.....", luckless("X", abilities={"shoot": {"arrows": 8}}))
    battle.order((0, 0), (1, 1))
    assert battle.active.pos == (1, 1)
    battle.order((1, 1), (4, 0))
    assert battle.active.pos == (4, 0)


def test_the_queue_foretells_this_round_and_the_next():
    battle = pass_until(arena("XsPggO"), (2, 0))
    foretold = [(number, unit.pos) for number, unit in Adviser(battle).queue(99)]
    assert foretold == [(number, pos) for number in (1, 2) for pos in rest_of_round(battle)]
    assert len(Adviser(battle).queue(3)) == 3


def test_there_is_no_queue_past_the_last_round_or_in_another_turn_order():
    assert len(Adviser(arena("Pg", max_rounds=1)).queue(9)) == 2
    assert Adviser(board("Pg")).queue(9) == []


def test_two_apprentices_far_apart_draw_at_max_rounds():
    battle = play_out(arena("A........a", max_rounds=200))
    assert (battle.winner, battle.round) == (None, 200)
    assert str(battle.events[-1]) == "The rounds have run out: it is a draw"
