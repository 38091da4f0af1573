"""The levels of one game, and the options of the chosen one."""

from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial

from game.content import SIDES, ContentError, Level
from game.content.levels.solutions import OPPONENTS, par_against
from game.messages import named, quoted_fault, say
from game.saves.progress import MAX_STARS
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.routes import Routes
from game.view.screens.level_cards import LevelEntry, army, goal_lines, paint_some
from game.view.screens.options import LevelOptions
from game.view.screens.random_maps import RandomEntry
from game.view.screens.shelves import BLURBS, TITLES
from game.view.services import Services
from game.view.stars import best_lines, par_line
from game.view.ui import (
    Action,
    Box,
    Column,
    EvenRow,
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

_COLUMNS, _ROWS = 4, 3
_DETAILS_WIDTH = 380


class LevelsScreen(Screen):
    def __init__(
        self,
        services: Services,
        routes: Routes,
        shelf: str,
        entries: list[LevelEntry],
        muster: Callable[[Level, LevelOptions], object],
        back: Action,
    ) -> None:
        """`muster` leads to the set-up of a Conquest."""
        self._services = services
        self._routes = routes
        self._shelf = shelf
        self._muster = muster
        self._back = back
        self.entries = entries
        self.chosen = next((each for each in entries if each.id == services.settings.last_level), entries[0])
        self._on_show: list[LevelEntry] = []
        self._pager = Pager("levels", _COLUMNS * _ROWS, entries.index(self.chosen), has_keys=True)

    @property
    def _growth(self) -> float:
        """The screen fills the window at any text size, so only its text can grow."""
        return max(1, self._services.settings.text_size / 100)

    def tick(self, seconds: float, held: Set[str]) -> None:
        if paint_some(self._on_show):
            self._services.refresh()

    def panes(self, bounds: Rect) -> list[Pane]:
        right = Rect(bounds.width - roomier(_DETAILS_WIDTH), 0, roomier(_DETAILS_WIDTH), bounds.height)
        left = bounds._replace(width=right.x)
        levels = Box(
            Column([self._header(), self._cards(), self._footer()], 10),
            theme.SUNKEN,
            (20, 14),
            0,
        )
        details = Box(Column(self._details(), 10), theme.PANEL, (18, 18), 0)
        return [
            Pane("levels", levels, left, focusable=True, wheel=lambda steps: self._pager.turn(-steps)),
            Pane("details", details, right, focusable=True),
        ]

    def _options(self, level: Level) -> LevelOptions:
        settings, library = self._services.settings, self._services.assets.library
        warn = partial(self._services.notices.show, is_error=True)
        return LevelOptions(self.chosen, level, settings, library, self._routes.begin, warn)

    def _go_on(self, level: Level) -> None:
        options = self._options(level)
        if level.mode == "conquest":
            self._muster(level, options)
        else:
            options.play()

    def _choose(self, entry: LevelEntry) -> None:
        """A second click plays."""
        if entry is self.chosen and isinstance(entry.level, Level):
            self._go_on(entry.level)
        self.chosen = entry

    def _header(self) -> Widget:
        title = Text(TITLES[self._shelf], theme.TITLE, bold=True)
        return Column([title, Text(BLURBS[self._shelf], 14, theme.MUTED)], 2)

    def _cards(self) -> Widget:
        shown, cells = self._pager.page(self.entries), []
        self._on_show = [self.chosen, *shown]
        for index, entry in enumerate(shown):
            begins = index % _COLUMNS == 0 or entry.section != shown[index - 1].section
            heading = Text(entry.section if begins else "", theme.BODY * self._growth, theme.MUTED, bold=True)
            stars = self._services.progress.now.stars(entry.lasting_id)
            card = entry.card(entry is self.chosen, partial(self._choose, entry), stars, self._growth)
            cells.append(Column([heading if entry.section else None, card], 4, grow=1))
        count = _ROWS if len(self.entries) > 2 * _COLUMNS else 2
        slots = [*cells, *[spring()] * _COLUMNS * count]
        return Column([EvenRow(slots[row * _COLUMNS :][:_COLUMNS], grow=1) for row in range(count)], grow=1)

    def _footer(self) -> Widget:
        return Row(
            [button(say("Back"), self._back, name="back", key="escape"), spring(), self._pager.buttons()]
        )

    def _details(self) -> list[Widget | None]:
        level = self.chosen.level
        title = Text(self.chosen.name, theme.HEADING + 4, bold=True, lines=2)
        if isinstance(level, ContentError):
            reason = Text(quoted_fault(level), theme.SMALL, theme.WARNING, lines=28)
            return [
                title,
                reason,
                spring(),
                self._with_edit(
                    main_button(say("Play"), lambda: None, name="play", refusal=say("Mend the file first."))
                ),
            ]
        replaced = self.chosen.replaced(level)
        caption = Text(self.chosen.caption(level), theme.SMALL, theme.MUTED, grow=1)
        about: list[Widget | None] = [
            Column(
                [title, Row([caption, self.chosen.difficulty_label()])],
                0,
            ),
            Text(named(level.description), 14 * self._growth, lines=9) if level.description else None,
            goal_lines(level),
            Text(replaced, theme.SMALL, theme.GOLD, lines=2) if replaced else None,
            Box(self.chosen.picture_so_far, grow=1),
            *self._results(level),
        ]
        if isinstance(self.chosen, RandomEntry):
            about.append(self.chosen.buttons(self._services.dialogs))
        go_on = partial(self._go_on, level)
        if level.mode == "conquest":
            return [*about, self._with_edit(main_button(say("Choose races and seats"), go_on, name="muster"))]
        options = self._options(level)
        seats = [Column([options.seat(side), army(level, side)], 6) for side in SIDES]
        label = say("Play") if "human" in options["players"] else say("Watch the AIs play")
        return [
            *about,
            *seats,
            *options.battle_rules(),
            Widget(height=4),
            self._with_edit(main_button(label, go_on, name="play")),
        ]

    def _with_edit(self, play: Widget) -> Widget:
        edit = button(say("Edit"), partial(self._routes.edit, self.chosen.id), name="edit", height=42)
        return Row([None if isinstance(self.chosen, RandomEntry) else edit, replace(play, grow=1)])

    def _results(self, level: Level) -> list[Widget | None]:
        solutions, (first, second) = self.chosen.solutions, self._options(level)["players"]
        par = par_against(solutions, second) if first == "human" and second in OPPONENTS else None
        bests = self._services.progress.now.levels.get(self.chosen.lasting_id or "", {})
        return [par and par_line(par), best_lines(bests, MAX_STARS if solutions else 1)]
