"""What the last order did, with the values that resulted."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

from game.engine.mechanics.blow import Blow
from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NONE

EVENTS_PER_ORDER: Final = 8  # on top of those reserved for each unit
# A mod can be written in which every unit does something to every other. Room for that is made only if it
# happens, which is the one way in which the engine can allocate.
MAX_RESERVED: Final = 20_000


class EventKind(Enum):
    MOVED = 1  # along the order's walk
    USED = 2  # an action begins; `subject` is the action
    PAID = 3  # for it; `subject` is the pool
    TRIGGERED = 4  # a passive fires; `subject` is the passive
    STRUCK = 5
    DIED = 6
    HEALED = 7
    REVIVED = 8
    GIVEN = 9  # `subject` is the pool
    GAINED = 10  # `subject` is the status
    LOST = 11
    PUSHED = 12  # `result` is the tile that it ends on
    JUMPED = 13
    SUMMONED = 14
    HAPPENED = 15  # `subject` is the level's event
    ARRIVED = 16
    HELD = 17  # `subject` is the goal
    TURN_ENDED = 18
    BATTLE_ENDED = 19  # `subject` is the reason


class Event:
    def __init__(self) -> None:
        self.kind = EventKind.MOVED
        self.actor: i64 = NOBODY
        self.actor_tile: i64 = 0
        self.target: i64 = NOBODY
        self.target_tile: i64 = 0
        self.effect: i64 = NONE  # the one that caused it
        self.subject: i64 = NONE
        self.amount: i64 = 0
        self.result: i64 = 0  # the health, MP or contents of a pool that it leaves
        self.stray = False
        self.blow = Blow()


class Events:
    """A buffer of reusable events. The first `count` slots are those of the last order."""

    def __init__(self, state: State) -> None:
        room = min(state.rules.max_events * len(state.units), i64(MAX_RESERVED)) + EVENTS_PER_ORDER
        room += len(state.rules.goals) + len(state.rules.events)
        self.slots = [Event() for _ in range(room)]
        self.count: i64 = 0
        self.effect: i64 = NONE  # the one at work

    def clear(self) -> None:
        self.count = 0

    def upcoming(self) -> Event:
        """The slot that the next event will take, for a blow to be worked out in."""
        if self.count == len(self.slots):
            self.slots.append(Event())
        return self.slots[self.count]

    def announce(self, kind: EventKind, amount: i64) -> Event:
        event = self.upcoming()
        self.count += 1
        event.kind, event.amount, event.effect = kind, amount, self.effect
        event.actor = NOBODY
        event.target = NOBODY
        return event

    def add(self, kind: EventKind, actor: Unit, target: Unit, amount: i64) -> Event:
        event = self.announce(kind, amount)
        event.actor, event.actor_tile = actor.id, actor.tile
        event.target, event.target_tile, event.result = target.id, target.tile, target.health
        event.stray = False
        return event
