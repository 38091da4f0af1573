"""A model's meshes in their own axes, with what moves each vertex: bones, and morph targets."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from math import inf
from operator import add, sub

from panda3d.core import LMatrix4d

from game.view.gltf.accessors import Element
from game.view.gltf.clips import Clip
from game.view.gltf.document import ModelError, damaged
from game.view.gltf.poses import unit
from game.view.gltf.schema import Node, Primitive
from game.view.gltf.surfaces import Piece, Surface, SurfaceReader, face_normals, faceted, spread

Blend = tuple[tuple[int, float], ...]  # bones by their index, with weights above 0 that add up to 1

_MAX_VERTICES = 300_000  # counted again for each morph target that moves
_MAX_BONES = 5_000
_MAX_MORPHS = 64  # of one part
_LARGEST = 1e15  # of any number, so that a product of two is still a finite float32


@dataclass(frozen=True)
class Bone:
    node: int
    bind: LMatrix4d  # from the mesh's axes to the node's


@dataclass(frozen=True)
class Morph:
    target: int  # its place among its node's weights
    rest: float
    positions: "array[float]"
    normals: "array[float]"  # as many as the surface has


@dataclass(frozen=True)
class Limb:
    """Every index is in range, and every array has an entry for each of the surface's vertices."""

    node: int
    surface: Surface
    blends: list[Blend]
    blend_of: "array[int]"
    morphs: list[Morph]


@dataclass(frozen=True)
class Rig:
    bones: list[Bone]
    limbs: list[Limb]


def read_rig(reader: SurfaceReader, clips: Iterable[Clip]) -> Rig:
    weights = [track for clip in clips for track in clip.tracks if track.path == "weights"]
    driven: dict[int, set[int]] = {}
    for track in weights:
        columns = zip(*track.values, *track.arriving, *track.leaving, strict=True)
        driven.setdefault(track.node, set()).update(n for n, column in enumerate(columns) if any(column))
    rigger = _Rigger(reader, driven)
    limbs = [rigger.limb(piece) for piece in reader.pieces]
    return Rig(rigger.bones, limbs)


class _Rigger:
    def __init__(self, reader: SurfaceReader, driven: dict[int, set[int]]) -> None:
        self.bones: list[Bone] = []
        self._document, self._poser, self._driven = reader.document, reader.poser, driven
        self._accessors = reader.accessors
        self._numbers: dict[tuple[int | None, int], int] = {}
        self._vertices = 0

    def limb(self, piece: Piece) -> Limb:
        index, primitive, used, surface = piece
        is_flat = surface.paint.is_lit and surface.corners == 3 and not surface.normals
        targets = self._targets(index, primitive)
        self._vertices += len(surface.indices if is_flat else used) * (1 + len(targets))
        if self._vertices > _MAX_VERTICES:
            raise ModelError(f"more than {_MAX_VERTICES:,} vertices would have to move")
        own = primitive.attributes
        surface = replace(surface, positions=_in_range("d", self._poser.vectors(own["POSITION"], used)))
        if surface.normals:
            normals = (unit(*row) for row in self._poser.vectors(own["NORMAL"], used))
            surface = replace(surface, normals=_in_range("f", normals))
        morphs = [self._morph(piece, *target) for target in targets]
        numbers: dict[Blend, int] = {}
        blend_of = array("I", (numbers.setdefault(each, len(numbers)) for each in self._blends(piece)))
        if is_flat:
            blend_of = array("I", spread(blend_of.tobytes(), 4, surface.indices))
            corners, surface = surface.indices, faceted(surface)
            morphs = [_faceted_morph(morph, corners, surface) for morph in morphs]
        surface = replace(surface, positions=array("f", surface.positions))
        return Limb(index, surface, list(numbers), blend_of, morphs)

    def _targets(self, index: int, primitive: Primitive) -> list[tuple[int, float]]:
        """Those that ever have a weight, each with its weight at rest."""
        rest = self._poser.rest_weights(self._document.get(Node, index))[: len(primitive.targets)]
        driven = self._driven.get(index, set())
        self._accessors.spend(len(primitive.targets))
        weights = zip(range(len(primitive.targets)), chain(rest, repeat(0.0)), strict=False)
        targets = [(target, weight) for target, weight in weights if weight or target in driven]
        if len(targets) > _MAX_MORPHS:
            raise ModelError(f"a mesh moves by more than {_MAX_MORPHS} morph targets")
        return targets

    def _morph(self, piece: Piece, target: int, rest: float) -> Morph:
        def shifts(name: str) -> "array[float]":
            rows = self._poser.shifts(piece.primitive, target, name, piece.used)
            return _in_range("f", rows or [(0, 0, 0)] * len(piece.used))

        return Morph(
            target, rest, shifts("POSITION"), shifts("NORMAL") if piece.surface.normals else array("f")
        )

    def _blends(self, piece: Piece) -> Iterable[Blend]:
        skin = self._poser.skin_of(piece.node, piece.primitive)
        if skin is None:
            return [((self._bone(None, piece.node), 1.0),)] * len(piece.used)
        influences = self._poser.influences(piece.primitive, piece.used)
        return (self._blend(skin, piece.node, joints, weights) for joints, weights in influences)

    def _blend(self, skin: int, node: int, joints: Element, weights: Element) -> Blend:
        shares = [(joint, weight) for joint, weight in zip(joints, weights, strict=True) if 0 < weight < inf]
        if not sum(weights) or not (total := sum(weight for _, weight in shares)):
            return ((self._bone(None, node), 1.0),)
        return tuple((self._bone(skin, joint), weight / total) for joint, weight in shares)

    def _bone(self, skin: int | None, joint: int) -> int:
        """With no skin, the joint is a node."""
        if (skin, joint) not in self._numbers:
            if len(self.bones) == _MAX_BONES:
                raise ModelError(f"more than {_MAX_BONES:,} joints and nodes would have to move")
            self._numbers[skin, joint] = len(self.bones)
            node, bind = (joint, LMatrix4d.ident_mat()) if skin is None else self._poser.joints(skin)[joint]
            self.bones.append(Bone(node, bind))
        return self._numbers[skin, joint]


def _in_range(code: str, rows: Iterable[Element]) -> "array[float]":
    numbers = array(code, chain.from_iterable(rows))
    if not all(abs(number) < _LARGEST for number in numbers):
        raise damaged("a vertex or a morph target has a number that is too large, or not finite")
    return numbers


def _faceted_morph(morph: Morph, corners: Sequence[int], flat: Surface) -> Morph:
    """A face that has no normals of its own turns as the target moves its corners."""
    shifts = array("f", spread(morph.positions.tobytes(), 12, corners))
    normals = face_normals(array("d", map(add, flat.positions, shifts)))
    return replace(morph, positions=shifts, normals=array("f", map(sub, normals, flat.normals)))
