"""Cheapest costs from a set of tiles, worked out only as far as they are asked for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from game.engine.board import DIAGONAL, NOWHERE, STRAIGHT, STRAIGHT_DIRECTIONS, Board

UNREACHED: Final = 1 << 40
NO_UNITS: Final = 0  # `blockers` is a mask of sides: 1, 2, neither or both
ALL_UNITS: Final = 3

WALL_KEY: Final = -1
FRESH_KEY: Final = (1 << 31) - 2
TILE_BITS: Final = 32
TILE_MASK: Final = (1 << TILE_BITS) - 1


def diagonal_step(start: i64, heading: i64) -> i64:
    """The tile that a step ends on and its heading, in one number. Adding the heading takes another."""
    return heading * (TILE_MASK + 1) + start + heading


class Flood:
    """Dijkstra's algorithm with a queue for each of the two step costs; each stays sorted by itself.

    A tile's key is `base + 2 * cost`, plus 1 if its last step was straight. Every flood takes a lower
    base, so older keys lose every comparison and nothing is cleared. Walls hold a key that wins them all.

    Bound: tiles settle in order of cost, so a later offer beats an earlier one only when it is a straight
    step against a diagonal. A tile therefore enters each queue, and `reached`, at most once.

    Most tiles are reached by a diagonal step with no obstacle beside them. Such a tile only passes the step
    on, as the two tiles that the step went between have made its other neighbours offers at least as good.

    A tile that holds a blocking unit gets a cost but leads no further: that cost is what it takes to
    attack the unit.
    """

    def __init__(self, board: Board, sides: vec[u8]) -> None:
        self.board = board
        self.sides = sides
        self.keys = vec[i32]([0] * board.size)
        self.straights = vec[i32]([0] * board.size)
        self.diagonals = vec[i64]([0] * board.size)
        self.rough = vec[i32]([0] * board.size)  # at most `base` beside a tile that this flood cannot cross
        self.reached = vec[i32]([0] * board.size)
        self.count: i64 = 0
        self.base: i64 = 0
        self.limit: i64 = 0
        self.settled: i64 = -1
        self.blockers: i64 = NO_UNITS
        self.ghost: i64 = NOWHERE
        self.straight_head: i64 = 0
        self.straight_tail: i64 = 0
        self.diagonal_head: i64 = 0
        self.diagonal_tail: i64 = 0

    def begin(self, limit: i64, blockers: i64, ghost: i64) -> None:
        """Starts a flood of at most `limit`. The unit on the tile `ghost` does not block."""
        self.limit = min(limit, DIAGONAL * self.board.size)
        self.base -= 2 * (self.limit + DIAGONAL + 2)
        if self.base < 2:
            self.forget_keys()
            self.base = FRESH_KEY - 2 * (self.limit + DIAGONAL + 2)
        self.blockers = blockers
        self.ghost = ghost
        self.settled = -1
        self.count = 0
        self.straight_head = 0
        self.straight_tail = 0
        self.diagonal_head = 0
        self.diagonal_tail = 0

    def forget_keys(self) -> None:
        board = self.board
        for tile in range(board.size):
            self.keys[tile] = i32(WALL_KEY) if board.is_wall(tile) else i32(FRESH_KEY)
            self.rough[tile] = i32(WALL_KEY) if board.is_by_wall(tile) else i32(FRESH_KEY)

    def roughen(self, obstacle: i64) -> None:
        for direction in range(i64(STRAIGHT_DIRECTIONS)):
            tile = obstacle + self.board.offsets[direction]
            self.rough[tile] = min(self.rough[tile], i32(self.base))

    def add_source(self, tile: i64) -> None:
        if i64(self.keys[tile]) > self.base + 1:
            self.keys[tile] = i32(self.base + 1)
            self.straights[self.straight_tail] = i32(tile)
            self.straight_tail += 1

    def close(self, tile: i64) -> None:
        """Keeps this flood out of a floor tile altogether."""
        self.keys[tile] = i32(self.base - 1)
        self.roughen(tile)

    def run(self, source: i64, limit: i64, blockers: i64, ghost: i64) -> None:
        self.begin(limit, blockers, ghost)
        self.add_source(source)
        self.spread(limit)

    def tile(self, index: i64) -> i64:
        """The reached tiles, cheapest first, are numbered from 0 to `count`."""
        return i64(self.reached[index])

    def cost(self, tile: i64) -> i64:
        cost = (i64(self.keys[tile]) - self.base) >> 1
        if cost < 0 or cost > self.settled:
            return UNREACHED
        return cost

    def has(self, tile: i64) -> bool:
        return self.cost(tile) != UNREACHED

    def is_open(self, tile: i64) -> bool:
        """Whether no unit blocks this flood on the tile."""
        return i64(self.sides[tile]) & self.blockers == 0 or tile == self.ghost

    def is_finished(self) -> bool:
        drained = self.straight_head == self.straight_tail and self.diagonal_head == self.diagonal_tail
        return drained or self.settled >= self.limit

    def spread_to(self, tile: i64) -> i64:
        """Spreads until the tile's cost is known, and returns it."""
        while self.cost(tile) == UNREACHED and not self.is_finished():
            self.spread(self.settled + DIAGONAL)
        return self.cost(tile)

    def spread(self, cost: i64) -> None:
        """Settles every tile up to this cost. Written out flat, as the engine spends its time here."""
        self.settled = max(self.settled, min(cost, self.limit))
        last_level = i32(self.base + 2 * self.settled)
        source_level = i32(self.base)
        keys, sides, rough, reached = self.keys, self.sides, self.rough, self.reached
        straights, straight_head, straight_tail = self.straights, self.straight_head, self.straight_tail
        diagonals, diagonal_head, diagonal_tail = self.diagonals, self.diagonal_head, self.diagonal_tail
        stride, cut_corners = self.board.stride, self.board.cut_corners
        blockers, count = u8(self.blockers), self.count

        while True:
            level: i32 = FRESH_KEY
            if straight_head < straight_tail:
                level = keys[i64(straights[straight_head])] - 1

            # Diagonal steps, up to the next straight one or to one that ends beside an obstacle.
            before = min(level, last_level + 1)
            tile: i64 = NOWHERE
            while diagonal_head < diagonal_tail:
                step = diagonals[diagonal_head]
                here = step & TILE_MASK
                key = keys[here]
                if key >= before:
                    break
                diagonal_head += 1
                if key & 1 != 0:
                    continue  # since bettered by a straight step
                if rough[here] <= source_level or sides[here] & blockers != 0:
                    tile, level = here, key
                    break
                reached[count] = i32(here)
                count += 1
                heading = step >> TILE_BITS
                if key + 2 * DIAGONAL < keys[here + heading]:
                    keys[here + heading] = key + 2 * DIAGONAL
                    diagonals[diagonal_tail] = step + heading
                    diagonal_tail += 1
            if tile == NOWHERE:
                if level > last_level:
                    break
                tile = i64(straights[straight_head])
                straight_head += 1

            reached[count] = i32(tile)
            count += 1
            if sides[tile] & blockers != 0 and tile != self.ghost and level != source_level:
                self.roughen(tile)
                continue
            straight, diagonal = level + (2 * STRAIGHT + 1), level + 2 * DIAGONAL
            up, down = tile - stride, tile + stride
            north, east, south, west = keys[up], keys[tile + 1], keys[down], keys[tile - 1]
            if straight < north:
                keys[up] = straight
                straights[straight_tail] = i32(up)
                straight_tail += 1
            if straight < east:
                keys[tile + 1] = straight
                straights[straight_tail] = i32(tile + 1)
                straight_tail += 1
            if straight < south:
                keys[down] = straight
                straights[straight_tail] = i32(down)
                straight_tail += 1
            if straight < west:
                keys[tile - 1] = straight
                straights[straight_tail] = i32(tile - 1)
                straight_tail += 1
            # Only a wall's key is negative.
            if diagonal < keys[up + 1] and (cut_corners or north | east >= 0):
                keys[up + 1] = diagonal
                diagonals[diagonal_tail] = diagonal_step(tile, 1 - stride)
                diagonal_tail += 1
            if diagonal < keys[down + 1] and (cut_corners or south | east >= 0):
                keys[down + 1] = diagonal
                diagonals[diagonal_tail] = diagonal_step(tile, 1 + stride)
                diagonal_tail += 1
            if diagonal < keys[down - 1] and (cut_corners or south | west >= 0):
                keys[down - 1] = diagonal
                diagonals[diagonal_tail] = diagonal_step(tile, stride - 1)
                diagonal_tail += 1
            if diagonal < keys[up - 1] and (cut_corners or north | west >= 0):
                keys[up - 1] = diagonal
                diagonals[diagonal_tail] = diagonal_step(tile, -1 - stride)
                diagonal_tail += 1

        self.straight_head, self.straight_tail = straight_head, straight_tail
        self.diagonal_head, self.diagonal_tail = diagonal_head, diagonal_tail
        self.count = count
