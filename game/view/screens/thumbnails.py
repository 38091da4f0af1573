"""A small picture of a level, in the look of its board."""

from functools import lru_cache
from math import hypot

from panda3d.core import SamplerState

from game.content import Level, Pos
from game.view.paint import theme
from game.view.paint.patterns import rgba_texture
from game.view.paint.theme import PALETTE, Color
from game.view.scene.landscape import covers_of, far_color, plots
from game.view.scene.shapes import AROUND, EDGES, shade
from game.view.scene.swatches import packed, tile_rows
from game.view.ui import Picture

_SIZE = 256  # pixels
_SLAB = 10  # of them, for the earth under the front row
_SMALLEST_SHAPE = 6
_NEIGHBOURS = {"wall": frozenset(EDGES[:1]), "road": frozenset(EDGES), "fort": frozenset(EDGES)}
_NEIGHBOURS |= dict.fromkeys(("trees", "hill", "meadow", "scree", "farm"), frozenset())

_Block = list[bytes]  # a tile's rows of pixels, from the bottom


def thumbnail(level: Level) -> Picture:
    """A block of pixels for each tile or, of a large level, a pixel for every few tiles."""
    longest, room, land = max(level.width, level.height), _SIZE - _SLAB, PALETTE.land
    size, stride = max(1, room // longest), -(-longest // room)
    blocks = _ground(level, size, stride)

    def mark(pos: Pos, color: Color, is_unit: bool) -> None:
        x, y = pos[0] // stride, pos[1] // stride
        blocks[y][x] = (_with_token if is_unit else _framed)(tuple(blocks[y][x]), color)

    for goal in reversed(level.goals):
        for tile in goal.tiles:
            mark(tile, PALETTE[goal.side].token, is_unit=False)
    for placed in level.placements:
        mark(placed.pos, PALETTE[placed.side].token, is_unit=True)
    width, height = len(blocks[0]) * size, len(blocks) * size + _SLAB
    strata = (
        [land.plinth] * 3
        + [shade(land.earth, 0.6)] * 2
        + [shade(land.earth, 0.78)] * 3
        + [shade(land.turf, 0.78)] * 2
    )
    lines = [packed(color) * width for color in strata]
    lines += (b"".join(parts) for row in reversed(blocks) for parts in zip(*row, strict=True))
    pixels = b"".join(line.ljust(4 * _SIZE, b"\0") for line in lines)
    texture = rgba_texture(level.id, _SIZE, _SIZE, pixels.ljust(4 * _SIZE * _SIZE, b"\0"))
    texture.minfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return Picture(texture, width / height, (width / _SIZE, height / _SIZE), grow=1)


def _ground(level: Level, size: int, stride: int) -> list[list[_Block]]:
    land = PALETTE.land
    covers = covers_of(level, land)
    if size < _SMALLEST_SHAPE:
        plain = {letter: [packed(far_color(cover)) * size] * size for letter, cover in covers.items()}
        floor = [packed(land.floor) * size] * size
        return [[plain.get(letter, floor) for letter in row[::stride]] for row in level.terrain[::stride]]
    blocks = [[tile_rows(None, land, size)] * level.width for _ in range(level.height)]
    for x, y, plot in plots(level.terrain, covers, land, range(level.width), range(level.height)):
        # Each shape takes a while to paint, so what would hardly show is not told apart.
        told = _NEIGHBOURS.get(plot.cover.look, frozenset(AROUND))
        variant = plot.variant % 4 * 4 + 1 if plot.cover.look == "meadow" else 0
        plot = plot._replace(joined=plot.joined & told, beyond=plot.beyond & told, variant=variant)
        blocks[y][x] = tile_rows(plot, land, size)
    return blocks


@lru_cache(maxsize=64)
def _framed(rows: tuple[bytes, ...], color: Color) -> _Block:
    size, ink = len(rows), packed(color)
    edge = max(1, size // 6)
    inner = [ink * edge + row[4 * edge : -4 * edge] + ink * edge for row in rows[edge:-edge]]
    return [ink * size] * edge + inner + [ink * size] * edge if inner else [ink * size] * size


@lru_cache(maxsize=64)
def _with_token(rows: tuple[bytes, ...], color: Color) -> _Block:
    size, ink = len(rows), packed(color)
    if size < _SMALLEST_SHAPE:
        return [ink * size] * size
    rim, middle = packed(theme.mixed(color, theme.BLACK, 0.6)), (size - 1) / 2

    def pixel(x: int, y: int) -> bytes:
        out = hypot(x - middle, y - middle) / size
        return ink if out < 0.37 else rim if out < 0.47 else rows[y][4 * x : 4 * x + 4]

    return [b"".join(pixel(x, y) for x in range(size)) for y in range(size)]
