"""What all screens share. It knows none of them, and leads to none."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from direct.showbase.ShowBase import ShowBase

from game.content import Library, Side
from game.messages import ENGLISH, Language
from game.saves.progress import ProgressFile
from game.saves.settings import Settings
from game.translation.languages import ENGLISH_CODE, language_for
from game.view.assets import Assets
from game.view.keeper import Keeper
from game.view.notices import Notices
from game.view.paint.language import LANGUAGE
from game.view.paint.theme import PALETTE
from game.view.ui import Action, Canvas, DialogStack

if TYPE_CHECKING:
    from game.battle.bots import Bot


class Services:
    def __init__(
        self, base: ShowBase, library: Library, settings: Settings, covered: Action, look_changed: Action
    ) -> None:
        """`covered` is called when a dialog opens over the screen."""
        self.base = base
        self.settings = settings
        self.changes = 0  # of anything but the tile cursor
        self.panes_are_due = self.frame_is_due = True
        self.canvas = Canvas(base.render2d)
        self.notices = Notices(self.refresh)
        self.keeper = Keeper(settings, self.notices)
        self.progress = ProgressFile()
        self.dialogs = DialogStack(self.refresh, opened=covered, dismissed=self.keeper.keep_settings)
        self.assets = Assets(library, lambda text: self.notices.show(text, is_error=True, topic=text))
        self.language: str | None = None  # as it was last chosen
        self.bots: Mapping[Side, Bot] = {}  # of the game that the command line began, and of its restarts
        self._look_changed = look_changed
        self._choose_palette()

    def refresh(self, only_cursor: bool = False) -> None:
        """Has the panes described again, and a frame drawn."""
        self.changes += not only_cursor
        self.panes_are_due = self.frame_is_due = True

    def redraw(self) -> None:
        self.frame_is_due = True

    def speak(self, chosen: str) -> None:
        """A language by its code; or with "", the system's."""
        self.language, mods = chosen, self.assets.library.mods.loaded
        if (code := language_for(chosen, mods)) != ENGLISH_CODE:
            from game.translation.catalogue import Catalogue  # which English need not wait for

            self.change_language(Catalogue(code, mods))
        elif LANGUAGE.current is not ENGLISH:
            self.change_language(ENGLISH)

    def reread(self) -> None:
        """The mods, with their translations."""
        self.assets.reread()
        if self.language is not None:
            self.speak(self.language)

    def change_language(self, language: Language) -> None:
        """Screens and the log hold messages, so all that is on show changes at once."""
        LANGUAGE.current = language
        self._look_changed()

    def change_look(self, **settings: int) -> None:
        """Changes settings after which the screen must be laid out or painted again."""
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self._choose_palette()
        self._look_changed()

    def _choose_palette(self) -> None:
        PALETTE.colour_blind, PALETTE.high_contrast = self.settings.colour_blind, self.settings.high_contrast
