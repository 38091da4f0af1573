"""The arithmetic of a blow, its dice, and its forecast."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from game.battle.advice.adviser import Adviser
from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit, story
from tests.support.boards import OWN_TYPES

BLOWS = 2000


def blow(picture, *types):
    """From the first tile of a row at the last."""
    return story(arena(picture, *types).order((0, 0), (len(picture) - 1, 0)))[0]


@pytest.mark.parametrize(
    ("attacker", "target", "result"),
    [
        ({}, {}, "70"),
        ({"critical_chance": 100}, {}, "140: 70, critical ×2"),
        ({}, {"armor": 30}, "49: 70, armour 30%"),
        ({}, {"armor": 100}, "7: 70, armour 90%"),
        ({}, {"evasion": 100}, "7: 70, evaded ÷10"),
        ({"attack_damage": 1}, {"armor": 90, "evasion": 100}, "1: 1, armour 90%, evaded ÷10"),
        ({"attack_damage": 0, "critical_chance": 100}, {}, "0: 0, critical ×2"),
    ],
)
def test_each_term_of_a_blow(attacker, target, result):
    assert blow("Pd", luckless("P", **attacker), dummy(**target)) == f"Pikeman hits Dummy for {result}"


def test_a_blow_is_rounded_down_once_at_the_end():
    # 45 / 2 * 0.85 is 19.125; rounding after the halving would give 18.
    line = blow("S......d", luckless("S", attack_damage=45), dummy(armor=15))
    assert line == "Sniper hits Dummy for 19: 45, long shot ÷2, armour 15%"


def test_every_term_at_once():
    line = blow("S......d", luckless("S", critical_chance=100), dummy(armor=30, evasion=100))
    assert line == "Sniper hits Dummy for 4: 60, critical ×2, long shot ÷2, armour 30%, evaded ÷10"


def repeated(battle, pos, goal):
    """The first event of one order, under many seeds."""
    state = battle.engine.state
    start = state.duplicate()
    for seed in range(BLOWS):
        state.copy_from(start)
        state.seed(seed)
        yield battle.order(pos, goal)[0]


def is_about(count, chance):
    """Within four standard deviations."""
    return abs(count - BLOWS * chance) <= 4 * sqrt(BLOWS * chance * (1 - chance))


def forecasts(battle, pos, goal):
    found = Adviser(battle).forecasts(battle.unit_at(pos), battle.plan(pos, goal))
    return [(each.least, each.usual, each.most, each.kill_chance) for each in found]


def test_critical_hits_and_evasions_come_at_their_rates_and_independently():
    battle = arena("X.s", OWN_TYPES["X"], OWN_TYPES["S"])
    damage = Counter(event.damage for event in repeated(battle, (0, 0), (2, 0)))
    chances = {27: 0.8 * 0.7, 54: 0.2 * 0.7, 2: 0.8 * 0.3, 5: 0.2 * 0.3}
    assert damage.keys() == chances.keys()
    assert all(is_about(damage[amount], chance) for amount, chance in chances.items())


@pytest.mark.parametrize(
    ("picture", "health", "forecast"),
    [
        ("Xs", 54, (2, 27, 54, Fraction(14, 100))),
        ("Xs", 5, (2, 27, 54, Fraction(76, 100))),
        ("S......g", 21, (2, 21, 42, Fraction(90, 100))),
        ("Pg", 99, (4, 49, 98, 0)),
        ("O.w", 100, (50, 50, 100, Fraction(10, 100))),
    ],
)
def test_the_forecast_is_what_happens(picture, health, forecast):
    battle, goal = arena(picture, *OWN_TYPES.values()), (len(picture) - 1, 0)
    set_unit(battle, goal, health=health)
    assert forecasts(battle, (0, 0), goal) == [forecast]
    events = list(repeated(battle, (0, 0), goal))
    damage = Counter(event.damage for event in events)
    assert (min(damage), damage.most_common(1)[0][0], max(damage)) == forecast[:3]
    assert is_about(sum(event.health == 0 for event in events), forecast[3])


def test_the_forecast_knows_that_a_vanished_unit_always_evades():
    battle = pass_until(arena("Gp", luckless("P", critical_chance=10)), (1, 0))
    assert forecasts(battle, (1, 0), (0, 0)) == [(4, 4, 9, 0)]


def test_the_forecast_of_a_heal_stops_at_full_health():
    battle = arena("OAd", OWN_TYPES["O"], dummy())
    set_unit(battle, (1, 0), health=130)
    assert forecasts(battle, (0, 0), (1, 0)) == [(50, 50, 70, 0)]


def test_a_smite_of_all_has_a_forecast_for_each_enemy():
    battle = arena("W.aa")
    set_unit(battle, (3, 0), health=50)
    assert forecasts(battle, (0, 0), (2, 0)) == [(50, 50, 50, 0), (50, 50, 50, 1)]
