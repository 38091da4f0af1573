"""Tints and marks that lie on the floor and blend with one another."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import pairwise

from panda3d.core import GeomNode, NodePath, Point3, RenderState, TextureAttrib, TransparencyAttrib, Vec3

from game.content import Pos
from game.view.paint.mesh import Mesh
from game.view.paint.patterns import pattern
from game.view.paint.theme import Color
from game.view.scene.ground import tile_center
from game.view.scene.shapes import lid, ring

Opening = Callable[[Pos], bool]


def _always(tile: Pos) -> bool:
    return True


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

    def outline(
        self, tiles: Set[Pos], color: Color, thickness: float, inset: float = 0, is_open: Opening = _always
    ) -> "Marks":
        """Just inside the edge of the region that they make, where it borders on an open tile."""
        self.marked |= tiles
        for (x, y), (dx, dy) in _edges(tiles, is_open):
            # At each end it stops short of an outer corner, goes straight on, or reaches round an inner one.
            before, after = (
                inset
                if (x + sx, y + sy) not in tiles
                else -(inset + thickness) * ((x + sx + dx, y + sy + dy) in tiles)
                for sx, sy in ((-abs(dy), -abs(dx)), (abs(dy), abs(dx)))
            )
            self._stroke((x, y), (dx, dy), (before, 1 - after), inset, thickness, color)
        return self

    def box(
        self, edges: tuple[int, int, int, int], color: Color, thickness: float, inset: float = 0
    ) -> "Marks":
        """The outline of the tiles from a left and top to a right and bottom, at no cost for their number."""
        self.marked.add(edges[:2])
        x, y = edges[0] + inset, edges[1] + inset
        width, height = edges[2] + 1 - inset - x, edges[3] + 1 - inset - y
        for share in (0, 1):
            self.tiles(x, y + share * (height - thickness), width, thickness, color)
            self.tiles(x + share * (width - thickness), y, thickness, height, color)
        return self

    def dashes(
        self, tiles: Set[Pos], color: Color, thickness: float, but: Set[Pos], is_open: Opening
    ) -> "Marks":
        """A broken outline, left off the tiles in `but`."""
        self.marked |= tiles - but
        for tile, side in _edges(tiles, is_open):
            for span in () if tile in but else ((0.1, 0.4), (0.6, 0.9)):
                self._stroke(tile, side, span, 0, thickness, color)
        return self

    def spots(self, tiles: Iterable[Pos], color: Color, radius: float) -> "Marks":
        for x, y in tiles:
            self.marked.add((x, y))
            lid(self, ring(x + 0.5, -y - 0.5, 0, radius, 12), color)
        return self

    def line(self, tiles: Iterable[Pos], color: Color, width: float) -> "Marks":
        add_ribbon(self, [tile_center(tile) for tile in tiles], color, width)
        return self

    def _stroke(
        self, tile: Pos, side: Pos, span: tuple[float, float], inset: float, thickness: float, color: Color
    ) -> None:
        across, length = 1 - inset - thickness if sum(side) > 0 else inset, span[1] - span[0]
        if side[0]:
            self.tiles(tile[0] + across, tile[1] + span[0], thickness, length, color)
        else:
            self.tiles(tile[0] + span[0], tile[1] + across, length, thickness, color)


class Layer:
    def __init__(self, parent: NodePath, order: int) -> None:
        """Layers of a higher order lie on top."""
        self.root = parent.attach_new_node(GeomNode("layer"))
        self.root.set_bin("background", order)
        self.root.set_depth_write(False)
        self.root.set_depth_test(False)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.tiles: set[Pos] = set()

    def show(self, marks: Marks, texture: str = "plain") -> None:
        """In place of what it showed before."""
        self.tiles = set()
        self.root.node().remove_all_geoms()
        self.add(marks, texture)

    def add(self, marks: Marks, texture: str = "plain") -> None:
        self.tiles |= marks.marked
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


def _edges(tiles: Set[Pos], is_open: Opening) -> Iterator[tuple[Pos, Pos]]:
    """Each tile on the region's border, with each step that leads out of it."""
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        yield from [
            ((x, y), (dx, dy))
            for x, y in tiles
            if (x + dx, y + dy) not in tiles and is_open((x + dx, y + dy))
        ]


def _runs(tiles: set[Pos]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of a row, as (x, y, length)."""
    for x, y in tiles:
        if (x - 1, y) not in tiles:
            end = x + 1
            while (end, y) in tiles:
                end += 1
            yield x, y, end - x
