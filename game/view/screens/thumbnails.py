"""A small picture of a level."""

from panda3d.core import SamplerState

from game.content import SIDES, WALL, Level, Side
from game.content.definitions import CASTLES, FIELD, FLOOR, MOUNTAIN
from game.view.paint import theme
from game.view.paint.patterns import rgba_texture
from game.view.scene.landscape import tile_rows
from game.view.ui import Picture

_LARGEST, _LARGEST_WITH_TERRAIN = 128, 256  # pixels
_PLAIN = {FLOOR: theme.FLOOR, WALL: theme.WALL_TOP, MOUNTAIN: theme.rgb(0x77736E), FIELD: theme.rgb(0xE7C23F)}

_Cell = str | int | tuple[str, Side]  # a letter of the map, a unit's side, or a letter with a side's goal


def thumbnail(level: Level) -> Picture:
    """A block of pixels for each tile or, of a large level, a pixel for every few tiles."""
    longest, most = max(level.width, level.height), _LARGEST_WITH_TERRAIN if level.terrains else _LARGEST
    block, stride = max(1, most // longest), -(-longest // most)
    cells: list[list[_Cell]] = [list(row[::stride]) for row in level.terrain[::stride]]
    for goal in reversed(level.goals):
        for x, y in goal.tiles:
            cells[y // stride][x // stride] = level.terrain[y][x], goal.side
    for placed in level.placements:
        cells[placed.pos[1] // stride][placed.pos[0] // stride] = placed.side
    line, ruled = _bytes(theme.rgb(0xC4C6C8)), int(block > 5)
    blocks = {
        cell: [line * block] * ruled + [row + line * ruled for row in _block(level, cell, block - ruled)]
        for cell in set().union(*cells)
    }
    width, height = len(cells[0]) * block, len(cells) * block
    pixels = b"".join(
        b"".join(parts).ljust(4 * most, b"\0")
        for row in reversed(cells)
        for parts in zip(*map(blocks.__getitem__, row), strict=True)
    )
    texture = rgba_texture(level.id, most, most, pixels.ljust(4 * most * most, b"\0"))
    texture.minfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return Picture(texture, width / height, (width / most, height / most), grow=1)


def _block(level: Level, cell: _Cell, size: int) -> list[bytes]:
    if isinstance(cell, tuple):
        edge, rows = max(1, size // 5), _block(level, cell[0], size)
        ink = _bytes(theme.PALETTE[cell[1]].token)
        inner = [ink * edge + row[4 * edge : -4 * edge] + ink * edge for row in rows[edge:-edge]]
        return [ink * size] * edge + inner + [ink * size] * edge if inner else [ink * size] * size
    if isinstance(cell, int):
        color = theme.PALETTE[cell].token
    elif cell in level.terrains:
        return tile_rows(level.terrains[cell], size)
    else:
        color = _PLAIN.get(cell) or theme.PALETTE[SIDES[CASTLES.index(cell)]].token
    return [_bytes(color) * size] * size


def _bytes(color: theme.Color) -> bytes:
    return bytes(round(255 * channel) for channel in color)
