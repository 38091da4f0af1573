"""What a player is told of a save that cannot be loaded."""

import json

import pytest

import game
from game.saves.codec.heading import MAX_SAVE_BYTES
from tests.saves.playing import document, fixture_path, load_error


@pytest.fixture
def fault(tmp_path):
    def fault(save):
        (tmp_path / "game.json").write_bytes(save if isinstance(save, bytes) else json.dumps(save).encode())
        return load_error(tmp_path / "game.json").removeprefix("the save is damaged: ")

    return fault


def changed(save, path, value):
    *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("/"))
    place = save
    for key in parents:
        place = place[key]
    place[last] = value
    return save


def first_event(save, name):
    return next(event for step in save["steps"] for event in step["events"] if event[0] == name)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b'{"format":1,\n"about":', "2: the file is damaged or cut short (column 9: Expecting value)"),
        (b"\x80\x04\x95pickle", "the file is damaged, cut short, or not UTF-8 text"),
        (b"[" * 10**6, "the file is nested too deeply"),
        (b"9" * 10**6, "the file holds a number with too many digits"),
        (b'{"format":"1"}', "this is not a Tilefront save: it has no format number"),
        (b'{"format":1}', 'has no key "about"'),
        (b'{"format":2}', 'has no key "about"'),
        (
            b'{"format":3,"anything":[]}',
            "this save is from a newer Tilefront (format 3; this one reads up to 2): "
            "update the game to open it",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_is_no_save(fault, content, message):
    assert fault(content) == message


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "game.json").open("wb") as file:
        file.truncate(MAX_SAVE_BYTES + 1)
    assert load_error(tmp_path / "game.json") == "the file is larger than the limit of 64 MB"


@pytest.mark.parametrize(
    ("races", "message"),
    [
        (json.loads("[" * 100 + "]" * 100), "level: it is nested too deeply"),
        ({str(number): {} for number in range(2001)}, "level: a list or table has over 2,000 entries"),
        ([[0] * 2000] * 260, "level: it holds more than any level can"),
    ],
    ids=["deep", "long", "broad"],
)
def test_a_heap_of_junk_inside_the_level(fault, races, message):
    assert fault(changed(document("reload"), "level/races", races)) == message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_loads(tmp_path, encoding):
    text = json.dumps(document("reload"), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert game.load(tmp_path / "game.json").digest() == game.load(fixture_path("reload")).digest()


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("position", 6, "the position must be from 0 to 5, not 6"),
        ("players/0", "god", 'players: must be "human" or "easy" or "normal" or "hard", not "god"'),
        (
            "level/unit_types/tank/max_health",
            0,
            "level: unit_types: tank: max_health: input should be greater",
        ),
        ("level/terrain/0", "*....", "level: a unit stands on a wall or off the board"),
        ("start/unit 0", [], 'start: "unit 0" is missing'),
        ("start/unit 4", [1] * 11 + [0, 0], 'start: a battle has no record "unit 4"'),
        ("start/unit 0/0", -1, "start: unit 0: the tile -1,0 is a wall or off the board"),
        ("start/unit 0/0", 4, "start: unit 1: it stands on another unit"),
        ("start/unit 0/2", True, 'start: "unit 0": must be a whole number'),
        ("start/unit 0/4", 1, 'start: a battle has no record "unit 0 pool arrows"'),
        ("start/dice/0", 2**32, "start: a word of the dice must be from 0 to 4,294,967,295"),
        ("start/turn/3", 4, "start: the active unit must be from -1 to 3, not 4"),
        ("start/turn/3", 1, "start: the active unit is spent, or its side is not on turn"),
        ("steps/0/changes/unit 1/2", 31, "step 1: unit 1: health must be from 0 to 30, not 31"),
        ("steps/3/changes/unit 1/2", 41, "step 4: unit 1: health must be from 0 to 40, not 41"),
        ("steps/3/changes/unit 1/0", 1, "step 4: a reload changes the turn, or who stands where"),
        ("steps/0/changes/unit 0/0", 2, "step 1: unit 0 is not where the events leave it"),
        ("steps/0/events/0/0", "eval", 'step 1: events: there is no event "eval"'),
        ("steps/0/events/0/1/0", 9, "step 1: an event names unit 9, and there is none"),
        (
            "steps/0/events/0/1/1",
            "\x1b[2J",
            "step 1: events: moved: unit: name: must be one line of at most",
        ),
        ("steps/0/events/0/2", [], "step 1: a path has no tiles"),
        ("steps/0/events/0/2", [[0, 0]], "step 1: a path treads on the spot"),
        ("steps/0/events/0", ["died", [1, "Tank", 2, [4, 0]]], "step 1: an event needs unit 1 alive"),
        ("steps/0/events/0", ["turn_began", 1, 1], "step 1: one of its events has no place in a battle"),
    ],
)
def test_a_bad_value_in_a_battle(fault, path, value, message):
    assert fault(changed(document("reload"), path, value)).startswith(message)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("requires/0", 7, "requires: must be one line"),
        ("opening", [["died", [9, "Tank", 2, [4, 0]]]], "start: an event names unit 9, and there is none"),
        ("start/unit 0", [1], 'start: "unit 0" must hold 8 numbers'),
        ("start/unit 0 pool luck", [1, 0, 0], 'start: a battle has no record "unit 0 pool luck"'),
        ("start/unit 0 pool mana", [121, 0, 0], "start: unit 0: mana must be from 0 to 120, not 121"),
        ("start/unit 0 pool arrows", [1, 0, 0], "start: unit 0: arrows must be 0, not 1"),
        ("start/unit 0 status vanished", [1, 3], "start: unit 0: vanished must be from 0 to 2, not 3"),
        ("start/unit 0 status vanished", [0, 1], "start: unit 0: vanished has no turns left"),
        ("start/unit 0 action shoot", [1], 'start: "unit 0 action shoot" must hold 2 numbers'),
        ("steps/0/orders", ["hire knight"], 'step 1: "hire knight" is not an order'),
        ("level/unit_types/rogue/statuses", {}, 'level: unit_types: rogue: the status "vanished" is not'),
        ("level/unit_types/rogue/passives", [{"on": "dies"}], "level: unit_types: rogue: passives: 0: needs"),
    ],
)
def test_a_bad_value_in_what_format_2_adds(fault, path, value, message):
    assert fault(changed(document("light-and-dark today"), path, value)).startswith(message)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("level/unit_types/rogue/abilities/fly", {}, 'rogue: abilities: there is no ability "fly"'),
        ("level/unit_types/rogue/abilities/vanish/evasion", 101, "vanish: evasion: must be a whole number"),
        ("start/unit 0/11", 1, "start: unit 0: guarded must be 0, not 1"),
        ("start/unit 0", [1], 'start: "unit 0" must hold 13 numbers'),
        ("steps/0/events/0", ["gained"], 'step 1: events: there is no event "gained"'),
    ],
)
def test_a_bad_value_in_what_only_format_1_has(fault, path, value, message):
    assert message in fault(changed(document("light-and-dark"), path, value))


def test_only_the_dead_are_resurrected(fault):
    save = document("light-and-dark")
    event = first_event(save, "resurrected")
    event[2] = event[1]
    assert f"an event needs unit {event[1][0]} dead, and it is not" in fault(save)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("start/gold/0", -1, "start: gold must be from 0"),
        ("start/field 0 0", [1], 'start: the map has no "field 0 0"'),
        ("start/army 01", [1], 'start: a Conquest has no record "army 01"'),
        ("start/ransom", [1], "start: there are records of a fight, but there is no fight"),
        ("steps/34/changes/gold", [2, 10], "step 35: a sum for the ransom must be from 1 to 2, not 3"),
        ("steps/35/changes/army 5", [1, 2, 1, 0, 0, 0, 0, 0], "step 36: two armies stand on one cell"),
        ("steps/35/changes/warrior 5 archer", [], "step 36: the size of army 5 must be from 1 to 6, not 0"),
        ("steps/35/changes/warrior 1 dragon", [5, 1], 'step 36: there is no warrior type "dragon"'),
        ("steps/35/changes/battle turn", [1], 'step 36: in the fight: "turn" must hold 7 numbers'),
        ("steps/35/changes/ransom", [], "step 36: the armies are not those that the events leave"),
        ("steps/35/events/0", ["died", [0, "Giant", 2, [2, 0]]], "step 36: a warrior acts outside a fight"),
        ("steps/36/events/0/1/0", 1, "step 37: an event names army 1, which is not on the map"),
        ("steps/36/events/0/1/3", [], "step 37: the size of an army in an event must be from 1 to 6, not 0"),
    ],
)
def test_a_bad_value_in_a_conquest(fault, path, value, message):
    assert fault(changed(document("conquest-ransom"), path, value)).startswith(message)


@pytest.mark.parametrize("place", ["level", "steps/3"])
@pytest.mark.parametrize(
    "path", ["../a.glb", "a/../../b.glb", "/a.glb", "C:a.glb", "..\\a.glb", "a\0.glb", ""]
)
def test_a_model_cannot_lie_outside_its_mod(fault, place, path):
    save = changed(document("reload"), f"{place}/unit_types/tank/model", {"mod": "", "path": path})
    assert fault(save).endswith("is not a file inside a mod")
