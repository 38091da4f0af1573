"""Cheapest costs from a set of tiles, worked out only as far as they are asked for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from game.engine.grid.board import (
    DIAGONAL,
    DIRECTIONS,
    NOWHERE,
    STRAIGHT,
    STRAIGHT_DIRECTIONS,
    Board,
    step_cost,
)
from game.engine.grid.bucket_queue import BucketQueue
from game.engine.grid.move_type import MAX_STEP_COST, MoveType

UNREACHED: Final = 1 << 40
NO_UNITS: Final = 0  # `blockers` is a mask of sides: 1, 2, neither or both
ALL_UNITS: Final = 3

WALL_KEY: Final = -1
FRESH_KEY: Final = (1 << 31) - 2
BY_WALL: Final = 1
BY_OBSTACLE: Final = 2  # a blocking unit, or a closed tile
INDEX: Final = (1 << 32) - 1  # as in bucket_queue.py; one that is imported would not be folded into the code
HEADING_SHIFT: Final = 32


def diagonal_step(start: i64, end: i64) -> i64:
    """Its heading and the tile that it ends on, in one number. Adding the heading makes the next step."""
    return (end - start) * (1 << HEADING_SHIFT) + end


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

    A walk over terrain has other costs, and uses `buckets` in place of the two queues.
    """

    def __init__(self, board: Board, sides: vec[u8]) -> None:
        self.board = board
        self.sides = sides
        self.keys = vec[i32]([0] * board.size)
        self.straights = vec[i32]([0] * board.size)
        self.diagonals = vec[i64]([0] * board.size)
        self.rough = vec[u8]([0] * board.size)  # a mark left by an earlier flood only costs a little time
        self.reached = vec[i32]([0] * board.size)
        self.buckets = BucketQueue(board, sides, self.keys, self.reached)
        self.is_weighted = False
        self.count: i64 = 0
        self.expanded: i64 = 0  # how many of those have left the queues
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
        self.start(min(limit, DIAGONAL * self.board.size), blockers, ghost)

    def begin_walk(
        self, limit: i64, blockers: i64, ghost: i64, move_type: MoveType, is_backward: bool
    ) -> None:
        """Like `begin`, with the costs of terrain. A backward flood has the costs of walking to a source."""
        if move_type.is_plain:
            self.begin(limit, blockers, ghost)
        else:
            self.start(min(limit, 2 * MAX_STEP_COST * self.board.size), blockers, ghost)
            self.is_weighted = True
            self.buckets.begin(move_type, is_backward)

    def start(self, limit: i64, blockers: i64, ghost: i64) -> None:
        self.limit, self.is_weighted = limit, False
        self.base -= 2 * (self.limit + DIAGONAL + 2)
        if self.base < 2:
            self.forget_keys()
            self.base = FRESH_KEY - 2 * (self.limit + DIAGONAL + 2)
        self.blockers = blockers
        self.ghost = ghost
        self.settled = -1
        self.count = 0
        self.expanded = 0
        self.straight_head = 0
        self.straight_tail = 0
        self.diagonal_head = 0
        self.diagonal_tail = 0

    def forget_keys(self) -> None:
        board = self.board
        for tile in range(board.size):
            self.keys[tile] = i32(WALL_KEY) if board.is_wall(tile) else i32(FRESH_KEY)
            self.rough[tile] = u8(BY_WALL) if board.is_by_wall(tile) else u8(0)

    def roughen(self, obstacle: i64) -> None:
        for direction in range(i64(STRAIGHT_DIRECTIONS)):
            self.rough[obstacle + self.board.offsets[direction]] |= BY_OBSTACLE

    def add_source(self, tile: i64) -> None:
        if i64(self.keys[tile]) > self.base + 1:
            self.keys[tile] = i32(self.base + 1)
            if self.is_weighted:
                self.buckets.add_source(tile)
            else:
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

    def run_walk(self, source: i64, limit: i64, blockers: i64, move_type: MoveType) -> None:
        self.begin_walk(limit, blockers, source, move_type, False)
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

    def step(self, tile: i64, direction: i64) -> i64:
        """What lies between a tile's cost and that of its neighbour, if a cheapest path comes from there."""
        if not self.is_weighted:
            return step_cost(direction)
        move_type, before = self.buckets.move_type, tile + self.board.offsets[direction]
        if not self.buckets.is_backward:
            return move_type.cost(self.board.terrain_at(tile), direction)
        cost = move_type.cost(self.board.terrain_at(before), direction)
        # Nobody has to step onto the tile of a unit in order to get at it.
        return min(cost, step_cost(direction)) if self.cost(before) == 0 and self.sides[before] != 0 else cost

    def step_back(self, tile: i64) -> i64:
        """The next tile on a cheapest path from a reached tile to a source."""
        board, cost = self.board, self.cost(tile)
        for direction in range(i64(DIRECTIONS)):
            before = tile + board.offsets[direction]
            if self.cost(before) == cost - self.step(tile, direction) and board.allows_step(tile, direction):
                return before
        return NOWHERE

    def is_finished(self) -> bool:
        if self.is_weighted:
            return self.buckets.waiting == 0 or self.settled >= self.limit
        drained = self.straight_head == self.straight_tail and self.diagonal_head == self.diagonal_tail
        return drained or self.settled >= self.limit

    def spread_to(self, tile: i64) -> i64:
        """Spreads until the tile's cost is known, and returns it."""
        if self.is_weighted:
            while not self.has(tile) and not self.is_finished():
                self.spread(self.settled + DIAGONAL)
        elif not self.has(tile):
            while not self.has(tile) and not self.is_finished():
                self.settle(self.settled + DIAGONAL)
            self.list_rim()
        return self.cost(tile)

    def spread(self, cost: i64) -> None:
        """Reaches every tile up to this cost."""
        if cost <= self.settled:
            return
        if self.is_weighted:
            self.settled = min(cost, self.limit)
            self.buckets.settle(self.settled, self.base, self.limit, u8(self.blockers), self.ghost)
            self.count = self.buckets.count
        else:
            self.settle(cost)
            self.list_rim()

    def search(self, stride: i64) -> bool:
        """Takes a walk that is heading somewhere this much further, or says that it is at its end.

        Tiles that are not among those reached then have the cost of some path, and not always the cheapest.
        """
        if self.buckets.waiting == 0:
            return False
        self.buckets.settle(self.buckets.level + stride, self.base, self.limit, u8(self.blockers), self.ghost)
        self.settled, self.count = self.limit, self.buckets.count
        return True

    def list_rim(self) -> None:
        """Adds the tiles that have their costs but are still queued, in the order that they will leave."""
        keys, straights, diagonals, reached = self.keys, self.straights, self.diagonals, self.reached
        straight, straight_tail = self.straight_head, self.straight_tail
        diagonal, diagonal_tail = self.diagonal_head, self.diagonal_tail
        beyond, count = i32(self.base + 2 * self.settled + 2), self.expanded
        while True:
            before = beyond
            if straight < straight_tail:
                before = min(beyond, keys[i64(straights[straight & INDEX]) & INDEX] - 1)
            while diagonal < diagonal_tail:
                tile = diagonals[diagonal & INDEX] & INDEX
                if keys[tile] >= before:
                    break
                diagonal += 1
                if keys[tile] & 1 == 0:
                    reached[count & INDEX] = i32(tile)
                    count += 1
            if before == beyond:
                break
            reached[count & INDEX] = straights[straight & INDEX]
            count += 1
            straight += 1
        self.count = count

    def settle(self, cost: i64) -> None:
        """Gives every tile up to this cost its key, which needs no step from the last ring of them.

        Written out flat, as the engine spends its time here.
        """
        self.settled = min(cost, self.limit)
        last_level = i32(self.base + 2 * (self.settled - STRAIGHT))
        source_level = i32(self.base)
        keys, sides, rough, reached = self.keys, self.sides, self.rough, self.reached
        straights, straight_head, straight_tail = self.straights, self.straight_head, self.straight_tail
        diagonals, diagonal_head, diagonal_tail = self.diagonals, self.diagonal_head, self.diagonal_tail
        stride, cut_corners = self.board.stride & INDEX, self.board.cut_corners
        blockers, count = u8(self.blockers), self.expanded

        while True:
            level: i32 = FRESH_KEY
            if straight_head < straight_tail:
                level = keys[i64(straights[straight_head & INDEX]) & INDEX] - 1

            # Diagonal steps, up to the next straight one or to one that ends beside an obstacle.
            before = min(level, last_level + 1)
            tile: i64 = NOWHERE
            while diagonal_head < diagonal_tail:
                step = diagonals[diagonal_head & INDEX]
                here = step & INDEX
                key = keys[here]
                if key >= before:
                    break
                diagonal_head += 1
                if key & 1 != 0:
                    continue  # since bettered by a straight step
                if rough[here] | (sides[here] & blockers) != 0:
                    rough[here] &= BY_WALL
                    tile, level = here, key
                    break
                reached[count & INDEX] = i32(here)
                count += 1
                heading = step >> HEADING_SHIFT
                if key + 2 * DIAGONAL < keys[(here + heading) & INDEX]:
                    keys[(here + heading) & INDEX] = key + 2 * DIAGONAL
                    diagonals[diagonal_tail & INDEX] = step + heading
                    diagonal_tail += 1
            if tile == NOWHERE:
                if level > last_level:
                    break
                tile = i64(straights[straight_head & INDEX]) & INDEX
                straight_head += 1

            reached[count & INDEX] = i32(tile)
            count += 1
            if sides[tile] & blockers != 0 and tile != self.ghost and level != source_level:
                self.roughen(tile)
                continue
            straight, diagonal = level + 2 * STRAIGHT + 1, level + 2 * DIAGONAL
            north_west = (tile - stride - 1) & INDEX
            north, north_east, west = north_west + 1, north_west + 2, north_west + stride
            east, south_west = west + 2, west + stride
            south, south_east = south_west + 1, south_west + 2
            if straight < keys[north]:
                keys[north] = straight
                straights[straight_tail & INDEX] = i32(north)
                straight_tail += 1
            if straight < keys[east]:
                keys[east] = straight
                straights[straight_tail & INDEX] = i32(east)
                straight_tail += 1
            if straight < keys[south]:
                keys[south] = straight
                straights[straight_tail & INDEX] = i32(south)
                straight_tail += 1
            if straight < keys[west]:
                keys[west] = straight
                straights[straight_tail & INDEX] = i32(west)
                straight_tail += 1
            # Only a wall's key is negative.
            if diagonal < keys[north_east] and (cut_corners or keys[north] | keys[east] >= 0):
                keys[north_east] = diagonal
                diagonals[diagonal_tail & INDEX] = diagonal_step(tile, north_east)
                diagonal_tail += 1
            if diagonal < keys[south_east] and (cut_corners or keys[south] | keys[east] >= 0):
                keys[south_east] = diagonal
                diagonals[diagonal_tail & INDEX] = diagonal_step(tile, south_east)
                diagonal_tail += 1
            if diagonal < keys[south_west] and (cut_corners or keys[south] | keys[west] >= 0):
                keys[south_west] = diagonal
                diagonals[diagonal_tail & INDEX] = diagonal_step(tile, south_west)
                diagonal_tail += 1
            if diagonal < keys[north_west] and (cut_corners or keys[north] | keys[west] >= 0):
                keys[north_west] = diagonal
                diagonals[diagonal_tail & INDEX] = diagonal_step(tile, north_west)
                diagonal_tail += 1

        self.straight_head, self.straight_tail = straight_head, straight_tail
        self.diagonal_head, self.diagonal_tail = diagonal_head, diagonal_tail
        self.expanded = count
