"""A random battlefield, with an army along its top and its like along the bottom."""

import math
import zlib
from typing import Literal, NamedTuple

from game.content import FLOOR, WALL, Pos
from game.generator import shapes
from game.generator.canvas import Canvas
from game.generator.chance import Chance
from game.generator.country import draw_country
from game.generator.scenery import lane, scatter, spans
from game.generator.shapes import Shape, box

LEGEND = {"M": "melee", "R": "ranged", "T": "tank", "C": "cavalry", "L": "warlord"} | {
    "I": "spearman", "U": "brute", "N": "assassin", "K": "catapult", "F": "frost-mage", "E": "eagle",
    "B": "banner", "H": "medic", "J": "summoner",
}  # fmt: skip
GoalSort = Literal["hold", "kill"]
ArmySize = Literal["small", "usual", "large"]
_ARMY_PERCENTS: dict[ArmySize, int] = {"small": 55, "usual": 100, "large": 180}
_SPECIALISTS = {"M": "IIUB", "R": "FFKHJ", "T": "UI", "C": "NE"}  # that may stand in for each standard unit
LANDSCAPES: dict[str, tuple[Shape, ...]] = {
    "Ruins": (shapes.ruin, shapes.ruin, shapes.corner, shapes.pillars),
    "Crags": (shapes.crag, shapes.crag, shapes.chain, shapes.block),
    "Hedges": (shapes.fence, shapes.corner, shapes.cross, shapes.chain),
    "Streets": (shapes.block, shapes.ruin, shapes.pillars, shapes.fence),
}
_ARMY_ROWS = 2
_PLOT, _LANE_SPACING, _SQUAD_SPACING = 6, 18, 24


class Battlefield(NamedTuple):
    landscape: str
    rows: tuple[str, ...]
    prize: list[Pos]  # the tiles to hold, if that is the goal


def draw_battlefield(
    chance: Chance,
    width: int,
    height: int,
    has_terrain: bool,
    goal: GoalSort | None,
    armies: ArmySize,
    specialists: bool,
) -> Battlefield:
    """Goal, terrain and specialists are drawn last, so a seed keeps its walls and ranks with them."""
    canvas = Canvas(width, height, is_mirrored=chance.percent(25))
    _deploy(canvas, chance, _ARMY_PERCENTS[armies])
    canvas.keep_clear(box(0, 0, width, _ARMY_ROWS))
    lanes = _lay_lanes(canvas, chance)
    name = chance.pick(list(LANDSCAPES))
    middle = (height + 1) // 2
    has_rampart = height >= 14 and chance.percent(35)
    if has_rampart:
        canvas.draw(box(0, middle - 1, width, 1), WALL)
    rows = range(_ARMY_ROWS + (height >= 12), middle - 1 if has_rampart else height // 2 + 1)
    scatter(canvas, chance, LANDSCAPES[name], WALL, rows, _PLOT if width >= 14 else _PLOT - 1)
    canvas.fill_pockets((0, 0), WALL)
    prize = _clear_centre(canvas) if goal == "hold" else []
    if goal == "kill":
        _place_leader(canvas)
    if specialists:
        _train_specialists(canvas)
    if has_terrain:
        draw_country(canvas, chance, range(_ARMY_ROWS, height - _ARMY_ROWS), lanes[::2], prize)
    return Battlefield(name, canvas.rows, prize)


def _lay_lanes(canvas: Canvas, chance: Chance) -> list[list[Pos]]:
    """Open ways from one army to the other, so that no wall can part them. Gives one edge of each."""
    breadth = 2 if canvas.width >= 14 else 1
    edges: list[list[Pos]] = []
    for span in spans(0, canvas.width - breadth + 1, _LANE_SPACING):
        gate = chance.pick(span), canvas.height // 2
        edges.append([])
        for home in (0, canvas.height - 1):
            end = min(max(gate[0] + chance.between(-4, 4), span.start), span.stop - 1), home
            edge = list(lane(chance, gate, end))
            canvas.keep_clear(tile for x, y in edge for tile in box(x, y, breadth, breadth))
            if home == 0 or canvas.twin(gate)[0] != gate[0]:  # or else the first half's twin is the second
                edges[-1] += edge
    return edges


def _clear_centre(canvas: Canvas) -> list[Pos]:
    """The tiles in the middle, with open ground round them and a way to the rest."""
    across, down = 2 + canvas.width % 2, 2 - canvas.height % 2
    left, top = (canvas.width - across) // 2, (canvas.height - down) // 2
    open_tiles = (x for x in range(canvas.width) if canvas.at((x, top)) == FLOOR)
    gate = min(open_tiles, key=lambda x: abs(x - left))
    canvas.clear(box(min(gate, left), top, abs(gate - left) + 1, 1))
    canvas.clear(box(left - 1, top - 1, across + 2, down + 2))
    return box(left, top, across, down)


def _place_leader(canvas: Canvas) -> None:
    """Behind the middle of the front rank."""
    front = [x for x in range(canvas.width) if canvas.at((x, 1)) != FLOOR]
    free = (x for x in range(canvas.width) if canvas.at((x, 0)) == FLOOR)
    canvas.put((min(free, key=lambda x: abs(x - front[len(front) // 2])), 0), "L")


def _train_specialists(canvas: Canvas) -> None:
    """Every other unit, by dice of their own, so that the terrain stays as it was."""
    chance = Chance(zlib.crc32("".join(canvas.rows[:_ARMY_ROWS]).encode()))
    ranks = [tile for tile in box(0, 0, canvas.width, _ARMY_ROWS) if canvas.at(tile).upper() in _SPECIALISTS]
    for tile in chance.shuffled(ranks)[::2]:
        canvas.put(tile, chance.pick(_SPECIALISTS[canvas.at(tile).upper()]))


def _deploy(canvas: Canvas, chance: Chance, percent: int) -> None:
    usual = math.isqrt(canvas.width * canvas.height) * chance.between(38, 50) // 100
    soldiers = min(usual * percent // 100, canvas.width)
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
