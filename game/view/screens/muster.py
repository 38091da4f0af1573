"""The set-up of a Conquest: who takes each seat, and with which race."""

from functools import partial

from game.content import SIDES, Level, Library, Side, UnitType
from game.messages import Words, named, say
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.screens.options import LevelOptions
from game.view.ui import (
    RIGHT,
    Action,
    Box,
    Column,
    Pager,
    Pane,
    Portrait,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    choice,
    main_button,
    spring,
)
from game.view.warriors import warrior_traits

_WIDTH, _HEIGHT = 1080, 680
_FIGURE_WIDTH = 64


class MusterScreen(Screen):
    def __init__(self, library: Library, level: Level, options: LevelOptions, back: Action) -> None:
        self._level = level
        self._options = options
        self._back = back
        self._races = library.rosters(level)
        shown = {side: list(self._races).index(options["races"][side - 1]) for side in SIDES}
        self._race_pages = {side: Pager(f"races {side}", 4, index) for side, index in shown.items()}
        self._warrior_pages = {side: Pager(f"warriors {side}", 4) for side in SIDES}

    def panes(self, bounds: Rect) -> list[Pane]:
        goal = say("Hold the enemy's castle for 2 turns to win. Share the screen, or give a seat to an AI.")
        back = button(say("Back"), self._back, name="back", key="escape", grow=1, height=42)
        body = Column(
            [
                Column(
                    [Text(named(self._level.name), theme.TITLE, bold=True), Text(goal, color=theme.MUTED)], 0
                ),
                Row([self._seat(1), self._seat(2)], 16, grow=1),
                Row([back, main_button(say("Play"), self._options.play, name="play", grow=1)], 16),
            ],
            14,
        )
        margins = (bounds.width - _WIDTH) / 2, (bounds.height - _HEIGHT) / 2
        return [Pane("muster", Box(body, theme.SUNKEN, margins, 0), bounds, focusable=True)]

    def _seat(self, side: Side) -> Widget:
        race = self._options["races"][side - 1]
        race_pages, warrior_pages = self._race_pages[side], self._warrior_pages[side]
        names = {key: named(self._races[key].race.name) for key in race_pages.page(list(self._races))}
        choose = partial(self._options.set_for_side, "races", side)
        headings = [
            _figure(label, theme.SMALL, theme.MUTED)
            for label in (say("Cost"), say("Strength"), say("Health"))
        ]
        parts = [
            Box(Widget(), theme.PALETTE[side].token, radius=3, height=6),
            self._options.seat(side),
            choice(say("Race"), names, race, choose, name=f"Race {side}"),
            race_pages.buttons(),
            Row([Text(say("Warriors"), theme.SMALL, theme.MUTED, grow=1), *headings]),
            *(_warrior(kind, side) for kind in warrior_pages.page(self._races[race].warriors)),
            spring(),
            warrior_pages.buttons(),
        ]
        return Box(Column(parts, 10), theme.PANEL, (18, 16), grow=1)


def _warrior(kind: UnitType, side: int) -> Widget:
    traits = warrior_traits(kind)
    name = Column(
        [Text(named(kind.name), bold=True), Text(traits or "", theme.SMALL, theme.MUTED)], 0, grow=1
    )
    return Row(
        [
            Portrait(kind.icon, kind.symbol, side, 44),
            name if traits else Text(named(kind.name), bold=True, grow=1),
            _figure(str(kind.cost), color=theme.GOLD),
            _figure(str(kind.attack_damage)),
            _figure(str(kind.max_health)),
        ]
    )


def _figure(text: Words, points: float = theme.BODY, color: theme.Color = theme.TEXT) -> Text:
    return Text(text, points, color, align=RIGHT, width=roomier(_FIGURE_WIDTH))
