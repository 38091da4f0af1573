"""The puzzles that are on offer, drawn a slice at a time so that the window never waits."""

from datetime import date
from time import perf_counter
from typing import NamedTuple

from game.battle.slices import Slices
from game.messages import Message, say
from game.puzzles.generator import Puzzle, draw_puzzle
from game.puzzles.grades import of_day
from game.saves.progress import Progress
from game.view.dates import day_text
from game.view.play.thinking import THINKING_SECONDS, think_until


class PuzzleId(NamedTuple):
    """Names a puzzle: that of a day, or one of an endless run, whose number is its seed."""

    seed: int
    grade: str
    day: date | None = None

    @classmethod
    def of_day(cls, day: date) -> "PuzzleId":
        return cls(*of_day(day), day)

    @classmethod
    def next_in(cls, grade: str, progress: Progress) -> "PuzzleId":
        return cls(progress.puzzles.run(grade).number, grade)

    @property
    def title(self) -> Message:
        if self.day:
            return say("The puzzle of {date}", date=day_text(self.day))
        return {
            "easy": say("Easy puzzle {number}", number=self.seed),
            "medium": say("Medium puzzle {number}", number=self.seed),
            "hard": say("Hard puzzle {number}", number=self.seed),
        }[self.grade]


class PuzzleCache:
    def __init__(self) -> None:
        self._drawn: dict[PuzzleId, Puzzle] = {}
        self._begun: dict[PuzzleId, Slices[Puzzle]] = {}

    def get(self, puzzle_id: PuzzleId) -> Puzzle | None:
        return self._drawn.get(puzzle_id)

    def work_on(self, *puzzle_ids: PuzzleId) -> bool:
        """For a frame's worth, on the first that is missing. Says whether that is now drawn."""
        if not (puzzle_id := next((each for each in puzzle_ids if each not in self._drawn), None)):
            return False
        drawing = self._begun.pop(puzzle_id, None) or draw_puzzle(puzzle_id.seed, puzzle_id.grade)
        if puzzle := think_until(perf_counter() + THINKING_SECONDS, drawing):
            self._drawn[puzzle_id] = puzzle
        else:
            self._begun[puzzle_id] = drawing
        return puzzle is not None
