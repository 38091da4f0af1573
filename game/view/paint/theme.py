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
BACKGROUND = rgb(0x232B37)
PANEL, RAISED, SUNKEN = rgb(0x1C222B), rgb(0x323B49), rgb(0x12161C)
SCRIM = rgb(0x06080B, 0.62)
TEXT, MUTED, DISABLED = rgb(0xF2F4F7), rgb(0xA9B3C1), rgb(0x6C7787)
ACCENT, CHOSEN, ALARM = rgb(0x2F6FE0), rgb(0x27497F), rgb(0x7A1E18)
GOLD, WARNING, HEAL, BLUE, STEEL = rgb(0xFFD04A), rgb(0xFFA58F), rgb(0x8CF5B4), rgb(0x6DB4FF), rgb(0xCFDCEA)
VIOLET, STATUS = rgb(0xC58CFF), rgb(0xFFB454)
DANGER, TARGET, THREAT = rgb(0xB3202C), GOLD, rgb(0xE05CFF)
INK = rgb(0x141B26)  # the dark edge of what is drawn on the board
# Overlays are the same for both sides, so that Red's reach is not taken for danger.
REACH_IN_DANGER, REACH_EXPOSED = rgb(0xFFB4A4, 0.7), rgb(0xFFDE8A, 0.66)
REACH_EDGE = rgb(0x1D5FC4)

SMALL, BODY, HEADING, TITLE = 13, 15, 20, 34
SMALLEST_TEXT = 11  # to which text shrinks before it is cut
GAP, PAD, RADIUS = 8, 12, 6
BUTTON_HEIGHT = 34
SIDEBAR_WIDTH = 304


@dataclass(frozen=True)
class SideColors:
    token: Color
    text: Color  # readable on a panel
    walk: Color  # bright, for its arrows
    square: bool = False  # its tokens are squares, not circles


_USUAL = {
    1: SideColors(rgb(0x1B8F3E), rgb(0x7FE39A), rgb(0x52FF6E)),
    2: SideColors(rgb(0xD42A2A), rgb(0xFF9A92), rgb(0xFF4A3D)),
}
# A green that leans to blue and a red that leans to yellow, so that the sides can keep their names.
_COLOUR_BLIND = {
    1: SideColors(rgb(0x007F92), rgb(0x5FDDEB), rgb(0x5CFFFF)),
    2: SideColors(rgb(0xD85200), rgb(0xFFAE66), rgb(0xFFB21E), square=True),
}


@dataclass(frozen=True)
class Land:
    floor: Color
    wall: Color
    turf: Color
    earth: Color
    plinth: Color
    reach: Color  # over the safe tiles that a unit can go to; it must not look like water
    is_stark: bool = False  # it has black lines, and no grain or ornament


_MEADOW = Land(rgb(0x9FC17C), rgb(0xBDB7AE), rgb(0x86B25A), rgb(0xB98A58), rgb(0x5E4330), rgb(0xF4FBFF, 0.56))
_STARK = Land(
    rgb(0xFAFAF7),
    rgb(0x191A1E),
    rgb(0xD0D0CC),
    rgb(0x8A8D92),
    rgb(0x191A1E),
    rgb(0x6DB4FF, 0.55),
    is_stark=True,
)


class Palette:
    """In the colour-blind palette, sides also differ by shape and overlays by pattern."""

    colour_blind = high_contrast = False

    @property
    def land(self) -> Land:
        return _STARK if self.high_contrast else _MEADOW

    def __getitem__(self, side: int) -> SideColors:
        return (_COLOUR_BLIND if self.colour_blind else _USUAL)[side]


PALETTE = Palette()


def health_color(share: float) -> Color:
    return rgb(0xB9F56A) if share > 0.6 else GOLD if share > 0.3 else rgb(0xFF6B4F)
