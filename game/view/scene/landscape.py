"""What stands on a tile: a wall, or terrain in the shape of its look."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.content import WALL, Level
from game.content.definitions import CASTLES, FIELD, FLOOR, MOUNTAIN
from game.view.paint import theme
from game.view.paint.mesh import Point
from game.view.paint.theme import Color, Land, mixed, rgb
from game.view.scene import shapes
from game.view.scene.ground import WALL_HEIGHT, scatter
from game.view.scene.shapes import AROUND, SIDES, Piece, Steps, block, blot, patch, rectangle, ring, shade

_COLORS = {
    "plain": 0x9A7FB8, "trees": 0x3F7D4A, "water": 0x3F9AD1,
    "road": 0xDCC596, "hill": 0xB9A45F, "fort": 0xD9CBB0,
}  # fmt: skip
_SAND, _BARK, _PLANK, _SOIL = rgb(0xE4D9A8), rgb(0x6B4A2F), rgb(0xB98B55), rgb(0x8F6B40)
_VARIANTS = 4
_OFF_BOARD = " "


class Cover(NamedTuple):
    """How the tiles with one letter look."""

    look: str
    color: Color
    icon: str | None = None


class Plot(NamedTuple):
    """All that decides the shape on one tile."""

    cover: Cover
    joined: Steps  # the neighbours that it runs on into
    beyond: Steps  # those that are off the board
    variant: int
    land: Land


def covers_of(level: Level, land: Land) -> dict[str, Cover]:
    if level.mode == "conquest":
        found = dict.fromkeys(CASTLES, Cover("yard", rgb(0xD8C79C)))
        found |= {MOUNTAIN: Cover("scree", rgb(0x8E8C7C)), FIELD: Cover("farm", rgb(0xE7C23F))}
        return found if land.is_stark else found | {FLOOR: Cover("meadow", land.floor)}
    return {WALL: Cover("wall", land.wall)} | {
        letter: Cover(
            each.look, rgb(int(each.color[1:], 16) if each.color else _COLORS[each.look]), each.icon
        )
        for letter, each in level.terrains.items()
    }


def far_color(cover: Cover) -> Color:
    """Of a tile that is too small to show a shape."""
    return shade(cover.color, 0.7) if cover.look == "wall" else cover.color


def plots(
    rows: Sequence[str], covers: Mapping[str, Cover], land: Land, xs: range, ys: range
) -> Iterator[tuple[int, int, Plot]]:
    """Of the tiles in these columns and rows that are not bare, the farthest row first."""

    def letter(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else _OFF_BOARD

    looks = {key: cover.look for key, cover in covers.items()}

    def span(x: int, y: int) -> tuple[int, int] | None:
        """The step to the water under a bridge, if the tile is one."""
        for dx, dy in ((1, 0), (0, 1)) if looks.get(letter(x, y)) == "road" else ():
            if looks.get(letter(x + dx, y + dy)) == looks.get(letter(x - dx, y - dy)) == "water":
                return dx, dy
        return None

    for y in ys:
        for x in xs:
            if not (cover := covers.get(own := rows[y][x])):
                continue
            crossing = span(x, y)
            if crossing:
                own = letter(x + crossing[0], y - crossing[1])
                cover = covers[own]._replace(
                    look="bridge" if crossing[0] else "bridge across", icon=cover.icon
                )
            near = {(dx, dy): letter(x + dx, y - dy) for dx, dy in AROUND}
            joined = {step for step, other in near.items() if other == own}
            if looks[own] == "water":
                joined |= {(dx, dy) for dx, dy in AROUND if span(x + dx, y - dy)}
            elif looks[own] == "road":
                joined |= {step for step in SIDES if looks.get(near[step]) == "fort"}
            beyond = frozenset(step for step, other in near.items() if other == _OFF_BOARD)
            variant = scatter(x, y) % (_VARIANTS * 4 if cover.look == "meadow" else _VARIANTS)
            yield x, y, Plot(cover, frozenset(joined), beyond, variant, land)


@lru_cache(maxsize=4096)
def piece_on(plot: Plot) -> Piece:
    piece = Piece()
    _BUILDERS[plot.cover.look](piece, plot, Random(plot.variant))
    if icon := plot.cover.icon:
        is_plain = plot.cover.look == "plain"
        x, y, size = (0, 0, 0.7) if is_plain else (-0.24, -0.26, 0.42)
        piece.signs.flat_sprite(icon, x, y, size, mixed(plot.cover.color, theme.BLACK, 0.55))
    return piece


def _wall(piece: Piece, plot: Plot, dice: Random) -> None:
    shapes.cast_shadow(piece.low, frozenset(AROUND) - plot.joined - plot.beyond)
    stone = shade(plot.cover.color, 1 if plot.land.is_stark else dice.uniform(0.96, 1.04))
    bevel, foot = 0.05, rectangle(0, 0, 0, 1, 1)
    eaves = [(x, y, WALL_HEIGHT - bevel) for x, y, _ in foot]
    top: list[Point] = [
        (
            x - dx * bevel * ((dx, 0) not in plot.joined),
            y - dy * bevel * ((0, dy) not in plot.joined),
            WALL_HEIGHT,
        )
        for (x, y, _), (dx, dy) in zip(foot, ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True)
    ]
    for index, side in enumerate(SIDES):
        after = (index + 1) % 4
        upright, slope = ((a[index], a[after], b[after], b[index]) for a, b in ((foot, eaves), (eaves, top)))
        if side not in plot.joined:
            color = shapes.lit(stone, upright)
            piece.masonry.blend(upright, (shade(color, 0.72),) * 2 + (color,) * 2, (0, 0, 1, 0.5))
            shapes.face(piece.solid, slope, shade(stone, 1.14))
        elif not plot.joined.issuperset(AROUND):
            piece.solid.quad(slope, shade(stone, 0.9))  # it shows beside a neighbour's bevel
    piece.masonry.blend(top, (stone,) * 4, (0, 0, 1, 1))


def _plain(piece: Piece, plot: Plot, dice: Random) -> None:
    patch(piece.flat, plot.joined, 0.02, shade(plot.cover.color, 0.85), 0.2)
    patch(piece.flat, plot.joined, 0.06, mixed(plot.cover.color, theme.WHITE, 0.3), 0.2)


def _trees(piece: Piece, plot: Plot, dice: Random) -> None:
    """They stand back, so that the front of the tile shows its marks."""
    color = plot.cover.color
    patch(piece.flat, plot.joined | plot.beyond, 0.03, mixed(plot.land.floor, color, 0.38))
    flip = dice.choice((-1, 1))
    for x, y, size in ((-0.24, 0.2, 1.0), (0.22, 0.24, 0.86), (0.06, -0.14, 0.92)):
        place = flip * x + dice.uniform(-0.04, 0.04), y + dice.uniform(-0.04, 0.04)
        _fir(piece, *place, size * dice.uniform(0.92, 1.1), shade(color, dice.uniform(1.0, 1.35)), dice)


def _fir(piece: Piece, x: float, y: float, size: float, color: Color, dice: Random) -> None:
    blot(piece.low, x + 0.1 * size, y + 0.02, 0.29 * size)
    shapes.skin(piece.solid, [ring(x, y, z * size, 0.04 * size, 3) for z in (0, 0.14)], _BARK)
    for tier, (low, high, radius) in enumerate(((0.11, 0.46, 0.21), (0.28, 0.6, 0.16), (0.45, 0.74, 0.105))):
        foot = ring(x, y, low * size, radius * size, 6, dice.random())
        shapes.cone(piece.solid, foot, (x, y, high * size), shade(color, 1 + 0.14 * tier))


def _water(piece: Piece, plot: Plot, dice: Random) -> None:
    color, joined = plot.cover.color, plot.joined | plot.beyond
    shore = ((0, _SAND), (0.06, shade(_SAND, 0.66)), (0.09, mixed(color, theme.WHITE, 0.42)))
    for inset, band in (*shore, (0.14, mixed(color, theme.WHITE, 0.16)), (0.24, color))[
        -1 if len(joined) == len(AROUND) else 0 :
    ]:
        patch(piece.flat, joined, inset, band, 0.42)
    foam = theme.faded(mixed(color, theme.WHITE, 0.75), 0.8)
    for row in (-0.13, 0.12):
        x, y = dice.uniform(-0.14, 0.14), row + dice.uniform(-0.04, 0.04)
        for start in (x - 0.15, x):
            piece.low.level(
                (
                    (start, y, 0),
                    (start + 0.075, y - 0.04, 0),
                    (start + 0.15, y, 0),
                    (start + 0.075, y - 0.005, 0),
                ),
                foam,
            )


def _bridge(piece: Piece, plot: Plot, dice: Random) -> None:
    _water(piece, plot, dice)

    def part(x: float, y: float, z: float, width: float, length: float) -> list[Point]:
        return (
            rectangle(x, y, z, width, length)
            if plot.cover.look == "bridge"
            else rectangle(y, x, z, length, width)
        )

    shapes.lid(piece.low, part(0.06, 0, 0, 0.88, 1), shapes.SHADOW)
    shapes.lid(piece.low, part(0, 0, 0, 0.76, 1), _BARK)
    for plank in range(6):
        shapes.lid(
            piece.low, part(0, (plank - 2.5) / 6, 0, 0.78, 0.145), shade(_PLANK, dice.uniform(0.95, 1.15))
        )
    for x in (-0.39, 0.39):
        block(piece.solid, part(x, 0, 0.11, 0.05, 1), 0.04, shade(_PLANK, 0.85))
        for y in (-0.36, 0.36):
            block(piece.solid, part(x, y, 0, 0.08, 0.08), 0.2, _BARK)


def _road(piece: Piece, plot: Plot, dice: Random) -> None:
    color = plot.cover.color
    joined = plot.joined | {(dx, dy) for dx, dy in plot.beyond if (-dx, -dy) in plot.joined}
    patch(piece.flat, joined, 0.08, shade(color, 0.84), 0.4)
    patch(piece.flat, joined, 0.12, color, 0.4)
    for x, y in ((-0.17, 0.26), (0.14, 0.14), (-0.12, -0.06), (0.17, -0.2), (-0.08, -0.29)):
        place = x + dice.uniform(-0.04, 0.04), y + dice.uniform(-0.03, 0.03)
        stone = ring(*place, 0, dice.uniform(0.05, 0.08), 6, dice.random())
        shapes.lid(piece.low, stone, shade(color, dice.choice((0.84, 0.88, 1.09))))


def _hill(piece: Piece, plot: Plot, dice: Random) -> None:
    """Low enough for the overlays to be painted over it."""
    color, turn, sides = plot.cover.color, dice.random(), 10
    blot(piece.low, 0.1, 0, 0.62)

    def contour(radius: float, z: float, rough: float) -> list[Point]:
        reaches = (dice.uniform(1 - rough, 1) for _ in range(sides))
        return [
            (x * k, y * k, z)
            for (x, y, _), k in zip(ring(0, 0, z, radius, sides, turn), reaches, strict=True)
        ]

    foot, brow, crown = contour(0.52, 0, 0.08), contour(0.39, 0.2, 0.12), contour(0.22, 0.33, 0.2)
    shapes.skin(piece.low, (foot, brow), shade(color, 0.96))
    shapes.skin(piece.low, (brow, crown), shade(mixed(color, plot.land.turf, 0.35), 1.12))
    shapes.cone(piece.low, crown, (0, 0, 0.37), shade(mixed(color, plot.land.turf, 0.5), 1.24))


def _fort(piece: Piece, plot: Plot, dice: Random) -> None:
    """A paved yard between turrets, with a gateway in each wall, as units can walk in."""
    color = plot.cover.color
    shapes.lid(piece.flat, rectangle(0, 0, 0, 1, 1), shade(color, 0.66))
    for x in (-1 / 3, 0, 1 / 3):
        for y in (-1 / 3, 0, 1 / 3):
            shapes.lid(piece.flat, rectangle(x, y, 0, 0.3, 0.3), shade(color, dice.uniform(0.78, 0.88)))
    for dx, dy in SIDES:
        for along in (-0.33, 0.33) if (dx, dy) not in plot.joined else ():
            x, y = dx * 0.43 + along * abs(dy), dy * 0.43 + along * abs(dx)
            block(piece.solid, rectangle(x, y, 0, 0.1 if dx else 0.34, 0.1 if dy else 0.34), 0.14, color)
            block(
                piece.solid,
                rectangle(x - along * abs(dy) / 3, y - along * abs(dx) / 3, 0.14, 0.1, 0.1),
                0.07,
                color,
            )
    for dx in (-1, 1):
        for dy in (-1, 1):
            if not {(dx, 0), (0, dy)} & plot.joined:
                x, y = dx * 0.39, dy * 0.39
                blot(piece.low, x + 0.08, y, 0.24)
                block(piece.solid, ring(x, y, 0, 0.12, 8), 0.32, color)
                shapes.cone(piece.solid, ring(x, y, 0.32, 0.15, 8), (x, y, 0.52), rgb(0x5C7396))


def _meadow(piece: Piece, plot: Plot, dice: Random) -> None:
    """Some of a Conquest map's open cells have a few small trees in a corner."""
    if plot.variant < 7:
        x, y = dice.choice((-0.33, 0.33)), dice.choice((-0.3, 0.33))
        for dx, dy, size in ((0, 0.03, 0.42), (-x * 0.42, 0.07, 0.32), (x * 0.15, -0.1, 0.28))[
            : 2 + plot.variant % 2
        ]:
            _fir(piece, x + dx, y + dy, size, shade(rgb(_COLORS["trees"]), dice.uniform(1.1, 1.45)), dice)
    if plot.variant % 3 == 0:
        x, y = dice.uniform(-0.3, 0.3), dice.uniform(-0.35, -0.1)
        blot(piece.low, x + 0.03, y, 0.08)
        shapes.cone(piece.solid, ring(x, y, 0, 0.055, 5), (x, y, 0.06), rgb(0xC2C2B8))


def _footing(piece: Piece, plot: Plot, dice: Random) -> None:
    """The ground under a Conquest map's models."""
    if plot.cover.look == "farm":
        patch(piece.flat, frozenset(), 0.08, shade(_SOIL, 1.25), 0.16)
    else:
        blot(piece.flat, 0, 0, 0.5, plot.cover.color)
        blot(piece.low, 0.08, 0, 0.5)


_BUILDERS: dict[str, Callable[[Piece, Plot, Random], None]] = {
    "wall": _wall, "plain": _plain, "trees": _trees, "water": _water, "road": _road, "hill": _hill,
    "fort": _fort, "bridge": _bridge, "bridge across": _bridge,
    "meadow": _meadow, "farm": _footing, "scree": _footing, "yard": _footing,
}  # fmt: skip
