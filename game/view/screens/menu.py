"""The launch menu: the levels, and the options of the chosen one."""

from functools import partial
from typing import TYPE_CHECKING

from game.content import SIDES, ContentError, Level
from game.engine import COMPILED
from game.version import VERSION
from game.view.paint import theme
from game.view.screens.level_cards import LevelEntry, RandomEntry, army
from game.view.screens.muster import MusterScreen
from game.view.screens.options import LevelOptions
from game.view.screens.saves import load_dialog, progress_text
from game.view.screens.settings import settings_dialog
from game.view.ui import (
    Box,
    Column,
    Pager,
    Pane,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    main_button,
    spring,
)

if TYPE_CHECKING:
    from game.view.app import App

_COLUMNS, _ROWS = 6, 3
_DETAILS_WIDTH = 350
_INTERPRETED = (
    "The engine runs interpreted, about 100 times slower, so the hard AI takes minutes for a turn. "
    "For the compiled one, install a C compiler, and then install Tilefront again."
)


class MenuScreen(Screen):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.entries = [LevelEntry(app.library, level_id) for level_id in app.library.level_ids]
        self.entries += [RandomEntry(app.library, "battle"), RandomEntry(app.library, "conquest")]
        last = (each for each in self.entries if each.id == app.settings.last_level)
        self.chosen = next(last, self.entries[0])
        self._latest = app.keeper.store.latest()
        self._pager = Pager("levels", _COLUMNS * _ROWS, self.entries.index(self.chosen), has_keys=True)

    def resized(self) -> None:
        for entry in self.entries:
            entry.forget_picture()

    def panes(self, bounds: Rect) -> list[Pane]:
        right = Rect(bounds.width - _DETAILS_WIDTH, 0, _DETAILS_WIDTH, bounds.height)
        left = bounds._replace(width=right.x)
        levels = Box(Column([self._header(), self._cards(), self._footer()], 10), theme.SUNKEN, (20, 14), 0)
        details = Box(Column(self._details(), 10), theme.PANEL, (18, 18), 0)
        return [
            Pane("levels", levels, left, focusable=True, wheel=lambda steps: self._pager.turn(-steps)),
            Pane("details", details, right, focusable=True),
        ]

    def _go_on(self, level: Level) -> None:
        options = LevelOptions(self.app, self.chosen, level)
        if level.mode == "conquest":
            self.app.show(MusterScreen(self.app, level, options, back=self))
        else:
            options.play()

    def _choose(self, entry: LevelEntry) -> None:
        """A second click plays."""
        if entry is self.chosen and isinstance(entry.level, Level):
            self._go_on(entry.level)
        self.chosen = entry

    def _show_mods(self) -> None:
        from game.view.screens.mods import ModsScreen  # which the menu need not wait for

        self.app.show(ModsScreen(self.app))

    def _header(self) -> Widget:
        app, latest = self.app, self._latest
        go_on = None
        if latest:
            label = f"Continue: {progress_text(latest)}"
            go_on = main_button(label, partial(app.load, latest.path), name="Continue")
        return Row(
            [
                Text("Tilefront", theme.TITLE, bold=True, width=170),
                Row([go_on, spring()], grow=1),
                button("Saved games", lambda: app.open_dialog(load_dialog(app))),
                button("Mods", self._show_mods),
                button("Settings", lambda: app.open_dialog(settings_dialog(app))),
                button("Quit", app.quit),
            ]
        )

    def _cards(self) -> Widget:
        shown, cells = self._pager.page(self.entries), []
        for index, entry in enumerate(shown):
            begins = index % _COLUMNS == 0 or entry.section != shown[index - 1].section
            heading = Text(entry.section if begins else "", theme.BODY, theme.MUTED, bold=True)
            card = entry.card(entry is self.chosen, partial(self._choose, entry))
            cells.append(Column([heading, card], 4, grow=1))
        slots = [*cells, *[spring()] * (_COLUMNS * _ROWS - len(cells))]
        rows = [Row(slots[first : first + _COLUMNS], grow=1) for first in range(0, len(slots), _COLUMNS)]
        return Column(rows, 14, grow=1)

    def _footer(self) -> Widget:
        note = Text(f"Version {VERSION}", theme.SMALL, theme.MUTED, grow=1)
        if not COMPILED:
            note = Text(_INTERPRETED, theme.SMALL, theme.WARNING, lines=2, grow=1)
        return Row([note, self._pager.buttons()])

    def _details(self) -> list[Widget | None]:
        level = self.chosen.level
        title = Text(self.chosen.name, theme.HEADING + 4, bold=True, lines=2)
        if isinstance(level, ContentError):
            reason = Text(str(level), theme.SMALL, theme.WARNING, lines=28)
            return [
                title,
                reason,
                spring(),
                main_button("Play", lambda: None, refusal="Mend the file first."),
            ]
        replaced = self.chosen.replaced(level)
        about: list[Widget | None] = [
            Column(
                [title, Text(self.chosen.caption(level), theme.SMALL, theme.MUTED)],
                0,
            ),
            Text(level.description, 14, lines=7) if level.description else None,
            Text(replaced, theme.SMALL, theme.GOLD, lines=2) if replaced else None,
            Box(self.chosen.picture, grow=1),
        ]
        if isinstance(self.chosen, RandomEntry):
            about.append(button("Another map", self.chosen.reroll, key="r"))
        go_on = partial(self._go_on, level)
        if level.mode == "conquest":
            return [*about, main_button("Choose races and seats", go_on)]
        options = LevelOptions(self.app, self.chosen, level)
        seats = [Column([options.seat(side), army(level, side)], 6) for side in SIDES]
        return [*about, *seats, *options.battle_rules(), Widget(height=4), main_button("Play", go_on)]
