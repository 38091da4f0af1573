import os
import sys
import time

import pytest

from game.content import Library
from game.content.difficulty import own_difficulties
from tests.content.mod_folder import ModFolder, unit, zipped
from tests.support.desk import Desk

CHAPTERS = {f"levels/ch{number}.txt": "O\nM" for number in (1, 2, 10)}
LAIR = {"mod.toml": "name = 'The Lair'\nauthor = 'Ann'\nversion = '1.2'"} | CHAPTERS


@pytest.fixture
def desk(base, home):
    zipped(home / "mods/lair.zip", LAIR)
    ModFolder(home / "mods/tanks").fill({"unittypes/tank.toml": unit("T", 9), "unittypes/x.toml": "a"})
    desk = Desk(base)
    desk.open()
    return desk


def test_a_mods_levels_stand_under_its_name_in_natural_order(desk):
    desk.click("Shelf others")
    lines = desk.text("levels").splitlines()
    names = [line for line in lines if line.startswith(("Ch1", "Ch2", "The Lair"))]
    assert names == ["The Lair", "Ch1", "Ch2", "Ch10"]


def test_the_menu_says_what_a_mod_has_replaced_in_a_level(desk):
    desk.choose("sample")
    assert "Replaced by Tanks: tank" in desk.text("details")
    desk.choose("two-castles")
    assert "Replaced" not in desk.text("details")


def test_each_mod_is_listed_with_its_faults_and_what_it_replaces(desk, home):
    desk.click("Mods")
    assert "Version 1.2 · By Ann" in desk.text("mod") and "no faults" in desk.text("mod")
    desk.click("Mod tanks")
    assert f"\ntanks{os.sep}unittypes{os.sep}x.toml:1: not valid TOML" in desk.text("mod")
    assert "It replaces the game's unit type “tank”." in desk.text("mod")
    (home / "mods/half.zip").write_bytes(b"PK")
    desk.click("Look again")
    desk.click(f"Mod {home / 'mods/half.zip'}")
    assert "half.zip: this zip is refused" in desk.text("mod")


def test_a_mod_is_switched_off_for_good_and_on_again(desk):
    for name in ("Mods", "No", "Back"):
        desk.click(name)
    assert "Shelf others" not in desk.buttons() and "lair/ch1" not in Library().level_ids
    for name in ("Mods", "Yes", "Back"):
        desk.click(name)
    assert "Shelf others" in desk.buttons() and "lair/ch1" in Library().level_ids


def test_a_switch_that_cannot_be_kept_lasts_for_this_run(desk, home):
    (home / "mods-off.txt").mkdir()
    for name in ("Mods", "No"):
        desk.click(name)
    assert "only until you quit" in desk.text("notices")
    desk.keys("escape")
    desk.app.settle()
    assert "Shelf skirmish" in desk.buttons() and "Shelf others" not in desk.buttons()


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")
def test_the_folder_is_made_and_opened(base, home, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    desk = Desk(base)
    desk.open()
    for name in ("Mods", "Open the mods folder"):
        desk.click(name)
    assert "No mods are installed" in desk.text() and "cannot be opened" in desk.text("notices")
    (tmp_path / "xdg-open").write_text('#!/bin/sh\n: > "$1/opened"')
    (tmp_path / "xdg-open").chmod(0o755)
    desk.click("Open the mods folder")
    deadline = time.monotonic() + 20
    while not (home / "mods/opened").exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_menu_shows_the_difficulty_of_a_level_that_no_mod_has_changed(desk):
    label = own_difficulties()["first-steps"].capitalize()
    desk.choose("first-steps")
    assert label in desk.text("levels").splitlines() and label in desk.text("details")
    desk.hover("difficulty")
    assert f"{label}: " in desk.text()
    desk.choose("sample")
    assert "difficulty" not in desk.buttons()


def test_a_level_that_a_mod_has_broken_is_listed_with_the_reason(desk, home):
    (home / "mods/tanks/unittypes/tank.toml").write_text("max_health = 'many'")
    desk.choose("sample")
    assert "Unavailable" in desk.text("levels") and "tank.toml" in desk.text("details")


def test_a_replaced_terrain_is_called_one(desk, home):
    files = {"mod.toml": 'changes = ["tilefront"]', "rules/terrain/forest.toml": 'symbol = "%"'}
    ModFolder(home / "mods/woods").fill(files)
    for name in ("Mods", "Look again", "Mod woods"):
        desk.click(name)
    assert "It replaces the game's terrain “forest”." in desk.text("mod")
