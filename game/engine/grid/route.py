"""A path across the board, read off a flood."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.grid.board import DIRECTIONS, Board
from game.engine.grid.flood import Flood


class Route:
    """The tiles of a path, without its start. A cheapest path visits no tile twice, which bounds it."""

    def __init__(self, board: Board) -> None:
        self.tiles = vec[i32]([0] * board.size)
        self.length: i64 = 0
        self.cost: i64 = 0

    def clear(self) -> None:
        self.length = 0
        self.cost = 0

    def tile(self, index: i64) -> i64:
        return i64(self.tiles[index])

    def end(self, start: i64) -> i64:
        if self.length == 0:
            return start
        return self.tile(self.length - 1)

    def leap(self, end: i64, cost: i64) -> None:
        """Stands in for a path whose steps nobody will look at."""
        self.tiles[0] = i32(end)
        self.length = 1
        self.cost = cost

    def append(self, tile: i64) -> None:
        self.tiles[self.length] = i32(tile)
        self.length += 1

    def reverse(self) -> None:
        for index in range(self.length >> 1):
            mirror = self.length - 1 - index
            self.tiles[index], self.tiles[mirror] = self.tiles[mirror], self.tiles[index]

    def descend(self, flood: Flood, start: i64) -> None:
        """A cheapest path from a reached tile to the flood's source, in long straight runs."""
        self.length = 0
        self.cost = flood.cost(start)
        tile = start
        while flood.cost(tile) > 0:
            heading, run = straightest_run(flood, tile)
            for _ in range(run):
                tile += flood.board.offsets[heading]
                self.append(tile)

    def ascend(self, flood: Flood, end: i64) -> None:
        """A cheapest path from the flood's source to a reached tile."""
        self.descend(flood, end)
        if self.length > 0:
            self.length -= 1
            self.reverse()
            self.append(end)


def straightest_run(flood: Flood, start: i64) -> tuple[i64, i64]:
    """The direction and length of the run that gets furthest with one bend after it, else the longest.

    The longest run alone would walk up to an obstacle and sidestep it, where one early bend does as well.
    """
    heading, longest, least_left = i64(0), i64(0), flood.cost(start)
    for direction in range(i64(DIRECTIONS)):
        run = downhill_run(flood, start, direction)
        if run == 0:
            continue
        bend = start + run * flood.board.offsets[direction]
        for onward in range(i64(DIRECTIONS)):
            left = flood.cost(bend + downhill_run(flood, bend, onward) * flood.board.offsets[onward])
            if left < least_left or (left == least_left and run > longest):
                heading, longest, least_left = direction, run, left
    return heading, longest


def downhill_run(flood: Flood, start: i64, direction: i64) -> i64:
    """How many steps in one direction stay on a cheapest path to the source."""
    offset = flood.board.offsets[direction]
    tile, cost = start, flood.cost(start)
    run: i64 = 0
    while flood.cost(tile + offset) == cost - flood.step(tile, direction) and flood.board.allows_step(
        tile, direction
    ):
        tile += offset
        cost = flood.cost(tile)
        if cost > 0 and not flood.is_open(tile):
            break
        run += 1
    return run
