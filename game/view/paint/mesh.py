"""Many quads, gathered into one Geom."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    Mat4,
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


def _vertex_data(packed: bytes) -> GeomVertexData:
    data = GeomVertexData("mesh", _vertex_format(), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(packed)
    return data


@cache
def _indices(quads: int) -> bytes:
    return array("I", [4 * quad + corner for quad in range(quads) for corner in (0, 1, 2, 0, 2, 3)]).tobytes()


def _geom(data: GeomVertexData) -> Geom:
    quads, triangles = data.get_num_rows() // 4, GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(
        _indices(1 << quads.bit_length())[: 24 * quads]
    )
    geom = Geom(data)
    geom.add_primitive(triangles)
    return geom


class Mesh:
    def __init__(self) -> None:
        self._vertices: list[float] = []

    @property
    def is_empty(self) -> bool:
        return not self._vertices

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

    def blend(self, corners: Sequence[Point], colors: Sequence[Color], area: Area = (0, 0, 1, 1)) -> None:
        """A quad with a colour at each corner."""
        left, bottom, right, top = area
        uvs = (left, bottom), (right, bottom), (right, top), (left, top)
        for corner, color, uv in zip(corners, colors, uvs, strict=True):
            self._vertices += (*corner, *color, *uv)

    def level(self, corners: Sequence[Point], color: Color) -> None:
        """A quad of any shape, over which a texture covers the tile around the origin."""
        for x, y, z in corners:
            self._vertices += (x, y, z, *color, x + 0.5, y + 0.5)

    def quads(self) -> Iterator[list[list[float]]]:
        """The four corners of each, as x, y, z, red, green, blue, alpha, u and v."""
        for first in range(0, len(self._vertices), 4 * _FLOATS):
            yield [self._vertices[at : at + _FLOATS] for at in range(first, first + 4 * _FLOATS, _FLOATS)]

    @cached_property
    def packed(self) -> bytes:
        """Of a mesh that is finished."""
        return array("f", self._vertices).tobytes()

    def geom(self) -> Geom:
        return _geom(_vertex_data(array("f", self._vertices).tobytes()))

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

    def sprite(self, name: str, x: float, z: float, size: float, color: Color, squash: float = 1) -> None:
        half = size / 2 / (DISC_FILL if name in ("disc", "ring", "sheen") else 1)
        self.patch(x - half, z - half * squash, x + half, z + half * squash, color, atlas().area(name))

    def flat_sprite(self, name: str, x: float, y: float, size: float, color: Color) -> None:
        """Lying on the floor."""
        corners = [
            (x + dx * size / 2, y + dy * size / 2, 0.0) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        self.quad(corners, color, atlas().area(name))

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


def stamped(
    parent: NodePath, copies: Sequence[tuple[Mesh, float, float]], texture: Texture | None = None
) -> NodePath | None:
    """Finished meshes, each moved to its x and y, as one Geom; None if they are all empty."""
    copies = [each for each in copies if each[0].packed]
    if not copies:
        return None
    data, first = _vertex_data(b"".join(mesh.packed for mesh, _, _ in copies)), 0
    for mesh, x, y in copies:
        last = first + len(mesh.packed) // (4 * _FLOATS)
        data.transform_vertices(Mat4.translate_mat(x, y, 0), first, last)
        first = last
    path = parent.attach_new_node(GeomNode("stamped"))
    path.node().add_geom(_geom(data))
    if texture:
        path.set_texture(texture)
    return path


def number_width(value: int, height: float) -> float:
    return len(str(value)) * height * DIGIT_ADVANCE
