"""No model file ends the process, and each that is refused is told why."""

import json
import subprocess
import sys

import pytest

from game.content import assets_folder
from game.view.scene.statues import ModelError, read_model
from tests.support.gltf_files import CORNERS, INDICES, Cube, plain
from tests.support.model_fuzzer import MUTATIONS
from tests.support.shared import CHECKOUT

PEAK_MEMORY = """
import sys
from pathlib import Path
from game.cli import main
sys.argv[0] = "tilefront"
try:
    main()
finally:
    print(next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line))
"""


def python(*arguments):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=CHECKOUT, capture_output=True, text=True
    )


def den(folder, model, name="dragon.glb"):
    (folder / "unittypes").mkdir(parents=True)
    stats = 'symbol = "D"\nmovement_speed = 10\nmax_health = 9\nattack_damage = 1\nattack_range = 7\n'
    (folder / "unittypes/dragon.toml").write_text(f'{stats}model = "{name}"\n')
    (folder / name).write_bytes(model)
    (folder / "den.txt").write_text("m..\n...\n..D\n")
    return folder / "den.txt"


def read(folder, cube):
    (folder / "cube.glb").write_bytes(cube.glb())
    flaws = []
    return read_model(folder / "cube.glb", folder, flawed=flaws.append).statue, flaws


def with_a_cut_jpeg():
    (cube := Cube()).paint(plain("red", "JPEG")[:100])
    return cube.glb()


def test_every_cut_and_mutation_ends_in_a_picture_or_a_warning(tmp_path):
    run = python("-m", "tests.support.model_fuzzer", tmp_path, 0)
    assert (run.returncode, run.stderr) == (0, ""), f"the model is {tmp_path / 'last.glb'}"
    ends = json.loads(run.stdout)
    assert ends["whole picture"] == 3
    assert ends["cut warning"] > 15_000
    assert sum(count for end, count in ends.items() if end.startswith("mutated")) == 3 * MUTATIONS
    assert min(ends["mutated picture"], ends["mutated warning"]) > MUTATIONS / 2


HALF_COPIED = (assets_folder() / "models/mountain.glb").read_bytes()[:3090]
DAMAGE = [
    pytest.param(HALF_COPIED, "cannot be loaded: it is damaged: it is cut short after 3,090 of", id="half"),
    pytest.param(with_a_cut_jpeg(), "is not shown in full: the texture images[0] is damaged", id="jpeg"),
]


@pytest.mark.parametrize(("model", "warning"), DAMAGE)
def test_check_and_render_warn_of_damage(tmp_path, model, warning):
    level = den(mod := tmp_path / "mod", model)
    for command in ("check", mod), ("render", level, "--mods", mod, "-o", tmp_path / "den.png"):
        run = python("main.py", *command)
        assert run.returncode == 0
        assert warning in run.stdout + run.stderr and "dragon.glb" in run.stdout + run.stderr
    assert (tmp_path / "den.png").exists()


@pytest.mark.window
def test_the_window_plays_on_with_a_half_copied_model(tmp_path, launch):
    window = launch("play", den(mod := tmp_path / "mod", HALF_COPIED), "--mods", mod)
    window.wait()
    assert "cut short" in " ".join(window.ask("app.services.notices.texts"))
    window.click((2, 2))
    window.wait("screen.board.selected is not None")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
@pytest.mark.parametrize(
    ("name", "start", "junk", "end", "cause"),
    [
        ("junk.gltf", "[", "[],", "0]", "more than the limit of 1,000,000 values"),
        ("junk.gltf", '{"meshes":"', "a", '😀"}', "more than 8 MB of text"),
        ("junk.glb", '{"meshes":"', "a", '\\ud83d\\ude00"}', "more than 8 MB of text"),
        ("junk.gltf", '{"meshes":"data:;base64,', "a", '😀"}', "cannot be loaded"),
        ("junk.glb", '{"meshes":[', '{"a":{}},', "0]}", "more than the limit of 1,000,000 values"),
    ],
)
def test_junk_is_refused_without_filling_the_memory(tmp_path, name, start, junk, end, cause):
    text = start.encode() + junk.encode() * (63_000_000 // len(junk)) + end.encode()
    sizes = b"".join(n.to_bytes(4, "little") for n in (2, len(text) + 20, len(text)))
    den(tmp_path / "mod", b"glTF" + sizes + b"JSON" + text if name.endswith(".glb") else text, name)
    run = python("-c", PEAK_MEMORY, "check", tmp_path / "mod")
    assert name in run.stdout and cause in run.stdout
    assert int(run.stdout.split()[-2]) < 300_000


def doubling(cube):
    cube.json["nodes"] = [*({"children": [n + 1, n + 1]} for n in range(60)), cube.node]


def a_crowd(cube):
    cube.primitive["indices"] = cube.accessor([(0,)] * 3000, "B")
    cube.json.update(nodes=[cube.node] * 9000, scenes=[])


def a_crowd_of_targets(cube):
    cube.primitive["targets"], cube.mesh["weights"] = [{}] * 100_000, [0] * 100_000
    cube.json.update(nodes=[cube.node] * 9000, scenes=[])


def a_billion_zeros(cube):
    del cube.primitive["indices"], cube.positions["bufferView"]
    cube.positions["count"] = 3 * 10**9


def a_missing_joint(cube):
    cube.attributes.update(
        JOINTS_0=cube.accessor([(9,) * 4] * 24, "B"), WEIGHTS_0=cube.accessor([(1,) * 4] * 24)
    )
    cube.node["skin"] = cube.add("skins", {"joints": [0]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (doubling, "nodes[1] is a child twice"),
        (a_crowd, "it has 9,000,000 triangles, and the limit is 2,000,000"),
        (a_crowd_of_targets, "more than 20,000,000 elements"),
        (a_billion_zeros, "it has 1,000,000,000 triangles"),
        (lambda c: c.node.update(children=[c.add("nodes", {"children": [0]})]), "some form a ring"),
        (lambda c: c.node.update(mesh=4), "meshes[4], which does not exist"),
        (lambda c: c.node.update(scale=[0, 0, 0]), "nothing in it to see"),
        (lambda c: c.node.update(scale="big"), "nodes[0].scale is wrong"),
        (lambda c: c.positions.update(count=10**9), "accessors[0] runs past the end of bufferViews[0]"),
        (lambda c: c.positions.update(count=20), "element 23 of accessors[0], which has 20"),
        (lambda c: c.positions.update(type="VEC2"), "accessors[0] must be of the type VEC3"),
        (
            lambda c: c.attributes.update(POSITION=c.accessor([(0, float("nan"), 0), *CORNERS])),
            "not a finite",
        ),
        (lambda c: c.json["bufferViews"][0].update(byteOffset=900), "buffers[0] is cut short"),
        (lambda c: c.json.update(asset={"version": "1.0"}), "it is glTF 1"),
        (lambda c: c.paint("a%00b.png"), "which is missing"),
        (lambda c: c.paint("data:image/png;base64,A"), "not valid base64"),
    ],
)
def test_a_bad_cube_is_refused_with_its_cause(tmp_path, change, cause):
    change(cube := Cube())
    with pytest.raises(ModelError) as refusal:
        read(tmp_path, cube)
    assert cause in str(refusal.value)


def only_ktx2(cube):
    cube.paint(b"")
    cube.json["textures"] = [{"extensions": {"KHR_texture_basisu": {"source": 0}}}]


def a_glow_of_its_own(cube):
    cube.paint(plain("red"))
    cube.material.update(emissiveFactor=[1, 1, 1], emissiveTexture={"index": 0, "texCoord": 1})


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        (a_missing_joint, "follows joint 9 of a skin that has 1"),
        (lambda c: c.pbr.update(baseColorTexture={"index": -1}), "textures[-1], which does not exist"),
        (lambda c: c.primitive.update(material=1), "materials[1], which does not exist"),
        (lambda c: c.node.update(children=[7]), "nodes[7], which does not exist"),
        (only_ktx2, "textures[0] has no PNG, JPEG or WebP image"),
        (a_glow_of_its_own, "the glow of materials[0] has other texture coordinates"),
        (lambda c: c.paint(plain("red", size=(99, 99))[:80]), "images[0] is damaged"),
        (lambda c: c.paint(plain(0, mode="1", size=(9000, 9))), "more than 8,192 pixels wide or high"),
        (lambda c: c.paint(plain("red")).update(texCoord=2), "lacks the TEXCOORD_2"),
        (lambda c: c.json.update(extensionsRequired=["ACME_fur"]), "needs the extension ACME_fur"),
    ],
)
def test_what_is_left_out_is_named_and_the_rest_is_shown(tmp_path, change, flaw):
    change(cube := Cube())
    statue, (told,) = read(tmp_path, cube)
    assert flaw in told
    assert tuple(statue.get_tight_bounds()[1]) == (0.5, 0.5, 1)


def test_a_model_that_cannot_be_seen_is_told_why(tmp_path):
    (glass := Cube()).paint(plain((9, 9, 9, 0), mode="RGBA"))
    glass.material["alphaMode"] = "BLEND"
    assert read(tmp_path, glass)[1] == ["all of it is transparent"]
    speck = Cube()
    speck.node["children"] = [speck.add("nodes", {"mesh": 0, "translation": [1e4, 0, 0]})]
    assert "a stray part may lie far from the rest" in read(tmp_path, speck)[1][0]
    needle = Cube()
    needle.node["scale"] = [0.001, 1, 0.001]
    assert "too small to see" in read(tmp_path, needle)[1][0]


@pytest.mark.parametrize(
    ("face", "is_double", "is_seen"), [(2, False, True), (3, False, False), (3, True, True)]
)
def test_a_flat_model_that_faces_the_ground_is_told_so(tmp_path, face, is_double, is_seen):
    mat = Cube()
    mat.primitive["indices"] = mat.accessor(INDICES[6 * face : 6 * face + 6], "H")
    mat.material["doubleSided"] = is_double
    flaw = "its faces are turned to the ground; flip them, or make them double-sided"
    assert read(tmp_path, mat)[1] == ([] if is_seen else [flaw])


@pytest.mark.parametrize("slash", [b"/", b"\\/", b"\\u002F"])
def test_embedded_data_is_not_counted_as_text(tmp_path, slash):
    cube = Cube()
    cube.view(bytes(10 * 2**20))
    cube.node["name"] = "DRAGON"
    text = cube.gltf().replace(b"/", slash).replace(b"DRAGON", "🐉".encode())
    (tmp_path / "cube.gltf").write_bytes(text)
    low, high = read_model(tmp_path / "cube.gltf", tmp_path, flawed=pytest.fail).statue.get_tight_bounds()
    assert tuple(high - low) == (1, 1, 1)


def test_every_file_that_a_model_needs_is_watched_even_if_it_is_missing(tmp_path):
    (cube := Cube()).paint("skin.png")
    (tmp_path / "cube.glb").write_bytes(cube.glb())
    watched = set()
    with pytest.raises(ModelError, match="missing"):
        read_model(tmp_path / "cube.glb", tmp_path, watched.add)
    assert watched == {tmp_path / "cube.glb", tmp_path / "skin.png"}
