"""What stands on a tile: a wall, or terrain in the shape of its look."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.content import WALL, Level
from game.content.definitions.types import FIELD, FLOOR, MOUNTAIN
from game.view.paint import theme
from game.view.paint.mesh import Point
from game.view.paint.theme import Color, Land, mixed, rgb
from game.view.scene import shapes
from game.view.scene.ground import WALL_HEIGHT, scatter
from game.view.scene.shapes import AROUND, EDGES, Piece, Steps, block, blot, patch, rectangle, ring, shade

_COLORS = {
    "plain": 0x9A7FB8, "trees": 0x3F7D4A, "water": 0x3F9AD1,
    "road": 0xDCC596, "hill": 0xA9C266, "fort": 0xD9CBB0,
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
        found = {str(side): Cover("yard", theme.PALETTE[side].token) for side in (1, 2)}
        found |= {MOUNTAIN: Cover("scree", rgb(0x9A957F)), FIELD: Cover("farm", rgb(0xE7C23F))}
        return found if land.is_stark else found | {FLOOR: Cover("meadow", land.floor)}
    return {WALL: Cover("wall", land.wall)} | {
        letter: Cover(
            each.look, rgb(int(each.color[1:], 16) if each.color else _COLORS[each.look]), each.icon
        )
        for letter, each in level.terrains.items()
    }


def far_color(cover: Cover) -> Color:
    """Of a tile that is too small to show a shape."""
    return shade(cover.color, 0.62) if cover.look == "wall" else cover.color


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
                joined |= {step for step in EDGES if looks.get(near[step]) == "fort"}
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
    """A stretch of wall has battlements; a block that stands alone has a capstone."""
    shapes.cast_shadow(piece.low, frozenset(AROUND) - plot.joined - plot.beyond)
    stone, is_stark = plot.cover.color, plot.land.is_stark
    foot, top = (rectangle(0, 0, z, 1, 1) for z in (0, WALL_HEIGHT))
    bare = [index for index, side in enumerate(EDGES) if side not in plot.joined]
    for index in bare:
        corners = foot[index], foot[(index + 1) % 4], top[(index + 1) % 4], top[index]
        color = shapes.lit(shade(stone, 0.88), corners)
        piece.masonry.blend(corners, (shade(color, 0.7),) * 2 + (color,) * 2, (0, 0, 1, 0.75))
    if len(bare) == len(EDGES) and not is_stark:
        cap = rectangle(0, 0, WALL_HEIGHT + 0.09, 0.76, 0.76)
        shapes.skin(piece.solid, (top, cap), stone)
        piece.masonry.quad(cap, shade(stone, 0.86), (0, 0, 0.6, 0.5))
        return
    piece.masonry.quad(top, shade(stone, 1 if is_stark else dice.uniform(0.82, 0.86)), (0, 0, 1, 0.75))
    for dx, dy in () if is_stark else (EDGES[index] for index in bare):
        for along in (-0.25, 0.25):
            x, y = dx * 0.42 + along * abs(dy), dy * 0.42 + along * abs(dx)
            merlon = rectangle(x, y, WALL_HEIGHT, 0.16 if dx else 0.3, 0.16 if dy else 0.3)
            block(piece.solid, merlon, 0.12, shade(stone, 1.04))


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
            piece.relief.level(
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
        shapes.lid(piece.relief, stone, shade(color, dice.uniform(0.78, 0.9)))


def _hill(piece: Piece, plot: Plot, dice: Random) -> None:
    """Two grassy terraces, low enough for the overlays to be painted over them."""
    grass = mixed(plot.cover.color, plot.land.floor, 0.3)
    slope = mixed(plot.cover.color, _SOIL, 0.42)
    blot(piece.low, 0.1, -0.03, 0.66)
    for x, y, z, radius, light in ((0, 0, 0, 0.58, 1.0), (dice.uniform(-0.1, 0.1), 0.07, 0.13, 0.35, 1.1)):
        reaches = [dice.uniform(0.88, 1) for _ in range(10)]
        outline = [(u * k, v * k) for (u, v, _), k in zip(ring(0, 0, 0, radius, 10), reaches, strict=True)]
        foot, brow, top = (
            [(x + u * share, y + v * share, z + up) for u, v in outline]
            for share, up in ((1, 0), (0.92, 0.08), (0.7, 0.14))
        )
        shapes.skin(piece.relief, (foot, brow), shade(slope, 1.0))
        shapes.skin(piece.low, (brow, top), shade(grass, light * 0.96))
        shapes.cone(piece.low, top, (x, y, z + 0.18), shade(grass, light * 1.06))


def _fort(piece: Piece, plot: Plot, dice: Random) -> None:
    """A paved yard between turrets, with a gateway in each wall, as units can walk in."""
    color = plot.cover.color
    shapes.lid(piece.flat, rectangle(0, 0, 0, 1, 1), shade(color, 0.66))
    for x in (-1 / 3, 0, 1 / 3):
        for y in (-1 / 3, 0, 1 / 3):
            shapes.lid(piece.flat, rectangle(x, y, 0, 0.3, 0.3), shade(color, dice.uniform(0.78, 0.88)))
    for dx, dy in EDGES:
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
    """A Conquest map's open cell. Its ornaments keep to the corners, so that it still looks open."""
    tone = rgb(dice.choice((0x6FA458, 0x7DAF5E, 0xCBD285, 0xBFCF80)), 0.26)
    blot(piece.low, dice.uniform(-0.1, 0.1), dice.uniform(-0.1, 0.1), 0.42 if plot.beyond else 1, tone)
    x, y = dice.choice((-0.33, 0.33)), dice.choice((-0.3, 0.33))
    if plot.variant < 8:
        grove = (0, 0.03, 0.52), (-x * 0.5, 0.07, 0.4), (x * 0.15, -0.12, 0.36), (-x * 0.4, -0.08, 0.28)
        for dx, dy, size in grove[: 2 + plot.variant % 3]:
            _fir(piece, x + dx, y + dy, size, shade(rgb(_COLORS["trees"]), dice.uniform(1.05, 1.45)), dice)
    elif plot.variant < 13:
        petal = rgb(dice.choice((0xFFFFFF, 0xFFE680)))
        for _ in range(7):
            place = x + dice.uniform(-0.12, 0.12), y + dice.uniform(-0.1, 0.1)
            shapes.lid(piece.low, ring(*place, 0, 0.016, 4), petal)


def _footing(piece: Piece, plot: Plot, dice: Random) -> None:
    """The ground under a Conquest map's models."""
    if plot.cover.look == "farm":
        patch(piece.flat, frozenset(), 0.08, shade(_SOIL, 1.25), 0.16)
    elif plot.cover.look == "scree":
        blot(piece.low, 0, 0, 0.5 if plot.beyond else 0.72, theme.faded(plot.cover.color, 0.8))
        blot(piece.low, 0 if plot.beyond else 0.14, 0, 0.52)


_BUILDERS: dict[str, Callable[[Piece, Plot, Random], None]] = {
    "wall": _wall, "plain": _plain, "trees": _trees, "water": _water, "road": _road, "hill": _hill,
    "fort": _fort, "bridge": _bridge, "bridge across": _bridge,
    "meadow": _meadow, "farm": _footing, "scree": _footing, "yard": _footing,
}  # fmt: skip
