"""Valid glTF, written in many ways, and the picture that each must give."""

import shutil
import subprocess
import sys
from base64 import b64encode

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from game.view.display import open_offscreen
from tests.support.gltf_files import CORNERS, INDICES, NORMALS, RED, Cube, encoded, packed, plain, translation
from tests.support.shared import CHECKOUT, SHARED, needs_shared
from tests.support.studio import FRONT, SIDE, SIZE, TOP, photograph

SHOWN_RED, BROWN, BLUE = "#e75959", "#8b5a2b", "#0000ff"
LIGHT = {TOP: 0.97, FRONT: 0.84, SIDE: 0.55}
BLACK = {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 0.1]}, "alphaMode": "BLEND"}
CASES = {}


@pytest.fixture
def base():
    base = open_offscreen(SIZE)
    yield base
    base.destroy()


def looks(colour=SHOWN_RED, light=LIGHT):
    """Names a change to the red cube, and the colour that it has then."""
    return lambda change: CASES.setdefault(change.__name__, (change, colour, light))


def halves(first, second, upright=True):
    image = Image.new("RGB", (16, 16), first)
    image.paste(second, (8, 0, 16, 16) if upright else (0, 8, 16, 16))
    return encoded(image)


def all_at(cube, uv, name="TEXCOORD_0"):
    cube.attributes[name] = cube.accessor([uv] * 24)


@looks()
def metal_by_default(cube):
    del cube.pbr["metallicFactor"]


@looks("#ffffff")
def no_material(cube):
    del cube.primitive["material"]


@looks(BROWN)
def linear_factor(cube):
    cube.pbr["baseColorFactor"] = [0.258, 0.102, 0.024, 1]


@looks(BROWN)
def vertex_colours_times_the_factor(cube):
    cube.pbr["baseColorFactor"] = [0.516, 0.102, 1, 1]
    cube.attributes["COLOR_0"] = cube.accessor([(32768, 65535, 1573, 0)] * 24, "H", normalized=True)


@looks()
def mirrored_by_a_parent(cube):
    cube.json["scenes"] = [{"nodes": [cube.add("nodes", {"children": [0], "scale": [1, -1, 1]})]}]


@looks()
def stretched_and_turned_back(cube):
    cube.attributes["POSITION"] = cube.accessor([(x * 8, y, z) for x, y, z in CORNERS])
    cube.node.update(scale=[1 / 8, 1, 1], rotation=[0, 0.5**0.5, 0, 0.5**0.5], translation=[1e9, 0, 0])


@looks()
def the_second_scene_is_the_default(cube):
    cube.json.update(scene=1, scenes=[{}, {"nodes": [0]}, {"nodes": [1]}])
    cube.add("nodes", {"mesh": 0, "translation": [9, 0, 0]})


@looks()
def no_scenes(cube):
    del cube.json["scenes"]


@looks()
def a_hidden_node(cube):
    hidden = {"KHR_node_visibility": {"visible": False}}
    cube.node["children"] = [cube.add("nodes", {"mesh": 0, "translation": [9, 0, 0], "extensions": hidden})]


@looks()
def a_long_chain_of_nodes(cube):
    cube.json["nodes"] = [*({"children": [n + 1]} for n in range(3000)), cube.node]


@looks()
def interleaved_with_offsets(cube):
    rows = [(*normal, 7, *corner) for normal, corner in zip(NORMALS, CORNERS, strict=True)]
    view = cube.view(bytes(8) + packed(rows), byteStride=28)
    cube.positions.update(bufferView=view, byteOffset=24)
    cube.json["accessors"][1].update(bufferView=view, byteOffset=8)


@looks()
def sparse_over_zeros(cube):
    indices = {"bufferView": cube.view(bytes(range(24))), "componentType": 5121}
    values = {"bufferView": cube.positions.pop("bufferView")}
    cube.positions["sparse"] = {"count": 24, "indices": indices, "values": values}


@looks()
def quantized(cube):
    cube.json["extensionsRequired"] = ["KHR_mesh_quantization"]
    cube.attributes["POSITION"] = cube.accessor([[900 * n for n in row] for row in CORNERS], "h")
    cube.attributes["NORMAL"] = cube.accessor(
        [[127 * n for n in row] for row in NORMALS], "b", normalized=True
    )


@looks()
def no_normals_and_no_indices(cube):
    cube.primitive["attributes"] = {"POSITION": cube.accessor([CORNERS[n] for (n,) in INDICES])}
    del cube.primitive["indices"]


def face_by_face(cube, mode, order):
    faces = [cube.accessor([(4 * face + n,) for n in order], "B") for face in range(6)]
    cube.mesh["primitives"] = [cube.primitive | {"mode": mode, "indices": face} for face in faces]


@looks()
def strips(cube):
    face_by_face(cube, 5, (0, 1, 3, 2))


@looks()
def fans(cube):
    face_by_face(cube, 6, (0, 1, 2, 3))


@looks()
def inside_out_but_double_sided(cube):
    cube.primitive["indices"] = cube.accessor(INDICES[::-1], "I")
    cube.attributes["NORMAL"] = cube.accessor([[-n for n in row] for row in NORMALS])
    cube.material["doubleSided"] = True


@looks()
def a_morph_target_with_a_weight(cube):
    cube.attributes["POSITION"] = cube.accessor([(x, 3 * y, z) for x, y, z in CORNERS])
    cube.primitive["targets"] = [{"POSITION": cube.accessor([(0, -4 * y, 0) for _, y, _ in CORNERS])}]
    cube.mesh["weights"] = [0.5]


@looks()
def a_skin_that_pulls_it_into_shape(cube):
    cube.attributes["POSITION"] = cube.accessor([(x, 5 if y > 0 else y, z) for x, y, z in CORNERS])
    cube.attributes["JOINTS_0"] = cube.accessor([(int(y > 0), 0, 0, 0) for _, y, _ in CORNERS], "B")
    cube.attributes["WEIGHTS_0"] = cube.accessor([(1, 0, 0, 0)] * 24)
    joints = [cube.add("nodes", {}), cube.add("nodes", {"translation": [0, 1, 0]})]
    binds = cube.accessor([translation(0, 0, 0), translation(0, -5, 0)])
    cube.json["skins"] = [{"joints": joints, "inverseBindMatrices": binds}] * 2
    cube.node.update(skin=1, scale=[9, 1, 1])
    cube.json["scenes"][0]["nodes"] += joints


@looks(BROWN)
def a_jpeg_of_an_odd_size(cube):
    cube.paint(plain(BROWN, "JPEG", size=(1500, 3)))


@looks(BROWN)
def a_webp_in_a_data_uri(cube):
    cube.paint(f"data:image/webp;base64,{b64encode(plain(BROWN, 'WEBP')).decode()}")
    cube.json["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]


@looks("#808080")
def a_grey_png_of_16_bits(cube):
    cube.paint(plain(0x8080, mode="I;16"))


@looks(BROWN)
def opaque_whatever_its_alpha(cube):
    cube.paint(plain(BROWN + "00", mode="RGBA", size=(3, 3)))
    cube.pbr["baseColorFactor"] = [1, 1, 1, 0]


@looks(BROWN)
def kept_whole_by_its_mask(cube):
    cube.paint(plain(BROWN + "20", mode="RGBA"))
    cube.material.update(alphaMode="MASK", alphaCutoff=0.1)


@looks("#000000")
def cut_out_by_its_mask(cube):
    cube.paint(plain(BROWN + "70", mode="RGBA"))
    cube.material["alphaMode"] = "MASK"
    cube.mesh["primitives"].append(cube.primitive | {"material": cube.add("materials", BLACK)})


@looks("#742d2d")
def half_clear(cube):
    cube.pbr["baseColorFactor"] = [*RED[:3], 0.5]
    cube.material["alphaMode"] = "BLEND"


@looks(BLUE)
def the_second_set_of_coordinates_counts_from_the_top(cube):
    cube.paint(halves(BLUE, BROWN, upright=False))["texCoord"] = 1
    all_at(cube, (0.5, 0.75))
    all_at(cube, (0.5, 0.25), "TEXCOORD_1")


@looks(BLUE)
def a_texture_transform(cube):
    move = {"scale": [1, 2], "rotation": 1.5708, "offset": [0.25, 0.5]}
    cube.paint(halves(BROWN, BLUE))["extensions"] = {"KHR_texture_transform": move}
    all_at(cube, (0, 0.2))
    cube.json["samplers"][0]["wrapS"] = 33071


@looks(BLUE)
def a_mirrored_texture(cube):
    cube.paint(halves(BROWN, BLUE), wrapS=33648)
    all_at(cube, (1.25, 0.5))


@looks("#8b00ff")
def an_emissive_map_over_a_texture(cube):
    cube.paint(plain("#8b0000"))
    cube.material.update(emissiveTexture=cube.texture(plain("#00ffff")), emissiveFactor=[1, 0, 1])


@looks(BLUE, dict.fromkeys(LIGHT, 1))
def a_lamp(cube):
    cube.pbr["baseColorFactor"] = [0, 0, 0, 1]
    cube.material["emissiveFactor"] = [0, 0, 1]


@looks(SHOWN_RED, dict.fromkeys(LIGHT, 1))
def unlit(cube):
    cube.material["extensions"] = {"KHR_materials_unlit": {}}


@looks(BLUE)
def specular_glossiness(cube):
    cube.material["extensions"] = {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 1, 1]}}


def written(folder, name):
    CASES[name][0](cube := Cube())
    (path := folder / f"{name}.glb").write_bytes(cube.glb())
    return path


def assert_cube(picture, colour, light=LIGHT):
    for face, share in light.items():
        expected = [channel * share for channel in ImageColor.getrgb(colour)]
        assert picture.getpixel(face) == pytest.approx(expected, abs=4), face


def in_a_window(folder, display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    subprocess.run([sys.executable, "-m", "tests.support.studio", folder], cwd=CHECKOUT, check=True)
    return {path.name.split(".")[0]: Image.open(path).copy() for path in folder.glob("*.window.png")}


@pytest.mark.parametrize("name", CASES)
def test_a_valid_cube_looks_as_it_should(base, tmp_path, name):
    (tmp_path / "plain.gltf").write_bytes(Cube().gltf())
    picture, warnings = photograph(base, written(tmp_path, name))
    assert warnings == []
    assert_cube(picture, *CASES[name][1:])
    assert picture.getbbox() in (photograph(base, tmp_path / "plain.gltf")[0].getbbox(), None)


@pytest.mark.window
def test_every_valid_cube_looks_the_same_in_a_window(tmp_path, display, monkeypatch):
    for name in CASES:
        written(tmp_path, name)
    pictures = in_a_window(tmp_path, display, monkeypatch)
    for name, (_, colour, light) in CASES.items():
        print(name)
        assert_cube(pictures[name], colour, light)


@pytest.mark.parametrize(("mode", "least", "most"), [(0, 4, 8), (1, 100, 500), (2, 100, 600), (3, 100, 600)])
def test_points_and_lines_are_drawn(base, tmp_path, mode, least, most):
    (cube := Cube()).primitive["mode"] = mode
    (path := tmp_path / "wire.glb").write_bytes(cube.glb())
    assert least <= 64 * 64 - photograph(base, path)[0].convert("L").histogram()[0] <= most


def test_linked_files_are_found_by_their_encoded_names(base, tmp_path):
    (cube := Cube()).paint("sk%C3%ADn%201.png")
    cube.json["buffers"] = [{"uri": "my%20data.dat", "byteLength": len(cube.data)}]
    (tmp_path / "skín 1.png").write_bytes(plain(BROWN))
    (tmp_path / "my data.dat").write_bytes(cube.data)
    (tmp_path / "cube.gltf").write_bytes(b"\xef\xbb\xbf" + cube.gltf())
    assert_cube(photograph(base, tmp_path / "cube.gltf")[0], BROWN)


def test_many_materials_share_one_large_texture(base, tmp_path):
    (cube := Cube()).paint(plain(BROWN, size=(1024, 1024)))
    cube.json["materials"] *= 300
    cube.mesh["primitives"] = [cube.primitive | {"material": n} for n in range(300)]
    (tmp_path / "cube.glb").write_bytes(cube.glb())
    assert_cube(photograph(base, tmp_path / "cube.glb")[0], BROWN)


@needs_shared
@pytest.mark.window
def test_the_reported_files_look_right_both_in_a_window_and_with_none(base, tmp_path, display, monkeypatch):
    colours = dict.fromkeys(["metal_default", "mirrored", "empty_2nd_scene", "byte_offset"], SHOWN_RED)
    colours |= {"linear_brown": BROWN, "vertex_colour": "#597cf3", "emissive_map": "#1ec81e"}
    for folder in "inputs/models", "models/kenney", "models/khronos":
        shutil.copytree(SHARED / folder, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
        tmp_path.chmod(0o700)
    window = in_a_window(tmp_path, display, monkeypatch)
    for name, colour in colours.items():
        assert_cube(window[name], colour)
        assert_cube(photograph(base, tmp_path / f"{name}.gltf")[0], colour)
    for name in "Fox", "character-soldier":
        picture, warnings = photograph(base, tmp_path / f"{name}.glb")
        red, green, blue = ImageStat.Stat(picture).sum
        assert warnings == [] and red > 1.2 * green > 1.2 * blue
        assert ImageStat.Stat(ImageChops.difference(picture, window[name])).sum[0] < red / 3
