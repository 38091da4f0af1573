"""The controls, and the legend of the game in play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.view.paint import theme
from game.view.ui import Dialog, Row, Text, Widget, button, grid

if TYPE_CHECKING:
    from game.view.app import App

CONTROLS = {
    "Left click": "select a unit",
    "Arrows": "move the tile cursor",
    "Right click": "walk or attack",
    "Enter, Shift+Enter": "select, order at the cursor",
    "Left drag, Q E": "turn the camera",
    "Tab": "next unit that can act",
    "Middle drag, W A S D": "pan",
    "T": "cursor to the next target",
    "Wheel, + −": "zoom",
    "Space": "end the turn, or pause the AI",
    "Home": "show the whole board",
    "1 to 8": "the action bar",
    "Ctrl+Z, Ctrl+Y": "undo, redo",
    "F2, F3": "take or hand over a side",
    "Page Up, Page Down": "scroll the log",
    "F, X, Esc": "speed, danger, menu",
    "H, Ctrl+S": "hint, save",
    "C": "in Conquest, your castle",
}


def help_dialog(app: "App", legend: Callable[[], Widget]) -> Dialog:
    def body() -> list[Widget]:
        rows = [
            Row([Text(keys, 14, bold=True, width=160), Text(effect, 14, theme.MUTED, grow=1)])
            for keys, effect in CONTROLS.items()
        ]
        close = button("Close", app.close_dialog, key="f1", color=theme.ACCENT)
        return [grid(rows, 2, row_gap=5), Text("Legend", theme.HEADING, bold=True), legend(), close]

    return Dialog("Controls", body, 820)
