"""Other people's characters, in the real window."""

import shutil
import time

import pytest
from PIL import ImageGrab

from tests.support.shared import SHARED, needs_shared

pytestmark = [pytest.mark.window, needs_shared]

UNIT = (
    'symbol = "{}"\nmovement_speed = 40\nmax_health = 9\nattack_damage = 9\nattack_range = 7\nmodel = "{}"\n'
)
FOX, SOLDIER = "khronos/Fox.glb", "kenney/character-soldier.glb"


def around(window, tile):
    x, y = window.pixel(tile)
    return ImageGrab.grab((x - 60, y - 90, x + 60, y + 40), xdisplay=window.environment["DISPLAY"])


def changes(window, tile):
    """More often than smoothing the edges or a last label would."""
    pictures, deadline = set(), time.monotonic() + 60
    while len(pictures) < 5 and time.monotonic() < deadline:
        pictures.add(around(window, tile).tobytes())
    return len(pictures) == 5


@pytest.mark.parametrize(("name", "model", "enemy"), [("fox", FOX, SOLDIER), ("soldier", SOLDIER, FOX)])
def test_a_character_idles_walks_and_faces_where_it_goes(launch, tmp_path, name, model, enemy):
    shutil.copytree(SHARED / "models", tmp_path / "assets")
    (tmp_path / "unittypes").mkdir()
    (tmp_path / "unittypes/hero.toml").write_text(UNIT.format("X", model))
    (tmp_path / "unittypes/foe.toml").write_text(UNIT.format("Y", enemy))
    (level := tmp_path / "den.txt").write_text("Y......Y\n........\n........\nX.......\n")
    window = launch("play", level, "--mods", tmp_path)
    window.wait()
    hero = "screen.stage.figures.get(2)"
    assert window.ask("app.services.notices.texts") == []
    assert changes(window, (0, 3))
    window.shot(f"{name}-idle")

    window.order((0, 3), (7, 3))
    window.wait(f"{hero}.doing == 'walk'", seconds=10)
    window.shot(f"{name}-walk")
    window.wait()
    assert window.ask(f"[{hero}.doing, round({hero}.heading)]") == ["idle", 90]
    assert changes(window, (7, 3))
    window.shot(f"{name}-arrived")
