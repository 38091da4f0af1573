"""Small random changes to a plan, of the sorts that a player would think of."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.greedy.policy import Policy
from game.engine.ai.greedy.stance import Stance
from game.engine.ai.greedy.tile_scores import walk_mp_of
from game.engine.ai.lookahead.plan import Plan, UnitPlan
from game.engine.ai.lookahead.sandbox import Sandbox
from game.engine.grid.board import NOWHERE, STRAIGHT
from game.engine.mechanics.ranges import reaches_anywhere
from game.engine.model.dice import Dice
from game.engine.model.state import gap
from game.engine.model.unit import Unit
from game.engine.model.words import NO_ACTION, Target

NEIGHBOURHOOD: Final = 21  # in MP
# As percentages.
ONE_MORE: Final = 30  # after each change, the chance of another
KNOCK_ON: Final = 25  # after a change to one unit's moves, the chance that those after it think again


class Mutator:
    def __init__(self, sandbox: Sandbox, policy: Policy, stances: list[Stance]) -> None:
        """`policy` is playing the real turn."""
        self.sandbox = sandbox
        self.state = sandbox.battle
        self.policy = policy
        self.stances = stances
        self.dice = Dice()

    def mutate(self, plan: Plan) -> None:
        self.change(plan)
        while self.dice.chance(ONE_MORE):
            self.change(plan)

    def change(self, plan: Plan) -> None:
        dice, roll = self.dice, self.dice.below(100)
        if roll < 15 or plan.count == 0:
            self.reorder(plan)
            return
        index = dice.below(plan.count)
        unit = self.state.units[plan.unit_plans[index].unit]
        if roll < 35:
            self.rethink(plan, unit, NEIGHBOURHOOD * dice.below(2))
        elif roll < 45:
            self.think_again_from(plan, index)
        else:
            self.change_unit_plan(plan.unit_plans[index], unit)
            if dice.chance(KNOCK_ON):
                place = dice.below(index + 1)
                plan.shift(index, place)
                self.think_again_from(plan, place + 1)

    def change_unit_plan(self, unit_plan: UnitPlan, unit: Unit) -> None:
        roll = self.dice.below(100)
        if roll < 36:
            self.nudge(unit_plan)
        elif roll < 54:
            self.walk_elsewhere(unit_plan, unit, max(i64(0), unit_plan.count - 1))
        elif roll < 72:
            self.walk_elsewhere(unit_plan, unit, 0)
        else:
            self.retarget(unit_plan, unit)

    def think_again_from(self, plan: Plan, index: i64) -> None:
        self.take_any_stance(plan)
        plan.count = index

    def take_any_stance(self, plan: Plan) -> None:
        plan.stance, plan.noise_seed = self.stances[self.dice.below(len(self.stances))], self.dice.roll()

    def reorder(self, plan: Plan) -> None:
        """Lets a unit go sooner or later."""
        dice, friends = self.dice, self.sandbox.nearest[self.state.side - 1]
        unit = self.state.units[friends.ids[dice.below(friends.count)]]
        if self.policy.is_waiting(unit):
            index = plan.index_of(unit.id)
            if dice.chance(50):
                plan.unit_plans[index].count = 0
            plan.shift(index, dice.below(plan.count))

    def rethink(self, plan: Plan, centre: Unit, radius: i64) -> None:
        """Leaves the units round this one to the greedy policy, in some other stance."""
        self.take_any_stance(plan)
        for index in range(plan.count):
            if gap(centre, self.state.units[plan.unit_plans[index].unit]) <= radius:
                plan.unit_plans[index].count = 0

    def nudge(self, unit_plan: UnitPlan) -> None:
        if unit_plan.count > 0:
            intent = unit_plan.intents[self.dice.below(unit_plan.count)]
            if intent.tile != NOWHERE:
                intent.tile = self.somewhere_near(intent.tile, 1 + self.dice.below(2))

    def walk_elsewhere(self, unit_plan: UnitPlan, unit: Unit, move_number: i64) -> None:
        unit_plan.intents[move_number].set(
            self.somewhere_near(unit.tile, walk_mp_of(unit) // STRAIGHT), NO_ACTION, NOWHERE
        )
        unit_plan.count = move_number + 1

    def somewhere_near(self, tile: i64, radius: i64) -> i64:
        board, dice = self.state.board, self.dice
        x = board.x_of(tile) + dice.below(2 * radius + 1) - radius
        y = board.y_of(tile) + dice.below(2 * radius + 1) - radius
        return board.tile(min(max(x, i64(0)), board.width - 1), min(max(y, i64(0)), board.height - 1))

    def retarget(self, unit_plan: UnitPlan, unit: Unit) -> None:
        """Any of its actions, on any unit that may be in reach, from the best tile for that."""
        dice, state = self.dice, self.state
        intent = unit_plan.intents[0]
        action = unit.kind.actions[dice.below(len(unit.kind.actions))]
        intent.set(NOWHERE, action, NOWHERE)
        unit_plan.count = 1
        if action.needs_target() and not action.needs_room():
            is_friendly = action.target is Target.ALLY or action.target is Target.FALLEN
            others = self.sandbox.nearest[unit.side - 1 if is_friendly else 2 - unit.side]
            span, seen = self.policy.tiles.threats.usual_span(unit), i64(0)
            for rank in range(others.count):
                other = state.units[others.ids[rank]]
                is_near = reaches_anywhere(state, action) or gap(unit, other) <= span
                if is_near and other.is_alive() != (action.target is Target.FALLEN):
                    seen += 1
                    if dice.below(seen) == 0:
                        intent.aim = other.tile
