"""Poses a rigged model with no shaders. A pose is worked out once, and shared by all who strike it."""

from array import array
from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from operator import neg
from typing import NamedTuple

from panda3d.core import (
    Geom,
    GeomNode,
    GeomVertexData,
    InternalName,
    LMatrix4d,
    LMatrix4f,
    RenderState,
    SliderTable,
    SparseArray,
    Thread,
    TransformBlend,
    TransformBlendTable,
    UserVertexSlider,
    UserVertexTransform,
)

from game.view.gltf.clips import Clip
from game.view.gltf.nodes import NodeTree, Pose
from game.view.gltf.rigs import Blend, Limb, Rig
from game.view.gltf.surfaces import Surface
from game.view.scene.geoms import Column, Dresser, geom_of, sides_of

_POSES_A_SECOND = 30
_KEPT_VERTICES = 1_500_000  # of one model's poses together, at some 40 bytes each
_MAX_KEPT = 600
_FARTHEST = 1e6  # tiles; a pose that might reach further never gets to Panda3D
_LARGEST = 1e15
# Panda3D flips the normals of a mirror that also scales, so a mirrored part takes this step apart.
_INSIDE_OUT = LMatrix4f.scale_mat(-1)


class _Part(NamedTuple):
    limb: Limb
    geom: Geom
    state: RenderState
    sliders: list[UserVertexSlider]
    reach: float  # no coordinate is larger
    shifts: list[float]  # likewise, for each morph target


class Puppet:
    def __init__(
        self, rig: Rig, tree: NodeTree, clips: Mapping[str, Clip], fit: LMatrix4d, dresser: Dresser
    ) -> None:
        """`clips` are by their roles, and `fit` takes the model's axes to a tile."""
        self.clips = clips
        self._rig, self._tree, self._fit = rig, tree, fit
        self._transforms = [UserVertexTransform(str(index)) for index in range(len(rig.bones))]
        self._parts = [
            self._part(limb, side, dresser.state(side))
            for limb in rig.limbs
            for side in sides_of(limb.surface)
        ]
        vertices = sum(len(part.limb.blend_of) for part in self._parts)
        self._kept = lru_cache(min(_MAX_KEPT, _KEPT_VERTICES // vertices))(self._posed)

    def pose(self, role: str, time: float) -> GeomNode | None:
        """None if its numbers are beyond reason."""
        clip = self.clips[role]
        return self._kept(
            role, 0 if clip.is_still else ceil(min(time, clip.seconds) * _POSES_A_SECOND - 1e-3)
        )

    def _posed(self, role: str, frame: int) -> GeomNode | None:
        clip = self.clips[role]
        pose = clip.pose(min(frame / _POSES_A_SECOND, clip.seconds))
        places = self._tree.posed(pose)
        matrices = [bone.bind * places[bone.node] * self._fit for bone in self._rig.bones]
        weights = [_weights(part.limb, pose) for part in self._parts]
        reach = max(
            part.reach + sum(abs(weight) * shift for weight, shift in zip(own, part.shifts, strict=True))
            for part, own in zip(self._parts, weights, strict=True)
        )
        if not (reach < _LARGEST and all(_stays_near(matrix, reach) for matrix in matrices)):
            return None
        node = GeomNode("pose")
        mirrors = [matrix.get_upper_3().determinant() < 0 for matrix in matrices]
        for is_mirrored in sorted(set(mirrors)):
            for transform, matrix in zip(self._transforms, matrices, strict=True):
                single = LMatrix4f(*(cell for row in matrix for cell in row))
                transform.set_matrix(single * _INSIDE_OUT if is_mirrored else single)
            for part, own in zip(self._parts, weights, strict=True):
                first_bone, _ = part.limb.blends[0][0]
                if mirrors[first_bone] == is_mirrored:
                    node.add_geom(_moved(part, own, is_mirrored), part.state)
        return node

    def _part(self, limb: Limb, side: Surface, state: RenderState) -> _Part:
        table, rows = TransformBlendTable(), SparseArray.lower_on(len(limb.blend_of))
        table.set_rows(rows)
        numbers = [table.add_blend(self._blend(blend)) for blend in limb.blends]
        indices = array("I", map(numbers.__getitem__, limb.blend_of))
        columns = [Column("transform_blend", 1, Geom.NT_uint32, Geom.C_index, indices.tobytes())]
        sliders, slider_table = [UserVertexSlider(str(morph.target)) for morph in limb.morphs], SliderTable()
        for morph, slider in zip(limb.morphs, sliders, strict=True):
            slider_table.add_slider(slider, rows)
            normals = morph.normals if side is limb.surface else array("f", map(neg, morph.normals))
            for name, shifts in ("vertex", morph.positions), ("normal", normals):
                column = InternalName.get_morph(InternalName.make(name), str(morph.target))
                columns.append(Column(column, 3, Geom.NT_float32, Geom.C_morph_delta, shifts.tobytes()))
        geom = geom_of(side, moved_by=columns)
        vertices = geom.modify_vertex_data()
        vertices.set_transform_blend_table(table)
        if sliders:
            vertices.set_slider_table(SliderTable.register_table(slider_table))
        reaches = [max(map(abs, morph.positions)) for morph in limb.morphs]
        return _Part(limb, geom, state, sliders, max(map(abs, side.positions)), reaches)

    def _blend(self, shares: Blend) -> TransformBlend:
        blend = TransformBlend()
        for bone, weight in shares:
            blend.add_transform(self._transforms[bone], weight)
        return blend


def _moved(part: _Part, weights: list[float], is_mirrored: bool) -> Geom:
    for slider, weight in zip(part.sliders, weights, strict=True):
        slider.set_slider(weight)
    geom = part.geom.make_copy()
    moved = part.geom.get_vertex_data().animate_vertices(True, Thread.get_current_thread())
    geom.set_vertex_data(GeomVertexData(moved))  # a copy, as Panda3D writes the next pose over it
    if is_mirrored:
        geom.transform_vertices(_INSIDE_OUT)
        geom.reverse_in_place()
    return geom


def _weights(limb: Limb, pose: Pose) -> list[float]:
    given = pose.get(limb.node, {}).get("weights", ())
    weights = (given[morph.target] if morph.target < len(given) else morph.rest for morph in limb.morphs)
    return [min(max(weight, -_FARTHEST), _FARTHEST) for weight in weights]


def _stays_near(matrix: LMatrix4d, reach: float) -> bool:
    """False too if any of it is not a number."""
    *axes, origin = (sum(map(abs, row)) for row in matrix)
    return sum(axes) < _LARGEST and sum(axes) * reach + origin < _FARTHEST
