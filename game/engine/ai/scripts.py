"""How the easy AI plays one unit. Which script it follows depends on the unit's abilities alone."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.field import Field
from game.engine.engine import Engine
from game.engine.flood import UNREACHED
from game.engine.legality import target_refusal
from game.engine.order import Action, Refusal
from game.engine.state import gap
from game.engine.unit import NOBODY, Unit

TIE_SHARES: Final = 1 << 10
NO_CHOICE: Final = 1 << 62


class Scripts:
    """Each script fills the planner's order and returns True, or returns False to do nothing."""

    def __init__(self, engine: Engine) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.field = Field(engine.state, True)
        self.open_field = Field(engine.state, False)

    def forget(self) -> None:
        self.field.forget()
        self.open_field.forget()

    def rank(self, value: i64) -> i64:
        """Sorts like the value, with ties broken by the match's seed."""
        return value * TIE_SHARES + self.state.ai_dice.below(TIE_SHARES)

    def use(self, unit: Unit, action: Action, target: i64) -> bool:
        if target == NOBODY:
            return False
        return self.planner.plan_action(unit, action, self.state.units[target]) is Refusal.NONE

    def play(self, unit: Unit) -> bool:
        if unit.arrows > 0:
            return unit.can_shoot() and self.use(unit, Action.SHOOT, self.nearest_enemy(unit))
        if unit.kind.casts:
            return self.cast(unit)
        if unit.kind.resupplies:
            return self.strike(unit, 0) or self.use(unit, Action.RESUPPLY, self.neediest_shooter(unit))
        return self.strike(unit, unit.mp) or self.advance(unit)

    def nearest_enemy(self, unit: Unit) -> i64:
        best, best_rank = i64(NOBODY), i64(NO_CHOICE)
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit):
                rank = self.rank(gap(unit, enemy))
                if rank < best_rank:
                    best, best_rank = enemy.id, rank
        return best

    def strike(self, unit: Unit, mp: i64) -> bool:
        """Strikes the enemy nearest by path among those that a walk of `mp` brings into range."""
        if not unit.has_action():
            return False
        if self.state.rules.unlimited_range:
            return self.use(unit, Action.STRIKE, self.nearest_enemy(unit))
        planner, span = self.planner, mp + unit.kind.attack_range
        best, best_rank, surveyed = i64(NOBODY), i64(NO_CHOICE), False
        for enemy in self.state.units:
            if not enemy.is_enemy_of(unit) or gap(unit, enemy) > span:
                continue
            if not surveyed:
                planner.survey(unit)
                planner.reach.spread(span)
                surveyed = True
            distance = planner.reach.cost(enemy.tile)
            if distance == UNREACHED and not self.state.rules.shoot_over_units:
                continue
            rank = self.rank(min(distance, span + gap(unit, enemy)))
            if rank < best_rank and planner.reach.cost(planner.striking_tile(unit, enemy)) <= mp:
                best, best_rank = enemy.id, rank
        return best != NOBODY and planner.plan_strike(unit, self.state.units[best])

    def advance(self, unit: Unit) -> bool:
        if not self.state.can_step(unit):
            return False
        field = self.field
        if field.distance(unit) == UNREACHED:
            field = self.open_field
            if field.distance(unit) == UNREACHED:
                return False
        planner, reach = self.planner, self.planner.reach
        planner.survey(unit)
        best, least, ties = unit.tile, field.flood.cost(unit.tile), i64(1)
        for index in range(i64(1), reach.count):
            tile = reach.tile(index)
            left = field.flood.cost(tile)
            if left > least or not reach.is_open(tile):
                continue
            if left < least:
                best, least, ties = tile, left, 1
            elif reach.cost(tile) == reach.cost(best):
                ties += 1
                if self.state.ai_dice.below(ties) == 0:
                    best = tile
        planner.order.reset(unit.id, Action.NONE, NOBODY)
        planner.order.walk.ascend(reach, best)
        return best != unit.tile

    def cast(self, unit: Unit) -> bool:
        """Doing nothing is meditating."""
        fallen = self.last_fighter_to_fall(unit)
        if fallen != NOBODY:
            return self.use(unit, Action.RESURRECT, fallen)
        return self.use(unit, Action.HEAL, self.most_wounded(unit, Action.HEAL)) or self.use(
            unit, Action.SMITE, self.most_wounded(unit, Action.SMITE)
        )

    def last_fighter_to_fall(self, unit: Unit) -> i64:
        """NOBODY unless the side had melee fighters and all have fallen."""
        last, latest = i64(NOBODY), i64(0)
        for ally in self.state.units:
            if ally.side == unit.side and ally.kind.is_melee_fighter():
                if ally.is_alive():
                    return NOBODY
                if ally.fell > latest:
                    last, latest = ally.id, ally.fell
        return last

    def most_wounded(self, unit: Unit, action: Action) -> i64:
        best, best_rank = i64(NOBODY), i64(NO_CHOICE)
        for other in self.state.units:
            if target_refusal(unit, action, other) is Refusal.NONE:
                rank = self.rank(-other.missing_health())
                if rank < best_rank:
                    best, best_rank = other.id, rank
        return best

    def neediest_shooter(self, unit: Unit) -> i64:
        best, best_rank = i64(NOBODY), i64(NO_CHOICE)
        for ally in self.state.units:
            if target_refusal(unit, Action.RESUPPLY, ally) is Refusal.NONE:
                rank = self.rank(ally.arrows)
                if rank < best_rank:
                    best, best_rank = ally.id, rank
        return best
