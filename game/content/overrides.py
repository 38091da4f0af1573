"""Options and stats that are set when a level is opened, over those of its files."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.content.definitions import Stats, UnitType
from game.content.faults import OptionError, Report
from game.content.form_filling import Answers
from game.content.forms import OptionsForm
from game.content.spelling import recognize, suggest_or_list
from game.content.user_text import quoted

_UNIT_PREFIX = "unit."


class Overrides:
    def __init__(self, given: Mapping[str, object]) -> None:
        self._report = Report(None)
        given = {str(key).strip(): value for key, value in given.items()}
        self._stats = {key: value for key, value in given.items() if key.lower().startswith(_UNIT_PREFIX)}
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

    def applied_to(self, unit_types: Mapping[str, UnitType]) -> dict[str, UnitType]:
        changes: dict[str, dict[str, Any]] = {}
        for key, value in self._stats.items():
            if target := self._target(key, unit_types):
                unit_id, path = target
                stats = changes.setdefault(unit_id, _stats_of(unit_types[unit_id]))
                _set(stats, path, value)
        return {
            unit_id: self._changed(kind, changes[unit_id]) if unit_id in changes else kind
            for unit_id, kind in unit_types.items()
        }

    def _target(self, key: str, unit_types: Mapping[str, UnitType]) -> tuple[str, list[str]] | None:
        parts = key.split(".", 16)[1:]
        if len(parts) < 2:
            self.complain(f"{quoted(key)} needs a unit type and a stat, as in unit.tank.max_health")
            return None
        # An id may have dots of its own.
        for length in range(len(parts) - 1, 0, -1):
            if unit_id := recognize(".".join(parts[:length]), unit_types):
                return unit_id, parts[length:]
        hint = suggest_or_list(parts[0], sorted(unit_types))
        self.complain(f"{quoted(key)}: this level has no unit type {quoted(parts[0])}{hint}")
        return None

    def _changed(self, kind: UnitType, values: dict[str, Any]) -> UnitType:
        report = Report(None)
        stats = Answers(Stats, values, report).fill(Stats)
        if stats and stats.cost is None and kind.cost is not None:
            report.error(None, "cost must be a whole number")
        self._report.include(
            replace(fault, message=f"{_UNIT_PREFIX}{kind.id}: {fault.message}") for fault in report.errors
        )
        return kind.model_copy(update=dict(stats)) if stats else kind


def _stats_of(kind: UnitType) -> dict[str, Any]:
    return kind.model_dump(include=set(Stats.model_fields), exclude_none=True)


def _set(table: dict[str, Any], path: list[str], value: object) -> None:
    key = recognize(path[0], table) or path[0]
    if len(path) == 1:
        table[key] = value
        return
    inner = table.get(key)
    table[key] = dict(inner) if isinstance(inner, dict) else {}
    _set(table[key], path[1:], value)
