"""Takes the camera to action that is out of sight, unless the player is moving it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from direct.interval.LerpInterval import LerpFunc
from panda3d.core import Point3

from game.content import Pos
from game.view.play.playback import Cue
from game.view.scene.camera import OrbitCamera
from game.view.scene.ground import tile_center
from game.view.scene.intervals import Interval
from game.view.ui import Action

_GLIDE_SECONDS = 0.45
_HANDS_OFF_SECONDS = 4.0  # after the player has moved the camera
_MAX_SHOTS = 10  # in one turn; with more, walks are left out of sight


class Sight(NamedTuple):
    """Where an event happens."""

    tile: Pos
    is_weighty: bool  # more than a walk
    is_clash: bool = False  # between the sides


class Follower:
    """It only pans: the zoom and the angle stay the player's."""

    def __init__(self, camera: Callable[[], OrbitCamera], moved: Action) -> None:
        """`camera` gives that of the board on show."""
        self._camera = camera
        self._moved = moved
        self._hands_off = 0.0
        self._take = 0  # glides that were planned under another number are off

    def tick(self, seconds: float) -> None:
        self._hands_off = max(0.0, self._hands_off - seconds)

    def let_go(self) -> None:
        """The player has moved the camera: it is theirs for the rest of what is being shown, and a while."""
        self._hands_off = _HANDS_OFF_SECONDS
        self.cancel()

    def resume(self) -> None:
        """The player has given an order, and so wants to see what comes of it."""
        self._hands_off = 0

    def cancel(self) -> None:
        self._take += 1

    def show(self, tile: Pos) -> None:
        """At once."""
        if not (self._hands_off or self._camera().shows(tile_center(tile))):
            self._camera().look_at(tile)
            self._moved()

    def direct(
        self, cues: Sequence[Cue], sights: Sequence[Sight | None], then: Pos | None, goes_back: bool
    ) -> list[Cue]:
        """The cues, with a glide before each stretch of them that is out of sight.

        It ends on the tile `then`; or with `goes_back`, where it began, unless it is looking at a clash.
        """
        camera = self._camera()
        if self._hands_off or camera.is_framing:
            return list(cues)
        placed = [
            (index, sight) for index, sight in enumerate([*sights, then and Sight(then, True)]) if sight
        ]
        shots = _shots(camera, placed)
        if len(shots) > _MAX_SHOTS:
            shots = _shots(camera, [each for each in placed if each[1].is_weighty])
        last = max(shots, default=None)
        goes_back = goes_back and not then
        if goes_back and last is not None and not any(sight.is_clash for at, sight in placed if at >= last):
            shots[len(cues)] = Point3(camera.focus)
        directed = list(cues)
        for index in sorted(shots, reverse=True):
            glide = partial(self._glide, camera, shots[index], self._take)
            directed.insert(index, Cue((), _GLIDE_SECONDS, glide, is_barrier=True, is_event=False))
        return directed

    def _glide(self, camera: OrbitCamera, end: Point3, take: int) -> Interval:
        start = Point3(camera.focus)

        def move(share: float) -> None:
            if take == self._take and camera is self._camera():
                camera.focus = start + (end - start) * share
                camera.pan(0, 0)
                self._moved()

        return LerpFunc(move, _GLIDE_SECONDS, blendType="easeInOut")


def _shots(camera: OrbitCamera, placed: Sequence[tuple[int, Sight]]) -> dict[int, Point3]:
    """The focus to take before some of the events. Each takes in as many of those that follow as fit."""
    shots: dict[int, Point3] = {}
    focus = camera.focus
    for number, (index, sight) in enumerate(placed):
        if camera.shows(tile_center(sight.tile), focus):
            continue
        if len(shots) > _MAX_SHOTS:
            break
        (left, top), (right, bottom), focus = sight.tile, sight.tile, tile_center(sight.tile)
        taken = [sight.tile]
        for _, ((x, y), _, _) in placed[number + 1 :]:
            left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
            middle = tile_center(((left + right) / 2, (top + bottom) / 2))
            corners = [tile_center((x, y)) for x in (left - 2, right + 2) for y in (top - 2, bottom + 2)]
            if not all(camera.shows(corner, middle) for corner in corners):
                break
            focus = middle
            taken.append((x, y))
        inward = camera.inward(focus)
        if all(camera.shows(tile_center(tile), inward) for tile in taken):
            focus = inward
        shots[index] = focus
    return shots
