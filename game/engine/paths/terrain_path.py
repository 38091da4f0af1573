"""The way from a unit's reach to a far goal over terrain: A* from the goal, as steps cost more one way."""

from typing import Final

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import UNREACHED, Flood
from game.engine.grid.move_type import MoveType
from game.engine.grid.route import Route

SLICE: Final = 20  # in MP, between two checks of what the search has found


def find_terrain_path(
    reach: Flood, probe: Flood, goal: i64, move_type: MoveType, blockers: i64, way: Route
) -> i64:
    """The open tile of `reach` with the least distance left, or NOWHERE. `way` leads on from it."""
    probe.begin_walk(UNREACHED, blockers, reach.ghost, move_type, True)
    probe.buckets.head_for(reach.tile(0), reach.settled)
    probe.add_source(goal)
    best, seen = i64(NOWHERE), i64(0)
    while best == NOWHERE and probe.search(SLICE):
        for index in range(seen, probe.count):
            tile = probe.tile(index)
            if reach.has(tile) and reach.is_open(tile):
                gain = i64(1) if best == NOWHERE else probe.cost(best) - probe.cost(tile)
                if gain > 0 or (gain == 0 and reach.cost(tile) < reach.cost(best)):
                    best = tile
        seen = probe.count
    if best != NOWHERE:
        way.descend(probe, best)
    return best
