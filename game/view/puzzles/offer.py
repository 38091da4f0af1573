"""The Puzzles screen: today's puzzle with the streak, and the endless run in each grade."""

from collections.abc import Callable, Set
from datetime import date, timedelta
from functools import partial

from game.messages import Message, Words, say
from game.puzzles.generator import Puzzle
from game.puzzles.grades import GRADES
from game.saves.progress import ProgressFile
from game.view.dates import day_text
from game.view.paint import theme
from game.view.puzzles.cache import PuzzleCache, PuzzleId
from game.view.puzzles.words import GRADE_NAMES, run_text, streak_text
from game.view.screens.thumbnails import thumbnail
from game.view.ui import (
    CENTER,
    Action,
    Box,
    Button,
    Column,
    Icon,
    Pane,
    Picture,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    spring,
)

_WIDTH, _HEIGHT = 1120, 560
_DAYS_SHOWN = 7


class PuzzlesScreen(Screen):
    def __init__(
        self,
        cache: PuzzleCache,
        progress: ProgressFile,
        changed: Action,
        play: Callable[[PuzzleId, Puzzle], object],
        back: Action,
        wanted: PuzzleId | None = None,
    ) -> None:
        """One that is `wanted` is played as soon as it is drawn."""
        self._cache = cache
        self._progress = progress
        self._changed = changed
        self._play = play
        self._back = back
        self._wanted = wanted
        self._today = date.today()
        self._pictures: dict[PuzzleId, Picture] = {}

    @property
    def puzzle_ids(self) -> list[PuzzleId]:
        return [
            PuzzleId.of_day(self._today),
            *(PuzzleId.next_in(grade, self._progress.now) for grade in GRADES),
        ]

    def tick(self, seconds: float, held: Set[str]) -> None:
        if self._today != date.today():
            self._today = date.today()
            self._changed()
        if self._wanted and (puzzle := self._cache.get(self._wanted)):
            self._play(self._wanted, puzzle)
        elif self._cache.work_on(*filter(None, [self._wanted, *self.puzzle_ids])):
            self._changed()

    def panes(self, bounds: Rect) -> list[Pane]:
        about = say("Win in one turn, with no dice. Each puzzle has a solution, built on one idea.")
        title = Column(
            [Text(say("Puzzles"), theme.TITLE, bold=True), Text(about, color=theme.MUTED)], 0, grow=1
        )
        daily, *runs = self.puzzle_ids
        cards = Row(
            [
                _section(say("Today, the same for everyone"), self._daily_card(daily), grow=1.35),
                _section(say("Endless run"), Row([self._run_card(each) for each in runs], grow=1), grow=3),
            ],
            22,
            grow=1,
        )
        note = say(
            "Retry as often as you like. In the endless run, a hint or a skip sets “In a row” back to 0."
        )
        back = button(say("Back"), self._back, name="back", key="escape")
        body = Column([Row([title, back]), cards, Text(note, theme.SMALL, theme.MUTED)], 14)
        margins = max(20, (bounds.width - _WIDTH) / 2), max(14, (bounds.height - _HEIGHT) / 2)
        return [Pane("puzzles", Box(body, theme.SUNKEN, margins, 0), bounds, focusable=True)]

    def _daily_card(self, puzzle_id: PuzzleId) -> Widget:
        record, today = self._progress.now.puzzles, self._today
        days = [today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN))]
        week = Row([_day(day, record.has_solved(day)) for day in days], 4)
        heading = say("{date} · {grade}", date=day_text(today), grade=GRADE_NAMES[puzzle_id.grade])
        streak = Row(
            [spring(), Icon("flame", theme.GOLD), Text(streak_text(record, today), bold=True), spring()], 4
        )
        is_solved = record.has_solved(today)
        label = say("Solved. Play again") if is_solved else say("Play")
        return self._card(puzzle_id, heading, [week, streak], label, name="today", is_first=not is_solved)

    def _run_card(self, puzzle_id: PuzzleId) -> Widget:
        record = self._progress.now.puzzles
        lines: list[Widget] = [
            Text(say("Puzzle {number}", number=puzzle_id.seed), align=CENTER, height=28),
            Text(run_text(record.run(puzzle_id.grade)), color=theme.MUTED, align=CENTER),
        ]
        is_first = record.has_solved(self._today) and puzzle_id.grade == next(iter(GRADES))
        return self._card(
            puzzle_id, GRADE_NAMES[puzzle_id.grade], lines, say("Play"), puzzle_id.grade, is_first
        )

    def _card(
        self,
        puzzle_id: PuzzleId,
        heading: Words,
        lines: list[Widget],
        label: Message,
        name: str,
        is_first: bool,
    ) -> Widget:
        if puzzle_id == self._wanted:
            label = say("One moment")
        call = Box(
            Text(label, bold=True, align=CENTER), theme.ACCENT if is_first else theme.RAISED, height=40
        )
        face = [Text(heading, theme.HEADING, bold=True, align=CENTER), self._picture(puzzle_id), *lines, call]
        choose = partial(setattr, self, "_wanted", puzzle_id)
        return Button(
            Column(face, 8), theme.PANEL, (14, 12), name=name, action=choose, default=is_first, grow=1
        )

    def _picture(self, puzzle_id: PuzzleId) -> Widget:
        if not (puzzle := self._cache.get(puzzle_id)):
            return Text(say("Being drawn"), color=theme.MUTED, align=CENTER, grow=1)
        if puzzle_id not in self._pictures:
            self._pictures[puzzle_id] = thumbnail(puzzle.level)
        return self._pictures[puzzle_id]


def _section(title: Message, cards: Widget, grow: float) -> Widget:
    return Column([Text(title, theme.BODY, theme.MUTED, bold=True), cards], 6, grow=grow)


def _day(day: date, is_solved: bool) -> Widget:
    number = Text(str(day.day), theme.SMALL, theme.BLACK if is_solved else theme.MUTED, is_solved, CENTER)
    return Box(number, theme.GOLD if is_solved else theme.SUNKEN, (0, 0), height=28, grow=1)
