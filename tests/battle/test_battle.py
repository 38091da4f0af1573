"""The Battle object as a program uses it."""

import dataclasses
import subprocess
import sys

import pytest

import game
from tests.support.boards import board, log, play_out, refusal
from tests.support.shared import CHECKOUT, SHARED, needs_shared


def test_a_new_battle():
    battle = board("M.*/..r")
    assert (battle.side, battle.round, battle.over, battle.winner, battle.active) == (1, 1, False, None, None)
    assert [(unit.id, unit.type, unit.side, unit.pos, unit.health, unit.mp) for unit in battle.units] == [
        (0, "melee", 1, (0, 0), 15, 21),
        (1, "ranged", 2, (2, 1), 10, 21),
    ]
    assert str(battle) == "M.*\n..r"
    assert repr(battle) == "<Battle 'board', round 1, side 1>"


def test_the_sample_has_twelve_a_side_inside_a_wall_with_green_at_the_bottom():
    battle = game.open_level("sample")
    rows = str(battle).splitlines()
    assert [len(row) for row in rows] == [32] * 32
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"*"}
    assert [(unit.side, unit.pos[1] >= 16) for unit in battle.units] == [(2, False)] * 12 + [(1, True)] * 12


@needs_shared
def test_the_sample_is_the_grid_as_it_was_pasted():
    assert str(game.open_level(SHARED / "inputs/sample-as-pasted.txt")) == str(game.open_level("sample"))


def test_units_plans_and_events_are_frozen_and_outlive_later_orders():
    battle = board("M..t.")
    values = [battle.units[0], battle.plan((0, 0), (3, 0)), *battle.order((0, 0), (3, 0))]
    before = repr(values)
    play_out(battle)
    assert repr(values) == before
    assert len(set(values)) == 4
    for value in values:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, dataclasses.fields(value)[0].name, None)


def test_changing_a_returned_collection_changes_nothing():
    battle = board("M..t.")
    battle.order((0, 0), (1, 0)).clear()
    battle.units.clear()
    battle.events.clear()
    assert (len(battle.units), log(battle.events)) == (2, ["Melee walks 0,0 -> 1,0 (5 MP)"])


def test_questions_change_nothing():
    battle = board("M..t.")
    before = battle.digest()
    for pos in [(0, 0), (3, 0)]:
        battle.reachable(pos), battle.targets(pos), battle.plan(pos, (1, 0)), battle.threatened(by=1)
    assert (battle.digest(), battle.events) == (before, [])


def test_a_clone_is_independent_and_plays_the_same_game():
    battle = game.open_level("sample", seed=5)
    battle.play_ai("easy")
    before, twin = battle.digest(), battle.clone()
    assert twin.digest() == before
    play_out(twin)
    assert battle.digest() == before
    assert (play_out(battle).digest(), battle.events) == (twin.digest(), twin.events)


def test_the_digest_tells_states_seeds_options_and_boards_apart():
    moved, returned, passed = board("M..m"), board("M..m"), board("M..m")
    moved.order((0, 0), (1, 0))
    returned.order((0, 0), (1, 0))
    returned.order((1, 0), (0, 0))
    passed.end_turn()
    others = [board("M..m"), board("M..m", seed=2), board("M..m", cut_corners=False), board("M*.m")]
    assert len({battle.digest() for battle in [moved, returned, passed, *others]}) == 7


def test_the_digest_is_of_the_state_and_not_of_the_way_there():
    at_once, by_steps = board("M...m"), board("M...m")
    at_once.order((0, 0), (2, 0))
    by_steps.order((0, 0), (1, 0))
    by_steps.order((1, 0), (2, 0))
    assert at_once.digest() == by_steps.digest()


@pytest.mark.parametrize("pos", [(-1, 0), (3, 0), (0, 1), (5, -1), (10**30, 0)])
def test_a_tile_off_the_board_holds_no_unit_and_takes_no_order(pos):
    battle = board("M.m")
    assert battle.unit_at(pos) is None
    calls = [
        (battle.reachable, pos),
        (battle.targets, pos),
        (battle.order, pos, (1, 0)),
        (battle.plan, (0, 0), pos),
    ]
    assert {refusal(*call) for call in calls} == {f"The tile {pos[0]},{pos[1]} is off the board."}


@pytest.mark.parametrize("pos", [(1, 0), (2, 0)])
def test_an_empty_tile_or_a_wall_has_no_unit_to_ask_about(pos):
    battle = board("M.*m")
    assert battle.unit_at(pos) is None
    calls = [(battle.reachable, pos), (battle.targets, pos), (battle.plan, pos, (0, 0))]
    assert {refusal(*call) for call in calls} == {f"There is no unit on {pos[0]},0."}


def test_a_position_may_be_a_list():
    battle = board("M..t")
    assert battle.unit_at([0, 0]) == battle.units[0]
    assert battle.targets([0, 0]) == {(3, 0)}
    assert battle.plan([0, 0], [3, 0]) == battle.plan((0, 0), (3, 0))
    assert battle.order([0, 0], [3, 0]) == board("M..t").order((0, 0), (3, 0))


@pytest.mark.parametrize("pos", [(1.5, 0), (1, 0, 0), (1,), "10", 1, None])
def test_a_position_is_two_whole_numbers(pos):
    battle = board("M..t")
    with pytest.raises(TypeError, match="a position is two whole numbers"):
        battle.order((0, 0), pos)


def test_an_unknown_side_or_ai_is_named():
    battle = board("M.m")
    for call in (battle.threatened, battle.resign):
        with pytest.raises(ValueError, match="a side is 1 or 2, not 3"):
            call(3)
    with pytest.raises(ValueError, match=r'no AI called "esay".*easy'):
        battle.play_ai("esay")


def test_the_ai_changes_nothing_until_it_has_finished_thinking():
    battle, fresh = board("MM......m"), board("MM......m")
    next(battle.think("easy"))
    assert battle.digest() == fresh.digest()
    assert battle.play_ai("easy") == fresh.play_ai("easy")


def test_a_thought_that_an_order_has_overtaken_is_refused():
    battle = board("MM......m")
    thinking = battle.think("easy")
    next(thinking)
    battle.order((1, 0), (2, 0))
    with pytest.raises(game.IllegalOrder, match="has changed"):
        list(thinking)
    assert str(battle) == "M.M.....m"


def test_a_headless_battle_never_loads_panda3d():
    script = "import sys, game; game.open_level('sample').play_ai(); print('panda3d' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, text=True) == "False\n"
