"""Checks an order, applies it, and ends the turn or the battle if it is due."""

from mypy_extensions import i64

from game.engine.actions import Actions
from game.engine.board import step_cost
from game.engine.events import EventKind, Events
from game.engine.flood import Flood
from game.engine.legality import (
    action_refusal,
    default_attack,
    needs_target,
    reaches_anywhere,
    turn_refusal,
    use_refusal,
)
from game.engine.order import Action, Order, Refusal
from game.engine.route import Route
from game.engine.state import State, gap, opponent
from game.engine.turns import Turns
from game.engine.unit import NOBODY, Unit


class Referee:
    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.events = Events(len(state.units))
        self.turns = Turns(state, self.events)
        self.actions = Actions(state, self.events, flood)

    def issue(self, order: Order) -> Refusal:
        """Applies the whole order and fills `events`, or refuses it and changes nothing."""
        self.events.clear()
        refusal = self.refusal(order)
        if refusal is Refusal.NONE:
            self.apply(order)
        return refusal

    def apply(self, order: Order) -> None:
        """Takes the order on trust, and reads only the end and the cost of its walk. Adds to `events`."""
        if order.action is Action.END_TURN:
            self.turns.end_turn(order.unit)
            return

        state = self.state
        unit, deaths = state.units[order.unit], state.deaths
        self.turns.commit(unit)
        if order.walk.length > 0:
            unit.mp -= order.walk.cost
            state.place(unit, order.walk.end(unit.tile))
            self.events.add(EventKind.MOVED, unit, unit, order.walk.cost)
        if order.action is Action.DEFEND or order.action is Action.MEDITATE:
            self.turns.finish(unit)
        elif order.action is not Action.NONE:
            self.actions.use(unit, order.action, self.target_of(order))
            if not state.rules.move_after_attack and not unit.can_shoot():
                self.turns.finish(unit)

        if state.deaths > deaths and not state.has_living(opponent(unit.side)):
            self.turns.end_battle(unit.side)
        elif not self.can_go_on():
            self.turns.end_turn(NOBODY)

    def resign(self, side: i64) -> Refusal:
        self.events.clear()
        if self.state.over:
            return Refusal.OVER
        self.turns.end_battle(opponent(side))
        return Refusal.NONE

    def target_of(self, order: Order) -> Unit:
        return self.state.units[order.unit if order.target == NOBODY else order.target]

    def refusal(self, order: Order) -> Refusal:
        if order.action is Action.END_TURN:
            return Refusal.OVER if self.state.over else Refusal.NONE
        unit = self.state.units[order.unit]
        refusal = turn_refusal(self.state, unit)
        if refusal is not Refusal.NONE:
            return refusal
        stand = order.walk.end(unit.tile)
        if not self.is_passable(order.walk, unit, unit.tile, unit.mp, order.walk.length):
            return Refusal.BAD_WALK
        if order.action is Action.NONE:
            return Refusal.ALREADY_THERE if stand == unit.tile else Refusal.NONE

        target = self.target_of(order)
        refusal = use_refusal(self.state, self.flood, unit, order.action, target)
        if refusal is not Refusal.NONE or reaches_anywhere(self.state, order.action):
            return refusal
        free = i64(0) if self.state.rules.shoot_over_units else order.line.length - 1
        if order.line.end(stand) != target.tile:
            return Refusal.OUT_OF_RANGE
        if not self.is_passable(order.line, unit, stand, unit.kind.attack_range, free):
            return Refusal.OUT_OF_RANGE
        return Refusal.NONE

    def is_passable(self, route: Route, unit: Unit, start: i64, budget: i64, free: i64) -> bool:
        """Whether the route is made of legal steps within the budget, the first `free` onto empty tiles."""
        tile = start
        cost: i64 = 0
        for index in range(route.length):
            direction = self.state.board.direction(tile, route.tile(index))
            tile = route.tile(index)
            if direction < 0 or (index < free and tile != unit.tile and not self.state.is_free(tile)):
                return False
            cost += step_cost(direction)
        return cost == route.cost and cost <= budget

    def can_go_on(self) -> bool:
        """Whether any unit on turn can still step or act. Steps are far cheaper to look for."""
        for unit in self.state.units:
            if self.state.is_on_turn(unit) and self.state.can_step(unit):
                return True
        for unit in self.state.units:
            if self.state.is_on_turn(unit) and self.can_act_in_place(unit):
                return True
        return False

    def can_act_in_place(self, unit: Unit) -> bool:
        return (
            self.can_attack_in_place(unit)
            or self.has_use_for(unit, Action.HEAL)
            or self.has_use_for(unit, Action.RESURRECT)
            or self.has_use_for(unit, Action.RESUPPLY)
        )

    def can_attack_in_place(self, unit: Unit) -> bool:
        action = default_attack(unit)
        if action is Action.NONE:
            return False
        if reaches_anywhere(self.state, action):
            return self.state.has_living(opponent(unit.side))
        flooded = False
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit) and gap(unit, enemy) <= unit.kind.attack_range:
                if not flooded:
                    self.flood.run(unit.tile, unit.kind.attack_range, self.state.attack_blockers(), unit.tile)
                    flooded = True
                if self.flood.cost(enemy.tile) <= unit.kind.attack_range:
                    return True
        return False

    def has_use_for(self, unit: Unit, action: Action) -> bool:
        """Whether an action that reaches anywhere has a legal use."""
        if action_refusal(unit, action) is not Refusal.NONE:
            return False
        if not needs_target(unit.kind, action):
            return True
        for target in self.state.units:
            if use_refusal(self.state, self.flood, unit, action, target) is Refusal.NONE:
                return True
        return False
