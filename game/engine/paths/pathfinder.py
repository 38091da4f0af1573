"""The way from a unit's reach to a far goal: A* over the places where paths turn (jump point search)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from game.engine.grid.board import (
    DIAGONAL,
    DIRECTIONS,
    NOWHERE,
    STRAIGHT,
    STRAIGHT_DIRECTIONS,
    open_distance,
    turned,
)
from game.engine.grid.flood import UNREACHED, Flood
from game.engine.grid.route import Route
from game.engine.model.state import State
from game.engine.paths.frontier import Frontier
from game.engine.paths.jump_table import JumpTable, bit
from game.engine.paths.straighten import straighten

# A priority is three numbers in one: the least that the whole way can cost; then the place of its first tile
# in the reach, so that a tie goes to the cheaper walk; then the least that is left, to finish sooner.
LEFT_BITS: Final = 16
PLACE_BITS: Final = 22
COST_SHIFT: Final = LEFT_BITS + PLACE_BITS

PROBE_DELAY: Final = 100  # tiles that the search has seen
PROBE_PACE: Final = 4  # tiles flooded for each further one
PROBE_SLICE: Final = 21


class Pathfinder:
    def __init__(self, state: State, reach: Flood, probe: Flood) -> None:
        board = state.board
        self.board = board
        self.reach = reach
        self.probe = probe
        self.round_units = JumpTable(board, state.units)
        self.through_units = JumpTable(board, [])
        self.jumps = self.round_units
        self.frontier = Frontier(board)
        self.parents = vec[i32]([NOWHERE] * board.size)
        self.headings = vec[u8]([0] * board.size)
        self.goal_x: i64 = 0
        self.goal_y: i64 = 0

    def find(self, goal: i64, units_block: bool, way: Route) -> i64:
        """The open tile of `reach` with the least distance left, or NOWHERE. `way` leads on from it."""
        self.jumps = self.round_units if units_block else self.through_units
        self.jumps.follow_units(goal)
        self.goal_x, self.goal_y = self.board.x_of(goal), self.board.y_of(goal)
        # Well inside the reach, a step leads out of it only onto a unit.
        self.start(units_block and not self.reach.has(goal))
        self.probe.begin(UNREACHED, self.reach.blockers, self.reach.ghost)
        self.probe.add_source(goal)
        while self.frontier.count > 0 and not (units_block and self.is_goal_shut_in()):
            tile = self.frontier.pop()
            if tile == goal:
                return self.trace(goal, way)
            self.expand(tile)
        return NOWHERE

    def is_goal_shut_in(self) -> bool:
        """The search alone would try the whole map to learn this, so a flood from the goal keeps pace."""
        probe, unit = self.probe, self.reach.tile(0)
        if probe.count >= PROBE_PACE * (self.frontier.seen.count - PROBE_DELAY) or probe.has(unit):
            return False
        probe.spread(probe.settled + PROBE_SLICE)
        return probe.is_finished() and not probe.has(unit)

    def start(self, rim_only: bool) -> None:
        reach, board = self.reach, self.board
        self.frontier.clear()
        place = reach.count
        while place > 0:
            place -= 1
            tile = reach.tile(place)
            if rim_only and reach.cost(tile) + DIAGONAL <= reach.settled:
                return
            if reach.is_open(tile):
                self.offer(tile, board.x_of(tile), board.y_of(tile), place << LEFT_BITS, NOWHERE, 0)

    def left_from(self, x: i64, y: i64) -> i64:
        """What the distance to the goal adds to a priority."""
        left = open_distance(self.goal_x - x, self.goal_y - y)
        return (left << COST_SHIFT) + left

    def offer(self, tile: i64, x: i64, y: i64, spent: i64, parent: i64, heading: i64) -> None:
        if self.frontier.offer(tile, spent + self.left_from(x, y)):
            self.parents[tile] = i32(parent)
            self.headings[tile] = u8(heading)

    def expand(self, tile: i64) -> None:
        board = self.board
        x, y = board.x_of(tile), board.y_of(tile)
        spent = self.frontier.priorities[tile] - self.left_from(x, y)
        directions = self.directions_from(tile)
        for direction in range(i64(DIRECTIONS)):
            if directions & bit(direction) == 0:
                continue
            if direction < STRAIGHT_DIRECTIONS:
                steps = self.straight_jump(tile, x, y, direction)
                cost = steps * STRAIGHT
            else:
                steps = self.diagonal_jump(tile, x, y, direction)
                cost = steps * DIAGONAL
            if steps > 0:
                end_x, end_y = x + steps * board.across[direction], y + steps * board.down[direction]
                self.offer(
                    board.tile(end_x, end_y), end_x, end_y, spent + (cost << COST_SHIFT), tile, direction
                )

    def directions_from(self, tile: i64) -> i64:
        if self.parents[tile] != NOWHERE:
            return self.jumps.onward(tile, i64(self.headings[tile]))
        outward: i64 = 0
        for direction in range(i64(DIRECTIONS)):
            neighbour = tile + self.board.offsets[direction]
            if not (self.reach.has(neighbour) and self.reach.is_open(neighbour)):
                outward |= bit(direction)
        return outward

    def straight_jump(self, tile: i64, x: i64, y: i64, direction: i64) -> i64:
        """The steps to the goal or to a forced turn, or 0 for a dead end."""
        run = self.jumps.run(tile, x, y, direction)
        dx, dy = self.goal_x - x, self.goal_y - y
        if dx == 0 or dy == 0:
            ahead = dx * self.board.across[direction] + dy * self.board.down[direction]
            if ahead > 0 and ahead <= abs(run):
                return ahead
        return max(run, i64(0))

    def diagonal_jump(self, tile: i64, x: i64, y: i64, direction: i64) -> i64:
        """Like `straight_jump`, but it also stops where either half of the diagonal leads somewhere."""
        jumps, board = self.jumps, self.board
        offset, across, down = board.offsets[direction], board.across[direction], board.down[direction]
        steps: i64 = 0
        while jumps.allows_step(tile, direction):
            tile, x, y, steps = tile + offset, x + across, y + down, steps + 1
            if (
                (x == self.goal_x and y == self.goal_y)
                or self.straight_jump(tile, x, y, turned(direction, 0)) > 0
                or self.straight_jump(tile, x, y, turned(direction, 1)) > 0
                or jumps.turns_off_diagonal(tile, direction) != 0
            ):
                return steps
        return 0

    def trace(self, goal: i64, way: Route) -> i64:
        way.clear()
        way.cost = self.frontier.priorities[goal] >> COST_SHIFT
        tile = goal
        while self.parents[tile] != NOWHERE:
            parent, offset = i64(self.parents[tile]), self.board.offsets[i64(self.headings[tile])]
            while tile != parent:
                way.append(tile)
                tile -= offset
        way.reverse()
        straighten(way, tile, self.jumps)
        return tile
