"""A random Conquest map: two castles far enough apart, mountains, and fields to fight over."""

import math
from itertools import product

from game.content import FLOOR, Pos, gap
from game.content.definitions.types import FIELD, MOUNTAIN
from game.generator import shapes
from game.generator.canvas import Canvas
from game.generator.chance import Chance
from game.generator.scenery import lane, scatter
from game.generator.shapes import box

# Any nearer, and a rush on the first turn wins most games.
CASTLE_STEPS = 8
_RANGES = (shapes.chain, shapes.chain, shapes.fence)


def draw_realm(chance: Chance, width: int, height: int) -> tuple[str, ...]:
    """The longer side must be at least CASTLE_STEPS."""
    while True:
        canvas = Canvas(width, height)
        castle = _castle_site(canvas, chance)
        canvas.put(castle, "2", "1")
        canvas.keep_clear(box(castle[0] - 1, castle[1] - 1, 3, 3))
        if gap(castle, canvas.twin(castle)) >= CASTLE_STEPS:
            canvas.keep_clear(lane(chance, castle, canvas.twin(castle)))
        scatter(canvas, chance, _RANGES, MOUNTAIN, range(height // 2 + 1), 5 if width * height < 200 else 6)
        _lengthen_march(canvas, chance, castle)
        canvas.fill_pockets(castle, MOUNTAIN)
        mountains = sum(row.count(MOUNTAIN) for row in canvas.rows)
        # On the smallest maps it takes a few tries to make the march long without closing it.
        if canvas.at(canvas.twin(castle)) == "1" and width * height // 12 <= mountains <= width * height // 3:
            _sow(canvas, chance, castle)
            return canvas.rows


def _lengthen_march(canvas: Canvas, chance: Chance, castle: Pos) -> None:
    """Raises mountains on the ways between the castles that are too short."""
    while canvas.twin(castle) in (steps := _marches(canvas, castle, CASTLE_STEPS - 1)):
        ways = [
            cell for cell in steps if steps[cell] + steps.get(canvas.twin(cell), CASTLE_STEPS) < CASTLE_STEPS
        ]
        canvas.put(
            chance.pick([cell for cell in ways if min(steps[cell], steps[canvas.twin(cell)]) > 1]), MOUNTAIN
        )


def _castle_site(canvas: Canvas, chance: Chance) -> Pos:
    """Near the top or a side, and nearly as far from its twin as can be."""
    longest = max(canvas.width, canvas.height) - 1
    wanted = min(longest, max(CASTLE_STEPS, longest * 3 // 4))
    while True:
        site = chance.between(0, canvas.width - 1), chance.between(0, canvas.height // 4)
        is_corner = site in ((0, 0), (canvas.width - 1, 0))
        if is_corner or gap(site, canvas.twin(site)) >= max(wanted, CASTLE_STEPS):
            return site


def _marches(canvas: Canvas, start: Pos, most_steps: int) -> dict[Pos, int]:
    """The steps to each cell that an army on foot reaches in no more than `most_steps`."""
    steps, edge = {start: 0}, [start]
    for x, y in edge:
        if steps[x, y] < most_steps:
            for cell in product(range(x - 1, x + 2), range(y - 1, y + 2)):
                if cell not in steps and canvas.holds(cell) and canvas.at(cell) != MOUNTAIN:
                    steps[cell] = steps[x, y] + 1
                    edge.append(cell)
    return steps


def _sow(canvas: Canvas, chance: Chance, castle: Pos) -> None:
    """A field near each castle, one on the frontier, and the others anywhere; no two side by side."""
    near = [cell for cell, steps in _marches(canvas, castle, 2).items() if steps == 2]
    frontier = box(canvas.width // 2 - 2, canvas.height // 2 - 2, 4, 4)
    side = math.isqrt(canvas.width * canvas.height)
    # With more, both sides can make good every loss, and most games are draws.
    pairs = max(3 if side < 8 else 4, side // 8)
    anywhere = [
        (chance.between(0, canvas.width - 1), chance.between(0, canvas.height - 1)) for _ in range(20 * pairs)
    ]
    sites = iter(anywhere)
    for choices in (chance.shuffled(near), chance.shuffled(frontier), *[sites] * (pairs - 2)):
        if site := next((cell for cell in choices if _suits_a_field(canvas, cell)), None):
            canvas.put(site, FIELD)


def _suits_a_field(canvas: Canvas, cell: Pos) -> bool:
    around = [canvas.at(other) for other in box(cell[0] - 1, cell[1] - 1, 3, 3) if canvas.holds(other)]
    is_apart = gap(cell, canvas.twin(cell)) != 1 and set(around) <= {FLOOR, MOUNTAIN}
    return is_apart and canvas.at(cell) == FLOOR
