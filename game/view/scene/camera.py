"""The orbit camera: it circles a point on the floor, which it keeps in the middle of the free area."""

from collections.abc import Collection, Set
from math import cos, radians, sin, tan
from typing import NamedTuple

from panda3d.core import NodePath, PerspectiveLens, Point2, Point3, Vec3

from game.content import Pos
from game.view.scene.ground import thickness, tile_center
from game.view.ui import Pixel, Rect

LOWEST_PITCH, HIGHEST_PITCH, USUAL_PITCH = 25.0, 89.0, 52.0
_FIELD_OF_VIEW = 14.0  # narrow, so that far units are nearly as large as near ones
_NEAREST = 15.0
_HEADROOM = 1.2  # over the top row, for the numbers that rise from its units
_AROUND = 5  # tiles, in all, beside those that are looked over
_ZOOM_STEP = 1.18
_PAN_SPEED = 0.9  # window heights a second
_ORBIT_SPEED = 100.0  # degrees a second
_ORBIT_PER_HEIGHT = 200.0  # degrees for a drag as long as the window is high


class Pose(NamedTuple):
    focus: Point3
    heading: float
    pitch: float
    distance: float
    is_framing: bool


class OrbitCamera:
    def __init__(self, node: NodePath, lens: PerspectiveLens, board: tuple[int, int]) -> None:
        self.node = node
        self.lens = lens
        self.board = board
        self.focus = Point3(board[0] / 2, -board[1] / 2, 0)
        self.heading = 0.0
        self.pitch = USUAL_PITCH
        self.distance = _NEAREST
        self.is_framing = True  # it shows the whole board, and goes on doing so through a resize
        self._window = (1, 1)
        self._area = Rect(0, 0, 1, 1)

    @property
    def pose(self) -> Pose:
        return Pose(Point3(self.focus), self.heading, self.pitch, self.distance, self.is_framing)

    @pose.setter
    def pose(self, pose: Pose) -> None:
        """It takes effect with the next `set_area`."""
        self.focus, self.heading, self.pitch, self.distance, self.is_framing = pose

    def set_area(self, window: tuple[int, int], area: Rect) -> None:
        """`area` is the part of the window, in pixels, that no panel covers."""
        self._window, self._area = window, area
        self.lens.set_film_size(*window)
        self.lens.set_focal_length(self._focal_length())
        self.lens.set_film_offset(window[0] / 2 - area.center[0], area.center[1] - window[1] / 2)
        if self.is_framing:
            self.frame_board()
        self._apply()

    def frame_board(self) -> None:
        width, height = self.board
        self.heading, self.pitch = 0.0, USUAL_PITCH
        self.focus = Point3(width / 2, -height / 2, 0)
        self.distance = max(_NEAREST, 4.5 * max(width, height))
        corners = [Point3(x, -y, z) for x in (0, width) for y in (0, height) for z in (0, _HEADROOM)]
        rim = thickness(self.board) * 0.55
        corners += [Point3(x, -height - rim, -2.8 * rim) for x in (-rim, width + rim)]
        room = self._area.inset(self._area.height * 0.008, self._area.height * 0.008)
        # Perspective makes the fit slightly non-linear; a few rounds of correction settle it.
        for _ in range(8):
            self._apply()
            xs, ys = zip(*map(self.project, corners), strict=True)
            self._shift(0, room.center[1] - (min(ys) + max(ys)) / 2)
            self.distance *= max((max(xs) - min(xs)) / room.width, (max(ys) - min(ys)) / room.height)
        self._apply()
        self.is_framing = True

    def look_over(self, tiles: Collection[Pos], least: float, most: float) -> bool:
        """Shows them all, and as little beyond the board as it can. False if a tile would be too small.

        `least` and `most` are the widths of a tile, in pixels.
        """
        (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*tiles, strict=True))
        width, depth = self._area.width, self._area.height / sin(radians(self.pitch))
        pixels = min(most, width / (right - left + _AROUND), depth / (bottom - top + _AROUND))
        if pixels < least:
            return False
        x = _within((left + right + 1) / 2, width / pixels, self.board[0])
        y = _within((top + bottom + 1) / 2, depth / pixels, self.board[1])
        self.focus, self.distance = Point3(x, -y, 0), self._focal_length() / pixels
        self._moved()
        return True

    def look_at(self, pos: Pos, tile_pixels: float | None = None) -> None:
        self.focus = tile_center(pos)
        if tile_pixels:
            self.distance = self._focal_length() / tile_pixels
        self._moved()

    def shows(self, point: Point3, focus: Point3 | None = None) -> bool:
        """Whether the point is well inside the free area; or would be, with another focus."""
        seen = point if focus is None else point + (self.focus - focus)
        margin = min(self.tile_pixels() * 0.4, self._area.height / 4)
        is_ahead = self.node.get_relative_point(self.node.get_top(), seen).y > 0
        return is_ahead and self._area.inset(margin, margin).contains(*self.project(seen))

    def inward(self, focus: Point3) -> Point3:
        """The nearest focus with which little of the view is off the board."""
        tile = self.tile_pixels()
        spans = self._area.width / tile, self._area.height / tile / sin(radians(self.pitch))
        halves = (
            min(max(0, span / 2 - 2), length / 2) for span, length in zip(spans, self.board, strict=True)
        )
        across, down = halves
        x, y = (
            min(max(focus.x, across), self.board[0] - across),
            min(max(-focus.y, down), self.board[1] - down),
        )
        return Point3(x, -y, 0)

    def keep_in_view(self, pos: Pos) -> None:
        """Pans just far enough to show the tile, with a little around it."""
        margin = min(self.tile_pixels() * 0.4, self._area.height / 4)
        room, (x, y) = self._area.inset(margin, margin), self.project(tile_center(pos))
        dx, dy = min(max(x, room.x), room.right) - x, min(max(y, room.y), room.bottom) - y
        if max(abs(dx), abs(dy)) > 3 * self.tile_pixels():
            self.look_at(pos)
        elif (dx or dy) and not self.is_framing:
            self.pan(dx, dy)

    def orbit(self, dx: float, dy: float) -> None:
        """By a drag, in pixels."""
        self.heading = (self.heading - dx / self._window[1] * _ORBIT_PER_HEIGHT) % 360
        self.pitch += dy / self._window[1] * _ORBIT_PER_HEIGHT
        self._moved()

    def pan(self, dx: float, dy: float) -> None:
        """Moves the board across the window by this many pixels."""
        self._shift(dx, dy)
        self._moved()

    def zoom(self, steps: int, pixel: Pixel) -> None:
        """Keeps the place under the pointer where it is."""
        before, old = self.floor_point(pixel), self.distance
        self.distance /= _ZOOM_STEP**steps
        self._apply()
        if before:
            self.focus += (before - self.focus) * (1 - self.distance / old)
        self._moved()

    def steer(self, held: Set[str], seconds: float) -> bool:
        """Says whether any held key moved the camera."""
        dx, dy, turn, closer = ((plus in held) - (minus in held) for plus, minus in ("ad", "ws", "eq", "=-"))
        if not (dx or dy or turn or closer):
            return False
        self.heading = (self.heading + turn * _ORBIT_SPEED * seconds) % 360
        self.distance /= 3.0 ** (closer * seconds)
        step = _PAN_SPEED * self._window[1] * seconds
        self.pan(dx * step, dy * step)
        return True

    def tile_pixels(self) -> float:
        """How wide a tile at the focus looks."""
        return self._focal_length() / self.distance

    def board_step(self, direction: tuple[int, int]) -> Pos:
        """The step on the board that looks most like this direction on the screen."""
        dx, dy = direction
        for _ in range(round(self.heading / 90) % 4):
            dx, dy = dy, -dx
        return dx, dy

    def project(self, point: Point3) -> Pixel:
        film = Point2()
        self.lens.project(self.node.get_relative_point(self.node.get_top(), point), film)
        return (film.x + 1) / 2 * self._window[0], (1 - film.y) / 2 * self._window[1]

    def sees(self, point: Point3) -> bool:
        return self.lens.project(self.node.get_relative_point(self.node.get_top(), point), Point2())

    def film_point(self, pixel: Pixel) -> Point2:
        return Point2(2 * pixel[0] / self._window[0] - 1, 1 - 2 * pixel[1] / self._window[1])

    def floor_point(self, pixel: Pixel) -> Point3 | None:
        near, far = Point3(), Point3()
        self.lens.extrude(self.film_point(pixel), near, far)
        near, far = (self.node.get_top().get_relative_point(self.node, point) for point in (near, far))
        return near + (far - near) * (near.z / (near.z - far.z)) if far.z < near.z else None

    def _focal_length(self) -> float:
        return self._window[1] / 2 / tan(radians(_FIELD_OF_VIEW / 2))

    def _shift(self, dx: float, dy: float) -> None:
        heading = radians(self.heading)
        right, ahead = Vec3(cos(heading), sin(heading), 0), Vec3(-sin(heading), cos(heading), 0)
        self.focus += (ahead * (dy / sin(radians(self.pitch))) - right * dx) / self.tile_pixels()

    def _moved(self) -> None:
        self.is_framing = False
        self._apply()

    def _apply(self) -> None:
        width, height = self.board
        self.pitch = min(max(self.pitch, LOWEST_PITCH), HIGHEST_PITCH)
        narrowest = max(1, min(self._area.width, self._area.height))
        farthest = 2.2 * max(width, height, 8) * self._focal_length() / narrowest
        self.distance = max(min(self.distance, farthest), _NEAREST)
        self.focus = Point3(min(max(self.focus.x, 0), width), min(max(self.focus.y, -height), 0), 0)
        self.node.set_hpr(self.heading, -self.pitch, 0)
        self.node.set_pos(self.focus - self.node.get_quat().get_forward() * self.distance)
        self.lens.set_near_far(self.distance * 0.2, self.distance * 3)


def _within(middle: float, span: float, length: int) -> float:
    """The nearest middle of a view of this span that shows at most a tile beyond the board's ends."""
    half = min(span / 2 - 1, length / 2)
    return min(max(middle, half), length - half)
