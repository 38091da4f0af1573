"""How the easy AI plays units with abilities."""

import pytest

from game.battle.events import Struck
from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit, story
from tests.support.boards import picture_of

FIRST = (0, 0)


def turn_of(battle, pos=FIRST):
    return story(pass_until(battle, pos).play_ai())


def aims(battle, pos=FIRST):
    return [event.target.pos for event in pass_until(battle, pos).play_ai() if isinstance(event, Struck)]


def kill(battle, *victims):
    """The enemy's sniper, which acts first, shoots these units in this order."""
    for pos in victims:
        set_unit(battle, pos, health=1)
        battle.order(battle.active.pos, pos)


def volley(shots):
    return luckless("S", abilities={"shoot": {"arrows": 9, "shots": shots}})


def test_a_shooter_stays_put_and_shoots_the_nearest_enemy_ignoring_obstacles():
    # 20 through the wall, against 21 in the open.
    battle = arena("S..*d/...**/...../...d.", dummy())
    assert aims(battle) == [(4, 0)]
    assert battle.unit(0).pos == FIRST


def test_a_shooter_picks_again_for_each_shot():
    assert aims(arena("X.d.d", dummy(max_health=30))) == [(2, 0), (4, 0)]


def test_a_shooter_out_of_arrows_walks_to_the_nearest_enemy_and_attacks():
    battle = arena("X..d", dummy())
    set_unit(battle, FIRST, arrows=0)
    assert turn_of(battle) == ["Crossbowman walks 0,0 -> 1,0 (5 MP)"]
    assert turn_of(pass_until(battle, (3, 0)), (1, 0))[1] == "Crossbowman hits Dummy for 6: 30, no arrows ÷5"


def test_a_fighter_keeps_to_its_nearest_enemy_though_a_diagonal_step_gains_more_on_another():
    # 35 straight up; 36 to the left one, which a diagonal step would bring to 29.
    battle = arena("...d/d.../..../..../..../..../..../...P", dummy())
    assert turn_of(battle, (3, 7))[0] == "Pikeman walks 3,7 -> 3,6 (5 MP)"


@pytest.mark.parametrize(
    ("picture", "after"), [(".d./.A./.P.", ".d./PA./..."), (".d./.../.A./.P.", ".d./.../PA./...")]
)
def test_of_two_equal_ways_round_a_friend_it_takes_the_first_in_reading_order(picture, after):
    for seed in range(5):
        battle = arena(picture, dummy(), seed=seed)
        battle.play_ai()
        assert picture_of(battle) == after


def test_a_caster_heals_whoever_misses_the_most_health_itself_included():
    battle = arena("OAA.d", dummy())
    set_unit(battle, FIRST, health=50)
    set_unit(battle, (1, 0), health=160)
    set_unit(battle, (2, 0), health=140)
    assert pass_until(battle, FIRST).play_ai()[0].target.pos == (2, 0)
    assert turn_of(battle) == ["Monk heals itself by 50"]


def test_with_all_at_full_health_it_smites_the_enemy_that_misses_the_most():
    battle = arena("O.a.d", dummy())
    set_unit(battle, (2, 0), health=150)
    set_unit(battle, (4, 0), health=949)
    assert aims(battle) == [(4, 0)]
    assert aims(arena("W.a.d", dummy())) == [(2, 0), (4, 0)]


def test_of_equally_wounded_units_it_picks_the_first_in_reading_order():
    assert {aims(arena("O.aaa", seed=seed))[0] for seed in range(5)} == {(2, 0)}


def test_short_of_mana_it_stays_put_and_meditates():
    battle = arena("O.d", dummy())
    assert [turn_of(battle) for _ in range(4)] == [
        ["Monk smites Dummy for 50"],
        ["Monk smites Dummy for 50"],
        ["Monk meditates and regains 60 mana"],
        ["Monk smites Dummy for 50"],
    ]


def test_once_all_fighters_have_fallen_it_meditates_until_it_can_raise_the_last_to_fall():
    battle = arena("OPGPX.s", volley(4), luckless("X", initiative=5))
    kill(battle, (3, 0), (1, 0), (2, 0), (4, 0))
    set_unit(battle, FIRST, health=1, mana=0)
    assert [turn_of(battle) for _ in range(3)] == [
        ["Monk meditates and regains 60 mana"],
        ["Monk meditates and regains 60 mana"],
        ["Monk resurrects Rogue on 2,0 with 150 health"],
    ]


def test_it_raises_nobody_while_a_fighter_stands():
    battle = arena("OPP.s")
    kill(battle, (1, 0))
    assert turn_of(battle) == ["Monk smites Sniper for 50"]


@pytest.mark.parametrize(
    "changes",
    [
        {"movement_speed": 0},
        {"movement_speed": 4},
        {"abilities": {"shoot": {"arrows": 0}}},
        {"abilities": {"magic": {"mana": 1}}},
        {"abilities": {"resupply": {}}},
    ],
)
def test_a_unit_that_cannot_step_or_that_shoots_casts_or_resupplies_is_no_fighter(changes):
    battle = arena("OP.s", luckless("P", **changes))
    kill(battle, (1, 0))
    assert turn_of(battle) == ["Monk smites Sniper for 50"]


def test_an_apprentice_attacks_an_adjacent_enemy_before_it_resupplies():
    battle = arena("AX/.d", dummy())
    battle.play_ai()
    assert turn_of(battle) == ["Apprentice hits Dummy for 10"]


def test_an_apprentice_resupplies_the_shooter_with_the_fewest_arrows_of_those_owed_some():
    battle = arena("AXSS.d", dummy())
    set_unit(battle, (3, 0), arrows=1)
    battle.play_ai()
    battle.play_ai()
    assert turn_of(battle) == ["Apprentice gives Sniper 1 arrow"]
    assert [unit.arrows for unit in battle.units[1:4]] == [6, 4, 1]


def test_of_equally_needy_shooters_it_picks_the_first_in_reading_order():
    for seed in range(5):
        battle = arena("AXX.d", dummy(), seed=seed)
        while battle.round == 1:
            battle.play_ai()
        assert [unit.arrows for unit in battle.units[1:3]] == [8, 6]


def test_an_apprentice_with_nothing_to_do_passes():
    assert turn_of(arena("A.a")) == []
