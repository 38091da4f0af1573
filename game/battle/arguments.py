"""Checks of what a program passes to a Battle or a Conquest."""

import operator

from game.content import SIDES, Pos


def plain_pos(pos: Pos) -> Pos:
    try:
        x, y = map(operator.index, pos)
    except (TypeError, ValueError):
        raise TypeError(f"a position is two whole numbers, (x, y), not {pos!r}") from None
    return x, y


def plain_seed(seed: int) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise TypeError(f"a seed is a whole number, not {seed!r}") from None


def check_side(side: object) -> None:
    if side not in SIDES:
        raise ValueError(f"a side is 1 or 2, not {side!r}")
