import pickle

import pytest

from game.content import ContentError, Fault, Library, OptionError, user_folder
from tests.content.mod_folder import DRAGON, ModFolder


def test_later_mods_replace_earlier_ones(mod, home):
    for folder, health in ((home / "mods/b", "2"), (home / "mods/a", "1")):
        ModFolder(folder).write("unittypes/tank.toml", DRAGON.replace("50", health))
    assert Library().unit_types["tank"].max_health == 2
    mod.write("UnitTypes/tank.toml", DRAGON)
    assert mod.library().unit_types["tank"].max_health == 50
    assert Library([mod.folder.parent]).unit_types["tank"].max_health == 50


def test_the_user_folder_is_not_created(home):
    Library()
    assert user_folder() == home and not home.exists()


def test_a_missing_mod_is_an_error(tmp_path):
    with pytest.raises(ContentError, match="no such mod folder"):
        Library([tmp_path / "nowhere"])


def test_the_menu_lists_own_levels_first(mod):
    own = Library().level_ids
    for name in ("b.txt", "a.toml", "sample.txt", "._a.txt", "notes.md", "README.txt"):
        mod.write(f"levels/{name}", "M\nM")
    assert own[:2] == ["first-steps", "sample"]
    assert mod.library().level_ids == [*own, "a", "b"]
    assert mod.library().level("sample").height == 2


def test_an_unknown_level_gets_a_guess_and_the_list():
    with pytest.raises(ContentError, match='did you mean "sample"\\? The levels are: first-steps, sample'):
        Library().level("smaple")


@pytest.mark.parametrize("name", ["", ".", "a/b.txt", "x" * 5000, "a/" + "x" * 5000, "a/\0", "\udcff"])
def test_a_bad_path_is_a_clear_error(name):
    with pytest.raises(ContentError) as caught:
        Library().level(name)
    assert str(caught.value).isprintable()


def test_two_files_with_one_id_are_both_named(mod):
    for name in ("levels/a.txt", "levels/a.toml", "unittypes/x/d.toml", "unittypes/y/d.toml"):
        mod.write(name, DRAGON)
    with pytest.raises(ContentError, match=r"a\.txt: .*a\.toml"):
        mod.library().level("a")
    [fault] = mod.library().faults
    assert fault.path.parent.name == "y" and str(mod.folder / "unittypes/x/d.toml") in fault.message


@pytest.mark.parametrize("text", [DRAGON + "armor = -1", DRAGON + "armor = =", b"\xff\xff"])
def test_a_broken_unit_spoils_only_the_levels_that_need_it(mod, text):
    path = mod.write("unittypes/dragon.toml", text)
    mod.write("levels/lair.txt", "D\nM")
    library = mod.library()
    assert library.level("sample").placements
    with pytest.raises(ContentError) as caught:
        library.level("lair")
    assert caught.value.faults[-1].path == path
    assert path in library.source_files("lair")


def test_a_level_opened_by_path_sees_its_own_mod(mod):
    model = mod.write("assets/d.glb", b"")
    unit = mod.write("unittypes/dragon.toml", DRAGON + 'model = "d.glb"')
    path = mod.write("levels/lair.txt", "D\nD")
    library = Library()
    level = library.level(str(path))
    assert library.source_files(level) == [path, unit]
    assert library.asset_path(level.unit_types["dragon"].model) == model
    assert "dragon" not in library.unit_types


def test_options_may_be_typed_or_text(mod):
    typed = {"cut_corners": False, "max_rounds": 40, "players": ["easy", "hard"], "split": "case"}
    text = {"cut_corners": "false", "max_rounds": "40", "players": "easy,hard", "split": "case"}
    level = mod.level("Mm", options=text)
    assert level == mod.level("Mm", options=typed)
    assert (level.options.cut_corners, level.options.max_rounds) == (False, 40)


def test_a_stat_is_set_for_one_opening_only(mod):
    library, path = mod.library(), mod.write("levels/a.txt", "O\nT")
    kinds = library.level(path, {"unit.tank.armour": "40", "unit.monk.abilities.magic.mana": 7}).unit_types
    assert (
        kinds["tank"].armor,
        kinds["tank"].max_health,
        kinds["monk"].abilities["magic"].parameters["mana"],
    ) == (40, 30, 7)
    assert library.level(path).unit_types["monk"].abilities["magic"].parameters["mana"] == 120


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("turn_ordr", "sides", 'did you mean "turn_order"'),
        ("max_rounds", "many", "whole number"),
        ("cut_corners", "maybe", "true or false"),
        ("players", "easy", "list of two"),
        ("players", "easy,esy", 'did you mean "easy"'),
        ("races", "elves,orcs", "conquest"),
        ("unit.tank", 1, "needs a unit type and a stat"),
        ("unit.tnak.armor", 1, 'did you mean "tank"'),
        ("unit.tank.health", 1, 'did you mean "max_health"'),
        ("unit.tank.max_health", "0", "at least 1"),
        ("unit.tank.max_health.x", 1, "whole number"),
        ("unit.tank.abilities.magic.smite", "all", "mana"),
    ],
)
def test_a_bad_option_is_an_option_error(key, value, words):
    with pytest.raises(OptionError, match=words):
        Library().level("sample", {key: value})


def test_an_error_survives_a_trip_between_processes():
    error = pickle.loads(
        pickle.dumps(OptionError([Fault("a.toml", 4, "bad"), Fault("b\x1b", None, "worse")]))
    )
    assert isinstance(error, OptionError)
    assert str(error) == "a.toml:4: bad\nb: worse"
