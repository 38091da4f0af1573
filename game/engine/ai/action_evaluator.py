"""What an action would gain, by dry runs of the rules themselves."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.budget import WORK_PER_DRY_RUN, Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.engine import Engine
from game.engine.mechanics.legality import aim_of
from game.engine.model.journal import CERTAIN
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import TURN_END, Action

ROLLS: Final = 3  # that are followed both ways
WHOLE: Final = 1_000_000  # 100 ** ROLLS


class ActionEvaluator:
    """A gain is the change in the side's lead in worth, averaged over the dice.

    The user's own pools count at `prices` instead, or a shooter would prize its arrows above its shots.
    """

    def __init__(self, engine: Engine, evaluation: Evaluation, budget: Budget) -> None:
        self.state = engine.state
        self.referee = engine.referee
        self.evaluation = evaluation
        self.budget = budget
        self.prices = vec[i64]([0] * engine.state.rules.pools)  # of a full pool
        self.to_others: i64 = 0  # the part of the last gain that did not fall on the user
        self.usual_damage: i64 = 0  # that the target took

    def gain(self, unit: Unit, action: Action, target: i64, tile: i64, stand: i64) -> i64:
        """The gain of the action from `stand`, whether or not it is legal there."""
        state, outcomes = self.state, self.state.outcomes
        own, others, is_usual = i64(0), i64(0), True
        health = state.units[target].health if target != NOBODY else i64(0)
        outcomes.begin(ROLLS, NOBODY)
        while True:
            self.referee.begin_dry_run(unit, stand, 0)
            own_change = -self.own_worth(unit, stand)
            self.referee.actions.use(unit, action, target, aim_of(state, unit, target, tile))
            if is_usual and target != NOBODY:
                self.usual_damage, is_usual = health - state.units[target].health, False
            own_change += self.cash_pools(unit) + self.own_worth(
                unit, unit.tile if not action.jumps else stand
            )
            others_change = self.lead(unit.side)
            state.rewind()
            others_change -= self.lead(unit.side)
            weight = outcomes.chance // (CERTAIN // WHOLE)
            own, others = own + own_change * weight, others + others_change * weight
            self.budget.spend(WORK_PER_DRY_RUN * state.journal.count // 2)
            if not outcomes.advance():
                break
        self.to_others = (others + WHOLE - 1) // WHOLE
        return self.to_others + own // WHOLE

    def own_worth(self, unit: Unit, tile: i64) -> i64:
        """As if it stood on this tile, since where it jumps to is for the tile scores to judge."""
        home = unit.tile
        self.state.assume_tile(unit, tile)
        worth = self.evaluation.of(self.state, unit)
        self.state.assume_tile(unit, home)
        return worth

    def gain_of_resting(self, unit: Unit) -> i64:
        """What its pools regain if its turn ends now."""
        if unit.acted or unit.kind.moments & TURN_END == 0 or self.state.rules.pools == 0:
            return 0
        self.state.outcomes.begin(0, NOBODY)
        self.referee.begin_dry_run(unit, unit.tile, 0)
        self.referee.turns.finish(unit)
        gain = self.cash_pools(unit)
        self.state.rewind()
        return gain

    def cash_pools(self, unit: Unit) -> i64:
        """In a dry run: puts the user's pools back as they were, and gives the price of the difference."""
        before, total = self.state.journal.copies[0], i64(0)
        for pool in range(self.state.rules.pools):
            change = unit.amount(pool) - before.amount(pool)
            if change != 0:
                total += self.prices[pool] * change // unit.kind.capacities[pool]
                unit.fill(pool, before.amount(pool))
        return total

    def lead(self, side: i64) -> i64:
        """Over the units that the dry run touched, except the user. Health breaks ties in worth."""
        state, journal, total = self.state, self.state.journal, i64(0)
        for index in range(i64(1), journal.count):
            unit = state.units[journal.copies[index].id]
            worth = self.evaluation.of(state, unit) + unit.health
            total += worth if unit.side == side else -worth
        return total
