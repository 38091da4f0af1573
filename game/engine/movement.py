"""Where a unit can set foot."""

from mypy_extensions import i64

from game.engine.board import DIRECTIONS, NOWHERE, STRAIGHT, open_distance
from game.engine.conditions import has_tag
from game.engine.flood import NO_UNITS, UNREACHED, Flood
from game.engine.gait import IMPASSABLE, Gait
from game.engine.state import State
from game.engine.unit import Unit


def gait_of(state: State, unit: Unit) -> Gait:
    rules = state.rules
    if not rules.lends_gaits:
        return unit.kind.gait
    tags: i64 = 0
    for index in range(len(rules.move_tags)):
        tags |= i64(has_tag(state, unit, rules.move_tags[index])) << index
    return rules.gaits_by_tags[tags]


def can_enter(state: State, gait: Gait, tile: i64) -> bool:
    """Whether the tile is free, and neither a wall nor terrain that bars it."""
    board = state.board
    return (
        state.is_free(tile) and not board.is_wall(tile) and gait.cost(board.terrain_at(tile), 0) != IMPASSABLE
    )


def can_step(state: State, unit: Unit) -> bool:
    board, gait = state.board, gait_of(state, unit)
    if unit.mp < gait.least_straight:
        return False
    for direction in range(i64(DIRECTIONS)):
        tile = unit.tile + board.offsets[direction]
        if state.is_free(tile) and gait.cost(board.terrain_at(tile), direction) <= unit.mp:
            if board.allows_step(unit.tile, direction):
                return True
    return False


def nearest_free_tile(state: State, flood: Flood, gait: Gait, start: i64) -> i64:
    """By a path that only walls bend; or NOWHERE."""
    if can_enter(state, gait, start):
        return start
    flood.begin(UNREACHED, NO_UNITS, NOWHERE)
    flood.add_source(start)
    index: i64 = 0
    while index < flood.count or not flood.is_finished():
        if index == flood.count:
            flood.spread(flood.settled + 1)
        elif can_enter(state, gait, flood.tile(index)):
            return flood.tile(index)
        else:
            index += 1
    return NOWHERE


def nearest_past_walls(state: State, gait: Gait, start: i64) -> i64:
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
                    if can_enter(state, gait, board.tile(x, y)):
                        best, least = board.tile(x, y), distance
                x += step
    return best
