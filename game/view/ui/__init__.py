"""The few widgets that every screen is built from."""

from game.view.ui.buttons import Action, Button, button, choice, explained, main_button, slider, switch
from game.view.ui.canvas import ARROWS, Canvas, Pixel
from game.view.ui.dialog_stack import DialogStack
from game.view.ui.layout import Box, Column, EvenRow, Row, Tabs, Tail, Widget, grid, spring
from game.view.ui.pager import Pager
from game.view.ui.painter import Rect
from game.view.ui.panes import Pane
from game.view.ui.screen import Dialog, Screen
from game.view.ui.text_entry import TextEntry
from game.view.ui.text_field import text_field
from game.view.ui.widgets import CENTER, RIGHT, Bar, Fitting, Frame, Icon, Picture, Portrait, Text

__all__ = [
    "ARROWS", "CENTER", "RIGHT",
    "Action", "Bar", "Box", "Button", "Canvas", "Column", "Dialog", "DialogStack", "EvenRow", "Fitting",
    "Frame", "Icon", "Pager", "Pane", "Picture", "Pixel", "Portrait", "Rect", "Row", "Screen", "Tabs", "Tail",
    "Text", "TextEntry", "Widget", "button", "choice", "explained", "grid", "main_button", "slider", "spring",
    "switch", "text_field",
]  # fmt: skip
