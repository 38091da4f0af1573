"""Keeps the game's own unit types from one reading to the next, since live reload reads them all again."""

from dataclasses import replace
from pathlib import Path

from game.content.faults import ContentError, Report
from game.content.files.text_files import read_text
from game.content.mods.mod import Mod
from game.content.rules.rulebook import Rulebook
from game.content.rules.unit_files import UnitFile, read_unit

_kept: dict[Path, tuple[object, UnitFile]] = {}  # each with all that its reading depended on


class OwnUnits:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        scopes = (rulebook.abilities, rulebook.statuses, rulebook.terrains)
        files = [(name, slot.file) for scope in scopes for name, slot in scope.slots.items()]
        # A fault may come of any other file, and go with it.
        self._are_rules_sound = not any(file.report.faults for _, file in files)
        self._rules = [(name, file.path, file.text) for name, file in files], list(rulebook.units.slots)

    def read(self, path: Path, mod: Mod, *, is_warrior: bool) -> UnitFile:
        try:
            inputs = read_text(path, Report(path)), is_warrior, self._rules
        except ContentError:
            return read_unit(path, mod, self._rulebook, is_warrior=is_warrior)
        if self._are_rules_sound and path in _kept and _is_current(*_kept[path], inputs):
            return self._copy(_kept[path][1])
        file = read_unit(path, mod, self._rulebook, is_warrior=is_warrior)
        if not file.report.faults:
            _kept[path] = inputs, self._copy(file)
        return file

    def _copy(self, file: UnitFile) -> UnitFile:
        """With a report of its own, to which the checks across files may add."""
        report = Report(file.path)
        report.shown += file.report.shown
        return replace(file, report=report, rulebook=self._rulebook)


def _is_current(inputs_then: object, file: UnitFile, inputs: object) -> bool:
    needs = file.rules.needs if file.rules else []
    return inputs_then == inputs and not any(needed.report.faults for needed in needs)
