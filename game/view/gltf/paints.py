"""A material as the game can draw it with no shaders: a colour for each vertex, times at most one image."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import cos, inf, sin

from PIL import Image, ImageChops

from game.view.gltf.accessors import Element
from game.view.gltf.document import Document
from game.view.gltf.images import Images
from game.view.gltf.schema import Material, Rgb, Rgba, Sampler, Texture, TextureInfo

_CLEAREST_GLASS = 0.3
_FARTHEST_UV = 1e6
_COPIES = 2  # of a painted image: this one and Panda3D's


@dataclass(frozen=True, eq=False)
class Paint:
    factor: Rgba  # linear, like `glow`
    glow: Rgb
    alpha_mode: str
    alpha_cutoff: float
    is_lit: bool
    is_double_sided: bool
    image: Image.Image | None  # sRGB
    mapping: TextureInfo | None
    sampler: Sampler

    def colour(self, tint: Element = (1, 1, 1, 1)) -> bytes:
        """The RGBA to display, for a vertex with this COLOR_0."""
        *rgb, alpha = (own * other for own, other in zip(self.factor, (*tint, 1), strict=False))
        shown = [_to_srgb(channel + glow) for channel, glow in zip(rgb, self.glow, strict=True)]
        if self.alpha_mode != "BLEND":
            alpha = self.alpha_mode != "MASK" or self.image is not None or alpha >= self.alpha_cutoff
        return bytes((*shown, round(255 * _clamped(alpha))))

    def texcoords(self, rows: Iterable[Element]) -> Iterator[Element]:
        """For Panda3D, whose images start at the bottom."""
        assert self.mapping
        move = self.mapping.extensions.transform
        (x, y), (wide, high), c, s = move.offset, move.scale, cos(move.rotation), sin(move.rotation)
        for u, v in rows:
            u, v = x + c * wide * u + s * high * v, y - s * wide * u + c * high * v
            yield (u, 1 - v) if abs(u) + abs(v) < _FARTHEST_UV else (0, 0)


def texcoord_name(mapping: TextureInfo) -> str:
    other = mapping.extensions.transform.tex_coord
    return f"TEXCOORD_{mapping.tex_coord if other is None else other}"


class Paints:
    def __init__(self, document: Document) -> None:
        self._document, self._images = document, Images(document)
        self._paints: dict[int | None, Paint] = {}
        self._cut_outs: dict[tuple[int, bytes], tuple[Image.Image, Image.Image]] = {}

    def get(self, index: int | None) -> Paint:
        if index is not None and not self._document.has(Material, index):
            index = None
        if index not in self._paints:
            material = Material.model_validate({}) if index is None else self._document.get(Material, index)
            self._paints[index] = self._paint(material, f"materials[{index}]")
        return self._paints[index]

    def _paint(self, material: Material, name: str) -> Paint:
        extensions, mode = material.extensions, material.alpha_mode
        base = extensions.glossiness or material.pbr_metallic_roughness
        (red, green, blue, alpha), mapping = base.factor, base.texture
        if mode == "OPAQUE" and (clear := extensions.glass.transmission_factor) > 0:
            mode, alpha = "BLEND", max(1 - clear, _CLEAREST_GLASS)
        image = self._images.of_texture(mapping.index) if mapping else None
        glow, glow_image = self._glow(material, mapping if image else None, name)
        shines = not glow_image and max(glow) > 0 and max(glow) >= max(red, green, blue)
        if glow_image or (image and any(glow)):
            mapping = mapping if image else material.emissive_texture
            image = _with_glow(image, (red, green, blue), glow_image, glow)
            self._images.spend(_COPIES * image.width * image.height)
            red, green, blue, glow = 1, 1, 1, (0, 0, 0)
        if image and mode != "BLEND":
            image = self._cut_out(image, alpha, material.alpha_cutoff if mode == "MASK" else -inf)
        sampler = self._document.get(Texture, mapping.index).sampler if image and mapping else None
        return Paint(
            factor=(red, green, blue, alpha),
            glow=glow,
            alpha_mode=mode,
            alpha_cutoff=material.alpha_cutoff,
            is_lit=not (extensions.unlit or shines),
            is_double_sided=material.double_sided,
            image=image,
            mapping=mapping if image else None,
            sampler=Sampler() if sampler is None else self._document.get(Sampler, sampler),
        )

    def _cut_out(self, image: Image.Image, alpha: float, cutoff: float) -> Image.Image:
        """No pixel is left half clear, as the board may fade a whole model on top of this."""
        kept = bytes(255 * (alpha * level / 255 >= cutoff) for level in range(256))
        if (key := (id(image), kept)) not in self._cut_outs:
            self._images.spend(_COPIES * image.width * image.height)
            # The first is held so that its id stays its own.
            self._cut_outs[key] = image, image.point([*range(256)] * 3 + [*kept])
        return self._cut_outs[key][1]

    def _glow(
        self, material: Material, base: TextureInfo | None, name: str
    ) -> tuple[Rgb, Image.Image | None]:
        strength, own = material.extensions.glow.emissive_strength, material.emissive_texture
        red, green, blue = (channel * strength for channel in material.emissive_factor)
        if material.extensions.unlit or max(red, green, blue) <= 0:
            return (0, 0, 0), None
        if own and base and (own.tex_coord, own.extensions) != (base.tex_coord, base.extensions):
            self._document.note(f"the glow of {name} has other texture coordinates than its colour")
            return (0, 0, 0), None
        image = self._images.of_texture(own.index) if own else None
        return (red, green, blue) if image or not own else (0, 0, 0), image


def _with_glow(base: Image.Image | None, factor: Rgb, glow: Image.Image | None, strength: Rgb) -> Image.Image:
    """The software renderer cannot add one texture to another, so they are made one here."""
    white = Image.new("RGBA", (1, 1), "white")
    base, glow = base or white, glow or white
    size = max(base.width, glow.width), max(base.height, glow.height)
    lit, glowing = (
        _scaled(image, rgb).resize(size, Image.Resampling.NEAREST)
        for image, rgb in ((base, factor), (glow, strength))
    )
    # Of displayed colours, a screen is near to the sum of their light, and exact where either is black.
    joined = ImageChops.screen(lit, glowing)
    joined.putalpha(base.getchannel("A").resize(size, Image.Resampling.NEAREST))
    return joined


def _scaled(image: Image.Image, factor: Rgb) -> Image.Image:
    return image.convert("RGB").point([_to_srgb(by * light) for by in factor for light in _LINEAR])


def _clamped(number: float) -> float:
    return min(number, 1) if number > 0 else 0


def _to_srgb(light: float) -> int:
    light = _clamped(light)
    shown: float = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return round(255 * shown)


_LINEAR = [n / 255 / 12.92 if n <= 10 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in range(256)]
