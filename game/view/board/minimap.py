"""The whole of a large map in a corner, with the pieces and the part that is in view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from panda3d.core import SamplerState

from game.content import Level, Pos
from game.view.paint import theme
from game.view.paint.patterns import rgba_texture
from game.view.paint.theme import PALETTE
from game.view.scene.camera import OrbitCamera
from game.view.scene.ground import tile_center
from game.view.scene.landscape import covers_of, far_color
from game.view.scene.swatches import packed
from game.view.ui import Box, Button, Pane, Picture, Rect, Widget
from game.view.ui.painter import Painter

_LARGE = 28  # tiles on the longer side, from which a map has one
_SPAN, _THINNEST = 168, 24  # in interface units
_MARGIN, _RIM = (10, 26), 3  # the line under the board may grow upward
_TEXELS = 256
_DIMMED = theme.rgb(0xA8A8A8)  # so that the pieces stand out

Share = tuple[float, float]  # of the map's width and height


@dataclass
class _Dots(Widget):
    dots: frozenset[tuple[Share, int]]  # each with its side
    span: float

    def draw(self, painter: Painter, rect: Rect) -> None:
        places = {
            (
                round(rect.x + x * rect.width - self.span / 2),
                round(rect.y + y * rect.height - self.span / 2),
                side,
            )
            for (x, y), side in self.dots
        }
        for x, y, _ in places:
            painter.box(Rect(x - 1, y - 1, self.span + 2, self.span + 2), theme.BLACK)
        for x, y, side in sorted(places):
            painter.box(Rect(x, y, self.span, self.span), PALETTE[side].walk)


@dataclass
class _Outline(Widget):
    corners: list[Share]

    def draw(self, painter: Painter, rect: Rect) -> None:
        """A slanted edge is a flight of short straight ones. What is off the map lies along its rim."""
        points = []
        for (x0, y0), (x1, y1) in pairwise([*self.corners, self.corners[0]]):
            steps = 1 + min(60, int(min(abs(x1 - x0) * rect.width, abs(y1 - y0) * rect.height)))
            for step in range(steps + 1):
                x, y = (min(max(a + (b - a) * step / steps, 0), 1) for a, b in ((x0, x1), (y0, y1)))
                points.append((rect.x + x * rect.width, rect.y + y * rect.height))
        pieces = [Rect(min(a, c), min(b, d), abs(c - a), abs(d - b)) for (a, b), (c, d) in pairwise(points)]
        for color, width in ((theme.BLACK, 1.5), (theme.WHITE, 0.5)):
            for piece in pieces:
                painter.box(piece.inset(-width, -width), color)


class Minimap:
    def __init__(self, level: Level, go_to: Callable[[Pos], object]) -> None:
        self._level = level
        self._go_to = go_to
        self._picture: Picture | None = None
        self._dots = _Dots(frozenset(), 0)

    @property
    def is_wanted(self) -> bool:
        return max(self._level.width, self._level.height) >= _LARGE

    def repaint(self, level: Level) -> None:
        """After a change of the palette or of the terrains."""
        self._level, self._picture = level, None

    def mark(self, pieces: Iterable[tuple[Pos, int]]) -> None:
        width, height = self._level.width, self._level.height
        dots = frozenset((((x + 0.5) / width, (y + 0.5) / height), side) for (x, y), side in pieces)
        self._dots = _Dots(dots, max(2, min(4, int(_SPAN / max(width, height)))))

    def panes(self, area: Rect, camera: OrbitCamera, scale: float) -> list[Pane]:
        """In the corner of the board's area; none while the whole map is in view."""
        columns, rows = self._level.width, self._level.height
        ends = [tile_center((x, y)) for x in (1, columns - 2) for y in (1, rows - 2)]
        if not self.is_wanted or camera.is_framing or all(map(camera.shows, ends)):
            return []
        width, height = (max(_THINNEST, _SPAN * length / max(columns, rows)) for length in (columns, rows))
        rect = Rect(area.right - _MARGIN[0] - width, area.bottom - _MARGIN[1] - height, width, height)
        self._picture = self._picture or _picture(self._level, width / height)
        pixels = ((area.x, area.y), (area.right, area.y), (area.right, area.bottom), (area.x, area.bottom))
        seen = [camera.floor_point((x * scale, y * scale)) for x, y in pixels]
        corners = [(point.x / columns, -point.y / rows) for point in seen if point]
        face = Button(
            self._picture, name="minimap", action=lambda: None, point=self._point, takes_focus=False
        )
        return [
            Pane("minimap rim", Box(Widget(), theme.PANEL, radius=_RIM), rect.inset(-_RIM, -_RIM)),
            Pane("minimap", face, rect),
            Pane("minimap pieces", self._dots, rect, solid=False),
            Pane("minimap view", _Outline(corners) if corners else Widget(), rect, solid=False),
        ]

    def _point(self, x: float, y: float) -> None:
        width, height = self._level.width, self._level.height
        self._go_to((min(int(x * width), width - 1), min(int(y * height), height - 1)))


def _picture(level: Level, aspect: float) -> Picture:
    """A texel for each tile, or for every few."""
    land, stride = PALETTE.land, -(-max(level.width, level.height) // _TEXELS)
    inks = {letter: packed(far_color(cover)) for letter, cover in covers_of(level, land).items()}
    floor = packed(land.floor)
    rows = [[inks.get(letter, floor) for letter in row[::stride]] for row in level.terrain[::stride]]
    for goal in level.goals:
        for x, y in goal.tiles:
            rows[y // stride][x // stride] = packed(theme.GOLD)
    pixels = b"".join(b"".join(row).ljust(4 * _TEXELS, b"\0") for row in reversed(rows))
    texture = rgba_texture("minimap", _TEXELS, _TEXELS, pixels.ljust(4 * _TEXELS**2, b"\0"))
    texture.minfilter, texture.magfilter = SamplerState.FT_linear, SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return Picture(texture, aspect, (len(rows[0]) / _TEXELS, len(rows) / _TEXELS), _DIMMED)
