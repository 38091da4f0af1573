"""The file of one game's autosave, which another window may have opened too."""

import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.saves.disk import Stamp, claim, move, remove, stamp_of, write_file

# A file's name tells whether a person has played in its game, so that no file need be read to know.
_PLAYED, _WATCHED, _EARLIER = "autosave-", "watched-", "-before-restart"


class Origin(NamedTuple):
    """The file that a game was loaded from, as it was just before."""

    path: Path
    stamp: Stamp

    @staticmethod
    def of(path: Path) -> "Origin":
        return Origin(path.absolute(), stamp_of(path))


def is_only_watched(path: Path) -> bool:
    return bool(re.fullmatch(rf"{_WATCHED}[0-9a-f]{{12}}", path.stem))


def is_before_restart(path: Path) -> bool:
    return path.stem.endswith(_EARLIER)


class Slot:
    """It replaces only what it has itself read or written. Where it finds more, it moves to a new file."""

    def __init__(self, folder: Path, origin: Origin | None = None) -> None:
        self._folder = folder
        self.forks = 0  # how often another window has made it move
        if not (origin and origin.path.parent == folder):
            origin = Origin(self._new_path(_WATCHED), None)
        self.path, self._stamp = origin.path, origin.stamp

    @property
    def earlier_path(self) -> Path:
        return self.path.with_stem(self.path.stem + _EARLIER)

    @property
    def is_intact(self) -> bool:
        """Whether the file is as this slot last knew it."""
        return stamp_of(self.path) == self._stamp

    def write(self, data: bytes, is_played: bool) -> None:
        """Raises SaveError."""
        with claim(self.path) as is_claimed:
            is_ours = is_claimed and stamp_of(self.path) in (self._stamp, None)
            is_misnamed = is_before_restart(self.path) or (is_played and is_only_watched(self.path))
            old = path = self.path
            if is_misnamed or not is_ours:
                path = self._new_path(_WATCHED if is_only_watched(old) and not is_played else _PLAYED)
            self.path, self._stamp = path, write_file(path, data)
            self.forks += not is_ours
            if is_ours and is_misnamed:
                with suppress(OSError):
                    remove(old)

    def set_aside(self) -> bool:
        """Frees the slot for a restart. False if its game is not now at `earlier_path`."""
        with claim(self.path) as is_claimed, suppress(OSError):
            if is_claimed and self.is_intact and not is_before_restart(self.path):
                move(self.path, self.earlier_path)
                self._stamp = None
                return True
        return False

    def _new_path(self, kind: str) -> Path:
        return self._folder / f"{kind}{secrets.token_hex(6)}.json"
