"""What a unit is worth to its side."""

import math
from typing import Final

from mypy_extensions import i64

from game.engine.ai.goals import GoalFields, is_hunted
from game.engine.ai.profiles import AMMUNITION, HORIZON, Profile
from game.engine.mechanics.legality import can_pay, has_action
from game.engine.model.state import State
from game.engine.model.unit import Unit

TOP_WORTH: Final = 1 << 28  # of the battle's best kind of unit, which keeps every product within an i64
MIN_WORTH: Final = 1 << 14
ROOT_BITS: Final = 16
LONGEST_AILMENT: Final = 5  # the turns of a status's damage or healing that count
# In thousandths of a unit's worth.
DOOMED: Final = 150  # what is left of one that a status will kill, and the least that statuses leave
MAX_STATUS_FACTOR: Final = 3000
BOUNTY: Final = 6  # in units: what those whom a goal says to kill are worth together, beyond their strength


def scaled(worth: i64, unit: Unit, health: i64) -> i64:
    root = i64(math.sqrt(float((health << 2 * ROOT_BITS) // unit.kind.max_health)))
    return worth * root >> ROOT_BITS


class Evaluation:
    """By Lanchester's square law a unit counts for the root of its damage times its health.

    So the last points of health are the dearest, and finishing one enemy beats wounding two.
    """

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.profiles = [Profile(state, kind) for kind in state.kinds]
        top = max([self.profiles[unit.kind.index].potency for unit in state.units], default=1)
        for profile in self.profiles:
            profile.worth = max(MIN_WORTH, min(profile.potency, top) * TOP_WORTH // top)
        self.goals = GoalFields(state)
        worths = [int(self.profile(unit).worth) for unit in state.units]
        self.mean_worth: i64 = sum(worths) // max(1, len(worths))
        healths = [int(unit.kind.max_health) for unit in state.units]
        self.mean_health: i64 = max(1, sum(healths) // max(1, len(healths)))
        hunted = [unit for unit in state.units if is_hunted(state, unit)]
        self.bounty: i64 = BOUNTY * self.mean_worth // max(1, len(hunted))

    def profile(self, unit: Unit) -> Profile:
        return self.profiles[unit.kind.index]

    def at(self, unit: Unit, health: i64) -> i64:
        """What the unit would be worth with this health, and no status."""
        if health <= 0:
            return 0
        kind, profile = unit.kind, self.profile(unit)
        worth = scaled(profile.worth, unit, health)
        for pool in range(self.rules.pools):
            if profile.pool_shares[pool] > 0:
                capacity = kind.capacities[pool]
                worth -= (
                    worth * (capacity - unit.amount(pool)) // capacity * profile.pool_shares[pool] // 1000
                )
        return worth

    def of(self, state: State, unit: Unit) -> i64:
        if unit.health == 0:
            return 0
        worth = self.strength(state, unit) if len(self.rules.bodies) > 0 else self.at(unit, unit.health)
        if len(self.rules.goals) == 0:
            return worth
        # Its value to a goal lasts for as long as it lives, so wounds take less off that.
        goal_value = self.goal_value(state, unit, unit.tile, 0) + (
            self.bounty if is_hunted(state, unit) else i64(0)
        )
        return worth + (goal_value + 2 * scaled(goal_value, unit, self.health_to_come(state, unit))) // 3

    def with_ammunition(self, state: State, unit: Unit) -> i64:
        """As if it had shot nothing away. Arrows that are saved for ever win no battle."""
        worth, profile = self.of(state, unit), self.profile(unit)
        for pool in range(self.rules.pools):
            if profile.pool_shares[pool] == AMMUNITION and worth > 0:
                capacity = unit.kind.capacities[pool]
                worth = worth * 1000 // (1000 - AMMUNITION * (capacity - unit.amount(pool)) // capacity)
        return worth

    def goal_value(self, state: State, unit: Unit, tile: i64, mp: i64) -> i64:
        """What its standing on the tile is worth to the goals, with this many MP left."""
        return self.mean_worth * self.goals.worth(state, unit, tile, mp) // 100

    def health_to_come(self, state: State, unit: Unit) -> i64:
        """After its statuses have run their course, and one turn on its terrain."""
        profile, health = self.profile(unit), unit.health
        for status in self.rules.statuses:
            health += profile.turn_healths[status.index] * min(unit.turns_of(status), i64(LONGEST_AILMENT))
        terrain = state.board.terrain_at(unit.tile)
        if terrain > 0:
            health += profile.turn_healths[self.rules.terrains[terrain - 1].index]
        return min(max(health, i64(0)), unit.kind.max_health)

    def strength(self, state: State, unit: Unit) -> i64:
        profile, health, factor = self.profile(unit), self.health_to_come(state, unit), i64(1000)
        for status in self.rules.statuses:
            factor += profile.turn_values[status.index] * min(unit.turns_of(status), i64(HORIZON))
        terrain = state.board.terrain_at(unit.tile)
        if terrain > 0:
            factor += profile.turn_values[self.rules.terrains[terrain - 1].index] // 2
        factor = min(max(factor, i64(DOOMED)), i64(MAX_STATUS_FACTOR))
        return (self.at(unit, health) if health > 0 else self.at(unit, 1) * DOOMED // 1000) * factor // 1000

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
        has_attacked = unit.acted and unit.attacked
        if len(profile.far_attacks) > 0 and (has_attacked or self.fights_from_afar(state, unit)):
            return False
        return profile.works_near and unit.kind.can_move()
