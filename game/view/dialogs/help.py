"""The controls, and the legend of the game in play."""

from collections.abc import Callable

from game.view.paint import theme
from game.view.ui import Action, Dialog, Row, Text, Widget, button, grid

_CONTROLS = {
    "battle": {
        "Left click": "select a unit",
        "Right click": "walk, attack or help",
        "Tab": "next unit that can act",
        "1 to 8": "the action bar",
        "H": "hint",
        "X": "show or hide danger",
    },
    "conquest": {
        "Left click": "open a cell; strike a warrior",
        "Right click": "march, merge or attack",
        "Tab": "next army that can act",
        "C": "open your castle",
        "1, 2": "let the AI fight this battle",
        "Digits": "type a ransom",
    },
}
_COMMON_CONTROLS = {
    "Arrows": "move the tile cursor",
    "T": "cursor to the next target",
    "Enter": "left click at the cursor",
    "Shift+Enter": "right click at the cursor",
    "Left drag, Q E": "turn the camera",
    "Middle drag, W A S D": "pan",
    "Wheel, + −": "zoom",
    "Home": "show the whole board",
    "Space": "end the turn, or pause the AI",
    "Ctrl+Z, Ctrl+Y": "undo, redo",
    "F2, F3": "take or hand over a side",
    "F": "animation speed",
    "Page Up, Page Down": "scroll the log",
    "Ctrl+S, Esc": "save, menu",
}


def help_dialog(legend: Callable[[], Widget], mode: str, close: Action) -> Dialog:
    def body() -> list[Widget]:
        rows = [
            Row([Text(keys, 14, bold=True, width=160), Text(effect, 14, theme.MUTED, grow=1)])
            for keys, effect in (_CONTROLS[mode] | _COMMON_CONTROLS).items()
        ]
        done = button("Close", close, key="f1", color=theme.ACCENT)
        return [grid(rows, 2, row_gap=5), Text("Legend", theme.HEADING, bold=True), legend(), done]

    return Dialog("Controls", body, 820)
