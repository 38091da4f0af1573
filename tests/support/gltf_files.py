"""Small glTF files, built in code."""

import json
import struct
from base64 import b64encode
from io import BytesIO

from PIL import Image

RED = [0.8, 0.1, 0.1, 1]
_COMPONENTS = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_SQUARE = [(-1, -1), (1, -1), (1, 1), (-1, 1)]


def _turned(point, axis):
    return point[3 - axis :] + point[: 3 - axis]


_FACES = [(axis, sign) for axis in range(3) for sign in (1, -1)]
CORNERS = [_turned((sign, a * sign, b), axis) for axis, sign in _FACES for a, b in _SQUARE]
NORMALS = [_turned((sign, 0, 0), axis) for axis, sign in _FACES for _ in _SQUARE]
UVS = [(0.5 + a * 0.4, 0.5 + b * 0.4) for a, b in _SQUARE] * 6
INDICES = [(4 * face + corner,) for face in range(6) for corner in (0, 1, 2, 0, 2, 3)]


def packed(rows, code="f"):
    return b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)


def encoded(image, kind="PNG"):
    image.save(data := BytesIO(), kind)
    return data.getvalue()


def plain(colour, kind="PNG", mode="RGB", size=(4, 4)):
    return encoded(Image.new(mode, size, colour), kind)


class Cube:
    """A red cube from -1 to 1. Change `json`, or its parts by their short names."""

    def __init__(self):
        self.data, self.json = b"", {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}]}
        self.attributes = {"POSITION": self.accessor(CORNERS), "NORMAL": self.accessor(NORMALS)}
        self.primitive = {
            "attributes": self.attributes,
            "indices": self.accessor(INDICES, "H"),
            "material": 0,
        }
        self.pbr = {"baseColorFactor": RED, "metallicFactor": 0}
        self.material, self.node = {"pbrMetallicRoughness": self.pbr}, {"mesh": 0}
        self.mesh, self.positions = {"primitives": [self.primitive]}, self.json["accessors"][0]
        self.json |= {"nodes": [self.node], "meshes": [self.mesh], "materials": [self.material]}

    def add(self, listed_in, part):
        self.json.setdefault(listed_in, []).append(part)
        return len(self.json[listed_in]) - 1

    def view(self, data, **more):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | more)

    def accessor(self, rows, code="f", **more):
        shape = {"componentType": _COMPONENTS[code], "type": _TYPES[len(rows[0])], "count": len(rows)}
        return self.add("accessors", {"bufferView": self.view(packed(rows, code))} | shape | more)

    def texture(self, image, **sampler):
        """Of bytes, or of a URI."""
        if "TEXCOORD_0" not in self.attributes:
            self.attributes["TEXCOORD_0"] = self.accessor(UVS)
        source = self.add(
            "images", {"uri": image} if isinstance(image, str) else {"bufferView": self.view(image)}
        )
        return {"index": self.add("textures", {"source": source, "sampler": self.add("samplers", sampler)})}

    def paint(self, image, **sampler):
        self.pbr.update(baseColorFactor=[1, 1, 1, 1], baseColorTexture=self.texture(image, **sampler))
        return self.pbr["baseColorTexture"]

    def clip(self, name, path, values, times=(0, 1), interpolation="LINEAR", node=0, code="f"):
        """A channel is added to the last clip if that has the same name."""
        if not self.json.get("animations") or self.json["animations"][-1]["name"] != name:
            self.add("animations", {"name": name, "channels": [], "samplers": []})
        clip, more = self.json["animations"][-1], {} if code == "f" else {"normalized": True}
        keys = {
            "input": self.accessor([(time,) for time in times]),
            "output": self.accessor(values, code, **more),
        }
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": {"node": node, "path": path}})
        clip["samplers"].append(keys | {"interpolation": interpolation})
        return clip

    def gltf(self):
        uri = f"data:application/octet-stream;base64,{b64encode(self.data).decode()}"
        return json.dumps({"buffers": [{"byteLength": len(self.data), "uri": uri}]} | self.json).encode()

    def glb(self):
        return glb({"buffers": [{"byteLength": len(self.data)}]} | self.json, self.data)


def glb(document, data):
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def translation(x, y, z):
    return (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1)
