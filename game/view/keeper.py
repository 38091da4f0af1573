"""Keeps the running game and the settings on disk, and tells the player when it cannot."""

from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves.disk import SaveError
from game.saves.settings import Settings, save_settings
from game.saves.store import SaveStore
from game.view.notices import Notices

if TYPE_CHECKING:
    from game.battle import Game
    from game.saves.autosave import Autosaver


class Keeper:
    def __init__(self, settings: Settings, notices: Notices) -> None:
        self.store = SaveStore()
        self.failure: str | None = None  # why the last game that was put away could not be saved
        self._autosaver: Autosaver | None = None
        self._settings, self._saved_settings = settings, deepcopy(settings)
        self._notices = notices

    @property
    def autosave_path(self) -> Path | None:
        return self._autosaver.path if self._autosaver else None

    def follow(self, game: "Game", loaded_from: Path | None) -> None:
        from game.saves.autosave import Autosaver

        self._autosaver = Autosaver(self.store, game, loaded_from)

    def tick(self) -> None:
        if self._autosaver:
            self._tell("autosave", self._autosaver.poll())
            self._autosaver.save()

    def put_away(self) -> None:
        """Waits until all is written."""
        autosaver, self._autosaver = self._autosaver, None
        self.failure = self._tell("autosave", autosaver.close()) if autosaver else None
        self.keep_settings()

    def keep_settings(self) -> None:
        if self._settings != self._saved_settings:
            self._saved_settings = deepcopy(self._settings)
            try:
                save_settings(self._settings)
            except SaveError as error:
                self._tell("settings", error)

    def _tell(self, what: str, error: SaveError | None) -> str | None:
        if error is None:
            return None
        text = f"The {what} could not be written, but the earlier one is safe. {error}"
        self._notices.show(text, is_error=True, topic=what)
        return text
