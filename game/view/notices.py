"""Messages along the top of the window."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from game.messages import Words
from game.view.paint import theme
from game.view.paint.language import LANGUAGE, sidebar_width
from game.view.ui import Box, Column, Pane, Rect, Text

_MOST = 3


@dataclass
class _Notice:
    text: Words
    is_error: bool
    seconds: float


class Notices:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._notices: dict[Words, _Notice] = {}

    @property
    def texts(self) -> list[str]:
        return [LANGUAGE.render(notice.text) for notice in self._notices.values()]

    def show(self, text: Words, *, is_error: bool = False, topic: Words = "", lasting: bool = False) -> None:
        """Replaces the notice on the same topic. A lasting one stays until it is withdrawn."""
        self._notices[topic] = _Notice(
            text, is_error, inf if lasting else 2.5 + 4 * is_error + len(LANGUAGE.render(text)) / 25
        )
        self._changed()

    def withdraw(self, topic: Words = "") -> None:
        if self._notices.pop(topic, None):
            self._changed()

    def clear(self) -> None:
        self._notices.clear()
        self._changed()

    def tick(self, seconds: float) -> None:
        for topic, notice in list(self._notices.items()):
            notice.seconds -= seconds
            if notice.seconds <= 0:
                self.withdraw(topic)

    def panes(self, bounds: Rect) -> list[Pane]:
        boxes = [
            Box(Text(notice.text, lines=6), theme.ALARM if notice.is_error else theme.CHOSEN, (14, 8))
            for notice in list(self._notices.values())[-_MOST:]
        ]
        area = Rect((bounds.width - sidebar_width()) / 2 - 380, 6, 760, 400)
        return [Pane("notices", Column(boxes, 4), area, (0.5, 0), solid=False)] if boxes else []
