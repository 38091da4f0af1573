"""The main menu: a way into each thing that there is to play."""

from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial

from game.content.files.folders import drafts_folder
from game.engine import COMPILED
from game.messages import named, say
from game.version import VERSION
from game.view.dialogs.saves import load_dialog
from game.view.dialogs.settings import settings_dialog
from game.view.paint import theme
from game.view.routes import Routes
from game.view.screens.level_cards import LevelEntry, paint_some
from game.view.screens.shelves import Shelves, cover
from game.view.screens.tiles import campaign_tile, editor_tile, puzzles_tile, shelf_tile
from game.view.services import Services
from game.view.ui import (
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

_WIDTH, _HEIGHT = 1120, 660
_CAMPAIGNS_SHOWN = 2
_LOW_TILE = 68  # where the campaigns need a row of their own
_INTERPRETED = say(
    "The engine runs interpreted, about 100 times slower, so the hard AI takes minutes for a turn. "
    "For the compiled one, install a C compiler, and then install Tilefront again."
)


class MenuScreen(Screen):
    least_size = (1024, 576)

    def __init__(
        self, services: Services, routes: Routes, open_shelf: Callable[[str, list[LevelEntry]], object]
    ) -> None:
        self._services = services
        self._routes = routes
        self._open_shelf = open_shelf
        self._library = services.assets.library
        self.shelves = Shelves(self._library, services.settings.random_map)
        self._is_drawn = False
        self._latest = services.keeper.store.latest()
        self._has_drafts = any(drafts_folder().glob("*.json"))
        self._campaigns = Pager("campaigns", _CAMPAIGNS_SHOWN)
        # Whoever has played no single level and has no game to go on with is led into the campaign.
        self._leads = not (services.settings.last_level or self._latest)

    def tick(self, seconds: float, held: Set[str]) -> None:
        """The first frame waits neither for the levels nor for their pictures."""
        if self._is_drawn and paint_some(map(cover, self.shelves.filled.values())):
            self._services.refresh()

    def panes(self, bounds: Rect) -> list[Pane]:
        self._is_drawn = True
        heading = Text(say("Or play a single level"), theme.BODY, theme.MUTED, bold=True)
        levels = Column([heading, self._shelf_tiles()], 6, grow=1)
        body = Column([self._header(), self._journeys(), levels, self._footer()], 18)
        margins = max(20, (bounds.width - _WIDTH) / 2), max(14, (bounds.height - _HEIGHT) / 2)
        return [Pane("menu", Box(body, theme.SUNKEN, margins, 0), bounds, focusable=True)]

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
        campaigns, progress = self._library.campaigns, self._services.progress.now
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
        tiles = [replace(each, height=_LOW_TILE) for each in tiles]
        below = [replace(each, height=_LOW_TILE, grow=1) for each in others]
        return Column([Row([*tiles, self._campaigns.buttons()]), Row(below)])

    def _shelf_tiles(self) -> Widget:
        shelves: dict[str, list[LevelEntry]] = {name: [] for name in self.shelves.expected}
        last = None
        if self._library.is_read:
            shelves, last = self.shelves.filled, self.shelves.holding(self._services.settings.last_level)
        tiles = [
            shelf_tile(name, entries, partial(self._open, name), name == last)
            for name, entries in shelves.items()
        ]
        return EvenRow(tiles, grow=1)

    def _open(self, shelf: str) -> None:
        if entries := self.shelves.filled.get(shelf):
            self._open_shelf(shelf, entries)

    def _footer(self) -> Widget:
        if COMPILED:
            return Text(say("Version {version}", version=VERSION), theme.SMALL, theme.MUTED)
        return Text(_INTERPRETED, theme.SMALL, theme.WARNING, lines=2)
