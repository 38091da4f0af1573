"""The one set of colours, sizes and spacings. Sizes are in units of a 1280x720 window's pixels."""

from dataclasses import dataclass

Color = tuple[float, float, float, float]


def rgb(code: int, alpha: float = 1.0) -> Color:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(color: Color, alpha: float) -> Color:
    return color[0], color[1], color[2], alpha


def mixed(color: Color, other: Color, share: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(color, other, strict=True))
    return red, green, blue, alpha


WHITE, BLACK, CLEAR = rgb(0xFFFFFF), rgb(0x000000), rgb(0, 0.0)
BACKGROUND = rgb(0x39424F)
PANEL, RAISED, SUNKEN = rgb(0x1C222B), rgb(0x323B49), rgb(0x12161C)
SCRIM = rgb(0x06080B, 0.62)
TEXT, MUTED, DISABLED = rgb(0xF2F4F7), rgb(0xA9B3C1), rgb(0x6C7787)
ACCENT, CHOSEN, ALARM = rgb(0x2F6FE0), rgb(0x27497F), rgb(0x7A1E18)
GOLD, WARNING, HEAL, BLUE, STEEL = rgb(0xFFD04A), rgb(0xFFA58F), rgb(0x8CF5B4), rgb(0x6DB4FF), rgb(0xCFDCEA)
VIOLET, STATUS = rgb(0xC58CFF), rgb(0xFFB454)
FLOOR, WALL_TOP, WALL_SIDE = rgb(0xFAFAF7), rgb(0x191A1E), rgb(0x050506)
DANGER, TARGET, THREAT = rgb(0x6E0410), GOLD, rgb(0xE05CFF)

SMALL, BODY, HEADING, TITLE = 13, 15, 20, 34
GAP, PAD, RADIUS = 8, 12, 6
BUTTON_HEIGHT = 34
SIDEBAR_WIDTH = 304


@dataclass(frozen=True)
class SideColors:
    token: Color
    text: Color  # readable on a panel
    walk: Color
    reach: Color
    zone: Color
    square: bool = False  # its tokens are squares, not circles


def _side(token: int, text: int, walk: int, reach: int, zone: int, square: bool = False) -> SideColors:
    return SideColors(rgb(token), rgb(text), rgb(walk), rgb(reach, 0.58), rgb(zone, 0.66), square)


_USUAL = {
    1: _side(0x1E9640, 0x7FE39A, 0x52FF6E, 0x22B04A, 0x0A5A26),
    2: _side(0xD42A2A, 0xFF9A92, 0xFF4A3D, 0xE8504A, 0x9A1616),
}
# A green that leans to blue and a red that leans to yellow, so that the sides can keep their names.
_COLOUR_BLIND = {
    1: _side(0x007F92, 0x5FDDEB, 0x5CFFFF, 0x0090B4, 0x00344A),
    2: _side(0xD85200, 0xFFAE66, 0xFFB21E, 0xF07A1E, 0x8A380A, square=True),
}


class Palette:
    """In the colour-blind palette, sides also differ by shape and overlays by pattern."""

    colour_blind = False

    def __getitem__(self, side: int) -> SideColors:
        return (_COLOUR_BLIND if self.colour_blind else _USUAL)[side]


PALETTE = Palette()


def health_color(share: float) -> Color:
    return rgb(0xB9F56A) if share > 0.6 else GOLD if share > 0.3 else rgb(0xFF6B4F)
