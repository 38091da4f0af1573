"""A hint's reason is a fact about its plan."""

from random import Random

import pytest

from game.battle.advice.adviser import Adviser
from game.battle.advice.hints import STAY, Hint
from game.battle.advice.reasons import reason
from tests.support.boards import board
from tests.support.random_rules import random_battle, random_order

HOLD = [{"side": 1, "hold": [[0, 0]]}]


@pytest.mark.parametrize(
    ("picture", "pos", "goal", "details", "expected"),
    [
        (
            "M..r",
            (0, 0),
            (3, 0),
            {},
            "That kills the enemy's Ranged. It is then safe from the 5 damage that threatens it.",
        ),
        ("M..t", (0, 0), (3, 0), {}, "That hits the enemy's Tank for 10, leaving 20 health."),
        ("M..........m", (0, 0), (3, 0), {}, "It closes in on the enemy. No enemy can reach it there."),
        ("....M...m", (4, 0), (0, 0), {}, "It is then safe from the 10 damage that threatens it."),
        (
            "%M..m",
            (1, 0),
            (0, 0),
            {},
            "The damage that threatens it falls from 10 to 7. Forest gives it armour.",
        ),
        ("...M.m", (3, 0), (1, 0), {"goals": HOLD}, "It gets nearer to your goal."),
        ("M.m", (0, 0), None, {}, "Nothing else did better when the AI played the next turns out."),
    ],
)
def test_the_reason(picture, pos, goal, details, expected):
    battle = board(picture, **details)
    hint = Hint(battle.unit_at(pos), battle.plan(pos, goal) if goal else STAY, None)
    assert str(reason(battle, Adviser(battle), hint)) == expected


@pytest.mark.parametrize("seed", range(15))
def test_any_order_under_any_rules_has_one_and_asking_changes_nothing(seed):
    dice = Random(seed)
    battle = random_battle(dice)
    for _ in range(10):
        if battle.over:
            return
        order, digest = random_order(battle, dice), battle.digest()
        if order.kind == "act":
            hint = Hint(
                battle.unit_at(order.pos), battle.plan_act(order.pos, order.action, order.target), None
            )
            assert str(reason(battle, Adviser(battle), hint)).endswith(".") and battle.digest() == digest
        battle.apply(order)
