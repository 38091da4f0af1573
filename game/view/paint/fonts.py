"""The game's typeface."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from panda3d.core import DynamicTextFont, Filename, SamplerState, load_prc_file_data

from game.view.paint.theme import BLACK

BOLD_FACE = 7 << 16  # a named instance of the variable font
# Panda3D draws an unscaled glyph so many pixels right of its place and below it. The half would blur it.
GLYPH_SHIFT = 1.5

# Panda3D would refuse a path that Windows or macOS accepts in another letter case.
load_prc_file_data("paths", "vfs-case-sensitive false")


def panda_path(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


@cache
def font_file() -> Filename:
    # Importing the font's package would scan every installed distribution.
    spec = find_spec("fontpkg_inter")
    assert spec and spec.submodule_search_locations
    return panda_path(Path(spec.submodule_search_locations[0], "files", "Inter[opsz,wght].ttf"))


@cache
def own_face(bold: bool) -> DynamicTextFont:
    return DynamicTextFont(font_file(), BOLD_FACE if bold else 0)


class Style(NamedTuple):
    pixels: int
    bold: bool
    is_outlined: bool = False

    def applied_to(self, face: DynamicTextFont) -> DynamicTextFont:
        font = DynamicTextFont(face)
        font.pixels_per_unit = self.pixels
        font.set_page_size(*(512, 512) if self.pixels > 24 else (256, 256))
        if self.is_outlined:
            font.set_outline(BLACK, 0.9, 0.2)
            font.minfilter = SamplerState.FT_linear_mipmap_linear
            font.texture_margin = 4
        else:  # drawn for exactly this size, so that it is sharp
            font.scale_factor = 1
            font.space_advance = round(font.space_advance * self.pixels) / self.pixels
            font.minfilter = font.magfilter = SamplerState.FT_linear
        return font


BOARD_STYLE = Style(48, bold=True, is_outlined=True)  # so that it can be read over anything and at any size


@cache
def own_font(style: Style) -> DynamicTextFont:
    return style.applied_to(own_face(style.bold))
