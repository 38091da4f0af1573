"""The abilities shield and vanish."""

import pytest

from tests.support.abilities import arena, luckless, pass_until, story
from tests.support.boards import refusal


def shot_next_round(battle, pos, goal):
    return story(pass_until(battle, pos).order(pos, goal))[0]


def test_a_turn_with_a_step_but_no_attack_doubles_a_pikemans_armour():
    battle = pass_until(arena("P..s"), (0, 0))
    assert story(battle.order((0, 0), (1, 0)))[-1] == "Pikeman raises its shield"
    assert shot_next_round(battle, (3, 0), (1, 0)) == "Sniper hits Pikeman for 24: 60, shield armour 60%"


def test_a_turn_with_no_attack_makes_a_rogue_evade_but_it_can_still_be_aimed_at():
    battle = pass_until(arena("G..s"), (0, 0))
    assert story(battle.act((0, 0), "defend")) == ["Rogue vanishes"]
    assert battle.targets((3, 0)) == {(0, 0)}
    assert shot_next_round(battle, (3, 0), (0, 0)) == "Sniper hits Rogue for 4: 60, armour 30%, evaded ÷10"


@pytest.mark.parametrize("guard", "PG")
def test_there_is_no_guard_before_the_first_turn_or_after_an_attack(guard):
    battle = arena(f"{guard}s")
    assert battle.order((1, 0), (0, 0))[0].damage == 42
    battle.order((0, 0), (1, 0))
    assert battle.order((1, 0), (0, 0))[0].damage == 42


@pytest.mark.parametrize("turn_order", ["sides", "alternate", "initiative"])
@pytest.mark.parametrize(("guard", "damage"), [("P", 28), ("G", 4)])
def test_a_guard_lasts_until_the_units_next_turn(guard, damage, turn_order):
    battle = arena(f"{guard}p", turn_order=turn_order)
    battle.end_turn()
    assert battle.order((1, 0), (0, 0))[0].damage == damage
    if battle.side == 2:
        battle.end_turn()
    battle.order((0, 0), (1, 0))
    assert not battle.unit_at((0, 0)).guarded


def test_a_doubled_armour_stops_at_90():
    battle = arena("Pg", luckless("P", armor=50))
    battle.end_turn()
    assert story(battle.order((1, 0), (0, 0)))[0] == "Rogue hits Pikeman for 5: 50, shield armour 90%"


def test_a_unit_can_have_both_guards():
    battle = arena("Pp", luckless("P", abilities={"shield": {}, "vanish": {}}))
    assert story(battle.end_turn()) == ["Pikeman raises its shield and vanishes"]
    assert battle.order((1, 0), (0, 0))[0].damage == 2


def test_a_unit_with_neither_cannot_defend():
    assert refusal(arena("Xs").act, (0, 0), "defend") == "Crossbowman does not have that ability."
