"""Moves a mesh's vertices to where they rest: by morph targets, and then by a skin or by the node."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, repeat, starmap, takewhile
from math import hypot, inf
from typing import NamedTuple

from panda3d.core import LMatrix4d

from game.view.gltf.accessors import LOOK_UP, Accessors, Element
from game.view.gltf.document import Document, ModelError, checked, damaged
from game.view.gltf.nodes import NodeTree
from game.view.gltf.schema import Mesh, Node, Primitive, Skin, Target

UP = (0.0, 0.0, 1.0)


class Transform(NamedTuple):
    """Plain numbers, which are several times faster for each vertex than Panda3D's vectors."""

    points: Element  # four rows of three
    normals: Element  # three rows of three
    mirrors: bool


class Poser:
    def __init__(self, document: Document, accessors: Accessors, tree: NodeTree) -> None:
        self._document, self._accessors, self._tree = document, accessors, tree
        self._joints: dict[int, list[tuple[int, LMatrix4d]]] = {}
        self._bones: dict[int, list[Element]] = {}
        self._unskinned: set[int] = set()  # the nodes whose skin is damaged

    def moves(self, index: int, primitive: Primitive, used: Sequence[int]) -> list[Transform]:
        """One for each vertex. A skinned mesh follows its joints alone, wherever its own node is."""
        own = _move(_numbers(self._tree.place(index)))
        if (skin := self.skin_of(index, primitive)) is not None:
            try:
                bones = self._at_rest(skin)
                blend = lru_cache(4096)(lambda joints, weights: _blended(bones, joints, weights) or own)
                return list(starmap(blend, self.influences(primitive, used)))
            except ModelError as error:
                self._unskinned.add(index)
                self._document.note(f"the skin of nodes[{index}] is left out ({error})")
        return [own] * len(used)

    def skin_of(self, index: int, primitive: Primitive) -> int | None:
        is_skinned = index not in self._unskinned and {"JOINTS_0", "WEIGHTS_0"} <= primitive.attributes.keys()
        return self._document.get(Node, index).skin if is_skinned else None

    def influences(self, primitive: Primitive, used: Sequence[int]) -> Iterator[tuple[Element, Element]]:
        """Each vertex's joints and their weights, from all the sets that it has."""
        attributes, read = primitive.attributes, self._accessors
        sets = list(takewhile(lambda n: {f"JOINTS_{n}", f"WEIGHTS_{n}"} <= attributes.keys(), count()))
        joints = _joined([read.whole_numbers(attributes[f"JOINTS_{n}"], "VEC4", used) for n in sets])
        weights = _joined([read.rows(attributes[f"WEIGHTS_{n}"], ["VEC4"], used, True) for n in sets])
        return zip(joints, weights, strict=True)

    def joints(self, index: int) -> list[tuple[int, LMatrix4d]]:
        """A skin's nodes, each with its inverse bind matrix."""
        if index not in self._joints:
            skin = self._document.get(Skin, index)
            self._accessors.spend(LOOK_UP * len(skin.joints))
            binds: Iterable[LMatrix4d] = repeat(LMatrix4d.ident_mat())
            if skin.inverse_bind_matrices is not None:
                rows = self._accessors.rows(skin.inverse_bind_matrices, ["MAT4"], range(len(skin.joints)))
                binds = (LMatrix4d(*row) for row in rows)
            self._joints[index] = list(zip(skin.joints, binds, strict=False))
        return self._joints[index]

    def morphed(self, node: Node, primitive: Primitive, name: str, used: Sequence[int]) -> Iterable[Element]:
        """The attribute POSITION or NORMAL."""
        rows: Iterable[Element] = self.vectors(primitive.attributes[name], used)
        weights = self.rest_weights(node)[: len(primitive.targets)]
        self._accessors.spend(LOOK_UP * len(weights))
        for target, weight in enumerate(weights):
            if weight and (shifts := self.shifts(primitive, target, name, used)):
                pairs = zip(rows, shifts, strict=True)
                rows = [(x + weight * a, y + weight * b, z + weight * c) for (x, y, z), (a, b, c) in pairs]
        return rows

    def rest_weights(self, node: Node) -> list[float]:
        assert node.mesh is not None
        return node.weights or self._document.get(Mesh, node.mesh).weights

    def shifts(
        self, primitive: Primitive, target: int, name: str, used: Sequence[int]
    ) -> Iterator[Element] | None:
        """What a morph target adds to the attribute, if anything."""
        index = getattr(checked(Target, primitive.targets[target], "targets"), name.lower())
        return None if index is None else self.vectors(index, used)

    def vectors(self, accessor: int, used: Sequence[int]) -> Iterator[Element]:
        return self._accessors.rows(accessor, ["VEC3"], used)

    def _at_rest(self, skin: int) -> list[Element]:
        if skin not in self._bones:
            self._bones[skin] = [_numbers(bind * self._tree.place(node)) for node, bind in self.joints(skin)]
        return self._bones[skin]


def moved_points(points: Iterable[Element], moves: list[Transform]) -> Iterator[Element]:
    for (x, y, z), ((a, b, c, d, e, f, g, h, i, j, k, m), _, _) in zip(points, moves, strict=True):
        yield x * a + y * d + z * g + j, x * b + y * e + z * h + k, x * c + y * f + z * i + m


def moved_normals(normals: Iterable[Element], moves: list[Transform]) -> Iterator[Element]:
    for (x, y, z), (_, (a, b, c, d, e, f, g, h, i), _) in zip(normals, moves, strict=True):
        yield unit(x * a + y * d + z * g, x * b + y * e + z * h, x * c + y * f + z * i)


def unit(x: float, y: float, z: float) -> Element:
    """Exporters do write normals that are zero or NaN, for faces with no area."""
    length = hypot(x, y, z)
    return (x / length, y / length, z / length) if 0 < length < inf else UP


def cross(one: Element, other: Element) -> Element:
    (a, b, c), (x, y, z) = one, other
    return b * z - c * y, c * x - a * z, a * y - b * x


def _numbers(matrix: LMatrix4d) -> Element:
    return tuple(matrix.get_cell(row, column) for row in range(4) for column in range(3))


def _move(numbers: Element) -> Transform:
    """Normals turn by the cofactors, which unlike the inverse exist for a mesh that is squashed flat."""
    x, y, z = numbers[:3], numbers[3:6], numbers[6:9]
    cofactors = (*cross(y, z), *cross(z, x), *cross(x, y))
    mirrors = sum(a * b for a, b in zip(x, cofactors, strict=False)) < 0
    return Transform(numbers, tuple(-number for number in cofactors) if mirrors else cofactors, mirrors)


def _joined(sets: list[Iterator[Element]]) -> Iterator[Element]:
    return (tuple(chain.from_iterable(rows)) for rows in zip(*sets, strict=True))


def _blended(bones: list[Element], joints: Element, weights: Element) -> Transform | None:
    if not (total := sum(weights)):
        return None
    numbers = [0.0] * 12
    for joint, weight in zip(joints, weights, strict=True):
        if weight:
            if joint >= len(bones):
                raise damaged(f"a vertex follows joint {joint} of a skin that has {len(bones)}")
            numbers = [old + new * weight / total for old, new in zip(numbers, bones[joint], strict=True)]
    return _move(tuple(numbers))
