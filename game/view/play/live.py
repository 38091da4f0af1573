"""Watches the files of the level in play, and applies edits to the running game."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.battle import Game
from game.battle.records.reloading import is_played_alike, with_edit
from game.content import ContentError, Level
from game.content.files.folders import is_folder
from game.content.sources import Source
from game.messages import Message, named, say, sentences
from game.opening import start
from game.saves.disk import Stamp, stamp_of
from game.view.assets import Assets
from game.view.notices import Notices
from game.view.paint.mod_icons import MOD_ICONS
from game.view.sides import side_names
from game.view.ui import Action

_POLL_SECONDS = 0.2
_TOPIC = "reload"


class LiveFiles:
    def __init__(
        self,
        game: Game,
        source: Source,
        assets: Assets,
        notices: Notices,
        *,
        reloaded: Action,
        remodel: Action,
        restart: Callable[[Game, Message], object],
    ) -> None:
        """An edit that the running game cannot take is given to `restart`, as a new game and the reason."""
        self._game = game
        self._source = source
        self._assets = assets
        self._notices = notices
        self._reloaded = reloaded
        self._remodel = remodel
        self._restart = restart
        self._on_disk = game.level  # as the files were last read
        self._edited: Level | None = None  # the game's level after the latest edit
        self._current: object = None  # the unit types that are known to include it
        self._waited = 0.0
        self._has_models = False
        self._applied: dict[Path, Stamp] = {}
        with suppress(ContentError):  # a save plays on without its files
            self._note_files(source(assets.library))
        self._seen = self._applied

    def catch_up(self) -> None:
        """Call before play goes on: an undo may have gone back past an edit.

        Applying it again at once would be a new step, and so the end of all that could be redone.
        """
        if self._edited and self._game.level.unit_types is not self._current:
            if events := self._game.reload(self._edited):
                self._reloaded()
                sides = side_names(self._game.level)
                self._notices.show(sentences((event.message(sides) for event in events), "\n"), topic=_TOPIC)
            self._current = self._game.level.unit_types

    def _watch_models(self, on_board: set[Path]) -> None:
        """They are read only when they are first drawn."""
        files = self._assets.models.files | MOD_ICONS.files | on_board
        self._has_models |= bool(files)
        if new := files - self._applied.keys():
            self._watch(new)

    def tick(self, seconds: float, model_files: set[Path]) -> None:
        """The models on the board may be older than those of the assets, so their files are given."""
        self._watch_models(model_files)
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
        try:
            self._assets.reread()
            # A folder changes for many reasons, and reading models again is slow.
            if self._has_models and not all(map(is_folder, changed)):
                self._remodel()
            level = self._source(self._assets.library)
        except ContentError as error:
            self._watch(Path(fault.path) for fault in error.faults if fault.path)
            text = say("{fault}\nThe game goes on as it was.", fault=str(error))
            self._notices.show(text, is_error=True, topic=_TOPIC, lasting=True)
            return
        self._notices.withdraw(_TOPIC)
        (self._play_on if is_played_alike(self._on_disk, level) else self._start_again)(level)

    def _play_on(self, level: Level) -> None:
        game, before = self._game, self._on_disk
        if level.options.players != before.options.players:
            game.set_players(level.options.players)
            self._reloaded()
        self._edited, self._current = with_edit(self._edited or game.level, before, level), None
        self._note_files(level)
        self.catch_up()

    def _start_again(self, level: Level) -> None:
        game = self._game
        fresh = start(level, game.seed)
        if level.options.players == self._on_disk.options.players:
            fresh.set_players(game.level.options.players)
        self._restart(fresh, say("{level} has changed, and starts again.", level=named(level.name)))

    def _note_files(self, level: Level) -> None:
        self._on_disk = level
        self._watch(self._assets.library.source_files(level))

    def _watch(self, files: Iterable[Path]) -> None:
        """Their folders too, for a file that is added."""
        paths = {path for file in files for path in (file, file.parent)}
        self._applied = _stamps(paths - self._applied.keys()) | self._applied


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    return {path: stamp_of(path) for path in paths}
