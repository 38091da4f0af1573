"""The launch menu: the levels, and the options of the chosen one."""

from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial

from game.content import SIDES, ContentError, Level
from game.content.files.folders import drafts_folder
from game.content.levels.solutions import par_against
from game.engine import COMPILED
from game.generator import DEFAULT_SIZES
from game.messages import named, quoted_fault, say
from game.saves.progress import MAX_STARS
from game.version import VERSION
from game.view.dialogs.saves import load_dialog
from game.view.dialogs.settings import settings_dialog
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.routes import Routes
from game.view.screens.level_cards import LevelEntry, army, goal_lines, paint_some
from game.view.screens.options import LevelOptions
from game.view.screens.random_maps import RandomEntry
from game.view.screens.tiles import campaign_tile, editor_tile, puzzles_tile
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

_COLUMNS, _ROWS = 6, 3
_DETAILS_WIDTH = 350
_CAMPAIGNS_SHOWN = 2
_INTERPRETED = say(
    "The engine runs interpreted, about 100 times slower, so the hard AI takes minutes for a turn. "
    "For the compiled one, install a C compiler, and then install Tilefront again."
)


class MenuScreen(Screen):
    def __init__(
        self, services: Services, routes: Routes, muster: Callable[[Level, LevelOptions], object]
    ) -> None:
        """`muster` leads to the set-up of a Conquest."""
        self._services = services
        self._routes = routes
        self._muster = muster
        library = services.assets.library
        self.entries = [LevelEntry(library, level_id) for level_id in library.single_levels]
        self.entries += [RandomEntry(library, mode, services.settings.random_map) for mode in DEFAULT_SIZES]
        last = (each for each in self.entries if each.id == services.settings.last_level)
        self.chosen = next(last, self.entries[0])
        self._on_show: list[LevelEntry] = []
        self._colors = theme.PALETTE.land, theme.PALETTE[1]  # that the pictures are in
        self._latest = services.keeper.store.latest()
        self._has_drafts = any(drafts_folder().glob("*.json"))
        self._campaigns = Pager("campaigns", _CAMPAIGNS_SHOWN)
        # Whoever has played no single level and has no game to go on with is led into the campaign.
        self._leads = bool(library.campaigns) and not (services.settings.last_level or self._latest)
        self._lay_out()

    def _lay_out(self) -> None:
        """The menu fills the window at any text size, so larger text has fewer cards to a page."""
        self._growth = max(1, self._services.settings.text_size / 100)
        # The game's own levels fill a page, so one more column keeps the first few of a mod in sight.
        self._columns = round((_COLUMNS + (len(self.entries) > _COLUMNS * _ROWS)) / self._growth)
        self._pager = Pager("levels", self._columns * _ROWS, self.entries.index(self.chosen), has_keys=True)

    def resized(self) -> None:
        if self._growth != max(1, self._services.settings.text_size / 100):
            self._lay_out()
        if self._colors != (colors := (theme.PALETTE.land, theme.PALETTE[1])):
            self._colors = colors
            for entry in self.entries:
                entry.forget_picture()

    def tick(self, seconds: float, held: Set[str]) -> None:
        if paint_some(self._on_show):
            self._services.refresh()

    def panes(self, bounds: Rect) -> list[Pane]:
        right = Rect(bounds.width - roomier(_DETAILS_WIDTH), 0, roomier(_DETAILS_WIDTH), bounds.height)
        left = bounds._replace(width=right.x)
        levels = Box(
            Column([self._header(), self._journeys(), self._cards(), self._footer()], 10),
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
        self.chosen, self._leads = entry, False

    def _header(self) -> Widget:
        services, routes, latest = self._services, self._routes, self._latest
        go_on = None
        if latest:
            label = say(
                "Continue: {level}, round {round}", level=named(latest.level_name), round=latest.round
            )
            go_on = main_button(label, partial(routes.load, latest.path), name="Continue")
        return Row(
            [
                Text("Tilefront", theme.TITLE, bold=True, width=170),
                Row([go_on, spring()], grow=1),
                button(
                    say("Saved games"),
                    lambda: services.dialogs.open(load_dialog(services, routes)),
                    name="saved games",
                ),
                button(say("Mods"), routes.mods, name="mods"),
                button(
                    say("Settings"), lambda: services.dialogs.open(settings_dialog(services)), name="settings"
                ),
                button(say("Quit"), routes.quit, name="quit"),
            ]
        )

    def _journeys(self) -> Widget:
        campaigns, progress = self._services.assets.library.campaigns, self._services.progress.now
        tiles = [
            campaign_tile(
                each, progress, partial(self._routes.campaign, each.id), self._leads and each is campaigns[0]
            )
            for each in self._campaigns.page(campaigns)
        ]
        others = (
            puzzles_tile(progress, self._routes.puzzles),
            editor_tile(self._has_drafts, self._routes.new_level),
        )
        if len(campaigns) == 1:
            return Row([*tiles, *others])
        return Column(
            [Row([*tiles, self._campaigns.buttons()]), Row([replace(each, grow=1) for each in others])]
        )

    def _cards(self) -> Widget:
        shown, cells = self._pager.page(self.entries), []
        self._on_show = [self.chosen, *shown]
        for index, entry in enumerate(shown):
            begins = index % self._columns == 0 or entry.section != shown[index - 1].section
            heading = Text(entry.section if begins else "", theme.BODY * self._growth, theme.MUTED, bold=True)
            stars = self._services.progress.now.stars(entry.lasting_id)
            card = entry.card(entry is self.chosen, partial(self._choose, entry), stars, self._growth)
            cells.append(Column([heading, card], 4, grow=1))
        slots = [*cells, *[spring()] * (self._columns * _ROWS - len(cells))]
        rows = [
            EvenRow(slots[first : first + self._columns], grow=1)
            for first in range(0, len(slots), self._columns)
        ]
        return Column(rows, 14, grow=1)

    def _footer(self) -> Widget:
        note = Text(say("Version {version}", version=VERSION), theme.SMALL, theme.MUTED, grow=1)
        if not COMPILED:
            note = Text(_INTERPRETED, theme.SMALL, theme.WARNING, lines=2, grow=1)
        return Row([note, self._pager.buttons()])

    def _details(self) -> list[Widget | None]:
        if not self._services.assets.library.is_read:  # the first frame does not wait for the units and rules
            play = self._play_button(partial(self._choose, self.chosen))
            return [Text(self.chosen.card_name, theme.HEADING + 4, bold=True, lines=2), spring(), play]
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
        return [
            *about,
            *seats,
            *options.battle_rules(),
            Widget(height=4),
            self._with_edit(self._play_button(go_on)),
        ]

    def _with_edit(self, play: Widget) -> Widget:
        edit = button(say("Edit"), partial(self._routes.edit, self.chosen.id), name="edit", height=42)
        return Row([None if isinstance(self.chosen, RandomEntry) else edit, replace(play, grow=1)])

    def _play_button(self, play: Action) -> Widget:
        usual = main_button(say("Play"), play, name="play")
        return replace(usual, default=False, color=theme.RAISED) if self._leads else usual

    def _results(self, level: Level) -> list[Widget | None]:
        solutions = self.chosen.solutions
        par = par_against(solutions, self._options(level)["players"][1])
        bests = self._services.progress.now.levels.get(self.chosen.lasting_id or "", {})
        return [par and par_line(par), best_lines(bests, MAX_STARS if solutions else 1)]
