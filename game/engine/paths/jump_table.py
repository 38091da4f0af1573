"""The table of jump point search: where a cheapest path may have to turn, and how far off that is.

Among equal paths it is enough to follow those that take their diagonal steps as early as they can. These go
on straight ahead, or from a diagonal into one of its two halves, except where an obstacle forces a turn.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64, u8

from game.engine.grid.board import NOWHERE, STRAIGHT_DIRECTIONS, Board, diagonal_after, turned
from game.engine.model.unit import Unit

FREE: Final = 0
WALL: Final = 1
UNIT: Final = 2
EAST: Final = 1
SOUTH: Final = 2


class JumpTable:
    """A row or a column is measured when first asked about, and again after a unit beside it has moved."""

    def __init__(self, board: Board, units: list[Unit]) -> None:
        """Only these units are ever obstacles."""
        self.board = board
        self.units = units
        self.obstacles = vec[u8]([FREE] * board.size)
        for tile in range(board.size):
            self.obstacles[tile] = u8(board.is_wall(tile))
        self.posts = vec[i32]([NOWHERE] * len(units))  # where each unit is marked in `obstacles`
        self.runs = vec[i16]([0] * (STRAIGHT_DIRECTIONS * board.size))
        # Shifted by one for the padding, like the tiles.
        self.measured_rows = vec[u8]([0] * (board.height + 2))
        self.measured_columns = vec[u8]([0] * (board.width + 2))

    def follow_units(self, goal: i64) -> None:
        """Brings the obstacles up to date. The unit on the goal is none."""
        for unit in self.units:
            post = i64(self.posts[unit.id])
            if post != NOWHERE and (post != unit.tile or post == goal or not unit.is_alive()):
                self.mark(post, FREE)
                self.posts[unit.id] = NOWHERE
        for unit in self.units:
            if self.posts[unit.id] == NOWHERE and unit.tile != goal and unit.is_alive():
                self.mark(unit.tile, UNIT)
                self.posts[unit.id] = i32(unit.tile)

    def mark(self, tile: i64, obstacle: u8) -> None:
        self.obstacles[tile] = obstacle
        for shift in range(i64(3)):
            self.measured_rows[self.board.y_of(tile) + shift] = 0
            self.measured_columns[self.board.x_of(tile) + shift] = 0

    def is_free(self, tile: i64) -> bool:
        return self.obstacles[tile] == FREE

    def allows_step(self, tile: i64, direction: i64) -> bool:
        board = self.board
        free = self.is_free(tile + board.offsets[direction])
        return free and (board.cut_corners or board.allows_step(tile, direction))

    def run(self, tile: i64, x: i64, y: i64, direction: i64) -> i64:
        """The straight steps to the next forced turn; if there is none, minus the steps to an obstacle."""
        board = self.board
        if direction & 1 == EAST:
            if self.measured_rows[y + 1] == 0:
                self.measured_rows[y + 1] = 1
                self.measure_line(board.tile(0, y), EAST, board.width)
        elif self.measured_columns[x + 1] == 0:
            self.measured_columns[x + 1] = 1
            self.measure_line(board.tile(x, 0), SOUTH, board.height)
        return i64(self.runs[STRAIGHT_DIRECTIONS * tile + direction])

    def measure_line(self, first: i64, direction: i64, length: i64) -> None:
        self.measure_runs(first, turned(direction, 2), length)
        self.measure_runs(first + (length - 1) * self.board.offsets[direction], direction, length)

    def measure_runs(self, last: i64, direction: i64, length: i64) -> None:
        """Works backwards from the last tile of a line."""
        tile, offset, run = last, self.board.offsets[direction], i64(0)
        for _ in range(length):
            self.runs[STRAIGHT_DIRECTIONS * tile + direction] = i16(run)
            if not self.is_free(tile):
                run = 0
            elif self.turns_off_straight(tile, direction) != 0:
                run = 1
            elif run > 0:
                run += 1
            else:
                run -= 1
            tile -= offset

    def onward(self, tile: i64, heading: i64) -> i64:
        """The directions in which a path that came in on this heading may go on, a bit for each."""
        if heading < STRAIGHT_DIRECTIONS:
            return bit(heading) | self.turns_off_straight(tile, heading)
        halves = bit(turned(heading, 0)) | bit(turned(heading, 1))
        return bit(heading) | halves | self.turns_off_diagonal(tile, heading)

    def turns_off_straight(self, tile: i64, heading: i64) -> i64:
        left, right = turned(heading, 3), turned(heading, 1)
        leftward = self.turns_to_side(tile, heading, left, diagonal_after(left))
        return leftward | self.turns_to_side(tile, heading, right, diagonal_after(heading))

    def turns_to_side(self, tile: i64, heading: i64, side: i64, diagonal: i64) -> i64:
        board = self.board
        beside, ahead = tile + board.offsets[side], board.offsets[heading]
        obstacle = self.obstacles[beside]
        if obstacle == FREE:
            if not board.cut_corners and self.obstacles[beside - ahead] == WALL:
                return bit(side) | bit(diagonal)
        elif self.is_free(beside + ahead) and (board.cut_corners or obstacle == UNIT):
            return bit(diagonal)
        return 0

    def turns_off_diagonal(self, tile: i64, heading: i64) -> i64:
        left, right = self.board.offsets[turned(heading, 0)], self.board.offsets[turned(heading, 1)]
        turns: i64 = 0
        if not self.is_free(tile - right) and self.is_free(tile - right + left):
            turns |= bit(diagonal_after(turned(heading, 3)))
        if not self.is_free(tile - left) and self.is_free(tile - left + right):
            turns |= bit(diagonal_after(turned(heading, 1)))
        return turns


def bit(direction: i64) -> i64:
    return i64(1) << direction
