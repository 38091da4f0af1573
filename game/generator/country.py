"""Spreads terrain between the walls of a battlefield."""

from collections.abc import Sequence

from game.content import Pos
from game.generator.canvas import Canvas
from game.generator.chance import Chance

FOREST, WATER, ROAD, HILL, FORT = "%", "~", "=", "^", "+"
TERRAINS = {FOREST: "forest", WATER: "water", ROAD: "road", HILL: "hill", FORT: "fort"}
# For each kind: the tiles of the map for one pair of patches, and the fewest and most tiles in a patch.
_PATCHES = {WATER: (200, 5, 11), FORT: (300, 1, 1), HILL: (110, 2, 4), FOREST: (60, 5, 10)}
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_TRIES = 20


def draw_country(
    canvas: Canvas, chance: Chance, rows: range, roads: Sequence[Sequence[Pos]], forts: Sequence[Pos]
) -> None:
    """Only in these rows. The roads and the forts must be on tiles that are kept clear."""
    for mark, (tiles_each, fewest, most) in _PATCHES.items():
        for _ in range(max(1, canvas.width * len(rows) // tiles_each)):
            if start := _site(canvas, chance, rows):
                patch = _patch(chance, start, chance.between(fewest, most))
                canvas.draw((tile for tile in patch if tile[1] in rows), mark)
        if mark == WATER:
            canvas.fill_pockets((0, 0), WATER)
    for tile in (tile for road in roads for tile in road if tile[1] in rows):
        canvas.put(tile, ROAD)
    for tile in forts:
        canvas.put(tile, FORT)


def _site(canvas: Canvas, chance: Chance, rows: range) -> Pos | None:
    tiles = ((chance.between(0, canvas.width - 1), chance.pick(rows)) for _ in range(_TRIES))
    return next(filter(canvas.is_blank, tiles), None)


def _patch(chance: Chance, start: Pos, size: int) -> list[Pos]:
    """A blot that grows from its start, a neighbour at a time."""
    tiles = [start]
    while len(tiles) < size:
        (x, y), (across, down) = chance.pick(tiles), chance.pick(_STEPS)
        if (x + across, y + down) not in tiles:
            tiles.append((x + across, y + down))
    return tiles
