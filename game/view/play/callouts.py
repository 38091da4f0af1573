"""Finds a place for a panel beside a tile, where it hides as little as it can."""

from collections.abc import Iterable
from typing import Any

from game.content import Pos
from game.view.play.screen import PlayScreen
from game.view.scene.ground import tile_center
from game.view.ui import Rect, Widget

_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1))
_DISTANCES = (0.7, 1.7, 2.7)  # in tiles
_WORTH_OF_A_TILE = 3  # hiding one is as bad as standing this many tiles farther off


def beside(screen: PlayScreen[Any], tile: Pos, widget: Widget, keep_clear: Iterable[Pos]) -> Rect:
    canvas, camera = screen.app.canvas, screen.stage.camera

    def place(pos: Pos) -> tuple[float, float]:
        x, y = camera.project(tile_center(pos))
        return x / canvas.scale, y / canvas.scale

    area, span = screen.board_area(canvas.bounds).inset(4, 4), camera.tile_pixels() / canvas.scale
    (width, height), (x, y) = canvas.measure(widget), place(tile)
    near = (max(width, height) / span + _DISTANCES[-1]) * 2
    others = [place(pos) for pos in keep_clear if abs(pos[0] - tile[0]) + abs(pos[1] - tile[1]) < near]

    def candidate(distance: float, dx: int, dy: int) -> tuple[float, Rect]:
        left = x + dx * (distance * span + width / 2) - width / 2
        top = y + dy * (distance * span + height / 2) - height / 2
        left, top = max(min(left, area.right - width), area.x), max(min(top, area.bottom - height), area.y)
        rect = Rect(left, top, width, height)
        cover = rect.inset(-span * 0.4, -span * 0.4)
        hidden = sum(cover.contains(*other) for other in others) + 100 * cover.contains(x, y)
        return distance + _WORTH_OF_A_TILE * hidden, rect

    candidates = (candidate(distance, *direction) for distance in _DISTANCES for direction in _DIRECTIONS)
    return min(candidates, key=lambda each: each[0])[1]
