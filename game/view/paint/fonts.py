"""The game's typeface."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from panda3d.core import DynamicTextFont, Filename, SamplerState

from game.view.paint.theme import BLACK

BOLD_FACE = 7 << 16  # a named instance of the variable font
_BOARD_PIXELS = 48


def panda_path(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


@cache
def font_file() -> Filename:
    # Importing the font's package would scan every installed distribution.
    spec = find_spec("fontpkg_inter")
    assert spec and spec.submodule_search_locations
    return panda_path(Path(spec.submodule_search_locations[0], "files", "Inter[opsz,wght].ttf"))


@cache
def _face(bold: bool) -> DynamicTextFont:
    return DynamicTextFont(font_file(), BOLD_FACE if bold else 0)


def _load(pixels: int, bold: bool) -> DynamicTextFont:
    font = DynamicTextFont(_face(bold))
    font.pixels_per_unit = pixels
    font.set_page_size(*(512, 512) if pixels > 24 else (256, 256))
    return font


@cache
def interface_font(pixels: int, bold: bool) -> DynamicTextFont:
    """Drawn for exactly this size, so that it is sharp."""
    font = _load(pixels, bold)
    font.scale_factor = 1
    font.minfilter = font.magfilter = SamplerState.FT_linear
    return font


@cache
def board_font() -> DynamicTextFont:
    """Outlined, so that it can be read over anything and at any size."""
    font = _load(_BOARD_PIXELS, bold=True)
    font.set_outline(BLACK, 0.9, 0.2)
    font.minfilter = SamplerState.FT_linear_mipmap_linear
    font.texture_margin = 4
    return font
