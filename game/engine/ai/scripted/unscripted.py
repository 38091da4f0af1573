"""How the easy AI uses an action that no script tells it about: whenever a dry run shows the most gain."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.action_evaluator import ActionEvaluator
from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.shortlist import Shortlist
from game.engine.engine import Engine
from game.engine.grid.board import DIRECTIONS, NOWHERE
from game.engine.mechanics.legality import can_use
from game.engine.mechanics.order import Refusal
from game.engine.model.rules import Kind
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NO_ACTION, Action, Target

NEAREST: Final = 8  # the targets that it thinks of


def has_unscripted_actions(kind: Kind) -> bool:
    scripted = [attempt.action for script in kind.scripts for attempt in script.attempts]
    return any(
        action is not kind.strike and not action.passes and action not in scripted for action in kind.actions
    )


class UnscriptedActions:
    def __init__(self, engine: Engine) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.has_any = [has_unscripted_actions(kind) for kind in engine.state.kinds]
        self.evaluator = ActionEvaluator(engine, Evaluation(engine.state), Budget())
        self.nearest = Shortlist(NEAREST)
        self.action: Action = NO_ACTION  # the best so far, with its target, tile and gain
        self.target: i64 = NOBODY
        self.tile: i64 = NOWHERE
        self.gain: i64 = 0

    def play(self, unit: Unit) -> bool:
        """Fills the planner's order, unless its plain strike does as well."""
        if not self.has_any[unit.kind.index]:
            return False
        self.action, self.gain = NO_ACTION, 0
        for action in unit.kind.actions:
            if not action.passes and can_use(self.state, unit, action):
                self.try_action(unit, action)
        if self.action is NO_ACTION or self.action is unit.kind.strike:
            return False
        return self.plan(unit, self.action, self.target, self.tile)

    def plan(self, unit: Unit, action: Action, target: i64, tile: i64) -> bool:
        mp = i64(0) if unit.guarding and not action.is_attack else unit.mp
        return self.planner.plan_action(unit, action, target, tile, mp) is Refusal.NONE

    def try_action(self, unit: Unit, action: Action) -> None:
        if not action.needs_target():
            self.try_out(unit, action, unit.id, NOWHERE)
        elif len(action.summons) > 0 and action.needs_room():
            self.try_around(unit, action, unit)
        else:
            self.find_nearest(unit, action)
            for rank in range(self.nearest.count):
                other = self.state.units[self.nearest.ids[rank]]
                if action.needs_room():
                    self.try_around(unit, action, other)
                elif action.target is Target.TILE:
                    self.try_out(unit, action, NOBODY, other.tile)
                else:
                    self.try_out(unit, action, other.id, NOWHERE)

    def find_nearest(self, unit: Unit, action: Action) -> None:
        self.nearest.clear()
        for other in self.state.units:
            is_there = other.fell > 0 if action.target is Target.FALLEN else other.is_alive()
            if is_there and (other.side != unit.side) == action.is_attack:
                self.nearest.offer(other.id, -gap(unit, other))

    def try_around(self, unit: Unit, action: Action, centre: Unit) -> None:
        for direction in range(i64(DIRECTIONS)):
            self.try_out(unit, action, NOBODY, centre.tile + self.state.board.offsets[direction])

    def try_out(self, unit: Unit, action: Action, target: i64, tile: i64) -> None:
        if self.plan(unit, action, target, tile):
            gain = self.evaluator.gain(unit, action, target, tile, self.planner.order.walk.end(unit.tile))
            if gain > self.gain:
                self.action, self.target, self.tile, self.gain = action, target, tile, gain
