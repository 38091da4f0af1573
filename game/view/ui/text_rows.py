"""Where the letters of a text field stand. Lengths are in ems, and heights in rows."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from game.view.paint.fonts import Style
from game.view.paint.typesetting import WORD
from game.view.ui.letters import stops
from game.view.ui.painter import letter_edges, row_width

Span = tuple[int, int]


class TextRows:
    """As they were last drawn. One line scrolls by whole letters, so its row is the part in sight."""

    def __init__(self, lines: int) -> None:
        self.spans: list[Span] = [(0, 0)]
        self.top = 0  # the first row in sight
        self.is_at_end = False  # where a row wraps, the cursor is at its end and not at the next one's start
        self.column: float | None = None  # which Up and Down keep to, through shorter rows
        self.follows_cursor = True  # rather than the wheel
        self._lines = lines
        self._text, self._style, self.width = "", Style(15, False), 1.0
        self._edges: dict[Span, list[tuple[float, float]]] = {}

    def follow_cursor(self) -> None:
        self.is_at_end, self.column, self.follows_cursor = False, None, True

    def arrange(self, text: str, cursor: int, style: Style, width: float) -> None:
        self._text, self._style, self.width, self._edges = text, style, width, {}
        self.spans = list(self._wrapped()) if self._lines > 1 else [self._part_in_sight(cursor)]
        if self.follows_cursor:
            row = self.row_of(cursor)
            self.top = min(max(self.top, row - self._lines + 1), row)
        self.top = max(0, min(self.top, len(self.spans) - self._lines))

    def scroll(self, rows: int) -> None:
        self.top, self.follows_cursor = self.top + rows, False

    def in_sight(self) -> range:
        return range(len(self.spans))[self.top : self.top + self._lines]

    def row_of(self, index: int) -> int:
        row = max(0, bisect_right(self.spans, index, key=lambda span: span[0]) - 1)
        return row - 1 if self.is_at_end and row and self.spans[row - 1][1] == index else row

    def x_of(self, index: int, row: int) -> float:
        edges = self._edges_of(row)
        if not edges:
            return 0
        before = min(index - self.spans[row][0], len(edges))
        return edges[before - 1][1] if before > 0 else edges[0][0]

    def index_at(self, x: float, row: int) -> int:
        start, end = self.spans[row]
        places = [stop for stop in stops(self._text) if start <= stop <= end]
        return min(places, key=lambda stop: (abs(self.x_of(stop, row) - x), -stop))

    def stretches(self, selection: Span, row: int) -> list[tuple[float, float]]:
        """From left to right: where directions mix, one selection may be several."""
        start, end = self.spans[row]
        chosen = self._edges_of(row)[max(0, selection[0] - start) : max(0, selection[1] - start)]
        if selection[0] <= end < selection[1] and self._text[end : end + 1] == "\n":
            right = max(map(max, self._edges_of(row)), default=0)
            chosen.append((right, right + 0.3))
        found: list[tuple[float, float]] = []
        for left, right in sorted(map(sorted, chosen)):
            if found and left <= found[-1][1] + 0.01:
                left, right = found[-1][0], max(right, found.pop()[1])
            found.append((left, right))
        return found

    def _edges_of(self, row: int) -> list[tuple[float, float]]:
        span = self.spans[row]
        if span not in self._edges:
            edges = letter_edges(self._text[slice(*span)], self._style)
            # The spaces at which a row wraps may hang over its end.
            self._edges[span] = [(min(near, self.width), min(far, self.width)) for near, far in edges]
        return self._edges[span]

    def _is_too_wide(self, start: int, end: int) -> bool:
        return row_width(self._text[start:end], self._style) > self.width

    def _reach(self, start: int, end: int) -> int:
        """The furthest stop that fits in a row from `start`; one letter always does."""
        places = [stop for stop in stops(self._text) if start < stop <= end] or [start]
        return places[max(0, bisect_left(places, True, key=lambda stop: self._is_too_wide(start, stop)) - 1)]

    def _reach_back(self, end: int) -> int:
        places = [stop for stop in stops(self._text) if stop <= end]
        return places[bisect_left(places, True, key=lambda stop: not self._is_too_wide(stop, end))]

    def _part_in_sight(self, cursor: int) -> Span:
        latest = min(self.spans[0][0], cursor, self._reach_back(len(self._text)))
        start = max(self._reach_back(cursor), max(stop for stop in stops(self._text) if stop <= latest))
        return start, max(cursor, self._reach(start, len(self._text)))

    def _wrapped(self) -> Iterator[Span]:
        places = set(stops(self._text))
        for paragraph in re.finditer("^.*$", self._text, re.MULTILINE):
            start, used = paragraph.start(), 0.0
            words = re.compile(WORD).finditer(self._text, *paragraph.span())
            for first, last in pairwise([start, *(word.end() for word in words if word.end() in places)]):
                ink = first + len(self._text[first:last].rstrip(" "))
                if used and used + row_width(self._text[first:ink], self._style) > self.width:
                    yield start, first
                    start, used = first, 0
                while self._is_too_wide(first, ink) and (cut := self._reach(first, ink)) < ink:
                    yield start, cut
                    start = first = cut
                used += row_width(self._text[first:last], self._style)
            yield start, paragraph.end()
