"""What a unit might do, before it is spelt out as an order, and the best of such moves."""

from typing import Final

from mypy_extensions import i64

from game.engine.board import NOWHERE, Board
from game.engine.unit import NOBODY, Unit
from game.engine.words import NO_ACTION, Action

WORST: Final = -(1 << 60)


class Move:
    def __init__(self) -> None:
        self.unit: i64 = NOBODY
        self.tile: i64 = NOWHERE  # where it walks to first
        self.cost: i64 = 0  # of that walk
        self.action: Action = NO_ACTION
        self.target: i64 = NOBODY  # as in an order
        self.aim: i64 = NOWHERE  # the target's tile
        self.score: i64 = WORST
        self.direction: i64 = 0  # tells apart moves that differ only in their tile

    def copy_from(self, other: "Move") -> None:
        self.unit, self.tile, self.cost = other.unit, other.tile, other.cost
        self.action, self.target, self.aim = other.action, other.target, other.aim
        self.score, self.direction = other.score, other.direction

    def is_idle(self) -> bool:
        return self.cost == 0 and self.action is NO_ACTION


class MoveList:
    """The best move offered and, if it has room, the best of each other sort.

    Moves are of one sort if they share their action, their target and roughly their direction.
    """

    def __init__(self, board: Board, room: i64) -> None:
        self.board = board
        self.best = Move()
        self.moves = [Move() for _ in range(room)]
        self.count: i64 = 0
        self.offered = Move()

    def clear(self) -> None:
        self.best.score = WORST
        self.count = 0

    def offer(
        self, unit: Unit, tile: i64, cost: i64, action: Action, target: i64, aim: i64, score: i64
    ) -> None:
        """A move with no target names the unit itself."""
        if score <= self.best.score and len(self.moves) == 0:
            return
        move = self.offered
        move.unit, move.tile, move.cost = unit.id, tile, cost
        move.action, move.target, move.aim, move.score = action, target, aim, score
        if score > self.best.score:
            self.best.copy_from(move)
        if len(self.moves) > 0:
            dx, dy = (
                self.board.x_of(tile) - self.board.x_of(aim),
                self.board.y_of(tile) - self.board.y_of(aim),
            )
            move.direction = 2 * (3 * lean(dx, dy) + lean(dy, dx)) + i64(2 * cost > unit.mp)
            self.keep(move)

    def keep(self, move: Move) -> None:
        rival = self.moves[0]
        for index in range(self.count):
            kept = self.moves[index]
            if kept.action is move.action and kept.aim == move.aim and kept.direction == move.direction:
                if move.score > kept.score:
                    kept.copy_from(move)
                return
            if kept.score < rival.score:
                rival = kept
        if self.count < len(self.moves):
            self.moves[self.count].copy_from(move)
            self.count += 1
        elif move.score > rival.score:
            rival.copy_from(move)


def lean(along: i64, across: i64) -> i64:
    """The sign of an offset along one axis, or 0 if it is slight beside the offset across it."""
    if 2 * abs(along) <= abs(across):
        return 0
    return i64(along > 0) - i64(along < 0)
