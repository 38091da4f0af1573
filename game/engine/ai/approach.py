"""A distance field to the enemy that an army shares, and that is spread a little at a time."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.board import DIAGONAL, NOWHERE
from game.engine.flood import NO_UNITS, UNREACHED, Flood
from game.engine.state import State
from game.engine.unit import Unit

STRIDE: Final = 4 * DIAGONAL


class ApproachField:
    """Friends that seek contact do not block it, so a unit queues behind those and walks round the rest.

    If the rest shut a unit in, it starts again as if they were not there.
    """

    def __init__(self, state: State, evaluation: Evaluation, limit: i64, budget: Budget) -> None:
        self.state = state
        self.evaluation = evaluation
        self.limit = limit
        self.budget = budget
        self.flood = Flood(state.board, state.sides)
        self.deaths: i64 = -1
        self.has_obstacles = False

    def forget(self) -> None:
        self.deaths = -1

    def at(self, tile: i64) -> i64:
        return self.flood.cost(tile)

    def refresh(self) -> None:
        if self.deaths != self.state.deaths:
            self.deaths = self.state.deaths
            self.begin(True)

    def begin(self, with_obstacles: bool) -> None:
        self.flood.begin(self.limit, NO_UNITS, NOWHERE)
        self.has_obstacles = False
        for unit in self.state.units:
            if not unit.is_alive():
                continue
            if unit.side != self.state.side:
                self.flood.add_source(unit.tile)
            elif with_obstacles and not self.evaluation.seeks_contact(self.state, unit):
                self.flood.close(unit.tile)
                self.has_obstacles = True
        self.budget.spend(len(self.state.units))

    def covers(self, unit: Unit, radius: i64) -> bool:
        """Whether all is known that can be about the tiles within this distance of the unit."""
        distance = self.at(unit.tile)
        if distance == UNREACHED:
            return self.is_exhausted()
        return distance + radius <= self.flood.settled or self.flood.is_finished()

    def is_exhausted(self) -> bool:
        return self.flood.is_finished() and not self.has_obstacles

    def widen(self) -> None:
        flood = self.flood
        if flood.is_finished():
            self.begin(False)
        before = flood.count
        flood.spread(flood.settled + STRIDE)
        self.budget.spend(1 + flood.count - before)
