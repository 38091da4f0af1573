"""A random battlefield, with an army along its top and its like along the bottom."""

import math

from game.content import WALL
from game.generator import shapes
from game.generator.canvas import Canvas
from game.generator.chance import Chance
from game.generator.scenery import lane, scatter, spans
from game.generator.shapes import Shape, box

LEGEND = {"M": "melee", "R": "ranged", "T": "tank", "C": "cavalry"}
_LANDSCAPES: dict[str, tuple[Shape, ...]] = {
    "Ruins": (shapes.ruin, shapes.ruin, shapes.corner, shapes.pillars),
    "Crags": (shapes.crag, shapes.crag, shapes.chain, shapes.block),
    "Hedges": (shapes.fence, shapes.corner, shapes.cross, shapes.chain),
    "Streets": (shapes.block, shapes.ruin, shapes.pillars, shapes.fence),
}
_ARMY_ROWS = 2
_PLOT, _LANE_SPACING, _SQUAD_SPACING = 6, 18, 24


def draw_battlefield(chance: Chance, width: int, height: int) -> tuple[str, tuple[str, ...]]:
    """The landscape's name and the rows."""
    canvas = Canvas(width, height, is_mirrored=chance.percent(25))
    _deploy(canvas, chance)
    canvas.keep_clear(box(0, 0, width, _ARMY_ROWS))
    _lay_lanes(canvas, chance)
    name = chance.pick(list(_LANDSCAPES))
    middle = (height + 1) // 2
    has_rampart = height >= 14 and chance.percent(35)
    if has_rampart:
        canvas.draw(box(0, middle - 1, width, 1), WALL)
    rows = range(_ARMY_ROWS + (height >= 12), middle - 1 if has_rampart else height // 2 + 1)
    scatter(canvas, chance, _LANDSCAPES[name], WALL, rows, _PLOT if width >= 14 else _PLOT - 1)
    canvas.fill_pockets((0, 0), WALL)
    return name, canvas.rows


def _lay_lanes(canvas: Canvas, chance: Chance) -> None:
    """Open ways from one army to the other, so that no wall can part them."""
    breadth = 2 if canvas.width >= 14 else 1
    for span in spans(0, canvas.width - breadth + 1, _LANE_SPACING):
        gate = chance.pick(span), canvas.height // 2
        for home in (0, canvas.height - 1):
            end = min(max(gate[0] + chance.between(-4, 4), span.start), span.stop - 1), home
            canvas.keep_clear(lane(chance, gate, end, breadth))


def _deploy(canvas: Canvas, chance: Chance) -> None:
    soldiers = min(math.isqrt(canvas.width * canvas.height) * chance.between(38, 50) // 100, canvas.width)
    camps = spans(0, canvas.width, _SQUAD_SPACING)
    camps = camps[:: math.ceil(len(camps) * 4 / max(soldiers, 4))]
    for camp in camps:
        back, front = _squad(chance, min(max(4, soldiers // len(camps)), len(camp)))
        spacing = 2 if 2 * len(front) <= len(camp) and chance.percent(50) else 1
        breadth = (len(front) - 1) * spacing + 1
        left = chance.between(camp.start, camp.stop - breadth)
        for y, rank in enumerate((back, front)):
            indent = (len(front) - len(rank)) * spacing // 2
            for place, symbol in enumerate(rank):
                canvas.put((left + indent + place * spacing, y), symbol)


def _squad(chance: Chance, size: int) -> tuple[str, str]:
    """Two ranks: archers behind; tanks in the centre of the front, then foot soldiers, then riders."""
    drawn = ["M", "R", chance.pick("TC")] + [chance.pick("MMRRTC") for _ in range(size - 3)]
    archers = min(drawn.count("R"), size // 2)
    line = "T" * drawn.count("T") + "M" * (drawn.count("M") + drawn.count("R") - archers)
    line += "C" * drawn.count("C")
    return "R" * archers, line[1::2][::-1] + line[::2]
