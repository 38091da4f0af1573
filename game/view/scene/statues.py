"""Makes a glTF file a statue, in its rest pose and fitted to a tile, and a puppet if it has clips."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, cycle
from math import hypot, isfinite
from pathlib import Path

from panda3d.core import GeomNode, LMatrix4d, NodePath, RescaleNormalAttrib

from game.content import ModelFile, printable
from game.content.user_text import quoted
from game.view.gltf.accessors import Element
from game.view.gltf.clips import Clip, clip_names, read_clip
from game.view.gltf.document import Document, ModelError
from game.view.gltf.names import Misnamed, cast_clips, hidden_nodes
from game.view.gltf.nodes import NodeTree
from game.view.gltf.rigs import read_rig
from game.view.gltf.schema import Node
from game.view.gltf.surfaces import Surface, SurfaceReader
from game.view.scene.geoms import Dresser, geom_of, sides_of
from game.view.scene.puppets import Puppet

__all__ = ["Model", "ModelError", "read_model"]

_LEAST_AREA = 0.01  # of a tile; a thin spear has three times this
_STEEPEST_OVERHANG = 0.9  # the cosine of the camera's lowest pitch


@dataclass(frozen=True)
class Model:
    statue: NodePath  # it stands on the origin, and the longest side of its box is 1
    puppet: Puppet | None


def read_model(
    path: Path,
    mod_folder: Path,
    watch: Callable[[Path], object] = lambda _: None,
    flawed: Callable[[str], object] = lambda _: None,
    wanted: ModelFile | None = None,
    misnamed: Misnamed = lambda *_: None,
) -> Model:
    """`wanted` has the clips and hidden nodes that a unit file names.

    `watch` is told of each file that it needs. `flawed` is told once, if something had to be left out.
    """
    try:
        document = Document(path, mod_folder, watch)
        model = _model(document, wanted or ModelFile(mod="", path=path.name), misnamed)
    except ModelError:
        raise
    except MemoryError:
        raise ModelError("there is not enough memory for it") from None
    except Exception as error:  # a fault of the reader's must not end a game
        raise ModelError(f"the game failed to read it ({printable(repr(error), 80)})") from error
    if document.flaws:
        flawed("; ".join(list(document.flaws)[:3]))
    return model


def _model(document: Document, wanted: ModelFile, misnamed: Misnamed) -> Model:
    tree, dresser = NodeTree(document), Dresser()
    tree.hidden = hidden_nodes(document.names(Node), tree, wanted, misnamed)
    reader = SurfaceReader(document, tree)
    surfaces = reader.surfaces()
    if tree.hidden and not surfaces:
        raise ModelError("all of it is hidden")
    foot, span = _measured(surfaces)
    surfaces = [_fitted(surface, foot, span) for surface in surfaces]
    _note_if_unseen(surfaces, document)
    statue, puppet = _statue(surfaces, dresser), None
    try:
        if clips := _clips(document, wanted, misnamed):
            fit = LMatrix4d.translate_mat(*(-length for length in foot)) * LMatrix4d.scale_mat(1 / span)
            puppet = Puppet(read_rig(reader, clips.values()), tree, clips, fit, dresser)
            if not all(puppet.pose(role, 0) for role in clips):
                raise ModelError("a clip takes it far off the board")
    except ModelError as error:
        puppet = None
        document.note(f"it stands still ({error})")
    return Model(statue, puppet)


def _clips(document: Document, wanted: ModelFile, misnamed: Misnamed) -> dict[str, Clip]:
    names, clips = clip_names(document), {}
    for role, index in cast_clips(names, wanted, misnamed).items():
        try:
            clip = read_clip(document, index)
            clips[role] = clip.on_the_spot() if role == "walk" else clip
        except ModelError as error:
            document.note(f"the clip {quoted(names[index])} is left out ({error})")
    return clips


def _statue(surfaces: list[Surface], dresser: Dresser) -> NodePath:
    node = GeomNode("surfaces")
    for side in (side for surface in surfaces for side in sides_of(surface)):
        node.add_geom(geom_of(side), dresser.state(side))
    statue = NodePath("statue")
    statue.attach_new_node(node)
    statue.flatten_strong()
    statue.set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_normalize))
    return statue


def _measured(surfaces: list[Surface]) -> tuple[Element, float]:
    """The middle of the bottom of their box, and its longest side."""
    low, high = (
        [edge((edge(surface.positions[axis::3]) for surface in surfaces), default=0) for axis in range(3)]
        for edge in (min, max)
    )
    span = max(end - start for start, end in zip(low, high, strict=True))
    if not (isfinite(span) and span > 0):
        raise ModelError("there is nothing in it to see")
    return (low[0] / 2 + high[0] / 2, low[1] / 2 + high[1] / 2, low[2]), span


def _fitted(surface: Surface, foot: Element, span: float) -> Surface:
    positions = array("f", ((n - o) / span for n, o in zip(surface.positions, cycle(foot))))
    return replace(surface, positions=positions)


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


def _faces(surfaces: list[Surface]) -> Iterator[Element]:
    """The direction of each, as long as its area. One with two sides gives the upper."""
    for surface in surfaces:
        for x, y, z in surface.faces():
            yield x, y, abs(z) if surface.paint.is_double_sided else z


def _area_from_above(face: Element) -> float:
    area = hypot(*face)
    return area if face[2] > -_STEEPEST_OVERHANG * area else 0


def _are_enough(areas: Iterable[float]) -> bool:
    return any(total > _LEAST_AREA for total in accumulate(areas))
