"""How much damage the enemy's attacks could bring to each tile on its next turn."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.profiles import is_far_reaching, mean_amount, span_of
from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, Flood
from game.engine.grid.move_type import PLAIN_MOVE_TYPE, MoveType
from game.engine.mechanics.effects import HARM
from game.engine.mechanics.legality import can_use
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.stats import MAX_STAT, refresh
from game.engine.model.state import State, gap
from game.engine.model.unit import Unit
from game.engine.planning.threats import affordable_uses

LONGEST_THREAT: Final = 84  # in MP; what reaches further cannot be stepped away from


class Threat:
    """What one enemy has added to the map."""

    def __init__(self) -> None:
        self.stamp: i64 = 0
        self.tile: i64 = NOWHERE
        self.statuses: i64 = 0  # the sum of their turns, to tell when they change
        self.move_type: MoveType = PLAIN_MOVE_TYPE
        self.mp: i64 = 0
        self.span: i64 = 0  # of its attack
        self.amount: i64 = 0


class ThreatMap:
    """In hundredths of a point. An enemy is added only once a unit near it asks, and units block nobody.

    Attacks that reach every tile alike are left out.
    """

    def __init__(
        self, state: State, evaluation: Evaluation, walk: Flood, flood: Flood, budget: Budget
    ) -> None:
        self.state = state
        self.evaluation = evaluation
        self.walk = walk
        self.flood = flood
        self.budget = budget
        self.amounts = vec[i64]([0] * state.board.size)
        self.stamps = vec[i64]([0] * state.board.size)
        self.added = [Threat() for _ in state.units]
        self.rested = state.spare_unit()
        self.stamp: i64 = 1

    def forget(self) -> None:
        self.stamp += 1

    def at(self, tile: i64) -> i64:
        if self.stamps[tile] == self.stamp:
            return self.amounts[tile]
        return 0

    def usual_span(self, unit: Unit) -> i64:
        return min(
            unit.kind.move_type.plain_span(unit.kind.movement_speed) + self.evaluation.profile(unit).span,
            i64(LONGEST_THREAT),
        )

    def cover(self, unit: Unit, radius: i64) -> None:
        """Makes `at` right for every tile within this distance of the unit."""
        for enemy in self.state.units:
            if enemy.side == unit.side:
                continue
            threat = self.added[enemy.id]
            if threat.stamp == self.stamp:
                if (
                    enemy.is_alive()
                    and threat.tile == enemy.tile
                    and threat.statuses == self.statuses_of(enemy)
                ):
                    continue
                threat.stamp = 0
                self.spread(threat, -threat.amount)
            if enemy.is_alive() and gap(unit, enemy) <= radius + self.usual_span(enemy):
                self.measure(threat, enemy)
                self.spread(threat, threat.amount)

    def statuses_of(self, unit: Unit) -> i64:
        total: i64 = 0
        for status in self.state.rules.statuses:
            total += unit.turns_of(status)
        return total

    def measure(self, threat: Threat, enemy: Unit) -> None:
        state, rested = self.state, self.rested
        rested.copy_from(enemy)
        refresh(state, rested)
        threat.stamp, threat.tile, threat.statuses = self.stamp, enemy.tile, self.statuses_of(enemy)
        threat.move_type, threat.mp, threat.span, threat.amount = move_type_of(state, enemy), rested.mp, 0, 0
        for action in enemy.kind.actions:
            if action.is_attack and not is_far_reaching(action) and can_use(state, rested, action):
                amount = mean_amount(state, rested, action, HARM) * affordable_uses(rested, action)
                if amount > 0:
                    threat.amount = min(max(threat.amount, amount), 200 * i64(MAX_STAT))
                    threat.span = max(threat.span, span_of(state, rested, action))

    def flood_zone(self, threat: Threat) -> None:
        if threat.move_type.is_plain:
            self.flood.run(threat.tile, min(threat.mp + threat.span, i64(LONGEST_THREAT)), NO_UNITS, NOWHERE)
            return
        self.walk.run_walk(threat.tile, min(threat.mp, i64(LONGEST_THREAT)), NO_UNITS, threat.move_type)
        self.budget.spend(self.walk.count)
        self.flood.begin(min(threat.span, i64(LONGEST_THREAT)), NO_UNITS, NOWHERE)
        for index in range(self.walk.count):
            self.flood.add_source(self.walk.tile(index))
        self.flood.spread(LONGEST_THREAT)

    def spread(self, threat: Threat, amount: i64) -> None:
        if amount == 0:
            return
        flood, amounts, stamps, stamp = self.flood, self.amounts, self.stamps, self.stamp
        self.flood_zone(threat)
        self.budget.spend(flood.count)
        for index in range(flood.count):
            tile = flood.tile(index)
            if stamps[tile] == stamp:
                amounts[tile] += amount
            else:
                stamps[tile] = stamp
                amounts[tile] = amount
