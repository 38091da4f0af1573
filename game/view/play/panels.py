"""The panels that every game has: whose turn it is, the seats, the tools and the hint line."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.battle import Game
from game.content import Side
from game.content.words import SIDE_NAMES, pos_text
from game.saves.settings import SPEEDS, Settings
from game.view.paint import theme
from game.view.play.replay import TIMELINE_HEIGHT, ReplaySeats, take_over_buttons, timeline_pane
from game.view.play.seats import HUMAN, Seats
from game.view.play.status import Status
from game.view.ui import Action, Box, Button, Pane, Rect, Row, Text, Widget, button

HINT_HEIGHT = 30


@dataclass(frozen=True, kw_only=True)
class PanelActions:
    undo: Action
    redo: Action
    seek: Callable[[int], object]  # to a position in the history
    swap_seat: Callable[[Side], object]
    take_over: Callable[[Side], object]  # from a replay
    open_help: Action
    open_menu: Action


def sidebar(bounds: Rect) -> tuple[Pane, Rect]:
    """Its ground, and the room inside its margins."""
    whole = Rect(bounds.width - theme.SIDEBAR_WIDTH, 0, theme.SIDEBAR_WIDTH, bounds.height)
    return Pane("sidebar", Box(Widget(), theme.PANEL, radius=0), whole), whole.inset(10, 10)


class Panels:
    """Each kind of game lays them out in its own way."""

    def __init__(self, game: Game, seats: Seats, settings: Settings, actions: PanelActions) -> None:
        self._game = game
        self._seats = seats
        self._settings = settings
        self._actions = actions

    def turn_title(self, status: Status) -> str:
        if status.has_ended:
            return f"{SIDE_NAMES[self._game.winner]} has won" if self._game.winner else "A draw"
        return "Your turn" if self._seats.humans == [status.side] else f"{SIDE_NAMES[status.side]}'s turn"

    def banner_color(self, status: Status) -> theme.Color:
        side = self._game.winner if status.has_ended else status.side
        return theme.mixed(theme.PALETTE[side].token, theme.BLACK, 0.18) if side else theme.RAISED

    def round_text(self, status: Status) -> str:
        shown, last = status.round, self._game.level.options.max_rounds
        return f"Round {shown} of {last}" if last - shown < 50 else f"Round {shown}"

    def banner(self, status: Status) -> Widget:
        title = Text(self.turn_title(status), theme.HEADING, bold=True, grow=1)
        words = Row([title, Text(self.round_text(status))])
        return Box(words, self.banner_color(status), (theme.PAD, 0), height=44)

    def seat_buttons(self) -> Widget:
        if self._seats.is_replay:
            return take_over_buttons(self._game.over, self._actions.take_over)
        return Row([self._seat_button(1), self._seat_button(2)], 4)

    def tools(self, *extra: Button) -> Widget:
        actions, history, speed = self._actions, self._game.history, self._settings.speed
        no_undo = None if history.position else "There is nothing to undo."
        no_redo = None if history.position < len(history.steps) else "There is nothing to redo."
        buttons = [
            button("", actions.undo, icon="undo", key="control-z", tip="Undo", refusal=no_undo),
            button("", actions.redo, icon="redo", key="control-y", tip="Redo", refusal=no_redo),
            button(speed, self._speed_up, key="f", tip="Animation speed", name="Speed", grow=1.1, points=14),
            *extra,
            button("?", actions.open_help, key="f1", tip="Controls and legend", name="Help"),
            button("", actions.open_menu, icon="menu", key="escape", tip="Menu"),
        ]
        return Row(buttons, 4)

    def turn_buttons(self, status: Status, end_turn: Action, refusal: str | None = None) -> Widget:
        """End Turn; or, while the AI has the game to itself, the buttons to watch it with."""
        seats = self._seats
        if self._game.over:
            refusal = "The game is over."
        elif not seats.humans or (seats.paused and not seats.human_decides):
            return _watching_buttons(seats.paused, seats.toggle_pause, seats.step)
        elif not status.awaits_order:
            refusal = "Wait for the AI to finish its turn."
        return button("End Turn", end_turn, key="space", refusal=refusal, color=theme.ACCENT, height=42)

    @property
    def foot_height(self) -> float:
        return HINT_HEIGHT + TIMELINE_HEIGHT * self._seats.is_replay

    def foot_panes(self, status: Status, area: Rect, text: str, is_alarm: bool = False) -> list[Pane]:
        """A replay's timeline, under the hint line, which grows upward if it needs a second line."""
        panes = []
        if isinstance(self._seats, ReplaySeats):
            area = area._replace(height=area.height - TIMELINE_HEIGHT)
            below = area._replace(y=area.bottom, height=TIMELINE_HEIGHT)
            panes.append(timeline_pane(self._seats, below, self._actions.seek))
        place = Text(pos_text(status.cursor), theme.SMALL, theme.MUTED) if status.cursor else None
        words = Row([Text(status.refusal or text, 14, lines=2, grow=1), place])
        color = theme.ALARM if status.refusal or is_alarm else theme.SUNKEN
        line = Box(words, color, (theme.PAD, 6), 0, width=area.width)
        return [*panes, Pane("hint", line, area, (0, 1), solid=False)]

    def watching_hint(self, status: Status) -> str:
        if self._seats.is_replay:
            return "A replay. Space plays or pauses; drag the timeline to any turn."
        if self._seats.paused:
            return "Paused. Space plays on, and N plays one turn."
        return f"The AI is playing {SIDE_NAMES[status.side]}. F changes the speed."

    def _seat_button(self, side: Side) -> Button:
        player, name = self._seats.players[side], SIDE_NAMES[side]
        return button(
            f"{name}: {'human' if player == HUMAN else f'{player} AI'}",
            partial(self._actions.swap_seat, side),
            tip=f"Hand {name} to the AI" if player == HUMAN else f"Take command of {name}",
            key=f"f{side + 1}", name=f"Seat {side}", grow=1, height=26, points=theme.SMALL,
        )  # fmt: skip

    def _speed_up(self) -> None:
        speeds = list(SPEEDS)
        self._settings.speed = speeds[(speeds.index(self._settings.speed) + 1) % len(speeds)]


def _watching_buttons(is_paused: bool, toggle_pause: Action, step: Action) -> Widget:
    label, icon = ("Play", "play") if is_paused else ("Pause", "pause")
    pause = button(label, toggle_pause, icon=icon, key="space", color=theme.ACCENT, grow=3, height=42)
    return Row([pause, button("Step", step, icon="step", key="n", grow=2, height=42)], 4)
