"""A distance field to the enemy that an army shares, and that is spread a little at a time."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import is_hunted
from game.engine.grid.board import DIAGONAL, NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.model.state import State
from game.engine.model.unit import Unit

SLICE: Final = 4 * DIAGONAL


class ApproachField:
    """Friends that seek contact do not block it, so a unit queues behind those and walks round the rest.

    If the rest shut a unit in, or terrain does, it starts again as if that could be passed. Where a goal
    is to kill certain enemies, it leads to those alone.
    """

    def __init__(
        self, state: State, evaluation: Evaluation, move_type: i64, limit: i64, budget: Budget
    ) -> None:
        self.state = state
        self.evaluation = evaluation
        self.move_type = move_type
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
        state = self.state
        move_type = (
            state.rules.move_types[self.move_type]
            if with_obstacles
            else state.rules.barrier_free[self.move_type]
        )
        self.flood.begin_walk(self.limit, NO_UNITS, NOWHERE, move_type, True)
        self.has_obstacles = move_type.has_barriers
        is_hunt = with_obstacles and self.has_kill_target()
        self.has_obstacles = self.has_obstacles or is_hunt
        for unit in self.state.units:
            if not unit.is_alive():
                continue
            if unit.side != self.state.side:
                if not is_hunt or is_hunted(state, unit):
                    self.flood.add_source(unit.tile)
            elif with_obstacles and not self.evaluation.seeks_contact(self.state, unit):
                self.flood.close(unit.tile)
                self.has_obstacles = True
        self.budget.spend(len(self.state.units))

    def has_kill_target(self) -> bool:
        if len(self.state.rules.goals) > 0:
            for unit in self.state.units:
                if unit.side != self.state.side and unit.is_alive() and is_hunted(self.state, unit):
                    return True
        return False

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
        flood.spread(flood.settled + SLICE)
        self.budget.spend(1 + flood.count - before)
