"""Cuts and mutates three models and draws each: `python -m tests.support.model_fuzzer FOLDER SEED`."""

import faulthandler
import json
import struct
import sys
from collections import Counter
from pathlib import Path
from random import Random

from PIL import Image, ImageChops

from game.content import assets_folder
from game.view.display import open_offscreen
from tests.support.gltf_files import Cube, encoded, glb, packed, plain, translation
from tests.support.studio import SIZE, photograph

MUTATIONS = 2000  # of each model
_VALUES = [
    *(-1, 0, 1, 2, 3, 4, 5, 6, 7, 23, 25, 255, 5120, 5121, 5123, 5125, 5126, 33071, 2**31, 2**64, 10**400),
    *(0.5, -0.0, 1e-320, 1e38, -1e308, float("nan"), float("inf"), None, True, [], {}, [0, 0], [[]]),
    *("", "VEC2", "VEC4", "MAT4", "MASK", "BLEND", "data:", "\0", "\ud800", "..", "x" * 5000),
]
_FLOATS = [struct.pack("<f", number) for number in (float("nan"), float("inf"), 3e38, -3e38, 1e-44, 0, 1e5)]


def rigged():
    """Skinned and morphed, with clips of every kind of key."""
    cube = Cube()
    cube.attributes["JOINTS_0"] = cube.accessor([(0, 1, 0, 0)] * 24, "B")
    cube.attributes["WEIGHTS_0"] = cube.accessor([(200, 55, 0, 0)] * 24, "B", normalized=True)
    cube.attributes["COLOR_0"] = cube.accessor([(9, 99, 199, 255)] * 24, "B", normalized=True)
    indices = {"bufferView": cube.view(packed([(1,), (5,)], "B")), "componentType": 5121}
    sparse = {"count": 2, "indices": indices, "values": {"bufferView": cube.view(packed([(1, 2, 3)] * 2))}}
    target = cube.add("accessors", {"componentType": 5126, "type": "VEC3", "count": 24, "sparse": sparse})
    cube.primitive.update(targets=[{"POSITION": target}], mode=4)
    cube.node.update(skin=0, weights=[0.5], children=[1])
    cube.add("nodes", {"children": [2], "rotation": [0, 0.6, 0, 0.8], "scale": [1, 2, 1]})
    cube.add("nodes", {"matrix": list(translation(0, 1, 0))})
    cube.add("skins", {"joints": [1, 2], "inverseBindMatrices": cube.accessor([translation(0, -1, 0)] * 2)})
    cube.clip("idle", "rotation", [(0, 0, 0, 127), (0, 90, 0, 90)], node=1, code="b")
    cube.clip("idle", "weights", [(0,), (1,)], interpolation="STEP")
    cube.clip("walk", "translation", [(0, 1, 0), (0, 0, 0), (1, 0, 0)] * 2, (0.1, 0.5), "CUBICSPLINE", node=1)
    cube.clip("death", "scale", [(1, 1, 1), (0, -1, 0)], node=1)
    return cube.glb()


def textured():
    cube = Cube()
    del cube.attributes["NORMAL"]
    mapping = cube.paint(
        encoded(Image.linear_gradient("L").resize((12, 9)), "JPEG"), wrapS=33648, minFilter=9728
    )
    mapping["extensions"] = {"KHR_texture_transform": {"offset": [0.5, 0], "rotation": 1, "scale": [2, 2]}}
    glow = cube.texture(plain("teal")) | {"extensions": mapping["extensions"]}
    cube.material.update(emissiveTexture=glow, emissiveFactor=[1, 1, 0], alphaMode="MASK", doubleSided=True)
    cube.clip("attack", "rotation", [(0, 0, 0, 1), (1, 0, 0, 0)])
    return cube.glb()


def cuts(whole):
    for length in range(len(whole)):
        yield whole[:length]
        if length >= 12 and length % 13 == 0:  # and some with a header that hides the cut
            yield whole[:8] + struct.pack("<I", length) + whole[12:length]


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


def mutated(whole, random):
    if random.random() < 0.15:
        at = random.randrange(len(whole))
        return whole[:at] + random.randbytes(random.randrange(3)) + whole[at + 1 :]
    end = 20 + struct.unpack_from("<I", whole, 12)[0]
    document, data = json.loads(whole[20:end]), bytearray(whole[end + 8 :])
    for _ in range(random.randint(1, 3)):
        (parent, key), at = random.choice(list(places(document))), random.randrange(len(data) // 4) * 4
        if (luck := random.random()) < 0.4:
            parent[key] = random.choice(_VALUES)
        elif luck < 0.5:
            del parent[key]
        else:
            data[at : at + 4] = random.choice(_FLOATS) if luck < 0.7 else random.randbytes(4)
    return glb(document, bytes(data))


def shows_otherwise(base, path):
    """What is black shows against white, and a face with one side only when it is turned to the camera."""
    pictures = (photograph(base, path, (1, 1, 1), heading)[0] for heading in range(0, 360, 90))
    return any(ImageChops.invert(picture).getbbox() for picture in pictures)


def main(folder, seed):
    faulthandler.enable()
    base, path, random, ends = open_offscreen(SIZE), folder / "last.glb", Random(seed), Counter()
    for whole in (assets_folder() / "models/mountain.glb").read_bytes(), rigged(), textured():
        mutations = (mutated(whole, random) for _ in range(MUTATIONS))
        for kind, files in {"whole": [whole], "cut": cuts(whole), "mutated": mutations}.items():
            for data in files:
                path.write_bytes(data)
                picture, warnings = photograph(base, path, moments=[0.5])
                assert warnings or picture.getbbox() or shows_otherwise(base, path), "nothing is drawn"
                assert not any("failed to read" in warning for warning in warnings), warnings
                path.unlink()  # overwriting would wait for the disk
                ends[f"{kind} {'warning' if warnings else 'picture'}"] += 1
    print(json.dumps(ends))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
