"""The steps of a game so far. Each keeps only the records it changed, so any step costs the same to undo."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from game.battle.events import EffectEvent, Event, Moved
from game.battle.orders import Order
from game.battle.records.snapshots import Snapshot
from game.content import Level, Pos


class Reload(NamedTuple):
    before: Level
    after: Level


class FarOrder(NamedTuple):
    """Where a person has sent a unit over several turns. It is a plan, and no part of the game's state."""

    unit: int
    place: Pos
    health: int  # when it last marched
    turn: int  # the count of turns then
    band: int  # those of one number march together


class Step(NamedTuple):
    """One decision by a person, one whole turn by the AI, or one reload. A record that is absent is empty."""

    orders: tuple[Order, ...]
    events: tuple[Event, ...]
    before: Snapshot
    after: Snapshot
    by_ai: bool
    reload: Reload | None = None
    far_orders: tuple[FarOrder, ...] = ()  # that stand after it

    @property
    def is_decision(self) -> bool:
        return not self.by_ai and self.reload is None


class History:
    """Undo, replays and saves all move along `steps`, and never run the rules again."""

    def __init__(self, snapshot: Snapshot, opening: Iterable[Event] = ()) -> None:
        self.start = snapshot
        self.opening = tuple(opening)  # what happened before anyone had to decide
        self.snapshot = dict(snapshot)  # of the state after the first `position` steps
        self.steps: list[Step] = []
        self.position = 0
        self._decisions: list[int] = []  # the indices of a person's steps, which may be far apart

    def copy(self) -> "History":
        twin = History(self.start, self.opening)
        twin.snapshot, twin.steps, twin.position = dict(self.snapshot), list(self.steps), self.position
        twin._decisions = list(self._decisions)
        return twin

    def record(
        self,
        orders: Iterable[Order],
        events: Iterable[Event],
        snapshot: Snapshot,
        by_ai: bool,
        reload: Reload | None = None,
    ) -> Step:
        """Adds a step that leads to `snapshot`, and forgets those that were undone."""
        if gone := self.snapshot.keys() - snapshot.keys():
            snapshot = snapshot | dict.fromkeys(sorted(gone), ())
        return self.record_changes(orders, events, snapshot, by_ai, reload)

    def record_changes(
        self,
        orders: Iterable[Order],
        events: Iterable[Event],
        changes: Snapshot,
        by_ai: bool,
        reload: Reload | None = None,
    ) -> Step:
        before, after, find = {}, {}, self.snapshot.get
        for key, record in changes.items():
            if (old := find(key, ())) != record:
                before[key], after[key] = old, record
        step = Step(tuple(orders), tuple(events), before, after, by_ai, reload)
        if standing := self.far_orders:
            walked = {event.unit.id for event in step.events if isinstance(event, Moved)}
            busy = walked | {
                each.unit.id for each in step.events if isinstance(each, EffectEvent) and each.action
            }
            step = step._replace(far_orders=tuple(each for each in standing if each.unit not in busy))
        if self.position < len(self.steps):
            self.forget_undone()
        self.steps.append(step)
        if step.is_decision:
            self._decisions.append(self.position)
        self.position += 1
        apply_changes(self.snapshot, after)
        return step

    @property
    def far_orders(self) -> tuple[FarOrder, ...]:
        """Those that stand now. A unit loses its own as soon as it walks or acts by any other order."""
        return self.steps[self.position - 1].far_orders if self.position else ()

    def set_far_orders(self, orders: tuple[FarOrder, ...]) -> None:
        """Replaces them in the step that has just been recorded."""
        self.steps[-1] = self.steps[-1]._replace(far_orders=orders)

    def amend(self, snapshot: Snapshot) -> None:
        """Rewrites the latest step, or the start if there is none, so that it leads to this state."""
        self.forget_undone()
        if not self.steps:
            self.start, self.snapshot = snapshot, dict(snapshot)
            return
        last = self.steps[-1]
        self.seek(self.position - 1)
        self.record(last.orders, last.events, snapshot, last.by_ai, last.reload)
        self.set_far_orders(last.far_orders)

    def forget_undone(self) -> None:
        del self.steps[self.position :]
        del self._decisions[bisect_left(self._decisions, self.position) :]

    def seek(self, position: int) -> Level | None:
        """Returns the level that is in force there, if the way leads across a reload."""
        if not 0 <= position <= len(self.steps):
            raise ValueError(f"a position in the history is from 0 to {len(self.steps)}, not {position}")
        level = None
        while self.position > position:
            self.position -= 1
            step = self.steps[self.position]
            apply_changes(self.snapshot, step.before)
            level = step.reload.before if step.reload else level
        while self.position < position:
            step = self.steps[self.position]
            apply_changes(self.snapshot, step.after)
            level = step.reload.after if step.reload else level
            self.position += 1
        return level

    def last_decision(self) -> int | None:
        """The position before the latest order by a person."""
        earlier = bisect_left(self._decisions, self.position)
        return self._decisions[earlier - 1] if earlier else None

    def next_decision(self) -> int:
        """The position after the next step and, if it is a person's order, all until their next."""
        position = self.position + 1
        if self.steps[self.position].is_decision:
            while position < len(self.steps) and not self.steps[position].is_decision:
                position += 1
        return position


def apply_changes(snapshot: Snapshot, changes: Snapshot) -> None:
    for key, record in changes.items():
        if record:
            snapshot[key] = record
        else:
            del snapshot[key]
