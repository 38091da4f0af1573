"""A move is an order without its path. `MovePicker` keeps the best of those offered."""

from typing import Final

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE, Board
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NO_ACTION, Action

WORST: Final = -(1 << 60)
INTENT_BONUS: Final = 1 << 56  # outweighs any score
DETOUR_PENALTY: Final = 1 << 40  # for each MP from the intended tile; it too outweighs any score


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


class Intent:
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


class MovePicker:
    """The best move offered. If any of them meets the intent, it is one of those."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.best = Move()
        self.intent: Intent | None = None

    def clear(self) -> None:
        self.best.score = WORST

    def offer(
        self, unit: Unit, tile: i64, cost: i64, action: Action, target: i64, aim: i64, score: i64
    ) -> None:
        """A move with no target names the unit itself."""
        intent = self.intent
        if intent is not None and intent.is_met_by(action, aim):
            score += INTENT_BONUS
            if intent.tile != NOWHERE:
                score -= DETOUR_PENALTY * self.board.distance(tile, intent.tile)
        move = self.best
        if score > move.score:
            move.unit, move.tile, move.cost = unit.id, tile, cost
            move.action, move.target, move.aim, move.score = action, target, aim, score
