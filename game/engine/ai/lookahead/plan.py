"""A side's whole turn, as intents: who goes first, and what each should do."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.greedy.moves import Intent, Move
from game.engine.ai.greedy.stance import STEADY, Stance
from game.engine.model.unit import NOBODY

MAX_MOVES: Final = 4  # the moves of one unit that are planned


class UnitPlan:
    """The moves that a plan asks of one unit."""

    def __init__(self) -> None:
        self.unit: i64 = NOBODY  # its id in the battle
        self.intents = [Intent() for _ in range(MAX_MOVES)]
        self.count: i64 = 0

    def copy_from(self, other: "UnitPlan") -> None:
        self.unit, self.count = other.unit, other.count
        for move_number in range(other.count):
            intent = other.intents[move_number]
            self.intents[move_number].set(intent.tile, intent.action, intent.aim)


class Plan:
    """Whatever it leaves open, or asks in vain, the greedy policy decides under the plan's stance."""

    def __init__(self, room: i64) -> None:
        self.unit_plans = [UnitPlan() for _ in range(room)]
        self.count: i64 = 0
        self.stance: Stance = STEADY
        self.noise_seed: i64 = 0

    def clear(self, stance: Stance, noise_seed: i64) -> None:
        self.count, self.stance, self.noise_seed = 0, stance, noise_seed

    def copy_from(self, other: "Plan") -> None:
        self.count, self.stance, self.noise_seed = other.count, other.stance, other.noise_seed
        for index in range(other.count):
            self.unit_plans[index].copy_from(other.unit_plans[index])

    def index_of(self, unit: i64) -> i64:
        """A unit that is not in the plan is added last, with no moves."""
        for index in range(self.count):
            if self.unit_plans[index].unit == unit:
                return index
        self.unit_plans[self.count].unit, self.unit_plans[self.count].count = unit, 0
        self.count += 1
        return self.count - 1

    def record(self, unit: i64, move: Move) -> None:
        unit_plan = self.unit_plans[self.index_of(unit)]
        if unit_plan.count < MAX_MOVES:
            unit_plan.intents[unit_plan.count].set(move.tile, move.action, move.aim)
            unit_plan.count += 1

    def shift(self, index: i64, place: i64) -> None:
        """Moves one unit to another place in the order."""
        unit_plans, unit_plan = self.unit_plans, self.unit_plans[index]
        way = i64(1) if place > index else i64(-1)
        while index != place:
            unit_plans[index] = unit_plans[index + way]
            index += way
        unit_plans[place] = unit_plan

    def remove(self, index: i64) -> None:
        self.count -= 1
        self.shift(index, self.count)
