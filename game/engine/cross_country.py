"""The way from a unit's reach to a far goal over terrain: A* from the goal, as steps cost more one way."""

from typing import Final

from mypy_extensions import i64

from game.engine.board import NOWHERE
from game.engine.flood import UNREACHED, Flood
from game.engine.gait import Gait
from game.engine.route import Route

STRIDE: Final = 20  # in MP, between two looks at what the search has found


def find_way(reach: Flood, probe: Flood, goal: i64, gait: Gait, blockers: i64, way: Route) -> i64:
    """The open tile of `reach` with the least distance left, or NOWHERE. `way` leads on from it."""
    probe.begin_walk(UNREACHED, blockers, reach.ghost, gait, True)
    probe.buckets.head_for(reach.tile(0), reach.settled)
    probe.add_source(goal)
    best, seen = i64(NOWHERE), i64(0)
    while best == NOWHERE and probe.search(STRIDE):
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
