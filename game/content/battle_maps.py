"""From the rows of a battle map to its terrain and its two armies."""

import re
from typing import NamedTuple

from game.content.definitions import FLOOR, MAX_UNITS, SIDES, WALL, Placement
from game.content.faults import Report
from game.content.fields import Side
from game.content.forms import FLOOR_MARKS, WALL_MARKS, Split
from game.content.grids import Row
from game.content.symbols import Symbols
from game.content.unit_files import UnitFile
from game.content.user_text import quoted

_UNIT_MARK = re.compile(f"[^{WALL_MARKS}{FLOOR_MARKS}]")
_MAX_UNKNOWN_SYMBOLS = 50
_SPLIT_RULES = {
    "top-bottom": "side 1 is the lower half and side 2 the upper",
    "left-right": "side 1 is the left half and side 2 the right",
    "case": "side 1 is UPPER CASE and side 2 lower case",
}


class Battlefield(NamedTuple):
    terrain: tuple[str, ...]
    placements: tuple[Placement, ...]
    files: list[UnitFile]


class _Mark(NamedTuple):
    letter: str
    x: int
    y: int
    line: int


def read_battlefield(rows: list[Row], split: Split, symbols: Symbols, report: Report) -> Battlefield:
    marks = _marks(rows, report)
    files: dict[str, UnitFile | None] = {}
    for mark in marks:
        if mark.letter not in files:
            files[mark.letter] = symbols.unit_file(mark.letter, mark.line, mark.x + 1)
            if sum(not symbols.is_symbol(letter) for letter in files) >= _MAX_UNKNOWN_SYMBOLS:
                raise report.fatal(mark.line, "with so many unknown symbols, this does not seem to be a map")
    sides = {mark: _side(mark, split, rows, report) for mark in marks if symbols.is_symbol(mark.letter)}
    # A side may lack units only because their symbols are mistyped.
    if len(sides) == len(marks):
        _question_sides(sides, split, rows[0].line, report)
    placements = tuple(
        Placement(type=file.id, side=side, pos=(mark.x, mark.y))
        for mark, side in sides.items()
        if side and (file := files[mark.letter])
    )
    tiles = str.maketrans(dict.fromkeys([*files, *FLOOR_MARKS], FLOOR) | dict.fromkeys(WALL_MARKS, WALL))
    terrain = tuple(row.text.translate(tiles) for row in rows)
    return Battlefield(terrain, placements, list({file.id: file for file in files.values() if file}.values()))


def _marks(rows: list[Row], report: Report) -> list[_Mark]:
    marks: list[_Mark] = []
    for y, (line, text) in enumerate(rows):
        marks += (_Mark(found[0], found.start(), y, line) for found in _UNIT_MARK.finditer(text))
        if len(marks) > MAX_UNITS:
            message = (
                f"a map can hold at most {MAX_UNITS:,} units, and all but * # . and spaces count as units"
            )
            raise report.fatal(line, message)
    return marks


def _side(mark: _Mark, split: Split, rows: list[Row], report: Report) -> Side | None:
    if split == "case":
        lead = mark.letter.isupper() - mark.letter.islower()
        problem, others = "has no letter case", '"top-bottom" or "left-right"'
    elif split == "left-right":
        lead = len(rows[0].text) - 1 - 2 * mark.x
        problem, others = "is on the middle column", '"top-bottom" or "case"'
    else:
        lead = 2 * mark.y - (len(rows) - 1)
        problem, others = "is on the middle row", '"left-right" or "case"'
    if lead:
        return 1 if lead > 0 else 2
    cure = "change it" if split == "case" else "move it"
    report.error(
        mark.line,
        f"{quoted(mark.letter)} in column {mark.x + 1} {problem}, so it is on neither side; "
        f"{cure}, or set split = {others}",
    )
    return None


def _question_sides(sides: dict[_Mark, Side | None], split: Split, first_line: int, report: Report) -> None:
    if None in sides.values():
        return
    for side in SIDES:
        if side not in sides.values():
            report.warn(
                first_line, f'side {side} has no units: with split = "{split}", {_SPLIT_RULES[split]}'
            )
    lower = [mark for mark in sides if mark.letter.islower()]
    upper = [mark for mark in sides if mark.letter.isupper()]
    if split == "case" or not lower or not upper:
        return
    if any(sides[mark] == 1 for mark in lower) or any(sides[mark] == 2 for mark in upper):
        message = (
            f'letter case is ignored, as {_SPLIT_RULES[split]}; to choose sides by case, set split = "case"'
        )
        report.warn(lower[0].line, message)
