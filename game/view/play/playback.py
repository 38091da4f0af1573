"""Plays events back as intervals. An event waits only for earlier ones that touch its units or tiles."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush

from game.view.scene.intervals import Interval

_CROWD = 24  # with more orders than this in one turn of the AI, they follow one another faster


def _nothing() -> None:
    pass


@dataclass
class Cue:
    """How one event is shown."""

    touches: Sequence[Hashable] = ()
    seconds: float = 0
    begin: Callable[[], Interval | None] = _nothing
    end: Callable[[], Interval | None] = _nothing  # shows the result; its interval holds nothing up
    lead: float = 0  # in the AI's turn, how long the next order waits, so that the eye can follow
    joins: Hashable | None = None  # the cues of one order that share this play at the same time
    is_barrier: bool = False  # it waits for everything before it, and everything after waits for it
    is_event: bool = True  # or else a move of the camera


@dataclass(order=True)
class _Moment:
    time: float
    number: int  # of the cue
    is_end: bool
    cue: Cue = field(compare=False)
    events_before: int = field(compare=False)


class Playback:
    """Runs on a clock of its own, which the frame task winds on at the chosen speed."""

    def __init__(self) -> None:
        self._now = 0.0
        self._count = self._events = 0
        self._moments: list[_Moment] = []
        self._free_at: dict[Hashable, float] = {}
        self._barrier = 0.0
        self._running: list[tuple[Interval, float]] = []
        self._holding: dict[int, Interval] = {}

    @property
    def is_busy(self) -> bool:
        """Whether the picture is still behind the game."""
        return bool(self._moments)

    @property
    def is_moving(self) -> bool:
        return bool(self._moments or self._running)

    @property
    def backlog(self) -> int:
        """How many of the latest events come after the last one that has been shown in order."""
        return self._events - min((moment.events_before for moment in self._moments), default=self._events)

    def is_pending(self, thing: Hashable) -> bool:
        return self._free_at.get(thing, 0) > self._now

    def add(self, cues: Sequence[Cue], staggered: bool) -> None:
        haste = min(1.0, _CROWD / max(1, sum(cue.lead > 0 for cue in cues)))
        earliest = self._now
        joined: dict[Hashable | None, float] = {}
        for cue in cues:
            if cue.joins is None or cue.joins not in joined:
                group = [cue] if cue.joins is None else [other for other in cues if other.joins == cue.joins]
                joined[cue.joins] = max(earliest if cue.lead else self._now, *map(self._ready_at, group))
                if staggered and cue.lead:
                    earliest = (joined[cue.joins] if haste == 1 else earliest) + cue.lead * haste
            start = joined[cue.joins]
            end = start + cue.seconds
            self._free_at.update({thing: max(end, self._free_at.get(thing, 0)) for thing in cue.touches})
            if cue.is_barrier:
                self._barrier = end
                earliest = earliest if cue.is_event else end
            heappush(self._moments, _Moment(start, self._count, False, cue, self._events))
            heappush(self._moments, _Moment(end, self._count, True, cue, self._events))
            self._count += 1
            self._events += cue.is_event

    def advance(self, seconds: float) -> bool:
        """Says whether any event has come to its end."""
        self._now += seconds
        ended = False
        while self._moments and self._moments[0].time <= self._now:
            moment = heappop(self._moments)
            ended |= moment.is_end
            self._reach(moment)
        running, self._running = self._running, []
        for interval, start in running:
            if self._now - start < interval.getDuration():
                interval.setT(self._now - start)
                self._running.append((interval, start))
            else:
                interval.finish()
        if not self._moments:
            self._free_at.clear()
        return ended

    def cancel(self) -> None:
        """Drops everything. The caller then redraws from the state."""
        for interval, _ in self._running:
            interval.finish()
        self._moments.clear()
        self._running.clear()
        self._holding.clear()
        self._free_at.clear()
        self._barrier = 0

    def _ready_at(self, cue: Cue) -> float:
        if cue.is_barrier:
            return max((moment.time for moment in self._moments), default=0)
        return max([self._barrier, *(self._free_at.get(thing, 0) for thing in cue.touches)])

    def _reach(self, moment: _Moment) -> None:
        if (held := self._holding.pop(moment.number, None)) is not None:
            self._running = [entry for entry in self._running if entry[0] is not held]
            held.finish()
        interval = moment.cue.end() if moment.is_end else moment.cue.begin()
        if interval is not None:
            self._running.append((interval, moment.time))
            if not moment.is_end:
                self._holding[moment.number] = interval
