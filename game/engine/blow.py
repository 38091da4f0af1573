"""The arithmetic of one blow. Forecasts and real blows both go through it."""

from typing import Final

from mypy_extensions import i64

from game.engine.order import Action
from game.engine.unit import Unit

MAX_ARMOR: Final = 90
CRITICAL_FACTOR: Final = 2
LONG_SHOT_DIVISOR: Final = 2
EVASION_DIVISOR: Final = 10


def is_long_shot(shooter: Unit, target: Unit) -> bool:
    dx, dy = target.x - shooter.x, target.y - shooter.y
    tiles = shooter.kind.full_damage_tiles
    return dx * dx + dy * dy > tiles * tiles


def armor_of(unit: Unit) -> i64:
    armor = unit.kind.armor
    if unit.guarded:
        armor *= unit.kind.armor_factor
    return min(armor, i64(MAX_ARMOR))


def evasion_of(unit: Unit) -> i64:
    if unit.guarded and unit.kind.vanishes:
        return unit.kind.vanished_evasion
    return unit.kind.evasion


class Blow:
    def __init__(self) -> None:
        self.base: i64 = 0
        self.long_shot = False
        self.divisor: i64 = 1  # for a shooter with no arrows
        self.armor: i64 = 0
        self.shielded = False
        self.evasion: i64 = 0
        self.critical = False
        self.evaded = False

    def aim(self, attacker: Unit, action: Action, target: Unit) -> None:
        """Works out all that does not depend on the dice. Magic ignores armour and evasion."""
        physical = action is Action.STRIKE or action is Action.SHOOT
        self.base = attacker.kind.attack_damage
        self.long_shot = action is Action.SHOOT and is_long_shot(attacker, target)
        self.divisor = attacker.kind.melee_divisor if action is Action.STRIKE else i64(1)
        self.armor = armor_of(target) if physical else i64(0)
        self.shielded = physical and target.guarded and target.kind.shields
        self.evasion = evasion_of(target) if physical else i64(0)
        self.critical = False
        self.evaded = False

    def amount(self, critical: bool, evaded: bool) -> i64:
        if self.base == 0:
            return 0
        numerator = self.base * (100 - self.armor)
        denominator = self.divisor * 100
        if critical:
            numerator *= CRITICAL_FACTOR
        if self.long_shot:
            denominator *= LONG_SHOT_DIVISOR
        if evaded:
            denominator *= EVASION_DIVISOR
        return max(i64(1), numerator // denominator)

    def usual_amount(self) -> i64:
        """With no luck on either side."""
        return self.amount(False, self.evasion >= 100)
