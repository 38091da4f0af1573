"""Reads a mod's icon with Pillow, as Panda3D trusts what it is given."""

import warnings
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps, PngImagePlugin

SIDE = 128
_LARGEST_SIDE = 4096
_LARGEST_FILE = 64 * 2**20


class IconError(Exception):
    """The message completes "the icon cannot be loaded: "."""


def read_icon(path: Path) -> Image.Image:
    """A square, with the picture in its middle. One with nothing clear in it is cut round."""
    image = _decoded(path)
    if not image.getbbox():
        raise IconError("all of it is transparent")
    # Pixel art keeps its edges.
    sampling = Image.Resampling.NEAREST if max(image.size) <= SIDE // 2 else Image.Resampling.LANCZOS
    if not any(image.getchannel("A").histogram()[:255]):
        return _round(ImageOps.fit(image, (SIDE, SIDE), sampling))
    width, height = (max(1, round(side * SIDE / max(image.size))) for side in image.size)
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(image.resize((width, height), sampling), ((SIDE - width) // 2, (SIDE - height) // 2))
    return square


def _decoded(path: Path) -> Image.Image:

    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise IconError(f"it is larger than {_LARGEST_FILE >> 20} MB")
        with warnings.catch_warnings(), PngImagePlugin.PngImageFile(path) as image:
            warnings.simplefilter("ignore")
            if max(image.size) > _LARGEST_SIDE:
                raise IconError(f"it is more than {_LARGEST_SIDE:,} pixels wide or high")
            is_deep_grey = image.mode.startswith("I")  # of 16 bits, which `convert` would clip
            return (image.point(lambda grey: grey / 257) if is_deep_grey else image).convert("RGBA")
    except IconError:
        raise
    except Exception as error:  # Pillow has errors of many kinds
        cause = error.strerror if isinstance(error, OSError) else None
        raise IconError(
            f"it cannot be read ({cause})" if cause else "it is damaged, or is not a PNG"
        ) from None


def _round(image: Image.Image) -> Image.Image:
    """So that the side's colour shows all round it."""
    disc = Image.new("L", (4 * SIDE, 4 * SIDE))
    ImageDraw.Draw(disc).ellipse((4, 4, 4 * SIDE - 5, 4 * SIDE - 5), fill=255)
    image.putalpha(disc.reduce(4))
    return image
