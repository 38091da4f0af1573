"""Areas as runs of tiles, so that a million of them are painted a row at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content import Pos
from game.editor.draft import Draft


class Span(NamedTuple):
    y: int
    start: int
    end: int  # outside it


def tiles_of(spans: list[Span]) -> Iterator[Pos]:
    return ((x, y) for y, start, end in spans for x in range(start, end))


def region(draft: Draft, start: Pos) -> list[Span]:
    """The tiles of one ground that join this one by their sides."""
    cover, height = draft.ground(start), len(draft.rows)
    unvisited = [bytearray(map(cover.__eq__, row)) + b"\0" for row in draft.rows]
    spans, waiting = [], [Span(start[1], start[0], start[0] + 1)]
    while waiting:
        y, x, limit = waiting.pop()
        while 0 <= y < height and (x := unvisited[y].find(1, x, limit)) >= 0:
            left, right = unvisited[y].rfind(0, 0, x) + 1, unvisited[y].find(0, x)
            unvisited[y][left:right] = bytes(right - left)
            spans.append(Span(y, left, right))
            waiting += [Span(y - 1, left, right), Span(y + 1, left, right)]
    return spans
