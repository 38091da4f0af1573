"""How far an action reaches. A range is the same both ways, so it can be measured from either end."""

from mypy_extensions import i64

from game.engine.grid.board import STRAIGHT, open_distance
from game.engine.grid.flood import UNREACHED, Flood
from game.engine.mechanics.stats import range_of
from game.engine.model.state import State
from game.engine.model.unit import Unit
from game.engine.model.words import ANYWHERE, OWN_RANGE, RANGE, Action


def max_range(state: State, unit: Unit, action: Action) -> i64:
    """In MP, from where the unit stands."""
    if state.rules.unlimited_range or not action.needs_target():
        return ANYWHERE
    return range_of(state, unit) if action.range == OWN_RANGE else action.range


def min_range(state: State, action: Action) -> i64:
    return i64(0) if state.rules.unlimited_range else action.least


def reaches_anywhere(state: State, action: Action) -> bool:
    return action.range == ANYWHERE or state.rules.unlimited_range or not action.needs_target()


def varies_with_place(state: State, unit: Unit, action: Action) -> bool:
    """Whether the action's range can depend on the user's tile."""
    return action.range == OWN_RANGE and unit.kind.changed & RANGE != 0 and state.rules.is_positional


def max_range_from(state: State, unit: Unit, action: Action, stand: i64) -> i64:
    if not varies_with_place(state, unit, action):
        return max_range(state, unit, action)
    home = unit.tile
    state.assume_tile(unit, stand)
    most = max_range(state, unit, action)
    state.assume_tile(unit, home)
    return most


class Range:
    """The tiles that an action reaches from one tile. They are numbered up to `count`, among some that it
    does not reach, so ask `has`.
    """

    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.is_plain = False  # it is measured by plain distance, in a box, and not with the flood
        self.least: i64 = 0
        self.most: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0
        self.corner: i64 = 0
        self.width: i64 = 1
        self.count: i64 = 0

    def measure(self, action: Action, centre: i64, most: i64, blockers: i64, ghost: i64) -> None:
        state = self.state
        if action.over or most == ANYWHERE:
            self.measure_plainly(centre, most)
        else:
            self.is_plain, self.most = False, most
            self.flood.run(centre, most, state.attack_blockers(blockers), ghost)
            self.count = self.flood.count
        self.least = min_range(state, action)
        if self.least > 0:
            self.x, self.y = state.board.x_of(centre), state.board.y_of(centre)

    def measure_plainly(self, centre: i64, most: i64) -> None:
        board, tiles = self.state.board, most // STRAIGHT
        self.is_plain, self.least, self.most = True, 0, most
        self.x, self.y = board.x_of(centre), board.y_of(centre)
        left, top = max(i64(0), self.x - tiles), max(i64(0), self.y - tiles)
        self.corner = board.tile(left, top)
        self.width = min(board.width - 1, self.x + tiles) - left + 1
        self.count = self.width * (min(board.height - 1, self.y + tiles) - top + 1)

    def tile(self, index: i64) -> i64:
        if self.is_plain:
            return self.corner + index // self.width * self.state.board.stride + index % self.width
        return self.flood.tile(index)

    def distance(self, tile: i64) -> i64:
        """UNREACHED if the tile is out of range."""
        if not self.is_plain and self.least == 0:
            return self.flood.cost(tile)
        board = self.state.board
        plain = open_distance(board.x_of(tile) - self.x, board.y_of(tile) - self.y)
        if plain < self.least or plain > self.most or board.is_wall(tile):
            return UNREACHED
        return plain if self.is_plain else self.flood.cost(tile)

    def has(self, tile: i64) -> bool:
        return self.distance(tile) != UNREACHED
