"""The abilities shoot and resupply."""

import pytest

from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit, story
from tests.support.boards import drawn, refusal


def test_a_shot_passes_over_walls_and_units_and_spends_an_arrow():
    battle = arena("SA*ad", dummy())
    assert story(battle.order((0, 0), (4, 0))) == ["Sniper hits Dummy for 60"]
    assert battle.unit_at((0, 0)).arrows == 3


def test_a_crossbowman_has_two_shots_a_turn_at_any_targets():
    battle = arena("X.da", dummy())
    assert story(battle.order((0, 0), (2, 0))) == ["Crossbowman hits Dummy for 30"]
    assert story(battle.order((0, 0), (3, 0))) == ["Crossbowman hits Apprentice for 30"]
    assert (battle.unit_at((0, 0)).arrows, battle.active.pos) == (6, (3, 0))


def test_it_has_no_third_shot_even_where_it_may_move_on():
    battle = arena("X.d", dummy(), move_after_attack=True)
    battle.order((0, 0), (2, 0))
    battle.order((0, 0), (2, 0))
    assert refusal(battle.act, (0, 0), "shoot", 1) == "Crossbowman has already acted this turn."


def test_each_shot_rolls_its_own_dice():
    def volley(seed):
        battle = arena("X.d", luckless("X", critical_chance=50), dummy(), seed=seed)
        return tuple(battle.order((0, 0), (2, 0))[0].damage for _ in range(2))

    assert set(map(volley, range(30))) == {(30, 30), (30, 60), (60, 30), (60, 60)}


@pytest.mark.parametrize(("x", "y", "damage"), [(6, 0, 60), (7, 0, 30), (6, 1, 30), (4, 4, 60), (5, 4, 30)])
def test_beyond_six_tiles_in_a_straight_line_a_shot_does_half(x, y, damage):
    cells = {(0, 0): "S", (x, y): "d"}
    picture = "/".join("".join(cells.get((column, row), ".") for column in range(8)) for row in range(5))
    assert arena(picture, dummy()).order((0, 0), (x, y))[0].damage == damage


def test_with_no_arrows_it_walks_up_for_one_blow_at_a_fifth():
    battle = arena("X.d", dummy())
    set_unit(battle, (0, 0), arrows=0)
    assert refusal(battle.act, (0, 0), "shoot", 1) == "Crossbowman has no arrows left."
    assert story(battle.order((0, 0), (2, 0))) == [
        "Crossbowman walks 0,0 -> 1,0 (5 MP)",
        "Crossbowman hits Dummy for 6: 30, no arrows ÷5",
    ]
    assert battle.active.pos == (2, 0)


def test_its_last_arrow_is_its_whole_action():
    battle = arena("Xd", dummy())
    set_unit(battle, (0, 0), arrows=1)
    assert story(battle.order((0, 0), (1, 0))) == ["Crossbowman hits Dummy for 30"]
    assert battle.active.pos == (1, 0)


def test_with_arrows_it_shoots_even_a_neighbour():
    battle = arena("Sd", dummy())
    assert refusal(battle.act, (0, 0), "strike", 1) == "Sniper shoots for as long as it has arrows."


def test_the_danger_layer_shows_the_full_damage_range_after_a_step():
    battle = arena("s..*.....A")
    assert drawn(battle, battle.threatened(by=2)) == "xxx*xxxx.A"
    set_unit(battle, (0, 0), arrows=0)
    assert drawn(battle, battle.threatened(by=2)) == "xxx*.....A"


def test_a_resupply_returns_the_last_turns_arrows_at_any_distance_and_once():
    battle = arena("X*......AAd", dummy())
    battle.play_ai()
    assert story(battle.order((8, 0), (0, 0))) == ["Apprentice gives Crossbowman 2 arrows"]
    assert battle.unit_at((0, 0)).arrows == 8
    assert refusal(battle.order, (9, 0), (0, 0)) == "Crossbowman is owed no arrows."


def test_the_arrows_of_earlier_turns_are_lost():
    battle = arena("XA.d", dummy())
    battle.play_ai()
    pass_until(battle, (0, 0)).order((0, 0), (3, 0))
    assert story(pass_until(battle, (1, 0)).order((1, 0), (0, 0))) == ["Apprentice gives Crossbowman 1 arrow"]
    assert battle.unit_at((0, 0)).arrows == 6


def test_a_turn_with_no_shot_leaves_nothing_owed():
    battle = arena("XA.d", dummy())
    battle.play_ai()
    pass_until(battle, (0, 0)).end_turn()
    assert refusal(battle.order, (1, 0), (0, 0)) == "Crossbowman is owed no arrows."


def test_an_enemy_gets_no_arrows():
    battle = arena("A.s")
    battle.play_ai()
    assert refusal(battle.act, (0, 0), "resupply", 1) == "That needs a living ally as its target."
