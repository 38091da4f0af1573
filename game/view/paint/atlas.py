"""One white-on-clear texture with every icon, glyph, digit and shape, so that one Geom can show them all."""

from functools import cache
from string import digits

from panda3d.core import PNMImage, PNMTextMaker, SamplerState, Texture

from game.content import assets_folder
from game.view.paint.fonts import BOLD_FACE, font_file, panda_path

Area = tuple[float, float, float, float]  # left, bottom, right, top

CELL = 128
COLUMNS = 8
DISC_FILL = 0.875  # how much of its cell the disc takes; the rest keeps mipmaps from bleeding
DIGIT_HEIGHT = 0.64  # likewise
DIGIT_ADVANCE = 0.86  # as a share of a digit's height


class Atlas:
    def __init__(self) -> None:
        masks = {"disc": _disc(DISC_FILL), "ring": _ring(), **_digits()}
        for folder in ("icons", "glyphs"):
            for path in sorted((assets_folder() / folder).glob("*.png")):
                masks[path.stem] = PNMImage(panda_path(path))
        rows = 1 << ((len(masks) - 1) // COLUMNS).bit_length()
        image = PNMImage(COLUMNS * CELL, rows * CELL, 2)
        image.fill(1)
        self.areas: dict[str, Area] = {}
        for index, (name, mask) in enumerate(masks.items()):
            row, column = divmod(index, COLUMNS)
            image.copy_sub_image(mask, column * CELL, row * CELL)
            self.areas[name] = column / COLUMNS, 1 - (row + 1) / rows, (column + 1) / COLUMNS, 1 - row / rows
        self.texture = Texture("atlas")
        self.texture.load(image)
        self.texture.minfilter = SamplerState.FT_linear_mipmap_linear
        sampler = SamplerState(self.texture.default_sampler)
        sampler.lod_bias = -0.6
        self.texture.default_sampler = sampler
        left, bottom, right, top = self.areas["disc"]
        u, v = (left + right) / 2, (bottom + top) / 2
        self.areas["solid"] = u, v, u, v


@cache
def atlas() -> Atlas:
    return Atlas()


def _blank() -> PNMImage:
    image = PNMImage(CELL, CELL, 2)
    image.fill(1)
    return image


def _disc(radius: float, inside: float = 1.0) -> PNMImage:
    image = _blank()
    image.render_spot((1, 1, 1, inside), (1, 1, 1, 1 - inside), radius - 0.012, radius + 0.012)
    return image


def _ring() -> PNMImage:
    image = _disc(DISC_FILL)
    image.darken_sub_image(_disc(DISC_FILL * 0.8, inside=0.0), 0, 0)
    return image


def _digits() -> dict[str, PNMImage]:
    maker = PNMTextMaker(font_file(), BOLD_FACE)
    maker.set_pixel_size(CELL * DIGIT_HEIGHT / 0.727)  # the height of this typeface's digits
    maker.set_align(PNMTextMaker.A_center)
    maker.set_fg((1, 1, 1, 1))
    masks = {}
    for digit in digits:
        shade = PNMImage(CELL, CELL, 1)
        maker.generate_into(digit, shade, CELL // 2, round(CELL * (1 + DIGIT_HEIGHT) / 2))
        masks[digit] = _blank()
        masks[digit].copy_channel(shade, 0, 3)
    return masks
