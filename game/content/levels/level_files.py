"""Reads one level file."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.content.definitions.ids import id_from, name_from
from game.content.definitions.types import SIDES, Level, Options
from game.content.definitions.vocabulary import check_level_limits
from game.content.definitions.workload import check_fights
from game.content.faults import ContentError, Fault, OptionError, Report, ShownText
from game.content.files.text_files import line_at, plain_text, read_text
from game.content.forms.file_forms import LevelForm
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import ScenarioForm, UnitEntry
from game.content.forms.toml_files import parse_toml
from game.content.levels.battle_maps import Battlefield, read_battlefield
from game.content.levels.conquest_maps import default_races, known_races, read_conquest_terrain
from game.content.levels.grids import MapText, battle_rows, conquest_rows
from game.content.levels.lineup import Lineup, race_of
from game.content.levels.overrides import Overrides
from game.content.levels.routes import can_get_to, why_sides_never_meet
from game.content.levels.scenario_checks import Errand
from game.content.levels.staging import Staging
from game.content.levels.symbols import Symbols
from game.content.mods.file_kinds import looks_like_unit
from game.content.rules.rule_files import RuleFile
from game.content.rules.unit_files import RaceFile, UnitFile
from game.content.user_text import quoted

_SCHEMA_LINE = re.compile(r"\A#:schema .*")  # an editor's line, which in a grid would begin with a wall
_MAP_KEY = re.compile(r"""^map *= *["']""", re.MULTILINE)
_BATTLE_KEYS = (
    "turn_order",
    "move_after_attack",
    "cut_corners",
    "shoot_over_units",
    "split",
    "legend",
    "lessons",
)
_TEXTS = ("description", "briefing", "closing")
_SCENARIO_KEYS = ("terrain", *ScenarioForm.model_fields)
CONQUEST_DEFAULTS = {"max_rounds": 200, "players": ("human", "human")}


class LevelText(NamedTuple):
    """A level that has no file."""

    id: str
    text: str
    is_toml: bool = True


def _read_answers(origin: Path | LevelText, report: Report) -> tuple[FormValues, MapText]:
    if isinstance(origin, LevelText):
        return answers_in(plain_text(origin.text, report), origin.is_toml, report)
    text = read_text(origin, report)
    if origin.name.lower().endswith(".toml.txt"):
        raise report.fatal(None, "an editor has added .txt to this file's name; rename it to end in .toml")
    return answers_in(text, origin.suffix.lower() == ".toml", report)


def answers_in(text: str, is_toml: bool, report: Report) -> tuple[FormValues, MapText]:
    if not is_toml:
        if key := _MAP_KEY.search(text):
            raise report.fatal(line_at(text, key.start()), "a level with keys must be named .toml; rename it")
        text = _SCHEMA_LINE.sub("", text)
        return FormValues(LevelForm, {"map": text}, report), MapText(text)
    return _toml_answers(text, report)


def _toml_answers(text: str, report: Report) -> tuple[FormValues, MapText]:
    document = parse_toml(text, report)
    if looks_like_unit(document.values) and "map" not in document.values:
        raise report.fatal(None, "this looks like a unit file, not a level; it belongs in a mod's unittypes/")
    if "map" not in document.values and (line := document.lines.get(("legend", "map"))):
        raise report.fatal(line, "the map has become a part of [legend]; move it above that line")
    answers = FormValues(LevelForm, document.values, report, document.lines)
    block_line = document.block_lines.get(answers.spelled("map"))
    first_line = block_line or answers.line("map") or 1
    return answers, MapText(answers.values.get("map", ""), first_line, is_multiline=block_line is not None)


class LevelReader:
    """One reading of a level file. `warnings` and `source_files` tell what was met on the way."""

    def __init__(self, origin: Path | LevelText, lineup: Lineup, level_id: str | None = None) -> None:
        self.path = origin if isinstance(origin, Path) else None
        self._origin = origin
        self.lineup = lineup
        self._own_id = id_from(origin.stem if isinstance(origin, Path) else origin.id)
        self._id = level_id or self._own_id
        self._report = Report(self.path)
        self._needed: list[UnitFile | RaceFile] = []
        self._rule_files: list[RuleFile] = []  # of its terrain, and those that options bring in
        self._races: list[RaceFile] = []
        self._map_line: int | None = None
        self._errands: list[Errand] = []
        self._recruits: Sequence[UnitEntry] = ()

    @property
    def errors(self) -> list[Fault]:
        return self._report.errors

    @property
    def warnings(self) -> list[Fault]:
        return self._report.warnings + [fault for file in self._files() for fault in file.report.warnings]

    @property
    def shown(self) -> list[ShownText]:
        return self._report.shown

    @property
    def source_files(self) -> list[Path]:
        blamed = [Path(fault.path) for fault in self._report.errors if fault.path]
        paths = [self.path, *(file.path for file in self._files()), *blamed]
        return [path for path in dict.fromkeys(paths) if path]

    def read(self, options: Mapping[str, object], recruits: Sequence[UnitEntry] = ()) -> Level:
        """The `recruits` join those of [[units]]."""
        self._recruits = recruits
        overrides = Overrides(options)
        overrides.raise_errors()
        answers, source = _read_answers(self._origin, self._report)
        self._map_line = source.first_line
        given = set(answers.values)
        answers.fill(LevelForm)
        if "map" not in answers.values or "mode" in given - set(answers.values):
            raise ContentError(self._report.errors)
        name = answers.values.get("name")
        self._report.shows(answers.line("name") if name else None, name or self._own_id)
        for key in _TEXTS:
            self._report.shows(answers.line(key), answers.values.get(key, "").replace("\n", " "))
        settings = answers.values | overrides.options
        if settings.get("mode") == "conquest":
            settings = CONQUEST_DEFAULTS | settings | {"races": self._choose_races(answers, overrides)}
            keys = self._conquest_keys(source, answers, given, overrides)
        elif {"split", "legend", "terrain"} & (given - set(answers.values)):
            overrides.raise_errors()
            raise ContentError(self._report.errors)  # faults that only follow from these would bury them
        else:
            self._refuse_races(answers, overrides)
            keys = self._battle_keys(source, answers, settings, given, overrides)
        self._rule_files += overrides.needs
        return Level(
            id=self._id,
            name=settings.get("name") or name_from(self._own_id),
            **{key: settings.get(key, "") for key in _TEXTS},
            mode=settings.get("mode", "battle"),
            options=Options(**{key: settings[key] for key in Options.model_fields if key in settings}),
            **keys,
        )

    def review(self) -> Level | None:
        """Reads the level for its faults alone, the warnings that are too slow for every load included."""
        with suppress(ContentError):
            level = self.read({})
            if reason := why_sides_never_meet(level):
                self._report.warn(self._map_line, reason)
            for line, tiles, units in self._errands:
                if not can_get_to(level, units, tiles):
                    message = "no unit that counts here can get to these tiles, so this never happens"
                    self._report.warn(line, f"{message}; open a way, or choose others")
            return level
        return None

    def _files(self) -> list[UnitFile | RaceFile | RuleFile]:
        units = [file.rules for file in self._needed if isinstance(file, UnitFile) and file.rules]
        rule_files = [*(file for rules in units for file in rules.needs), *self._rule_files]
        return [*self._needed, *dict.fromkeys(rule_files)]

    def _battle_keys(
        self,
        source: MapText,
        answers: FormValues,
        settings: dict[str, Any],
        given: set[str],
        overrides: Overrides,
    ) -> dict[str, Any]:
        symbols = Symbols(self.lineup, answers, self._report)
        rows = battle_rows(source, symbols, self._report)
        form = _scenario_in(answers)
        manned = {
            each.side for each in (*form.units, *(each for event in form.events for each in event.spawn))
        }
        if {"units", "events"} & (given - set(answers.values)):
            manned = set(SIDES)
        field = read_battlefield(rows, settings.get("split", "top-bottom"), symbols, manned, self._report)
        self._rule_files += [each for file in field.terrains.values() for each in (file, *file.needs)]
        overrides.raise_errors()
        max_rounds = settings.get("max_rounds", Options.model_fields["max_rounds"].default)
        keys = self._stage(field, form, answers, Overrides({}), max_rounds)
        if not overrides.changes_rules:
            return keys
        # The files are sound, so whatever is wrong from here on is the fault of an option.
        changed = overrides.scenario_answers(answers)
        try:
            form = changed.fill(ScenarioForm) or ScenarioForm()
            return self._stage(field, form, changed, overrides, max_rounds)
        except ContentError as error:
            raise OptionError(error.faults) from None

    def _stage(
        self,
        field: Battlefield,
        form: ScenarioForm,
        answers: FormValues,
        overrides: Overrides,
        max_rounds: int,
    ) -> dict[str, Any]:
        form = form.model_copy(update={"units": (*form.units, *self._recruits)})
        staging = Staging(field, form, answers, self.lineup)
        try:
            return staging.level_keys(overrides, max_rounds)
        finally:
            self._needed, self._errands = list(staging.files.values()), staging.errands

    def _conquest_keys(
        self, source: MapText, answers: FormValues, given: set[str], overrides: Overrides
    ) -> dict[str, Any]:
        for key in (key for key in _BATTLE_KEYS if key in answers.values):
            self._report.warn(answers.line(key), f"{key} has no effect in Conquest")
        for key in (key for key in _SCENARIO_KEYS if key in given):
            self._report.error(
                answers.line(key), f'{key} is only for a battle; remove it, or mode = "conquest"'
            )
        for key in overrides.scenario:
            overrides.complain(f"{quoted(key)} is only for a battle, and this is a Conquest map")
        terrain = read_conquest_terrain(conquest_rows(source, self._report), self._report)
        overrides.raise_errors()
        self._report.raise_errors()
        needed = {file.id: file for file in self._needed if isinstance(file, UnitFile)}
        overrides.applied_to_terrain({})
        unit_types = overrides.applied_to([needed[key] for key in sorted(needed)])
        overrides.raise_errors()
        try:
            check_level_limits(unit_types.values())
        except ValueError as error:
            raise self._report.fatal(self._map_line, f"{error}; use fewer unit types in it") from None
        try:
            check_fights(unit_types)
        except ValueError as error:
            raise self._report.fatal(self._map_line, str(error)) from None
        races = {race.id: race_of(race, unit_types) for race in self._races}
        return {"terrain": terrain, "unit_types": unit_types, "races": races}

    def _choose_races(self, answers: FormValues, overrides: Overrides) -> tuple[str, ...]:
        if "races" in overrides.options:
            races = known_races(overrides.options["races"], self.lineup, overrides.complain)
        elif "races" in answers.values:
            complain = partial(self._report.error, answers.line("races"))
            races = known_races(answers.values["races"], self.lineup, complain)
        elif not (races := default_races(self.lineup)):
            self._report.error(
                answers.line("mode"), "Conquest needs a race: a unittypes/ folder with a race.toml"
            )
        for race, warriors in self.lineup.muster(races):
            self._races.append(race)
            self._needed += [race, *warriors]
        self._report.include(fault for file in self._needed for fault in file.report.errors)
        return tuple(races)

    def _refuse_races(self, answers: FormValues, overrides: Overrides) -> None:
        message = 'races can be chosen only for a level with mode = "conquest"'
        if "races" in answers.values:
            self._report.error(answers.line("races"), message)
        if "races" in overrides.options:
            overrides.complain(message)


def _scenario_in(answers: FormValues) -> ScenarioForm:
    """As much as is left when the answers have been filled in once, and have lost their faulty values."""
    values = {key: answers.values[key] for key in ScenarioForm.model_fields if key in answers.values}
    return ScenarioForm.model_validate(values) if values else ScenarioForm.model_construct()
