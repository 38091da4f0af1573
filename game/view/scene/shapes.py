"""The shapes that scenery is made of. The sun never moves, so their light and shadow are in their colours."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import cos, hypot, pi, sin, tau

from game.view.paint import theme
from game.view.paint.mesh import Mesh, Point, Sprites
from game.view.paint.theme import Color

Steps = frozenset[
    tuple[int, int]
]  # from a tile to some of its eight neighbours; y grows away from the camera
AROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
EDGES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # anticlockwise from the front
SHADOW = theme.rgb(0x16222E, 0.42)
_NO_SHADOW = theme.faded(SHADOW, 0)
_SUN = -0.55, -0.3, 0.78  # toward it: on the left, a little to the front


@dataclass
class Piece:
    """What is on one tile, around the origin. The overlays are drawn after `low` and before the rest."""

    flat: Mesh = field(default_factory=Mesh)  # the grid shows on it
    low: Mesh = field(default_factory=Mesh)  # painted in order, with no depth
    relief: Mesh = field(default_factory=Mesh)  # likewise, and it still shows on a tinted tile
    signs: Sprites = field(default_factory=Sprites)
    solid: Mesh = field(default_factory=Mesh)
    masonry: Mesh = field(default_factory=Mesh)


def shade(color: Color, light: float) -> Color:
    """Shade is cool, and sunlight warm."""
    tilt = (light - 1) * 0.12
    red, green, blue, alpha = color
    return min(1, red * (light + tilt)), min(1, green * light), min(1, blue * (light - tilt * 1.5)), alpha


def lit(color: Color, corners: Sequence[Point]) -> Color:
    """A level face keeps its colour."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = corners
    ux, uy, uz, vx, vy, vz = cx - ax, cy - ay, cz - az, dx - bx, dy - by, dz - bz
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    facing = (x * _SUN[0] + y * _SUN[1] + z * _SUN[2]) / (hypot(x, y, z) or 1)
    return shade(color, 1 + 0.5 * (max(facing, -0.1) - _SUN[2]))


def face(mesh: Mesh, corners: Sequence[Point], color: Color) -> None:
    mesh.quad(corners, lit(color, corners))


def ring(x: float, y: float, z: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    angles = (turn + tau * index / sides for index in range(sides))
    return [(x + radius * cos(angle), y + radius * sin(angle), z) for angle in angles]


def rectangle(x: float, y: float, z: float, width: float, depth: float) -> list[Point]:
    return [(x + dx * width / 2, y + dy * depth / 2, z) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def skin(mesh: Mesh, rings: Sequence[Sequence[Point]], color: Color) -> None:
    """Over rings from the lowest up."""
    for lower, upper in pairwise(rings):
        for index in range(len(lower)):
            face(mesh, (lower[index - 1], lower[index], upper[index], upper[index - 1]), color)


def lid(mesh: Mesh, outline: Sequence[Point], color: Color) -> None:
    """A level polygon, all of which can be seen from its first corner."""
    for index in range(1, len(outline) - 1, 2):
        b, c, d = (outline[min(index + ahead, len(outline) - 1)] for ahead in range(3))
        mesh.level((outline[0], b, c, d), color)


def block(mesh: Mesh, foot: Sequence[Point], height: float, color: Color) -> None:
    top = [(x, y, z + height) for x, y, z in foot]
    skin(mesh, (foot, top), color)
    lid(mesh, top, color)


def cone(mesh: Mesh, foot: Sequence[Point], tip: Point, color: Color) -> None:
    skin(mesh, (foot, [tip] * len(foot)), color)


def fringe(mesh: Mesh, inner: Sequence[Point], outer: Sequence[Point], color: Color) -> None:
    """A band that fades away from the inner outline to the outer one."""
    clear = theme.faded(color, 0)
    for index in range(len(inner)):
        corners = outer[index - 1], outer[index], inner[index], inner[index - 1]
        mesh.blend(corners, (clear, clear, color, color))


def blot(mesh: Mesh, x: float, y: float, radius: float, color: Color = SHADOW) -> None:
    """A round patch with a soft edge."""
    core = ring(x, y, 0, radius * 0.55, 8)
    lid(mesh, core, color)
    fringe(mesh, core, ring(x, y, 0, radius, 8), color)


def patch(mesh: Mesh, joined: Steps, inset: float, color: Color, round_by: float = 0.36) -> None:
    """A tile's part of a region with rounded corners, which goes on into the `joined` neighbours."""
    if len(joined) == len(AROUND):
        mesh.level(rectangle(0, 0, 0, 1, 1), color)
        return
    edge, arc = 0.5 - inset, [(cos(pi / 8 * step), sin(pi / 8 * step)) for step in range(5)]
    for dx, dy in product((-1, 1), repeat=2):
        across, along = (dx, 0) in joined, (0, dy) in joined
        x, y = 0.5 if across else edge, 0.5 if along else edge
        corner = [(x, y)]
        if across and along and (dx, dy) not in joined:
            corner = [(0.5 - inset * v, 0.5 - inset * u) for u, v in arc]
        elif not across and not along:
            radius = max(0.04, round_by - inset)
            corner = [(edge - radius + radius * u, edge - radius + radius * v) for u, v in arc]
        points = [(x, 0), *corner, (0, y)][:: dx * dy]
        lid(mesh, [(0, 0, 0), *((u * dx, v * dy, 0) for u, v in points)], color)


def cast_shadow(mesh: Mesh, bare: Steps) -> None:
    """Of a block that fills the tile, onto its `bare` neighbours. It is longest away from the sun."""
    reach = {(0, -1): 0.2, (1, 0): 0.5, (0, 1): 0.3, (-1, 0): 0.12}
    corners = rectangle(0, 0, 0, 1, 1)

    def out(point: Point, side: tuple[int, int], share: float = 1) -> Point:
        return point[0] + side[0] * reach[side] * share, point[1] + side[1] * reach[side] * share, 0

    for index, side in enumerate(EDGES):
        start, end, after = corners[index], corners[(index + 1) % 4], EDGES[(index + 1) % 4]
        if side in bare:
            mesh.blend((out(start, side), out(end, side), end, start), (_NO_SHADOW,) * 2 + (SHADOW,) * 2)
        if {side, after, (side[0] + after[0], side[1] + after[1])} <= bare:
            fan = end, out(end, side), out(out(end, side, 0.7), after, 0.7), out(end, after)
            mesh.blend(fan, (SHADOW, *(_NO_SHADOW,) * 3))
