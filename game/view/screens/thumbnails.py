"""A small picture of a level."""

from panda3d.core import SamplerState

from game.content import SIDES, WALL, Level
from game.view.paint import theme
from game.view.paint.patterns import rgba_texture
from game.view.ui import Picture

_LARGEST = 128  # pixels
_TERRAIN = {WALL: theme.WALL_TOP, "^": theme.rgb(0x77736E), "$": theme.rgb(0xE7C23F)}


def thumbnail(level: Level) -> Picture:
    """A block of pixels for each tile or, of a large level, a pixel for every few tiles."""
    longest = max(level.width, level.height)
    block, stride = max(1, _LARGEST // longest), -(-longest // _LARGEST)
    colors = _TERRAIN | {str(side): theme.PALETTE[side].token for side in SIDES}
    cells = [list(row[::stride]) for row in level.terrain[::stride]]
    for placed in level.placements:
        cells[placed.pos[1] // stride][placed.pos[0] // stride] = str(placed.side)
    inks = {cell: _bytes(colors.get(cell, theme.FLOOR)) for cell in {*colors, "."}}
    line = _bytes(theme.rgb(0xC4C6C8))
    ruled = int(block > 5)
    blocks = {cell: ink * (block - ruled) + line * ruled for cell, ink in inks.items()}
    width, height = len(cells[0]) * block, len(cells) * block
    pixels = b"".join(
        (line * width).ljust(4 * _LARGEST, b"\0") * ruled
        + b"".join(blocks[cell] for cell in row).ljust(4 * _LARGEST, b"\0") * (block - ruled)
        for row in reversed(cells)
    )
    texture = rgba_texture(level.id, _LARGEST, _LARGEST, pixels.ljust(4 * _LARGEST * _LARGEST, b"\0"))
    texture.minfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return Picture(texture, width / height, (width / _LARGEST, height / _LARGEST), grow=1)


def _bytes(color: theme.Color) -> bytes:
    return bytes(round(255 * channel) for channel in color)
