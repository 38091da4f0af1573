"""From a parsed file of format 1 to one of format 2. Its steps get no orders, as format 1 kept none."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from game.battle.records.snapshots import Record, Snapshot
from game.content.files.soundness import require, within_part
from game.content.user_text import printable, quoted
from game.engine.model.unit import UNTIL_ITS_TURN
from game.released import GUARDS
from game.saves.codec.format1.abilities import STATUSES, Keys, upgraded_type
from game.saves.codec.format1.events import upgraded_event
from game.saves.codec.format1.layout import CHANGED_ROWS, LAYOUT
from game.saves.codec.heading import Document
from game.saves.codec.levels import check_bulk

_UNIT_NUMBERS = 13


def migrate(document: Document) -> Document:
    """Raises Unsound. A step is migrated only as it is asked for, so none comes after a damaged one."""
    steps: Any = document.get("steps")
    save = LAYOUT.save.read(document | {"steps": []} if isinstance(steps, Iterator) else document)
    with within_part("level"):
        game = _Game(save["level"])
    with within_part("start"):
        start = {key: record for key, record in game.records(save["start"]).items() if record}
    return document | {
        "format": 2, "requires": [], "level": save["level"] | {"unit_types": game.kinds}, "start": start,
        "opening": [], "steps": game.steps(steps),
    }  # fmt: skip


class _Game:
    """Follows who each unit is, since its record meant what its abilities made of it."""

    def __init__(self, level: Document) -> None:
        self.kinds = _upgraded_types(level)
        placements = level.get("placements")
        self._placements = placements if isinstance(placements, list) else []
        self._units: Snapshot = {}
        self._lineup: Snapshot = {}
        self._fighters: list[str] = []
        self._has_volleys = self._any_volleys()

    def steps(self, tables: Iterable[object]) -> Iterator[Document]:
        for number, table in enumerate(tables, 1):
            with within_part(f"step {number}"):
                step = self._step(table)
            yield step

    def records(self, changes: Snapshot) -> dict[str, list[int]]:
        lineup = {key: record for key, record in changes.items() if key.startswith("lineup ")}
        if lineup:
            self._lineup = {key: record for key, record in (self._lineup | lineup).items() if record}
            self._fighters = _fighters(self._lineup)
            self._has_volleys = self._any_volleys()
        upgraded: Snapshot = {}
        for key, record in changes.items():
            if key.removeprefix("battle ").startswith("unit "):
                self._units[key] = record
                upgraded |= _unit_records(
                    key, record, self._abilities(key.rpartition(" ")[2]), self._has_volleys
                )
            else:
                upgraded[key] = record
        return {key: list(record) for key, record in upgraded.items()}

    def _step(self, table: Any) -> Document:
        if isinstance(table, dict) and table.get("by") == "reload":
            step = LAYOUT.reload.read(table)
            self.kinds = _upgraded_types({"unit_types": step["unit_types"]})
            self._has_volleys = self._any_volleys()
            more, changes = {"unit_types": self.kinds, "terrains": {}}, self._units | step["changes"]
        else:
            step = LAYOUT.step.read(table)
            more, changes = {"orders": []}, step["changes"]
        events = list(self._events(table["events"], step["events"]))
        return {**table, **more, "events": events, "changes": self.records(changes)}

    def _events(self, rows: list[Any], read: Iterable[Any]) -> Iterator[object]:
        smiter = None
        for row, old in zip(rows, read, strict=True):
            if row[0] not in CHANGED_ROWS:
                smiter = smiter if row[0] == "died" else None
                yield row
                continue
            unit = old["unit"][0] if "unit" in old else None
            upgraded = upgraded_event(row[0], old, self._abilities(str(unit)), is_paid_for=smiter == unit)
            smiter = unit if old.get("action") == "smite" else None
            yield json.loads(json.dumps(upgraded))  # with lists for tuples, as a file would have it

    def _any_volleys(self) -> bool:
        """If one type in a battle shoots more than once a turn, everyone's shots are counted."""
        kinds = self.kinds if isinstance(self.kinds, dict) else {}
        present = (kinds.get(key) for key in self._fighters or kinds)
        shoots = (kind["abilities"].get("shoot") for kind in present if isinstance(kind, dict))
        return any(shoot and shoot["parameters"]["shots"] > 1 for shoot in shoots)

    def _abilities(self, number: str) -> Keys:
        try:
            kind = self._fighters[int(number)] if self._fighters else self._placements[int(number)]["type"]
            abilities: Keys = self.kinds[kind]["abilities"]
        except (ValueError, LookupError, TypeError):  # the audit will say what is wrong
            return {}
        return abilities


def _upgraded_types(level: Document) -> Any:
    check_bulk(level)
    with within_part("unit_types"):
        kinds = level.get("unit_types")
        if not isinstance(kinds, dict):
            return kinds
        upgraded = {}
        for key, kind in kinds.items():
            with within_part(printable(key, 60)):
                upgraded[key] = upgraded_type(kind) if isinstance(kind, dict) else kind
        return upgraded


def _fighters(lineup: Snapshot) -> list[str]:
    """The types in a fight, by unit: side 2's first, and each army in hiring order."""
    warriors = []
    for key, record in lineup.items():
        _, sort, number, kind = (*key.split(" ", 3), "", "")[:4]
        if sort == "warrior":
            side = lineup.get(f"lineup army {record[0]}", (0,))[0]
            warriors.append((-side, len(number), number, kind))
    return [kind for *_, kind in sorted(warriors)]


def _unit_records(key: str, record: Record, abilities: Keys, has_volleys: bool) -> Snapshot:
    require(len(record) in (0, _UNIT_NUMBERS), f"{quoted(key)} must hold {_UNIT_NUMBERS} numbers")
    x, y, health, mp, arrows, mana, fired, owed, fell, acted, attacked, guarded, spent = (
        record or (0,) * _UNIT_NUMBERS
    )
    guards = [status for guard, status in GUARDS.items() if guard in abilities]
    require(
        guarded in (0, bool(guards)), f"{key}: guarded must be {'0 or 1' if guards else '0'}, not {guarded}"
    )
    rows: Snapshot = {
        "pool arrows": (arrows, 0 if spent else fired, owed),
        "pool mana": (mana, 0, 0),
        "action shoot": (fired * has_volleys, 0),
        **{
            f"status {status}": (1, UNTIL_ITS_TURN) if guarded and status in guards else ()
            for status in STATUSES
        },
    }
    plain = (x, y, health, mp, fell, acted, attacked, spent) if record else ()
    return {key: plain} | {f"{key} {name}": row if any(row) else () for name, row in rows.items()}
