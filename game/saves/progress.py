"""What the player has won and chosen. Nothing is ever dropped because its level or its mod has gone."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content import ContentError, Fault, user_folder
from game.content.files.json_files import first_complaint
from game.content.levels.solutions import Opponent
from game.messages import Message, say
from game.saves.disk import SaveError, claim, read_json, write_file

FORMAT = 1
MAX_STARS = 3
_MAX_BYTES = 8 * 2**20


class _Part(BaseModel):
    """Keys that a later release has added are kept."""

    model_config = ConfigDict(strict=True, extra="allow", defer_build=True)


class Best(_Part):
    """The best of each figure over all wins, which may be from different games."""

    stars: int = Field(ge=1, le=MAX_STARS)
    rounds: int = Field(ge=1)
    losses: int = Field(ge=0)


class Choices(_Part):
    """What the player has chosen in one campaign."""

    difficulty: Opponent = "easy"
    rewards: dict[str, str] = {}  # by the mission after which each was chosen
    brings_rewards: bool = True


class Run(_Part):
    """The endless run of puzzles in one grade. Telling it the same thing twice changes nothing."""

    number: int = Field(default=1, ge=1)  # of the puzzle that is next, and its seed
    length: int = Field(default=0, ge=0)  # solved in a row with no hint
    best: int = Field(default=0, ge=0)
    is_hinted: bool = False  # of that next one

    def solve(self, number: int) -> None:
        if number == self.number:
            self.length += not self.is_hinted
            self.number, self.best, self.is_hinted = number + 1, max(self.best, self.length), False

    def take_hint(self, number: int) -> None:
        if number == self.number:
            self.length, self.is_hinted = 0, True

    def skip(self, number: int) -> None:
        self.take_hint(number)
        self.solve(number)


class Puzzles(_Part):
    days: list[str] = []  # whose puzzles were solved, as in 2027-01-31
    runs: dict[str, Run] = {}  # by grade

    def run(self, grade: str) -> Run:
        return self.runs.setdefault(grade, Run.model_construct())

    def has_solved(self, day: date) -> bool:
        return day.isoformat() in self.days

    def add_day(self, day: date) -> None:
        self.days = sorted({*self.days, day.isoformat()})

    def streak(self, today: date) -> int:
        """It stands until a whole day has been missed."""
        last, solved = today - timedelta(not self.has_solved(today)), set(self.days)
        return next(days for days in count() if (last - timedelta(days)).isoformat() not in solved)


class Progress(_Part):
    """Levels and campaigns go by their full ids."""

    format: int = FORMAT
    levels: dict[str, dict[str, Best]] = {}  # and then by opponent
    campaigns: dict[str, Choices] = {}
    puzzles: Puzzles = Field(default_factory=Puzzles.model_construct)

    def stars(self, level: str | None) -> int:
        return max((best.stars for best in self.levels.get(level or "", {}).values()), default=0)

    def add_win(self, level: str, opponent: str, stars: int, rounds: int, losses: int) -> None:
        best = self.levels.setdefault(level, {}).setdefault(
            opponent, Best(stars=stars, rounds=rounds, losses=losses)
        )
        best.stars, best.rounds = max(best.stars, stars), min(best.rounds, rounds)
        best.losses = min(best.losses, losses)

    def choices(self, campaign: str) -> Choices:
        return self.campaigns.setdefault(campaign, Choices.model_construct())


Change = Callable[[Progress], object]


def progress_path() -> Path:
    return user_folder() / "progress.json"


class ProgressFile:
    """Each change is made on what the file holds at that moment, so two windows lose nothing of each other's.

    The file before the last change is kept, to stand in for one that is damaged.
    """

    def __init__(self) -> None:
        self.notes: list[Message] = []  # for the player; whoever shows them takes them away
        self._tell = self.notes.append
        self._path = progress_path()
        self._backup = self._path.with_name("progress-before.json")
        self._unwritten: list[Change] = []
        self.now = Progress.model_construct()
        try:
            self.now = self._read()
        except SaveError as error:
            self._tell(say("Your progress cannot be shown. {fault}", fault=str(error)))

    def update(self, change: Change) -> None:
        """A change that cannot be written holds in this window, and is tried again with the next."""
        change(self.now)
        self._unwritten.append(change)
        self.flush()

    def flush(self) -> None:
        if not self._unwritten:
            return
        try:
            with claim(self._path, patience=1):
                progress = self._read()
                write_file(self._backup, _encoded(progress))
                for change in self._unwritten:
                    change(progress)
                write_file(self._path, _encoded(progress))
        except SaveError as error:
            self._tell(
                say(
                    "Your progress could not be written, so it lasts only until the window closes.\n{fault}",
                    fault=str(error),
                )
            )
            return
        self.now, self._unwritten = progress, []

    def _read(self) -> Progress:
        """Raises SaveError for a file that must be left as it is."""
        if not os.path.lexists(self._path):
            return Progress.model_construct()
        try:
            return _parsed(self._path)
        except SaveError:
            raise
        except ContentError as error:
            return self._recover(error)

    def _recover(self, error: ContentError) -> Progress:
        progress, aside = Progress.model_construct(), self._free_name()
        with suppress(ContentError):
            progress = _parsed(self._backup)
        try:
            self._path.replace(aside)
        except OSError:
            raise SaveError(error.faults) from None
        with suppress(SaveError):
            write_file(self._path, _encoded(progress))
        self._tell(
            say(
                "{fault}\nIt is kept as {file}, and the last sound copy of your progress is in use.",
                fault=str(error), file=aside.name,
            )
        )  # fmt: skip
        return progress

    def _free_name(self) -> Path:
        names = (self._path.with_name(f"progress-damaged-{number}.json") for number in range(1, 2**31))
        return next(path for path in names if not os.path.lexists(path))


def _parsed(path: Path) -> Progress:
    try:
        table: Any = read_json(path, _MAX_BYTES)
    except ContentError as error:
        if isinstance(error.__context__, OSError):  # it may be whole, and only out of reach
            raise SaveError(error.faults) from None
        raise
    if isinstance(table, dict) and isinstance(table.get("format"), int) and table["format"] > FORMAT:
        raise SaveError(Fault(path, None, "this is from a newer Tilefront; update the game to use it"))
    try:
        return Progress.model_validate(table)
    except ValidationError as error:
        raise ContentError(Fault(path, None, f"the file is damaged: {first_complaint(error)}")) from None


def _encoded(progress: Progress) -> bytes:
    return f"{progress.model_dump_json(indent=2)}\n".encode()
