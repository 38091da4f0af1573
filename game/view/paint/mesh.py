"""Many quads, gathered into one Geom."""

from array import array
from collections.abc import Sequence
from functools import cache

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    Texture,
    TransparencyAttrib,
)

from game.view.paint.atlas import DIGIT_ADVANCE, DIGIT_HEIGHT, DISC_FILL, Area, atlas
from game.view.paint.theme import Color

Point = tuple[float, float, float]
_FLOATS = 9  # in a vertex


@cache
def _vertex_format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(GeomVertexFormat(columns))


class Mesh:
    def __init__(self) -> None:
        self._vertices: list[float] = []

    def quad(self, corners: Sequence[Point], color: Color, area: Area = (0, 0, 1, 1)) -> None:
        """The corners run anticlockwise from the bottom left of the texture's area."""
        a, b, c, d = corners
        left, bottom, right, top = area
        self._vertices += (
            *a, *color, left, bottom, *b, *color, right, bottom,
            *c, *color, right, top, *d, *color, left, top,
        )  # fmt: skip

    def tiles(self, x: float, y: float, width: float, height: float, color: Color, z: float = 0) -> None:
        """A level patch of the board, on which a texture repeats once a tile."""
        right, near, far = x + width, -y - height, -y
        corners = (x, near, z), (right, near, z), (right, far, z), (x, far, z)
        self.quad(corners, color, (x, near, right, far))

    def geom(self) -> Geom:
        count = len(self._vertices) // _FLOATS
        data = GeomVertexData("mesh", _vertex_format(), Geom.UH_static)
        data.modify_array_handle(0).copy_data_from(array("f", self._vertices))
        triangles = GeomTriangles(Geom.UH_static)
        triangles.set_index_type(Geom.NT_uint32)
        indices = [first + corner for first in range(0, count, 4) for corner in (0, 1, 2, 0, 2, 3)]
        triangles.modify_vertices().modify_handle().copy_data_from(array("I", indices))
        geom = Geom(data)
        geom.add_primitive(triangles)
        return geom

    def attach(self, parent: NodePath, texture: Texture | None = None) -> "NodePath[GeomNode]":
        node = GeomNode("mesh")
        if self._vertices:
            node.add_geom(self.geom())
        path = parent.attach_new_node(node)
        if texture:
            path.set_texture(texture)
        return path


class Sprites(Mesh):
    """Shapes from the atlas, upright in the XZ plane. Later ones are drawn over earlier ones."""

    def patch(self, left: float, bottom: float, right: float, top: float, color: Color, area: Area) -> None:
        self.quad(((left, 0, bottom), (right, 0, bottom), (right, 0, top), (left, 0, top)), color, area)

    def sprite(self, name: str, x: float, z: float, size: float, color: Color) -> None:
        half = size / 2 / (DISC_FILL if name in ("disc", "ring") else 1)
        self.patch(x - half, z - half, x + half, z + half, color, atlas().area(name))

    def box(
        self, left: float, bottom: float, right: float, top: float, color: Color, radius: float = 0
    ) -> None:
        if radius <= 0:
            self.patch(left, bottom, right, top, color, atlas().solid)
            return
        # The disc's quarters are the corners, and its middle is stretched between them.
        radius = min(radius, (right - left) / 2, (top - bottom) / 2)
        margin = radius / DISC_FILL - radius
        xs = left - margin, left + radius, right - radius, right + margin
        zs = bottom - margin, bottom + radius, top - radius, top + margin
        u0, v0, u1, v1 = atlas().area("disc")
        us, vs = (u0, (u0 + u1) / 2, (u0 + u1) / 2, u1), (v0, (v0 + v1) / 2, (v0 + v1) / 2, v1)
        for i in range(3):
            for j in range(3):
                self.patch(xs[i], zs[j], xs[i + 1], zs[j + 1], color, (us[i], vs[j], us[i + 1], vs[j + 1]))

    def number(self, value: int, left: float, z: float, height: float, color: Color) -> None:
        for index, digit in enumerate(str(value)):
            self.sprite(digit, left + (index + 0.5) * height * DIGIT_ADVANCE, z, height / DIGIT_HEIGHT, color)

    def show(self, parent: NodePath) -> "NodePath[GeomNode]":
        path = self.attach(parent, atlas().texture)
        path.set_transparency(TransparencyAttrib.M_alpha)
        return path


def number_width(value: int, height: float) -> float:
    return len(str(value)) * height * DIGIT_ADVANCE
