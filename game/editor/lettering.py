"""Chooses the character of each tile, and which units must be listed outside the grid."""

from collections.abc import Iterator
from itertools import chain, count
from string import ascii_uppercase
from typing import Literal

from game.content import FLOOR, WALL, Pos
from game.content.levels.battle_maps import side_on
from game.content.levels.lineup import Lineup
from game.content.levels.symbols import Symbols
from game.editor.draft import Draft, Piece
from game.editor.reading import Sheet

Legend = Literal["legend", "terrain"]
_RISKY = "'`~"  # three of one may end the map's quotes, or pass for a code fence


class Lettering:
    """With `pins`, every letter goes into a legend, so that no other mod can claim it.

    Being `wary`, it uses no character that a row could be misread by.
    """

    def __init__(self, sheet: Sheet, draft: Draft, lineup: Lineup, pins: bool, wary: bool) -> None:
        self._sheet, self._draft, self._lineup, self._pins, self._wary = sheet, draft, lineup, pins, wary
        self.added: dict[Legend, dict[str, str]] = {"legend": {}, "terrain": {}}
        self._letters: dict[tuple[Legend, str], str] = {}
        self._taken = {letter.upper() for letter in set().union(*(row.text for row in sheet.rows))}
        self._taken |= {key.upper() for name in self.added for key in sheet.answers.values.get(name, {})}
        stays = {pos for pos in sheet.listed if pos in draft.units}
        self.in_grid = {
            pos: piece for pos, piece in draft.units.items() if pos not in stays and self._fits(pos)
        }
        self._by_row: dict[int, dict[int, Piece]] = {}
        for (x, y), piece in self.in_grid.items():
            self._by_row.setdefault(y, {})[x] = piece
        self._written = self._as_written()

    def row(self, y: int) -> str:
        covers = self._draft.rows[y]
        letters = list(
            map({cover: self._ground(cover) for cover in dict.fromkeys(covers)}.__getitem__, covers)
        )
        for x, piece in sorted(self._by_row.get(y, {}).items()):
            letter = self._letter("legend", piece.type)
            letters[x] = letter.lower() if self._sheet.split == "case" and piece.side == 2 else letter
        return "".join(letters)

    def _ground(self, cover: str) -> str:
        if self._draft.mode == "conquest" or cover == FLOOR:
            return cover
        return self._written.get(("terrain", WALL), WALL) if cover == WALL else self._letter("terrain", cover)

    def _fits(self, pos: Pos) -> bool:
        piece: Piece = self._draft.units[pos]
        split = self._sheet.split
        is_on_its_side = split == "case" or side_on(split, pos, self._draft.size) == piece.side
        return piece.is_plain and self._draft.ground(pos) == FLOOR and is_on_its_side

    def _as_written(self) -> dict[tuple[Legend, str], str]:
        old, rows, listed = self._sheet.draft, self._sheet.rows, set(self._sheet.listed)
        written: dict[tuple[Legend, str], str] = {}
        for row, covers in zip(rows, old.rows, strict=True):
            written |= {("terrain", cover): row.text[covers.index(cover)] for cover in set(covers)}
        for (x, y), piece in old.units.items():
            if (x, y) not in listed:
                written["legend", piece.type] = rows[y].text[x].upper()
        return written

    def _letter(self, legend: Legend, name: str) -> str:
        if (legend, name) not in self._letters:
            self._letters[legend, name] = self._known(legend, name) or self._new(legend, name)
        return self._letters[legend, name]

    def _known(self, legend: Legend, name: str) -> str | None:
        """One that means it already."""
        given = [key.upper() for key in self._sheet.answers.values.get(legend, {})]
        own = [] if self._pins else [self._symbol(legend, name)]
        mine = {letter for table in self.added.values() for letter in table}
        for letter in filter(None, [self._written.get((legend, name)), *given, *own]):
            is_free = letter not in mine and self._is_usable(legend, letter)
            if is_free and meaning(letter, self._sheet.symbols, self._lineup) == (legend, name):
                self._taken.add(letter)
                return letter
        return None

    def _new(self, legend: Legend, name: str) -> str:
        spare = chain([self._symbol(legend, name) or "", name[:1].upper()], ascii_uppercase, _more_capitals())
        letter = next(each for each in spare if each not in self._taken and self._is_usable(legend, each))
        self._taken.add(letter)
        self.added[legend][letter] = name
        return letter

    def _is_usable(self, legend: Legend, letter: str) -> bool:
        has_case = letter.lower() != letter and len(letter.lower()) == 1 and letter.lower().upper() == letter
        needs_case = legend == "legend" and self._sheet.split == "case"
        is_barred = letter in ".*# '" or (self._wary and letter in _RISKY)
        return len(letter) == 1 and not is_barred and (has_case or not needs_case)

    def _symbol(self, legend: Legend, name: str) -> str | None:
        slots = (self._lineup.units if legend == "legend" else self._lineup.terrains).slots
        return slots[name].file.symbol if name in slots else None  # its file may have gone since


def meaning(letter: str, symbols: Symbols, lineup: Lineup) -> tuple[Legend, str] | None:
    """The legend that it belongs in, and the id that it stands for."""
    if symbols.is_terrain(letter):
        file = symbols.terrain_file(letter, 0)
        return next(
            (("terrain", name) for name, slot in lineup.terrains.slots.items() if slot.file is file), None
        )
    unit = symbols.unit_file(letter, 0, 0) if symbols.is_symbol(letter) else None
    return ("legend", unit.id) if unit else None


def _more_capitals() -> Iterator[str]:
    return (letter for letter in map(chr, count(0xC0)) if letter.isupper())
