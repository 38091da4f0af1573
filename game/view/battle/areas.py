"""The tiles that an area or an aura covers."""

from itertools import product

from game.content import Level, Pos
from game.engine.grid.board import STRAIGHT, open_distance

_WIDEST = 40  # in tiles from its centre; one that is wider is shown only by the units in it


def tiles_within(level: Level, centre: Pos, radius: int | str) -> set[Pos]:
    """By plain distance, and without the walls."""
    if not isinstance(radius, int) or not 0 < radius <= _WIDEST * STRAIGHT:
        return set()
    steps = range(-(radius // STRAIGHT), radius // STRAIGHT + 1)
    near = ((dx, dy) for dx, dy in product(steps, steps) if open_distance(dx, dy) <= radius)
    return set(filter(level.is_floor, ((centre[0] + dx, centre[1] + dy) for dx, dy in near)))
