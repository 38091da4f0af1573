"""Reads one level file."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.content.battle_maps import read_battlefield
from game.content.conquest_maps import default_races, known_races, read_conquest_terrain
from game.content.definitions import Level, Options, Placement
from game.content.faults import ContentError, Fault, Report, ShownText
from game.content.file_kinds import looks_like_unit
from game.content.folders import id_from, name_from
from game.content.form_filling import Answers
from game.content.forms import LevelForm
from game.content.grids import MapText, battle_rows, conquest_rows
from game.content.lineup import Lineup, race_of
from game.content.overrides import Overrides
from game.content.routes import why_sides_never_meet
from game.content.rule_files import RuleFile
from game.content.symbols import Symbols
from game.content.text_files import line_at, read_text
from game.content.toml_files import parse_toml
from game.content.unit_files import RaceFile, UnitFile
from game.content.vocabulary import check_level_limits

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
_CONQUEST_DEFAULTS = {"max_rounds": 200, "players": ("human", "human")}


class LevelText(NamedTuple):
    """A level in TOML that has no file."""

    id: str
    text: str


def menu_order(path: Path) -> int | None:
    try:
        is_toml = path.suffix.lower() == ".toml"
        order = _read_answers(path, Report(path))[0].values.get("order") if is_toml else None
    except ContentError:
        return None
    return order if isinstance(order, int) else None


def _read_answers(origin: Path | LevelText, report: Report) -> tuple[Answers, MapText]:
    if isinstance(origin, LevelText):
        return _toml_answers(origin.text, report)
    text = read_text(origin, report)
    if origin.name.lower().endswith(".toml.txt"):
        raise report.fatal(None, "an editor has added .txt to this file's name; rename it to end in .toml")
    if origin.suffix.lower() != ".toml":
        if key := _MAP_KEY.search(text):
            raise report.fatal(line_at(text, key.start()), "a level with keys must be named .toml; rename it")
        text = _SCHEMA_LINE.sub("", text)
        return Answers(LevelForm, {"map": text}, report), MapText(text)
    return _toml_answers(text, report)


def _toml_answers(text: str, report: Report) -> tuple[Answers, MapText]:
    document = parse_toml(text, report)
    if looks_like_unit(document.values) and "map" not in document.values:
        raise report.fatal(None, "this looks like a unit file, not a level; it belongs in a mod's unittypes/")
    if "map" not in document.values and (line := document.lines.get(("legend", "map"))):
        raise report.fatal(line, "the map has become a part of [legend]; move it above that line")
    answers = Answers(LevelForm, document.values, report, document.lines)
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
        self._rule_files: list[RuleFile] = []  # those that options bring in
        self._races: list[RaceFile] = []
        self._map_line: int | None = None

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

    def read(self, options: Mapping[str, object]) -> Level:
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
        self._report.shows(answers.line("description"), answers.values.get("description", ""))
        # Faults that only follow from a faulty split or legend would bury the real one.
        is_map_readable = not {"split", "legend"} & (given - set(answers.values))
        settings = answers.values | overrides.options
        terrain: tuple[str, ...] = ()
        placements: tuple[Placement, ...] = ()
        if settings.get("mode") == "conquest":
            settings = _CONQUEST_DEFAULTS | settings | {"races": self._choose_races(answers, overrides)}
            for key in (key for key in _BATTLE_KEYS if key in answers.values):
                self._report.warn(answers.line(key), f"{key} has no effect in Conquest")
            terrain = read_conquest_terrain(conquest_rows(source, self._report), self._report)
        elif is_map_readable:
            self._refuse_races(answers, overrides)
            symbols = Symbols(self.lineup, answers, self._report)
            rows = battle_rows(source, symbols.is_symbol, self._report)
            split = settings.get("split", "top-bottom")
            terrain, placements, files = read_battlefield(rows, split, symbols, self._report)
            self._needed += files
        overrides.raise_errors()
        self._report.raise_errors()
        return self._assemble(settings, terrain, placements, overrides)

    def review(self) -> None:
        """Reads the level for its faults alone, the warnings that are too slow for every load included."""
        with suppress(ContentError):
            if reason := why_sides_never_meet(self.read({})):
                self._report.warn(self._map_line, reason)

    def _files(self) -> list[UnitFile | RaceFile | RuleFile]:
        units = [file.rules for file in self._needed if isinstance(file, UnitFile) and file.rules]
        rule_files = [*(file for rules in units for file in rules.needs), *self._rule_files]
        return [*self._needed, *dict.fromkeys(rule_files)]

    def _choose_races(self, answers: Answers, overrides: Overrides) -> tuple[str, ...]:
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

    def _refuse_races(self, answers: Answers, overrides: Overrides) -> None:
        message = 'races can be chosen only for a level with mode = "conquest"'
        if "races" in answers.values:
            self._report.error(answers.line("races"), message)
        if "races" in overrides.options:
            overrides.complain(message)

    def _assemble(
        self,
        settings: dict[str, Any],
        terrain: tuple[str, ...],
        placements: tuple[Placement, ...],
        overrides: Overrides,
    ) -> Level:
        needed = {file.id: file for file in self._needed if isinstance(file, UnitFile)}
        unit_types = overrides.applied_to([needed[key] for key in sorted(needed)])
        self._rule_files = overrides.needs
        overrides.raise_errors()
        try:
            check_level_limits(unit_types.values())
        except ValueError as error:
            raise self._report.fatal(self._map_line, f"{error}; use fewer unit types in it") from None
        return Level(
            id=self._id,
            name=settings.get("name") or name_from(self._own_id),
            description=settings.get("description", ""),
            mode=settings.get("mode", "battle"),
            terrain=terrain,
            placements=placements,
            unit_types=unit_types,
            races={race.id: race_of(race, unit_types) for race in self._races},
            options=Options(**{key: settings[key] for key in Options.model_fields if key in settings}),
        )
