"""A level goes to a friend as one zip."""

import shutil
import zipfile

import pytest

from game.content import Library
from game.content.mods.mod_list import own_mod
from game.editor.sharing import pack_level
from tests.content.mod_folder import POISONED, ModFolder, unit, zipped

OWN = {
    "mod.toml": 'name = "My levels"',
    "levels/level.toml": 'name = "Hive"\nmap = "B\\nM"',
    "levels/unfinished.txt": "?",
}
HIVE = {"mod.toml": "", "unittypes/keeper.toml": unit("B", 31) + "[actions.sting]\ndo.status = 'stung'"}


@pytest.fixture
def packed(home):
    ModFolder(home / "mods/hive").fill(HIVE)
    ModFolder(home / "mods/venoms").fill({"rules/statuses/stung.toml": POISONED})
    ModFolder(home / "mods/tougher").fill({"unittypes/melee.toml": unit("M", 99)})
    ModFolder(own_mod()).fill(OWN)
    return pack_level(own_mod() / "levels/level.toml", Library())


def test_a_level_is_packed_with_the_mods_that_it_needs_and_no_other_level(packed, home):
    assert (packed.path.name, packed.included) == ("hive-level.zip", ["Hive", "Venoms"])
    with zipfile.ZipFile(packed.path) as archive:
        assert [name for name in archive.namelist() if "/levels/" in name] == ["hive-level/levels/level.toml"]
    shutil.rmtree(home / "mods")
    (home / "mods").mkdir()
    shutil.copy(packed.path, home / "mods")
    library = Library()
    assert library.faults == [] and "stung" in library.level("hive-level/level").unit_types["keeper"].statuses


@pytest.mark.parametrize("name", ["a.zip", "z.zip"])
def test_an_installed_mod_goes_before_its_copy_in_a_levels_zip(packed, home, name):
    shutil.copy(packed.path, home / "mods" / name)
    (home / "mods/hive/unittypes/keeper.toml").write_text(unit("B", 32))
    library = Library()
    assert library.faults == [] and library.level("hive-level/level").unit_types["keeper"].max_health == 32


@pytest.mark.parametrize(("name", "mod"), [("anna", "anna"), ("my-levels", "my-levels-2")])
def test_another_players_own_mod_does_not_hide_this_ones(home, name, mod):
    ModFolder(own_mod()).fill({"mod.toml": OWN["mod.toml"], "levels/mine.txt": "M\nM"})
    zipped(home / f"mods/{name}.zip", {"mod.toml": OWN["mod.toml"], "levels/hers.txt": "M\nM"}, "my-levels/")
    library = Library()
    assert library.faults == [] and {"my-levels/mine", f"{mod}/hers"} <= set(library.level_ids)


def test_a_zip_has_a_name_that_windows_allows(home):
    ModFolder(own_mod()).fill({"mod.toml": OWN["mod.toml"], "levels/a.toml": 'name = "Con"\nmap = "M\\nM"'})
    assert pack_level(own_mod() / "levels/a.toml", Library()).path.name == "con-level.zip"
