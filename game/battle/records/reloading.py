"""New unit definitions for a running game: what may change, how it is told, and what becomes of the units."""

from collections.abc import Iterator, Mapping

from game.battle.compiling.names import Names
from game.battle.events import Change, Event, Redefined
from game.battle.records.snapshots import (
    DEPLOYING,
    Record,
    Slots,
    Snapshot,
    UnitRecord,
    event_keys,
    goal_keys,
    guard_key,
    slot_rows,
)
from game.content import MAX_STAT, ContentError, Fault, Level, ModelFile, Race, UnitType, printable
from game.content.definitions.fields import MAX_NAME_LENGTH, Definition
from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import Ability, Rules

_PLAYED = {
    "mode": "mode",
    "terrain": "map",
    "placements": "map",
    "start": "start zone",
    "goals": "list of goals",
    "events": "list of events",
}
_FIXED = {"id": "id", **_PLAYED, "name": "name"}
_MAX_CHANGES = 64  # that are told of one unit type or race


class LevelChanged(ContentError):
    """A running game cannot take this change: the level has to start again."""


def redefined(running: Level, edited: Level) -> Level:
    """`running`, with the unit types, terrains and races of `edited`."""
    differences = [word for key, word in _FIXED.items() if getattr(running, key) != getattr(edited, key)]
    differences += [
        key for key, value in running.options if key != "players" and value != getattr(edited.options, key)
    ]
    if not differences and not _has_same_pieces(running, edited):
        differences.append("terrain, or what can be summoned,")
    if differences:
        message = f"{running.name} has to start again: its {differences[0]} has changed"
        raise LevelChanged(Fault(None, None, message))
    # A warrior that its race no longer offers may still be in an army.
    kinds = running.unit_types | edited.unit_types
    return running.model_copy(
        update={"unit_types": kinds, "terrains": edited.terrains, "races": edited.races}
    )


def _has_same_pieces(old: Level, new: Level) -> bool:
    ids = ({letter: terrain.id for letter, terrain in level.terrains.items()} for level in (old, new))
    return next(ids) == next(ids) and old.roster == new.roster


def is_played_alike(before: Level, after: Level) -> bool:
    """Whether a game can go on across this edit. Names, texts, seats, unit types and terrains are no bar."""
    is_same_board = all(getattr(before, key) == getattr(after, key) for key in _PLAYED)
    return (
        is_same_board
        and _has_same_pieces(before, after)
        and all(
            value == getattr(after.options, key)
            for key, value in before.options
            if key not in ("players", "lessons")
        )
    )


def with_edit(running: Level, before: Level, after: Level) -> Level:
    """`running`, with just what an edit changed in the files' unit types, terrains and races.

    A game from a save may differ from the files in other things, and keeps those.
    """
    kinds = after.unit_types | running.unit_types
    for key in running.unit_types.keys() & before.unit_types.keys() & after.unit_types.keys():
        edit = {
            name: value
            for name, value in after.unit_types[key]
            if value != getattr(before.unit_types[key], name)
        }
        if edit.keys() & Rules.model_fields.keys():  # rules name each other, so they change together
            edit |= {name: getattr(after.unit_types[key], name) for name in Rules.model_fields}
        kinds[key] = kinds[key].model_copy(update=edit)
    races = {
        key: race if (new := after.races.get(key, race)) == before.races.get(key) else new
        for key, race in running.races.items()
    }
    terrains = {
        letter: terrain
        if (now := after.terrains.get(letter, terrain)) == before.terrains.get(letter)
        else now
        for letter, terrain in running.terrains.items()
    }
    return running.model_copy(update={"unit_types": kinds, "terrains": terrains, "races": races})


def describe_changes(old: Level, new: Level) -> list[Event]:
    events: list[Event] = []
    for key, kind in old.unit_types.items():
        events += _told(kind.name, _differences(kind, new.unit_types[key]))
    for letter, terrain in old.terrains.items():
        events += _told(terrain.title, _differences(terrain, new.terrains[letter]))
    for key, race in old.races.items():
        events += _told(race.name, _race_differences(race, new.races.get(key, race), new))
    return events


def kept_health(health: int, old: UnitType, new: UnitType) -> int:
    """The wound stays, but never kills."""
    return max(1, health + new.max_health - old.max_health) if health else 0


def adapt_snapshot(snapshot: Snapshot, old: Level, new: Level) -> Snapshot:
    """What a unit has used up stays used up."""
    had, has, roster = Names.of(old), Names.of(new), old.roster
    kept = [DEPLOYING, "turn", "dice", "ai_dice", *goal_keys(len(old.goals)), *event_keys(len(old.events))]
    kept += map(guard_key, range(len(roster)))
    adapted, rows = {key: snapshot[key] for key in kept if key in snapshot}, slot_rows(has)
    changes_speed = new.changes_speed
    for number, placed in enumerate(roster):
        if f"unit {number}" not in snapshot:
            continue
        unit = UnitRecord(*snapshot[f"unit {number}"])
        was, now = old.unit_types[placed.type], new.unit_types[placed.type]
        mp = min(
            max(0, unit.mp + now.movement_speed - was.movement_speed),
            MAX_STAT if changes_speed else now.movement_speed,
        )
        is_rooted = unit.acted and not old.options.move_after_attack
        adapted[f"unit {number}"] = tuple(
            unit._replace(health=kept_health(unit.health, was, now), mp=0 if is_rooted else mp)
        )
        sizes = [
            {key: pool.max for key, pool in names.pools_of(kind).items()}
            for names, kind in ((had, was), (has, now))
        ]
        for row in rows:
            if any(record := _adapt_row(row, snapshot.get(row.key(number), ()), *sizes)):
                adapted[row.key(number)] = record
    return adapted


def _adapt_row(row: Slots, record: Record, had: dict[str, int], has: dict[str, int]) -> Record:
    if row.sort != "pool":
        return record
    amount, spending, spent = record or (0, 0, 0)
    size = has.get(row.name, 0)
    amount = max(0, amount + size - had.get(row.name, 0))
    spending = min(spending, size - amount)
    return amount, spending, min(spent, size - amount - spending)


def _told(name: str, changes: Iterator[Change]) -> list[Event]:
    told = tuple(dict.fromkeys(changes))[:_MAX_CHANGES]
    return [Redefined(name, told)] if told else []


def _differences(old: Definition, new: Definition) -> Iterator[Change]:
    if isinstance(old, Ability) and isinstance(new, Ability) and old.parameters != new.parameters:
        # Every other difference follows from these.
        yield from _table_differences("parameters", old.parameters, new.parameters)
        return
    for key, was in old:
        now = getattr(new, key)
        is_told_otherwise = key == "warriors" or (
            key == "statuses" and isinstance(old, Rules | Terrain) and was.keys() != now.keys()
        )
        if was != now and not is_told_otherwise:
            yield from _difference("if" if key == "when" else key, was, now)


def _difference(key: str, was: object, now: object) -> Iterator[Change]:
    if isinstance(was, ModelFile) or isinstance(now, ModelFile):
        yield Change("another" if now else "no", key)
    elif isinstance(was, Definition) and isinstance(now, Definition):
        yield from _differences(was, now)
    elif isinstance(was, dict) and isinstance(now, dict):
        yield from _table_differences(key, was, now)
    elif (
        isinstance(was, tuple)
        and isinstance(now, tuple)
        and any(isinstance(each, Definition) for each in was + now)
    ):
        if len(was) != len(now):
            yield Change("value", key, str(len(was)), str(len(now)))
        for pair in zip(was, now, strict=False):
            yield from _differences(*pair)
    elif isinstance(was, Definition) or isinstance(now, Definition):
        yield Change("gains" if now else "loses", key)
    else:
        yield Change("value", key, _shown(was), _shown(now))


def _table_differences(table: str, was: Mapping[str, object], now: Mapping[str, object]) -> Iterator[Change]:
    for key in {**was, **now}:
        if key not in was or key not in now:
            yield Change("gains" if key in now else "loses", key)
        elif was[key] != now[key]:
            for change in _difference(key, was[key], now[key]):
                yield (
                    Change(change.how, key, change.old, change.new)
                    if table == "pools" and change.what == "max"
                    else change
                )


def _race_differences(old: Race, new: Race, level: Level) -> Iterator[Change]:
    yield from _differences(old, new)
    yield from (
        Change("gains", level.unit_types[key].name) for key in new.warriors if key not in old.warriors
    )
    yield from (
        Change("loses", level.unit_types[key].name) for key in old.warriors if key not in new.warriors
    )


def _shown(value: object) -> str:
    """As a file would have it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        value = f"[{', '.join(map(str, value))}]"
    return "none" if value in (None, "") else printable(str(value), MAX_NAME_LENGTH)
