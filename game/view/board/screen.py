"""A screen with a 3D board: the camera, and the tile cursor that the pointer and the keyboard move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence, Set
from functools import partial
from math import dist

from panda3d.core import ScissorAttrib

from game.content import Pos
from game.messages import Words
from game.view.board.callouts import Callout, place_beside
from game.view.paint.language import sidebar_width
from game.view.scene.picker import Hit
from game.view.scene.stage import Stage
from game.view.services import Services
from game.view.ui import ARROWS, Pixel, Rect, Screen, Widget

_SMALLEST_TILE, _PLAYING_TILE = 14, 30  # in interface units
_TAP = 0.08  # seconds of zooming for a press, however short


class BoardScreen(Screen, ABC):
    stage: Stage
    least_size = (1, 1)  # its panes must stay in line with the board

    def __init__(self, services: Services) -> None:
        self.services = services
        self.cursor: Pos | None = None  # the tile under the pointer, or the one the arrow keys moved to
        self.refusal: Words | None = None  # why the last click or key did nothing, until the cursor moves
        self._pointer: Pixel | None = None

    @abstractmethod
    def board_area(self, bounds: Rect) -> Rect:
        """The part of the window that no panel covers."""

    @abstractmethod
    def cursor_moved(self) -> None: ...

    @abstractmethod
    def select(self, tile: Pos | None) -> None:
        """The left click."""

    @abstractmethod
    def command(self, tile: Pos) -> None:
        """The right click."""

    @abstractmethod
    def tile_of(self, hit: Hit) -> Pos:
        """The tile that is meant: for a token in motion, the one that it is going to."""

    def home_tile(self) -> Pos:
        """Where the tile cursor first appears."""
        return self.stage.size[0] // 2, self.stage.size[1] // 2

    def sights(self) -> list[Pos]:
        """What a player looks for first, other than the home tile."""
        return []

    def take_first_look(self) -> None:
        """At the whole board; or, if that is too small to play on, at the home tile and what else fits."""
        self.resized()
        camera, scale, home = self.stage.camera, self.services.canvas.scale, self.home_tile()
        if camera.tile_pixels() < _SMALLEST_TILE * scale:
            sights = sorted(self.sights(), key=partial(dist, home))
            for others in (sights, sights[:1], []):
                if camera.look_over([home, *others], _SMALLEST_TILE * scale, _PLAYING_TILE * scale):
                    break

    def camera_moved(self) -> None:
        self.stage.follow_camera()
        self.services.refresh()

    def camera_taken(self) -> None:
        """The player has moved it."""
        self.camera_moved()

    def beside(
        self, tile: Pos, widget: Widget, keep_clear: Iterable[Pos], panes: Sequence[Rect] = ()
    ) -> tuple[Callout, Rect]:
        canvas = self.services.canvas
        area = self.board_area(canvas.bounds)
        return place_beside(canvas, self.stage.camera, area, tile, widget, keep_clear, panes)

    def resized(self) -> None:
        canvas = self.services.canvas
        area = self.board_area(canvas.bounds)
        self.stage.camera.set_area(canvas.size, Rect(*(length * canvas.scale for length in area)))
        # Nothing need be drawn under the sidebar; in software, that is a good part of a frame.
        self.stage.root.set_attrib(ScissorAttrib.make(0, 1.002 - sidebar_width() / canvas.bounds.width, 0, 1))
        self.camera_moved()

    def tick(self, seconds: float, held: Set[str]) -> None:
        if self.stage.camera.steer(held, seconds):
            self._look_again()

    def key(self, key: str) -> None:
        if key in ARROWS:
            (x, y), (dx, dy) = self.cursor or self.home_tile(), self.stage.camera.board_step(ARROWS[key])
            self.put_cursor(self.stage.clamped((x + dx, y + dy)) if self.cursor else (x, y))
        elif key == "enter":
            self.put_cursor(self.cursor or self.home_tile())
            self.select(self.cursor)
        elif key == "shift-enter" and self.cursor:
            self.command(self.cursor)
        elif key in ("=", "shift-=", "-"):
            self.stage.camera.steer({key[-1]}, _TAP)
            self._look_again()
        elif key == "home":
            self.stage.camera.frame_board()
            self._look_again()

    def put_cursor(self, tile: Pos) -> None:
        """By the keyboard; the pointer takes over again when it moves."""
        self._pointer = None
        self.stage.camera.keep_in_view(tile)
        self.camera_taken()
        self._set_cursor(tile)

    def hover(self, pixel: Pixel | None) -> None:
        if pixel or self._pointer:
            self._pointer = pixel
            hit = self.hit_at(pixel) if pixel else None
            self._set_cursor(self.tile_of(hit) if hit else None)

    def hit_at(self, pixel: Pixel) -> Hit | None:
        return self.stage.picker.pick(pixel)

    def hover_again(self) -> None:
        """Something else may have come under the pointer."""
        self.hover(self._pointer)

    def click(self, button: str, pixel: Pixel) -> None:
        self.hover(pixel)
        if button == "left":
            self.refusal = None
            self.select(self.cursor)
        elif button == "right" and self.cursor:
            self.command(self.cursor)

    def drag(self, button: str, dx: float, dy: float) -> None:
        (self.stage.camera.orbit if button == "left" else self.stage.camera.pan)(dx, dy)
        self.camera_taken()

    def wheel(self, steps: int, pixel: Pixel) -> None:
        self.stage.camera.zoom(steps, pixel)
        self._look_again()

    def close(self) -> None:
        self.stage.close()

    def _set_cursor(self, tile: Pos | None) -> None:
        if tile != self.cursor:
            self.cursor, self.refusal = tile, None
            self.cursor_moved()
            self.services.refresh(only_cursor=True)

    def _look_again(self) -> None:
        self.camera_taken()
        self.hover_again()
