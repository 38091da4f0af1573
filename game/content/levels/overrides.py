"""Options and stats that are set when a level is opened, over those of its files."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.content.definitions.fields import Definition
from game.content.definitions.scenario import Terrain
from game.content.definitions.types import Stats, UnitType
from game.content.faults import ContentError, OptionError, Report
from game.content.forms.file_forms import NumbersForm, OptionsForm, TerrainForm
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import ScenarioForm
from game.content.forms.shapes import KeyPath, dotted
from game.content.forms.toml_files import parse_toml
from game.content.rules.bodies import plain
from game.content.rules.rule_files import RuleFile
from game.content.rules.terrain_files import TerrainFile, TerrainReading
from game.content.rules.unit_files import UnitFile
from game.content.rules.unit_rules import UnitRules
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import quoted

_UNIT_PREFIX = "unit."
_STATUS_PREFIX = "status."
_TERRAIN_PREFIX = "terrain."
_SCENARIO_KEYS = tuple(ScenarioForm.model_fields)
_MAX_PARTS = 16
Tables = Mapping[str, Mapping[str, Definition]]
Change = tuple[list[str], object]  # a key of a unit file, in parts, and its new value


class Overrides:
    def __init__(self, given: Mapping[str, object]) -> None:
        self._report = Report(None)
        self.needs: list[RuleFile] = []  # of the units that it has changed
        given = {str(key).strip(): value for key, value in given.items()}
        prefixes = (_UNIT_PREFIX, _STATUS_PREFIX, _TERRAIN_PREFIX)
        self._stats = {key: value for key, value in given.items() if key.lower().startswith(prefixes)}
        self.scenario = {
            key: value for key, value in given.items() if recognize(key.partition(".")[0], _SCENARIO_KEYS)
        }
        options = {key: value for key, value in given.items() if key not in self._stats | self.scenario}
        self._terrain_statuses: set[str] = set()
        answers = FormValues(OptionsForm, options, self._report)
        if options:
            answers.fill(OptionsForm)
        self.options = {key: value for key, value in answers.values.items() if value is not None}

    @property
    def changes_rules(self) -> bool:
        return bool(self._stats or self.scenario)

    def complain(self, message: str) -> None:
        self._report.error(None, message)

    def raise_errors(self) -> None:
        if self._report.errors:
            raise OptionError(self._report.errors)

    def scenario_answers(self, answers: FormValues) -> FormValues:
        """A level's [[units]], [[goals]] and [[events]], with the changes."""
        values = {key: value for key, value in answers.values.items() if key in _SCENARIO_KEYS}
        for key, value in self.scenario.items():
            values = _with(values, key.split(".", _MAX_PARTS), _parsed(value), self._report)
        return FormValues(ScenarioForm, values, self._report)

    def applied_to_terrain(self, files: Mapping[str, TerrainFile]) -> dict[str, Terrain]:
        """By the same keys. Call it before `applied_to`."""
        terrains = {letter: file.terrain for letter, file in files.items() if file.terrain}
        self._terrain_statuses = {name for terrain in terrains.values() for name in terrain.statuses}
        changes: dict[str, list[Change]] = {}
        for key, value in self._given(_TERRAIN_PREFIX, _STATUS_PREFIX):
            for letter, path in self._terrain_targets(key, terrains):
                changes.setdefault(letter, []).append((path, value))
        return terrains | {
            key: self._changed_terrain(files[key], terrains[key], changes[key]) for key in changes
        }

    def applied_to(self, files: Sequence[UnitFile]) -> dict[str, UnitType]:
        kinds = {file.id: file.unit_type for file in files if file.unit_type}
        changes: dict[str, list[Change]] = {}
        for key, value in self._given(_UNIT_PREFIX, _STATUS_PREFIX):
            find = self._unit_targets if key.lower().startswith(_UNIT_PREFIX) else self._status_targets
            for unit_id, path in find(key, kinds):
                changes.setdefault(unit_id, []).append((path, value))
        return kinds | {
            file.id: self._changed(file, kinds[file.id], changes[file.id])
            for file in files
            if file.id in changes
        }

    def _given(self, *prefixes: str) -> list[tuple[str, object]]:
        return [(key, value) for key, value in self._stats.items() if key.lower().startswith(prefixes)]

    def _terrain_targets(self, key: str, terrains: Mapping[str, Terrain]) -> list[tuple[str, list[str]]]:
        parts = key.split(".", _MAX_PARTS)[1:]
        if key.lower().startswith(_STATUS_PREFIX):
            names = {letter: recognize(parts[0], each.statuses) for letter, each in terrains.items()}
            return [
                (letter, ["statuses", name, *parts[1:]])
                for letter, name in names.items()
                if name and parts[1:]
            ]
        ids = sorted({terrain.id for terrain in terrains.values()})
        for length in range(len(parts) - 1, 0, -1):
            if found := recognize(".".join(parts[:length]), ids):
                return [(letter, parts[length:]) for letter, each in terrains.items() if each.id == found]
        if len(parts) < 2:
            self.complain(f"{quoted(key)} needs a terrain and a key, as in terrain.forest.move_cost")
        else:
            self.complain(
                f"{quoted(key)}: this level has no terrain {quoted(parts[0])}{suggest_or_list(parts[0], ids)}"
            )
        return []

    def _unit_targets(self, key: str, kinds: Mapping[str, UnitType]) -> list[tuple[str, list[str]]]:
        parts = key.split(".", _MAX_PARTS)[1:]
        if len(parts) < 2:
            self.complain(f"{quoted(key)} needs a unit type and a stat, as in unit.tank.max_health")
            return []
        # An id may have dots of its own.
        for length in range(len(parts) - 1, 0, -1):
            if unit_id := recognize(".".join(parts[:length]), kinds):
                return [(unit_id, parts[length:])]
        hint = suggest_or_list(parts[0], sorted(kinds))
        self.complain(f"{quoted(key)}: this level has no unit type {quoted(parts[0])}{hint}")
        return []

    def _status_targets(self, key: str, kinds: Mapping[str, UnitType]) -> list[tuple[str, list[str]]]:
        """Each unit that names the status gets the changed one inline."""
        written, *path = key.split(".", _MAX_PARTS)[1:]
        names = sorted({name for kind in kinds.values() for name in kind.statuses} | self._terrain_statuses)
        if not path:
            self.complain(f"{quoted(key)} needs a status and a key, as in status.poisoned.skips_turn")
        elif name := recognize(written, names):
            return [
                (unit_id, ["statuses", name, *path]) for unit_id in kinds if name in kinds[unit_id].statuses
            ]
        else:
            self.complain(
                f"{quoted(key)}: this level has no status {quoted(written)}{suggest_or_list(written, names)}"
            )
        return []

    def _changed(self, file: UnitFile, kind: UnitType, changes: Sequence[Change]) -> UnitType:
        assert file.rules
        report = Report(None)
        values = {key: value for key, value in file.rules.written.items() if key in NumbersForm.model_fields}
        values |= {key: getattr(kind, key) for key in Stats.model_fields}
        tables: Tables = {"actions": kind.all_actions, "pools": kind.all_pools, "statuses": kind.statuses}
        for path, value in changes:
            values = _with(_with_inherited(values, tables, path), path, _parsed(value), report)
        answers = FormValues(NumbersForm, values, report, abilities=file.rulebook.abilities.slots)
        rules = UnitRules(answers, file.rulebook)
        form = answers.fill(NumbersForm)
        if form and form.cost is None and kind.cost is not None:
            report.error(None, "cost must be a whole number")
        assembled = rules.assemble(form) if form else None
        self.needs += rules.needs
        self._pass_on(report, f"{_UNIT_PREFIX}{kind.id}")
        if assembled is None:
            return kind
        return kind.model_copy(update={key: getattr(form, key) for key in Stats.model_fields} | assembled)

    def _changed_terrain(self, file: TerrainFile, terrain: Terrain, changes: Sequence[Change]) -> Terrain:
        assert file.reading
        report, values = Report(None), file.reading.written
        for path, value in changes:
            values = _with_inherited(values, {"statuses": terrain.statuses}, path)
            values = _with(values, path, _parsed(value), report)
        reading = TerrainReading(terrain.id, FormValues(TerrainForm, values, report), file.scopes)
        self.needs += reading.needs
        self._pass_on(report, f"{_TERRAIN_PREFIX}{terrain.id}")
        return reading.terrain or terrain

    def _pass_on(self, report: Report, whose: str) -> None:
        self._report.include(
            fault if fault.path else replace(fault, message=f"{whose}: {fault.message}")
            for fault in report.errors
        )


def _parsed(value: object) -> object:
    """The command line gives a list or a table as text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ContentError):
            return parse_toml(f"value = {value}", Report(None)).values["value"]
    return value


def _with_inherited(values: dict[str, Any], tables: Tables, path: list[str]) -> dict[str, Any]:
    """A change to what the unit has from another file starts from a copy of that."""
    key = recognize(path[0], tables)
    name = recognize(path[1], tables[key]) if key and path[1:] else None
    if not key or not name or not isinstance(own := values.get(key, {}), dict):
        return values
    copy, written = plain(tables[key][name]), own.get(name, {})
    if key == "actions":  # its other keys go on following the ability's parameters
        copy = {inner: copy[inner] for inner in copy if path[2:] and recognize(path[2], [inner])}
    return values | {key: own | {name: copy | written}} if isinstance(written, dict) else values


def _with(old: Any, path: Sequence[str], value: object, report: Report, outer: KeyPath = ()) -> Any:
    """A copy with one value changed. Lists count from 1, and the number after the last adds an entry."""
    if not path:
        is_size = isinstance(old, dict) and outer[:-1][-1:] == ("pools",) and not isinstance(value, dict)
        return old | {"max": value} if is_size else value
    if isinstance(old, list | tuple) or (old is None and path[0] == "1"):
        items = list(old or ())
        if path[0] not in map(str, range(1, len(items) + 2)):
            report.error(
                None,
                f"{dotted(outer)} is a list of {len(items)}, counted from 1; it has no {quoted(path[0])}",
            )
            return old
        index = int(path[0]) - 1
        items[index : index + 1] = [_with([*items, None][index], path[1:], value, report, (*outer, index))]
        return items
    table = old if isinstance(old, dict) else {}
    key = recognize(path[0], table) or path[0]
    return table | {key: _with(table.get(key), path[1:], value, report, (*outer, key))}
