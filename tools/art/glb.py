"""Faces as a binary glTF file, with one plain material for each colour."""

import json
import math
import struct
from collections.abc import Sequence

from PIL import ImageColor

from tools.art.solids import Face, Point

FLOAT = 5126
VERTEX_DATA = 34962


def encode(name: str, faces: Sequence[Face]) -> bytes:
    colours = list(dict.fromkeys(face.colour for face in faces))
    arrays: list[list[Point]] = []
    primitives = []
    for material, colour in enumerate(colours):
        painted = [face for face in faces if face.colour == colour]
        attributes = {"POSITION": len(arrays), "NORMAL": len(arrays) + 1}
        primitives.append({"attributes": attributes, "material": material})
        arrays.append([corner for face in painted for corner in face.corners])
        arrays.append([face.normal for face in painted for _ in face.corners])

    data = b""
    views, accessors = [], []
    for view, points in enumerate(arrays):
        packed = b"".join(struct.pack("<3f", *point) for point in points)
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed), "target": VERTEX_DATA})
        accessors.append(_accessor(view, packed))
        data += packed

    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [_material(colour) for colour in colours],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }
    chunks = _chunk(b"JSON", json.dumps(document, separators=(",", ":")).encode()) + _chunk(b"BIN\0", data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _accessor(view: int, packed: bytes) -> dict[str, object]:
    # The format wants the bounds of the numbers as stored, in single precision.
    axes = list(zip(*struct.iter_unpack("<3f", packed), strict=True))
    return {
        "bufferView": view,
        "componentType": FLOAT,
        "type": "VEC3",
        "count": len(axes[0]),
        "min": [min(axis) for axis in axes],
        "max": [max(axis) for axis in axes],
    }


def _material(colour: str) -> dict[str, object]:
    factor = [round(_linear(channel / 255), 5) for channel in ImageColor.getrgb(colour)]
    return {"name": colour, "pbrMetallicRoughness": {"baseColorFactor": [*factor, 1], "metallicFactor": 0}}


def _linear(shown: float) -> float:
    return shown / 12.92 if shown <= 0.04045 else math.pow((shown + 0.055) / 1.055, 2.4)


def _chunk(kind: bytes, content: bytes) -> bytes:
    content += b" " * (-len(content) % 4)
    return struct.pack("<I4s", len(content), kind) + content
