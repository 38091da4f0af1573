"""The meshes of a model's scene, as plain points, lines and triangles in the game's axes."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, pairwise
from math import isfinite
from typing import NamedTuple

from game.view.gltf import schema
from game.view.gltf.accessors import Accessors, Element
from game.view.gltf.document import Document, ModelError, checked, damaged
from game.view.gltf.nodes import NodeTree
from game.view.gltf.paints import Paint, Paints, texcoord_name
from game.view.gltf.poses import Poser, cross, moved_normals, moved_points, unit
from game.view.gltf.schema import Mesh, Node, Primitive

_MAX_TRIANGLES = 2_000_000  # a mesh counts once for each node that shows it
_MAX_PRIMITIVES = 20_000
_CORNERS = {schema.POINTS: 1, schema.LINES: 2, schema.LINE_LOOP: 2, schema.LINE_STRIP: 2}


@dataclass(frozen=True)
class Surface:
    """Every number is finite, every index is in range, and no vertex is unused."""

    paint: Paint
    corners: int  # of each shape: 1, 2 or 3
    indices: "array[int]"
    positions: "array[float]"  # three for each vertex, in double precision until they are fitted to a tile
    normals: "array[float]"  # three, or none if it is not lit
    texcoords: "array[float]"  # two, or none
    colours: bytes  # four

    def is_clear(self) -> bool:
        image = self.paint.image if self.texcoords else None
        return not any(self.colours[3::4]) or (image is not None and not image.getbbox())

    def faces(self) -> Iterator[Element]:
        """Where each triangle faces, as a vector as long as its area."""
        for corners in zip(*[iter(self.indices)] * 3, strict=True):
            (x, y, z), (a, b, c), (d, e, f) = (self.positions[3 * n : 3 * n + 3] for n in corners)
            yield tuple(n / 2 for n in cross((a - x, b - y, c - z), (d - x, e - y, f - z)))


class Piece(NamedTuple):
    """A surface as it was before any mirror or facets, and where it came from."""

    node: int
    primitive: Primitive
    used: list[int]  # of the primitive's vertices
    surface: Surface


class SurfaceReader:
    def __init__(self, document: Document, tree: NodeTree) -> None:
        self.document, self._tree = document, tree
        self.accessors, self._paints = Accessors(document), Paints(document)
        self.poser = Poser(document, self.accessors, tree)
        self.pieces: list[Piece] = []  # those read so far

    def surfaces(self) -> list[Surface]:
        """At rest."""
        return [surface for shown in self._primitives() if (surface := self._surface(*shown))]

    def _primitives(self) -> list[tuple[int, Primitive]]:
        """Each with its node. They are counted before any is read, as a small file can claim a great deal."""
        nodes = {index: self.document.get(Node, index) for index in self._tree.shown()}
        meshes = {index: node.mesh for index, node in nodes.items() if node.mesh is not None}
        if sum(len(self.document.get(Mesh, mesh).primitives) for mesh in meshes.values()) > _MAX_PRIMITIVES:
            raise ModelError(f"its meshes have more than {_MAX_PRIMITIVES:,} parts; join some")
        parts = {mesh: self._parts(mesh) for mesh in set(meshes.values())}
        found = [(index, primitive) for index, mesh in meshes.items() for primitive in parts[mesh]]
        shapes = sum(self._length(each) // (3 if each.mode == schema.TRIANGLES else 1) for _, each in found)
        if shapes > _MAX_TRIANGLES:
            raise ModelError(f"it has {shapes:,} triangles, and the limit is {_MAX_TRIANGLES:,}")
        return found

    def _surface(self, index: int, primitive: Primitive) -> Surface | None:
        used, indices = _compacted(self._indices(primitive))
        if not used:
            return None
        node, paint = self.document.get(Node, index), self._paints.get(primitive.material)
        corners, moves = _CORNERS.get(primitive.mode, 3), self.poser.moves(index, primitive, used)
        positions = _flat("d", moved_points(self.poser.morphed(node, primitive, "POSITION", used), moves))
        if not isfinite(sum(positions)):
            raise damaged(f"meshes[{node.mesh}] has a vertex whose position is not a finite number")
        texcoords, colours = self._texcoords(primitive, paint, used), self._colours(primitive, paint, used)
        normals = array("f")
        if paint.is_lit and "NORMAL" in primitive.attributes:
            normals = _flat("f", moved_normals(self.poser.morphed(node, primitive, "NORMAL", used), moves))
        surface = Surface(paint, corners, indices, positions, normals, texcoords, colours)
        self.pieces.append(Piece(index, primitive, used, surface))
        if corners == 3 and moves[0].mirrors:
            surface = replace(surface, indices=indices[:])
            surface.indices[1::3], surface.indices[2::3] = indices[2::3], indices[1::3]
        return faceted(surface) if paint.is_lit and corners == 3 and not normals else surface

    def _parts(self, mesh: int) -> list[Primitive]:
        listed = enumerate(self.document.get(Mesh, mesh).primitives)
        parts = [checked(Primitive, each, f"meshes[{mesh}].primitives[{number}]") for number, each in listed]
        return [primitive for primitive in parts if "POSITION" in primitive.attributes]

    def _length(self, primitive: Primitive) -> int:
        own = primitive.indices
        return self.accessors.count(primitive.attributes["POSITION"] if own is None else own)

    def _indices(self, primitive: Primitive) -> "array[int]":
        listed: Sequence[int] = range(self._length(primitive))
        if primitive.indices is not None:
            rows = self.accessors.whole_numbers(primitive.indices, "SCALAR", listed)
            listed = array("I", chain.from_iterable(rows))
        return array("I", _shape_by_shape(primitive.mode, listed))

    def _texcoords(self, primitive: Primitive, paint: Paint, used: Sequence[int]) -> "array[float]":
        if not paint.mapping:
            return array("f")
        if (index := primitive.attributes.get(name := texcoord_name(paint.mapping))) is None:
            self.document.note(f"a mesh lacks the {name[:20]} that materials[{primitive.material}] needs")
            return array("f")
        return _flat("f", paint.texcoords(self.accessors.rows(index, ["VEC2"], used)))

    def _colours(self, primitive: Primitive, paint: Paint, used: Sequence[int]) -> bytes:
        if (index := primitive.attributes.get("COLOR_0")) is None:
            return paint.colour() * len(used)
        tints = self.accessors.rows(index, ["VEC3", "VEC4"], used, fractions=True)
        return b"".join(map(lru_cache(4096)(paint.colour), tints))


def _flat(code: str, rows: Iterable[Element]) -> "array[float]":
    return array(code, chain.from_iterable(rows))


def _shape_by_shape(mode: int, listed: Sequence[int]) -> Iterable[int]:
    """Strips, fans and loops, spelled out."""
    steps = range(len(listed) - 2)
    shapes: Iterable[Element]
    if mode == schema.TRIANGLE_STRIP:
        shapes = ((listed[n], listed[n + 1 + n % 2], listed[n + 2 - n % 2]) for n in steps)
    elif mode == schema.TRIANGLE_FAN:
        shapes = ((listed[n + 1], listed[n + 2], listed[0]) for n in steps)
    elif mode in (schema.LINE_STRIP, schema.LINE_LOOP):
        shapes = pairwise(chain(listed, listed[:1] if mode == schema.LINE_LOOP else ()))
    else:
        return listed[: len(listed) - len(listed) % _CORNERS.get(mode, 3)]
    return chain.from_iterable(shapes)


def _compacted(indices: "array[int]") -> tuple[list[int], "array[int]"]:
    """The vertices in use, and indices into those: many primitives may share one long list of vertices."""
    used = sorted(set(indices))
    if not used or used[-1] == len(used) - 1:
        return used, indices
    numbers = {old: new for new, old in enumerate(used)}
    return used, array("I", map(numbers.__getitem__, indices))


def faceted(surface: Surface) -> Surface:
    """With no normals given, each triangle is flat, and so needs corners of its own."""
    corners = surface.indices
    positions = array("d", spread(surface.positions.tobytes(), 24, corners))
    texcoords = array("f", spread(surface.texcoords.tobytes(), 8, corners))
    indices, colours = array("I", range(len(corners))), bytes(spread(surface.colours, 4, corners))
    return Surface(surface.paint, 3, indices, positions, face_normals(positions), texcoords, colours)


def spread(data: bytes, size: int, corners: Sequence[int]) -> bytearray:
    """What each vertex has, for each corner."""
    found = bytearray()
    for index in corners if data else ():
        found += data[index * size : (index + 1) * size]
    return found


def face_normals(positions: "array[float]") -> "array[float]":
    faces = zip(*[iter(positions)] * 9, strict=True)
    crossed = (cross((a - x, b - y, c - z), (d - x, e - y, f - z)) for x, y, z, a, b, c, d, e, f in faces)
    return _flat("f", (unit(*normal) * 3 for normal in crossed))
