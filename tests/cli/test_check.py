import os
import shutil

import pytest

from game.content import assets_folder
from tests.cli.process import finish, launch
from tests.content.mod_folder import DRAGON, ModFolder
from tests.support.shared import CHECKOUT


@pytest.fixture
def check(tilefront, mod, monkeypatch):
    """Runs in the mod's folder, and gives the exit code and the lines."""
    monkeypatch.chdir(mod.folder)

    def run(*arguments):
        code, out, err = tilefront("check", *arguments)
        assert err == ""
        return code, out.replace(os.sep, "/").splitlines()

    return run


def test_every_fault_of_a_mod_is_told_once(check, mod):
    mod.write("unittypes/dragon.toml", DRAGON.replace("attack_damage", "atack_damage") + 'icon = "dargon"')
    mod.write("levels/lair.txt", "D.0\n...\n...\nM..")
    mod.write("levels/den.toml", "legend = { D = 'dragn' }\nmap = '''\nD\nM\n'''")
    mod.write("levels/apart.txt", "M\n*\n*\nM")
    mod.write("levels/alone.txt", "M\n.")
    code, lines = check(".")
    assert code == 1
    assert lines == [
        'levels/alone.txt:1: warning: side 1 has no units: with split = "top-bottom", '
        "side 1 is the lower half and side 2 the upper",
        "levels/apart.txt:1: warning: the armies can never meet: walls part them",
        'levels/den.toml:1: unknown unit type "dragn"; did you mean "dragon"?',
        'levels/lair.txt:1: unknown symbol "0" in column 3; did you mean "O" (monk)?',
        'unittypes/dragon.toml:5: unknown key "atack_damage"; did you mean "attack_damage"?',
        'unittypes/dragon.toml:7: icon cannot be "dargon"; did you mean "dragon"?',
        "Checked 5 files: 4 errors, 2 warnings",
    ]
    assert check(".", "levels", mod.folder / "unittypes/dragon.toml") == (code, lines)


def test_warnings_alone_are_a_success(check, mod):
    mod.write("levels/apart.txt", "M\n*\n*\nM")
    code, lines = check(".")
    assert (code, lines[-1]) == (0, "Checked 1 file: 0 errors, 1 warning")


def test_with_no_path_it_checks_the_game_and_all_its_mods(check, mod, home):
    code, [summary] = check()
    assert code == 0 and summary.endswith("files: no faults")
    ModFolder(home / "mods/installed").write("levels/a.txt", "?\nM")
    mod.write("unittypes/dragon.toml", "")
    code, lines = check("--mods", ".")
    assert code == 1 and "installed/levels/a.txt:1: " in lines[0] and "dragon.toml:1: " in lines[1]


def test_a_path_is_told_only_of_its_own_faults_and_those_of_the_files_it_needs(check, mod):
    mod.write("unittypes/dragon.toml", DRAGON)
    mod.write("unittypes/hydra.toml", DRAGON.replace('"D"', '"H"') + "armor = -1")
    mod.write("levels/lair.txt", "D\nM")
    mod.write("levels/swamp.txt", "H\nM")
    assert check("unittypes/dragon.toml", "levels/lair.txt") == (0, ["Checked 2 files: no faults"])
    assert check("levels/swamp.txt")[1][0].startswith("unittypes/hydra.toml:7: armor")


def test_a_level_finds_its_mod_from_inside_its_folder(check, mod, monkeypatch):
    mod.write("unittypes/dragon.toml", DRAGON)
    monkeypatch.chdir(mod.write("levels/lair.txt", "D\nM").parent)
    assert check("lair.txt") == check(".") == (0, ["Checked 1 file: no faults"])


def test_the_games_own_file_does_not_clash_with_itself(check):
    assert check(CHECKOUT / "unittypes/tank.toml", CHECKOUT / "levels/sample.toml")[1] == [
        "Checked 2 files: no faults"
    ]


@pytest.mark.parametrize("asked", [0, 1])
@pytest.mark.parametrize(
    "pair",
    [
        ("unittypes/a/dragon.toml", "unittypes/b/dragon.toml"),
        ("unittypes/dragon.toml", "unittypes/drake.toml"),
        ("levels/a/lair.txt", "levels/b/lair.txt"),
    ],
)
def test_a_clash_names_both_files_whichever_is_checked(check, mod, pair, asked):
    for name in pair:
        mod.write(name, DRAGON if name.endswith(".toml") else "M\nM")
    _, [clash, _] = check(pair[asked])
    assert pair[0] in clash and pair[1] in clash


def test_a_clash_with_the_game_is_laid_at_the_mods_door(check, mod):
    mod.write("unittypes/cavalry.toml", DRAGON.replace('"D"', '"T"'))
    _, [clash, spoilt, note, _] = check(".")
    assert "these missions no longer win: alder-bridge, " in spoilt
    assert note == 'unittypes/cavalry.toml: note: this replaces the unit type "cavalry" of the game'
    assert clash.startswith("unittypes/cavalry.toml:2: warning: ") and "tank.toml" in clash


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("dragon.toml", DRAGON + "armr = 1", ':7: unknown key "armr"; did you mean "armor"?'),
        ("dragon.toml", DRAGON + "armor 1", ":7: not valid TOML"),
        ("dragon.toml", DRAGON.replace('"D"', '"T"'), ":2: warning: "),
        ("lair.toml", "nmae = 'Lair'\nmap = '''\nM\nM'''", ':1: unknown key "nmae"; did you mean "name"?'),
        ("lair.txt", "M\n?", ':2: unknown symbol "?"'),
        ("race.toml", "name = 'Imps'", ": this race has no warriors"),
    ],
)
def test_a_file_outside_any_mod_is_known_by_what_it_holds(check, tmp_path, monkeypatch, name, text, fault):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(text)
    _, [line, _] = check(name)
    assert line.startswith(name + fault)


def test_a_loose_file_beside_a_race_is_a_warrior(check, mod, tmp_path):
    mod.race("imps", imp=5)
    folder = (mod.folder / "unittypes/imps").rename(tmp_path / "imps")
    assert check(folder / "imp.toml", folder / "race.toml") == (0, ["Checked 2 files: no faults"])


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("dragon.toml", DRAGON, "dragon.toml: warning: this file is not read: units belong in unittypes/"),
        ("units/dragon.toml", DRAGON, 'units: warning: this folder is not read; did you mean "unittypes"?'),
        ("maps/lair.txt", "M\nM", 'maps: warning: this folder is not read; did you mean "levels"?'),
        ("levels/dragon.toml", DRAGON, "levels/dragon.toml: this looks like a unit file"),
        ("unittypes/lair.toml", "map = 'M'", "unittypes/lair.toml: this looks like a level"),
        ("unittypes/dragon.toml.txt", DRAGON, "unittypes/dragon.toml.txt: warning: this file is not read"),
    ],
)
def test_a_file_in_the_wrong_place_is_noticed(check, mod, name, text, words):
    mod.write(name, text)
    _, [line, _] = check(".")
    assert line.startswith(words)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("levels/liar.txt", 'there is no such file or folder; did you mean "lair.txt"?'),
        ("levels/notes.md", "this file is not read"),
        ("drafts", "this is not a mod"),
        ("x" * 500, "there is no such file or folder"),
        ("a\0b", "there is no such file or folder"),
    ],
)
def test_a_path_with_nothing_to_check_is_an_error_and_the_others_are_still_checked(check, mod, path, words):
    for name in ("levels/lair.txt", "levels/notes.md", "drafts/a.txt"):
        mod.write(name, "M\nM")
    code, [line, summary] = check(path, "levels/lair.txt")
    assert (code, summary) == (1, "Checked 1 file: 1 error, 0 warnings") and words in line


def test_a_folder_of_mods_is_checked_mod_by_mod(check, mod, tmp_path):
    mod.write("levels/a.txt", "M\nM")
    ModFolder(tmp_path / "other").write("levels/a.txt", "T\nT")
    code, [note, summary] = check(tmp_path)
    assert (code, summary) == (0, "Checked 2 files: no faults")
    assert note.endswith('мод/levels/a.txt: note: this replaces the level "a" of the mod "Other"')


def test_a_model_that_cannot_be_loaded_is_a_warning(check, mod):
    mod.write("unittypes/dragon.toml", DRAGON + 'model = "dragon.glb"')
    model = mod.write("assets/dragon.glb", b"glTF, cut short")
    code, [line, _] = check(".")
    assert code == 0
    assert line.startswith('unittypes/dragon.toml:7: warning: the model "assets/dragon.glb" cannot be loaded')
    shutil.copy(assets_folder() / "models/field.glb", model)
    assert check(".") == (0, ["Checked 1 file: no faults"])


def test_with_no_model_to_try_panda3d_is_not_loaded():
    code, _, imports = finish(launch("check", python=["-X", "importtime"]))
    assert code == 0 and "pydantic" in imports and "panda3d" not in imports


def test_terrain_and_goals_are_checked(check, mod):
    mod.write("rules/terrain/swamp.toml", 'symbol = "S"\nlook = "watter"')
    mod.write("rules/terrains/ice.toml", 'symbol = "I"')
    mod.write("levels/raid.toml", 'map = "M*\\n%M"\n[[goals]]\nside = 1\nreach = [1, 0]')
    code, lines = check(".")
    assert (code, lines[-1]) == (1, "Checked 2 files: 2 errors, 1 warning")
    assert lines[0] == "levels/raid.toml:4: [1, 0] is a wall; did you mean [1, 1]?"
    assert lines[1].startswith("rules/terrain/swamp.toml:2: look must be")
    assert lines[2] == 'rules/terrains: warning: this folder is not read; did you mean "rules/terrain"?'
