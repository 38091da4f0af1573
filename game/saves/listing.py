"""What a list of saves shows of each."""

import json
import os
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from game.content import ContentError, printable
from game.content.files.soundness import Unsound
from game.messages import Words, say
from game.saves.codec.heading import ABOUT, FORMAT, MAX_SAVE_NAME_LENGTH, Document
from game.saves.disk import open_file
from game.saves.slots import is_before_restart

BEFORE_RESTART = say("Before the restart")
_LONGEST_HEADING = 4096


@dataclass(frozen=True, slots=True)
class SaveEntry:
    """With a `problem`, the file cannot be loaded, and only its path, name and date are known."""

    path: Path
    name: Words
    date: datetime  # in local time
    is_autosave: bool
    level_name: str = ""
    mode: str = ""
    round: int = 0
    over: bool = False
    problem: str | None = None


def read_entry(path: Path, is_autosave: bool) -> SaveEntry:
    """Reads only the first line of a file that is as long as it was written, and any other in full."""
    name: Words = printable(path.stem, MAX_SAVE_NAME_LENGTH)
    if is_autosave:
        name = BEFORE_RESTART if is_before_restart(path) else say("Autosave")
    try:
        about = _heading(path) or _checked_heading(path)
    except ContentError as error:
        problem = printable(error.faults[0].message, 400)
        return SaveEntry(
            path, printable(path.name, MAX_SAVE_NAME_LENGTH), _modified(path), is_autosave, problem=problem
        )
    return SaveEntry(
        path, about["name"] or name, about["date"].astimezone(), is_autosave,
        about["level"], about["mode"], about["round"], about["over"],
    )  # fmt: skip


def _heading(path: Path) -> Document | None:
    try:
        with open_file(path) as file:
            line = file.readline(_LONGEST_HEADING)
            rest = os.fstat(file.fileno()).st_size - len(line)
        heading = json.loads(line.removesuffix(b",\n") + b"}")
        about = ABOUT.read(heading.get("about"))
    except (OSError, ValueError, RecursionError, Unsound):
        return None
    return about if heading.get("format") in range(1, FORMAT + 1) and about["bytes"] == rest else None


def _checked_heading(path: Path) -> Document:
    from game.saves.files import read_save  # the menu lists saves before the engine has been imported

    document, game = read_save(path)
    truth = {"level": game.level.name, "mode": game.level.mode, "round": game.round, "over": game.over}
    return ABOUT.read(document["about"]) | truth


def _modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.lstat().st_mtime, timezone.utc).astimezone()
    except (OSError, OverflowError, ValueError):
        return datetime.now(timezone.utc).astimezone()
