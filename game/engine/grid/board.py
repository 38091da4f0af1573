"""The part of a level that never changes: its size, its walls and its terrain."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

STRAIGHT: Final = 5
DIAGONAL: Final = 7
DIRECTIONS: Final = 8  # the four straight ones come first; this order settles all ties between steps
STRAIGHT_DIRECTIONS: Final = 4
NOWHERE: Final = 0  # a corner of the padding, so never a real tile


def step_cost(direction: i64) -> i64:
    if direction < STRAIGHT_DIRECTIONS:
        return STRAIGHT
    return DIAGONAL


def turned(direction: i64, quarters: i64) -> i64:
    """A straight direction, clockwise from this one. A diagonal lies between its turns of 0 and 1."""
    return (direction + quarters) & 3


def diagonal_after(straight: i64) -> i64:
    """The diagonal that is clockwise from a straight direction."""
    return STRAIGHT_DIRECTIONS + straight


def open_distance(dx: i64, dy: i64) -> i64:
    """The cost of a walk with nothing in the way."""
    return STRAIGHT * max(abs(dx), abs(dy)) + (DIAGONAL - STRAIGHT) * min(abs(dx), abs(dy))


class Board:
    """A tile is an index into a grid padded with walls, so that every floor tile has eight neighbours."""

    def __init__(
        self, width: i64, height: i64, walls: bytes, cut_corners: bool, terrain: bytes = b""
    ) -> None:
        """`walls` has a byte for each tile in reading order, 0 for floor. So has `terrain`, if any."""
        stride = width + 2
        self.width = width
        self.height = height
        self.stride = stride
        self.size = stride * (height + 2)
        self.cut_corners = cut_corners
        self.across = vec[i64]([0, 1, 0, -1, 1, 1, -1, -1])
        self.down = vec[i64]([-1, 0, 1, 0, -1, 1, 1, -1])
        self.offsets = vec[i64]([-stride, 1, stride, -1, 1 - stride, 1 + stride, stride - 1, -1 - stride])
        self.walls = vec[u8]([1] * self.size)
        self.has_terrain = len(terrain) > 0
        self.terrain = vec[u8]([0] * self.size)
        self.regions = vec[i32]([0] * self.size)
        for y in range(height):
            for x in range(width):
                self.walls[(y + 1) * stride + x + 1] = u8(walls[y * width + x])
                if self.has_terrain:
                    self.terrain[(y + 1) * stride + x + 1] = u8(terrain[y * width + x])
        label_regions(self)

    def tile(self, x: i64, y: i64) -> i64:
        return (y + 1) * self.stride + x + 1

    def x_of(self, tile: i64) -> i64:
        return tile % self.stride - 1

    def y_of(self, tile: i64) -> i64:
        return tile // self.stride - 1

    def distance(self, tile: i64, other: i64) -> i64:
        """In MP, ignoring obstacles and terrain: the *plain* distance."""
        return open_distance(self.x_of(other) - self.x_of(tile), self.y_of(other) - self.y_of(tile))

    def is_wall(self, tile: i64) -> bool:
        return self.walls[tile] != 0

    def terrain_at(self, tile: i64) -> i64:
        return i64(self.terrain[tile])

    def is_by_wall(self, tile: i64) -> bool:
        """Whether the tile is a wall, or touches one that can bend a cheapest path through it."""
        if self.is_wall(tile):
            return True
        for direction in range(i64(STRAIGHT_DIRECTIONS) if self.cut_corners else i64(DIRECTIONS)):
            if self.is_wall(tile + self.offsets[direction]):
                return True
        return False

    def is_connected(self, tile: i64, other: i64) -> bool:
        """Whether walls alone leave a way between two floor tiles."""
        return self.regions[tile] == self.regions[other]

    def allows_step(self, tile: i64, direction: i64) -> bool:
        """Whether the walls allow a step, or an attack, from a floor tile."""
        destination = tile + self.offsets[direction]
        if self.is_wall(destination):
            return False
        if direction < STRAIGHT_DIRECTIONS or self.cut_corners:
            return True
        dx = self.across[direction]
        return not self.is_wall(tile + dx) and not self.is_wall(destination - dx)

    def direction(self, tile: i64, neighbour: i64) -> i64:
        """The direction of the step between two tiles, or -1 if the walls allow none."""
        for direction in range(i64(DIRECTIONS)):
            if tile + self.offsets[direction] == neighbour and self.allows_step(tile, direction):
                return direction
        return -1


def label_regions(board: Board) -> None:
    # A tile is labelled as it is pushed, so it is pushed once.
    stack = vec[i64]([0] * board.size)
    for start in range(board.size):
        if board.is_wall(start) or board.regions[start] != 0:
            continue
        board.regions[start] = i32(start)
        stack[0] = start
        depth: i64 = 1
        while depth > 0:
            depth -= 1
            tile = stack[depth]
            for direction in range(i64(DIRECTIONS)):
                neighbour = tile + board.offsets[direction]
                if board.regions[neighbour] == 0 and board.allows_step(tile, direction):
                    board.regions[neighbour] = i32(start)
                    stack[depth] = neighbour
                    depth += 1
