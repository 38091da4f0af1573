"""Sets a line of text that needs a mod's font.

Panda3D shapes a run of one font and direction, through HarfBuzz, but it neither falls back on another font
nor orders runs of both directions, and it measures and wraps letters as if they were not joined.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from panda3d.core import ConfigVariableBool, DynamicTextFont, NodePath, TextNode, TextProperties

from game.view.paint.fonts import Style, own_face
from game.view.paint.mod_fonts import ModFonts, is_own_letter

# Patterns over a line's marks: L and R for letters, 0 and , in numbers, brackets, and . for the rest.
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0", "CS": ",", "ES": ","}
_BRACKETS = {"Ps": "(", "Pe": ")"}
_RIGHT_TO_LEFT = re.compile(r"\A[^L]*R[^L]*\Z|R[^L]*\([^L()]*R[^L()]*\)(?:[^L]*R)?|R(?:[^L]*R)?")
_NUMBER = re.compile(r"0+(?:,0+)*")
# Chinese and Japanese may break after any letter, but not before their stops.
# It is slow to compile, and seldom needed.
WORD = r"[\u2e80-\u9fff][、。，！？」』）]* *|[^ \u2e80-\u9fff]+ *| +"


class Line(NamedTuple):
    node: NodePath
    width: float  # in ems


class Typesetter:
    def __init__(self) -> None:
        self.use(list)

    def use(self, fonts: Callable[[], Sequence[Path]]) -> None:
        self._fonts = ModFonts(fonts)
        self._styled: dict[tuple[int, Style], DynamicTextFont] = {}
        self.line = lru_cache(maxsize=512)(self._line)
        self.wrap = lru_cache(maxsize=256)(self._wrap)

    def _wrap(self, text: str, style: Style, limit: float) -> tuple[str, ...]:
        rows = []
        for paragraph in text.split("\n"):
            rows.append("")
            for word in re.findall(WORD, paragraph):
                fits = self.line(word.rstrip(), style).width <= limit
                for piece in [word] if fits else word:
                    if rows[-1] and self.line((rows[-1] + piece).rstrip(), style).width > limit:
                        rows.append("")
                    rows[-1] += piece
        return tuple(row.rstrip() for row in rows)

    def _line(self, row: str, style: Style) -> Line:
        root, x = NodePath("text"), 0.0
        for text, is_backward in directed_runs(row):
            pieces = list(self._by_face(text, style))
            for piece, font in reversed(pieces) if is_backward else pieces:
                run = _shaped(piece, font, is_backward)
                run.node.reparent_to(root)
                run.node.set_x(x)
                x += run.width
        return Line(root, x)

    def edges(self, row: str, style: Style) -> list[tuple[float, float]]:
        """Where each character begins and ends, in ems from the left."""
        edges, left = [(0.0, 0.0)] * len(row), 0.0
        for start, end, is_backward in _directed_spans(row):
            width, near = self.line(row[start:end], style).width, 0.0
            for index in range(start, end):
                # Cut off, an Arabic letter would take its final form, which has another width.
                joins = index + 1 < end and unicodedata.bidirectional(row[index + 1]) == "AL"
                far = min(width, self.line(row[start : index + 1] + "\u200d" * joins, style).width)
                right = left + width
                edges[index] = (right - near, right - far) if is_backward else (left + near, left + far)
                near = far
            left += width
        return edges

    def _by_face(self, text: str, style: Style) -> Iterator[tuple[str, DynamicTextFont]]:
        """Spaces are pieces of their own, as Panda3D drops those that end a text."""
        faces: list[DynamicTextFont | None] = []
        for letter in text:
            if faces and _clings(letter) and is_own_letter(letter):
                faces.append(faces[-1])
            else:
                faces.append(None if is_own_letter(letter) else self._fonts.face_for(letter, style.bold))
        for _, group in groupby(zip(text, faces, strict=True), lambda each: (id(each[1]), each[0] == " ")):
            letters, [face, *_] = zip(*group, strict=True)
            if (id(face), style) not in self._styled:
                self._styled[id(face), style] = style.applied_to(face or own_face(style.bold))
            yield "".join(letters), self._styled[id(face), style]


def directed_runs(row: str) -> Iterator[tuple[str, bool]]:
    """From left to right, each with whether it is written from right to left.

    A line with no left-to-right letter is all one stretch; numbers within a stretch keep their own order.

    >>> list(directed_runs("a א 12 ב, b"))
    [('a ', False), (' ב', True), ('12', False), ('א ', True), (', b', False)]
    """
    return ((row[start:end], is_backward) for start, end, is_backward in _directed_spans(row))


def _directed_spans(row: str) -> Iterator[tuple[int, int, bool]]:
    marks = ""
    for letter in row:
        marks += marks[-1] if marks and _clings(letter) else _mark(letter)
    for start, end, is_stretch in _spans(_RIGHT_TO_LEFT, marks, 0, len(row)):
        if is_stretch:
            parts = reversed(list(_spans(_NUMBER, marks, start, end)))
            yield from ((first, last, not is_number) for first, last, is_number in parts)
        else:
            yield start, end, False


def _spans(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int, bool]]:
    """The matches and what lies between them, each with whether it is a match."""
    for found in pattern.finditer(text, start, end):
        if found.start() > start:
            yield start, found.start(), False
        yield found.start(), found.end(), True
        start = found.end()
    if start < end:
        yield start, end, False


def _mark(letter: str) -> str:
    bracket = _BRACKETS.get(unicodedata.category(letter))
    return bracket or _DIRECTIONS.get(unicodedata.bidirectional(letter), ".")


def _clings(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Me", "Cf")


def _shaped(text: str, font: DynamicTextFont, is_backward: bool) -> Line:
    if text[0] == " ":
        return Line(NodePath("space"), font.space_advance * len(text))
    node = TextNode("text")
    node.font, node.text = font, text
    node.direction = TextProperties.D_rtl if is_backward else TextProperties.D_ltr
    # Left on, it would kern all other text, whose measured widths would then be wrong.
    shaping = ConfigVariableBool("text-use-harfbuzz")
    shaping.value = True
    try:
        return Line(NodePath(node.generate()), node.get_width())
    finally:
        shaping.value = False


TYPESETTER = Typesetter()
