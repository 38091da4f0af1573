"""Format 1 opens for ever. If a test here fails, add a migration: never write a fixture again."""

import json
import re
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

import game
from game import content
from game.battle import events as battle_events
from game.battle.snapshots import TurnRecord, UnitRecord
from game.conquest import events as conquest_events
from game.saves import event_rows, heading, layout
from game.saves.event_rows import EVENT_ROWS
from tests.conquest.scenes import roster
from tests.saves.playing import FIXTURES, SAVES, document, fixture_path, take_step
from tests.support.boards import picture_of

MANUAL = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
PARTS = {
    "unit": event_rows.WHO,
    "blow": event_rows.BLOW,
    "army": event_rows.ARMY,
    "warrior": event_rows.WARRIOR,
}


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
def test_a_fixture_is_written_as_it_was_read_and_plays_on(name, tmp_path):
    loaded, dice = opened(name), Random(0)
    game.save(loaded, tmp_path / "again.json")
    again, original = json.loads((tmp_path / "again.json").read_bytes()), heading.upgraded(document(name))
    assert all(again[key] == original[key] for key in ("seed", "players", "position", "start"))
    for step, original_step in zip(again["steps"], original["steps"], strict=True):
        assert all(step[key] == original_step[key] for key in ("by", "events", "changes"))
    while not loaded.over and loaded.round < 12:
        take_step(loaded, dice)


def test_the_fixtures_hold_every_event():
    steps = (step for name in SAVES for step in document(name)["steps"])
    assert {event[0] for step in steps for event in step["events"]} == set(EVENT_ROWS)


def test_every_event_has_a_row_with_all_of_its_fields():
    classes = [*vars(battle_events).values(), *vars(conquest_events).values()]
    events = {kind for kind in classes if isinstance(kind, type) and issubclass(kind, battle_events.Event)}
    assert {kind for kind in events if "__str__" in vars(kind)} == {row.build for row in EVENT_ROWS.values()}
    for row in (*EVENT_ROWS.values(), *PARTS.values()):
        assert set(row.fields) == {field.name for field in fields(row.build)}


def test_the_rows_are_those_of_the_manual():
    assert {name: list(row.fields) for name, row in EVENT_ROWS.items()} == documented("Event")
    assert {name: list(row.fields) for name, row in PARTS.items()} == documented("Fields")
    assert list(layout.SAVE.fields) == list(documented("Key"))


def test_the_definitions_are_those_of_the_manual():
    models = {
        "level": content.Level, "options": content.Options, "placements": content.Placement,
        "unit_types": content.UnitType, "abilities": content.Abilities, "shoot": content.Shoot,
        "shield": content.Shield, "vanish": content.Vanish, "magic": content.Magic,
        "races": content.Race, "model": content.ModelFile,
    }  # fmt: skip
    keys = {name: set(model.model_fields) - {"players"} for name, model in models.items()}
    assert keys == {name: set(names) for name, names in documented("Object").items()}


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
    monkeypatch.setattr(heading, "MIGRATIONS", [lambda save: save | {"a": 1}, lambda save: save | {"b": 2}])
    monkeypatch.setattr(heading, "FORMAT", 3)
    assert [set(heading.upgraded({"format": number})) - {"format"} for number in (1, 2, 3)] == [
        {"a", "b"}, {"b"}, set(),
    ]  # fmt: skip
