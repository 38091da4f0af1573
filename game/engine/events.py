"""What the last order did, with the values that resulted."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

from game.engine.blow import Blow
from game.engine.unit import NOBODY, Unit

# One order can give each unit a blow and a death, then end the turn, where each unit can raise a
# guard, meditate and lower a guard; the fallen do none of those three.
EVENTS_PER_UNIT: Final = 4
EVENTS_PER_ORDER: Final = 8


class EventKind(Enum):
    MOVED = 1  # along the order's walk
    STRUCK = 2
    DIED = 3
    HEALED = 4
    RESURRECTED = 5
    RESUPPLIED = 6
    MEDITATED = 7
    GUARDED = 8
    UNGUARDED = 9
    TURN_ENDED = 10
    BATTLE_ENDED = 11


class Event:
    def __init__(self) -> None:
        self.kind = EventKind.MOVED
        self.actor: i64 = NOBODY
        self.target: i64 = NOBODY
        self.amount: i64 = 0
        self.health: i64 = 0  # the target's
        self.arrows: i64 = 0  # the actor's; after a resupply, the target's
        self.mana: i64 = 0  # the actor's
        self.mp: i64 = 0
        self.stray = False
        self.blow = Blow()


class Events:
    def __init__(self, units: i64) -> None:
        self.slots = [Event() for _ in range(EVENTS_PER_UNIT * units + EVENTS_PER_ORDER)]
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def upcoming(self) -> Event:
        """The slot that the next event will take, for a blow to be worked out in."""
        return self.slots[self.count]

    def announce(self, kind: EventKind, amount: i64) -> Event:
        event = self.upcoming()
        self.count += 1
        event.kind, event.amount = kind, amount
        event.actor = NOBODY
        event.target = NOBODY
        return event

    def add(self, kind: EventKind, actor: Unit, target: Unit, amount: i64) -> Event:
        event = self.announce(kind, amount)
        event.actor, event.target, event.health = actor.id, target.id, target.health
        event.arrows, event.mana, event.mp = actor.arrows, actor.mana, actor.mp
        event.stray = False
        return event
