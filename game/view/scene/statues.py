"""Reads a glTF file as a statue: its meshes and materials in their rest pose, fitted to a tile."""

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from math import isfinite
from os.path import realpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from gltf import GltfSettings
from gltf._converter import Converter  # `gltf.load_model` takes only a path, and so allows no checks
from gltf.parseutils import parse_gltf_file
from panda3d.core import NodePath

from game.content import printable
from game.view.paint.fonts import panda_path

_LARGEST_FILE = 64 * 2**20
_MOST_NODES = 10_000
_NODE_KEYS = ("name", "children", "mesh", "matrix", "translation", "rotation", "scale")
_COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression")


class ModelError(Exception):
    """The message completes "the model cannot be loaded: "."""


def read_statue(path: Path, mod_folder: Path, watch: Callable[[Path], object] = lambda _: None) -> NodePath:
    """It stands on the origin, and the longest side of its box is 1."""
    watch(path)
    try:
        _check_size(path)
        document = parse_gltf_file(path)
        _check_links(document, path.parent, mod_folder, watch)
        _keep_shapes_only(document)
        converter = Converter(panda_path(path), GltfSettings(no_srgb=True))
        with redirect_stdout(StringIO()):
            converter.update(document)
    except ModelError:
        raise
    except Exception as error:  # the loader checks nothing, and so raises anything
        cause = printable(f"{type(error).__name__}: {error}", 80)
        raise ModelError(f"it is damaged, or is not glTF 2 ({cause})") from error
    return _fitted(converter.active_scene)


def _check_size(path: Path) -> None:
    if path.stat().st_size > _LARGEST_FILE:
        raise ModelError(f"{path.name} is larger than {_LARGEST_FILE >> 20} MB")


def _check_links(
    document: dict[str, Any], folder: Path, mod_folder: Path, watch: Callable[[Path], object]
) -> None:
    for part in (*document.get("buffers", ()), *document.get("images", ())):
        uri = part.get("uri", "data:")
        if uri.startswith("data:") or isinstance(part.get("_glb_bin"), bytes):
            continue
        name = printable(unquote(uri), 80)
        linked = Path(realpath(folder / unquote(uri)))
        if not linked.is_relative_to(mod_folder):
            raise ModelError(f"it needs {name}, which lies outside the mod's folder")
        watch(linked)
        if not linked.is_file():
            raise ModelError(f"it needs {name}, which is missing")
        _check_size(linked)
    for buffer in document.get("buffers", ()):
        if "uri" in buffer:
            # The loader decodes the names of images, but not those of buffers.
            buffer["uri"] = unquote(buffer["uri"])
            if (
                not buffer["uri"].startswith(("data:application/", "_glb_bin"))
                and buffer["uri"][-4:] != ".bin"
            ):
                raise ModelError("its data must be in a .bin file, or in the model itself")


def _keep_shapes_only(document: dict[str, Any]) -> None:
    """The loader fails on some skins, and a model's own lights and colliders would act on the board."""
    if any(name in _COMPRESSIONS for name in document.get("extensionsRequired", ())):
        raise ModelError("it is compressed; export it without mesh compression")
    for key in ("skins", "animations", "cameras", "extensions"):
        document.pop(key, None)
    nodes = [{key: node[key] for key in _NODE_KEYS if key in node} for node in document.get("nodes", ())]
    children = [child for node in nodes for child in node.get("children", ())]
    if len(nodes) > _MOST_NODES or len(children) > len(set(children)):
        raise ModelError(f"its nodes must form a tree of at most {_MOST_NODES:,}")
    document["nodes"] = nodes
    for mesh in document.get("meshes", ()):
        mesh.pop("weights", None)
        for primitive in mesh["primitives"]:
            primitive.pop("targets", None)
            attributes = primitive["attributes"]
            for name in [name for name in attributes if name.startswith(("JOINTS", "WEIGHTS"))]:
                del attributes[name]


def _fitted(scene: NodePath) -> NodePath:
    low, high = scene.get_tight_bounds() or (None, None)
    if low is None or high is None or not (isfinite(span := max(high - low)) and span > 0):
        raise ModelError("there is nothing in it to see")
    statue = NodePath("statue")
    scene.reparent_to(statue)
    scene.set_scale(1 / span)
    scene.set_pos(-(low.x + high.x) / 2 / span, -(low.y + high.y) / 2 / span, -low.z / span)
    statue.clear_model_nodes()
    statue.flatten_strong()
    return statue
