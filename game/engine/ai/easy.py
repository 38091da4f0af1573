"""The easy AI: every unit follows its script, the front of the army first."""

from mypy_extensions import i64

from game.engine.ai.field import holds_position
from game.engine.ai.player import Player
from game.engine.ai.scripts import Scripts
from game.engine.ai.shortlist import Shortlist
from game.engine.engine import Engine
from game.engine.order import Action, Order
from game.engine.rules import TurnOrder
from game.engine.unit import NOBODY


class Easy(Player):
    def __init__(self, engine: Engine) -> None:
        self.state = engine.state
        self.order = engine.planner.order
        self.scripts = Scripts(engine)
        self.queue = Shortlist(len(engine.state.units))
        self.cursor: i64 = 0

    def start_turn(self) -> None:
        """Lines the units up by distance, so that those in front make room for those behind."""
        state = self.state
        self.scripts.forget()
        self.queue.clear()
        self.cursor = 0
        for unit in state.units:
            if state.is_on_turn(unit):
                if state.active != NOBODY or holds_position(unit):
                    self.queue.offer(unit.id, 0)
                else:
                    self.queue.offer(unit.id, -self.scripts.rank(self.scripts.field.distance(unit)))
        if state.rules.turn_order is not TurnOrder.SIDES:
            self.queue.count = min(self.queue.count, i64(1))

    def next_order(self) -> Order:
        while self.cursor < self.queue.count:
            unit = self.state.units[self.queue.ids[self.cursor]]
            self.cursor += 1
            if self.state.is_on_turn(unit) and self.scripts.play(unit):
                if self.order.action is Action.SHOOT and unit.arrows > 1:
                    self.cursor -= 1  # it may have another shot
                return self.order
        self.order.reset(self.queue.ids[0] if self.queue.count > 0 else i64(NOBODY), Action.END_TURN, NOBODY)
        return self.order
