"""Finds a place for a panel beside a tile, where it hides as little as it can."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import dist, inf
from typing import Protocol

from game.content import Pos
from game.view.paint import theme
from game.view.scene.camera import OrbitCamera
from game.view.scene.ground import tile_center
from game.view.ui import Box, Canvas, Rect, Widget
from game.view.ui.painter import Painter


@dataclass(kw_only=True)
class Callout(Box):
    """With a line of dots to what it is about, as a crowd may keep it far from that."""

    subject: tuple[float, float]
    clearance: float  # around the subject

    def draw(self, painter: Painter, rect: Rect) -> None:
        x, y = self.subject
        start = min(max(x, rect.x + _DOT_GAP), rect.right - _DOT_GAP), min(max(y, rect.y), rect.bottom)
        length = dist(start, self.subject)
        for step in range(min(_MAX_DOTS, int((length - self.clearance) / _DOT_GAP) + 1)):
            share = step * _DOT_GAP / length
            dot = start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share
            if not rect.inset(1, 1).contains(*dot):
                painter.sprite("disc", *dot, 6, theme.BLACK)
                painter.sprite("disc", *dot, 3, theme.WHITE)
        super().draw(painter, rect)


class Beside(Protocol):
    def __call__(
        self, tile: Pos, widget: Widget, keep_clear: Iterable[Pos], panes: Sequence[Rect] = ()
    ) -> tuple[Callout, Rect]:
        """Places a widget beside a tile, clear of some other tiles and panes if it can."""


_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1))
_DISTANCES = (0.7, 1.7, 2.7)  # in tiles
_DOT_GAP, _MAX_DOTS = 5, 80
_MARGIN = 14  # a token leans out of its tile
_WORTH_OF_A_TILE = 3  # hiding one is as bad as standing this many tiles farther off


def place_beside(
    canvas: Canvas,
    camera: OrbitCamera,
    board_area: Rect,
    tile: Pos,
    widget: Widget,
    keep_clear: Iterable[Pos],
    panes: Sequence[Rect] = (),
) -> tuple[Callout, Rect]:
    x, y = (length / canvas.scale for length in camera.project(tile_center(tile)))
    area, span = board_area.inset(4, 4), camera.tile_pixels() / canvas.scale
    width, height = canvas.measure(widget)
    # Close by, perspective hardly matters, so tiles are placed by the steps of this one.
    (ax, ay), (bx, by) = (
        [length / canvas.scale for length in camera.project(tile_center((tile[0] + dx, tile[1] + dy)))]
        for dx, dy in ((1, 0), (0, 1))
    )
    others = [
        (x + (ax - x) * dx + (bx - x) * dy, y + (ay - y) * dx + (by - y) * dy)
        for dx, dy in ((pos[0] - tile[0], pos[1] - tile[1]) for pos in keep_clear)
    ]
    best, least = Rect(x, y, width, height), inf
    for distance, (dx, dy) in product(_DISTANCES, _DIRECTIONS):
        if distance >= least:
            break
        left = max(min(x + dx * (distance * span + width / 2) - width / 2, area.right - width), area.x)
        top = max(min(y + dy * (distance * span + height / 2) - height / 2, area.bottom - height), area.y)
        cover = Rect(left, top, width, height).inset(-span * 0.4, -span * 0.4)
        x0, y0, x1, y1 = cover.x, cover.y, cover.right, cover.bottom
        hidden = len([u for u, v in others if y0 <= v < y1 and x0 <= u < x1]) + 100 * cover.contains(x, y)
        hidden += 100 * any(overlap(Rect(left, top, width, height), pane) for pane in panes)
        if (cost := distance + _WORTH_OF_A_TILE * hidden) < least:
            best, least = Rect(left, top, width, height), cost
    return Callout(widget, subject=(x, y), clearance=max(1, span * 0.3)), best


def outline_of(canvas: Canvas, camera: OrbitCamera, tile: Pos) -> Rect:
    """What the tile takes up in the window."""
    corners = (tile_center((tile[0] + dx, tile[1] + dy)) for dx, dy in product((-0.5, 0.5), repeat=2))
    xs, ys = (
        [length / canvas.scale for length in each] for each in zip(*map(camera.project, corners), strict=True)
    )
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def place_clear_of(subject: Rect, others: Sequence[Rect], size: tuple[float, float], area: Rect) -> Rect:
    """Anywhere in the area, as near the subject as can be while it covers neither that nor the others."""
    (width, height), (x, y) = size, subject.center
    clear = [each.inset(-_MARGIN, -_MARGIN) for each in (subject, *others)]
    lefts = [x - width / 2, *(left for each in clear for left in (each.right, each.x - width))]
    tops = [y - height / 2, *(top for each in clear for top in (each.bottom, each.y - height))]
    places = (
        Rect(
            max(min(left, area.right - width), area.x),
            max(min(top, area.bottom - height), area.y),
            width,
            height,
        )
        for left, top in product(lefts, tops)
    )
    return min(
        places,
        key=lambda place: (
            overlap(place, subject),
            sum(overlap(place, each) for each in others),
            dist(place.center, (x, y)),
        ),
    )


def overlap(one: Rect, other: Rect) -> float:
    """The area that they share."""
    width = min(one.right, other.right) - max(one.x, other.x)
    return max(0, width) * max(0, min(one.bottom, other.bottom) - max(one.y, other.y))
