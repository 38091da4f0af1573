"""Watches the files of the level in play, and applies edits to the running game."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.battle.reloading import LevelChanged
from game.content import ContentError, Level
from game.content.sources import Source
from game.opening import start

if TYPE_CHECKING:
    from game.view.play.screen import PlayScreen

_POLL_SECONDS = 0.2
_TOPIC = "reload"
Stamp = tuple[int, int, int] | None


class LiveFiles:
    def __init__(self, screen: "PlayScreen[Any]", source: Source) -> None:
        self._screen = screen
        self._source = source
        self._edited: Level | None = None  # as the files last were, if they have changed during this game
        self._revision = screen.game.revision
        self._waited = 0.0
        self._restart_is_due = False
        self._level_file: Path | None = None
        self._applied: dict[Path, Stamp] = {}
        # A save plays on without its files.
        with suppress(ContentError):
            self._watch_files_of(source(screen.app.library))
        self._seen = self._applied

    def tick(self, seconds: float) -> None:
        screen = self._screen
        if self._edited and self._revision != screen.game.revision and not screen.seats.paused:
            self._apply(self._edited)  # an undo may have brought the old definitions back
        self._waited += seconds
        if self._waited < _POLL_SECONDS:
            return
        self._waited = 0
        before, self._seen = self._seen, _stamps(self._applied)
        # An editor may empty a file before it writes it, so a change must hold for two polls.
        if self._seen == before != self._applied:
            if file := self._level_file:
                self._restart_is_due |= self._seen[file] != self._applied[file]
            self._applied = self._seen
            self._read()

    def _read(self) -> None:
        app, game = self._screen.app, self._screen.game
        try:
            app.read_library()
            level = self._source(app.library)
        except ContentError as error:
            self._watch(Path(fault.path) for fault in error.faults if fault.path)
            app.notices.show(
                f"{error}\nThe game goes on as it was.", is_error=True, topic=_TOPIC, lasting=True
            )
            return
        app.notices.withdraw(_TOPIC)
        if self._restart_is_due:
            fresh = start(level, game.seed)
            fresh.set_players(game.level.options.players)
            app.play(fresh, self._source)
            app.notices.show(f"{level.name} has changed, and starts again.", topic=_TOPIC)
        else:
            self._watch_files_of(level)
            self._apply(level)

    def _apply(self, level: Level) -> None:
        screen = self._screen
        try:
            events = screen.game.reload(level)
        except LevelChanged as error:
            self._edited = None
            screen.app.notices.show(f"{error}. The game goes on as it was.", is_error=True, topic=_TOPIC)
            return
        self._edited, self._revision = level, screen.game.revision
        if events:
            screen.start_afresh()
            screen.app.notices.show("\n".join(map(str, events)), topic=_TOPIC)

    def _watch_files_of(self, level: Level) -> None:
        library = self._screen.app.library
        self._level_file = library.level_file(level)
        self._watch(library.source_files(level))

    def _watch(self, files: Iterable[Path]) -> None:
        """Their folders too, for a file that is added."""
        paths = {path for file in files for path in (file, file.parent)}
        self._applied = _stamps(paths - self._applied.keys()) | self._applied


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    stamps: dict[Path, Stamp] = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[path] = None
    return stamps
