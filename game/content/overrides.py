"""Options and stats that are set when a level is opened, over those of its files."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.content.bodies import plain
from game.content.definitions import Stats, UnitType
from game.content.faults import ContentError, OptionError, Report
from game.content.fields import Definition
from game.content.form_filling import Answers
from game.content.forms import NumbersForm, OptionsForm
from game.content.rule_files import RuleFile
from game.content.shapes import KeyPath, dotted
from game.content.spelling import recognize, suggest_or_list
from game.content.toml_files import parse_toml
from game.content.unit_files import UnitFile
from game.content.unit_rules import UnitRules
from game.content.user_text import quoted

_UNIT_PREFIX = "unit."
_STATUS_PREFIX = "status."
_MAX_PARTS = 16
Change = tuple[list[str], object]  # a key of a unit file, in parts, and its new value


class Overrides:
    def __init__(self, given: Mapping[str, object]) -> None:
        self._report = Report(None)
        self.needs: list[RuleFile] = []  # of the units that it has changed
        given = {str(key).strip(): value for key, value in given.items()}
        prefixes = (_UNIT_PREFIX, _STATUS_PREFIX)
        self._stats = {key: value for key, value in given.items() if key.lower().startswith(prefixes)}
        options = {key: value for key, value in given.items() if key not in self._stats}
        answers = Answers(OptionsForm, options, self._report)
        if options:
            answers.fill(OptionsForm)
        self.options = {key: value for key, value in answers.values.items() if value is not None}

    def complain(self, message: str) -> None:
        self._report.error(None, message)

    def raise_errors(self) -> None:
        if self._report.errors:
            raise OptionError(self._report.errors)

    def applied_to(self, files: Sequence[UnitFile]) -> dict[str, UnitType]:
        kinds = {file.id: file.unit_type for file in files if file.unit_type}
        changes: dict[str, list[Change]] = {}
        for key, value in self._stats.items():
            find = self._unit_targets if key.lower().startswith(_UNIT_PREFIX) else self._status_targets
            for unit_id, path in find(key, kinds):
                changes.setdefault(unit_id, []).append((path, value))
        return kinds | {
            file.id: self._changed(file, kinds[file.id], changes[file.id])
            for file in files
            if file.id in changes
        }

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
        names = sorted({name for kind in kinds.values() for name in kind.statuses})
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
        for path, value in changes:
            values = _with(_with_inherited(values, kind, path), path, _parsed(value), report)
        answers = Answers(NumbersForm, values, report, abilities=file.rulebook.abilities.slots)
        rules = UnitRules(answers, file.rulebook)
        form = answers.fill(NumbersForm)
        if form and form.cost is None and kind.cost is not None:
            report.error(None, "cost must be a whole number")
        assembled = rules.assemble(form) if form else None
        self.needs += rules.needs
        self._report.include(
            fault if fault.path else replace(fault, message=f"{_UNIT_PREFIX}{kind.id}: {fault.message}")
            for fault in report.errors
        )
        if assembled is None:
            return kind
        return kind.model_copy(update={key: getattr(form, key) for key in Stats.model_fields} | assembled)


def _parsed(value: object) -> object:
    """The command line gives a list or a table as text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ContentError):
            return parse_toml(f"value = {value}", Report(None)).values["value"]
    return value


def _with_inherited(values: dict[str, Any], kind: UnitType, path: list[str]) -> dict[str, Any]:
    """A change to what the unit has from another file starts from a copy of that."""
    tables: dict[str, Mapping[str, Definition]]
    tables = {"actions": kind.all_actions, "pools": kind.all_pools, "statuses": kind.statuses}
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
