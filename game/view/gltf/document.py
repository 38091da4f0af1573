"""A .glb or .gltf file, the files that it links to, and its parts by their indices."""

import struct
from base64 import b64decode
from collections.abc import Callable
from os.path import realpath
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, unquote_to_bytes

from pydantic import ValidationError

from game.content import ContentError, printable
from game.content.files.json_files import parse_json
from game.view.gltf.embedded import decoded, lifted
from game.view.gltf.schema import Buffer, BufferView, Image, Part, Root

_LARGEST_FILE = 64 * 2**20
_MAX_BYTES = 256 * 2**20  # of a model's linked files together
_LONGEST_LIST = 100_000
_COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")
# By how their names begin. Of these, what the game does not read only refines a surface or lights a scene.
_KNOWN = (
    *("KHR_materials_", "KHR_lights", "KHR_mesh_quantization", "KHR_node_visibility", "KHR_animation_"),
    *("KHR_texture_transform", "KHR_texture_basisu", "EXT_texture_webp", "BP_zup"),
)

P = TypeVar("P", bound=Part)


class ModelError(Exception):
    """The message completes "the model cannot be loaded: "."""


def damaged(cause: str) -> ModelError:
    return ModelError(f"it is damaged: {cause}")


def checked(kind: type[P], value: object, place: str) -> P:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        key = printable(".".join(map(str, (place, *first["loc"]))).lstrip("."), 100)
        cause = "it should be an object" if first["type"] == "model_type" else first["msg"].lower()
        raise damaged(f"{key} is wrong ({cause})") from None


class Document:
    """A part is checked when it is first asked for, so a fault in what is never shown does no harm."""

    def __init__(self, path: Path, mod_folder: Path, watch: Callable[[Path], object]) -> None:
        self.flaws: dict[str, None] = {}  # each completes "the model is not shown in full: "
        self._folder, self._mod_folder, self._watch = path.parent, mod_folder, watch
        self._parts: dict[tuple[str, int], Any] = {}
        self._linked: dict[str, memoryview] = {}
        self._bytes_read = 0
        watch(path)
        whole_text, self._binary = _chunks(_read(path))
        text, self._base64 = lifted(whole_text)
        self._json = _parsed(text, path)
        self.root = checked(Root, self._json, "")
        self._check_extensions()
        self._check_links()

    def count(self, kind: type[Part]) -> int:
        listed = self._json.get(kind.listed_in, [])
        if not isinstance(listed, list):
            raise damaged(f"{kind.listed_in} is not a list")
        if len(listed) > _LONGEST_LIST:
            raise ModelError(f"it has more than {_LONGEST_LIST:,} {kind.listed_in}")
        return len(listed)

    def get(self, kind: type[P], index: int) -> P:
        if (key := (kind.listed_in, index)) not in self._parts:
            if not 0 <= index < self.count(kind):
                raise damaged(_no_such(kind, index))
            self._parts[key] = checked(kind, self._json[kind.listed_in][index], f"{kind.listed_in}[{index}]")
        part: P = self._parts[key]
        return part

    def names(self, kind: type[Part]) -> list[str]:
        """Of each part of this kind; "" for one that has none."""
        parts = self._json[kind.listed_in] if self.count(kind) else []
        names = (part.get("name") if isinstance(part, dict) else None for part in parts)
        return [name if isinstance(name, str) else "" for name in names]

    def has(self, kind: type[Part], index: int) -> bool:
        """For a part that the model can do without. Its lack is noted."""
        if not (found := 0 <= index < self.count(kind)):
            self.note(_no_such(kind, index))
        return found

    def view(self, index: int) -> memoryview:
        view = self.get(BufferView, index)
        uri = self.get(Buffer, view.buffer).uri
        data = self._binary if uri is None else self.linked(uri)
        if view.byte_offset + view.byte_length > len(data):
            name = f"buffers[{view.buffer}]" if uri is None or uri.startswith("data:") else _name(uri)
            raise damaged(f"{name} is cut short, and ends before bufferViews[{index}] does")
        return data[view.byte_offset : view.byte_offset + view.byte_length]

    def linked(self, uri: str) -> memoryview:
        if uri not in self._linked:
            self._linked[uri] = memoryview(
                self._embedded(uri) if uri.startswith("data:") else _read(self._path(uri))
            )
            self._bytes_read += len(self._linked[uri])
            if self._bytes_read > _MAX_BYTES:
                raise ModelError(f"its files come to more than {_MAX_BYTES >> 20} MB")
        return self._linked[uri]

    def note(self, flaw: str) -> None:
        self.flaws[flaw] = None

    def _embedded(self, uri: str) -> bytes:
        kind, _, data = uri.partition(",")
        try:
            if uri in self._base64:
                return decoded(self._base64[uri])
            return b64decode(data) if kind.endswith(";base64") else unquote_to_bytes(data)
        except ValueError:
            raise damaged("a data: URI in it is not valid base64") from None

    def _check_extensions(self) -> None:
        required = self.root.extensions_required
        if any(name in _COMPRESSIONS for name in required):
            raise ModelError("it is compressed; export it without mesh compression")
        if "EXT_mesh_gpu_instancing" in self.root.extensions_used:
            self.note("it repeats meshes with EXT_mesh_gpu_instancing, and the game draws each once")
        elif unknown := next((name for name in required if not name.startswith(_KNOWN)), None):
            self.note(f"it needs the extension {printable(unknown, 60)}, which the game does not have")

    def _check_links(self) -> None:
        uris = [self.get(Buffer, index).uri for index in range(self.count(Buffer))]
        uris += [self.get(Image, index).uri for index in range(self.count(Image))]
        for uri in dict.fromkeys(uris):
            if uri is not None and not uri.startswith("data:"):
                self._path(uri)

    def _path(self, uri: str) -> Path:
        try:
            # Checked as it is spelled too, for on Windows merely resolving //host/x goes to the network.
            path = self._folder / unquote(uri)
            if not (
                path.is_relative_to(self._folder.anchor)
                and (path := Path(realpath(path))).is_relative_to(self._mod_folder)
            ):
                raise ModelError(f"it needs {_name(uri)}, which lies outside the mod's folder")
            self._watch(path)
            if path.is_file():
                return path
        except (OSError, ValueError):  # no file can have such a name
            pass
        raise ModelError(f"it needs {_name(uri)}, which is missing")


def _no_such(kind: type[Part], index: int) -> str:
    return f"it refers to {kind.listed_in}[{printable(str(index), 20)}], which does not exist"


def _name(uri: str) -> str:
    return printable(unquote(uri[:1000]), 80)


def _read(path: Path) -> bytes:
    name = printable(path.name, 80)
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise ModelError(f"{name} is larger than {_LARGEST_FILE >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"{name} cannot be read ({error.strerror})") from None


def _chunks(data: bytes) -> tuple[memoryview, memoryview]:
    """The JSON and the binary chunk of a .glb; a .gltf is all JSON."""
    if data.startswith(b"version https://git-lfs"):
        raise ModelError("it is only a Git LFS pointer to the model; fetch the file itself")
    if not data.startswith(b"glTF"):
        return memoryview(data), memoryview(b"")
    if len(data) < 20:
        raise damaged(f"it is cut short after {len(data)} bytes")
    version, length, json_length = struct.unpack_from("<III", data, 4)
    if version == 1:
        raise _old_version()
    if version != 2 or data[16:20] != b"JSON":
        raise damaged("its header is not that of glTF 2")
    if length > len(data):
        raise damaged(f"it is cut short after {len(data):,} of its {length:,} bytes")
    rest = memoryview(data)[20 + json_length :]
    binary = rest[8 : 8 + int.from_bytes(rest[:4], "little")] if bytes(rest[4:8]) == b"BIN\0" else rest[:0]
    return memoryview(data)[20 : 20 + json_length], binary


def _parsed(text: bytes, path: Path) -> dict[str, Any]:
    try:
        document = parse_json(text, path)
    except ContentError as error:
        (fault,) = error.faults
        line = f"line {fault.line}: " if fault.line else ""
        raise ModelError(f"it is damaged, or is not glTF 2 ({line}{fault.message})") from None
    if not isinstance(document, dict):
        raise damaged("its JSON is not an object")
    if isinstance(asset := document.get("asset"), dict) and asset.get("version") in ("1.0", "1.0.1", "1.1"):
        raise _old_version()
    return document


def _old_version() -> ModelError:
    return ModelError("it is glTF 1; export it as glTF 2")
