"""New unit definitions for a running game: what may change, how it is told, and what becomes of the units."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.events import Event, Redefined
from game.battle.snapshots import Snapshot, UnitRecord
from game.content import Abilities, ContentError, Fault, Level, ModelFile, Race, UnitType, printable
from game.content.definitions import Definition

MAX_CHANGE_LENGTH = 120
_WORDS = {
    "max_health": "health",
    "attack_damage": "damage",
    "attack_range": "range",
    "movement_speed": "speed",
    "armor": "armour",
    "armor_factor": "armour factor",
}
_FIXED = {"id": "id", "mode": "mode", "terrain": "map", "placements": "map", "name": "name"}


class LevelChanged(ContentError):
    """A running game cannot take this change: the level has to start again."""


class Supplies(NamedTuple):
    """A type's numbers for abilities that it may lack."""

    arrows: int
    shots: int
    mana: int
    guards: bool

    @staticmethod
    def of(kind: UnitType) -> "Supplies":
        shoot, magic = kind.abilities.shoot, kind.abilities.magic
        guards = kind.abilities.shield is not None or kind.abilities.vanish is not None
        return Supplies(
            shoot.arrows if shoot else 0, shoot.shots if shoot else 0, magic.mana if magic else 0, guards
        )


def redefined(running: Level, edited: Level) -> Level:
    """`running`, with the unit types and races of `edited`."""
    differences = [word for key, word in _FIXED.items() if getattr(running, key) != getattr(edited, key)]
    differences += [
        key for key, value in running.options if key != "players" and value != getattr(edited.options, key)
    ]
    if differences:
        message = f"{running.name} has to start again: its {differences[0]} has changed"
        raise LevelChanged(Fault(None, None, message))
    # A warrior that its race no longer offers may still be in an army.
    definitions = {"unit_types": running.unit_types | edited.unit_types, "races": edited.races}
    return running.model_copy(update=definitions)


def is_played_alike(before: Level, after: Level) -> bool:
    """Whether a game can go on across this edit. Names, texts, seats and unit types are no bar."""
    return all(
        getattr(before, key) == getattr(after, key) for key in ("mode", "terrain", "placements")
    ) and all(
        value == getattr(after.options, key)
        for key, value in before.options
        if key not in ("players", "lessons")
    )


def with_edit(running: Level, before: Level, after: Level) -> Level:
    """`running`, with just what an edit changed in the files' unit types and races.

    A game from a save may differ from the files in other things, and keeps those.
    """
    kinds = after.unit_types | running.unit_types
    for key in running.unit_types.keys() & before.unit_types.keys() & after.unit_types.keys():
        edit = {
            name: value
            for name, value in after.unit_types[key]
            if value != getattr(before.unit_types[key], name)
        }
        kinds[key] = kinds[key].model_copy(update=edit)
    races = {
        key: race if (new := after.races.get(key, race)) == before.races.get(key) else new
        for key, race in running.races.items()
    }
    return running.model_copy(update={"unit_types": kinds, "races": races})


def describe_changes(old: Level, new: Level) -> list[Event]:
    events: list[Event] = []
    for key, kind in old.unit_types.items():
        events += _told(kind.name, _differences(kind, new.unit_types[key]))
    for key, race in old.races.items():
        events += _told(race.name, _race_differences(race, new.races.get(key, race), new))
    return events


def kept_health(health: int, old: UnitType, new: UnitType) -> int:
    """The wound stays, but never kills."""
    return max(1, health + new.max_health - old.max_health) if health else 0


def adapt_snapshot(snapshot: Snapshot, old: Level, new: Level) -> Snapshot:
    adapted = dict(snapshot)
    for number, placed in enumerate(old.placements):
        unit = UnitRecord(*snapshot[f"unit {number}"])
        is_rooted = bool(unit.acted) and not old.options.move_after_attack
        kinds = old.unit_types[placed.type], new.unit_types[placed.type]
        adapted[f"unit {number}"] = tuple(_adapt_unit(unit, *kinds, is_rooted))
    return adapted


def _adapt_unit(unit: UnitRecord, old: UnitType, new: UnitType, is_rooted: bool) -> UnitRecord:
    """What it has used up stays used up."""
    had, has = Supplies.of(old), Supplies.of(new)
    arrows = max(0, unit.arrows + has.arrows - had.arrows)
    fired = min(unit.fired, has.shots, has.arrows - arrows)
    return unit._replace(
        health=kept_health(unit.health, old, new),
        mp=0 if is_rooted else max(0, unit.mp + new.movement_speed - old.movement_speed),
        arrows=arrows,
        mana=max(0, unit.mana + has.mana - had.mana),
        fired=fired,
        owed=min(unit.owed, has.arrows - arrows - (0 if unit.spent else fired)),
        guarded=unit.guarded * has.guards,
    )


def _told(name: str, changes: Iterator[str]) -> list[Event]:
    texts = tuple(printable(change, MAX_CHANGE_LENGTH) for change in changes)
    return [Redefined(name, texts)] if texts else []


def _differences(old: Definition, new: Definition) -> Iterator[str]:
    for key, was in old:
        now = getattr(new, key)
        if was == now or key == "warriors":
            continue
        if isinstance(old, Abilities) and None in (was, now):
            yield f"{'gains' if was is None else 'loses'} {key}"
        elif isinstance(was, ModelFile) or isinstance(now, ModelFile):
            yield f"{'another' if now else 'no'} {key}"
        elif isinstance(was, Definition):
            yield from _differences(was, now)
        else:
            yield f"{_WORDS.get(key, key.replace('_', ' '))} {_shown(was)} -> {_shown(now)}"


def _race_differences(old: Race, new: Race, level: Level) -> Iterator[str]:
    yield from _differences(old, new)
    for verb, these, those in (("gains", new, old), ("loses", old, new)):
        yield from (
            f"{verb} {level.unit_types[key].name}" for key in these.warriors if key not in those.warriors
        )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
