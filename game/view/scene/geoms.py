"""A model's checked surfaces as Panda3D's Geoms, and the states that they are drawn in."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    Geom,
    GeomLines,
    GeomPoints,
    GeomTriangles,
    GeomVertexAnimationSpec,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    InternalName,
    LightAttrib,
    RenderState,
    SamplerState,
    Texture,
    TextureAttrib,
    TextureStage,
    TransparencyAttrib,
)
from PIL.Image import Image

from game.view.gltf import schema
from game.view.gltf.surfaces import Surface

_SHAPES = {1: GeomPoints, 2: GeomLines, 3: GeomTriangles}
_COLUMNS: dict[str, Any] = {
    "vertex": (3, Geom.NT_float32, Geom.C_point),
    "normal": (3, Geom.NT_float32, Geom.C_normal),
    "texcoord": (2, Geom.NT_float32, Geom.C_texcoord),
    "color": (4, Geom.NT_uint8, Geom.C_color),
}
_WRAPS: dict[int, Any] = {
    schema.CLAMP_TO_EDGE: SamplerState.WM_clamp,
    schema.MIRRORED_REPEAT: SamplerState.WM_mirror,
}
_FILTERS: dict[int, Any] = {schema.NEAREST: SamplerState.FT_nearest, schema.LINEAR: SamplerState.FT_linear}
_CUT_OUT_BELOW = 0.2  # less than the alpha of a faint unit


class Column(NamedTuple):
    name: InternalName | str
    width: int
    numbers: Any
    meaning: Any
    data: bytes


class Dresser:
    """Makes each of a model's textures once."""

    def __init__(self) -> None:
        self._textures: dict[int, Texture] = {}

    def state(self, surface: Surface) -> RenderState:
        state, paint = _state(surface), surface.paint
        if not (paint.image and surface.texcoords):
            return state
        if id(paint.image) not in self._textures:
            self._textures[id(paint.image)] = _texture(paint.image)
        stage, texture = TextureStage.get_default(), self._textures[id(paint.image)]
        return state.add_attrib(TextureAttrib.make().add_on_stage(stage, texture, _sampler(paint.sampler)))


def sides_of(surface: Surface) -> list[Surface]:
    """The software renderer would light the back of a face as it does the front."""
    if not (surface.paint.is_double_sided and surface.corners == 3):
        return [surface]
    normals = array("f", (-number for number in surface.normals))
    return [surface, replace(surface, indices=surface.indices[::-1], normals=normals)]


def geom_of(surface: Surface, moved_by: Sequence[Column] = ()) -> Geom:
    numbers = surface.positions, surface.normals, surface.texcoords
    given = zip(_COLUMNS.items(), (*(each.tobytes() for each in numbers), surface.colours), strict=True)
    own = [Column(name, width, kind, meaning, data) for (name, (width, kind, meaning)), data in given]
    columns = [column for column in (*own, *moved_by) if column.data]
    layout = GeomVertexFormat()
    for column in columns:
        layout.add_array(GeomVertexArrayFormat(*column[:4]))
    if moved_by:
        animation = GeomVertexAnimationSpec()
        animation.set_panda()
        layout.set_animation(animation)
    vertices = GeomVertexData("surface", GeomVertexFormat.register_format(layout), Geom.UH_static)
    for number, column in enumerate(columns):
        vertices.modify_array_handle(number).set_data(column.data)
    shapes = _SHAPES[surface.corners](Geom.UH_static)
    shapes.set_index_type(Geom.NT_uint32)
    shapes.modify_vertices().modify_handle().set_data(surface.indices.tobytes())
    geom = Geom(vertices)
    geom.add_primitive(shapes)
    return geom


def _state(surface: Surface) -> RenderState:
    """It has no Material, so the lights fall on the colours of the vertices."""
    state = RenderState.make(ColorAttrib.make_vertex())
    if not surface.normals:
        state = state.add_attrib(LightAttrib.make_all_off())
    if surface.paint.alpha_mode == "BLEND":
        state = state.add_attrib(TransparencyAttrib.make(TransparencyAttrib.M_alpha))
    elif surface.paint.alpha_mode == "MASK":
        state = state.add_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_greater, _CUT_OUT_BELOW))
    return state


def _texture(image: Image) -> Texture:
    texture = Texture("paint")
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(image.tobytes("raw", "BGRA", 0, -1))
    texture.minfilter = SamplerState.FT_linear_mipmap_linear  # so that it has mipmaps for any sampler
    return texture


def _sampler(given: schema.Sampler) -> SamplerState:
    sampler = SamplerState()
    sampler.wrap_u = _WRAPS.get(given.wrap_s, SamplerState.WM_repeat)
    sampler.wrap_v = _WRAPS.get(given.wrap_t, SamplerState.WM_repeat)
    sampler.magfilter = _FILTERS.get(given.mag_filter, SamplerState.FT_linear)
    sampler.minfilter = _FILTERS.get(given.min_filter, SamplerState.FT_linear_mipmap_linear)
    return sampler
