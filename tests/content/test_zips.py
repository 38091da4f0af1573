import random
import re
import stat
import tempfile
import zipfile

import pytest

import game
from game.content import ContentError, Library, assets_folder
from game.content.files import archives
from tests.content.mod_folder import DRAGON, ModFolder, unit, zipped

LAIR = {"unittypes/dragon.toml": DRAGON, "levels/cave.txt": "D\nM"}
MODEL = (assets_folder() / "models/mountain.glb").read_bytes()
MODELLED = LAIR | {"unittypes/dragon.toml": DRAGON + 'model = "../assets/d.glb"', "assets/d.glb": MODEL}


@pytest.mark.parametrize("top", ["", "lair/", "./", "Логово 1.2/"])
def test_a_zip_is_a_mod_wherever_a_folder_is(tmp_path, home, top):
    expected = ModFolder(tmp_path / "lair").fill(LAIR).library().level("cave")
    path = zipped(tmp_path / "shared/Lair.ZIP", LAIR, top)
    assert game.open_level("cave", mods=[path]).level == expected
    assert game.open_level("cave", mods=[path.parent]).level == expected
    assert game.open_level(path / top / "levels/cave.txt").level == expected
    zipped(home / "mods/lair.zip", LAIR, top)
    assert Library().level("cave") == expected and Library().faults == []


def test_zips_as_windows_and_macos_make_them(tmp_path):
    path = zipped(
        tmp_path / "a.zip", {f"lair/{name}".replace("/", "\\"): text for name, text in LAIR.items()}
    )
    assert "dragon" in Library([path]).level("cave").unit_types
    path = zipped(
        tmp_path / "b.zip", {"lair/levels/XXXXXX.txt": "M\nM", "__MACOSX/lair/levels/._a.txt": "\0"}
    )
    made_on_unix = re.sub(rb"(?s)(PK\x01\x02.).", b"\\1\x03", path.read_bytes())
    path.write_bytes(made_on_unix.replace(b"XXXXXX", "Яма".encode()))
    assert Library([path]).level_ids[len(Library().level_ids) :] == ["Яма"]


def test_a_fault_names_the_zip(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    zipped(tmp_path / "lair.zip", LAIR | {"unittypes/dragon.toml": DRAGON.replace("21", "-1")})
    with pytest.raises(ContentError, match=r"^lair\.zip.unittypes.dragon\.toml:3: movement_speed"):
        game.open_level("cave", mods=["lair.zip"])


def test_only_a_model_is_unpacked_and_not_into_the_data_folder(tmp_path, home, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    library = Library([zipped(tmp_path / "lair.zip", MODELLED, "lair/")])
    model = library.level("cave").unit_types["dragon"].model
    assert (model.mod, model.path, list(scratch.iterdir())) == ("lair", "assets/d.glb", [])
    assert library.asset_path(model).read_bytes() == MODEL and not home.exists()


def test_a_zip_that_is_overwritten_is_read_again(tmp_path):
    path = zipped(tmp_path / "lair.zip", LAIR)
    library = Library([path])
    assert library.source_files(library.level("cave"))[0] == path
    zipped(path, LAIR | {"unittypes/dragon.toml": unit("D", 1234)})
    assert library.reread().level("cave").unit_types["dragon"].max_health == 1234


def test_a_backup_inside_a_mod_is_not_read(mod):
    mod.fill(LAIR)
    zipped(mod.folder / "unittypes/old.zip", {"dragon.toml": DRAGON})
    assert mod.library().faults == []


def test_different_mods_with_one_top_folder_both_load_and_of_two_copies_one(home):
    for name, title, health in (("a", "One", 1), ("b", "Two", 2), ("c", "One", 3)):
        files = LAIR | {"mod.toml": f"name = '{title}'", "unittypes/dragon.toml": unit("D", health)}
        zipped(home / f"mods/{name}.zip", files, "lair/")
    library = Library()
    levels = [library.level(level_id) for level_id in library.level_ids[-2:]]
    assert [level.unit_types["dragon"].max_health for level in levels] == [2, 3]
    [warning] = library.faults
    assert "a.zip" in str(warning.path) and "c.zip is the same mod" in warning.message


def member(name, **traits):
    info = zipfile.ZipInfo(name)
    for key, value in traits.items():
        setattr(info, key, value)
    return info


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, "leads out") for name in ("../x", "a/../../x", "/x", "..\\x", "C:/x", "a/C:x", "a/.. /x")),
        (member("assets/d.glb", external_attr=stat.S_IFLNK << 16), "is a link"),
        (member("x", compress_type=zipfile.ZIP_BZIP2), "not compressed with Deflate"),
        ("levels//cave.txt", "twice"),
        ("levels", "both a file and a folder"),
        ("a/" * 40 + "x", "nested"),
    ],
)
def test_a_harmful_zip_is_refused_whole_and_the_rest_plays(home, name, words):
    path = zipped(home / "mods/lair.zip", LAIR | {name: "x"})
    library = Library()
    [fault] = library.faults
    assert fault.path == path and words in fault.message and "cave" not in library.level_ids
    with pytest.raises(ContentError, match=words):
        Library([path])


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        ("MAX_MEMBERS", 1),
        ("MAX_MEMBER_BYTES", 50),
        ("MAX_TOTAL_BYTES", 99),
        ("MAX_TEXT_BYTES", 99),
        ("_MAX_INDEX_BYTES", 99),
    ],
)
def test_each_limit_is_kept(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(archives, limit, value)
    with pytest.raises(ContentError, match="more than the limit"):
        Library([zipped(tmp_path / "lair.zip", LAIR)])


def test_a_small_zip_of_a_huge_file_is_refused(tmp_path):
    with pytest.raises(ContentError, match=r'"assets/d\.glb" unpacks to more than the limit of 64 MB'):
        Library([zipped(tmp_path / "lair.zip", LAIR | {"assets/d.glb": bytes(64 * 2**20 + 1)})])


def test_a_damaged_zip_never_gives_a_traceback(tmp_path):
    whole, dice = (
        zipped(tmp_path / "lair.zip", MODELLED | {"assets/d.glb": "x"}).read_bytes(),
        random.Random(0),
    )
    refused = 0
    for number in range(150):
        data = bytearray(whole[: dice.randrange(len(whole))] if number < 10 else whole)
        data[dice.randrange(len(data))] = dice.randrange(256)
        (path := tmp_path / f"{number}.zip").write_bytes(data)
        try:
            library = Library([path])
            if model := library.level("cave").unit_types["dragon"].model:
                library.asset_path(model)
        except ContentError:
            refused += 1
    assert 10 < refused < 150
