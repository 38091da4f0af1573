"""The normal AI: each unit makes the move that scores best, with no look ahead."""

from mypy_extensions import i64

from game.engine.ai.captain import Captain
from game.engine.ai.effort import Effort
from game.engine.ai.moves import Menu
from game.engine.ai.player import Player
from game.engine.ai.stance import Patience
from game.engine.ai.worth import Worth
from game.engine.engine import Engine
from game.engine.flood import UNREACHED
from game.engine.order import Order
from game.engine.unit import NOBODY


class Normal(Player):
    def __init__(self, engine: Engine) -> None:
        worth = Worth(engine.state)
        self.state = engine.state
        self.effort = Effort()
        self.patience = Patience(engine.state, worth)
        self.captain = Captain(engine, worth, UNREACHED, self.effort)
        self.menu = Menu(engine.state.board, 0)
        self.ready = False

    def start_turn(self) -> None:
        self.captain.start_turn(self.patience.stance(self.state), self.state.ai_dice.roll())
        self.ready = False

    def think(self, nodes: i64) -> bool:
        captain, due = self.captain, self.effort.after(nodes)
        while not self.ready and self.effort.looks < due:
            if not captain.prepare():
                continue
            if captain.unit != NOBODY:
                captain.weigh(self.state.units[captain.unit], self.menu)
                captain.adopt(self.menu.best)
            self.ready = captain.unit == NOBODY or not self.menu.best.is_idle()
        return self.ready

    def next_order(self) -> Order:
        self.ready = False
        if self.captain.unit == NOBODY:
            return self.captain.end_of_turn()
        return self.captain.spell_out(self.menu.best)
