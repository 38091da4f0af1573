"""The board's thickness: a slab of earth, cut through its rivers, on a wooden plinth."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from panda3d.core import NodePath, TransparencyAttrib

from game.view.paint import theme
from game.view.paint.mesh import Mesh, Point
from game.view.paint.theme import Color, Land
from game.view.scene import shapes
from game.view.scene.ground import scatter, thickness
from game.view.scene.landscape import Cover
from game.view.scene.shapes import shade

_MAX_STRETCHES = 48  # along one side, each with strata of its own depth


def build_plinth(parent: NodePath, rows: Sequence[str], covers: Mapping[str, Cover], land: Land) -> NodePath:
    """It is painted from the bottom up, and nothing of it lies under the tiles, where it would be unseen."""
    width, height = len(rows[0]), len(rows)
    deep, mesh = thickness((width, height)), Mesh()

    def outline(margin: float, z: float, shift: float = 0) -> list[Point]:
        return shapes.rectangle(
            width / 2 + shift, -height / 2, z * deep, width + 2 * margin * deep, height + 2 * margin * deep
        )

    shapes.fringe(mesh, outline(0.5, -1.5), outline(1.9, -1.5, deep * 0.6), theme.faded(theme.BLACK, 0.45))
    shapes.skin(mesh, (outline(0.55, -1.5), outline(0.55, -1.1)), land.plinth)
    shapes.skin(mesh, (outline(0.55, -1.1), outline(0.45, -1)), shade(land.plinth, 1.3))
    shapes.skin(mesh, (outline(0.45, -1), outline(0, -1)), land.plinth)
    corners = outline(0, 0)
    edges = rows[-1], [row[-1] for row in reversed(rows)], rows[0][::-1], [row[0] for row in rows]
    for index, letters in enumerate(edges):
        waters = [
            cover.color if (cover := covers.get(each)) and cover.look == "water" else None for each in letters
        ]
        _cut(mesh, corners[index], corners[(index + 1) % 4], deep, waters, land)
    node = mesh.attach(parent)
    node.set_transparency(TransparencyAttrib.M_alpha)
    return node


def _cut(
    mesh: Mesh, start: Point, end: Point, deep: float, waters: Sequence[Color | None], land: Land
) -> None:
    """One side of the slab."""

    def band(shares: tuple[float, float], depths: tuple[float, float], color: Color) -> None:
        (ax, ay), (bx, by) = (
            (start[0] + (end[0] - start[0]) * k, start[1] + (end[1] - start[1]) * k) for k in shares
        )
        corners = (ax, ay, -depths[0] * deep), (bx, by, -depths[1] * deep), (bx, by, 0), (ax, ay, 0)
        color = shapes.lit(color, corners)
        mesh.blend(corners, (shade(color, 0.85),) * 2 + (color,) * 2)

    band((0, 1), (1, 1), shade(land.earth, 0.8))
    count = min(2 * len(waters), _MAX_STRETCHES)
    for seed, (depth, color) in enumerate(((0.55, land.earth), (0.17, land.turf))):
        depths = [depth * (1 + scatter(index % count, seed) % 8 / 24) for index in range(count + 1)]
        for index in range(count):
            band((index / count, (index + 1) / count), (depths[index], depths[index + 1]), color)
    done = 0
    for water, run in groupby(waters):
        first, done = done, done + len(list(run))
        if water:
            band(((first + 0.09) / len(waters), (done - 0.09) / len(waters)), (0.5, 0.5), shade(water, 1.2))
