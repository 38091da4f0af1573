"""Makes a glTF file a statue: its surfaces in their rest pose, fitted to a tile."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, cycle
from math import hypot, isfinite
from pathlib import Path
from typing import Any

from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    Geom,
    GeomLines,
    GeomNode,
    GeomPoints,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LightAttrib,
    NodePath,
    RenderState,
    RescaleNormalAttrib,
    SamplerState,
    Texture,
    TextureAttrib,
    TextureStage,
    TransparencyAttrib,
)
from PIL.Image import Image

from game.content import printable
from game.view.gltf import schema
from game.view.gltf.accessors import Row
from game.view.gltf.document import Document, ModelError
from game.view.gltf.surfaces import Surface, read_surfaces

__all__ = ["ModelError", "read_statue"]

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
_LEAST_AREA = 0.01  # of a tile; a thin spear has three times this
_STEEPEST_OVERHANG = 0.9  # the cosine of the camera's lowest pitch
_CUT_OUT_BELOW = 0.2  # less than the alpha of a faint unit


def read_statue(
    path: Path,
    mod_folder: Path,
    watch: Callable[[Path], object] = lambda _: None,
    flawed: Callable[[str], object] = lambda _: None,
) -> NodePath:
    """It stands on the origin, and the longest side of its box is 1.

    `watch` is told of each file that it needs. `flawed` is told once, if something had to be left out.
    """
    try:
        document = Document(path, mod_folder, watch)
        surfaces = _fitted(read_surfaces(document))
        _note_if_unseen(surfaces, document)
        statue = _statue(surfaces)
    except ModelError:
        raise
    except MemoryError:
        raise ModelError("there is not enough memory for it") from None
    except Exception as error:  # a fault of the reader's must not end a game
        raise ModelError(f"the game failed to read it ({printable(repr(error), 80)})") from error
    if document.flaws:
        flawed("; ".join(list(document.flaws)[:3]))
    return statue


def _statue(surfaces: list[Surface]) -> NodePath:
    node, textures = GeomNode("surfaces"), dict[int, Texture]()
    for surface in surfaces:
        state, paint = _state(surface), surface.paint
        if paint.image and surface.texcoords:
            if id(paint.image) not in textures:
                textures[id(paint.image)] = _texture(paint.image)
            stage = TextureStage.get_default()
            textured = TextureAttrib.make().add_on_stage(
                stage, textures[id(paint.image)], _sampler(paint.sampler)
            )
            state = state.add_attrib(textured)
        node.add_geom(_geom(surface), state)
        if paint.is_double_sided and surface.corners == 3:
            node.add_geom(_geom(_back(surface)), state)
    statue = NodePath("statue")
    statue.attach_new_node(node).set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_normalize))
    statue.flatten_strong()
    return statue


def _fitted(surfaces: list[Surface]) -> list[Surface]:
    low, high = (
        [edge((edge(surface.positions[axis::3]) for surface in surfaces), default=0) for axis in range(3)]
        for edge in (min, max)
    )
    span = max(end - start for start, end in zip(low, high, strict=True))
    if not (isfinite(span) and span > 0):
        raise ModelError("there is nothing in it to see")
    foot = low[0] / 2 + high[0] / 2, low[1] / 2 + high[1] / 2, low[2]
    return [
        replace(each, positions=array("f", ((n - o) / span for n, o in zip(each.positions, cycle(foot)))))
        for each in surfaces
    ]


def _note_if_unseen(surfaces: list[Surface], document: Document) -> None:
    shown = [surface for surface in surfaces if not surface.is_clear()]
    if not shown:
        document.note("all of it is transparent")
    elif any(surface.corners < 3 for surface in shown) or _are_enough(map(_area_from_above, _faces(shown))):
        return
    elif _are_enough(hypot(*face) for face in _faces(shown)):
        document.note("its faces are turned to the ground; flip them, or make them double-sided")
    else:
        document.note("on one tile its faces are too small to see; a stray part may lie far from the rest")


def _faces(surfaces: list[Surface]) -> Iterator[Row]:
    """The direction of each, as long as its area. One with two sides gives the upper."""
    for surface in surfaces:
        for x, y, z in surface.faces():
            yield x, y, abs(z) if surface.paint.is_double_sided else z


def _area_from_above(face: Row) -> float:
    area = hypot(*face)
    return area if face[2] > -_STEEPEST_OVERHANG * area else 0


def _are_enough(areas: Iterable[float]) -> bool:
    return any(total > _LEAST_AREA for total in accumulate(areas))


def _back(surface: Surface) -> Surface:
    """The software renderer would light the back of a face as it does the front."""
    normals = array("f", (-number for number in surface.normals))
    return replace(surface, indices=surface.indices[::-1], normals=normals)


def _geom(surface: Surface) -> Geom:
    numbers = surface.positions, surface.normals, surface.texcoords
    given = zip(_COLUMNS, (*(each.tobytes() for each in numbers), surface.colours), strict=True)
    columns = {name: data for name, data in given if data}
    layout = GeomVertexFormat()
    for name in columns:
        layout.add_array(GeomVertexArrayFormat(name, *_COLUMNS[name]))
    vertices = GeomVertexData("surface", GeomVertexFormat.register_format(layout), Geom.UH_static)
    for number, data in enumerate(columns.values()):
        vertices.modify_array_handle(number).set_data(data)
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
