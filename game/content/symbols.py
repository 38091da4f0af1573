"""Which unit type a letter of a map stands for."""

from game.content.definitions import CONQUEST_CELLS
from game.content.faults import Report
from game.content.form_filling import Answers
from game.content.forms import FLOOR_MARKS, WALL_MARKS, LevelForm
from game.content.lineup import Lineup
from game.content.spelling import capital, latin, recognize, suggest_or_list
from game.content.unit_files import UnitFile
from game.content.user_text import quoted


class Symbols:
    """The symbols of one level: its legend over those that the unit files claim."""

    def __init__(self, lineup: Lineup, answers: Answers, report: Report) -> None:
        self._lineup = lineup
        self._report = report
        self._claims = dict(lineup.claims)
        self._borrowed = set(lineup.borrowed)
        seen: set[str] = set()
        for letter, unit_id in answers.values.get("legend", {}).items():
            line, symbol = answers.line("legend", letter), capital(letter)
            known_id = lineup.units.find(unit_id)
            if len(letter) != 1 or letter in WALL_MARKS + FLOOR_MARKS or not letter.isprintable():
                cure = ""
                if len(unit_id) == 1:
                    cure = f"; write {quoted(unit_id)} = {quoted(letter)}"
                elif recognize(letter, LevelForm.model_fields):
                    cure = "; move it above [legend]"
                report.error(line, f"a legend's key must be one letter, not {quoted(letter)}{cure}")
                continue
            if symbol in seen and [file.id for file in self._claims[symbol]] != [known_id]:
                report.error(line, f"the legend gives {quoted(symbol)} twice, as letter case is ignored")
            if known_id is None:
                hint = suggest_or_list(unit_id, sorted(lineup.unit_files))
                report.error(line, f"unknown unit type {quoted(unit_id)}{hint}")
            seen.add(symbol)
            self._borrowed.discard(symbol)
            self._claims[symbol] = [lineup.unit_files[known_id]] if known_id else []

    def is_symbol(self, letter: str) -> bool:
        return self._claimed_as(letter) in self._claims

    def unit_file(self, letter: str, line: int, column: int) -> UnitFile | None:
        """The sound file that `letter` stands for; or None, with the reason reported."""
        if not self.is_symbol(letter):
            self._report_unknown(letter, line, column)
            return None
        files = self._claims[self._claimed_as(letter)]
        sound = [file for file in files if file.unit_type]
        if len(sound) == 1:
            self._question_loan(self._claimed_as(letter), sound[0], line)
            return sound[0]
        if sound:
            paths = " and ".join(str(file.path) for file in sound)
            cure = f'choose with legend = {{ {quoted(capital(letter))} = "{sound[-1].id}" }} in a .toml level'
            self._report.error(line, f"the symbol {quoted(letter)} is claimed by {paths}; {cure}")
        else:
            self._report.include(fault for file in files for fault in file.report.errors)
        return None

    def _question_loan(self, symbol: str, file: UnitFile, line: int) -> None:
        if symbol in self._borrowed:
            self._borrowed.remove(symbol)
            meant = self._lineup.borrowed[symbol]
            cure = f'for that, write legend = {{ {quoted(symbol)} = "{meant}" }} in a .toml level'
            message = f"{quoted(symbol)} means {file.path} here, not the game's {meant}; {cure}"
            self._report.warn(line, message)

    def _claimed_as(self, letter: str) -> str:
        symbol = capital(letter)
        return symbol if symbol in self._claims else latin(symbol)

    def _report_unknown(self, letter: str, line: int, column: int) -> None:
        names = {symbol: files[-1].id for symbol, files in sorted(self._claims.items()) if files}
        alike = [symbol for symbol in names if latin(symbol) == latin(capital(letter).replace("0", "O"))]
        alike += [symbol for symbol, unit_id in names.items() if capital(unit_id[0]) == capital(letter)]
        if letter in CONQUEST_CELLS:
            hint = 'a Conquest map needs a .toml file with mode = "conquest"'
        elif letter == "…":
            hint = "an editor has joined three dots into one character; retype them"
        elif alike:
            hint = f"did you mean {quoted(alike[0])} ({names[alike[0]]})?"
        else:
            hint = f"the symbols are {' '.join(names)}, with * for a wall and . for floor"
        self._report.error(line, f"unknown symbol {quoted(letter)} in column {column}; {hint}")
        # One of the files too broken to show a symbol may be the one that was meant.
        for file in self._lineup.unit_files.values():
            if not file.symbol:
                self._report.include(file.report.errors)
