"""From the rows of a battle map to its terrain and its two armies."""

import re
from collections.abc import Collection, Iterable
from itertools import chain
from string import ascii_lowercase, digits
from typing import NamedTuple

from game.content.definitions.fields import Pos, Side
from game.content.definitions.roster import MAX_UNITS
from game.content.definitions.scenario import MAX_TERRAINS, Placement
from game.content.definitions.types import FLOOR, SIDES, WALL
from game.content.faults import Report
from game.content.forms.file_forms import FLOOR_MARKS, WALL_MARKS, Split
from game.content.levels.grids import Row
from game.content.levels.symbols import Symbols
from game.content.rules.terrain_files import TerrainFile
from game.content.rules.unit_files import UnitFile
from game.content.user_text import quoted

_MAX_UNKNOWN_SYMBOLS = 50
_SPLIT_RULES = {
    "top-bottom": "side 1 is the lower half and side 2 the upper",
    "left-right": "side 1 is the left half and side 2 the right",
    "case": "side 1 is UPPER CASE and side 2 lower case",
}
_NO_SIDE = {
    "case": ("has no letter case", '"top-bottom" or "left-right"'),
    "left-right": ("is on the middle column", '"top-bottom" or "case"'),
    "top-bottom": ("is on the middle row", '"left-right" or "case"'),
}


class Battlefield(NamedTuple):
    rows: tuple[str, ...]
    placements: tuple[Placement, ...]
    files: list[UnitFile]
    terrains: dict[str, TerrainFile]  # by letter in the rows
    line: int


class _Mark(NamedTuple):
    letter: str
    x: int
    y: int
    line: int


def read_battlefield(
    rows: list[Row], split: Split, symbols: Symbols, manned: Collection[Side], report: Report
) -> Battlefield:
    """`manned` are the sides that have units outside the grid."""
    letters = set().union(*(row.text for row in rows)) - set(WALL_MARKS + FLOOR_MARKS)
    ground = _ground(sorted(filter(symbols.is_terrain, letters)), rows, symbols, report)
    marks = _marks(rows, "".join(ground), report)
    files: dict[str, UnitFile | None] = {}
    for mark in marks:
        if mark.letter not in files:
            files[mark.letter] = symbols.unit_file(mark.letter, mark.line, mark.x + 1)
            if sum(not symbols.is_symbol(letter) for letter in files) >= _MAX_UNKNOWN_SYMBOLS:
                raise report.fatal(mark.line, "with so many unknown symbols, this does not seem to be a map")
    sides = {mark: _side(mark, split, rows, report) for mark in marks if symbols.is_symbol(mark.letter)}
    # A side may lack units only because their symbols are mistyped.
    if len(sides) == len(marks):
        _question_sides(sides, manned, split, rows[0].line, report)
    placements = tuple(
        Placement(type=file.id, side=side, pos=(mark.x, mark.y))
        for mark, side in sides.items()
        if side and (file := files[mark.letter])
    )
    lettered = _lettered(file for file in ground.values() if file)
    tiles = dict.fromkeys([*files, *FLOOR_MARKS], FLOOR) | dict.fromkeys(WALL_MARKS, WALL)
    table = str.maketrans(
        tiles | {letter: lettered[file] if file else FLOOR for letter, file in ground.items()}
    )
    return Battlefield(
        tuple(row.text.translate(table) for row in rows),
        placements,
        list({file.id: file for file in files.values() if file}.values()),
        {letter: file for file, letter in lettered.items()},
        rows[0].line,
    )


def _ground(
    letters: list[str], rows: list[Row], symbols: Symbols, report: Report
) -> dict[str, TerrainFile | None]:
    ground: dict[str, TerrainFile | None] = {}
    for letter in letters:
        line = next(row.line for row in rows if letter in row.text)
        ground[letter] = symbols.terrain_file(letter, line)
        if len(set(ground.values()) - {None}) > MAX_TERRAINS:
            raise report.fatal(line, f"a level may have at most {MAX_TERRAINS} different terrains")
    return ground


def _lettered(files: Iterable[TerrainFile]) -> dict[TerrainFile, str]:
    """Each has its own symbol; of two with one symbol, the second has a spare letter."""
    letters = {file: file.symbol or "" for file in files}
    spare = (letter for letter in chain(digits, ascii_lowercase) if letter not in letters.values())
    firsts = {letter: file for file, letter in reversed(letters.items())}
    return {file: letter if firsts[letter] is file else next(spare) for file, letter in letters.items()}


def _marks(rows: list[Row], terrain: str, report: Report) -> list[_Mark]:
    unit_mark = re.compile(f"[^{re.escape(WALL_MARKS + FLOOR_MARKS + terrain)}]")
    marks: list[_Mark] = []
    for y, (line, text) in enumerate(rows):
        marks += (_Mark(found[0], found.start(), y, line) for found in unit_mark.finditer(text))
        if len(marks) > MAX_UNITS:
            message = (
                f"a map can hold at most {MAX_UNITS:,} units, and each symbol of no terrain counts as one"
            )
            raise report.fatal(line, message)
    return marks


def side_on(split: Split, pos: Pos, size: Pos) -> Side | None:
    """By the half of the board; None on its middle line."""
    lead = size[0] - 1 - 2 * pos[0] if split == "left-right" else 2 * pos[1] - (size[1] - 1)
    return 1 if lead > 0 else 2 if lead else None


def _side(mark: _Mark, split: Split, rows: list[Row], report: Report) -> Side | None:
    if split == "case":
        side: Side | None = 1 if mark.letter.isupper() else 2 if mark.letter.islower() else None
    else:
        side = side_on(split, (mark.x, mark.y), (len(rows[0].text), len(rows)))
    if side:
        return side
    problem, others = _NO_SIDE[split]
    cure = "change it" if split == "case" else "move it"
    report.error(
        mark.line,
        f"{quoted(mark.letter)} in column {mark.x + 1} {problem}, so it is on neither side; "
        f"{cure}, or set split = {others}",
    )
    return None


def _question_sides(
    sides: dict[_Mark, Side | None], manned: Collection[Side], split: Split, first_line: int, report: Report
) -> None:
    if None in sides.values():
        return
    for side in SIDES:
        if side not in sides.values() and side not in manned:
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
