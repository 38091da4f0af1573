"""Tints and marks that lie on the floor and blend with one another."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise

from panda3d.core import GeomNode, NodePath, Point3, RenderState, TextureAttrib, TransparencyAttrib, Vec3

from game.content import Pos
from game.view.paint.mesh import Mesh
from game.view.paint.patterns import pattern
from game.view.paint.theme import Color
from game.view.scene.ground import tile_center


class Marks(Mesh):
    """Tints, frames and lines on the floor, each over those before it."""

    def __init__(self) -> None:
        super().__init__()
        self.marked: set[Pos] = set()

    def tint(self, tiles: Iterable[Pos], color: Color, inset: float = 0) -> "Marks":
        tiles = set(tiles)
        self.marked |= tiles
        for x, y, length in ((*tile, 1) for tile in tiles) if inset else _runs(tiles):
            self.tiles(x + inset, y + inset, length - 2 * inset, 1 - 2 * inset, color)
        return self

    def frame(self, tiles: Iterable[Pos], color: Color, thickness: float) -> "Marks":
        inner = 1 - 2 * thickness
        for x, y in tiles:
            self.marked.add((x, y))
            for offset in (0, 1 - thickness):
                self.tiles(x, y + offset, 1, thickness, color)
                self.tiles(x + offset, y + thickness, thickness, inner, color)
        return self

    def outline(self, tiles: Set[Pos], color: Color, thickness: float, inset: float = 0) -> "Marks":
        """Just inside the edge of the region that they make."""
        self.marked |= tiles
        far = 1 - inset - thickness
        for x, y in tiles:
            left, right, top, bottom = (
                (x + dx, y + dy) not in tiles for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
            )
            for is_edge, offset in ((top, inset), (bottom, far)):
                if is_edge:
                    self.tiles(x + inset * left, y + offset, 1 - inset * (left + right), thickness, color)
            for is_edge, offset in ((left, inset), (right, far)):
                if is_edge:
                    self.tiles(x + offset, y + inset * top, thickness, 1 - inset * (top + bottom), color)
        return self

    def line(self, tiles: Iterable[Pos], color: Color, width: float) -> "Marks":
        add_ribbon(self, [tile_center(tile) for tile in tiles], color, width)
        return self


class Layer:
    def __init__(self, parent: NodePath, order: int) -> None:
        """Layers of a higher order lie on top."""
        self.root = parent.attach_new_node(GeomNode("layer"))
        self.root.set_bin("background", order)
        self.root.set_depth_write(False)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.tiles: set[Pos] = set()

    def show(self, marks: Marks, texture: str = "plain") -> None:
        """In place of what it showed before."""
        self.tiles = marks.marked
        self.root.node().remove_all_geoms()
        if marks.marked:
            state = (
                RenderState.make_empty()
                if texture == "plain"
                else RenderState.make(TextureAttrib.make(pattern(texture)))
            )
            self.root.node().add_geom(marks.geom(), state)


def add_ribbon(mesh: Mesh, points: Sequence[Point3], color: Color, width: float, head: float = 0) -> None:
    """A level strip through the points, ending in an arrowhead `head` long."""
    for index, (start, end) in enumerate(pairwise(points), 2):
        along = (end - start).normalized()
        across = along.cross(Vec3.up())
        side, first, last = across * width / 2, start - along * width / 4, end + along * width / 4
        if head and index == len(points):
            last = end - along * head
            mesh.quad(_corners(last - across * head * 0.6, last + across * head * 0.6, end, end), color)
        mesh.quad(_corners(first - side, first + side, last + side, last - side), color)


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
