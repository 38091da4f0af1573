"""The models of the units on a board: which way each faces, and what it is doing."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import atan2, degrees, dist
from typing import TYPE_CHECKING

from direct.interval.LerpInterval import LerpFunc
from panda3d.core import NodePath, PandaNode, Point3

from game.content import ModelFile, Pos
from game.view.scene.intervals import Interval, sequence

if TYPE_CHECKING:
    from game.view.scene.puppets import Puppet

_TURN_SECONDS = 0.12
_WALK_PACE = 1.6  # the clip's own is too slow for the ground that a unit covers
_PHASES = 4  # so that a rank does not breathe as one, and yet costs no more than four
_IDLE_STEP = 1 / 20  # seconds
_IDLE_SHARE = 1 / 4  # of the time, at most, goes to frames that are drawn only for idle clips
# A click would have to wait for frames as slow as this, so the clips stop, and try again ever later.
_SLOW_FRAME, _MAX_SLOW_FRAMES, _LONGEST_RESPITE = 0.1, 3, 20
_UNSEEN_STEP = 0.25
_AWAKE_SECONDS = 60  # after the last other change, so that a game left alone costs nothing


class Figure:
    def __init__(
        self, node: NodePath, model: ModelFile, puppet: "Puppet | None", idling: PandaNode | None
    ) -> None:
        """`node` is its own copy of the statue. `idling` is what it shows when it has nothing to do."""
        self.node = node
        self.doing = "idle"
        self._puppet, self._turn = puppet, model.turn
        self._shown = self._at_rest = node.get_child(0).node()
        self._idling = idling or self._at_rest
        node.set_scale(node.get_scale() * model.scale)
        node.set_h(node.get_h() + model.turn)
        self.rest()

    @property
    def heading(self) -> float:
        """In degrees: 0 is down the board, and 90 to the right."""
        return (self.node.get_h() - self._turn) % 360

    def seconds(self, role: str) -> float:
        """0 if it has no such clip."""
        clip = self._puppet.clips.get(role) if self._puppet else None
        return clip.seconds if clip else 0

    def walk(self, tiles: Sequence[Pos], seconds: float) -> Interval:
        legs, cycle = list(pairwise(tiles)), self.seconds("walk")
        lengths = list(accumulate((dist(*leg) for leg in legs), initial=0.0))
        starts, first = [length / lengths[-1] * seconds for length in lengths], self.heading

        def go(time: float) -> None:
            heading = first
            for leg, start in zip(legs, starts, strict=False):
                if time > start:
                    heading = _turned(heading, *leg, time - start)
            self.node.set_h(heading + self._turn)
            if cycle:
                self._pose("walk", time * _WALK_PACE % cycle)

        return sequence(_timed(go, seconds), self.rest)

    def face(self, own: Pos, other: Pos) -> Interval:
        first = self.heading
        return _timed(
            lambda time: self.node.set_h(_turned(first, own, other, time) + self._turn), _TURN_SECONDS
        )

    def play(self, role: str, seconds: float) -> Interval:
        """The whole clip, hurried if the time is too short. It then stays in its last pose."""
        pace = max(1, self.seconds(role) / seconds)
        return _timed(lambda time: self._pose(role, time * pace), seconds)

    def rest(self) -> None:
        self.doing = "idle"
        self._show(self._idling)

    def _pose(self, role: str, time: float) -> None:
        if self._puppet and role in self._puppet.clips:
            self.doing = role
            self._show(self._puppet.pose(role, time) or self._shown)

    def _show(self, node: PandaNode) -> None:
        if node != self._shown:
            self.node.node().remove_child(self._shown)
            self.node.node().add_child(node)
            self._shown = node


class Figures:
    """Those that idle share a few nodes, so a step costs the same for two of a kind as for two thousand."""

    def __init__(self, root: NodePath, is_seen: Callable[[Point3], bool]) -> None:
        self.are_stirring = False  # their idle clips are being played
        self._root, self._is_seen = root, is_seen
        self._figures: dict[int, Figure] = {}
        self._restless: set[int] = set()  # those whose idle clip moves
        self._idlers: dict[tuple[Puppet, int], PandaNode] = {}
        self._clock = self._due = self._last_change = 0.0
        self._has_drawn = False  # if so, the next tick lasts as long as a frame takes
        self._slow_frames = 0

    def add(self, key: int, node: NodePath, model: ModelFile, puppet: "Puppet | None") -> None:
        idle = puppet.clips.get("idle") if puppet else None
        idling = self._idler(puppet, key % _PHASES) if puppet and idle else None
        self._figures[key] = Figure(node, model, puppet, idling)
        if idle and not idle.is_still:
            self._restless.add(key)

    def get(self, key: int) -> Figure | None:
        figure = self._figures.get(key)
        return figure if figure and self._root.is_ancestor_of(figure.node) else None

    def clear(self) -> None:
        self._figures, self._restless, self._idlers = {}, set(), {}

    def rest(self) -> None:
        for figure in self._figures.values():
            figure.rest()

    def idle(self, seconds: float, is_changing: bool) -> bool:
        """Says whether a frame is due. With `is_changing`, one is due anyway."""
        if not self._restless:
            self.are_stirring = False
            return False
        self._clock += seconds
        if is_changing:
            self._last_change = self._clock
        if self._has_drawn:
            self._pace_by(seconds)
        if self._clock < self._due:
            return False
        self.are_stirring = self._clock < self._last_change + _AWAKE_SECONDS and self._is_any_seen()
        if not self.are_stirring:
            self._due = self._clock + _UNSEEN_STEP
            return False
        for (puppet, phase), idler in self._idlers.items():
            self._step(puppet, phase, idler)
        self._due, self._has_drawn = self._clock + _IDLE_STEP, not is_changing
        return True

    def _pace_by(self, frame_seconds: float) -> None:
        self._has_drawn = False
        self._slow_frames = self._slow_frames + 1 if frame_seconds >= _SLOW_FRAME else 0
        wait = max(_IDLE_STEP, frame_seconds / _IDLE_SHARE)
        if self._slow_frames >= _MAX_SLOW_FRAMES:
            self.are_stirring, wait = (
                False,
                min(_LONGEST_RESPITE, 2 * (self._slow_frames - _MAX_SLOW_FRAMES) + 1),
            )
        self._due = self._clock - frame_seconds + wait

    def _is_any_seen(self) -> bool:
        nodes = (self._figures[key].node for key in self._restless)
        return any(
            self._root.is_ancestor_of(node) and self._is_seen(node.get_pos(self._root)) for node in nodes
        )

    def _idler(self, puppet: "Puppet", phase: int) -> PandaNode:
        if (puppet, phase) not in self._idlers:
            self._idlers[puppet, phase] = idler = PandaNode("idling")
            if first := puppet.pose("idle", 0):
                idler.add_child(first)
            self._step(puppet, phase, idler)
        return self._idlers[puppet, phase]

    def _step(self, puppet: "Puppet", phase: int, idler: PandaNode) -> None:
        cycle = puppet.clips["idle"].seconds
        if cycle and (pose := puppet.pose("idle", (self._clock + cycle * phase / _PHASES) % cycle)):
            idler.remove_all_children()
            idler.add_child(pose)


def _turned(heading: float, start: Pos, end: Pos, seconds: float) -> float:
    """After turning so long, the shorter way round, to look from one tile to the other."""
    if start == end:
        return heading
    goal = degrees(atan2(end[0] - start[0], end[1] - start[1]))
    return heading + ((goal - heading + 180) % 360 - 180) * min(1, seconds / _TURN_SECONDS)


def _timed(show: Callable[[float], object], seconds: float) -> Interval:
    return LerpFunc(show, seconds, 0, seconds)
