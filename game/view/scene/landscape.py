"""How terrain is drawn: a pale tint under the overlays, and a dark shape over them."""

import re
from functools import cache, lru_cache

from panda3d.core import NodePath, PNMImage, SamplerState, Texture

from game.content import Level, assets_folder
from game.content.scenario import MAX_TERRAINS, Terrain
from game.view.paint import theme
from game.view.paint.fonts import panda_path
from game.view.paint.mesh import Mesh
from game.view.paint.patterns import bordered_tile, rgba_texture
from game.view.paint.theme import Color

_SIZE, _SWATCH = 128, 64  # pixels of a relief, and of a tile on a panel
_COLORS = {
    "plain": 0x9A7FB8, "trees": 0x5F7F22, "water": 0x1C7FE0,
    "road": 0xC79A4E, "hill": 0xA8571E, "fort": 0x4E5468,
}  # fmt: skip
_FAINT = {"road": 0.4, "water": 0.6}  # how opaque the shapes are that fill whole stretches


def draw_landscape(level: Level, under: NodePath, over: NodePath) -> None:
    """In place of what the two held before."""
    for parent in (under, over):
        parent.node().remove_all_children()
    for letter, terrain in level.terrains.items():
        tints, shapes, stretch = Mesh(), Mesh(), re.compile(re.escape(letter) + "+")
        tint, ink = _tint(terrain), _ink(terrain)
        for y, row in enumerate(level.terrain):
            for left, right in (run.span() for run in stretch.finditer(row)):
                tints.tiles(left, y, right - left, 1, tint)
                shapes.tiles(left, y, right - left, 1, ink)
        tints.attach(under, bordered_tile())
        shapes.attach(over, _relief_texture(terrain.look, terrain.icon))


def tile_rows(terrain: Terrain, size: int) -> list[bytes]:
    """One tile as RGBA pixels, the bottom row first."""
    return _rows(_tint(terrain), _ink(terrain), terrain.look, terrain.icon, size)


def tile_texture(terrain: Terrain) -> Texture:
    return _tile_texture(_tint(terrain), _ink(terrain), terrain.look, terrain.icon)


@lru_cache(maxsize=MAX_TERRAINS)
def _tile_texture(tint: Color, ink: Color, look: str, icon: str | None) -> Texture:
    return rgba_texture(look, _SWATCH, _SWATCH, b"".join(_rows(tint, ink, look, icon, _SWATCH)))


def _rows(tint: Color, ink: Color, look: str, icon: str | None, size: int) -> list[bytes]:
    small = _scaled(_relief(look, icon), size)

    def pixel(x: int, y: int) -> bytes:
        color = theme.mixed(tint, theme.faded(ink, 1), small.get_alpha(x, y) * ink[3])
        return bytes(round(255 * channel) for channel in color)

    return [b"".join(pixel(x, y) for x in range(size)) for y in reversed(range(size))]


def _color(terrain: Terrain) -> Color:
    return theme.rgb(int(terrain.color[1:], 16) if terrain.color else _COLORS[terrain.look])


def _tint(terrain: Terrain) -> Color:
    return theme.mixed(_color(terrain), theme.FLOOR, 0.58)


def _ink(terrain: Terrain) -> Color:
    return theme.faded(theme.mixed(_color(terrain), theme.BLACK, 0.42), _FAINT.get(terrain.look, 0.8))


@cache
def _relief(look: str, icon: str | None) -> PNMImage:
    """White, with the shape in its alpha. An icon takes the middle of a plain tile, or else a corner."""
    image = PNMImage(_SIZE, _SIZE, 4)
    image.fill(1)
    if look != "plain":
        image.copy_sub_image(PNMImage(panda_path(assets_folder() / "reliefs" / f"{look}.png")), 0, 0)
    if icon:
        size, margin = (_SIZE * 3 // 4, _SIZE // 8) if look == "plain" else (_SIZE // 2, 2)
        files = (assets_folder() / folder / f"{icon}.png" for folder in ("icons", "glyphs"))
        sign = PNMImage(panda_path(next(file for file in files if file.exists())))
        image.copy_sub_image(_scaled(sign, size), margin, margin)
    return image


@cache
def _relief_texture(look: str, icon: str | None) -> Texture:
    texture = Texture(look)
    texture.load(_relief(look, icon))
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    return texture


def _scaled(image: PNMImage, size: int) -> PNMImage:
    small = PNMImage(size, size, 4)
    small.quick_filter_from(image)
    return small
