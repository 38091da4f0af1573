"""What a unit might do, before it is spelt out as an order, and the choice among such moves."""

from typing import Final

from mypy_extensions import i64

from game.engine.board import NOWHERE, Board
from game.engine.unit import NOBODY, Unit
from game.engine.words import NO_ACTION, Action

WORST: Final = -(1 << 60)
WISHED: Final = 1 << 56  # outweighs any score
ASTRAY: Final = 1 << 40  # and so does this, for each MP between a move's tile and the wished one


class Move:
    def __init__(self) -> None:
        self.unit: i64 = NOBODY
        self.tile: i64 = NOWHERE  # where it walks to first
        self.cost: i64 = 0  # of that walk
        self.action: Action = NO_ACTION
        self.target: i64 = NOBODY  # as in an order
        self.aim: i64 = NOWHERE  # the target's tile
        self.score: i64 = WORST

    def is_idle(self) -> bool:
        return self.cost == 0 and self.action is NO_ACTION


class Wish:
    """What a plan asks of one move. It need not be possible."""

    def __init__(self) -> None:
        self.tile: i64 = NOWHERE  # to be as near to as it can; NOWHERE for any
        self.action: Action = NO_ACTION  # or only a walk
        self.aim: i64 = NOWHERE  # or any

    def set(self, tile: i64, action: Action, aim: i64) -> None:
        self.tile, self.action, self.aim = tile, NO_ACTION if action.passes else action, aim

    def is_met_by(self, action: Action, aim: i64) -> bool:
        if self.action is NO_ACTION:
            return action is NO_ACTION or action.passes
        return action is self.action and (self.aim == NOWHERE or aim == self.aim)


class Choice:
    """The best move offered. If any of them meets the wish, it is one of those."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.best = Move()
        self.wish: Wish | None = None

    def clear(self) -> None:
        self.best.score = WORST

    def offer(
        self, unit: Unit, tile: i64, cost: i64, action: Action, target: i64, aim: i64, score: i64
    ) -> None:
        """A move with no target names the unit itself."""
        wish = self.wish
        if wish is not None and wish.is_met_by(action, aim):
            score += WISHED
            if wish.tile != NOWHERE:
                score -= ASTRAY * self.board.distance(tile, wish.tile)
        move = self.best
        if score > move.score:
            move.unit, move.tile, move.cost = unit.id, tile, cost
            move.action, move.target, move.aim, move.score = action, target, aim, score
