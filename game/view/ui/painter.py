"""Draws in interface units (from the top left, 1280x720 at the least), snapped to whole pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from panda3d.core import NodePath, TextNode, Texture, TransparencyAttrib

from game.view.paint.fonts import GLYPH_SHIFT, Style, own_font
from game.view.paint.mesh import Sprites
from game.view.paint.mod_fonts import is_own_text
from game.view.paint.theme import Color
from game.view.paint.typesetting import TYPESETTER

LINE_HEIGHT = 1.3
LAYERS = 3  # the draw orders that one painter takes up
_LONGEST_WORD = 30  # letters; a longer one, such as a path, may break anywhere


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


@dataclass(frozen=True)
class Lines:
    """Text, broken into lines; the sizes are in pixels."""

    rows: tuple[str, ...]
    widths: tuple[float, ...]
    pixels: int
    bold: bool
    is_cut: bool = False  # it ends in an ellipsis
    splits_a_word: bool = False

    @property
    def is_whole(self) -> bool:
        return not (self.is_cut or self.splits_a_word)


@lru_cache(maxsize=64)
def _text_node(pixels: int, bold: bool) -> TextNode:
    node = TextNode("text")
    node.font = own_font(Style(pixels, bold))
    return node


@lru_cache(maxsize=1024)
def _break_lines(text: str, pixels: int, bold: bool, width: int, most: int) -> Lines:
    node, limit = _text_node(pixels, bold), max(1.0, width / pixels)
    rows, splits = [text], False
    if "\n" in text or node.calc_width(text) > limit:
        node.set_wordwrap(limit)
        node.text = text
        rows = node.get_wordwrapped_text().split("\n")
        node.clear_wordwrap()
        rows = (
            _without_lone_figure(rows, lambda row: node.calc_width(row) <= limit)
            if "\n" not in text
            else rows
        )
        pieces = set(" ".join(rows).split())
        splits = any(len(word) <= _LONGEST_WORD and "-" not in word for word in set(text.split()) - pieces)
    return _cut_short(rows, most, limit, node.calc_width, Style(pixels, bold), splits)


def _without_lone_figure(rows: list[str], fits: Callable[[str], bool]) -> list[str]:
    """A figure that would have the last row to itself takes the word before it along.

    >>> _without_lone_figure(["Mara hits Korr for", "10"], lambda row: True)
    ['Mara hits Korr', 'for 10']
    """
    if len(rows) < 2 or not rows[-1].isdecimal():
        return rows
    start, _, word = rows[-2].rpartition(" ")
    last = f"{word} {rows[-1]}"
    return [*rows[:-2], start, last] if start and word.isalpha() and fits(last) else rows


def _break_mixed_lines(text: str, pixels: int, bold: bool, width: int, most: int) -> Lines:
    """For text that needs a mod's font."""
    style, limit = Style(pixels, bold), max(1.0, width / pixels)
    rows = list(TYPESETTER.wrap(text, style, limit))
    return _cut_short(rows, most, limit, lambda row: TYPESETTER.line(row, style).width, style)


def _cut_short(
    rows: list[str], most: int, limit: float, ems: Callable[[str], float], style: Style, splits: bool = False
) -> Lines:
    if is_cut := len(rows) > most:
        last = " ".join(rows[most - 1 : most + 1])
        while last and ems(last + "…") > limit:
            last = last[:-1]
        rows[most - 1 :] = [last.rstrip() + "…"]
    widths = tuple(ems(row) * style.pixels for row in rows)
    return Lines(tuple(rows), widths, style.pixels, style.bold, is_cut, splits)


@lru_cache(maxsize=256)
def _glyphs(row: str, pixels: int, bold: bool) -> NodePath:
    node = _text_node(pixels, bold)
    node.text = row
    return NodePath(node.generate())


def _row_node(row: str, style: Style) -> NodePath:
    return _glyphs(row, style.pixels, style.bold) if is_own_text(row) else TYPESETTER.line(row, style).node


def row_width(row: str, style: Style) -> float:
    """In ems."""
    if is_own_text(row):
        return _text_node(style.pixels, style.bold).calc_width(row)
    return TYPESETTER.line(row, style).width


def letter_edges(row: str, style: Style) -> list[tuple[float, float]]:
    """Where each character begins and ends, in ems from the left."""
    if is_own_text(row):
        return list(pairwise(accumulate((row_width(each, style) for each in row), initial=0.0)))
    return TYPESETTER.edges(row, style)


class Painter:
    def __init__(self, parent: NodePath, scale: float, makes_room: bool = False) -> None:
        """To make room takes longer, so a pane is first tried without, to see if it `is_cramped`."""
        self.scale = scale
        self.makes_room = makes_room
        self.is_cramped = False  # something was cut, or has spilled out of its place
        self.fit = 1.0  # the share of its height that the most overfull column had room for
        self.saves_height = False  # while it makes room: text is measured as low as it can be set
        self.cuts: list[tuple[Rect, str]] = []  # where a text was cut, with the whole of it
        self.root = parent.attach_new_node("pane")
        self.hotspots: list[Rect] = []  # where each button went, in the order of `Widget.walk`
        self._shapes = Sprites()
        self._order = -1
        self._layers = [self.root.attach_new_node("layer") for _ in range(LAYERS)]

    def finish(self) -> None:
        self._shapes.show(self._layers[0])

    def set_order(self, order: int) -> None:
        if order != self._order:
            self._order = order
            for index, layer in enumerate(self._layers):
                layer.set_bin("fixed", order * LAYERS + index, 1)

    def box(self, rect: Rect, color: Color, radius: float = 0) -> None:
        if color[3] == 1 and not radius and self._shapes.is_empty:
            # A pane's backdrop is most of its pixels, which software fills far sooner with no texture.
            backdrop = Sprites()
            backdrop.patch(*self._edges(rect), color, (0, 0, 0, 0))
            backdrop.attach(self._layers[0])
        elif color[3] > 0:
            self._shapes.box(*self._edges(rect), color, radius * self.scale)

    def frame(self, rect: Rect, color: Color, thickness: float) -> None:
        x, y, width, height = rect
        for top in (y, rect.bottom - thickness):
            self.box(Rect(x, top, width, thickness), color)
        for left in (x, rect.right - thickness):
            self.box(Rect(left, y, thickness, height), color)

    def sprite(self, name: str, x: float, y: float, size: float, color: Color) -> None:
        self._shapes.sprite(name, round(x * self.scale), -round(y * self.scale), size * self.scale, color)

    def picture(self, rect: Rect, texture: Texture, color: Color, extent: tuple[float, float]) -> None:
        """Shows the texture from its bottom left corner as far as `extent`."""
        mesh = Sprites()
        mesh.patch(*self._edges(rect), color, (0, 0, *extent))
        mesh.attach(self._layers[1], texture).set_transparency(TransparencyAttrib.M_alpha)

    def pixels(self, points: float) -> int:
        return max(6, round(points * self.scale))

    def lines(self, text: str, size: float, bold: bool, width: float, most: int) -> Lines:
        breaker = _break_lines if is_own_text(text) else _break_mixed_lines
        return breaker(text, self.pixels(size), bold, int(width * self.scale) + 1, most)

    def text(self, lines: Lines, rect: Rect, color: Color, align: float) -> None:
        """Centred from top to bottom; `align` runs from 0, left, to 1, right."""
        step = lines.pixels * LINE_HEIGHT
        baseline = rect.center[1] * self.scale - step * (len(lines.rows) - 1) / 2 + lines.pixels * 0.36
        for index, (row, width) in enumerate(zip(lines.rows, lines.widths, strict=True)):
            node = _row_node(row, Style(lines.pixels, lines.bold)).copy_to(self._layers[2])
            left = rect.x * self.scale + (rect.width * self.scale - width) * align
            node.set_pos(round(left) - GLYPH_SHIFT, 0, GLYPH_SHIFT - round(baseline + index * step))
            node.set_scale(lines.pixels)
            node.set_color_scale(color)

    def _edges(self, rect: Rect) -> tuple[int, int, int, int]:
        scale = self.scale
        return (
            round(rect.x * scale),
            -round(rect.bottom * scale),
            round(rect.right * scale),
            -round(rect.y * scale),
        )
