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


class Ticket(NamedTuple):
    """Names a puzzle: that of a day, or one of an endless run, whose number is its seed."""

    seed: int
    grade: str
    day: date | None = None

    @classmethod
    def of_day(cls, day: date) -> "Ticket":
        return cls(*of_day(day), day)

    @classmethod
    def next_in(cls, grade: str, progress: Progress) -> "Ticket":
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


class Rack:
    def __init__(self) -> None:
        self._drawn: dict[Ticket, Puzzle] = {}
        self._begun: dict[Ticket, Slices[Puzzle]] = {}

    def get(self, ticket: Ticket) -> Puzzle | None:
        return self._drawn.get(ticket)

    def work_on(self, *tickets: Ticket) -> bool:
        """For a frame's worth, on the first that is missing. Says whether that is now drawn."""
        if not (ticket := next((each for each in tickets if each not in self._drawn), None)):
            return False
        drawing = self._begun.pop(ticket, None) or draw_puzzle(ticket.seed, ticket.grade)
        if puzzle := think_until(perf_counter() + THINKING_SECONDS, drawing):
            self._drawn[ticket] = puzzle
        else:
            self._begun[ticket] = drawing
        return puzzle is not None
