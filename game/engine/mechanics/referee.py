"""Checks an order, applies it, and ends the turn or the battle if it is due."""

from mypy_extensions import i64

from game.engine.grid.flood import Flood
from game.engine.grid.move_type import PLAIN_MOVE_TYPE, MoveType
from game.engine.grid.route import Route
from game.engine.mechanics.actions import Actions
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.legality import aim_of, can_repeat, fits_place, turn_refusal, use_refusal
from game.engine.mechanics.movement import can_step, move_type_of
from game.engine.mechanics.order import Order, Refusal
from game.engine.mechanics.order_lister import OrderLister
from game.engine.mechanics.ranges import max_range_from, min_range, reaches_anywhere
from game.engine.mechanics.scenario_runner import ROUT
from game.engine.mechanics.turns import Turns
from game.engine.model.state import State, opponent
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import END_TURN, NO_ACTION, Action


class Referee:
    """Start at `issue`, which is `refusal` and then `apply`."""

    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.events = Events(state)
        self.actions = Actions(state, self.events, flood)
        self.turns = Turns(state, self.events, self.actions)
        self.lister = OrderLister(state, flood)

    def open_battle(self) -> None:
        self.begin_order()
        self.turns.start_round()

    def issue(self, order: Order) -> Refusal:
        """Applies the whole order and fills `events`, or refuses it and changes nothing."""
        self.events.clear()
        refusal = self.refusal(order)
        if refusal is Refusal.NONE:
            self.apply(order)
        return refusal

    def begin_order(self) -> None:
        self.events.clear()
        self.actions.begin_order()

    def apply(self, order: Order) -> None:
        """Takes the order on trust, and reads only the end and the cost of its walk.

        A walk and then an action are the same as two orders, of which the second is dropped if the first ends
        the turn.
        """
        self.begin_order()
        if order.action is END_TURN:
            self.turns.end_turn(order.unit)
            return
        state = self.state
        unit, turn = state.units[order.unit], state.turns
        self.turns.commit(unit)
        if order.walk.length > 0:
            self.walk(unit, order.walk.end(unit.tile), order.walk.cost)
            self.conclude()
        if order.action is not NO_ACTION and state.turns == turn and not state.over:
            self.act(unit, order.action, order.target, order.tile)
            self.conclude()

    def walk(self, unit: Unit, tile: i64, cost: i64) -> None:
        start = unit.tile
        self.state.place(unit, tile)
        unit.mp -= cost
        event = self.events.add(EventKind.MOVED, unit, unit, cost)
        event.actor_tile, event.result = start, unit.mp

    def act(self, unit: Unit, action: Action, target: i64, tile: i64) -> None:
        state = self.state
        if not action.passes:
            self.actions.use(unit, action, target, aim_of(state, unit, target, tile))
        is_done = action.passes or not (state.rules.move_after_attack or can_repeat(state, unit, action))
        if is_done and not unit.spent:
            self.turns.finish(unit)

    def conclude(self) -> None:
        self.turns.scenario.review()
        if not self.state.over and not self.can_go_on():
            self.turns.end_turn(NOBODY)

    def begin_dry_run(self, unit: Unit, stand: i64, cost: i64) -> None:
        """Starts a dry run, with the unit on this tile. It lasts until the state's `rewind`."""
        self.begin_order()
        self.state.begin_dry_run()
        self.state.touch(unit)
        self.turns.wake(unit)
        if stand != unit.tile:
            self.walk(unit, stand, cost)

    def resign(self, side: i64) -> Refusal:
        self.events.clear()
        if self.state.over:
            return Refusal.OVER
        self.turns.scenario.end_battle(opponent(side), ROUT)
        return Refusal.NONE

    def refusal(self, order: Order) -> Refusal:
        state, action = self.state, order.action
        if action is END_TURN:
            return Refusal.OVER if state.over else Refusal.NONE
        unit = state.units[order.unit]
        refusal = turn_refusal(state, unit)
        if refusal is not Refusal.NONE:
            return refusal
        stand = order.walk.end(unit.tile)
        if not self.is_passable(
            order.walk, unit, unit.tile, unit.mp, order.walk.length, move_type_of(state, unit)
        ):
            return Refusal.BAD_WALK
        if action is NO_ACTION:
            return Refusal.ALREADY_THERE if stand == unit.tile else Refusal.NONE
        refusal = use_refusal(state, self.flood, unit, action, order.target, order.tile)
        if refusal is not Refusal.NONE:
            return refusal
        if not self.is_in_range(order, unit, stand):
            return Refusal.OUT_OF_RANGE
        return (
            Refusal.NONE
            if fits_place(state, unit, action, order.target, order.tile, stand)
            else Refusal.UNMET
        )

    def is_in_range(self, order: Order, unit: Unit, stand: i64) -> bool:
        state, board, action = self.state, self.state.board, order.action
        if reaches_anywhere(state, action):
            return True
        aim = stand if order.target == unit.id else aim_of(state, unit, order.target, order.tile)
        plain = board.distance(stand, aim)
        most = max_range_from(state, unit, action, stand)
        if plain < min_range(state, action) or plain > most:
            return False
        free = i64(0) if state.rules.shoot_over_units else order.line.length - 1
        return action.over or (
            order.line.end(stand) == aim
            and self.is_passable(order.line, unit, stand, most, free, PLAIN_MOVE_TYPE)
        )

    def is_passable(
        self, route: Route, unit: Unit, start: i64, budget: i64, free: i64, move_type: MoveType
    ) -> bool:
        """Whether the route is made of legal steps within the budget, the first `free` onto empty tiles."""
        tile = start
        cost: i64 = 0
        for index in range(route.length):
            direction = self.state.board.direction(tile, route.tile(index))
            tile = route.tile(index)
            if direction < 0 or (index < free and tile != unit.tile and not self.state.is_free(tile)):
                return False
            cost += move_type.cost(self.state.board.terrain_at(tile), direction)
        return cost == route.cost and cost <= budget

    def can_go_on(self) -> bool:
        """Whether any unit on turn can still step or act. Steps are far cheaper to look for."""
        for unit in self.state.units:
            if self.state.is_on_turn(unit) and can_step(self.state, unit):
                return True
        for unit in self.state.units:
            if self.state.is_on_turn(unit) and self.lister.can_act(unit):
                return True
        return False
