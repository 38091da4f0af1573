"""What a unit is worth to its side, and how much of that a blow takes."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.blow import EVASION_DIVISOR, Blow, armor_of, evasion_of
from game.engine.board import DIAGONAL, STRAIGHT
from game.engine.order import Action
from game.engine.rules import Kind
from game.engine.state import State
from game.engine.unit import Unit

TOP_WORTH: Final = 1 << 28  # of the battle's best kind of unit, which keeps every product within an i64
LEAST_WORTH: Final = 1 << 14
ROOT_BITS: Final = 16
LONGEST_USEFUL_RANGE: Final = 35
# A turn's work, in hundredths of a blow in melee.
RANGE_BONUS: Final = 4  # for each MP of range beyond the neighbours
FROM_AFAR: Final = 150  # a shot or a spell
SMITE_BONUS: Final = 50  # for each enemy, if it smites all
RESUPPLY_BONUS: Final = 50
LEAST_DAMAGE: Final = 10  # in hundredths; even a harmless unit must be killed


def exposure(unit: Unit) -> i64:
    """The percentage of a physical blow that gets through to the unit on average."""
    dodged = min(evasion_of(unit), i64(100)) * (EVASION_DIVISOR - 1) // EVASION_DIVISOR
    return (100 - armor_of(unit)) * (100 - dodged) // 100


def mean_damage(kind: Kind) -> i64:
    """Of one blow on a bare target, in hundredths."""
    return kind.attack_damage * (100 + kind.critical_chance)


def potency(unit: Unit, enemies: int) -> int:
    """The root of what a fresh unit deals in a turn times what it takes to kill it."""
    kind = unit.kind
    blows = 100 + RANGE_BONUS * max(0, min(int(kind.attack_range), LONGEST_USEFUL_RANGE) - DIAGONAL)
    if kind.arrows > 0:
        blows = FROM_AFAR * int(min(kind.shots, kind.arrows))
    if kind.casts:
        blows = max(blows, FROM_AFAR + (SMITE_BONUS * enemies if kind.smites_all else 0))
    if kind.resupplies:
        blows += RESUPPLY_BONUS
    toughness = int(kind.max_health) * 100 * 100 // int(exposure(Unit(unit.id, kind, unit.side)))
    return math.isqrt(max(int(mean_damage(kind)), LEAST_DAMAGE) * blows * toughness)


class Worth:
    """By Lanchester's square law a unit counts for the root of its damage times its health.

    So the last points of health are the dearest, and finishing one enemy beats wounding two.
    """

    def __init__(self, state: State) -> None:
        potencies = [0] * len(state.kinds)
        for unit in state.units:
            potencies[unit.kind.index] = potency(unit, len(state.units) // 2)
        top = max(potencies)
        self.by_kind = vec[i64]([max(LEAST_WORTH, each * TOP_WORTH // top) for each in potencies])
        self.blow = Blow()

    def at(self, unit: Unit, health: i64) -> i64:
        """What the unit would be worth with this health."""
        if health <= 0:
            return 0
        kind = unit.kind
        root = i64(math.sqrt(float((health << 2 * ROOT_BITS) // kind.max_health)))
        worth = self.by_kind[kind.index] * root >> ROOT_BITS
        if kind.arrows > 0:
            return worth * (kind.arrows + 2 * unit.arrows) // (3 * kind.arrows)
        return worth

    def of(self, unit: Unit) -> i64:
        return self.at(unit, unit.health)

    def of_side(self, state: State, side: i64) -> i64:
        total: i64 = 0
        for unit in state.units:
            if unit.side == side:
                total += self.of(unit)
        return total

    def harm(self, attacker: Unit, action: Action, target: Unit) -> i64:
        """The worth that a blow takes from its target, averaged over the dice."""
        self.blow.aim(attacker, action, target)
        critical = attacker.kind.critical_chance
        left = self.left_after(target, False) * (100 - critical)
        if critical > 0:
            left += self.left_after(target, True) * critical
        return self.of(target) - left // 100 + i64(self.blow.base > 0)

    def left_after(self, target: Unit, critical: bool) -> i64:
        blow = self.blow
        hit = self.at(target, target.health - blow.amount(critical, False))
        if blow.evasion == 0:
            return hit
        grazed = self.at(target, target.health - blow.amount(critical, True))
        return hit + (grazed - hit) * min(blow.evasion, i64(100)) // 100


def fights_from_afar(unit: Unit) -> bool:
    """Whether it has attacks that reach anywhere, now or after meditating."""
    kind = unit.kind
    return unit.arrows > 0 or (kind.casts and (kind.meditation > 0 or unit.mana >= kind.smite_cost()))


def can_strike(kind: Kind) -> bool:
    return kind.attack_damage > 0 and kind.attack_range >= STRAIGHT
