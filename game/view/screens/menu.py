"""The launch menu: the levels, and the options of the chosen one."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.battle.events import SIDE_NAMES
from game.content import ContentError, Level
from game.engine import COMPILED
from game.opening import start
from game.version import VERSION
from game.view.paint import theme
from game.view.play.seats import player_labels
from game.view.screens.level_cards import LevelEntry, army, game_name
from game.view.screens.settings import settings_dialog
from game.view.ui import (
    Box,
    Column,
    Pane,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    choice,
    main_button,
    spring,
    switch,
)

if TYPE_CHECKING:
    from game.view.app import App

_COLUMNS, _ROWS = 4, 3
_PAGE = _COLUMNS * _ROWS
_DETAILS_WIDTH = 380
_TURN_ORDERS = {"sides": "Whole sides", "alternate": "Unit by unit", "initiative": "Initiative"}
_TURN_ORDER_TIPS = {
    "sides": "A side moves all of its units, then the other does",
    "alternate": "The sides take turns, one unit at a time",
    "initiative": "Units act one at a time, the lowest initiative first",
}
_INTERPRETED = (
    "The engine runs interpreted, about 100 times slower. Install again with a C compiler to compile it."
)


class MenuScreen(Screen):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.entries = [LevelEntry(app.library, level_id) for level_id in app.library.level_ids]
        self.chosen = next(
            (each for each in self.entries if each.id == app.settings.last_level), self.entries[0]
        )
        self.page = self.entries.index(self.chosen) // _PAGE

    def resized(self) -> None:
        for entry in self.entries:
            entry.forget_picture()

    def panes(self, bounds: Rect) -> list[Pane]:
        details = Rect(bounds.width - _DETAILS_WIDTH, 0, _DETAILS_WIDTH, bounds.height)
        levels = Column([self._header(), self._cards(), self._footer()], 10)
        return [
            Pane(
                "levels",
                Box(levels, theme.SUNKEN, (22, 14), 0),
                bounds._replace(width=details.x),
                focusable=True,
                wheel=self._turn,
            ),
            Pane(
                "details", Box(Column(self._details(), 10), theme.PANEL, (20, 18), 0), details, focusable=True
            ),
        ]

    def play(self) -> None:
        try:
            level = self.app.library.level(self.chosen.id, self._choices)
        except ContentError as error:
            self.app.notices.show(str(error), is_error=True)
            return
        self.app.settings.last_level = level.id
        self.app.play(start(level))

    @property
    def _choices(self) -> dict[str, object]:
        return self.app.settings.level_options.get(self.chosen.id, {})

    def _set(self, option: str, value: object) -> None:
        self.app.settings.level_options[self.chosen.id] = self._choices | {option: value}

    def _choose(self, entry: LevelEntry) -> None:
        """A second click plays."""
        if entry is self.chosen and isinstance(entry.level, Level):
            self.play()
        self.chosen = entry

    def _turn(self, steps: int) -> None:
        self.page = min(max(self.page - steps, 0), (len(self.entries) - 1) // _PAGE)

    def _header(self) -> Widget:
        app = self.app
        return Row(
            [
                Text("Tilefront", theme.TITLE, bold=True, grow=1),
                button("Settings", lambda: app.open_dialog(settings_dialog(app))),
                button("Quit", app.quit),
            ]
        )

    def _cards(self) -> Widget:
        shown = self.entries[self.page * _PAGE :][:_PAGE]
        cards = [entry.card(entry is self.chosen, partial(self._choose, entry)) for entry in shown]
        cards += [spring()] * (_PAGE - len(cards))
        return Column(
            [Row(cards[first : first + _COLUMNS], grow=1) for first in range(0, _PAGE, _COLUMNS)], grow=1
        )

    def _footer(self) -> Widget:
        pages = (len(self.entries) - 1) // _PAGE + 1
        note = Text(f"Version {VERSION}", theme.SMALL, theme.MUTED, grow=1)
        if not COMPILED:
            note = Text(_INTERPRETED, theme.SMALL, theme.WARNING, lines=2, grow=1)
        if pages == 1:
            return Row([note])
        first, last = (
            ("This is the first page.", self.page == 0),
            ("This is the last page.", self.page == pages - 1),
        )
        return Row(
            [
                note,
                button(
                    "←",
                    partial(self._turn, 1),
                    key="page_up",
                    tip="Earlier levels",
                    refusal=first[0] if first[1] else None,
                ),
                Text(f"{self.page + 1} of {pages}", theme.SMALL, theme.MUTED),
                button(
                    "→",
                    partial(self._turn, -1),
                    key="page_down",
                    tip="More levels",
                    refusal=last[0] if last[1] else None,
                ),
            ]
        )

    def _details(self) -> list[Widget | None]:
        level = self.chosen.level
        title = Text(self.chosen.name, theme.HEADING + 4, bold=True, lines=2)
        if isinstance(level, ContentError):
            reason = Text(str(level), theme.SMALL, theme.WARNING, lines=28)
            return [title, reason, spring(), main_button("Play", self.play, refusal="Mend the file first.")]
        options: dict[str, Any] = level.options.model_dump() | self._choices
        return [
            Column(
                [title, Text(f"{game_name(level)} · {level.width}×{level.height}", theme.SMALL, theme.MUTED)],
                0,
            ),
            Text(level.description, 14, lines=6) if level.description else None,
            spring(),
            *(self._seat(level, side, options["players"]) for side in (1, 2)),
            choice(
                "Turn order",
                _TURN_ORDERS,
                options["turn_order"],
                partial(self._set, "turn_order"),
                _TURN_ORDER_TIPS,
            ),
            switch(
                "Move after attacking", options["move_after_attack"], partial(self._set, "move_after_attack")
            ),
            Widget(height=4),
            main_button("Play", self.play),
        ]

    def _seat(self, level: Level, side: int, players: list[str]) -> Widget:
        def seat(player: str) -> None:
            self._set("players", [player, players[1]] if side == 1 else [players[0], player])

        options = choice(
            SIDE_NAMES[side], player_labels(), players[side - 1], seat, color=theme.SIDES[side].text
        )
        return Column([options, army(level, side)], 6)
