"""Small pictures of tiles, painted from the shapes that the board is built of, with no renderer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from panda3d.core import Texture

from game.content import Level
from game.view.paint import theme
from game.view.paint.patterns import rgba_texture
from game.view.paint.theme import PALETTE, Color, Land
from game.view.scene import shapes
from game.view.scene.landscape import Plot, covers_of, far_color, piece_on
from game.view.scene.shapes import Piece, rectangle, ring, shade

_SWATCH = 64  # pixels
_RISE = 0.5  # how far up the picture a thing goes for each unit of its height


def tile_texture(level: Level, letter: str) -> Texture:
    """Of one tile that stands alone."""
    land = PALETTE.land
    cover = covers_of(level, land).get(letter)
    return _texture(Plot(cover, frozenset(), frozenset(), 0, land) if cover else None, land)


@lru_cache(maxsize=64)
def _texture(plot: Plot | None, land: Land) -> Texture:
    return rgba_texture("swatch", _SWATCH, _SWATCH, b"".join(tile_rows(plot, land, _SWATCH)))


@lru_cache(maxsize=512)
def tile_rows(plot: Plot | None, land: Land, size: int) -> list[bytes]:
    """RGBA pixels, the bottom row first: the tile from above, with the fronts of what stands on it."""
    line = packed(shade(land.floor, 0.75 if land.is_stark else 0.93))
    rows = [
        bytearray(line * size),
        *(bytearray(packed(land.floor) * (size - 1) + line) for _ in range(size - 1)),
    ]
    if plot:
        piece = _stand_in(plot) or piece_on(plot)
        standing = sorted(
            [*piece.masonry.quads(), *piece.solid.quads()],
            key=lambda quad: sum(z - y for _, y, z, *_ in quad),
        )
        for quad in (*piece.flat.quads(), *piece.low.quads(), *piece.relief.quads(), *standing):
            if all(corner[6] > 0.5 for corner in quad):  # shadows are left out
                red, green, blue = quad[2][3:6]
                points = [((x + 0.5) * size, (y + 0.5 + z * _RISE) * size) for x, y, z, *_ in quad]
                ink = packed((red, green, blue, 1))
                for y, left, right in _spans(points, size):
                    rows[y][4 * left : 4 * right] = ink * (right - left)
    return [bytes(row) for row in rows]


def _stand_in(plot: Plot) -> Piece | None:
    """A plainer shape, for what the board shows with a model or in too fine a detail."""
    piece, color = Piece(), plot.cover.color
    if plot.cover.look == "wall":
        shapes.lid(piece.flat, rectangle(0, 0, 0, 1, 1), far_color(plot.cover))
        if (0, -1) not in plot.joined:
            shapes.lid(piece.flat, rectangle(0, -0.35, 0, 1, 0.3), shade(color, 0.4))
            shapes.lid(piece.flat, rectangle(0, -0.14, 0, 1, 0.12), color)
    elif plot.cover.look == "scree":
        for radius, z, rock in ((0.48, 0, theme.rgb(0x94959E)), (0.19, 0.65, theme.WHITE)):
            shapes.cone(piece.low, ring(0, -0.08, z, radius, 6), (0, -0.08, 1.05), rock)
    elif plot.cover.look == "farm":
        shapes.lid(piece.flat, rectangle(0, 0, 0, 0.84, 0.84), shade(color, 0.7))
        for row in range(4):
            shapes.lid(piece.flat, rectangle(0, (row - 1.5) * 0.2, 0, 0.76, 0.13), color)
    elif plot.cover.look == "yard":
        shapes.lid(piece.flat, rectangle(0, 0, 0, 1, 1), color)
        for x, height in ((0, 0.55), (-0.24, 0.9), (0.24, 0.9)):
            shapes.block(piece.low, rectangle(x, -0.2, 0, 0.26, 0.24), height, theme.WHITE)
    else:
        return None
    return piece


def packed(color: Color) -> bytes:
    return bytes(round(255 * channel) for channel in color)


def _spans(points: Sequence[tuple[float, float]], size: int) -> Iterator[tuple[int, int, int]]:
    """The pixels of each row that a quad covers, unless it faces away."""
    edges = [(points[index - 1], points[index]) for index in range(4)]
    if sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) <= 0:
        return
    ys = [y for _, y in points]
    for row in range(max(0, ceil(min(ys) - 0.5)), min(size, ceil(max(ys) - 0.5))):
        y = row + 0.5
        if xs := [
            ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges if (ay <= y) != (by <= y)
        ]:
            left, right = max(0, round(min(xs))), min(size, round(max(xs)))
            if left < right:
                yield row, left, right
