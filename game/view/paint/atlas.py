"""One white-on-clear texture with every icon, glyph, digit and shape, so that one Geom can show them all."""

from collections.abc import Callable
from functools import cache, partial
from string import digits

from panda3d.core import ATS_none, PNMImage, PNMTextMaker, SamplerState, Texture

from game.content import assets_folder
from game.view.paint.fonts import BOLD_FACE, font_file, panda_path

Area = tuple[float, float, float, float]  # left, bottom, right, top

CELL = 128
COLUMNS = 8
DISC_FILL = 0.875  # how much of its cell the disc takes; the rest keeps mipmaps from bleeding
DIGIT_HEIGHT = 0.64  # likewise
DIGIT_ADVANCE = 0.86  # as a share of a digit's height


class Atlas:
    """A sprite is drawn into its cell when it is first asked for."""

    def __init__(self) -> None:
        self._masks: dict[str, Callable[[], PNMImage]] = {"disc": partial(_disc, DISC_FILL), "ring": _ring}
        self._masks |= {"blur": _blur, "sheen": _sheen}
        self._masks |= {digit: partial(_digit, digit) for digit in digits}
        for folder in ("icons", "glyphs"):
            for path in (assets_folder() / folder).glob("*.png"):
                self._masks[path.stem] = partial(PNMImage, panda_path(path))
        self._rows = -(-len(self._masks) // COLUMNS)
        if Texture.get_textures_power_2() != ATS_none:
            self._rows = Texture.up_to_power_2(self._rows)
        self._areas: dict[str, Area] = {}
        self.texture = Texture("atlas")
        self.texture.setup_2d_texture(
            COLUMNS * CELL, self._rows * CELL, Texture.T_unsigned_byte, Texture.F_luminance_alpha
        )
        self.texture.set_ram_image(b"\xff\0" * (COLUMNS * self._rows * CELL * CELL))
        self.texture.minfilter = SamplerState.FT_linear_mipmap_nearest
        sampler = SamplerState(self.texture.default_sampler)
        sampler.lod_bias = -0.4
        self.texture.default_sampler = sampler
        left, bottom, right, top = self.area("disc")
        u, v = (left + right) / 2, (bottom + top) / 2
        self.solid: Area = u, v, u, v

    def area(self, name: str) -> Area:
        if name not in self._areas:
            (row, column), rows = divmod(len(self._areas), COLUMNS), self._rows
            self.texture.load_sub_image(self._masks[name](), column * CELL, row * CELL)
            self.texture.clear_ram_mipmap_images()
            self._areas[name] = column / COLUMNS, 1 - (row + 1) / rows, (column + 1) / COLUMNS, 1 - row / rows
        return self._areas[name]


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


def _blur() -> PNMImage:
    image = _blank()
    image.render_spot((1, 1, 1, 1), (1, 1, 1, 0), 0.4, 0.97)
    return image


def _sheen() -> PNMImage:
    """The disc, fading away from its upper left."""
    image, light, spot = _disc(DISC_FILL), _blank(), PNMImage(CELL * 3 // 2, CELL * 3 // 2, 2)
    spot.render_spot((1, 1, 1, 1), (1, 1, 1, 0), 0, 1)
    light.copy_sub_image(spot, 0, 0, CELL * 2 // 5, CELL * 3 // 5)
    image.mult_sub_image(light, 0, 0)
    return image


@cache
def _digit_maker() -> PNMTextMaker:
    maker = PNMTextMaker(font_file(), BOLD_FACE)
    maker.set_pixel_size(CELL * DIGIT_HEIGHT / 0.727)  # the height of this typeface's digits
    maker.set_align(PNMTextMaker.A_center)
    maker.set_fg((1, 1, 1, 1))
    return maker


def _digit(digit: str) -> PNMImage:
    shade, mask = PNMImage(CELL, CELL, 1), _blank()
    _digit_maker().generate_into(digit, shade, CELL // 2, round(CELL * (1 + DIGIT_HEIGHT) / 2))
    mask.copy_channel(shade, 0, 3)
    return mask
