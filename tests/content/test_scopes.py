"""Mods side by side."""

import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import game
from game.content import ContentError, Library
from game.content.mods.mod_list import switched_off_file
from tests.content.mod_folder import ModFolder, told, unit
from tests.support.shared import CHECKOUT

NAMED = {"mod.toml": ""}
WARRIOR = "cost = 5\nattack_damage = 1\nmax_health = {}"
SOLDIER = "unittypes/soldier.toml"


@pytest.fixture
def install(home):
    return lambda name, files: ModFolder(home / "mods" / name).fill(files).folder


def healths(level, **options):
    level = Library().level(level, options)
    return [level.unit_types[placed.type].max_health for placed in level.placements]


def replaced():
    return [(each.new_mod.name, each.id, each.old_mod.name) for each in Library().replacements]


def chapter(health, **more):
    return {SOLDIER: unit("Z", health), "levels/ch2.txt": "Z\nZ"} | more


@pytest.mark.parametrize("manifest", [{}, NAMED])
def test_two_mods_on_one_letter_each_use_their_own_unit(install, manifest):
    install("a", {"unittypes/bear.toml": unit("B", 1), "levels/den.txt": "B\nB"} | manifest)
    install("b", {"unittypes/bat.toml": unit("B", 2), "levels/cave.txt": "B\nB"} | manifest)
    assert (healths("den"), healths("cave"), Library().faults) == ([1, 1], [2, 2], [])


def test_a_third_mod_must_choose_between_them(install):
    install("a", {"unittypes/bear.toml": unit("B", 1)})
    install("b", {"unittypes/bat.toml": unit("B", 2)})
    install("c", {"levels/zoo.txt": "B\nB", "levels/den.toml": "legend = { B = 'bear' }\nmap = '''B\nB'''"})
    with pytest.raises(ContentError, match=r"claimed by .*bat\.toml and .*bear\.toml; choose with legend"):
        healths("zoo")
    assert healths("den") == [1, 1]


def test_a_mod_on_a_letter_of_the_game_leaves_its_levels_alone_and_other_mods_are_warned(install):
    before = Library().level("sample")
    install("a", {"unittypes/troll.toml": unit("T", 1), "levels/bridge.txt": "T\nT"})
    install("b", {"levels/road.txt": "T\nT"})
    assert Library().level("sample") == before and healths("bridge") == healths("road") == [1, 1]
    [warning, _] = Library().warnings("road")
    assert 'not the game\'s tank; for that, write legend = { "T" = "tank" }' in warning.message


@pytest.mark.parametrize("place", ["zoo.txt", "drafts/zoo.txt"])
def test_a_level_anywhere_in_a_loaded_mod_is_that_mods_own(install, place):
    zoo = install("a", {"unittypes/troll.toml": unit("T", 1), place: "T\nT"})
    install("b", {"unittypes/toad.toml": unit("T", 2)})
    assert healths(zoo / place) == [1, 1]
    assert [fault.path.name for fault in Library().warnings(zoo / place)] == ["troll.toml"]


def test_the_next_level_is_never_another_mods(install):
    last_of_the_game = Library().level_ids[-1]
    install("a", chapter(1) | NAMED | {"levels/ch10.txt": "Z\nZ"})
    install("b", chapter(2) | NAMED)
    ids = [last_of_the_game, "a/ch2", "a/ch10", "b/ch2", "not listed"]
    assert list(map(Library().level_after, ids)) == [None, "a/ch10", None, None, None]


def test_mods_with_a_manifest_keep_their_own_files_and_all_levels_are_listed(install):
    install("a", chapter(1) | NAMED)
    install("b", chapter(2) | NAMED)
    install("c", chapter(3))
    assert Library().level_ids[-3:] == ["a/ch2", "b/ch2", "ch2"]
    assert [healths(name)[0] for name in ("a/ch2", "b/ch2", "c/ch2", "ch2")] == [1, 2, 3, 3]
    assert replaced() == []


def test_mods_without_one_replace_each_other_and_it_is_told(install):
    install("a", chapter(1) | {"levels/ch1.txt": "Z\nZ"})
    install("b", chapter(2))
    assert Library().level_ids[-2:] == ["ch1", "ch2"] and healths("ch1") == healths("ch2") == [2, 2]
    assert replaced() == [("b", "soldier", "a"), ("b", "ch2", "a")]


@pytest.mark.parametrize("called", ['["m"]', '"The Middle"'])
@pytest.mark.parametrize("patch", ["a", "z"])
def test_changes_replaces_a_mods_files_wherever_the_two_stand_in_the_order(install, patch, called):
    install("m", chapter(1) | {"mod.toml": "name = 'The Middle'", "levels/ch1.txt": "Z\nZ"})
    install("other", chapter(3) | NAMED)
    files = {"mod.toml": f"changes = {called}", SOLDIER: unit("Y", 2), "levels/ch2.txt": "Y\nM"}
    install(patch, files)
    assert [healths(name) for name in ("m/ch1", "m/ch2", "other/ch2")] == [[2, 2], [2, 15], [3, 3]]
    assert Library().level_ids[-3:] == ["m/ch1", "m/ch2", "other/ch2"]
    assert replaced() == [(patch, "soldier", "m"), (patch, "ch2", "m")]


def test_two_mods_that_change_each_other_both_load(install):
    install("a", chapter(1) | {"mod.toml": "changes = ['b']"})
    install("b", chapter(2) | {"mod.toml": "changes = ['a']"})
    assert healths("a/ch2") == healths("b/ch2") == [2, 2]


def test_two_mods_that_replace_the_tank_each_keep_theirs(install):
    for name, health in (("a", 1), ("b", 2)):
        install(name, {"unittypes/tank.toml": unit("T", health), "levels/x.txt": "T\nT"} | NAMED)
    assert healths("a/x") == [1, 1] and Library().level("sample").unit_types["tank"].max_health == 2


def test_a_level_can_place_two_units_of_one_id(install):
    install("a", chapter(1) | NAMED)
    install("b", chapter(2) | NAMED | {"levels/x.toml": "legend = { A = 'a/soldier' }\nmap = '''A\nZ'''"})
    assert healths("b/x") == [1, 2] and healths("b/x", **{"unit.a/soldier.max_health": 7}) == [7, 2]


@pytest.mark.parametrize("text", [unit("K", 1), unit("K", 1) + "armor = ="])
@pytest.mark.parametrize("warrior", ["knight", "archer", "goblin"])
def test_a_unit_with_no_cost_leaves_the_warrior_of_its_id_alone(install, warrior, text):
    races = {"races": "humans,orcs"}
    before = Library().level("two-castles", races)
    install("a", {f"unittypes/{warrior}.toml": text, "levels/joust.txt": "K\nK"})
    assert Library().level("two-castles", races) == before
    assert text.endswith("=") or healths("joust") == [1, 1]


def test_a_warrior_with_no_letter_that_replaces_a_unit_answers_to_its_letter(install):
    install("a", {"unittypes/robots/race.toml": "", "unittypes/robots/tank.toml": WARRIOR.format(1)})
    install("b", {"levels/x.txt": "T\nT"})
    assert healths("x") == [1, 1] and Library().level("sample").unit_types["tank"].max_health == 1
    assert Library().level("two-castles", {"races": "robots,elves"}).unit_types["tank"].max_health == 1


def test_two_races_of_one_id_with_warriors_of_one_id_meet_and_are_saved(install, tmp_path):
    for name, health in (("a", 1), ("b", 2)):
        race = {"unittypes/imps/race.toml": "", "unittypes/imps/imp.toml": WARRIOR.format(health)}
        install(name, race | NAMED)
    conquest = game.open_level("two-castles", options={"races": "a/imps,b/imps"})
    hired = [conquest.level.unit_types[race.warriors[0]] for race in conquest.races.values()]
    assert [kind.max_health for kind in hired] == [1, 2]
    for _ in range(6):
        conquest.play_ai()
    game.save(conquest, tmp_path / "game.json")
    assert game.load(tmp_path / "game.json").level == conquest.level


def test_levels_come_by_order_and_then_naturally(install):
    files = {f"levels/{name}.txt": "M\nM" for name in ("ch10", "ch2", "Ch1")}
    ordered = {f"levels/{name}.toml": f"order = {n}\nmap = 'M'" for name, n in (("z", 1), ("end", 20))}
    install("a", files | ordered)
    install("b", {"levels/a.txt": "M\nM"})
    assert Library().level_ids[-6:] == ["z", "end", "Ch1", "ch2", "ch10", "a"]


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """The game has gained a unit, on the letter Z, and a level."""
    for part in ("levels", "rules", "unittypes", "assets"):
        shutil.copytree(CHECKOUT / part, tmp_path / "game" / part)
    (tmp_path / "game" / SOLDIER).write_text(unit("Z", 99))
    (tmp_path / "game/levels/ch2.txt").write_text("Z\nZ")
    monkeypatch.setattr("game.content.mods.mod.own_folder", lambda: tmp_path / "game")


@pytest.mark.parametrize(
    "file",
    [{SOLDIER: unit("Z", 1)}, {"unittypes/zombie.toml": unit("Z", 1)}, {"unittypes/tank.toml": unit("Z", 1)}],
)
def test_new_content_of_the_game_and_an_older_mod_leave_each_other_alone(install, later_release, file):
    install("old", file | {"levels/ch2.txt": "Z\nZ"})
    install("sequel", {"levels/ch3.txt": "Z\nZ"})
    assert [healths(name) for name in ("ch2", "ch3", "tilefront/ch2")] == [[1, 1], [1, 1], [99, 99]]
    assert {"ch2", "tilefront/ch2"} <= set(Library().level_ids) and Library().faults == []


def test_new_content_is_replaced_by_a_mod_that_says_so(install, later_release):
    install("a", {SOLDIER: unit("Z", 1), "mod.toml": "changes = ['tilefront']"})
    assert healths("ch2") == [1, 1] and Library().faults == []


def test_a_mod_that_is_switched_off_is_not_read_unless_it_is_given(install):
    folder = install("a", chapter(1))
    switched_off_file().write_text("gone\r\na\r\n")
    assert "ch2" not in Library().level_ids and "ch2" in Library([folder]).level_ids


def test_a_faulty_manifest_is_told_and_the_rest_of_it_counts(install):
    install("a", chapter(1) | {"mod.toml": "name = 'Lair'\nversion = 1.10\nauther = 'Me'\nchanges = ['bb']"})
    install("bbb", chapter(2))
    assert told(Library().faults) == [
        "2: version must be text in quotes, not 1.1",
        '3: unknown key "auther"; did you mean "author"?',
        '4: the mod "bb" that this one changes is not installed; did you mean "bbb"?',
    ]
    assert Library().mods.all[0].title == "Lair" and healths("a/ch2") == [1, 1]


_UNITS = st.dictionaries(
    st.sampled_from(["tank", "knight", "soldier", "imp"]), st.sampled_from("TMBZ"), min_size=1, max_size=3
).filter(lambda units: len(set(units.values())) == len(units))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.tuples(_UNITS, st.booleans()), min_size=2, max_size=4))
def test_no_stranger_changes_what_a_mod_with_a_manifest_defines(home, install, described):
    shutil.rmtree(home, ignore_errors=True)
    for number, (units, is_named) in enumerate(described, start=1):
        files = {f"unittypes/{key}.toml": unit(letter, number) for key, letter in units.items()}
        row = "".join(units.values())
        install(f"m{number}", files | {"levels/x.txt": f"{row}\n{row}"} | (NAMED if is_named else {}))
    library = Library()
    for number, (_, is_named) in enumerate(described, start=1):
        if is_named:
            assert {kind.max_health for kind in library.level(f"m{number}/x").unit_types.values()} == {number}
    assert library.level("two-castles").unit_types["knight"].cost
