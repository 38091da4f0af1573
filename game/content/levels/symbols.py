"""Which unit type or terrain a letter of a map stands for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content.definitions.types import CONQUEST_CELLS
from game.content.faults import Report
from game.content.forms.file_forms import FLOOR_MARKS, WALL_MARKS, LevelForm
from game.content.forms.form_filling import FormValues
from game.content.levels.lineup import Lineup
from game.content.mods.scopes import Scope
from game.content.rules.terrain_files import TerrainFile
from game.content.rules.unit_files import UnitFile
from game.content.spelling import capital, latin, recognize, suggest_or_list
from game.content.user_text import quoted


class Symbols:
    """The symbols of one level: its two legends over those that the unit and terrain files claim."""

    def __init__(self, lineup: Lineup, answers: FormValues, report: Report) -> None:
        self._lineup = lineup
        self._answers = answers
        self._report = report
        self._terrain = dict(lineup.own_terrain)  # which goes before the units; any other comes after them
        self._claims = {key: files for key, files in lineup.claims.items() if key not in self._terrain}
        self._borrowed = set(lineup.borrowed)
        self._given: dict[str, tuple[str, str | None]] = {}  # by the legends: which one, and as what
        for symbol, name in self._legend("legend", lineup.units, "unit type"):
            self._borrowed.discard(symbol)
            self._terrain.pop(symbol, None)
            self._claims[symbol] = [lineup.unit_files[name]] if name else []
        for symbol, name in self._legend("terrain", lineup.terrains, "terrain"):
            self._claims.pop(symbol, None)
            self._terrain[symbol] = [lineup.terrains.slots[name].file] if name else []

    def is_symbol(self, letter: str) -> bool:
        return self._claimed_as(letter) in self._claims or self.is_terrain(letter)

    def is_terrain(self, letter: str) -> bool:
        return self._terrain_claims(letter) is not None

    def is_elder(self, letter: str) -> bool:
        """Whether it is a symbol without all that the game, or another mod's terrain, may have added."""
        symbol = self._claimed_as(letter)
        return symbol in self._given or symbol in self._terrain or symbol in self._lineup.elder_claims

    def terrain_file(self, letter: str, line: int) -> TerrainFile | None:
        """The sound file that `letter` stands for; or None, with the reason reported."""
        files = self._terrain_claims(letter) or []
        sound = [file for file in files if file.terrain]
        if len(sound) == 1:
            return sound[0]
        if sound:
            name = next(name for name, slot in self._lineup.terrains.slots.items() if slot.file is sound[-1])
            self._report_clash(letter, line, [file.path for file in sound], "terrain", name)
        else:
            self._report.include(fault for file in files for fault in file.report.errors)
        return None

    def unit_file(self, letter: str, line: int, column: int) -> UnitFile | None:
        """The sound file that `letter` stands for; or None, with the reason reported."""
        if self._claimed_as(letter) not in self._claims:
            self._report_unknown(letter, line, column)
            return None
        files = self._claims[self._claimed_as(letter)]
        sound = [file for file in files if file.unit_type]
        if len(sound) == 1:
            self._question_loan(self._claimed_as(letter), sound[0], line)
            return sound[0]
        if sound:
            self._report_clash(letter, line, [file.path for file in sound], "legend", sound[-1].id)
        else:
            self._report.include(fault for file in files for fault in file.report.errors)
        return None

    def _legend(self, key: str, scope: Scope[Any], noun: str) -> Iterator[tuple[str, str | None]]:
        """Each symbol with the name of its file, if there is one."""
        for letter, written in self._answers.values.get(key, {}).items():
            line, symbol, name = self._answers.line(key, letter), capital(letter), scope.find(written)
            if len(letter) != 1 or letter in WALL_MARKS + FLOOR_MARKS or not letter.isprintable():
                cure = ""
                if len(written) == 1:
                    cure = f"; write {quoted(written)} = {quoted(letter)}"
                elif recognize(letter, LevelForm.model_fields):
                    cure = f"; move it above [{key}]"
                self._report.error(line, f"a legend's key must be one letter, not {quoted(letter)}{cure}")
                continue
            earlier_key, earlier_name = self._given.get(symbol, (key, name))
            if earlier_key != key:
                self._report.error(
                    line, f"the legend gives {quoted(symbol)} to a unit; choose another letter"
                )
            elif earlier_name != name:
                self._report.error(
                    line, f"the legend gives {quoted(symbol)} twice, as letter case is ignored"
                )
            if name is None:
                self._report.error(
                    line, f"unknown {noun} {quoted(written)}{self._hint(written, letter, scope)}"
                )
            self._given[symbol] = key, name
            yield symbol, name

    def _hint(self, written: str, letter: str, scope: Scope[Any]) -> str:
        if self._lineup.terrains.find(written):
            return f"; for the terrain, write terrain = {{ {quoted(letter)} = {quoted(written)} }}"
        return suggest_or_list(written, sorted(scope.slots))

    def _terrain_claims(self, letter: str) -> list[TerrainFile] | None:
        symbol, last = self._claimed_as(letter), self._lineup.any_terrain
        if symbol in self._claims or symbol in self._terrain:
            return self._terrain.get(symbol)
        return last.get(capital(letter), last.get(symbol))

    def _report_clash(self, letter: str, line: int, paths: list[Path], key: str, name: str) -> None:
        cure = f'choose with {key} = {{ {quoted(capital(letter))} = "{name}" }} in a .toml level'
        claimants = " and ".join(map(str, paths))
        self._report.error(line, f"the symbol {quoted(letter)} is claimed by {claimants}; {cure}")

    def _question_loan(self, symbol: str, file: UnitFile, line: int) -> None:
        if symbol in self._borrowed:
            self._borrowed.remove(symbol)
            meant = self._lineup.borrowed[symbol]
            cure = f'for that, write legend = {{ {quoted(symbol)} = "{meant}" }} in a .toml level'
            message = f"{quoted(symbol)} means {file.path} here, not the game's {meant}; {cure}"
            self._report.warn(line, message)

    def _claimed_as(self, letter: str) -> str:
        symbol = capital(letter)
        return symbol if symbol in self._claims or symbol in self._terrain else latin(symbol)

    def _report_unknown(self, letter: str, line: int, column: int) -> None:
        names = {symbol: files[-1].id for symbol, files in sorted(self._claims.items()) if files}
        terrain = sorted((self._lineup.any_terrain.keys() | self._terrain.keys()) - self._claims.keys())
        alike = [symbol for symbol in names if latin(symbol) == latin(capital(letter).replace("0", "O"))]
        alike += [symbol for symbol, unit_id in names.items() if capital(unit_id[0]) == capital(letter)]
        if letter in CONQUEST_CELLS:
            hint = 'a Conquest map needs a .toml file with mode = "conquest"'
        elif letter == "…":
            hint = "an editor has joined three dots into one character; retype them"
        elif alike:
            hint = f"did you mean {quoted(alike[0])} ({names[alike[0]]})?"
        else:
            hint = f"the symbols are {' '.join([*names, *terrain])}, with * for a wall and . for floor"
        self._report.error(line, f"unknown symbol {quoted(letter)} in column {column}; {hint}")
        # One of the files too broken to show a symbol may be the one that was meant.
        for file in self._lineup.unit_files.values():
            if not file.symbol:
                self._report.include(file.report.errors)
        for slot in self._lineup.terrains.slots.values():
            if not slot.file.symbol:
                self._report.include(slot.file.report.errors)
