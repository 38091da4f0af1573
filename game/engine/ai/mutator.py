"""Small random changes to a plan, of the sorts that a player would think of."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.plan import Part, Plan
from game.engine.ai.policy import Policy
from game.engine.ai.sandbox import Sandbox
from game.engine.ai.stance import Stance
from game.engine.ai.tile_scores import stride_of
from game.engine.board import NOWHERE, STRAIGHT
from game.engine.dice import Dice
from game.engine.ranges import reaches_anywhere
from game.engine.state import gap
from game.engine.unit import Unit
from game.engine.words import NO_ACTION, Target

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
        unit = self.state.units[plan.parts[index].unit]
        if roll < 35:
            self.rethink(plan, unit, NEIGHBOURHOOD * dice.below(2))
        elif roll < 45:
            self.think_again_from(plan, index)
        else:
            self.change_part(plan.parts[index], unit)
            if dice.chance(KNOCK_ON):
                place = dice.below(index + 1)
                plan.shift(index, place)
                self.think_again_from(plan, place + 1)

    def change_part(self, part: Part, unit: Unit) -> None:
        roll = self.dice.below(100)
        if roll < 36:
            self.nudge(part)
        elif roll < 54:
            self.walk_elsewhere(part, unit, max(i64(0), part.count - 1))
        elif roll < 72:
            self.walk_elsewhere(part, unit, 0)
        else:
            self.retarget(part, unit)

    def think_again_from(self, plan: Plan, index: i64) -> None:
        self.take_any_stance(plan)
        plan.count = index

    def take_any_stance(self, plan: Plan) -> None:
        plan.stance, plan.salt = self.stances[self.dice.below(len(self.stances))], self.dice.roll()

    def reorder(self, plan: Plan) -> None:
        """Lets a unit go sooner or later."""
        dice, friends = self.dice, self.sandbox.nearest[self.state.side - 1]
        unit = self.state.units[friends.ids[dice.below(friends.count)]]
        if self.policy.is_waiting(unit):
            index = plan.index_of(unit.id)
            if dice.chance(50):
                plan.parts[index].count = 0
            plan.shift(index, dice.below(plan.count))

    def rethink(self, plan: Plan, centre: Unit, radius: i64) -> None:
        """Leaves the units round this one to the greedy policy, in some other stance."""
        self.take_any_stance(plan)
        for index in range(plan.count):
            if gap(centre, self.state.units[plan.parts[index].unit]) <= radius:
                plan.parts[index].count = 0

    def nudge(self, part: Part) -> None:
        if part.count > 0:
            wish = part.wishes[self.dice.below(part.count)]
            if wish.tile != NOWHERE:
                wish.tile = self.somewhere_near(wish.tile, 1 + self.dice.below(2))

    def walk_elsewhere(self, part: Part, unit: Unit, leg: i64) -> None:
        part.wishes[leg].set(self.somewhere_near(unit.tile, stride_of(unit) // STRAIGHT), NO_ACTION, NOWHERE)
        part.count = leg + 1

    def somewhere_near(self, tile: i64, radius: i64) -> i64:
        board, dice = self.state.board, self.dice
        x = board.x_of(tile) + dice.below(2 * radius + 1) - radius
        y = board.y_of(tile) + dice.below(2 * radius + 1) - radius
        return board.tile(min(max(x, i64(0)), board.width - 1), min(max(y, i64(0)), board.height - 1))

    def retarget(self, part: Part, unit: Unit) -> None:
        """Any of its actions, on any unit that may be in reach, from the best tile for that."""
        dice, state = self.dice, self.state
        wish = part.wishes[0]
        action = unit.kind.actions[dice.below(len(unit.kind.actions))]
        wish.set(NOWHERE, action, NOWHERE)
        part.count = 1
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
                        wish.aim = other.tile
