"""Finds the rows of a map among the titles, fences, indents and blank lines around it."""

import re
import textwrap
import unicodedata
from typing import NamedTuple

from game.content.definitions.types import FLOOR, MAX_SIDE_TILES
from game.content.faults import Report
from game.content.files.text_files import unfenced
from game.content.forms.file_forms import FLOOR_MARKS, WALL_MARKS
from game.content.levels.fences import Alphabet, tildes_are_tiles

_MARGIN = 200  # lines and columns that titles and indents may add to the largest map
_SOLID_WALL = re.compile(r"\s*[*#]{3,}")
_TITLE_WORD = re.compile(r"(?:#+ )?[A-Z][a-z]{2,}(?: [A-Za-z]+)*")
_TOO_LARGE = f"a map can be at most {MAX_SIDE_TILES}x{MAX_SIDE_TILES} tiles"


class Row(NamedTuple):
    line: int
    text: str


class MapText(NamedTuple):
    text: str
    first_line: int = 1
    is_multiline: bool = True  # False for a TOML string that spells its line breaks \n


def battle_rows(source: MapText, symbols: Alphabet, report: Report) -> list[Row]:
    """The map's rows, padded to one length."""

    def doubt(index: int) -> None:
        message = 'this line is taken for a code fence; for water, write it with terrain = { W = "water" }'
        report.warn(source.first_line + source.is_multiline * index, message)

    is_fenced = not tildes_are_tiles(source.text, symbols, doubt)
    rows = _without_captions(_rows(source, report, is_fenced), symbols, report)
    if _has_side_walls(rows):
        rows = _dedented(rows)
        if len(rows) > 2 and (gap := next((row for row in rows if not row.text), None)):
            raise report.fatal(gap.line, "a blank line cuts through the walls; remove it or fill it in")
    elif any(FLOOR in row.text for row in rows):
        _question_open_map(rows, report)
    return _padded(rows, report)


def conquest_rows(source: MapText, report: Report) -> list[Row]:
    rows = _rows(source, report)
    return _padded(_dedented(rows) if any(FLOOR in row.text for row in rows) else rows, report)


def _rows(source: MapText, report: Report, with_tildes: bool = True) -> list[Row]:
    text = unfenced(source.text, report, with_tildes=with_tildes).rstrip()
    if not text:
        raise report.fatal(source.first_line, "the map is empty")
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    first_line = source.first_line + source.is_multiline * text.count("\n", 0, start)
    if (height := text.count("\n", start) + 1) > MAX_SIDE_TILES + _MARGIN:
        raise report.fatal(first_line, f"this map has {height:,} rows; {_TOO_LARGE}")
    lines = text[start:].split("\n")
    rows = [Row(first_line + source.is_multiline * y, line.rstrip()) for y, line in enumerate(lines)]
    _check_width(rows, MAX_SIDE_TILES + _MARGIN, report)
    return [Row(line, unicodedata.normalize("NFC", text)) for line, text in rows]


def _check_width(rows: list[Row], limit: int, report: Report) -> None:
    for line, text in rows:
        if len(text) > limit:
            raise report.fatal(line, f"this row is {len(text):,} tiles long; {_TOO_LARGE}")


def _is_walled(text: str) -> bool:
    return bool(text) and text.lstrip()[0] in WALL_MARKS and text[-1] in WALL_MARKS


def _has_side_walls(rows: list[Row]) -> bool:
    return all(_is_walled(row.text) for row in rows if row.text)


def _without_captions(rows: list[Row], symbols: Alphabet, report: Report) -> list[Row]:
    """Drops the text above and below a map that is walled all round."""
    solid = [y for y, row in enumerate(rows) if _SOLID_WALL.fullmatch(row.text)]
    if len(solid) < 2 or solid[-1] - solid[0] < 2:
        return rows
    box = rows[solid[0] : solid[-1] + 1]
    captions = [row for row in rows[: solid[0]] + rows[solid[-1] + 1 :] if row.text]
    if not _has_side_walls(box):
        return rows
    # An older level's ===== stays a caption. A map that uses a newer symbol itself is not such a level.
    inside = set().union(*(row.text for row in box)) if captions else set[str]()
    is_new = any(symbols.is_symbol(letter) and not symbols.is_elder(letter) for letter in inside)
    is_symbol = symbols.is_symbol if is_new else symbols.is_elder
    readable = [
        row for row in captions if all(c in WALL_MARKS + FLOOR_MARKS or is_symbol(c) for c in row.text)
    ]
    if any(FLOOR in row.text or _is_walled(row.text) for row in readable):
        return rows
    if any(_is_walled(row.text) and len(row.text) == len(box[0].text) for row in captions):
        return rows
    for row in (row for row in readable if not all(map(symbols.is_terrain, row.text.replace(" ", "")))):
        report.warn(row.line, "this line is outside the walls, so it is taken for a title and not for units")
    return box


def _question_open_map(rows: list[Row], report: Report) -> None:
    """With dots for floor and no wall around, spaces and words could be meant either way."""
    first = rows[0]
    if _TITLE_WORD.fullmatch(first.text.strip()) and all(len(r.text) != len(first.text) for r in rows[1:]):
        message = "this looks like a title, which only a walled map can have; remove it, or pad it with dots"
        raise report.fatal(first.line, message)
    if all(row.text.startswith(" ") for row in rows if row.text):
        report.warn(first.line, "the map is indented but not walled, so the indent is read as floor")
    if all(len(row.text) > 4 and row.text[::2].count(" ") == 0 and row.text[1::2].isspace() for row in rows):
        report.warn(first.line, "the spaces between the tiles are read as floor too; remove them")
    if gap := next((row for row in rows if not row.text), None):
        report.warn(gap.line, "this blank line is read as a row of floor; remove it or fill it with dots")


def _dedented(rows: list[Row]) -> list[Row]:
    texts = textwrap.dedent("\n".join(row.text for row in rows)).split("\n")
    return [Row(row.line, text) for row, text in zip(rows, texts, strict=True)]


def _padded(rows: list[Row], report: Report) -> list[Row]:
    if tabbed := next((row for row in rows if "\t" in row.text), None):
        raise report.fatal(tabbed.line, "a tab could stand for any number of tiles; use spaces or dots")
    if len(rows) > MAX_SIDE_TILES:
        raise report.fatal(rows[0].line, f"this map has {len(rows):,} rows; {_TOO_LARGE}")
    _check_width(rows, MAX_SIDE_TILES, report)
    width = max(len(row.text) for row in rows)
    return [Row(line, text.ljust(width)) for line, text in rows]
