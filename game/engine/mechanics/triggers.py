"""The moments that an order has brought about, waiting for the passives that fire at them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import DIES, HITS, IS_HIT, KILLS

MOMENTS_PER_VICTIM: Final = 4


class Trigger:
    def __init__(self) -> None:
        self.moment: i64 = 0
        self.bearer: i64 = NOBODY
        self.other: i64 = NOBODY
        self.victim: i64 = NOBODY


class Triggers:
    """In one order a unit is the victim of each moment once at the most. That ends every chain."""

    def __init__(self, state: State) -> None:
        room = MOMENTS_PER_VICTIM * len(state.units) if state.rules.moments >= HITS else i64(0)
        self.slots = [Trigger() for _ in range(room)]
        self.count: i64 = 0
        self.done: i64 = 0  # how many of those have been taken
        self.moments = vec[i64]([0] * len(state.units))  # a mask for each victim
        self.taken = vec[i64]([0] * len(state.units))  # the damage of the blows that each has taken
        self.taken_in = vec[i64]([0] * len(state.units))  # the order in which that was
        self.order: i64 = 1

    def clear(self) -> None:
        for index in range(self.count):
            self.moments[self.slots[index].victim] = 0
        self.count = 0
        self.done = 0
        self.order += 1

    def note_blow(self, attacker: Unit, victim: Unit, damage: i64) -> None:
        self.add(HITS, attacker, victim, victim)
        self.add(IS_HIT, victim, attacker, victim)
        before = self.taken[victim.id] if self.taken_in[victim.id] == self.order else i64(0)
        self.taken[victim.id], self.taken_in[victim.id] = before + damage, self.order

    def note_death(self, killer: Unit, victim: Unit, damage: i64) -> None:
        if self.taken_in[victim.id] != self.order:  # by a friend's blow, or a passive's
            self.taken[victim.id] = damage
        if killer.side != victim.side:
            self.add(KILLS, killer, victim, victim)
        self.add(DIES, victim, killer, victim)

    def add(self, moment: i64, bearer: Unit, other: Unit, victim: Unit) -> None:
        if bearer.kind.moments & moment != 0 and self.moments[victim.id] & moment == 0:
            self.moments[victim.id] |= moment
            trigger = self.slots[self.count]
            trigger.moment, trigger.bearer, trigger.other = moment, bearer.id, other.id
            trigger.victim = victim.id
            self.count += 1

    def is_empty(self) -> bool:
        return self.done == self.count

    def pop(self) -> Trigger:
        """The earliest of the unit with the lowest id."""
        slots, place = self.slots, self.done
        for index in range(self.done, self.count):
            if slots[index].bearer < slots[place].bearer:
                place = index
        first = slots[place]
        while place > self.done:
            slots[place] = slots[place - 1]
            place -= 1
        slots[place] = first
        self.done += 1
        return first
