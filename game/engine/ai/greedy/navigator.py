"""Where a unit has to go, to a goal or to the enemy, and how far each tile is from there."""

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import FAR, MAX_MOVE_TYPES, field_number, is_runner, is_sheltered
from game.engine.ai.greedy.approach import ApproachField
from game.engine.ai.greedy.stance import UNPACED, Stance
from game.engine.grid.board import STRAIGHT
from game.engine.grid.flood import UNREACHED
from game.engine.model.state import State, gap
from game.engine.model.unit import Unit


class Navigator:
    def __init__(self, state: State, evaluation: Evaluation, sight: i64, budget: Budget) -> None:
        """Enemies further off than `sight` MP draw nobody toward them."""
        self.state = state
        self.evaluation = evaluation
        move_types = min(len(state.rules.move_types), MAX_MOVE_TYPES)
        self.approaches = [
            ApproachField(state, evaluation, move_type, sight, budget) for move_type in range(move_types)
        ]
        self.front: i64 = UNREACHED  # how near to the enemy the army may march in this turn, once known
        self.lost_races: i64 = 0  # a mask of the goals that the side gives up, to stop the enemy
        # The rest is about the unit that was surveyed.
        self.unit = state.spare_unit()
        self.walk_mp: i64 = 0
        self.approach = self.approaches[0]
        self.goal_distance: i64 = FAR  # how far it is from where a goal wants it
        self.distance: i64 = UNREACHED  # to the enemy, if it seeks contact
        self.is_lost = False  # whether it seeks contact, and no way leads there
        self.direct_target: Unit | None = None  # whom a lost unit heads for, if it can pass walls

    def start_turn(self) -> None:
        self.front, self.lost_races = UNREACHED, self.evaluation.goals.lost_races(self.state)
        for approach in self.approaches:
            approach.forget()

    def approach_of(self, unit: Unit) -> ApproachField:
        approach = self.approaches[field_number(self.state, unit)]
        approach.refresh()
        return approach

    def survey(self, unit: Unit, walk_mp: i64, unit_stance: Stance) -> None:
        """The approach field must cover the unit, if it seeks contact."""
        self.unit, self.walk_mp, self.approach = unit, walk_mp, self.approach_of(unit)
        self.goal_distance = self.goal_distance_of(unit, unit.tile) if unit_stance.pursues_goals else i64(FAR)
        is_seeking = self.evaluation.seeks_contact(self.state, unit)
        self.distance = self.approach.at(unit.tile) if is_seeking else i64(UNREACHED)
        self.is_lost, self.direct_target = is_seeking and self.distance == UNREACHED, None
        if self.is_lost and self.evaluation.profile(unit).passes_walls:
            for enemy in self.state.units:
                if enemy.is_enemy_of(unit) and gap(unit, enemy) < self.distance:
                    self.direct_target, self.distance = enemy, gap(unit, enemy)
        elif self.front == UNREACHED and not self.is_lost and self.marches(unit):
            self.set_front()

    def set_front(self) -> None:
        """An army keeps together: nobody gets further than its foremost unit would at their common pace."""
        nearest, speeds, paces, count = self.distance, i64(0), i64(0), i64(0)
        for unit in self.state.units:
            if self.marches(unit):
                speeds, count = speeds + unit.kind.movement_speed, count + 1
                walked = max(i64(0), unit.kind.movement_speed - unit.mp)  # earlier in this round
                nearest = min(nearest, self.approach.at(unit.tile) + walked)
        for unit in self.state.units:
            if self.marches(unit):  # the quick count as no quicker than the mean
                paces += min(unit.kind.movement_speed, speeds // count)
        self.front = nearest - paces // count

    def marches(self, unit: Unit) -> bool:
        is_free = unit.is_ally_of(self.unit) and not unit.guarding
        return is_free and self.evaluation.seeks_contact(self.state, unit)

    def goal_distance_of(self, unit: Unit, tile: i64) -> i64:
        goals = self.evaluation.goals
        if unit.origin.charges or len(goals.goals) == 0:
            return FAR
        return goals.goal_distance(self.state, unit, tile, self.lost_races | goals.contests(self.state, unit))

    def is_mover(self, unit: Unit) -> bool:
        """Whether it has somewhere to go."""
        if unit.guarding or not unit.kind.can_move():
            return False
        if is_sheltered(self.state, unit) and not is_runner(self.state, unit):
            return False
        goal_distance = self.goal_distance_of(unit, unit.tile)
        return goal_distance > 0 if goal_distance != FAR else self.evaluation.seeks_contact(self.state, unit)

    def distance_left(self, unit: Unit, tile: i64) -> i64:
        """How far any mover would still have to go from there."""
        if self.goal_distance_of(unit, unit.tile) != FAR:
            return self.goal_distance_of(unit, tile)
        return self.approach_of(unit).at(tile)

    def ground_gained(self, tile: i64) -> i64:
        """In MP, toward a goal or else toward the enemy."""
        if self.goal_distance != FAR:
            return self.goal_distance - self.goal_distance_from(tile)
        return i64(0) if self.distance == UNREACHED else self.distance - self.distance_from(tile)

    def advance(self, tile: i64, line: i64) -> i64:
        """The MP gained toward the enemy, if no goal calls the unit. Outrunning the army counts against."""
        if self.distance == UNREACHED or (self.goal_distance > 0 and self.goal_distance != FAR):
            return 0
        left = self.distance_from(tile)
        if line != UNPACED and self.front != UNREACHED:
            line = min(max(self.front, line), self.distance)
            left = left if left >= line else line + STRAIGHT + (line - left) // 2
        return self.distance - left

    def goal_distance_from(self, tile: i64) -> i64:
        return min(self.goal_distance_of(self.unit, tile), self.goal_distance + self.walk_mp)

    def distance_from(self, tile: i64) -> i64:
        direct_target = self.direct_target
        distance = (
            self.approach.at(tile) if direct_target is None else self.state.distance(direct_target, tile)
        )
        return min(distance, self.distance + self.walk_mp)
