"""Textures that repeat once a tile."""

from collections.abc import Callable
from functools import cache
from math import hypot
from random import Random

from panda3d.core import SamplerState, Texture

TURF_TILES = 4
_SIZE, _TILE = 32, 64  # pixels of an overlay's pattern, and of a tile of the ground


def _hatch(x: int, y: int) -> float:
    return (0.5, 1.0, 1.0, 0.5, *[0.0] * 12)[(x - y) % 16]


def _dots(x: int, y: int) -> float:
    return min(1.0, max(0.0, 2.9 - hypot(x % 16 - 7.5, y % 16 - 7.5)))


def _notch(x: int, y: int) -> float:
    """A wash, with a wedge in one corner."""
    return 1.0 if min(x, y) >= 2 and x + y < 9 else 0.07


_OPACITIES: dict[str, Callable[[int, int], float]] = {
    "plain": lambda x, y: 1.0,
    "hatch": _hatch,
    "dots": _dots,
    "notch": _notch,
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
def grid(is_stark: bool) -> Texture:
    """One tile, white with a line around it."""
    return _grey("grid", _TILE, _ruled(255, 0 if is_stark else 226), is_sharp=is_stark)


@cache
def turf() -> Texture:
    """A few tiles each way, faintly chequered, with tufts of grass."""
    size, dice = _TILE * TURF_TILES, Random(3)
    tiles = [_ruled(shade, shade - 24) for shade in (255, 249)]
    pixels = bytearray().join(
        tiles[(x + y // _TILE) % 2][y % _TILE * _TILE :][:_TILE]
        for y in range(size)
        for x in range(TURF_TILES)
    )
    for _ in range(22):
        x, y = (dice.randrange(TURF_TILES) * _TILE + dice.randrange(10, _TILE - 14) for _ in range(2))
        for lean, length in ((-1, 5), (0, 8), (1, 6)):
            for up in range(length):
                pixels[(y + up) * size + x + lean * (2 + up // 2)] = 212
    return _grey("turf", size, pixels)


@cache
def masonry() -> Texture:
    """Four courses of stone, each block with a lit upper edge."""
    dice, pixels = Random(5), bytearray()
    for joints in ((0, 26, 45), (12, 36), (0, 22, 42), (14, 33, 52)):
        shades = [dice.randrange(222, 246) for _ in joints]
        row = [shades[sum(x >= joint for joint in joints) - 1] for x in range(_TILE)]
        for light in (0.7, 0.9, *[1.0] * 12, 1.04, 1.04):
            pixels += bytes(170 if x in joints else int(shade * light) for x, shade in enumerate(row))
    return _grey("masonry", _TILE, pixels)


def _ruled(shade: int, line: int) -> bytes:
    row = bytes([line, *[shade] * (_TILE - 2), line])
    return bytes([line] * _TILE) + row * (_TILE - 2) + bytes([line] * _TILE)


def _grey(name: str, size: int, pixels: bytes | bytearray, is_sharp: bool = False) -> Texture:
    texture = Texture(name)
    texture.setup_2d_texture(size, size, Texture.T_unsigned_byte, Texture.F_luminance)
    texture.set_ram_image(bytes(pixels))
    sampler = SamplerState(texture.default_sampler)
    sampler.minfilter = SamplerState.FT_linear_mipmap_linear
    sampler.lod_bias = -0.6 if is_sharp else -0.3
    texture.default_sampler = sampler
    return texture
