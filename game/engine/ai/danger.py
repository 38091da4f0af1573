"""How much damage the enemy's strikes could bring to each tile on its next turn."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.effort import Effort
from game.engine.ai.worth import mean_damage
from game.engine.board import NOWHERE
from game.engine.flood import NO_UNITS, Flood
from game.engine.state import State, gap
from game.engine.unit import Unit

LONGEST_THREAT: Final = 84  # in MP; what reaches further cannot be stepped away from


class Danger:
    """In hundredths of a point. An enemy is added only once a unit near it asks, and units block nobody.

    Arrows and spells reach every tile alike, so they are left out.
    """

    def __init__(self, state: State, flood: Flood, effort: Effort) -> None:
        self.state = state
        self.flood = flood
        self.effort = effort
        self.amounts = vec[i64]([0] * state.board.size)
        self.stamps = vec[i64]([0] * state.board.size)
        self.added = vec[i64]([0] * len(state.units))
        self.stamp: i64 = 1

    def forget(self) -> None:
        self.stamp += 1

    def at(self, tile: i64) -> i64:
        if self.stamps[tile] == self.stamp:
            return self.amounts[tile]
        return 0

    def cover(self, unit: Unit, radius: i64) -> None:
        """Makes `at` right for every tile within this distance of the unit."""
        for enemy in self.state.units:
            if enemy.side == unit.side:
                continue
            if self.added[enemy.id] == self.stamp:
                if not enemy.is_alive():
                    self.added[enemy.id] = 0
                    self.add(enemy, -1)
            elif enemy.is_alive() and enemy.arrows == 0 and gap(unit, enemy) <= radius + span_of(enemy):
                self.added[enemy.id] = self.stamp
                self.add(enemy, 1)

    def add(self, enemy: Unit, sign: i64) -> None:
        flood, amounts, stamps, stamp = self.flood, self.amounts, self.stamps, self.stamp
        amount = sign * (mean_damage(enemy.kind) // enemy.kind.melee_divisor)
        flood.run(enemy.tile, span_of(enemy), NO_UNITS, NOWHERE)
        self.effort.spend(flood.count)
        for index in range(flood.count):
            tile = flood.tile(index)
            if stamps[tile] == stamp:
                amounts[tile] += amount
            else:
                stamps[tile] = stamp
                amounts[tile] = amount


def span_of(unit: Unit) -> i64:
    return min(unit.kind.movement_speed + unit.kind.attack_range, i64(LONGEST_THREAT))
