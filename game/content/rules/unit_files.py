"""Reads one unit file or one race file."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.content.definitions.fields import STRAIGHT
from game.content.definitions.ids import id_from, name_from
from game.content.definitions.types import Stats, UnitType
from game.content.faults import ContentError, Report
from game.content.files.folders import real_path
from game.content.files.text_files import read_text
from game.content.forms.file_forms import FighterForm, RaceForm, UnitForm, WarriorForm
from game.content.forms.form_filling import FormValues
from game.content.forms.toml_files import parse_toml
from game.content.mods.asset_files import IconUse, ModelUse, find_icon, find_model
from game.content.mods.file_kinds import claimed_symbol, looks_like_level
from game.content.mods.mod import Mod
from game.content.rules.dead_rules import report_unused_in_conquest
from game.content.rules.rulebook import Rulebook
from game.content.rules.unit_rules import UnitRules
from game.content.spelling import capital

_COST_LINE = re.compile(r"^ *cost *[=:](?! *\{)", re.I | re.M)


@dataclass
class UnitFile:
    id: str
    path: Path
    report: Report
    rulebook: Rulebook
    full_id: str
    rules: UnitRules | None = None  # None when it is not even TOML
    unit_type: UnitType | None = None  # None when the file is broken
    symbol: str | None = None  # the one it claims, as far as even a broken file shows
    symbol_line: int | None = None
    has_cost: bool = False  # likewise
    is_warrior: bool = False
    model: ModelUse | None = None
    icon: IconUse | None = None  # if it is a file


@dataclass
class RaceFile:
    id: str
    path: Path
    report: Report
    name: str
    warriors: list[str]
    model: ModelUse | None = None  # of its castle


def read_unit(path: Path, mod: Mod, rulebook: Rulebook, *, is_warrior: bool) -> UnitFile:
    file = UnitFile(
        id_from(path.stem),
        path,
        Report(path),
        rulebook,
        mod.full_id(path.stem),
        has_cost=is_warrior,
        is_warrior=is_warrior,
    )
    form_type: type[FighterForm] = WarriorForm if is_warrior else UnitForm
    text = ""
    try:
        text = read_text(path, file.report)
        document = parse_toml(text, file.report)
    except ContentError:
        file.symbol = claimed_symbol(text)
        file.has_cost |= bool(_COST_LINE.search(text))
        return file
    if looks_like_level(document.values):
        file.report.error(None, "this looks like a level; move it to the mod's levels/")
        return file
    answers = FormValues(form_type, document.values, file.report, document.lines, rulebook.abilities.slots)
    file.rules = UnitRules(answers, rulebook)
    file.has_cost |= "cost" in answers.values
    if not is_warrior and "cost" in answers.values and "symbol" not in answers.values:
        message = "a warrior, which has a cost and no symbol, needs a race.toml in its folder"
        file.report.error(answers.line("cost"), message)
        form_type = WarriorForm
    form = answers.fill(form_type)
    if "symbol" in answers.values:
        file.symbol, file.symbol_line = capital(answers.values["symbol"]), answers.line("symbol")
    file.model = find_model("model", answers, path, mod)
    icon, file.icon = find_icon(answers, path, mod)
    rules = file.rules.assemble(form) if form else None
    if form is None or rules is None or file.report.errors:
        return file
    _question_stats(form, answers, file.report)
    name = form.name or name_from(file.id)
    file.unit_type = UnitType(
        id=file.id,
        name=name,
        symbol=form.symbol or capital(name[0]),
        icon=icon,
        model=file.model.model if file.model else None,
        **{key: getattr(form, key) for key in Stats.model_fields},
        **rules,
    )
    if is_warrior and not form.symbol:
        report_unused_in_conquest(file.unit_type, answers)
    file.report.shows(answers.line("name") if form.name else None, name)
    if not icon:
        file.report.shows(file.symbol_line, form.symbol or "")
    return file


def _question_stats(stats: Stats, answers: FormValues, report: Report) -> None:
    for key in ("movement_speed", "attack_range"):
        if 0 < (tiles := getattr(stats, key)) < STRAIGHT:
            message = f"{key} counts movement points, not tiles: one tile costs 5, or 7 diagonally"
            report.warn(answers.line(key), f"{message}; did you mean {tiles * STRAIGHT}?")


def read_race(path: Path, mod: Mod, warriors: list[str]) -> RaceFile:
    race_id = id_from(path.parent.name or real_path(path.parent).name)
    file = RaceFile(race_id, path, Report(path), name_from(race_id), warriors)
    if not warriors:
        file.report.error(None, "this race has no warriors; put their unit files beside this one")
    try:
        document = parse_toml(read_text(path, file.report), file.report)
    except ContentError:
        return file
    answers = FormValues(RaceForm, document.values, file.report, document.lines)
    if (form := answers.fill(RaceForm)) and form.name:
        file.name = form.name
    file.report.shows(answers.line("name") if "name" in answers.values else None, file.name)
    file.model = find_model("castle", answers, path, mod)
    return file
