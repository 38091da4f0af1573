"""A released format opens for ever. If a test here fails, add a migration: never write a fixture again."""

import json
import re
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from random import Random
from typing import get_args, get_type_hints

import pytest

import game
from game import content
from game.battle.records.snapshots import TurnRecord, UnitRecord
from game.content.definitions import scenario
from game.saves.codec import layout, migrations
from game.saves.codec.event_rows import EVENT_ROWS, name_of, row_of
from game.saves.codec.format1.layout import ROWS
from game.saves.codec.requirements import known_words
from tests.conquest.scenes import roster
from tests.released import games
from tests.saves.playing import FIXTURES, SAVES, document, fixture_path, reopened, take_step
from tests.support.boards import picture_of

MANUAL = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")


def opened(name):
    return game.load(fixture_path(name))


def documented(heading):
    """The table with this heading, as {the first name in a row: its list}."""
    rows = MANUAL.split(f"\n| {heading} |")[1].split("\n\n")[0]
    return {
        name: names.split(", ") for name, names in re.findall(r"^\|[^`|]*`(.+?)`.*\| (.+) \|$", rows, re.M)
    }


def test_a_skirmish_with_a_step_to_redo():
    battle = opened("skirmish")
    assert (battle.level.id, battle.seed, battle.round, battle.side) == ("sample", 1, 3, 2)
    assert str(battle).splitlines()[9] == "*.......*....mmttm.....*.......*"
    assert battle.redo() and not battle.redo()


def test_a_battle_with_every_ability():
    battle = opened("light-and-dark")
    assert (picture_of(battle), battle.active.name, battle.round) == ("wsa/Pg./.../OXA", "Apprentice", 2)
    sorcerer, sniper, _, rogue = battle.units[:4]
    assert (sorcerer.health, sorcerer.mana, sniper.arrows, rogue.guarded) == (4, 120, 3, True)
    assert battle.redo() and battle.winner == 1


def test_a_conquest_in_the_middle_of_a_battle():
    conquest = opened("conquest-battle")
    assert (conquest.phase, conquest.side, conquest.gold) == ("battle", 1, {1: 5, 2: 5})
    assert roster(conquest, (1, 0)) == "militia:20 militia:20 militia:12"
    assert [unit.health for unit in conquest.battle.units] == [33, 3, 15, 15, 20, 20, 12]
    assert [(army.moved, army.fought, army.ransomed) for army in conquest.armies] == [
        (False, True, False)
    ] * 2


def test_a_conquest_in_the_middle_of_a_ransom():
    conquest = opened("conquest-ransom")
    assert (picture_of(conquest), conquest.phase, conquest.round) == ("1g./G^R/.$2", "ransom", 7)
    assert (conquest.ransom.army.pos, conquest.ransom.sums, conquest.side) == ((1, 0), (3, 3), 1)
    conquest.accept_ransom()
    assert conquest.gold == {1: 2, 2: 13}


def test_a_battle_across_a_reload():
    battle = opened("reload")
    assert (picture_of(battle), battle.level.options.players) == ("..RMt/..*.c", ("easy", "human"))
    assert (battle.unit(1).health, battle.level.unit_types["tank"].max_health) == (30, 40)
    battle.undo()
    assert (battle.unit(1).health, battle.level.unit_types["tank"].max_health) == (20, 30)


@pytest.mark.parametrize("name", SAVES)
def test_a_fixture_loads_whole_is_saved_as_it_was_read_and_plays_on(name, tmp_path):
    loaded, original, dice = opened(name), document(name), Random(0)
    steps = loaded.history.steps
    assert [len(step.events) for step in steps] == [len(step["events"]) for step in original["steps"]]
    assert (loaded.seed, loaded.history.position) == (original["seed"], original["position"])
    again = reopened(loaded, tmp_path / "again.json")
    assert (again.level, again.history.start, again.history.steps) == (
        loaded.level,
        loaded.history.start,
        steps,
    )
    while not loaded.over and loaded.round < 12:
        take_step(loaded, dice)


def saves_with_their_recordings():
    """As tests/released/record.py paired them."""
    saved = [each for each in games.read(games.GAMES) if each["level"].startswith(("mixes", "two", "light"))]
    return list(zip(games.read(games.SAVES), saved[1::3], strict=True))


def as_far_as_format_1_knew(played):
    """It kept no account of mana paid, of what a unit paid in the turn in which it fell, or of an attack in
    an earlier round. None of its rules asks about those."""
    records = played.snapshot()
    for key, record in records.items():
        unit, _, pool = key.partition(" pool ")
        if re.search(r"unit \d+$", key) and not UnitRecord(*record).acted:
            records[key] = tuple(UnitRecord(*record)._replace(attacked=0))
        elif pool == "mana":
            records[key] = (record[0], 0, 0)
        elif pool and UnitRecord(*records[unit]).fell:
            records[key] = (record[0], 0, record[2])
    return {key: record for key, record in records.items() if any(record)}


@pytest.mark.parametrize(("save", "recording"), saves_with_their_recordings())
def test_a_migrated_game_is_the_same_game_played_today(save, recording, tmp_path):
    """If rules/abilities are changed on purpose, give tests/released/mod a copy of them as they were."""
    (tmp_path / "old.json").write_text(save["text"], encoding="utf-8")
    migrated, played = game.load(tmp_path / "old.json"), games.opened(recording)
    for call, *_ in recording["calls"][: min(150, len(recording["calls"]) * 2 // 3)]:
        games.outcome(played, *call)
    assert migrated.level == played.level
    assert migrated.events == played.events
    assert as_far_as_format_1_knew(migrated) == as_far_as_format_1_knew(played)


def test_the_fixtures_hold_every_event_of_their_format():
    steps = (step for name in SAVES for step in document(name)["steps"])
    assert {event[0] for step in steps for event in step["events"]} == set(ROWS)


def row_in_words(kind):
    """A field that may be left out has its usual value after it."""
    shapes = row_of(kind).fields
    return [
        each.name
        if each.default is MISSING
        else f"{each.name}={json.dumps(shapes[each.name].write(each.default))}"
        for each in fields(kind)
    ]


def parts_of(kind):
    """The classes of the rows inside its row."""
    for inner in get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind):
        yield from [inner] * is_dataclass(inner)
        yield from parts_of(inner)


def test_the_rows_are_those_of_the_manual():
    """Rows follow from classes, so this is what stops a change to a class from changing the format."""
    kinds = {name: row.build for name, row in EVENT_ROWS.items()}
    assert {name: row_in_words(kind) for name, kind in kinds.items()} == documented("Event")
    parts = {part for kind in kinds.values() for part in parts_of(kind)}
    assert {name_of(part): row_in_words(part) for part in parts} == documented("Part")
    assert list(layout.SAVE.fields) == list(documented("Key"))


def test_the_definitions_are_those_of_the_manual():
    models = {
        "level": content.Level, "options": content.Options, "placements": content.Placement,
        "unit_types": content.UnitType, "races": content.Race, "model": content.ModelFile,
        "terrains": scenario.Terrain, "goals": scenario.Goal, "events": scenario.LevelEvent,
    }  # fmt: skip
    keys = {name: set(model.model_fields) - {"players"} for name, model in models.items()}
    assert keys == {name: set(names) for name, names in documented("Object").items()}


def test_a_save_lists_the_words_that_it_needs_and_no_others():
    magic, plain = (set(document(f"{name} today")["requires"]) for name in ("light-and-dark", "skirmish"))
    words = {"effect.revive", "action.target=fallen", "passive.on=turn_end", "event.resurrected"}
    assert words <= magic and not words & plain and "event.moved" in plain


def test_no_word_that_a_save_may_require_has_gone():
    """A word is made of a class's name and a key, so a rename in the code would lose it."""
    assert set(json.loads((FIXTURES / "words-2.json").read_bytes())) - known_words() == set()


def test_no_icon_that_a_save_may_name_has_gone():
    assert set(json.loads((FIXTURES / "icons-1.json").read_bytes())) <= set(content.ICONS)


def test_the_records_are_those_of_the_manual():
    records = documented("In a battle")
    assert (list(TurnRecord._fields), list(UnitRecord._fields)) == (records["turn"], records["unit N"])
    battle = opened("light-and-dark")
    for position in range(len(battle.history.steps) + 1):
        battle.seek(position)
        state, snapshot = battle.engine.state, battle.history.snapshot
        assert snapshot["turn"] == tuple(getattr(state, name) for name in records["turn"])
        for unit in state.units:
            assert snapshot[f"unit {unit.id}"] == tuple(getattr(unit, name) for name in records["unit N"])


def test_an_older_format_goes_through_each_later_migration(monkeypatch):
    monkeypatch.setattr(
        migrations, "MIGRATIONS", [lambda save: save | {"a": 1}, lambda save: save | {"b": 2}]
    )
    assert [set(migrations.upgraded({"format": number})) - {"format"} for number in (1, 2, 3)] == [
        {"a", "b"}, {"b"}, set(),
    ]  # fmt: skip
