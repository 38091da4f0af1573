"""What each terrain costs one sort of unit to step onto."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.grid.board import DIAGONAL, STRAIGHT, STRAIGHT_DIRECTIONS

MAX_STEP_COST: Final = 100  # of a straight step
IMPASSABLE: Final = 1 << 28  # as a cost; more than any walk can have


def diagonal_of(straight: i64) -> i64:
    """7/5 of it, rounded to the nearest."""
    if straight == IMPASSABLE:
        return IMPASSABLE
    return (2 * DIAGONAL * straight + STRAIGHT) // (2 * STRAIGHT)


class MoveType:
    def __init__(self, index: i64, straights: list[int]) -> None:
        """`straights` has the cost of a straight step for each terrain, the floor first."""
        self.index = index
        self.costs = vec[i32]([cost for each in straights for cost in (each, int(diagonal_of(each)))])
        self.is_plain = all(cost == STRAIGHT for cost in straights)
        self.has_barriers = IMPASSABLE in straights
        self.least_straight: i64 = min(straights)
        self.least_diagonal = diagonal_of(self.least_straight)

    def cost(self, terrain: i64, direction: i64) -> i64:
        if self.is_plain:
            return i64(STRAIGHT) if direction < STRAIGHT_DIRECTIONS else i64(DIAGONAL)
        return i64(self.costs[2 * terrain + i64(direction >= STRAIGHT_DIRECTIONS)])

    def plain_span(self, mp: i64) -> i64:
        """The longest plain distance that these points can cover."""
        return max(mp * STRAIGHT // self.least_straight, mp * DIAGONAL // self.least_diagonal)


PLAIN_MOVE_TYPE: Final = MoveType(0, [STRAIGHT])
