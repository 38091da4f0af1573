"""Where a unit can set foot."""

from mypy_extensions import i64

from game.engine.grid.board import DIRECTIONS, NOWHERE, STRAIGHT, open_distance
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import IMPASSABLE, MoveType
from game.engine.mechanics.conditions import has_tag
from game.engine.model.state import State
from game.engine.model.unit import Unit


def move_type_of(state: State, unit: Unit) -> MoveType:
    rules = state.rules
    if not rules.lends_move_tags:
        return unit.kind.move_type
    tags: i64 = 0
    for index in range(len(rules.move_tags)):
        tags |= i64(has_tag(state, unit, rules.move_tags[index])) << index
    return rules.move_types_by_tags[tags]


def can_enter(state: State, move_type: MoveType, tile: i64) -> bool:
    """Whether the tile is free, and neither a wall nor terrain that bars it."""
    board = state.board
    return (
        state.is_free(tile)
        and not board.is_wall(tile)
        and move_type.cost(board.terrain_at(tile), 0) != IMPASSABLE
    )


def can_step(state: State, unit: Unit) -> bool:
    board, move_type = state.board, move_type_of(state, unit)
    if unit.mp < move_type.least_straight:
        return False
    for direction in range(i64(DIRECTIONS)):
        tile = unit.tile + board.offsets[direction]
        if state.is_free(tile) and move_type.cost(board.terrain_at(tile), direction) <= unit.mp:
            if board.allows_step(unit.tile, direction):
                return True
    return False


def nearest_free_tile(state: State, flood: Flood, move_type: MoveType, start: i64) -> i64:
    """Measured round walls, ignoring units and terrain. NOWHERE if there is none."""
    if can_enter(state, move_type, start):
        return start
    flood.begin(UNREACHED, NO_UNITS, NOWHERE)
    flood.add_source(start)
    index: i64 = 0
    while index < flood.count or not flood.is_finished():
        if index == flood.count:
            flood.spread(flood.settled + 1)
        elif can_enter(state, move_type, flood.tile(index)):
            return flood.tile(index)
        else:
            index += 1
    return NOWHERE


def nearest_past_walls(state: State, move_type: MoveType, start: i64) -> i64:
    """The free tile at the least plain distance; or NOWHERE. It looks in ever wider squares."""
    board, best, least = state.board, i64(NOWHERE), i64(UNREACHED)
    column, row = board.x_of(start), board.y_of(start)
    for radius in range(i64(1), max(board.width, board.height)):
        if STRAIGHT * radius >= least:
            break
        for y in range(max(i64(0), row - radius), min(board.height, row + radius + 1)):
            x, step = column - radius, i64(1) if abs(y - row) == radius else 2 * radius
            while x <= column + radius:
                distance = open_distance(x - column, y - row)
                if x >= 0 and x < board.width and distance < least:
                    if can_enter(state, move_type, board.tile(x, y)):
                        best, least = board.tile(x, y), distance
                x += step
    return best
