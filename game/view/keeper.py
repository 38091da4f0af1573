"""Keeps the running game and the settings on disk, and tells the player when it cannot."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

from game.messages import Message, named, quoted_fault, say, sentences
from game.saves.disk import SaveError
from game.saves.listing import BEFORE_RESTART
from game.saves.settings import Settings, save_settings
from game.saves.slots import Origin, Slot, is_before_restart
from game.saves.store import SaveStore
from game.view.notices import Notices
from game.view.paint.language import LANGUAGE

if TYPE_CHECKING:
    from game.battle import Game
    from game.saves.autosave import Autosaver

_KEPT = say(
    "The game so far is under Saved games as “{save}”, until you play and restart once more.",
    save=BEFORE_RESTART,
)
_KEPT_APART = say("The game so far is under Saved games.")
_NOT_KEPT = say(
    "The game so far could not be saved. Until you leave, the game's menu (Esc) can bring it back."
)
_FORKED = say("Another window is playing this game too, so each now has an autosave of its own.")


def title_of(game: "Game") -> str:
    """The name that is offered for its save, which then is the player's own text."""
    return LANGUAGE.render(say("{level}, round {round}", level=named(game.level.name), round=game.round))


class Keeper:
    def __init__(self, settings: Settings, notices: Notices) -> None:
        self.store = SaveStore()
        self.earlier: Game | None = None  # the game that the running one has restarted
        self._autosaver: Autosaver | None = None
        self._copied: object = None  # the version of the running game that the player saved last
        self._forks = 0
        self._settings = settings
        self._saved_settings = self._tried_settings = deepcopy(settings)
        self._notices = notices

    @property
    def game(self) -> "Game | None":
        return self._autosaver.game if self._autosaver else None

    @property
    def autosave_path(self) -> Path | None:
        return self._autosaver.path if self._autosaver else None

    @property
    def is_failing(self) -> bool:
        return bool(self._autosaver and self._autosaver.has_failed)

    def follow(self, game: "Game", origin: Origin | None = None, slot: Slot | None = None) -> None:
        from game.saves.autosave import Autosaver

        self._autosaver, self._copied = Autosaver(self.store, game, origin, slot), None
        self._forks = self._autosaver.slot.forks

    def follow_restart(self, game: "Game") -> Message | None:
        """Gives `game` the running game's slot, and says what has become of that."""
        old = self._autosaver
        if old is None or old.game.over:
            self.put_away()
            self.follow(game)
            return None
        failure, slot, note = old.close(), old.slot, None
        if game is self.earlier and not old.is_played:
            self.earlier = None
        if old.is_played:
            self.earlier = old.game
            note = _NOT_KEPT if failure else _KEPT if slot.set_aside() else _KEPT_APART
        # What could not be set aside is the only copy of an earlier game, and must not be written over.
        is_free = note == _KEPT or not (note or is_before_restart(slot.path))
        self.follow(game, slot=slot if is_free else None)
        return note

    def tick(self) -> None:
        if autosaver := self._autosaver:
            if error := autosaver.poll():
                self._tell_of_autosave(error, say("Press Ctrl+S to save the game elsewhere."))
            if self._forks != autosaver.slot.forks:
                self._forks = autosaver.slot.forks
                self._notices.show(_FORKED, topic="autosave")
            autosaver.save()

    def unsaved(self) -> "tuple[Game, SaveError] | None":
        """Waits until all is written. Gives the game that leaving now would lose, if any, and why."""
        autosaver = self._autosaver
        if not (autosaver and (error := autosaver.flush())):
            return None
        is_copied = autosaver.is_as_loaded or self._copied == autosaver.version
        is_wanted = autosaver.is_played and not autosaver.game.over
        return (autosaver.game, error) if is_wanted and not is_copied else None

    def save_named(self, game: "Game", name: str) -> None:
        """Raises SaveError."""
        self.store.save(game, name, replace=True)
        self._note_copy(game)

    def save_to(self, game: "Game", path: Path) -> None:
        """Raises SaveError."""
        from game.saves.files import save

        save(game, path)
        self._note_copy(game)

    def rescue(self, tell: Callable[[Message], object]) -> None:
        """For when nobody can be asked: saves an unsaved game wherever it can."""
        if not (unsaved := self.unsaved()):
            return
        from game.saves.elsewhere import spare_path

        game, error = unsaved
        path, outcome = spare_path(title_of(game)), say("The game could not be saved anywhere else either.")
        with suppress(SaveError):
            self.save_to(game, path)
            outcome = say(
                'The game is in {path} instead. To play on, run: tilefront load "{path}"', path=path
            )
        tell(sentences([say("The autosave could not be written. {fault}", fault=str(error)), outcome], "\n"))

    def put_away(self) -> None:
        """Waits until all is written."""
        autosaver, self._autosaver, self.earlier = self._autosaver, None, None
        if autosaver and (error := autosaver.close()) and self._copied != autosaver.version:
            self._tell_of_autosave(error)
        self._tried_settings = self._saved_settings
        self.keep_settings()

    def keep_settings(self) -> None:
        if self._settings == self._tried_settings:
            return
        self._tried_settings = deepcopy(self._settings)
        try:
            save_settings(self._settings, since=self._saved_settings)
            self._saved_settings = self._tried_settings
        except SaveError as error:
            text = say(
                "The settings could not be written, so they last only until the window closes.\n{fault}",
                fault=str(error),
            )
            self._notices.show(text, is_error=True, topic="settings")

    def _note_copy(self, game: "Game") -> None:
        if self._autosaver and self._autosaver.game is game:
            self._copied = self._autosaver.version
            self._notices.withdraw("autosave")

    def _tell_of_autosave(self, error: SaveError, advice: Message | None = None) -> None:
        lines = [sentences([say("The autosave could not be written."), advice]), quoted_fault(error)]
        self._notices.show(sentences(lines, "\n"), is_error=True, topic="autosave")
