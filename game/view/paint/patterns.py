"""Textures that repeat once a tile."""

from collections.abc import Callable
from functools import cache

from panda3d.core import SamplerState, Texture

_SIZE = 32


def _hatch(x: int, y: int) -> float:
    return (0.5, 1.0, 1.0, 0.5, *[0.24] * 12)[(x - y) % 16]


def _dots(x: int, y: int) -> float:
    return 0.15 if (x % 16 - 7.5) ** 2 + (y % 16 - 7.5) ** 2 < 12 else 1.0


_OPACITIES: dict[str, Callable[[int, int], float]] = {
    "plain": lambda x, y: 1.0,
    "hatch": _hatch,
    "dots": _dots,
}


def rgba_texture(name: str, width: int, height: int, pixels: bytes) -> Texture:
    """`pixels` starts with the bottom row."""
    texture = Texture(name)
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image_as(pixels, "RGBA")
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    return texture


@cache
def pattern(name: str) -> Texture:
    """White, and as opaque as the pattern says."""
    opacity = _OPACITIES[name]
    texels = ((255, 255, 255, round(255 * opacity(x, y))) for y in range(_SIZE) for x in range(_SIZE))
    return rgba_texture(name, _SIZE, _SIZE, b"".join(map(bytes, texels)))


@cache
def bordered_tile() -> Texture:
    size, black, white = 64, b"\0\0\0\xff", b"\xff" * 4
    row = black + white * (size - 2) + black
    texture = rgba_texture("tile", size, size, black * size + row * (size - 2) + black * size)
    sampler = SamplerState(texture.default_sampler)
    sampler.lod_bias = -0.6
    texture.default_sampler = sampler
    return texture
