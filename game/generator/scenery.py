"""Spreads obstacles and lanes over a canvas."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.content import Pos
from game.generator.canvas import Canvas
from game.generator.chance import Chance
from game.generator.shapes import Shape


def spans(start: int, stop: int, length: int) -> list[range]:
    """`start` to `stop`, cut into even parts of about this length."""
    parts = max(1, (stop - start + length // 2) // length)
    cuts = [start + (stop - start) * part // parts for part in range(parts + 1)]
    return [range(first, last) for first, last in pairwise(cuts)]


def scatter(
    canvas: Canvas, chance: Chance, shapes: Sequence[Shape], mark: str, rows: range, plot: int
) -> None:
    """Cuts the rows into plots and draws a shape in most of them, with a street left between."""
    for down in spans(rows.start, rows.stop, plot):
        for across in spans(0, canvas.width, plot):
            if chance.percent(90):
                width, height = (max(1, len(span) - chance.between(1, 2)) for span in (across, down))
                left = chance.between(across.start, max(across.start, across.stop - 1 - width))
                top = chance.between(down.start, max(down.start, down.stop - 1 - height))
                tiles = chance.pick(shapes)(chance, width, height)
                canvas.draw(((left + x, top + y) for x, y in tiles), mark)


def lane(chance: Chance, start: Pos, goal: Pos) -> Iterator[Pos]:
    """A way from `start` to `goal` in straight steps, which bends here and there."""
    x, y = start
    while True:
        yield x, y
        across, down = goal[0] - x, goal[1] - y
        if not across and not down:
            return
        if chance.between(1, abs(across) + abs(down)) <= abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
