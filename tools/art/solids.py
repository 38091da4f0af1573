"""Flat-shaded solids, in glTF's axes: x right, y up, z to the front. A model is a list of faces."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Face:
    """A triangle, anticlockwise seen from outside, in a colour such as "#c0ffee"."""

    corners: tuple[Point, Point, Point]
    colour: str

    @property
    def normal(self) -> Point:
        origin, *others = self.corners
        (ax, ay, az), (bx, by, bz) = ([to - at for at, to in zip(origin, p, strict=True)] for p in others)
        x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
        length = math.hypot(x, y, z)
        return x / length, y / length, z / length


def ring(centre: Point, radius: float, sides: int) -> list[Point]:
    """A level, regular polygon, anticlockwise from above, with a flat side to the front."""
    x, y, z = centre
    offsets = (cmath.rect(radius, math.tau * (n + 0.5) / sides) for n in range(sides))
    return [(x + offset.imag, y, z + offset.real) for offset in offsets]


def band(colour: str, lower: Sequence[Point], upper: Sequence[Point]) -> list[Face]:
    """The wall between two rings. Either may have shrunk to a ridge or a point."""
    faces = []
    for n in range(len(lower)):
        for corners in (lower[n - 1], lower[n], upper[n]), (lower[n - 1], upper[n], upper[n - 1]):
            if len(set(corners)) == 3:
                faces.append(Face(corners, colour))
    return faces


def loft(colour: str, rings: Sequence[Sequence[Point]]) -> list[Face]:
    """A skin over rings from the lowest up, with a lid. Nothing is seen from below, so it has no base."""
    walls = [face for lower, upper in pairwise(rings) for face in band(colour, lower, upper)]
    first, *others = rings[-1]
    return walls + [Face((first, b, c), colour) for b, c in pairwise(others) if len({first, b, c}) == 3]


def lathe(colour: str, x: float, z: float, profile: dict[float, float], sides: int = 8) -> list[Face]:
    """An upright round body; the profile gives its radius at each height."""
    return loft(colour, [ring((x, y, z), radius, sides) for y, radius in profile.items()])


def horn(colour: str, spine: dict[Point, float], sides: int = 5) -> list[Face]:
    """A leaning or bent body; the spine gives its radius at each point, from the lowest up."""
    return loft(colour, [ring(centre, radius, sides) for centre, radius in spine.items()])


def box(colour: str, base: Point, size: Point) -> list[Face]:
    """`base` is the middle of the underside, and `size` is width, height and depth."""
    x, y, z = base
    width, height, depth = size
    return loft(colour, [_rectangle(base, width, depth), _rectangle((x, y + height, z), width, depth)])


def roof(colour: str, base: Point, size: Point, ridge: float = 0) -> list[Face]:
    """A box drawn in to a ridge of the given length, which runs from left to right."""
    x, y, z = base
    width, height, depth = size
    return loft(colour, [_rectangle(base, width, depth), _rectangle((x, y + height, z), ridge, 0)])


def arch(colour: str, base: Point, width: float, height: float) -> list[Face]:
    """A flat, pointed door or window that faces the front."""
    x, y, z = base
    outline = (-0.5, 0), (0.5, 0), (0.5, 0.65), (0.3, 0.88), (0, 1), (-0.3, 0.88), (-0.5, 0.65)
    first, *others = ((x + across * width, y + up * height, z) for across, up in outline)
    return [Face((first, b, c), colour) for b, c in pairwise(others)]


def paired(faces: list[Face]) -> list[Face]:
    """The faces with their mirror image, left for right."""
    images = []
    for face in faces:
        a, b, c = ((-x, y, z) for x, y, z in face.corners)
        images.append(Face((c, b, a), face.colour))
    return faces + images


def _rectangle(centre: Point, width: float, depth: float) -> list[Point]:
    x, y, z = centre
    return [(x + dx * width / 2, y, z + dz * depth / 2) for dx, dz in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
