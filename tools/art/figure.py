"""A one-colour picture, built up from shapes and then fitted into a round icon."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw

from tools.art.outline import mirrored, trace

SIZE = 128
OVERSAMPLING = 8
# Smoothing spreads an edge, and it must still end inside the inscribed circle.
RADIUS = SIZE / 2 - 2
CENTRING_STEPS = 300


@dataclass(frozen=True)
class Stroke:
    """A round pen of some width drawn through points; with no width, the area that they enclose."""

    points: list[complex]
    width: float = 0
    erases: bool = False


@dataclass(frozen=True)
class Figure:
    """`a + b` paints b over a, and `a - b` cuts b out of it. x runs right and y down, about 50 each way."""

    strokes: tuple[Stroke, ...]

    def __add__(self, other: Figure) -> Figure:
        return Figure(self.strokes + other.strokes)

    def __sub__(self, other: Figure) -> Figure:
        return self + Figure(tuple(Stroke(s.points, s.width, erases=True) for s in other.strokes))

    def turned(self, degrees_clockwise: float) -> Figure:
        return self._placed(cmath.rect(1, math.radians(degrees_clockwise)), 0)

    def moved(self, x: float, y: float) -> Figure:
        return self._placed(1, complex(x, y))

    def flipped(self) -> Figure:
        return Figure(tuple(Stroke(mirrored(s.points), s.width, s.erases) for s in self.strokes))

    def paired(self) -> Figure:
        """The figure with its mirror image."""
        return self + self.flipped()

    def around(self, copies: int) -> Figure:
        """Copies of the figure, turned evenly about the centre."""
        return sum((self.turned(360 * n / copies) for n in range(1, copies)), self)

    def image(self) -> Image.Image:
        """White, with the figure in its alpha, as large as fits the inscribed circle."""
        centre, radius = self._enclosing_circle()
        return self._picture(centre, RADIUS * OVERSAMPLING / radius)

    def _picture(self, centre: complex, scale: float) -> Image.Image:
        side = SIZE * OVERSAMPLING
        mask = Image.new("L", (side, side))
        for stroke in self._placed(scale, complex(side, side) / 2 - centre * scale).strokes:
            _paint(ImageDraw.Draw(mask), stroke)
        image = Image.new("RGBA", (SIZE, SIZE), "white")
        image.putalpha(mask.reduce(OVERSAMPLING))
        return image

    def _placed(self, factor: complex, offset: complex) -> Figure:
        return Figure(
            tuple(
                Stroke([point * factor + offset for point in s.points], s.width * abs(factor), s.erases)
                for s in self.strokes
            )
        )

    def _enclosing_circle(self) -> tuple[complex, float]:
        """Ever shorter steps towards the farthest ink close in on the smallest circle round it all."""
        dabs = [(point, s.width / 2) for s in self.strokes if not s.erases for point in s.points]
        centre = 0j
        for step in range(CENTRING_STEPS):
            # Rounded, so that every machine breaks the ties of a symmetric figure the same way.
            farthest, _ = max(dabs, key=lambda dab: round(abs(dab[0] - centre) + dab[1], 4))
            centre += (farthest - centre) / (step + 2)
        return centre, max(abs(point - centre) + reach for point, reach in dabs)


def shape(path: str) -> Figure:
    return Figure((Stroke(trace(path)),))


def symmetric(right_half: str) -> Figure:
    points = trace(right_half)
    return Figure((Stroke(points + mirrored(points)),))


def line(path: str, width: float) -> Figure:
    return Figure((Stroke(trace(path), width),))


def rounded(path: str, radius: float) -> Figure:
    """A shape grown by `radius` all round, which rounds its corners."""
    points = trace(path)
    return Figure((Stroke(points), Stroke([*points, points[0]], 2 * radius)))


def disc(x: float, y: float, radius: float) -> Figure:
    return Figure((Stroke([complex(x, y)], 2 * radius),))


def _paint(canvas: ImageDraw.ImageDraw, stroke: Stroke) -> None:
    ink = 0 if stroke.erases else 255
    if not stroke.width:
        canvas.polygon([(point.real, point.imag) for point in stroke.points], ink)
        return
    for start, end in pairwise(stroke.points):
        aside = cmath.rect(stroke.width / 2, cmath.phase(end - start) + math.pi / 2)
        _paint(canvas, Stroke([start + aside, end + aside, end - aside, start - aside], 0, stroke.erases))
    for point in stroke.points:
        canvas.circle((point.real, point.imag), stroke.width / 2, ink)
