"""What a modder wrote is still there after an edit, and means what it did."""

import os
import zipfile

import pytest

from game import ContentError
from game.content import Library
from game.content.mods.mod import Mod
from game.content.mods.mod_list import own_mod
from game.editor import tools
from game.editor.document import Document
from game.editor.draft import Piece
from game.editor.sharing import pack_level
from tests.editor.test_files import opened, saved_with

GRID = "map = '''\nm..\n...\n..M\n'''\n"
GOALS = """
# First.
[[goals]]
side = 1
kill = "melee"

# Second.
[[goals]]
side = 2
survive = 4

# Help.
[[events]]
round = 2
[[events.spawn]]
type = "cavalry"  # fast
side = 2
at = [0, 1]
"""
WALLED = "The Pit\n*****\n* m *\n*   *\n*   *\n* M *\n*****\nBy me, 2020\n"


def tank(symbol, health):
    text = (Mod.own().part("unittypes") / "tank.toml").read_text()
    return text.replace('"T"', f'"{symbol}"').replace("max_health = 30", f"max_health = {health}")


@pytest.mark.parametrize(
    ("path", "comments"),
    [
        (("goals", 0), ["# Second.", "# Help."]),
        (("goals", 1), ["# First.", "# Help."]),
        (("goals",), ["# Help."]),
        (("events", 0), ["# First.", "# Second."]),
    ],
)
def test_a_table_that_is_removed_takes_its_own_comment_and_no_other(mod, path, comments):
    document = opened(mod.write("levels/a.toml", GRID + GOALS))
    document.change(document.draft.with_key(path, None))
    assert [line for line in document.save().read_text().split("\n") if line[:1] == "#"] == comments
    assert opened(document.path).draft == document.draft


def test_a_unit_that_arrives_is_edited_in_its_own_table(mod):
    path = mod.write("levels/a.toml", GRID + GOALS)
    lines = saved_with(path, lambda draft: draft.with_key(("events", 0, "spawn", 0, "at"), [1, 1]))
    assert lines == ["- at = [0, 1]", "+ at = [1, 1]"]


def test_a_new_file_begins_with_its_name():
    document = Document.new(Library(), "battle")
    draft = tools.painted(document.draft, [(0, 0)], Piece("tank", 1))
    document.change(draft.with_key(("max_rounds",), 9).with_key(("name",), "A"))
    keys = [line.split()[0] for line in document.written().text.split("\n") if " = " in line]
    assert keys == ["name", "split", "max_rounds", "legend", "map"]


@pytest.mark.parametrize(
    "text",
    [GRID.replace("\n", "\r"), GRID.replace(" =", "\xa0="), f"```toml\n{GRID}```\nEnjoy!\n"],
    ids=["cr", "nbsp", "fence"],
)
def test_whatever_the_game_reads_can_be_given_a_key(mod, text):
    path = mod.write("levels/a.toml", "")
    path.write_bytes(text.encode())
    document = opened(path)
    document.change(tools.painted(document.draft, [(1, 1)], "*").with_key(("max_rounds",), 9))
    assert opened(document.save()).draft == document.draft
    assert (b"Enjoy!" in path.read_bytes()) == ("Enjoy!" in text)


@pytest.mark.parametrize("name", ["a.txt", "a.toml"])
@pytest.mark.parametrize(
    "edit", [lambda d: tools.resized(d, left=1), lambda d: tools.painted(d, [(0, 2)], ".")]
)
def test_the_words_around_a_walled_map_outlast_its_walls(mod, name, edit):
    document = opened(mod.write(f"levels/{name}", WALLED if "txt" in name else f"map = '''\n{WALLED}'''\n"))
    document.change(edit(document.draft))
    assert "# The Pit\n# By me, 2020\n" in document.save().read_text()
    assert opened(document.path).draft == document.draft


def test_saving_spares_an_older_backup_and_keeps_a_files_name_and_permissions(mod):
    backup, odd = mod.write("levels/a.txt.bak", "old"), mod.write("a.map", "m.\n.M\n")
    document = opened(mod.write("levels/a.txt", "m.\n.M\n"))
    document.change(document.draft.with_key(("name",), "A"))
    document.save()
    assert backup.read_text() == "old" and backup.with_suffix(".1.bak").read_text() == "m.\n.M\n"
    odd.chmod(0o640)
    mode = odd.stat().st_mode
    assert saved_with(odd, lambda draft: tools.painted(draft, [(1, 0)], "*")) == ["- m.", "+ m*"]
    assert odd.stat().st_mode == mode


def test_a_read_only_level_is_saved_as_a_copy(mod, monkeypatch):
    path = mod.write("levels/a.toml", GRID)
    monkeypatch.setattr(os, "access", lambda place, mode: place != path)  # as root may write to anything
    assert opened(path).save() == own_mod() / "levels/a-copy.toml"


@pytest.mark.parametrize(
    "level",
    [
        ("cave.txt", "d.\n.T\n"),
        ("cave.toml", 'legend = { X = "dragon" }\nmap = "x.\\n.T"'),
        ("cave.toml", 'map = "..\\n.T"\nunits = [{ type = "dragon", side = 2, at = [0, 0] }]'),
        (
            "cave.toml",
            'map = "..\\n.T"\n[[events]]\nround = 2\nspawn = [{ type = "dragon", side = 2, at = [0, 0] }]',
        ),
    ],
)
def test_a_copy_has_the_units_of_the_original_whatever_other_mods_call_theirs(home, level):
    (home / "mods").mkdir(parents=True, exist_ok=True)
    for name, health in (("lair", 77), ("zoo", 11)):
        with zipfile.ZipFile(home / f"mods/{name}.zip", "w") as archive:
            archive.writestr("mod.toml", "")
            archive.writestr("unittypes/dragon.toml", tank("D", health))
            archive.writestr(f"levels/{level[0]}", level[1])
    copy = opened(Library().level_file("lair/cave")).save()
    assert sorted(kind.max_health for kind in Library().level(copy).unit_types.values()) == [30, 77]
    assert pack_level(copy, Library()).included == ["Lair"]


def test_a_level_whose_file_is_deleted_is_unsaved_and_one_of_another_mode_is_not_taken(mod):
    document = opened(path := mod.write("levels/a.toml", GRID))
    path.unlink()
    assert not document.is_changed_outside() and document.is_dirty
    assert document.save().read_text() == GRID and not document.is_dirty
    path.write_text("mode = 'conquest'\nmap = '1.2'")
    with pytest.raises(ContentError, match="another mode"):
        document.reload()
