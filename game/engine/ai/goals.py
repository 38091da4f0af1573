"""How much each unit and tile matters to a level's goals."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from game.engine.grid.board import NOWHERE, STRAIGHT
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import IMPASSABLE
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.scenario_runner import counts_for, is_kill_target, is_occupied
from game.engine.model.scenario import Goal, GoalKind
from game.engine.model.state import State, opponent
from game.engine.model.unit import Unit
from game.engine.model.words import NONE

MAX_MOVE_TYPES: Final = 3  # that get distance fields of their own; any others borrow the last
FAR: Final = IMPASSABLE
# In hundredths of the mean worth of a unit.
VICTORY: Final = 10_000
NEXT_TURN: Final = 500  # a runner that can reach its goal in one more turn
HOLDING: Final = 150  # the first unit on tiles to hold, of either side; it triples as the rounds run out
JOINING: Final = 30  # each further one
BLOCKING: Final = 30  # a unit on a tile that the enemy must reach
# In turns of walking. Further than this from tiles to hold or to defend, a unit is drawn to them.
LEASH: Final = 1


def field_number(state: State, unit: Unit) -> i64:
    return min(move_type_of(state, unit).index, i64(MAX_MOVE_TYPES - 1))


def pace_of(unit: Unit) -> i64:
    return max(unit.kind.movement_speed, i64(STRAIGHT))


def is_key_unit(state: State, unit: Unit) -> bool:
    """Whether the enemy wins by killing it, or its side needs it to reach a goal."""
    return is_hunted(state, unit) or is_runner(state, unit)


def is_sheltered(state: State, unit: Unit) -> bool:
    """Whether it is a key unit, and has a friend who is not."""
    if len(state.rules.goals) > 0 and not unit.origin.charges and is_key_unit(state, unit):
        for friend in state.units:
            if friend.is_ally_of(unit) and not is_key_unit(state, friend):
                return True
    return False


def is_runner(state: State, unit: Unit) -> bool:
    for goal in state.rules.goals:
        if goal.kind is GoalKind.REACH and goal.tag != NONE and counts_for(state, goal, unit):
            return True
    return False


def is_hunted(state: State, unit: Unit) -> bool:
    for goal in state.rules.goals:
        if is_kill_target(state, goal, unit):
            return True
    return False


def is_on_course(state: State, side: i64) -> bool:
    """Whether the side wins if nothing changes."""
    soonest, winner = i64(UNREACHED), i64(0)
    for goal in state.rules.goals:
        left = i64(UNREACHED)
        if goal.kind is GoalKind.SURVIVE:
            left = goal.rounds - state.round + 1
        elif goal.kind is GoalKind.HOLD and is_occupied(state, goal):
            left = goal.rounds - state.held[goal.index]
        if left < soonest:
            soonest, winner = left, goal.side
    return winner == side


class GoalFields:
    """The distance from every tile to each goal's tiles. Walls and terrain never change, so nor do these."""

    def __init__(self, state: State) -> None:
        self.goals = [goal for goal in state.rules.goals if len(goal.tiles) > 0]
        self.move_types = min(len(state.rules.move_types), MAX_MOVE_TYPES)
        self.size = state.board.size
        self.distances = vec[i32]([FAR] * (len(self.goals) * self.move_types * self.size))
        if self.goals:
            flood = Flood(state.board, vec[u8]([0] * self.size))
            for number, goal in enumerate(self.goals):
                for move_type in range(self.move_types):
                    self.measure(
                        flood, state, goal, move_type, (number * self.move_types + move_type) * self.size
                    )

    def measure(self, flood: Flood, state: State, goal: Goal, move_type: i64, start: i64) -> None:
        flood.begin_walk(UNREACHED, NO_UNITS, NOWHERE, state.rules.move_types[move_type], True)
        for tile in goal.tiles:
            flood.add_source(tile)
        flood.spread(UNREACHED)
        for index in range(flood.count):
            self.distances[start + flood.tile(index)] = i32(flood.cost(flood.tile(index)))

    def distance(self, state: State, number: i64, unit: Unit, tile: i64) -> i64:
        return i64(self.distances[(number * self.move_types + field_number(state, unit)) * self.size + tile])

    def worth(self, state: State, unit: Unit, tile: i64, mp: i64) -> i64:
        """In hundredths of a unit: what it means that the unit stands there, with these points left."""
        total: i64 = 0
        for number in range(len(self.goals)):
            goal, distance = self.goals[number], self.distance(state, number, unit, tile)
            is_its_own = counts_for(state, goal, unit)
            if goal.kind is GoalKind.REACH and is_its_own:
                total += runner_worth(
                    distance if distance == 0 else max(i64(1), distance - mp), pace_of(unit)
                )
            elif distance == 0 and goal.kind is GoalKind.REACH:
                total += i64(BLOCKING) if unit.side != goal.side else i64(-BLOCKING)
            elif distance == 0 and (is_its_own or unit.side != goal.side):
                urgency = 1 + 2 * (state.held[goal.index] + 1) // goal.rounds
                total += HOLDING * urgency if is_first_on(state, goal, unit) else i64(JOINING)
        return total

    def lost_races(self, state: State) -> i64:
        """A mask of the goals that any unit on turn may reach, if the enemy would reach its own sooner."""
        own, enemy, mask = i64(FAR), i64(FAR), i64(0)
        for number in range(len(self.goals)):
            goal = self.goals[number]
            if goal.kind is GoalKind.REACH and goal.side == state.side:
                own = min(own, self.turns_to(state, number))
                mask |= i64(goal.tag == NONE) << number
            elif goal.kind is GoalKind.REACH:
                enemy = min(enemy, self.turns_to(state, number))
        return mask if enemy < own else i64(0)

    def turns_to(self, state: State, number: i64) -> i64:
        fewest = i64(FAR)
        for unit in state.units:
            if unit.is_alive() and unit.kind.can_move() and counts_for(state, self.goals[number], unit):
                distance = self.distance(state, number, unit, unit.tile)
                if distance != FAR:
                    fewest = min(fewest, (distance + pace_of(unit) - 1) // pace_of(unit))
        return fewest

    def contests(self, state: State, unit: Unit) -> i64:
        """A mask of the goals to hold on which a friend and an enemy stand. Only a fight can settle those."""
        mask: i64 = 0
        for number in range(len(self.goals)):
            goal = self.goals[number]
            if goal.kind is GoalKind.HOLD and not is_first_on(state, goal, unit):
                for tile in goal.tiles:
                    mask |= i64(i64(state.sides[tile]) == opponent(unit.side)) << number
        return mask

    def goal_distance(self, state: State, unit: Unit, tile: i64, ignored: i64 = 0) -> i64:
        """How far the tile is from where a goal outside the mask wants the unit; FAR if none does."""
        nearest = i64(FAR)
        for number in range(len(self.goals)):
            goal, distance = self.goals[number], self.distance(state, number, unit, tile)
            if distance == FAR or (ignored >> number) & 1 != 0:
                continue
            if goal.kind is GoalKind.REACH and counts_for(state, goal, unit):
                return distance
            if goal.kind is GoalKind.HOLD or unit.side != goal.side:
                is_wanted_on_it = goal.kind is GoalKind.HOLD and is_first_on(state, goal, unit)
                nearest = min(
                    nearest, distance if is_wanted_on_it else max(i64(0), distance - LEASH * pace_of(unit))
                )
        return nearest


def runner_worth(distance: i64, pace: i64) -> i64:
    if distance == 0:
        return VICTORY
    if distance <= pace:
        return NEXT_TURN + 100 * (pace - distance) // pace
    return NEXT_TURN // 2 * pace // distance


def is_first_on(state: State, goal: Goal, unit: Unit) -> bool:
    """Whether no friend that would do as well is on the goal's tiles; of two there, the lower id."""
    is_there = False
    for tile in goal.tiles:
        is_there = is_there or state.occupant(tile) == unit.id
    for tile in goal.tiles:
        if not state.is_free(tile):
            friend = state.units[state.occupant(tile)]
            does_as_well = friend.side == unit.side and (
                unit.side != goal.side or counts_for(state, goal, friend)
            )
            if does_as_well and friend.id != unit.id and (friend.id < unit.id or not is_there):
                return False
    return True
