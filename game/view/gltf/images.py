"""Decodes a model's images with Pillow: on a damaged JPEG, Panda3D's own reader ends the process."""

import warnings
from io import BytesIO

from PIL import (
    BmpImagePlugin,
    DdsImagePlugin,
    Image,
    JpegImagePlugin,
    PngImagePlugin,
    TgaImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from game.content import printable
from game.view.gltf import schema
from game.view.gltf.document import Document, ModelError

# Named one by one, so that the standalone game has them and no other format's code ever runs.
_READERS = (
    *(PngImagePlugin.PngImageFile, JpegImagePlugin.JpegImageFile, WebPImagePlugin.WebPImageFile),
    *(BmpImagePlugin.BmpImageFile, DdsImagePlugin.DdsImageFile, TiffImagePlugin.TiffImageFile),
    TgaImagePlugin.TgaImageFile,
)
_LARGEST_SIDE = 8192
_MAX_PIXELS = 4 * _LARGEST_SIDE**2  # decoded or painted, for one model
_SHOWN_SIDE = 1024


class Images:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._decoded: dict[int, Image.Image | None] = {}
        self._pixels = 0

    def of_texture(self, index: int) -> Image.Image | None:
        """In RGBA, its sides powers of two as the software renderer needs; or None, with a flaw noted."""
        if not self._document.has(schema.Texture, index):
            return None
        texture = self._document.get(schema.Texture, index)
        source = texture.extensions.webp.source if texture.source is None else texture.source
        if source is None:
            self._document.note(f"textures[{index}] has no PNG, JPEG or WebP image")
            return None
        if source not in self._decoded:
            self._decoded[source] = self._decode(source)
        return self._decoded[source]

    def spend(self, pixels: int) -> None:
        self._pixels += pixels
        if self._pixels > _MAX_PIXELS:
            raise ModelError(f"its textures come to more than {_MAX_PIXELS >> 20} megapixels")

    def _decode(self, index: int) -> Image.Image | None:
        source = self._document.get(schema.Image, index)
        linked = source.uri and not source.uri.startswith("data:")
        name = printable(source.uri, 80) if source.uri and linked else f"images[{index}]"
        data = self._bytes(source)
        self.spend(len(data) // 4)  # any number of damaged images can share their bytes
        too_large = f"the texture {name} is more than {_LARGEST_SIDE:,} pixels wide or high"
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                image = Image.open(BytesIO(data), formats=[str(reader.format) for reader in _READERS])
                if max(image.size) <= _LARGEST_SIDE:
                    self.spend(image.width * image.height)
                    return _fitted(image)
            self._document.note(too_large)
        except ModelError:
            raise
        except Image.DecompressionBombError:
            self._document.note(too_large)
        except Exception:  # each of Pillow's readers has errors of its own
            self._document.note(f"the texture {name} is damaged, or is not PNG, JPEG or WebP")
        return None

    def _bytes(self, source: schema.Image) -> memoryview:
        if source.uri is not None:
            return self._document.linked(source.uri)
        return memoryview(b"") if source.buffer_view is None else self._document.view(source.buffer_view)


def _fitted(image: Image.Image) -> Image.Image:
    width, height = (min(1 << (side - 1).bit_length(), _SHOWN_SIDE) for side in image.size)
    image.draft(None, (width, height))
    if image.mode.startswith("I"):  # grey of 16 bits, which `convert` would clip
        image = image.point(lambda grey: grey / 257)
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    # Band by band, or the colour of a clear pixel would be lost, which an opaque material shows.
    bands = [image.getchannel(band).resize((width, height), Image.Resampling.BOX) for band in image.mode]
    return Image.merge(image.mode, bands).convert("RGBA")
