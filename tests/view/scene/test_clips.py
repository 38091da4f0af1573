"""Where a clip puts the vertices that Panda3D is given, against figures worked out from the specification."""

from math import cos, radians, sin
from random import Random

import pytest
from panda3d.core import GeomVertexReader, NodePath, Vec3

from game.content import ModelFile
from game.view.gltf.names import USUAL_WORDS, cast_clips
from game.view.scene.statues import ModelError, read_model
from tests.support.gltf_files import CORNERS, Cube, translation
from tests.support.shared import CHECKOUT

STILL, QUARTER = (0, 0, 0, 1), (0, sin(radians(45)), 0, cos(radians(45)))


@pytest.fixture
def read(tmp_path):
    def read(cube, flawed=pytest.fail, misnamed=pytest.fail, **keys):
        (tmp_path / "cube.glb").write_bytes(cube.glb())
        wanted = ModelFile(mod="", path="cube.glb", **keys)
        return read_model(tmp_path / "cube.glb", tmp_path, flawed=flawed, wanted=wanted, misnamed=misnamed)

    return read


def column(geom, name):
    reader = GeomVertexReader(geom.get_vertex_data(), name)
    return [Vec3(reader.get_data3()) for _ in range(geom.get_vertex_data().get_num_rows())]


def corners(model, time, role="idle"):
    """In the file's own axes and size, if at rest it is the cube from -1 to 1."""
    return [
        (2 * x, 2 * z - 1, -2 * y) for x, y, z in column(model.puppet.pose(role, time).get_geom(0), "vertex")
    ]


def shifted(x=0, y=0, z=0):
    return [pytest.approx((a + x, b + y, c + z), abs=2e-3) for a, b, c in CORNERS]


def turned(degrees):
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [pytest.approx((x * c + z * s, y, z * c - x * s), abs=2e-3) for x, y, z in CORNERS]


@pytest.mark.parametrize(
    ("interpolation", "values", "at"),
    [
        ("LINEAR", [0, 8], {0: 0, 1: 0, 1.5: 2, 3: 8, 9: 8}),
        ("STEP", [0, 8], {0: 0, 2.9: 0, 3: 8}),
        # The tangents are by the second, so they count twice over these two seconds.
        ("CUBICSPLINE", [99, 0, 4, -2, 8, 99], {0: 0, 1.5: 1.25 + 1.125 + 0.1875, 2: 4 + 1 + 0.5, 3: 8}),
    ],
)
def test_each_kind_of_key(read, interpolation, values, at):
    (cube := Cube()).clip("Idle", "translation", [(x, 0, 0) for x in values], (1, 3), interpolation)
    model = read(cube)
    for time, x in at.items():
        assert corners(model, time) == shifted(x)


@pytest.mark.parametrize(
    ("code", "full"), [("f", 1), ("f", -1), ("h", 32767), ("H", 65535), ("b", 127), ("B", 255)]
)
def test_a_turn_goes_the_short_way_at_an_even_pace_in_any_kind_of_number(read, code, full):
    last = tuple(part * full if code == "f" else round(part * full) for part in QUARTER)
    (cube := Cube()).clip("idle", "rotation", [(0, 0, 0, abs(full)), last], code=code)
    assert corners(read(cube), 0.2) == turned(18)


def test_a_spline_of_turns_never_shrinks_the_model(read):
    flat = (0, 0, 0, 0)
    (cube := Cube()).clip(
        "idle", "rotation", [flat, STILL, flat, flat, QUARTER, flat], interpolation="CUBICSPLINE"
    )
    assert corners(read(cube), 0.5) == turned(45)


def test_a_child_follows_its_parent_and_keeps_what_no_channel_changes(read):
    cube = Cube()
    cube.node["translation"] = [3, 0, 0]
    cube.json["scenes"][0]["nodes"] = [cube.add("nodes", {"children": [0], "translation": [-3, 0, 0]})]
    cube.clip("idle", "scale", [(1, 1, 1), (2, 2, 2)], node=1)
    assert corners(read(cube), 1) == [pytest.approx((2 * x + 3, 2 * y, 2 * z)) for x, y, z in CORNERS]


def test_a_skin_blends_the_joints_of_every_set_and_ignores_its_own_node(read):
    cube = Cube()
    for number, (joint, weight, code) in enumerate([(0, 191, "B"), (1, 64 * 257, "H")]):
        cube.attributes[f"JOINTS_{number}"] = cube.accessor([(0, 0, joint, 0)] * 24, code)
        cube.attributes[f"WEIGHTS_{number}"] = cube.accessor([(0, 0, weight, 0)] * 24, code, normalized=True)
    joints = [cube.add("nodes", {"translation": [0, 5, 0]}) for _ in range(2)]
    binds = cube.accessor([translation(0, -5, 0)] * 2)
    cube.node["skin"] = cube.add("skins", {"joints": joints, "inverseBindMatrices": binds})
    cube.clip("idle", "translation", [(0, 5, 0), (255 / 191, 5, 0)], node=joints[0])
    cube.clip("idle", "translation", [(0, 5, 0), (0, 5, 255 / 64)], node=joints[1])
    cube.clip("idle", "translation", [(0, 0, 0), (0, 50, 0)])
    assert corners(read(cube), 1) == shifted(x=1, z=1)


def test_morph_targets_move_before_the_node_does_and_rest_at_their_own_weights(read):
    cube = Cube()
    cube.primitive["targets"] = [{"POSITION": cube.accessor([way] * 24)} for way in ((0, 4, 0), (0, 0, 4))]
    cube.mesh["weights"], cube.node["translation"] = [0.25, 0], [0, -1, 0]
    cube.clip("idle", "weights", [(0,), (0,), (255,), (51,)], code="B")
    cube.clip("attack", "scale", [(1, 1, 1), (1, 1, 1)])
    cube.clip("death", "scale", [(1, 3, 1)], [0])
    model = read(cube)
    assert corners(model, 0.5) == shifted(y=1, z=0.4)
    assert corners(model, 1, "attack") == shifted()
    assert corners(model, 0, "death") == [pytest.approx((x, 3 * y + 2, z)) for x, y, z in CORNERS]


@pytest.mark.parametrize("has_normals", [True, False])
@pytest.mark.parametrize("scale", [(1, 1, 1), (3, 3, 3), (-1, 1, 1), (-2, 2, 2), (1, -2, 3), (1, 4, 1)])
def test_faces_and_normals_point_outward_in_any_pose(read, scale, has_normals):
    cube = Cube()
    if not has_normals:
        del cube.attributes["NORMAL"]
    cube.clip("idle", "scale", [(1, 1, 1), scale])
    cube.clip("idle", "rotation", [STILL, (0.1, 0.5, 0.7, 0.5)])
    geom = read(cube).puppet.pose("idle", 1).get_geom(0)
    points, normals, order = (
        column(geom, "vertex"),
        column(geom, "normal"),
        geom.get_primitive(0).get_vertex_list(),
    )
    for a, b, c in zip(*[iter(order)] * 3, strict=True):
        face = (points[b] - points[a]).cross(points[c] - points[a]).normalized()
        assert face.dot(points[a] - Vec3(0, 0, 0.5)) > 0
        assert face.dot(normals[a].normalized()) == pytest.approx(1, abs=1e-3)


def test_a_walk_stays_on_its_circle(read):
    (cube := Cube()).clip("Walk", "translation", [(0, 0, 0), (0, 1, 5), (0, 0, 10)], (0, 0.5, 1))
    assert corners(read(cube), 0.5, "walk") == shifted(y=1)


@pytest.mark.parametrize("seed", range(10))
def test_a_clip_that_holds_the_rest_pose_looks_like_the_statue(read, seed):
    cube, random = Cube(), Random(seed)
    turn = Vec3(*(random.uniform(-0.5, 0.5) for _ in range(3)))
    rest = {
        "translation": [random.uniform(-9, 9) for _ in range(3)],
        "scale": [random.uniform(0.01, 9) for _ in range(3)],
        "rotation": [*turn, (1 - turn.length_squared()) ** 0.5],
    }
    cube.node.update(rest)
    for path, value in rest.items():
        cube.clip("idle", path, [value, value])
    model = read(cube)
    assert model.puppet.clips["idle"].is_still
    posed, statue = model.puppet.pose("idle", 0.5).get_geom(0), model.statue.get_child(0).node().get_geom(0)
    for one, other in zip(column(posed, "vertex"), column(statue, "vertex"), strict=True):
        assert one.almost_equal(other, 1e-4)


@pytest.mark.parametrize(
    ("names", "cast"),
    [
        ("Survey Walk Run", "Survey Walk - -"),
        (
            "static idle sprint walk die attack-melee-right attack-kick-left",
            "idle walk attack-melee-right die",
        ),
        (
            "Jump_Idle Idle_A Running_A Walking_Backwards Walking_A Hit_A "
            "1H_Melee_Attack_Chop Death_A_Pose Death_A",
            "Idle_A Walking_A 1H_Melee_Attack_Chop Death_A",
        ),
        (
            "Runner|IDLE Runner|Jump Runner|SwordSlash Runner|Dead",
            "Runner|IDLE - Runner|SwordSlash Runner|Dead",
        ),
        ("soldier diet mixamo.com", "- - - -"),
    ],
)
def test_clips_are_found_by_their_usual_names(names, cast):
    found = cast_clips(names.split(), ModelFile(mod="", path=""), pytest.fail)
    roles = "idle", "walk", "attack", "death"
    assert [names.split()[found[role]] if role in found else "-" for role in roles] == cast.split()


def test_the_manual_lists_the_usual_names():
    manual = (CHECKOUT / "docs/reference.md").read_text(encoding="utf-8")
    for role, ranks in USUAL_WORDS.items():
        assert f"| `{role}` | {'; '.join(rank.replace(' ', ', ') for rank in ranks)} |" in manual


def test_a_unit_file_names_a_clip_or_turns_it_off(read):
    cube = Cube()
    for seconds, name in enumerate(["Idle", "Walk", "Rig|Big Hop", ""], start=1):
        cube.clip(name, "scale", [(1, 1, 1), (2, 2, 2)], (0, seconds))
    clips = read(cube, idle="", walk="big_hop", death="4").puppet.clips
    assert {role: clip.seconds for role, clip in clips.items()} == {"walk": 3, "death": 4}


def test_a_hidden_node_takes_all_below_it_and_the_rest_fills_the_tile(read):
    cube = Cube()
    lance = cube.add("nodes", {"mesh": 0, "scale": [9, 1, 1]})
    cube.node.update(name="Body", children=[cube.add("nodes", {"name": "Weapons", "children": [lance]})])
    cube.clip("idle", "scale", [(1, 1, 1), (2, 2, 2)])
    model = read(cube, hide=("weapons",))
    for shown in model.statue, NodePath(model.puppet.pose("idle", 0)):
        assert shown.get_tight_bounds() == ((-0.5, -0.5, 0), (0.5, 0.5, 1))
    with pytest.raises(ModelError, match="all of it is hidden"):
        read(cube, hide=("Body",))


@pytest.mark.parametrize(
    ("clip", "cause"),
    [
        ({"times": (1, 0)}, "the times of animations[1].samplers[0] must rise"),
        ({"times": (0, 1, 2)}, "has 3 times, and its values do not match them"),
        ({"interpolation": "CUBICSPLINE"}, "has 2 times, and its values do not match them"),
        ({"interpolation": "BEZIER"}, "samplers[0].interpolation is wrong"),
        ({"values": [(0, 0, float("nan"))] * 2}, "holds a number that is not finite"),
        ({"values": [STILL] * 2}, "must be of the type VEC3"),
        ({"node": 7}, "nodes[7], which does not exist"),
    ],
)
def test_a_damaged_clip_is_left_out_with_its_cause_and_the_others_play(read, clip, cause):
    (cube := Cube()).clip("idle", "scale", [(1, 1, 1), (2, 2, 2)])
    cube.clip("Die", "scale", **{"values": [(1, 1, 1)] * 2} | clip)
    flaws = []
    assert list(read(cube, flawed=flaws.append).puppet.clips) == ["idle"]
    assert flaws[0].startswith('the clip "Die" is left out') and cause in flaws[0]


def test_a_clip_that_claims_endless_keys_is_not_read(read):
    clip = (cube := Cube()).clip("idle", "scale", [(1, 1, 1)] * 2)
    clip["samplers"][0]["input"] = cube.add(
        "accessors", {"componentType": 5126, "type": "SCALAR", "count": 2**40}
    )
    flaws = []
    assert read(cube, flawed=flaws.append).puppet is None
    assert "its keys come to more than 2,000,000 numbers" in flaws[0]


def test_a_pose_beyond_reason_never_gets_to_the_renderer(read):
    (cube := Cube()).clip("idle", "scale", [(1, 1, 1), (3e38, 3e38, 1)])
    assert read(cube).puppet.pose("idle", 0.5) is None


def test_an_animated_material_is_a_warning(read):
    clip = (cube := Cube()).clip("idle", "scale", [(1, 1, 1), (2, 2, 2)])
    clip["channels"].append({"sampler": 0, "target": {"path": "pointer"}})
    flaws = []
    assert read(cube, flawed=flaws.append).puppet
    assert flaws == ["animations[0] changes more than nodes and morph targets"]
