"""Turns a goal into an order. The preview and the right click are this one computation."""

from mypy_extensions import i64

from game.engine.board import NOWHERE, STRAIGHT
from game.engine.flood import ALL_UNITS, UNREACHED, Flood
from game.engine.legality import action_refusal, default_attack, reaches_anywhere, target_refusal, use_refusal
from game.engine.order import Action, Order, Refusal
from game.engine.pathfinder import Pathfinder
from game.engine.route import Route
from game.engine.rules import Kind
from game.engine.state import State
from game.engine.unit import NOBODY, Unit


class Planner:
    def __init__(self, state: State, reach: Flood, probe: Flood) -> None:
        self.state = state
        self.reach = reach  # from the unit
        self.probe = probe  # from its goal
        self.pathfinder = Pathfinder(state, reach, probe)
        self.order = Order(state.board)
        self.rest = Route(state.board)  # the way on, in later turns
        self.rested = Unit(NOBODY, Kind(0), 1)

    def outlook(self, unit: Unit) -> Unit:
        """The unit as it is now if its side has the turn, else as it will be on its next."""
        if unit.side == self.state.side and not unit.spent:
            return unit
        self.rested.copy_from(unit)
        if unit.side == self.state.side:
            self.rested.mp = 0
        else:
            self.rested.refresh()
        return self.rested

    def survey(self, unit: Unit) -> None:
        """Floods as far as the unit can walk; the flood can be spread on to as far as it can strike."""
        self.reach.begin(unit.mp + unit.kind.attack_range, ALL_UNITS, unit.tile)
        self.reach.add_source(unit.tile)
        self.reach.spread(unit.mp)

    def can_stand(self, unit: Unit, tile: i64) -> bool:
        """After `survey`: whether the unit can end a walk on the tile."""
        return self.reach.cost(tile) <= unit.mp and self.reach.is_open(tile)

    def plan(self, unit: Unit, goal: i64) -> Refusal:
        """Fills `order` and `rest` with what a right click on the goal would do."""
        state = self.state
        self.order.reset(unit.id, Action.NONE, NOBODY)
        self.rest.clear()
        if state.board.is_wall(goal):
            return Refusal.WALL
        if not state.is_free(goal):
            other = state.units[state.occupant(goal)]
            if other.side == unit.side:
                return self.plan_support(unit, other)
            action = default_attack(unit)
            if action is not Action.NONE and self.plan_action(unit, action, other) is Refusal.NONE:
                return Refusal.NONE
            self.order.reset(unit.id, Action.NONE, NOBODY)
        if not state.board.is_connected(unit.tile, goal):
            return Refusal.SEALED
        refusal = self.plan_walk(unit, goal)
        if refusal is not Refusal.NONE and not state.is_free(goal) and unit.acted:
            return Refusal.ACTED
        return refusal

    def plan_action(self, unit: Unit, action: Action, target: Unit) -> Refusal:
        """Fills `order` with one named action. A strike walks into range first."""
        self.order.reset(unit.id, action, target.id)
        self.rest.clear()
        refusal = use_refusal(self.state, self.probe, unit, action, target)
        if refusal is not Refusal.NONE or reaches_anywhere(self.state, action):
            return refusal
        self.survey(unit)
        return Refusal.NONE if self.plan_strike(unit, target) else Refusal.OUT_OF_RANGE

    def plan_support(self, unit: Unit, ally: Unit) -> Refusal:
        heals, supplies = unit.kind.casts, unit.kind.resupplies and ally.kind.shoots and ally.id != unit.id
        if supplies and not (heals and target_refusal(unit, Action.HEAL, ally) is Refusal.NONE):
            return self.plan_action(unit, Action.RESUPPLY, ally)
        if heals:
            return self.plan_action(unit, Action.HEAL, ally)
        return Refusal.ALREADY_THERE if ally.id == unit.id else Refusal.FRIEND

    def plan_strike(self, unit: Unit, target: Unit) -> bool:
        """After `survey`: orders a strike from the cheapest tile that has the target in range."""
        stand = self.striking_tile(unit, target)
        if stand == NOWHERE or action_refusal(unit, Action.STRIKE) is not Refusal.NONE:
            return False
        self.order.reset(unit.id, Action.STRIKE, target.id)
        self.order.walk.ascend(self.reach, stand)
        self.order.line.descend(self.probe, stand)
        return True

    def striking_tile(self, unit: Unit, target: Unit) -> i64:
        """The cheapest to walk to; of equals the closest to the target, then the first in reading order."""
        self.probe.run(target.tile, unit.kind.attack_range, self.state.attack_blockers(), unit.tile)
        best, cheapest = i64(NOWHERE), i64(UNREACHED)
        for index in range(self.probe.count):
            tile = self.probe.tile(index)
            cost = self.reach.cost(tile)
            earlier = tile < best and self.probe.cost(tile) == self.probe.cost(best)
            if (cost < cheapest or (cost == cheapest and earlier)) and self.can_stand(unit, tile):
                best, cheapest = tile, cost
        return best

    def plan_walk(self, unit: Unit, goal: i64) -> Refusal:
        self.survey(unit)
        stop = goal
        if not self.can_stand(unit, goal):
            stop = self.pathfinder.find(goal, True, self.rest)
            if stop == NOWHERE:
                stop = self.pathfinder.find(goal, False, self.rest)
            if not self.state.is_free(goal):
                self.rest.length -= 1
        if stop == unit.tile:
            return Refusal.NO_MP if unit.mp < STRAIGHT else Refusal.NO_CLOSER
        self.order.walk.ascend(self.reach, stop)
        return Refusal.NONE
