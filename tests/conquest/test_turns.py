import pytest

import game
from tests.conquest.scenes import fight, next_round, roster, scene, settle
from tests.support.boards import log, refusal

FIELD = (1, 0)


def test_the_sides_take_turns_and_green_starts_each_round():
    conquest = scene("1..2")
    assert log(conquest.end_turn() + conquest.end_turn()) == ["Round 1: Red's turn", "Round 2: Green's turn"]
    assert (conquest.round, conquest.side) == (2, 1)


def test_a_field_is_captured_by_standing_on_it_for_three_turns_and_stays_owned():
    conquest = scene("1$..2", {(0, 0): "knight"})
    conquest.order((0, 0), FIELD)
    assert log(next_round(conquest))[1:] == ["Green holds the field on 1,0: 2 turns to go"]
    assert log(next_round(conquest))[1:] == ["Green holds the field on 1,0: 1 turn to go"]
    assert (conquest.cell(FIELD).owner, conquest.cell(FIELD).turns_held) == (None, 2)
    assert log(next_round(conquest))[1] == "Green captures the field on 1,0"
    conquest.order(FIELD, (2, 0))
    next_round(conquest, 4)
    assert (conquest.cell(FIELD).owner, conquest.cell(FIELD).turns_held) == (1, 0)


def test_each_field_pays_its_owner_30_gold_at_the_start_of_its_turn_in_even_rounds():
    conquest = scene("1$$$$2", gold=(20, 20), owners={(1, 0): 1, (2, 0): 1, (3, 0): 2})
    purses = []
    for _ in range(7):
        conquest.end_turn()
        purses.append((conquest.round, *conquest.gold.values()))
    assert purses == [
        (1, 20, 20), (2, 80, 20), (2, 80, 50), (3, 80, 50), (3, 80, 50), (4, 140, 50), (4, 140, 80),
    ]  # fmt: skip


def test_an_enemys_field_is_won_back_the_same_way_after_beating_the_army_on_it():
    conquest = scene("1$..2", {(2, 0): "knight", FIELD: "goblin"}, gold=(0, 0), owners={FIELD: 2})
    fight(conquest, (2, 0), FIELD)
    conquest.order((2, 0), FIELD)
    next_round(conquest, 2)
    assert (conquest.cell(FIELD).owner, conquest.gold[2]) == (2, 30)
    assert "Green captures Red's field on 1,0" in log(next_round(conquest))
    assert conquest.cell(FIELD).owner == 1


def test_standing_on_ones_own_field_or_castle_counts_nothing():
    conquest = scene("1$.2", {(0, 0): "knight", FIELD: "archer"}, owners={FIELD: 1})
    next_round(conquest)
    assert [army.turns_held for army in conquest.armies] == [0, 0]


def test_leaving_the_cell_resets_the_count():
    conquest = scene("1$$.2", {FIELD: "knight"})
    next_round(conquest, 2)
    conquest.order(FIELD, (2, 0))
    assert [conquest.cell(pos).turns_held for pos in (FIELD, (2, 0))] == [0, 0]
    next_round(conquest)
    assert (conquest.cell((2, 0)).owner, conquest.cell((2, 0)).turns_held) == (None, 1)


def test_being_beaten_resets_the_count():
    conquest = scene("1$..2", {FIELD: "militia", (2, 0): "berserker"})
    next_round(conquest, 2)
    fight(conquest, FIELD, (2, 0))
    settle(conquest, 5)
    assert (conquest.cell(FIELD).turns_held, conquest.army_at((0, 0)).turns_held) == (0, 0)


def test_winning_a_battle_or_being_joined_keeps_the_count():
    conquest = scene("1$..2", {FIELD: "knight", (0, 0): "archer", (2, 0): "goblin"}, gold=(0, 0))
    next_round(conquest, 2)
    fight(conquest, FIELD, (2, 0))
    conquest.order((0, 0), FIELD)
    assert conquest.cell(FIELD).turns_held == 2


def test_a_turn_starts_with_healing_then_captures_then_income():
    conquest = scene("1$.2", {FIELD: "archer:3", (0, 0): "militia"})
    next_round(conquest, 2)
    wounded = conquest.army_at((0, 0))
    conquest.state.change(wounded, warriors=(wounded.warriors[0].with_health(5),))
    assert log(next_round(conquest)) == [
        "Round 4: Green's turn",
        "Green's army regains 15 health in its castle on 0,0",
        "Green captures the field on 1,0",
        "Green collects 30 gold from 1 field",
    ]


def test_an_army_heals_only_in_its_own_castle_and_on_its_own_turn():
    conquest = scene("1$.2", {(0, 0): "knight:1 archer:2", FIELD: "archer:3"}, owners={FIELD: 1})
    conquest.end_turn()
    assert roster(conquest, (0, 0)) == "knight:1 archer:2"
    conquest.end_turn()
    assert (roster(conquest, (0, 0)), roster(conquest, FIELD)) == ("knight:70 archer:20", "archer:3")


def test_standing_on_the_enemys_castle_for_two_turns_wins():
    conquest = scene("1..2", {(2, 0): "militia:4"})
    conquest.order((2, 0), (3, 0))
    assert log(next_round(conquest))[1:] == ["Green holds the castle on 3,0: 1 turn to go"]
    assert not conquest.over
    assert log(next_round(conquest))[1:] == ["Green captures Red's castle on 3,0", "Green wins"]
    assert (conquest.over, conquest.winner, roster(conquest, (3, 0))) == (True, 1, "militia:4")


def test_an_army_in_the_castle_must_be_beaten_first():
    conquest = scene("1..2", {(2, 0): "knight", (3, 0): "goblin"})
    fight(conquest, (2, 0), (3, 0))
    assert conquest.army_at((3, 0)) is None
    conquest.order((2, 0), (3, 0))
    next_round(conquest, 2)
    assert conquest.winner == 1


def test_it_is_a_draw_after_max_rounds_which_are_200_by_default():
    conquest = game.open_level("two-castles")
    next_round(conquest, 199)
    conquest.end_turn()
    assert not conquest.over
    assert log(conquest.end_turn()) == ["The rounds have run out: it is a draw"]
    assert (conquest.over, conquest.winner, conquest.round) == (True, None, 200)


def test_it_is_a_draw_once_neither_has_an_army_a_field_or_the_gold_to_hire():
    conquest = scene("1$.2", gold=(19, 19))
    assert log(conquest.end_turn()) == ["Neither side has an army, a field or the gold to hire: it is a draw"]
    assert (conquest.over, conquest.winner) == (True, None)


@pytest.mark.parametrize("means", [{"gold": (0, 20)}, {"owners": {FIELD: 2}}, {"armies": {(2, 0): "archer"}}])
def test_any_one_of_the_three_keeps_the_game_going(means):
    conquest = scene("1$.2", **{"gold": (0, 0), **means})
    next_round(conquest)
    assert not conquest.over


def test_a_player_may_resign_even_out_of_turn_and_in_a_battle():
    conquest = scene("1..2", {(1, 0): "knight", (2, 0): "giant"})
    assert log(conquest.clone().resign()) == ["Green resigns: Red wins"]
    conquest.order((1, 0), (2, 0))
    assert log(conquest.resign(2)) == ["Red resigns: Green wins"]
    assert (conquest.over, conquest.winner, conquest.battle) == (True, 1, None)


def test_nothing_can_be_done_once_it_is_over():
    conquest = scene("1..2", {(1, 0): "knight"})
    conquest.resign()
    calls = [
        (conquest.hire, "militia"), (conquest.order, (1, 0), (2, 0)), (conquest.end_turn,),
        (conquest.resign,), (conquest.play_ai,), (conquest.offer_ransom, 1),
        (conquest.accept_ransom,), (conquest.refuse_ransom,),
    ]  # fmt: skip
    assert {refusal(*call) for call in calls} == {"The game is over."}
