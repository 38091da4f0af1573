"""Turns a goal into an order. The preview and the right click are this one computation."""

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import ALL_UNITS, NO_UNITS, UNREACHED, Flood
from game.engine.grid.route import Route
from game.engine.mechanics.conditions import holds, skips_turn
from game.engine.mechanics.legality import aim_of, fits_place, has_action, target_refusal, use_refusal
from game.engine.mechanics.movement import can_enter, move_type_of
from game.engine.mechanics.order import Order, Refusal
from game.engine.mechanics.ranges import (
    Range,
    max_range,
    max_range_from,
    min_range,
    reaches_anywhere,
    varies_with_place,
)
from game.engine.mechanics.stats import advance_to_next_turn
from game.engine.model.state import State, gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NO_ACTION, Action, Target
from game.engine.paths.pathfinder import Pathfinder
from game.engine.paths.terrain_path import find_terrain_path


class Planner:
    """Each `plan` method fills `order`, or returns why it cannot."""

    def __init__(self, state: State, reach: Flood, probe: Flood) -> None:
        self.state = state
        self.reach = reach  # from the unit
        self.probe = probe  # from its goal
        self.range = Range(state, probe)
        self.pathfinder = Pathfinder(state, reach, probe)
        self.order = Order(state.board)
        self.rest = Route(state.board)  # the way on, in later turns
        self.rested = state.spare_unit()

    def outlook(self, unit: Unit) -> Unit:
        """The unit as it is now if its side has the turn, else as it will be on its next."""
        if unit.side == self.state.side and not unit.spent:
            return unit
        self.rested.copy_from(unit)
        if unit.side == self.state.side:
            self.rested.mp = 0
        else:
            advance_to_next_turn(self.state, self.rested)
        return self.rested

    def survey(self, unit: Unit, mp: i64, limit: i64 = 0) -> None:
        """Floods as far as the unit can walk; the flood can be spread on to the limit."""
        self.reach.begin_walk(max(mp, limit), ALL_UNITS, unit.tile, move_type_of(self.state, unit), False)
        self.reach.add_source(unit.tile)
        self.reach.spread(mp)

    def can_stand(self, tile: i64, mp: i64) -> bool:
        """After `survey`: whether the unit can end a walk on the tile."""
        return self.reach.cost(tile) <= mp and self.reach.is_open(tile)

    def begin(self, unit: Unit, action: Action, target: i64, tile: i64) -> None:
        self.order.reset(unit.id, action, target, tile)
        self.rest.clear()

    def plan(self, unit: Unit, goal: i64) -> Refusal:
        """Fills `order` and `rest` with what a right click on the goal would do."""
        state = self.state
        self.begin(unit, NO_ACTION, NOBODY, NOWHERE)
        if state.board.is_wall(goal):
            return Refusal.WALL
        if not state.is_free(goal):
            other = state.units[state.occupant(goal)]
            if other.side == unit.side:
                return self.plan_support(unit, other)
            if self.plan_attack(unit, other):
                return Refusal.NONE
            self.begin(unit, NO_ACTION, NOBODY, NOWHERE)
        elif not can_enter(state, move_type_of(state, unit), goal):
            return Refusal.IMPASSABLE
        if not state.board.is_connected(unit.tile, goal):
            return Refusal.SEALED
        refusal = self.plan_walk(unit, goal)
        if refusal is not Refusal.NONE and not state.is_free(goal) and unit.acted:
            return Refusal.ACTED
        return refusal

    def plan_attack(self, unit: Unit, enemy: Unit) -> bool:
        """Plans the first of its attacks that can reach the enemy, and says whether there was one."""
        for action in unit.kind.actions:
            if is_aimed_attack(action) and self.plan_on(unit, action, enemy, unit.mp) is Refusal.NONE:
                return True
        return False

    def plan_support(self, unit: Unit, ally: Unit) -> Refusal:
        """Plans the first action that suits the ally now, or gives the refusal of one that could later."""
        state, chosen = self.state, NO_ACTION
        for action in unit.kind.actions:
            is_meant = action.target is Target.ALLY and has_action(state, unit, action)
            if is_meant and holds(state, action.lasting_conditions, unit, ally):
                if self.plan_on(unit, action, ally, unit.mp) is Refusal.NONE:
                    return Refusal.NONE
                if (
                    chosen is NO_ACTION
                    or target_refusal(state, self.probe, unit, chosen, ally.id, 0) is not Refusal.NONE
                ):
                    chosen = action
        if chosen is not NO_ACTION:
            return self.plan_on(unit, chosen, ally, unit.mp)
        return Refusal.ALREADY_THERE if ally.id == unit.id else Refusal.FRIEND

    def might_reach(self, unit: Unit, action: Action, other: Unit) -> bool:
        """A quick first test, for any walk of this turn."""
        state = self.state
        return gap(unit, other) <= move_type_of(state, unit).plain_span(unit.mp) + max_range(
            state, unit, action
        ) or varies_with_place(state, unit, action)

    def plan_on(self, unit: Unit, action: Action, other: Unit, mp: i64) -> Refusal:
        if action.target is Target.TILE and action.needs_target():
            return self.plan_action(unit, action, NOBODY, other.tile, mp)
        return self.plan_action(unit, action, other.id, NOWHERE, mp)

    def plan_action(self, unit: Unit, action: Action, target: i64, tile: i64, mp: i64) -> Refusal:
        """Fills `order` with one action, after the cheapest walk of at most `mp` that allows it."""
        state = self.state
        self.begin(unit, action, target, tile)
        refusal = use_refusal(state, self.probe, unit, action, target, tile)
        if refusal is not Refusal.NONE:
            return refusal
        is_near = reaches_anywhere(state, action) or (target == unit.id and min_range(state, action) == 0)
        if is_near:
            if fits_place(state, unit, action, target, tile, unit.tile):
                return Refusal.NONE
            is_aimed = action.needs_target() and target != unit.id
            return self.plan_step_to_fit(unit, action, target, tile, mp) if is_aimed else Refusal.UNMET
        if target == unit.id:
            return Refusal.OUT_OF_RANGE
        self.survey(unit, mp)
        stand = self.firing_tile(unit, action, target, tile, mp)
        if stand == NOWHERE:
            is_placed = len(action.place_conditions) > 0 and self.range.has(unit.tile)
            return Refusal.UNMET if is_placed else Refusal.OUT_OF_RANGE
        self.order.walk.ascend(self.reach, stand)
        if not action.over:
            self.order.line.descend(self.probe, stand)
        return Refusal.NONE

    def plan_step_to_fit(self, unit: Unit, action: Action, target: i64, tile: i64, mp: i64) -> Refusal:
        """For an action of any range that holds only on some tiles."""
        self.survey(unit, mp)
        best, cheapest = i64(NOWHERE), i64(UNREACHED)
        for index in range(self.reach.count):
            stand = self.reach.tile(index)
            is_better = self.reach.cost(stand) < cheapest and self.can_stand(stand, mp)
            if is_better and fits_place(self.state, unit, action, target, tile, stand):
                best, cheapest = stand, self.reach.cost(stand)
        if best == NOWHERE:
            return Refusal.UNMET
        self.order.walk.ascend(self.reach, best)
        return Refusal.NONE

    def measure_range(self, unit: Unit, action: Action, aim: i64, mp: i64) -> None:
        """After `survey`: finds the tiles that may have the aim in range, for `can_use_from`."""
        state = self.state
        most = max_range(state, unit, action)
        if varies_with_place(state, unit, action):
            for index in range(self.reach.count):
                if self.can_stand(self.reach.tile(index), mp):
                    most = max(most, max_range_from(state, unit, action, self.reach.tile(index)))
        self.range.measure(action, aim, most, ALL_UNITS, unit.tile)

    def can_use_from(self, unit: Unit, action: Action, target: i64, tile: i64, stand: i64) -> bool:
        state, distance = self.state, self.range.distance(stand)
        if distance == UNREACHED:
            return False
        if len(action.place_conditions) == 0 and not state.rules.is_positional and not action.needs_room():
            return True
        return distance <= max_range_from(state, unit, action, stand) and fits_place(
            state, unit, action, target, tile, stand
        )

    def firing_tile(self, unit: Unit, action: Action, target: i64, tile: i64, mp: i64) -> i64:
        """The cheapest to walk to; of equals the closest to the target, then the first in reading order."""
        around = self.range
        self.measure_range(unit, action, aim_of(self.state, unit, target, tile), mp)
        best, cheapest = i64(NOWHERE), i64(UNREACHED)
        for index in range(around.count):
            stand = around.tile(index)
            cost = self.reach.cost(stand)
            if cost > cheapest or not self.can_stand(stand, mp):
                continue
            nearer = around.distance(best) - around.distance(stand) if cost == cheapest else i64(1)
            is_better = nearer > 0 or (nearer == 0 and stand < best)
            if is_better and self.can_use_from(unit, action, target, tile, stand):
                best, cheapest = stand, cost
        return best

    def plan_walk(self, unit: Unit, goal: i64) -> Refusal:
        self.survey(unit, unit.mp)
        stop = goal
        if not self.can_stand(goal, unit.mp):
            stop = self.find_stop(unit, goal)
            if stop == NOWHERE:
                return Refusal.NO_WAY
            if not self.state.is_free(goal):
                self.rest.length = max(i64(0), self.rest.length - 1)
        if stop == unit.tile:
            return self.why_it_stays(unit, Refusal.NO_CLOSER)
        self.order.walk.ascend(self.reach, stop)
        return Refusal.NONE

    def find_stop(self, unit: Unit, goal: i64) -> i64:
        """Where this turn's walk toward a far goal ends.

        The path goes round units if it can, and else through them. Toward an enemy it may end at a barrier.
        """
        move_type = move_type_of(self.state, unit)
        if move_type.is_plain:
            stop = self.pathfinder.find(goal, True, self.rest)
            return stop if stop != NOWHERE else self.pathfinder.find(goal, False, self.rest)
        stop = find_terrain_path(self.reach, self.probe, goal, move_type, ALL_UNITS, self.rest)
        if stop == NOWHERE:
            stop = find_terrain_path(self.reach, self.probe, goal, move_type, NO_UNITS, self.rest)
        if stop == NOWHERE and not self.state.is_free(goal):
            stop = find_terrain_path(
                self.reach,
                self.probe,
                goal,
                self.state.rules.barrier_free[move_type.index],
                NO_UNITS,
                self.rest,
            )
            self.rest.clear()
        return stop

    def plan_exact_walk(self, unit: Unit, goal: i64) -> Refusal:
        """All the way to the goal, or not at all."""
        self.begin(unit, NO_ACTION, NOBODY, NOWHERE)
        if self.state.board.is_wall(goal):
            return Refusal.WALL
        if goal == unit.tile:
            return Refusal.ALREADY_THERE
        if self.state.is_free(goal) and not can_enter(self.state, move_type_of(self.state, unit), goal):
            return Refusal.IMPASSABLE
        self.reach.begin_walk(unit.mp, ALL_UNITS, unit.tile, move_type_of(self.state, unit), False)
        self.reach.add_source(unit.tile)
        if self.reach.spread_to(goal) == UNREACHED or not self.reach.is_open(goal):
            return self.why_it_stays(unit, Refusal.BAD_WALK)
        self.order.walk.ascend(self.reach, goal)
        return Refusal.NONE

    def why_it_stays(self, unit: Unit, otherwise: Refusal) -> Refusal:
        if skips_turn(self.state, unit):
            return Refusal.SKIPS_TURN
        return Refusal.NO_MP if unit.mp < move_type_of(self.state, unit).least_straight else otherwise


def is_aimed_attack(action: Action) -> bool:
    """Whether a right click on an enemy may mean it."""
    return (
        action.is_attack
        and not action.needs_room()
        and (action.target is Target.ENEMY or action.target is Target.TILE)
    )
