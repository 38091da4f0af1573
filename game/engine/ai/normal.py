"""The normal AI: each unit makes the move that scores best, with no look ahead."""

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.moves import MoveList
from game.engine.ai.player import Player
from game.engine.ai.policy import Policy
from game.engine.ai.stance import Patience
from game.engine.engine import Engine
from game.engine.flood import UNREACHED
from game.engine.order import Order
from game.engine.unit import NOBODY


class Normal(Player):
    def __init__(self, engine: Engine) -> None:
        evaluation = Evaluation(engine.state)
        self.state = engine.state
        self.budget = Budget()
        self.patience = Patience(engine.state, evaluation)
        self.policy = Policy(engine, evaluation, UNREACHED, self.budget)
        self.moves = MoveList(engine.state.board, 0)
        self.ready = False

    def start_turn(self) -> None:
        self.policy.start_turn(self.patience.stance(self.state), self.state.ai_dice.roll())
        self.ready = False

    def think(self, nodes: i64) -> bool:
        policy, due = self.policy, self.budget.after(nodes)
        while not self.ready and self.budget.work < due:
            if not policy.prepare():
                continue
            if policy.unit != NOBODY:
                policy.weigh(self.state.units[policy.unit], self.moves)
                policy.adopt(self.moves.best)
            self.ready = policy.unit == NOBODY or not self.moves.best.is_idle()
        return self.ready

    def next_order(self) -> Order:
        self.ready = False
        if self.policy.unit == NOBODY:
            return self.policy.end_of_turn()
        return self.policy.spell_out(self.moves.best)
