"""From a level's text to a draft. A level that could not be played yet is read all the same."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content import FLOOR, WALL, ContentError, Pos
from game.content.definitions.types import CONQUEST_CELLS, SIDES
from game.content.faults import Report
from game.content.files.text_files import plain_text
from game.content.forms.file_forms import LevelForm
from game.content.forms.form_filling import FormValues
from game.content.forms.scenario_forms import UnitEntry
from game.content.levels.battle_maps import read_battlefield
from game.content.levels.grids import MapText, Row, battle_rows, conquest_rows
from game.content.levels.level_files import answers_in
from game.content.levels.lineup import Lineup
from game.content.levels.symbols import Symbols
from game.content.spelling import suggest_or_list
from game.content.user_text import quoted
from game.editor.draft import TILE_LISTS, Draft, Piece

# In the order in which a new file has them. The editor leaves every other key as it finds it.
KEYS = (
    "name", "description", "briefing", "closing", "players", "races", "side_names", "turn_order",
    "move_after_attack", "cut_corners", "shoot_over_units", "max_rounds", "start", "goals", "events",
)  # fmt: skip
_PAIRS = ("players", "races", "side_names")


@dataclass(frozen=True)
class Sheet:
    """A level's text, and all that is needed to write an edit back into it."""

    text: str
    is_toml: bool
    draft: Draft
    answers: FormValues
    source: MapText
    rows: list[Row]
    symbols: Symbols
    listed: list[Pos]  # the units of [[units]], in their order

    @property
    def split(self) -> Any:
        return self.answers.values.get("split", "top-bottom")


def read_sheet(text: str, is_toml: bool, lineup: Lineup, path: Path | None = None) -> Sheet:
    """Raises ContentError if the map or the units cannot be made out."""
    report = Report(path)
    answers, source = answers_in(plain_text(text, report), is_toml, report)
    keys = {key: _plain(answers.values[key]) for key in KEYS if answers.values.get(key) not in (None, "", [])}
    if not _is_shaped(answers.values, keys):
        answers.fill(LevelForm)
        raise ContentError(report.errors) if report.errors else report.fatal(None, "this is not a level")
    # Any other fault is for the verdict to tell of.
    report = answers.report = Report(path)
    symbols, listed = Symbols(lineup, answers, report), list[Pos]()
    if answers.values.get("mode") == "conquest":
        rows = conquest_rows(source, report)
        draft = Draft("conquest", tuple(_cells(row, report) for row in rows), {}, keys)
    else:
        rows = battle_rows(source, symbols, report)
        field = read_battlefield(rows, answers.values.get("split", "top-bottom"), symbols, SIDES, report)
        names = {slot.file: name for name, slot in lineup.terrains.slots.items()}
        covers = {FLOOR: FLOOR, WALL: WALL} | {letter: names[file] for letter, file in field.terrains.items()}
        draft = Draft("battle", tuple(tuple(map(covers.__getitem__, row)) for row in field.rows), {}, keys)
        units = {each.pos: Piece(each.type, each.side) for each in field.placements}
        for index, given in enumerate(answers.values.get("units", ())):
            pos, piece = _listed(given, index, answers, lineup)
            if pos in units or not draft.holds(pos):
                report.error(answers.line("units", index, "at"), "this tile is taken, or off the board")
            units[pos] = piece
            listed.append(pos)
        draft = draft.with_units(units)
    report.raise_errors()
    return Sheet(text, is_toml, draft, answers, source, rows, symbols, listed)


def _cells(row: Row, report: Report) -> tuple[str, ...]:
    if unknown := row.text.strip(CONQUEST_CELLS + " "):
        raise report.fatal(
            row.line, f"unknown cell {quoted(unknown[0])}; a Conquest map has {CONQUEST_CELLS}"
        )
    return tuple(row.text.replace(" ", FLOOR))


def _listed(given: Any, index: int, answers: FormValues, lineup: Lineup) -> tuple[Pos, Piece]:
    entry, line = answers.fill_table(UnitEntry, given, "units"), answers.line("units", index)
    if entry is None:
        raise ContentError(answers.report.errors)
    if (name := lineup.units.find(entry.type)) is None:
        hint = suggest_or_list(entry.type, sorted(lineup.unit_files))
        raise answers.report.fatal(line, f"unknown unit type {quoted(entry.type)}{hint}")
    return entry.at, Piece(name, entry.side, entry.name, entry.tags, entry.health, entry.stance)


def _plain(value: object) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each not in ("", [], ())}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def _is_shaped(values: dict[str, Any], keys: dict[str, Any]) -> bool:
    """Whether the lists and tables that the editor looks into are such."""

    def are(kind: type, items: object) -> bool:
        return isinstance(items, list | tuple) and all(isinstance(each, kind) for each in items)

    def are_tiles(tiles: Any) -> bool:
        return are(list, tiles) and all(len(tile) == 2 and are(int, tile) for tile in tiles)

    legends = [values.get(key, {}) for key in ("legend", "terrain")]
    lists = [values.get(key, ()) for key in ("units", *TILE_LISTS)]
    if not (
        isinstance(values.get("map"), str) and are(dict, legends) and all(are(dict, each) for each in lists)
    ):
        return False
    spawns = [event.get("spawn", []) for event in keys.get("events", ())]
    tiles = [
        each.get(key, []) for name in TILE_LISTS for each in keys.get(name, ()) for key in TILE_LISTS[name]
    ]
    return (
        all(are(str, list(legend.values())) for legend in legends)
        and all(are(str, keys[key]) and len(keys[key]) == 2 for key in _PAIRS if key in keys)
        and all(are(dict, spawn) and are_tiles([each.get("at") for each in spawn]) for spawn in spawns)
        and all(map(are_tiles, [keys.get("start", []), *tiles]))
        and values.get("split", "case") in ("case", "top-bottom", "left-right")
    )
