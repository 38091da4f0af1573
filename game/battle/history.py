"""The steps of a game so far. Each keeps only the records it changed, so any step costs the same to undo."""

from dataclasses import dataclass

from game.battle.events import Event
from game.battle.snapshots import Snapshot


@dataclass(frozen=True, slots=True)
class Step:
    """One order by a person, or one whole turn by the AI. A record that is absent is empty."""

    events: tuple[Event, ...]
    before: Snapshot
    after: Snapshot
    by_ai: bool


class History:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot  # of the state after the first `position` steps
        self.steps: list[Step] = []
        self.position = 0

    def copy(self) -> "History":
        twin = History(dict(self.snapshot))
        twin.steps, twin.position = list(self.steps), self.position
        return twin

    def record(self, events: list[Event], snapshot: Snapshot, by_ai: bool) -> None:
        """Adds a step, and forgets those that were undone."""
        old = self.snapshot
        changed = [key for key in old | snapshot if old.get(key) != snapshot.get(key)]
        before, after = ({key: state.get(key, ()) for key in changed} for state in (old, snapshot))
        self.steps[self.position :] = [Step(tuple(events), before, after, by_ai)]
        self.position += 1
        self.snapshot = snapshot

    def seek(self, position: int) -> None:
        while self.position > position:
            self.position -= 1
            self._apply(self.steps[self.position].before)
        while self.position < position:
            self._apply(self.steps[self.position].after)
            self.position += 1

    def last_decision(self) -> int | None:
        """The position before the latest step by a person."""
        return next((index for index in reversed(range(self.position)) if not self.steps[index].by_ai), None)

    def next_decision(self) -> int:
        """The position after the next step and, if a person took it, the AI's answers to it."""
        position = self.position + 1
        if not self.steps[self.position].by_ai:
            while position < len(self.steps) and self.steps[position].by_ai:
                position += 1
        return position

    def _apply(self, records: Snapshot) -> None:
        for key, record in records.items():
            if record:
                self.snapshot[key] = record
            else:
                del self.snapshot[key]
