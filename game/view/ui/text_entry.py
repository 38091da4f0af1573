"""Text that the player edits, with its cursor, selection and history."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.view.ui.letters import cleaned, is_typable, shortened, stops
from game.view.ui.text_rows import TextRows

_UNDO_STEPS = 200


class _Version(NamedTuple):
    text: str
    anchor: int
    cursor: int


class TextEntry:
    """It outlives the `text_field` that shows it. One line starts out selected, so typing replaces it."""

    def __init__(
        self, text: str = "", limit: int = 200, lines: int = 1, changed: Callable[[], object] = lambda: None
    ) -> None:
        """`lines` are in sight at once. `changed` is called after each of the player's edits."""
        self.limit = limit
        self.lines = lines
        self.rows = TextRows(lines)
        self.text = ""
        self.anchor = self.cursor = 0  # the selection lies between them
        self._changed = changed
        self._earlier: deque[_Version] = deque(maxlen=_UNDO_STEPS)
        self._later: deque[_Version] = deque()
        self._is_in_word = False  # so the next letter is undone with the last
        self.set(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def set(self, text: str) -> None:
        """Starts afresh, unless that is its text already. It does not call `changed`."""
        text = shortened(cleaned(text, self.lines > 1), self.limit)
        if text != self.text:
            self.text = text
            self.select(0, len(text) if self.lines == 1 else 0)
            self._earlier.clear()
            self._later.clear()

    def select(self, anchor: int, cursor: int) -> None:
        places = stops(self.text)
        self.anchor, self.cursor = (
            next((stop for stop in places if stop >= index), places[-1]) for index in (anchor, cursor)
        )
        self._is_in_word = False
        self.rows.follow_cursor()

    def move(self, index: int, selecting: bool = False) -> None:
        self.select(self.anchor if selecting else index, index)

    def type(self, character: str) -> None:
        if all(map(is_typable, character)):
            self.insert(character, is_typed=True)

    def insert(self, text: str, is_typed: bool = False) -> None:
        """As much of it as there is room for, in the place of the selection."""
        room = self.limit - len(self.text) + len(self.selected)
        if text := shortened(cleaned(text, self.lines > 1), room):
            self._replace(*self.selection, text, is_typed)

    def erase(self, as_far_as: int) -> None:
        """The selection; or if there is none, from the cursor to there."""
        start, end = self.selection if self.selected else sorted((self.cursor, as_far_as))
        self._replace(start, end, "")

    def undo(self) -> None:
        self._travel(self._earlier, self._later)

    def redo(self) -> None:
        self._travel(self._later, self._earlier)

    def _version(self) -> _Version:
        return _Version(self.text, self.anchor, self.cursor)

    def _replace(self, start: int, end: int, text: str, is_typed: bool = False) -> None:
        before, goes_on = self._version(), is_typed and self._is_in_word
        self.text = self.text[:start] + text + self.text[end:]
        self.move(start + len(text))
        if self.text != before.text:
            if not goes_on:
                self._earlier.append(before)
            self._later.clear()
            self._is_in_word = is_typed and text != " "
            self._changed()

    def _travel(self, source: deque[_Version], left: deque[_Version]) -> None:
        if source:
            left.append(self._version())
            self.text, anchor, cursor = source.pop()
            self.select(anchor, cursor)
            self._changed()
