"""The game's files and those of its mods, as they were last read."""

from collections.abc import Callable

from game.content import Library
from game.messages import Message
from game.view.paint.mod_icons import MOD_ICONS
from game.view.paint.typesetting import TYPESETTER
from game.view.scene.models import Models


class Assets:
    def __init__(self, library: Library, warn: Callable[[Message], object]) -> None:
        self._warn = warn
        self._use(library)

    def reread(self) -> None:
        self._use(self.library.reread())

    def _use(self, library: Library) -> None:
        self.library = library
        TYPESETTER.use(library.fonts)
        MOD_ICONS.use(library, self._warn)
        self.models = Models(library, self._warn)
