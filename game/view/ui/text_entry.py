"""One line of text that the player types."""

from game.view.paint import theme
from game.view.ui.layout import Box, Row, Widget
from game.view.ui.widgets import Text


class TextEntry:
    """The text that it starts with is selected, so typing replaces it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text[:longest]
        self._longest = longest
        self._is_selected = True

    def type(self, character: str) -> None:
        self.text = (("" if self._is_selected else self.text) + character)[: self._longest]
        self._is_selected = False

    def erase(self) -> None:
        self.text, self._is_selected = "" if self._is_selected else self.text[:-1], False

    def widget(self) -> Widget:
        text = Box(Text(self.text), theme.ACCENT if self._is_selected else theme.CLEAR, radius=0)
        caret = Box(Widget(), theme.TEXT, radius=0, width=2)
        return Box(Row([text, caret], 1), theme.SUNKEN, (10, 9))
