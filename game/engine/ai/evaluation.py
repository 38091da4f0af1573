"""What a unit is worth to its side."""

import math
from typing import Final

from mypy_extensions import i64

from game.engine.ai.profiles import HORIZON, Profile
from game.engine.legality import can_pay, has_action
from game.engine.state import State
from game.engine.unit import Unit

TOP_WORTH: Final = 1 << 28  # of the battle's best kind of unit, which keeps every product within an i64
LEAST_WORTH: Final = 1 << 14
ROOT_BITS: Final = 16
LONGEST_AILMENT: Final = 5  # the turns of a status's damage or healing that count
# In thousandths of a unit's worth.
DOOMED: Final = 150  # what is left of one that a status will kill, and the least that statuses leave
MOST_BLESSED: Final = 3000


class Evaluation:
    """By Lanchester's square law a unit counts for the root of its damage times its health.

    So the last points of health are the dearest, and finishing one enemy beats wounding two.
    """

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.profiles = [Profile(state, kind) for kind in state.kinds]
        top = max([self.profiles[unit.kind.index].potency for unit in state.units], default=1)
        for profile in self.profiles:
            profile.worth = max(LEAST_WORTH, min(profile.potency, top) * TOP_WORTH // top)

    def profile(self, unit: Unit) -> Profile:
        return self.profiles[unit.kind.index]

    def at(self, unit: Unit, health: i64) -> i64:
        """What the unit would be worth with this health, and no status."""
        if health <= 0:
            return 0
        kind, profile = unit.kind, self.profile(unit)
        root = i64(math.sqrt(float((health << 2 * ROOT_BITS) // kind.max_health)))
        worth = profile.worth * root >> ROOT_BITS
        for pool in range(self.rules.pools):
            if profile.pool_shares[pool] > 0:
                capacity = kind.capacities[pool]
                worth -= (
                    worth * (capacity - unit.amount(pool)) // capacity * profile.pool_shares[pool] // 1000
                )
        return worth

    def of(self, unit: Unit) -> i64:
        if len(self.rules.bodies) == 0 or unit.health == 0:
            return self.at(unit, unit.health)
        profile, health, factor = self.profile(unit), unit.health, i64(1000)
        for status in self.rules.statuses:
            turns = unit.turns_of(status)
            health += profile.turn_healths[status.index] * min(turns, i64(LONGEST_AILMENT))
            factor += profile.turn_values[status.index] * min(turns, i64(HORIZON))
        factor = min(max(factor, i64(DOOMED)), i64(MOST_BLESSED))
        least = self.at(unit, 1) * DOOMED // 1000 if health <= 0 else i64(0)
        return max(least, self.at(unit, min(health, unit.kind.max_health))) * factor // 1000

    def of_side(self, state: State, side: i64) -> i64:
        total: i64 = 0
        for unit in state.units:
            if unit.side == side:
                total += self.of(unit)
        return total

    def fights_from_afar(self, state: State, unit: Unit) -> bool:
        """Whether it has an attack that reaches anywhere, now or once its pools have filled again."""
        profile = self.profile(unit)
        for action in profile.far_attacks:
            refills = True
            for cost in action.costs:
                refills = refills and profile.refills[cost.pool] != 0
            if (refills or can_pay(unit, action)) and has_action(state, unit, action):
                return True
        return False

    def seeks_contact(self, state: State, unit: Unit) -> bool:
        """Whether the unit has to come near the enemy to be of use."""
        profile = self.profile(unit)
        if len(profile.far_attacks) > 0 and (unit.attacked or self.fights_from_afar(state, unit)):
            return False
        return profile.works_near and unit.kind.can_move()
