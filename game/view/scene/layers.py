"""Tints and marks that lie on the floor and blend with one another."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from panda3d.core import NodePath, Point3, TransparencyAttrib, Vec3

from game.content import Pos
from game.view.paint.mesh import Mesh
from game.view.paint.patterns import pattern
from game.view.paint.theme import Color


class Layer:
    def __init__(self, parent: NodePath, order: int) -> None:
        """Layers of a higher order lie on top."""
        self.root = parent.attach_new_node("layer")
        self.root.set_bin("background", order)
        self.root.set_depth_write(False)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.tiles: set[Pos] = set()

    def clear(self) -> None:
        self.root.node().remove_all_children()
        self.tiles = set()

    def tint(self, tiles: Iterable[Pos], color: Color, texture: str = "plain", inset: float = 0) -> None:
        tiles, mesh = set(tiles), Mesh()
        self.tiles |= tiles
        for x, y, length in ((*tile, 1) for tile in tiles) if inset else _runs(tiles):
            mesh.tiles(x + inset, y + inset, length - 2 * inset, 1 - 2 * inset, color)
        mesh.attach(self.root, None if texture == "plain" else pattern(texture))

    def frame(self, tiles: Iterable[Pos], color: Color, thickness: float = 0.1) -> None:
        mesh, inner = Mesh(), 1 - 2 * thickness
        for x, y in tiles:
            self.tiles.add((x, y))
            for offset in (0, 1 - thickness):
                mesh.tiles(x, y + offset, 1, thickness, color)
                mesh.tiles(x + offset, y + thickness, thickness, inner, color)
        mesh.attach(self.root)

    def line(self, points: Sequence[Point3], color: Color, width: float) -> None:
        ribbon(points, color, width).attach(self.root)


def ribbon(points: Sequence[Point3], color: Color, width: float, head: float = 0) -> Mesh:
    """A level strip through the points, ending in an arrowhead `head` long."""
    mesh = Mesh()
    for index, (start, end) in enumerate(pairwise(points), 2):
        along = (end - start).normalized()
        across = along.cross(Vec3.up())
        side, first, last = across * width / 2, start - along * width / 4, end + along * width / 4
        if head and index == len(points):
            last = end - along * head
            mesh.quad(_corners(last - across * head * 0.6, last + across * head * 0.6, end, end), color)
        mesh.quad(_corners(first - side, first + side, last + side, last - side), color)
    return mesh


def _corners(*points: Point3) -> list[tuple[float, float, float]]:
    return [(point.x, point.y, point.z) for point in points]


def _runs(tiles: set[Pos]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of a row, as (x, y, length)."""
    for x, y in tiles:
        if (x - 1, y) not in tiles:
            end = x + 1
            while (end, y) in tiles:
                end += 1
            yield x, y, end - x
