import pytest
from hypothesis import given

from game import Battle, IllegalOrder, open_level
from game.battle.advice.adviser import Adviser
from game.engine import COMPILED
from tests.support.abilities import arena, dummy
from tests.support.ais import result_of
from tests.support.boards import board, level, unit_type
from tests.support.random_boards import ability_levels, examples

pytestmark = pytest.mark.skipif(not COMPILED, reason="the engine is not compiled")


def hint_for(battle, pos):
    return result_of(Adviser(battle).hint(battle.unit_at(pos)))


def test_a_hint_names_the_walk_the_action_and_the_target_and_changes_nothing():
    battle = board("M...r")
    before = battle.digest(), battle.revision
    hint = hint_for(battle, (0, 0))
    assert (hint.tile, hint.action, hint.target.pos, hint.stays) == ((3, 0), "strike", (4, 0), False)
    assert hint.plan == battle.plan((0, 0), (4, 0))
    assert str(hint) == "Melee: walk to 3,0, then use Strike on Ranged."
    assert (battle.digest(), battle.revision) == before


def test_a_unit_behind_a_friend_is_not_told_to_wait_for_it_to_move():
    hint = hint_for(board("MM...r"), (0, 0))
    assert (hint.stays, hint.tile, hint.action, str(hint)) == (True, (0, 0), None, "Melee: stay put.")


def test_a_hint_can_name_one_of_the_fallen():
    assassin = dummy(
        "K", attack_damage=500, initiative=0, abilities={"shoot": {"arrows": 1, "melee_divisor": 500}}
    )
    battle = arena("O*Pk", assassin)
    battle.order((3, 0), (2, 0))
    hint = hint_for(battle, (0, 0))
    assert (hint.action, hint.target) == ("resurrect", battle.fallen[0])


def test_only_a_unit_on_turn_gets_a_hint():
    with pytest.raises(IllegalOrder, match="Ranged is not yours to command"):
        hint_for(board("M...r"), (4, 0))


@pytest.mark.parametrize("outdated_by", ["an order", "a newer hint"])
def test_a_hint_comes_in_slices_and_can_go_out_of_date(outdated_by):
    battle = open_level("first-steps")
    adviser, unit = Adviser(battle), battle.unit_at((3, 7))
    dropped = adviser.hint(unit)
    next(dropped)
    if outdated_by == "an order":
        battle.order((5, 7), (6, 7))
    assert result_of(adviser.hint(unit)) == hint_for(battle, unit.pos)
    with pytest.raises(IllegalOrder, match="out of date"):
        next(dropped)


def test_a_hint_follows_a_reload():
    battle = board("F.......r", types=[unit_type("F")])
    adviser = Adviser(battle)
    assert result_of(adviser.hint(battle.units[0])).action is None
    battle.reload(level("F.......r", types=[unit_type("F", attack_range=40)]))
    assert result_of(adviser.hint(battle.units[0])).action == "strike"


@examples(25)
@given(ability_levels())
def test_a_hint_can_always_be_followed(start):
    battle = Battle(start, 1)
    adviser = Adviser(battle)
    for _ in range(3):
        ready = [] if battle.over else adviser.ready_units()
        if not ready:
            return
        hint = result_of(adviser.hint(ready[-1]))
        if hint.plan.walk:
            battle.order(hint.unit.pos, hint.tile)
            assert battle.unit(hint.unit.id).pos == hint.tile
        # A walk can end the turn, and with that the unit defends or meditates by itself.
        if hint.action and (hint.action not in ("defend", "meditate") or not hint.plan.walk):
            battle.act(hint.tile, hint.action, hint.target and hint.target.id)
        if hint.stays:
            battle.end_turn()


def test_a_warrior_in_a_conquest_gets_a_hint():
    conquest = open_level("two-castles", seed=1)
    while conquest.phase != "battle":
        conquest.play_ai("easy")
    hint = hint_for(conquest.battle, conquest.battle.active.pos)
    assert hint.action == "strike"
    assert conquest.order(hint.tile, hint.target.pos)
