"""Shows a long list a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.messages import Message, say
from game.view.paint import theme
from game.view.ui.buttons import button
from game.view.ui.layout import Row, Widget
from game.view.ui.widgets import Text

Item = TypeVar("Item")


class Pager:
    def __init__(self, name: str, page_size: int, showing: int = 0, has_keys: bool = False) -> None:
        """Opens on the page with the item whose index is `showing`."""
        self._name = name
        self._size = page_size
        self._has_keys = has_keys
        self._page = showing // page_size
        self._pages = 1

    def page(self, items: Sequence[Item]) -> Sequence[Item]:
        self._pages = max(1, -(-len(items) // self._size))
        self.turn(0)
        return items[self._page * self._size :][: self._size]

    def show(self, index: int) -> None:
        self._page = index // self._size

    def turn(self, pages: int) -> None:
        self._page = min(max(self._page + pages, 0), self._pages - 1)

    def buttons(self) -> Widget | None:
        """For the list that `page` was last given; None if that fits on one."""

        def arrow(label: str, step: int, key: str, tip: Message) -> Widget:
            return button(
                label, partial(self.turn, step), key=key if self._has_keys else None, tip=tip, height=28,
                name=f"{self._name}: {'next' if step > 0 else 'previous'} page",
                refusal=None if 0 <= self._page + step < self._pages else say("There are no more pages."),
            )  # fmt: skip

        if self._pages == 1:
            return None
        place = Text(
            say("{page} of {pages}", page=self._page + 1, pages=self._pages), theme.SMALL, theme.MUTED
        )
        return Row(
            [
                arrow("←", -1, "page_up", say("Previous page")),
                place,
                arrow("→", 1, "page_down", say("Next page")),
            ]
        )
