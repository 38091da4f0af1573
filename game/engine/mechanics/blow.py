"""The arithmetic of one blow, or of one heal."""

from typing import Final

from mypy_extensions import i64

from game.engine.mechanics.conditions import holds
from game.engine.mechanics.stats import NAMES, armor_of, critical_of, damage_of, evasion_of
from game.engine.model.state import State
from game.engine.model.unit import Unit
from game.engine.model.words import ARMOR, CRITICAL, EVASION, NONE, Effect

MAX_ARMOR: Final = 90
CRITICAL_FACTOR: Final = 2
EVASION_DIVISOR: Final = 10


class Blow:
    """A damage or heal roll, with the terms that the log and the forecast show."""

    def __init__(self) -> None:
        self.base: i64 = 0
        self.share: i64 = 100
        self.divisor: i64 = 1
        self.armor: i64 = 0
        self.armor_passive: i64 = NONE  # a named passive that changed the armour
        self.boosts: i64 = 0  # the named passives that changed the base, packed as in `stats.py`
        self.evasion: i64 = 0
        self.critical_chance: i64 = 0
        self.critical = False
        self.evaded = False

    def prepare(self, state: State, user: Unit, effect: Effect, target: Unit, dealt: i64) -> None:
        """Works out all that does not depend on the dice. `dealt` is the damage of the action so far."""
        self.base, self.share = effect.amount.value, 100
        state.stat_total.named = 0
        if effect.amount.is_share:
            self.base = dealt if effect.of_dealt else damage_of(state, user, target)
            self.share = effect.amount.value
        self.boosts = state.stat_total.named
        self.divisor = effect.divisor if holds(state, effect.divided_if, user, target) else i64(1)
        self.armor, self.evasion, self.critical_chance = 0, 0, 0
        state.stat_total.named = 0
        if effect.ignored & ARMOR == 0:
            self.armor = min(armor_of(state, target, user), i64(MAX_ARMOR))
        self.armor_passive = state.stat_total.named % NAMES - 1
        if effect.ignored & EVASION == 0:
            self.evasion = evasion_of(state, target, user)
        if effect.ignored & CRITICAL == 0:
            self.critical_chance = critical_of(state, user, target)
        self.critical = False
        self.evaded = False

    def amount(self, critical: bool, evaded: bool) -> i64:
        if self.base == 0 or self.share == 0:
            return 0
        numerator = self.base * self.share * (100 - self.armor)
        denominator = self.divisor * 100 * 100
        if critical:
            numerator *= CRITICAL_FACTOR
        if evaded:
            denominator *= EVASION_DIVISOR
        return max(i64(1), numerator // denominator)
