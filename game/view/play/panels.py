"""The panels that every game has: whose turn it is, the seats, the tools and the hint line."""

from functools import partial
from typing import Any

from game.content import Side
from game.content.words import SIDE_NAMES, pos_text
from game.saves.settings import SPEEDS
from game.view.paint import theme
from game.view.play.dialogs import game_menu, show_help
from game.view.play.replay import TIMELINE_HEIGHT, ReplaySeats, take_over_buttons, timeline_pane
from game.view.play.screen import PlayScreen
from game.view.play.seats import HUMAN
from game.view.ui import Action, Box, Button, Pane, Rect, Row, Text, Widget, button

HINT_HEIGHT = 30


def sidebar(bounds: Rect) -> tuple[Pane, Rect]:
    """Its ground, and the room inside its margins."""
    whole = Rect(bounds.width - theme.SIDEBAR_WIDTH, 0, theme.SIDEBAR_WIDTH, bounds.height)
    return Pane("sidebar", Box(Widget(), theme.PANEL, radius=0), whole), whole.inset(10, 10)


def shown_side(screen: PlayScreen[Any]) -> Side:
    """Whose turn the board is showing."""
    side: Side = screen.shown_ai_side or screen.game.side
    return side


def turn_title(screen: PlayScreen[Any]) -> str:
    game, side = screen.game, shown_side(screen)
    if game.over and not screen.playback.is_busy:
        return f"{SIDE_NAMES[game.winner]} has won" if game.winner else "A draw"
    return "Your turn" if screen.seats.humans == [side] else f"{SIDE_NAMES[side]}'s turn"


def banner_color(screen: PlayScreen[Any]) -> theme.Color:
    side = screen.game.winner if screen.game.over and not screen.playback.is_busy else shown_side(screen)
    return theme.mixed(theme.PALETTE[side].token, theme.BLACK, 0.18) if side else theme.RAISED


def round_text(screen: PlayScreen[Any]) -> str:
    shown, last = screen.log.round(screen.playback.backlog), screen.game.level.options.max_rounds
    return f"Round {shown} of {last}" if last - shown < 50 else f"Round {shown}"


def banner(screen: PlayScreen[Any]) -> Widget:
    title = Text(turn_title(screen), theme.HEADING, bold=True, grow=1)
    return Box(Row([title, Text(round_text(screen))]), banner_color(screen), (theme.PAD, 0), height=44)


def seat_buttons(screen: PlayScreen[Any]) -> Widget:
    def seat(side: int) -> Button:
        player, name = screen.seats.players[side], SIDE_NAMES[side]
        return button(
            f"{name}: {'human' if player == HUMAN else f'{player} AI'}", partial(screen.swap_seat, side),
            tip=f"Hand {name} to the AI" if player == HUMAN else f"Take command of {name}",
            key=f"f{side + 1}", name=f"Seat {side}", grow=1, height=26, points=theme.SMALL,
        )  # fmt: skip

    return take_over_buttons(screen) if screen.is_replay else Row([seat(1), seat(2)], 4)


def tools(screen: PlayScreen[Any], *extra: Button) -> Widget:
    app, history = screen.app, screen.game.history

    def next_speed() -> None:
        speeds = list(SPEEDS)
        app.settings.speed = speeds[(speeds.index(app.settings.speed) + 1) % len(speeds)]

    no_undo = None if history.position else "There is nothing to undo."
    no_redo = None if history.position < len(history.steps) else "There is nothing to redo."
    return Row(
        [
            button("", screen.undo, icon="undo", key="control-z", tip="Undo", refusal=no_undo),
            button("", screen.redo, icon="redo", key="control-y", tip="Redo", refusal=no_redo),
            button(
                app.settings.speed,
                next_speed,
                key="f",
                tip="Animation speed",
                name="Speed",
                grow=1.1,
                points=14,
            ),
            *extra,
            button("?", lambda: show_help(screen), key="f1", tip="Controls and legend", name="Help"),
            button("", lambda: app.open_dialog(game_menu(screen)), icon="menu", key="escape", tip="Menu"),
        ],
        4,
    )


def turn_buttons(screen: PlayScreen[Any], end_turn: Action, refusal: str | None = None) -> Widget:
    """End Turn; or, while the AI has the game to itself, the buttons to watch it with."""
    seats = screen.seats
    if screen.game.over:
        refusal = "The game is over."
    elif not seats.humans or (seats.paused and not seats.human_decides):
        label, icon = ("Play", "play") if seats.paused else ("Pause", "pause")
        return Row(
            [
                button(
                    label, seats.toggle_pause, icon=icon, key="space", color=theme.ACCENT, grow=3, height=42
                ),
                button("Step", seats.step, icon="step", key="n", grow=2, height=42),
            ],
            4,
        )
    elif not seats.human_decides or screen.shown_ai_side:
        refusal = "Wait for the AI to finish its turn."
    return button("End Turn", end_turn, key="space", refusal=refusal, color=theme.ACCENT, height=42)


def foot_height(screen: PlayScreen[Any]) -> float:
    return HINT_HEIGHT + TIMELINE_HEIGHT * screen.is_replay


def foot_panes(screen: PlayScreen[Any], area: Rect, text: str, is_alarm: bool = False) -> list[Pane]:
    """A replay's timeline, under the hint line, which grows upward if it needs a second line."""
    panes = []
    if isinstance(screen.seats, ReplaySeats):
        area = area._replace(height=area.height - TIMELINE_HEIGHT)
        panes.append(
            timeline_pane(screen, screen.seats, area._replace(y=area.bottom, height=TIMELINE_HEIGHT))
        )
    place = Text(pos_text(screen.cursor), theme.SMALL, theme.MUTED) if screen.cursor else None
    words = Row([Text(screen.refusal or text, 14, lines=2, grow=1), place])
    color = theme.ALARM if screen.refusal or is_alarm else theme.SUNKEN
    line = Box(words, color, (theme.PAD, 6), 0, width=area.width)
    return [*panes, Pane("hint", line, area, (0, 1), solid=False)]


def watching_hint(screen: PlayScreen[Any]) -> str:
    if screen.is_replay:
        return "A replay. Space plays or pauses; drag the timeline to any turn."
    if screen.seats.paused:
        return "Paused. Space plays on, and N plays one turn."
    return f"The AI is playing {SIDE_NAMES[shown_side(screen)]}. F changes the speed."
