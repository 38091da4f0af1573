import os
import zipfile

import pytest

from game.content import Library, assets_folder
from tests.content.mod_folder import DRAGON, ModFolder, zipped

LAIR = {
    "mod.toml": 'name = "The Lair"',
    "unittypes/dragon.toml": DRAGON + 'model = "d.glb"',
    "levels/cave.txt": "D\nM",
    "assets/d.glb": (assets_folder() / "models/mountain.glb").read_bytes(),
}


@pytest.fixture
def lair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ModFolder(tmp_path / "lair").fill(LAIR)


def test_a_packed_mod_reads_like_its_folder_whatever_the_zip_is_called(tilefront, lair):
    lair.fill({".git/config": "", "levels/cave.txt~": "", "README.md": ""})
    path = lair.folder / "lair (1).zip"
    assert tilefront("pack", "lair", "-o", path) == (
        0,
        f"Checked 3 files: no faults\nWrote {path}: 5 files\n",
        "",
    )
    with zipfile.ZipFile(path) as archive:
        assert set(archive.namelist()) == {f"lair/{name}" for name in [*LAIR, "README.md"]}
    assert Library([path]).level("lair/cave") == lair.library().level("cave")
    assert tilefront("check", path) == (0, "Checked 3 files: no faults\n", "")
    first = path.read_bytes()
    os.utime(lair.folder / "mod.toml", (0, 0))
    assert tilefront("pack", "lair", "-o", path).code == 0 and path.read_bytes() == first


def test_an_installed_mod_is_found_by_its_id_and_packed_with_what_it_needs(tilefront, lair, home):
    ModFolder(home / "mods/raid").fill({"levels/raid.txt": "D\nM"})
    assert tilefront("check", "raid", "--mods", "lair").out == "Checked 1 file: no faults\n"
    told = tilefront("pack", "raid", "--mods", "lair").out.splitlines()
    assert told[1:] == ["Wrote raid.zip: 5 files", "It includes the mods that it needs: The Lair"]
    assert "dragon" in Library(["raid.zip"], off=["raid"]).level("raid").unit_types
    assert tilefront("simulate", "raid", "--mods=raid", "--mods=lair", "--games=1").code == 0
    assert str(home / "mods") in tilefront("pack", "--help").out


def test_a_mod_with_an_error_is_not_packed(tilefront, lair, tmp_path):
    lair.write("levels/cave.txt", "?\nM")
    code, out, err = tilefront("pack", "lair", "-o", "lair.zip")
    assert code == 1 and "cave.txt:1: " in out and "Nothing is packed" in err
    assert not (tmp_path / "lair.zip").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_to_a_file_outside_is_not_packed(tilefront, lair, tmp_path):
    (tmp_path / "diary.md").write_text("")
    (lair.folder / "notes.md").symlink_to(tmp_path / "diary.md")
    code, _, err = tilefront("pack", "lair", "-o", "lair.zip")
    assert code == 1 and "notes.md: this leads out of the mod" in err


@pytest.mark.parametrize(
    ("mod", "output", "code", "words"),
    [
        ("lair", "lair.rar", 2, "must end in .zip"),
        ("liar", "a.zip", 1, "no such mod"),
        ("lair/levels", "a.zip", 1, "name the folder of one mod"),
        ("lair", "lair/mod.toml/a.zip", 1, "cannot be written"),
    ],
)
def test_a_bad_request_is_told(tilefront, lair, mod, output, code, words):
    outcome = tilefront("pack", mod, "-o", output)
    assert outcome.code == code and words in outcome.err


@pytest.mark.parametrize("top", ["", "lair/"])
def test_check_reads_a_zip_and_names_it(tilefront, lair, tmp_path, top):
    zipped(tmp_path / "lair.zip", LAIR | {"levels/cave.txt": "D\n?", "assets/d.glb": "junk"}, top)
    code, out, _ = tilefront("check", "lair.zip")
    level, model, _ = out.replace(os.sep, "/").splitlines()
    assert code == 1 and level.startswith(f"lair.zip/{top}levels/cave.txt:2: unknown symbol")
    assert model.startswith(f"lair.zip/{top}unittypes/dragon.toml:7: warning: the model")
    (tmp_path / "lair.zip").write_bytes(b"PK\3\4\xff")
    assert tilefront("check", "lair.zip").out.startswith("lair.zip: this zip is refused: it is damaged")


def test_the_warning_of_a_zipped_model_in_play_names_the_zip(tilefront, lair, tmp_path):
    zipped(tmp_path / "lair.zip", LAIR | {"assets/d.glb": "junk"})
    code, _, err = tilefront("render", "cave", "--mods", "lair.zip", "-o", "cave.png")
    assert code == 0 and err.replace(os.sep, "/").startswith(
        "lair.zip/assets/d.glb: the model cannot be loaded"
    )
