"""How the easy AI plays one unit. Which script it follows depends on the unit's abilities alone."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.field import Field
from game.engine.board import DIAGONAL
from game.engine.engine import Engine
from game.engine.flood import UNREACHED, Flood
from game.engine.legality import target_refusal
from game.engine.order import Action, Refusal
from game.engine.state import gap
from game.engine.unit import NOBODY, Unit

TIE_SHARES: Final = 1 << 10
NO_CHOICE: Final = 1 << 62


class Scripts:
    """Each script fills the planner's order and returns True, or returns False to do nothing.

    The seed picks among equally near enemies. Other ties go to the first unit or tile in reading order.
    """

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
        planner = self.planner
        planner.survey(unit)
        stop = self.stop_on_the_way(unit, field.flood)
        if stop == unit.tile:
            stop = self.closest_stop(unit, field.flood)
        planner.order.reset(unit.id, Action.NONE, NOBODY)
        planner.order.walk.ascend(planner.reach, stop)
        return stop != unit.tile

    def stop_on_the_way(self, unit: Unit, distances: Flood) -> i64:
        """A whole turn's walk along a cheapest path to a nearest enemy; its own tile if friends block that.

        The tile closest to any enemy will not do: a diagonal step gains more on one that is further off.
        """
        reach, distance = self.planner.reach, distances.cost(unit.tile)
        best, ties = unit.tile, i64(0)
        for index in range(i64(1), reach.count):
            tile = reach.tile(index)
            walked = reach.cost(tile)
            if walked + DIAGONAL <= unit.mp or walked + distances.cost(tile) != distance:
                continue
            if reach.is_open(tile):
                ties = ties + 1 if walked == reach.cost(best) else i64(1)
                if self.state.ai_dice.below(ties) == 0:
                    best = tile
        return best

    def closest_stop(self, unit: Unit, distances: Flood) -> i64:
        """The tile with the least distance left. Tiles come cheapest first, so a tie goes to the cheaper."""
        reach, best = self.planner.reach, unit.tile
        for index in range(reach.count):
            tile = reach.tile(index)
            gain = distances.cost(best) - distances.cost(tile)
            earlier = reach.cost(tile) == reach.cost(best) and tile < best
            if (gain > 0 or (gain == 0 and earlier)) and reach.is_open(tile):
                best = tile
        return best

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
        best, most = i64(NOBODY), i64(-1)
        for other in self.state.units:
            if other.missing_health() > most and target_refusal(unit, action, other) is Refusal.NONE:
                best, most = other.id, other.missing_health()
        return best

    def neediest_shooter(self, unit: Unit) -> i64:
        best, fewest = i64(NOBODY), i64(NO_CHOICE)
        for ally in self.state.units:
            if ally.arrows < fewest and target_refusal(unit, Action.RESUPPLY, ally) is Refusal.NONE:
                best, fewest = ally.id, ally.arrows
        return best
