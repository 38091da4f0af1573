"""The controls, and the legend of the game in play."""

from collections.abc import Callable, Mapping

from game.messages import Message, Words, say, say_as
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.ui import Action, Dialog, Row, Text, Widget, button, grid

_CONTROLS: dict[str, dict[Words, Message]] = {
    "battle": {
        say_as("keys", "Left click"): say_as("control", "select a unit"),
        say_as("keys", "Right click"): say_as("control", "walk, attack or help"),
        say_as("keys", "Tab"): say_as("control", "next unit that can act"),
        say_as("keys", "Shift+drag, Shift+click"): say_as("control", "select a group"),
        say_as("keys", "Shift+arrows, Ctrl+Enter"): say_as("control", "select a group by keys"),
        say_as("keys", "Ctrl+A"): say_as("control", "select all your units"),
        say_as("keys", "M, Backspace"): say_as("control", "far orders: march now, halt"),
        say_as("keys", "1 to 9"): say_as("control", "the action bar"),
        "H": say_as("control", "hint"),
        "G": say_as("control", "read the level's goals"),
        "X": say_as("control", "show or hide danger"),
    },
    "conquest": {
        say_as("keys", "Left click"): say_as("control", "open a cell; strike a warrior"),
        say_as("keys", "Right click"): say_as("control", "march, merge or attack"),
        say_as("keys", "Tab"): say_as("control", "next army that can act"),
        "C": say_as("control", "open your castle"),
        "1, 2": say_as("control", "let the AI fight this battle"),
        say_as("keys", "Digits"): say_as("control", "type a ransom"),
    },
}
_COMMON_CONTROLS: dict[Words, Message] = {
    say_as("keys", "Arrows"): say_as("control", "move the tile cursor"),
    "T": say_as("control", "cursor to the next target"),
    "I": say_as("control", "read a unit's or a tile's rules"),
    say_as("keys", "Enter"): say_as("control", "left click at the cursor"),
    say_as("keys", "Shift+Enter"): say_as("control", "right click at the cursor"),
    say_as("keys", "Left drag, Q E"): say_as("control", "turn the camera"),
    say_as("keys", "Middle drag, W A S D"): say_as("control", "pan"),
    say_as("keys", "Wheel, + −"): say_as("control", "zoom"),
    say_as("keys", "Home"): say_as("control", "show the whole board"),
    say_as("keys", "Space"): say_as("control", "end the turn, or pause the AI"),
    say_as("keys", "Ctrl+Z, Ctrl+Y"): say_as("control", "undo, redo"),
    "F2, F3": say_as("control", "take or hand over a side"),
    "F11": say_as("control", "fullscreen"),
    "F": say_as("control", "animation speed"),
    say_as("keys", "Page Up, Page Down"): say_as("control", "scroll the log"),
    say_as("keys", "Ctrl+S, Esc"): say_as("control", "save, menu"),
}


def key_grid(controls: Mapping[Words, Message]) -> Widget:
    rows = [
        Row([Text(keys, 14, bold=True, width=roomier(180)), Text(effect, 14, theme.MUTED, grow=1)])
        for keys, effect in controls.items()
    ]
    return grid(rows, 2, row_gap=5)


def help_dialog(legend: Callable[[], Widget], mode: str, close: Action) -> Dialog:
    def body() -> list[Widget]:
        done = button(say("Close"), close, name="close", key="f1", color=theme.ACCENT)
        return [
            key_grid(_CONTROLS[mode] | _COMMON_CONTROLS),
            Text(say("Legend"), theme.HEADING, bold=True),
            legend(),
            done,
        ]

    return Dialog(say("Controls"), body, 820, name="controls")
