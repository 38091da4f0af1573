"""What a level says to the player, along an edge of the board. It holds up neither clicks nor play."""

from collections.abc import Callable

from game.messages import Message
from game.view.paint import theme
from game.view.ui import Action, Box, Column, Icon, Pane, Rect, Row, Text, Widget

_MAX_AT_ONCE = 3
_WIDEST = 860
_EDGE_DEPTH, _LINE_DEPTH, _LETTERS_A_LINE = 45, 20, 100  # about; the first includes half a tile
_SECONDS_IN_A_HURRY = 1.0
_SECONDS_TO_NOTICE, _LETTERS_A_SECOND = 4, 14


class Announcements:
    """Each text stays for as long as it takes to read, whatever the speed of the animations."""

    def __init__(self, changed: Action, heights: Callable[[], list[float]]) -> None:
        """`heights` gives how far down the window each thing of note is, so that the fewest are hidden."""
        self._heights = heights
        self._edge: int | None = None  # 0 at the top, 1 at the bottom
        self._changed = changed
        self._giving_way: Message | None = None
        self._texts: dict[Message, float] = {}  # with the seconds left; the first few are shown

    def tell(self, text: Message, gives_way: bool = False) -> None:
        """One that `gives_way` is dropped if it would hide anything of note."""
        self._giving_way = text if gives_way else self._giving_way
        self._texts[text] = _SECONDS_TO_NOTICE + len(str(text)) / _LETTERS_A_SECOND
        self._changed()

    def hurry(self) -> None:
        """The player has gone back to the board."""
        for text in list(self._texts)[:_MAX_AT_ONCE]:
            self._texts[text] = min(self._texts[text], _SECONDS_IN_A_HURRY)

    def hush(self) -> None:
        self._texts.clear()

    def tick(self, seconds: float) -> None:
        for text in list(self._texts)[:_MAX_AT_ONCE]:
            self._texts[text] -= seconds
            if self._texts[text] <= 0:
                del self._texts[text]
                self._changed()

    def panes(self, board_area: Rect) -> list[Pane]:
        if self._edge is None and self._giving_way in self._texts and min(self._hidden(board_area)):
            del self._texts[self._giving_way]
        if not self._texts:
            self._edge = None
            return []
        if self._edge is None:
            above, below = self._hidden(board_area)
            self._edge = int(below <= above)
        area = board_area.inset(max(theme.PAD, (board_area.width - _WIDEST) / 2), theme.GAP)
        plates = Column([_plate(text) for text in list(self._texts)[:_MAX_AT_ONCE]], 4)
        return [Pane("announcements", plates, area, (0.5, self._edge), solid=False)]

    def _hidden(self, board_area: Rect) -> tuple[int, int]:
        """How many things of note the texts would hide at the top, and at the bottom."""
        heights = self._heights()
        lines = (line for text in self._texts for line in str(text).split("\n"))
        depth = _EDGE_DEPTH + _LINE_DEPTH * sum(1 + len(line) // _LETTERS_A_LINE for line in lines)
        above = sum(height < board_area.y + depth for height in heights)
        return above, sum(height > board_area.bottom - depth for height in heights)


def _plate(text: Message) -> Widget:
    words = Row([Icon("flag", theme.GOLD, 22), Text(text, theme.BODY, lines=6, grow=1)], 10)
    return Box(Box(words, theme.SUNKEN, (14, 6), theme.RADIUS - 2), theme.GOLD, (2, 2))
