"""Watches the files of the level in play, and applies edits to the running game."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.battle.reloading import is_played_alike, with_edit
from game.content import ContentError, Level
from game.content.folders import is_folder
from game.content.sources import Source
from game.opening import start
from game.saves.disk import Stamp, stamp_of

if TYPE_CHECKING:
    from game.view.play.screen import PlayScreen

_POLL_SECONDS = 0.2
_TOPIC = "reload"


class LiveFiles:
    def __init__(self, screen: "PlayScreen[Any]", source: Source) -> None:
        self._screen = screen
        self._source = source
        self._on_disk = screen.game.level  # as the files were last read
        self._edited: Level | None = None  # the game's level after the latest edit
        self._current: object = None  # the unit types that are known to include it
        self._waited = 0.0
        self._has_models = False
        self._applied: dict[Path, Stamp] = {}
        with suppress(ContentError):  # a save plays on without its files
            self._note_files(source(screen.app.library))
        self._seen = self._applied

    def catch_up(self) -> None:
        """Call before play goes on: an undo may have gone back past an edit.

        Applying it again at once would be a new step, and so the end of all that could be redone.
        """
        screen = self._screen
        if self._edited and screen.game.level.unit_types is not self._current:
            if events := screen.game.reload(self._edited):
                screen.start_afresh()
                screen.app.notices.show("\n".join(map(str, events)), topic=_TOPIC)
            self._current = screen.game.level.unit_types

    def _watch_models(self) -> None:
        """They are read only when they are first drawn."""
        files = self._screen.app.models.files | self._screen.stage.models.files
        self._has_models |= bool(files)
        if new := files - self._applied.keys():
            self._watch(new)

    def tick(self, seconds: float) -> None:
        self._watch_models()
        self._waited += seconds
        if self._waited < _POLL_SECONDS:
            return
        self._waited = 0
        before, self._seen = self._seen, _stamps(self._applied)
        # An editor may empty a file before it writes it, so a change must hold for two polls.
        if self._seen == before != self._applied:
            changed = {path for path, stamp in self._seen.items() if stamp != self._applied[path]}
            self._applied = self._seen
            self._read(changed)

    def _read(self, changed: set[Path]) -> None:
        app = self._screen.app
        try:
            app.read_library()
            # A folder changes for many reasons, and reading models again is slow.
            if self._has_models and not all(map(is_folder, changed)):
                self._remodel()
            level = self._source(app.library)
        except ContentError as error:
            self._watch(Path(fault.path) for fault in error.faults if fault.path)
            app.notices.show(
                f"{error}\nThe game goes on as it was.", is_error=True, topic=_TOPIC, lasting=True
            )
            return
        app.notices.withdraw(_TOPIC)
        (self._play_on if is_played_alike(self._on_disk, level) else self._restart)(level)

    def _remodel(self) -> None:
        """A model that was half copied may be whole by now. One that is not warns again."""
        for warning in self._screen.stage.models.warnings:
            self._screen.app.notices.withdraw(warning)
        self._screen.remodel()

    def _play_on(self, level: Level) -> None:
        game, before = self._screen.game, self._on_disk
        if level.options.players != before.options.players:
            game.set_players(level.options.players)
            self._screen.start_afresh()
        self._edited, self._current = with_edit(self._edited or game.level, before, level), None
        self._note_files(level)
        self.catch_up()

    def _restart(self, level: Level) -> None:
        app, game = self._screen.app, self._screen.game
        fresh = start(level, game.seed)
        if level.options.players == self._on_disk.options.players:
            fresh.set_players(game.level.options.players)
        app.restart(fresh, self._source, f"{level.name} has changed, and starts again.")

    def _note_files(self, level: Level) -> None:
        self._on_disk = level
        self._watch(self._screen.app.library.source_files(level))

    def _watch(self, files: Iterable[Path]) -> None:
        """Their folders too, for a file that is added."""
        paths = {path for file in files for path in (file, file.parent)}
        self._applied = _stamps(paths - self._applied.keys()) | self._applied


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    return {path: stamp_of(path) for path in paths}
