"""The panels that every game has: whose turn it is, the seats, the tools and the hint line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.battle import Game
from game.content import Side
from game.content.words import pos_text
from game.messages import Message, Words, say, say_as
from game.saves.settings import SPEEDS, Settings
from game.view.option_names import seat_name, speed_name
from game.view.paint import theme
from game.view.paint.language import sidebar_width
from game.view.play.replay import TIMELINE_HEIGHT, ReplaySeats, take_over_buttons, timeline_pane
from game.view.play.seats import HUMAN, Seats
from game.view.play.status import Status
from game.view.sides import side_names
from game.view.ui import Action, Box, Button, Fitting, Pane, Rect, Row, Text, Widget, button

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
    back_to_game: Action | None


def sidebar(bounds: Rect) -> tuple[Pane, Rect]:
    """Its ground, and the room inside its margins."""
    whole = Rect(bounds.width - sidebar_width(), 0, sidebar_width(), bounds.height)
    return Pane("sidebar", Box(Widget(), theme.PANEL, radius=0), whole), whole.inset(10, 10)


class Panels:
    """Each kind of game lays them out in its own way."""

    def __init__(self, game: Game, seats: Seats, settings: Settings, actions: PanelActions) -> None:
        self._game = game
        self._sides = side_names(game.level)
        self._seats = seats
        self._settings = settings
        self._actions = actions

    def turn_title(self, status: Status) -> Message:
        if status.has_ended:
            winner = self._game.winner
            return say("{side} won", side=self._sides[winner]) if winner else say("A draw")
        if status.is_placing and status.awaits_order:
            return say("Place your units")
        if self._seats.humans == [status.side]:
            return say("Your turn")
        if self._game.level.side_names:  # which may be plurals
            return say("{side} to move", side=self._sides[status.side])
        return say("{side}'s turn", side=self._sides[status.side])

    def banner_color(self, status: Status) -> theme.Color:
        side = self._game.winner if status.has_ended else status.side
        return theme.mixed(theme.PALETTE[side].token, theme.BLACK, 0.18) if side else theme.RAISED

    def round_text(self, status: Status) -> Message:
        shown, level = status.round, self._game.level
        last = min([level.options.max_rounds, *(goal.survive for goal in level.goals if goal.survive)])
        if last - shown < 50 and not self._seats.is_replay:  # whose timeline counts up to its own end
            return say("Round {round} of {rounds}", round=shown, rounds=last)
        return say("Round {round}", round=shown)

    def banner(self, status: Status) -> Widget:
        side = self._game.winner if status.has_ended else status.side
        name = (self._sides[side],) if side else ()
        title = Fitting(self.turn_title(status), theme.HEADING, bold=True, shorter=name, grow=1)
        words = Row([title, None if status.is_placing else Text(self.round_text(status))])
        return Box(words, self.banner_color(status), (theme.PAD, 0), height=44)

    def seat_buttons(self) -> Widget:
        if self._seats.is_replay:
            return take_over_buttons(self._sides, self._game.over, self._actions.take_over)
        return Row([self._seat_button(1), self._seat_button(2)], 4)

    def tools(self, *extra: Button) -> Widget:
        actions, history, speed = self._actions, self._game.history, speed_name(self._settings.speed)
        no_undo = None if history.position else say("There is nothing to undo.")
        no_redo = None if history.position < len(history.steps) else say("There is nothing to redo.")
        menu_key = "f10" if actions.back_to_game else "escape"
        buttons = [
            button(
                "", actions.undo, name="undo", icon="undo", key="control-z", tip=say("Undo"), refusal=no_undo
            ),
            button(
                "", actions.redo, name="redo", icon="redo", key="control-y", tip=say("Redo"), refusal=no_redo
            ),
            button(
                speed, self._speed_up, key="f", tip=say("Animation speed"), name="Speed", grow=1.1, points=14
            ),
            *extra,
            button("?", actions.open_help, key="f1", tip=say("Controls and legend"), name="Help"),
            button("", actions.open_menu, name="menu", icon="menu", key=menu_key, tip=say("Menu")),
        ]
        return Row(buttons, 4)

    def turn_buttons(self, status: Status, end_turn: Action, refusal: Words | None = None) -> Widget:
        """End Turn; or, while the AI has the game to itself, the buttons to watch it with."""
        seats = self._seats
        if self._game.over:
            refusal = say("The game is over.")
        elif not seats.humans or (seats.paused and not seats.human_decides):
            return _watching_buttons(seats.paused, seats.toggle_pause, seats.step)
        elif not status.awaits_order:
            refusal = say("Wait for the AI to finish its turn.")
        return button(
            say("Begin the battle") if status.is_placing else say("End Turn"),
            end_turn,
            name="end turn",
            key="space",
            refusal=refusal,
            color=theme.ACCENT,
            height=42,
        )

    @property
    def foot_height(self) -> float:
        return HINT_HEIGHT + TIMELINE_HEIGHT * self._seats.is_replay

    def foot_panes(
        self, status: Status, area: Rect, text: Words, is_alarm: bool = False, shorter: Sequence[Words] = ()
    ) -> list[Pane]:
        """A replay's timeline, under the hint line, which grows upward if it needs a second line."""
        panes = []
        if isinstance(self._seats, ReplaySeats):
            area = area._replace(height=area.height - TIMELINE_HEIGHT)
            below = area._replace(y=area.bottom, height=TIMELINE_HEIGHT)
            panes.append(
                timeline_pane(
                    self._seats, status.round, below, self._actions.seek, self._actions.back_to_game
                )
            )
        place = Text(pos_text(status.cursor), theme.SMALL, theme.MUTED) if status.cursor else None
        others = () if status.refusal else tuple(shorter)
        words = Row([Fitting(status.refusal or text, 14, lines=2, shorter=others, grow=1), place])
        color = theme.ALARM if status.refusal or is_alarm else theme.SUNKEN
        line = Box(words, color, (theme.PAD, 6), 0, width=area.width)
        return [*panes, Pane("hint", line, area, (0, 1), solid=False)]

    def watching_hint(self, status: Status) -> Message:
        if self._seats.is_replay:
            return say("A replay. Space plays or pauses; drag the timeline to any turn.")
        if self._seats.paused:
            return say("Paused. Space plays on, and N plays one turn.")
        if not self._seats.humans:
            return say("The AI plays both sides. F2 or F3 takes command of one, and F changes the speed.")
        return say("The AI is playing {side}. F changes the speed.", side=self._sides[status.side])

    def _seat_button(self, side: Side) -> Button:
        player, name = self._seats.players[side], self._sides[side]
        hand, take = say("Hand {side} to the AI", side=name), say("Take command of {side}", side=name)
        return button(
            seat_name(name, player),
            partial(self._actions.swap_seat, side),
            tip=hand if player == HUMAN else take,
            key=f"f{side + 1}", name=f"Seat {side}", grow=1, height=26, points=theme.SMALL,
        )  # fmt: skip

    def _speed_up(self) -> None:
        speeds = list(SPEEDS)
        self._settings.speed = speeds[(speeds.index(self._settings.speed) + 1) % len(speeds)]


def _watching_buttons(is_paused: bool, toggle_pause: Action, step: Action) -> Widget:
    label, icon = (say_as("watching", "Play"), "play") if is_paused else (say("Pause"), "pause")
    pause = button(
        label,
        toggle_pause,
        name="play or pause",
        icon=icon,
        key="space",
        color=theme.ACCENT,
        grow=3,
        height=42,
    )
    return Row([pause, button(say("Step"), step, name="step", icon="step", key="n", grow=2, height=42)], 4)
