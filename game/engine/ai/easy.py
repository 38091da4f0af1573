"""The easy AI: every unit follows its script, the front of the army first."""

from mypy_extensions import i64

from game.engine.ai.player import Player
from game.engine.ai.scripted.distance_field import holds_position
from game.engine.ai.scripted.scripts import Scripts
from game.engine.ai.shortlist import Shortlist
from game.engine.engine import Engine
from game.engine.mechanics.legality import can_repeat
from game.engine.mechanics.order import Order
from game.engine.model.rules import TurnOrder
from game.engine.model.unit import NOBODY
from game.engine.model.words import END_TURN, NO_ACTION, Action


class Easy(Player):
    def __init__(self, engine: Engine) -> None:
        self.state = engine.state
        self.order = engine.planner.order
        self.scripts = Scripts(engine)
        self.queue = Shortlist(len(engine.state.units))
        self.cursor: i64 = 0
        self.last: Action = NO_ACTION  # what the unit before the cursor has just used

    def start_turn(self) -> None:
        """Lines the units up by distance, so that those in front make room for those behind."""
        state = self.state
        self.scripts.forget()
        self.queue.clear()
        self.cursor, self.last = 0, NO_ACTION
        for unit in state.units:
            if state.is_on_turn(unit):
                if state.active != NOBODY or holds_position(state, unit):
                    self.queue.offer(unit.id, 0)
                else:
                    self.queue.offer(unit.id, -self.scripts.rank(self.scripts.field_of(unit).distance(unit)))
        if state.rules.turn_order is not TurnOrder.SIDES:
            self.queue.count = min(self.queue.count, i64(1))

    def next_order(self) -> Order:
        state, ids = self.state, self.queue.ids
        if self.last is not NO_ACTION and can_repeat(state, state.units[ids[self.cursor - 1]], self.last):
            self.cursor -= 1
        while self.cursor < self.queue.count:
            unit = state.units[ids[self.cursor]]
            self.cursor += 1
            if state.is_on_turn(unit) and self.scripts.play(unit):
                self.last = self.order.action
                return self.order
        self.last = NO_ACTION
        self.order.reset(ids[0] if self.queue.count > 0 else i64(NOBODY), END_TURN, NOBODY)
        return self.order
