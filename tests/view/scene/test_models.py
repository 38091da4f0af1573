import json
import shutil

import pytest

import game
from game.content import assets_folder
from game.view.scene.statues import ModelError, read_model
from tests.support.desk import Desk
from tests.support.shared import SHARED, needs_shared

UNIT = """
symbol = "D"
movement_speed = 10
max_health = 9
attack_damage = 1
attack_range = 7
model = "{}"
"""
MODELS = [
    "kaykit/crossbow_2handed.gltf",
    "kenney/character-soldier.glb",
    "kenney/wall.glb",
    "khronos/Fox.glb",
]


def statues_in_play(base, folder, model):
    (folder / "unittypes").mkdir(exist_ok=True)
    (folder / "unittypes/dragon.toml").write_text(UNIT.format(model))
    (folder / "den.txt").write_text("m..\n...\n..D\n")
    desk = Desk(base, [folder])
    screen = desk.open(game.open_level(folder / "den.txt", mods=[folder]))
    return desk, list(screen.board.troops.tokens[1].node.find_all_matches("**/statue"))


@needs_shared
@pytest.mark.parametrize("name", MODELS)
def test_a_model_of_any_scale_stands_on_one_tile(base, tmp_path, name):
    folder = tmp_path / "Игры мод"
    shutil.copytree(SHARED / "models", folder / "assets")
    desk, (statue,) = statues_in_play(base, folder, name)
    assert 0.5 < max(statue.get_scale()) < 1
    statue = desk.screen.stage.models.get(desk.screen.game.level.unit_types["dragon"].model)
    low, high = statue.get_tight_bounds()
    assert max(high - low) == pytest.approx(1)
    assert (low.z, *(low + high).xy) == pytest.approx((0, 0, 0), abs=1e-5)
    assert desk.services.notices.texts == []
    desk.click((2, 2))
    assert desk.screen.board.selected.type == "dragon"


def test_a_damaged_model_leaves_the_circle_and_a_warning(base, tmp_path):
    (tmp_path / "assets").mkdir()
    whole = (assets_folder() / "models/castle-orcs.glb").read_bytes()
    (tmp_path / "assets/half.glb").write_bytes(whole[:300])
    desk, statues = statues_in_play(base, tmp_path, "half.glb")
    assert statues == []
    (warning,) = desk.services.notices.texts
    assert "half.glb: the model cannot be loaded: it is damaged" in warning


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"buffers": [{"uri": "../secret.bin", "byteLength": 1}]}, "outside the mod's folder"),
        (
            {"buffers": [{"uri": "../secret.bin", "byteLength": 1, "_glb_bin": ""}]},
            "outside the mod's folder",
        ),
        ({"images": [{"uri": "%2E%2E/secret.bin"}]}, "outside the mod's folder"),
        ({"images": [{"uri": "skin.png"}]}, "needs skin.png, which is missing"),
        ({"extensionsRequired": ["KHR_draco_mesh_compression"]}, "without mesh compression"),
        ({"nodes": [{"children": [1, 1]}, {}]}, "must form a tree"),
        ({"nodes": [{"children": [0]}], "scenes": [{"nodes": [0]}]}, "damaged"),
        ({"nodes": [{}], "scenes": [{"nodes": [0]}]}, "nothing in it to see"),
        ([], "damaged"),
    ],
)
def test_a_bad_model_is_refused_with_its_cause(tmp_path, document, cause):
    (tmp_path / "secret.bin").write_bytes(b"x")
    (folder := tmp_path / "mod").mkdir()
    (folder / "x.gltf").write_text(json.dumps(document))
    with pytest.raises(ModelError, match=cause):
        read_model(folder / "x.gltf", folder)
