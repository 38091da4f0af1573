"""The one way to change a battle: a unit walks a path, then uses an action on a target."""

from enum import Enum

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE, Board
from game.engine.grid.route import Route
from game.engine.model.unit import NOBODY
from game.engine.model.words import NO_ACTION, Action


class Refusal(Enum):
    """Why an order cannot be given."""

    NONE = 0
    OVER = 1
    NOT_ITS_SIDE = 2
    NOT_ITS_TURN = 3
    SPENT = 4
    WALL = 5
    SEALED = 6
    ALREADY_THERE = 7
    FRIEND = 8
    NO_MP = 9
    NO_CLOSER = 10
    BAD_WALK = 11
    ACTED = 12
    SKIPS_TURN = 13
    NO_ABILITY = 14
    COOLING = 15
    CANNOT_PAY = 16
    UNMET = 17  # the action's conditions
    NEEDS_ENEMY = 18
    NEEDS_ALLY = 19
    NEEDS_FALLEN = 20
    OUT_OF_RANGE = 21
    NO_ROOM = 22
    IMPASSABLE = 23
    NO_WAY = 24
    TAKEN = 25
    AT_LIMIT = 26


class Order:
    def __init__(self, board: Board) -> None:
        self.unit: i64 = NOBODY
        self.walk = Route(board)
        self.action: Action = NO_ACTION
        self.target: i64 = NOBODY  # a unit; the user itself if the action needs none; or NOBODY for a tile
        self.tile: i64 = NOWHERE  # that tile
        self.line = Route(board)  # the way an action takes round obstacles, from the walk's end

    def reset(self, unit: i64, action: Action, target: i64, tile: i64 = NOWHERE) -> None:
        self.unit, self.action, self.target, self.tile = unit, action, target, tile
        self.walk.clear()
        self.line.clear()
