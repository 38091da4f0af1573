"""A unit's current stats: those of its type, as the passives in force change them.

They are worked out when asked for, so they can never be stale. `other` is the other party of a blow.
"""

from typing import Final

from mypy_extensions import i64

from game.engine.mechanics.conditions import has_body, holds, radiates_to, skips_turn
from game.engine.model.state import State, StatTotal
from game.engine.model.unit import COUNTING, UNTIL_ITS_TURN, Unit
from game.engine.model.words import ARMOR, CRITICAL, DAMAGE, EVASION, NONE, RANGE, SPEED, Passive

MAX_STAT: Final = 1_000_000
# Percentages multiply exactly while their product's terms stay under this, which keeps it within an i64.
EXACT_TERMS: Final = 10_000_000_000
NAMES: Final = 1 << 20  # passives are packed as the digits of a number in this base, each its index plus 1


def speed_of(state: State, unit: Unit) -> i64:
    if skips_turn(state, unit):
        return 0
    return current(state, unit, None, SPEED, unit.kind.movement_speed, MAX_STAT)


def range_of(state: State, unit: Unit) -> i64:
    return current(state, unit, None, RANGE, unit.kind.attack_range, MAX_STAT)


def damage_of(state: State, unit: Unit, other: Unit | None) -> i64:
    return current(state, unit, other, DAMAGE, unit.kind.attack_damage, MAX_STAT)


def critical_of(state: State, unit: Unit, other: Unit | None) -> i64:
    return current(state, unit, other, CRITICAL, unit.kind.critical_chance, 100)


def armor_of(state: State, unit: Unit, other: Unit | None) -> i64:
    return current(state, unit, other, ARMOR, unit.kind.armor, 100)


def evasion_of(state: State, unit: Unit, other: Unit | None) -> i64:
    return current(state, unit, other, EVASION, unit.kind.evasion, 100)


def refresh(state: State, unit: Unit) -> None:
    """Gives it a whole turn."""
    unit.refresh(state.rules)
    unit.mp = speed_of(state, unit)


def advance_to_next_turn(state: State, unit: Unit) -> None:
    """Changes a copy of a unit to what it will be as its next turn begins."""
    for status in state.rules.statuses:
        if unit.clock_of(status) == UNTIL_ITS_TURN:
            unit.set_status(status, 0, COUNTING)
    refresh(state, unit)


def current(state: State, unit: Unit, other: Unit | None, stat: i64, base: i64, most: i64) -> i64:
    if unit.kind.changed & stat == 0:
        return base
    total = state.stat_total
    total.sum, total.numerator, total.denominator, total.set, total.named = base, 1, 1, NONE, 0
    for passive in unit.kind.modifiers:
        is_in_force = passive.stats & stat != 0 and has_body(state, unit, passive.body)
        if is_in_force and holds(state, passive.conditions, unit, other):
            add_passive(total, passive, stat)
    if state.rules.radiated & stat != 0:
        add_auras(state, unit, stat)
    if total.set != NONE:
        return min(total.set, most)
    return min(min(max(total.sum, i64(0)), 100 * MAX_STAT) * total.numerator // total.denominator, most)


def add_auras(state: State, unit: Unit, stat: i64) -> None:
    total = state.stat_total
    total.stamp += 1
    for bearer in state.units:
        for aura in bearer.kind.auras:
            is_new = aura.stats & stat != 0 and total.counted[aura.stack_group] != total.stamp
            is_in_force = is_new and bearer.is_alive() and has_body(state, bearer, aura.body)
            if is_in_force and radiates_to(state, aura, bearer, unit):
                total.counted[aura.stack_group] = total.stamp
                add_passive(total, aura, stat)


def add_passive(total: StatTotal, passive: Passive, stat: i64) -> None:
    if passive.is_named:
        total.named = total.named % (NAMES * NAMES) * NAMES + passive.index + 1
    for change in passive.changes:
        if change.stat == stat:
            total.sum += change.add
            total.set = max(total.set, change.set)
            if change.percent != 100:
                multiply(total, change.percent)


def multiply(total: StatTotal, percent: i64) -> None:
    numerator, denominator = total.numerator * percent, total.denominator * 100
    divisor, rest = numerator, denominator
    while rest != 0:
        divisor, rest = rest, divisor % rest
    numerator, denominator = numerator // divisor, denominator // divisor
    while max(numerator, denominator) > EXACT_TERMS:
        numerator, denominator = numerator // 2, max(i64(1), denominator // 2)
    total.numerator, total.denominator = numerator, denominator
