"""The saves in the user's data folder."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import Fault, printable, user_folder
from game.content.files.folders import entries, is_file
from game.content.user_text import quoted
from game.messages import Message, say
from game.saves.codec.heading import MAX_SAVE_NAME_LENGTH
from game.saves.disk import SaveError, cause_of, remove, sweep_drafts
from game.saves.listing import SaveEntry, read_entry
from game.saves.slots import is_only_watched

if TYPE_CHECKING:
    from game.battle import Game

AUTOSAVES_KEPT = 5
ENDING = ".json"


def save_name(typed: str) -> str:
    """What a player typed, as the list will show it."""
    # Letters are joined with their accents last, as a hidden character may have stood between them.
    name = unicodedata.normalize("NFC", printable(typed, 4 * MAX_SAVE_NAME_LENGTH))
    return printable(name, MAX_SAVE_NAME_LENGTH) or "Unnamed"


def file_words(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40] or "save"


class SaveStore:
    def __init__(self) -> None:
        self.folder = user_folder().absolute() / "saves"
        self.autosave_folder = self.folder / "auto"

    def entries(self) -> list[SaveEntry]:
        """Named saves and autosaves, newest first."""
        return _newest_first(self._entries_in(self.folder) + self._entries_in(self.autosave_folder))

    def latest(self) -> SaveEntry | None:
        """For Continue: the newest autosave of a game that is not over."""
        return _first_unfinished(self._entries_in(self.autosave_folder))

    def path_for(self, name: str) -> Path:
        """Only letters and digits reach the file's name. The hash keeps apart names that then look alike."""
        name = save_name(name)
        mark = hashlib.sha256(name.encode()).hexdigest()[:12]
        return self.folder / f"{file_words(name)}-{mark}{ENDING}"

    def exists(self, name: str) -> bool:
        return is_file(self.path_for(name))

    def save(self, game: "Game", name: str, replace: bool = False) -> Path:
        """Raises SaveError if it cannot be written, or if the name is taken and `replace` is not given."""
        from game.saves.codec.encoding import Encoder, Moment  # late, as in `listing`
        from game.saves.files import write_moment

        path, name = self.path_for(name), save_name(name)
        if is_file(path) and not replace:
            raise SaveError(Fault(path, None, f"there is a save called {quoted(name)} already"))
        write_moment(Moment.of(game, name), path, Encoder())
        return path

    def delete(self, path: Path) -> None:
        if path.parent not in (self.folder, self.autosave_folder) or path.suffix.lower() != ENDING:
            raise SaveError(Fault(path, None, "cannot be deleted: it is not among the saves"))
        try:
            remove(path)
        except OSError as error:
            raise SaveError(Fault(path, None, f"cannot be deleted: {cause_of(error)}")) from None

    def prune_autosaves(self, current: Path) -> None:
        """Keeps the latest few of the games that are over or were only watched, and all the others."""
        found = self._entries_in(self.autosave_folder)
        spare = [each for each in found if each.path != current and (each.over or is_only_watched(each.path))]
        for entry in spare[AUTOSAVES_KEPT - 1 :]:
            with suppress(SaveError):
                self.delete(entry.path)

    def recover(self) -> Message | None:
        """For start-up: clears away the writes that were cut off, and gives a note if there were any."""
        if sum(sweep_drafts(folder, older_than=1) for folder in (self.folder, self.autosave_folder)):
            return say("Tilefront was stopped while it was saving. Your earlier saves are unharmed.")
        return None

    def _entries_in(self, folder: Path) -> list[SaveEntry]:
        paths = (path for path in entries(folder, []) if path.suffix.lower() == ENDING and is_file(path))
        return _newest_first(read_entry(path, folder == self.autosave_folder) for path in paths)


def _newest_first(found: Iterable[SaveEntry]) -> list[SaveEntry]:
    return sorted(found, key=lambda entry: entry.date, reverse=True)


def _first_unfinished(found: Iterable[SaveEntry]) -> SaveEntry | None:
    return next((entry for entry in found if not entry.over and not entry.problem), None)
