"""The small signs on buttons and beside numbers."""

from tools.art.creatures import eye
from tools.art.figure import Figure, disc, line, rounded, shape, symmetric


def _step() -> Figure:
    return rounded("-28,-28 12,0 -28,28", 4) + rounded("24,-28 30,-28 30,28 24,28", 4)


def _undo() -> Figure:
    return line("-16,-16 10,-16 C 46,-16 46,34 10,34 -14,34", 14) + rounded("-42,-16 -16,-38 -16,6", 2)


def _coin() -> Figure:
    rim = line("-32,0 Q -31,-31 0,-32", 6).around(2)
    return disc(0, 0, 48) - rim - symmetric("0,-22 16,0 0,22")


def _hourglass() -> Figure:
    glass = symmetric("0,-38 27,-38 C 27,-14 8,-10 7,0 C 8,10 27,14 27,38")
    air = symmetric("0,-33 19,-33 Q 18,-26 16,-22") + symmetric("0,5 Q 15,17 18,30 0,19")
    return glass - air + line("-29,-40 29,-40", 9).around(2)


def _arrow() -> Figure:
    head = symmetric("0,-54 19,-20 0,-26")
    feathers = symmetric("0,14 15,27 15,51 0,40")
    return (head + line("0,-28 0,34", 9) + feathers).turned(45)


def _grave() -> Figure:
    stone = symmetric("0,-46 Q 29,-46 29,-16 29,30") + line("-35,38 35,38", 10)
    return stone - line("0,-27 0,14", 8) - line("-13,-13 13,-13", 8)


def _boot() -> Figure:
    leather = shape("-28,-27 7,-27 Q 4,-4 11,6 Q 20,13 32,15 Q 45,19 44,37 -2,37 -12,32 -12,37 -31,37 -26,6")
    return leather + rounded("-30,-42 9,-42 8,-33 -29,-33", 2)


GLYPHS: dict[str, Figure] = {
    "play": rounded("-22,-36 40,0 -22,36", 5),
    "pause": rounded("12,-31 25,-31 25,31 12,31", 4).paired(),
    "step": _step(),
    "step-back": _step().flipped(),
    "undo": _undo(),
    "redo": _undo().flipped(),
    "menu": line("-33,-26 33,-26", 13).around(2) + line("-33,0 33,0", 13),
    "coin": _coin(),
    "heart": symmetric("0,-22 C 10,-46 46,-40 45,-11 C 44,12 18,26 0,44"),
    "hourglass": _hourglass(),
    "arrow": _arrow(),
    "drop": symmetric("0,-50 C 10,-28 32,-8 32,16 C 32,36 16,48 0,48") - line("-20,16 Q -19,32 -5,36", 6),
    "hidden": eye() - line("-32,32 32,-32", 21) + line("-32,32 32,-32", 10),
    "grave": _grave(),
    "boot": _boot(),
}
