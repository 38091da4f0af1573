"""Leads into the editor, between it and its playtests, and out again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.battle import Game
from game.content import ContentError, Library
from game.content.sources import Source
from game.editor.document import Document
from game.editor.rescue import restore
from game.editor.verdicts import reader_of
from game.messages import say
from game.opening import start
from game.view.editor.bench import Bench
from game.view.editor.screen import EditorScreen
from game.view.games import screen_for
from game.view.routes import Routes
from game.view.services import Services
from game.view.ui import Action, Screen


class Editing:
    """A playtest is never autosaved, and every way out of it leads back to the draft."""

    def __init__(
        self, services: Services, routes: Routes, show: Callable[[Screen], object], document: Document
    ) -> None:
        self._services, self._routes, self._show = services, routes, show
        self.bench = Bench(document, services.assets, services.dialogs, services.notices)

    def show_editor(self) -> None:
        self._show(Screen())  # one board at a time has the camera
        self._show(EditorScreen(self._services, self._routes, self.bench, self._playtest))

    def offer_rescued(self, edit: Callable[[Callable[[Library], Document]], object]) -> None:
        self.bench.filing.offer_rescued(lambda kept: edit(partial(restore, kept=kept)))

    def leave(self, then: Action) -> None:
        """Asks first, if anything is unsaved."""
        self.bench.filing.leave(then)

    def _playtest(self) -> None:
        document = self.bench.document
        try:
            level = reader_of(document.written(), document.lineup).read({})
        except ContentError as error:
            text = say("It cannot be played yet: {fault}", fault=error.faults[0].message)
            self._services.notices.show(text, is_error=True, topic="editor")
            return
        self._services.notices.clear()
        self._play(start(level), lambda library: level)

    def _play(self, game: Game, source: Source, *_: object) -> None:
        self._show_game(game, source, None)

    def _look_back(self, game: Game, source: Source) -> None:
        copy = game.as_played()
        copy.seek(0)
        self._show_game(copy, source, partial(self._play, game, source))

    def _show_game(self, game: Game, source: Source, back: Action | None) -> None:
        routes = replace(
            self._routes, menu=self.show_editor, back_to_editor=self.show_editor, back_to_game=back,
            play=self._play, restart=self._play, watch=self._look_back,
        )  # fmt: skip
        self._show(Screen())
        self._show(screen_for(self._services, routes, game, source, is_replay=back is not None))
