"""One guess at the future: a move, and then both sides playing on by the greedy policy for a few rounds."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.goals import VICTORY
from game.engine.ai.moves import Move, MoveList
from game.engine.ai.policy import Policy
from game.engine.ai.sandbox import Sandbox
from game.engine.ai.stance import CHARGING, Patience, Stance
from game.engine.state import DRAW, opponent
from game.engine.unit import NOBODY

ROUNDS: Final = 3
SIGHT: Final = 250  # in MP; it bounds a playout's floods on a vast board


class Playout:
    """`outcome` sums the side's lead in worth at the end of each round, so an early gain counts most."""

    def __init__(self, sandbox: Sandbox, leader: Policy, patience: Patience, budget: Budget) -> None:
        """`leader` is playing the real turn."""
        self.sandbox = sandbox
        self.state = sandbox.state
        self.leader = leader
        self.patience = patience
        self.evaluation = leader.evaluation
        self.budget = budget
        self.policy = Policy(sandbox.engine, self.evaluation, SIGHT, budget)
        self.moves = MoveList(sandbox.state.board, 0)
        self.side: i64 = 1
        self.turn: i64 = 0
        self.round: i64 = 0
        self.rounds_left: i64 = 0
        self.enemy_charges = False
        self.outcome: i64 = 0

    def begin(self, move: Move, stance: Stance, seed: i64) -> None:
        """The rest of this turn is played in `stance`. Against odd seeds, the enemy charges."""
        sandbox, state, policy = self.sandbox, self.state, self.policy
        sandbox.reset(seed)
        self.budget.spend(4 * len(state.units))
        self.side, self.turn, self.round = state.side, state.turns, state.round
        self.rounds_left, self.outcome = ROUNDS, 0
        self.enemy_charges = seed % 2 == 1
        policy.start_turn(stance, state.ai_dice.roll())
        for unit in state.units:
            if not self.leader.is_waiting(sandbox.battle.units[sandbox.originals[unit.id]]):
                policy.dismiss(unit.id)
        opening = self.moves.best
        opening.copy_from(move)
        opening.unit = sandbox.copies[move.unit]
        opening.target = i64(NOBODY) if move.target == NOBODY else sandbox.copies[move.target]
        self.make(opening)

    def step(self) -> bool:
        """Plays one move at the most, and says whether the playout is over."""
        state, policy = self.state, self.policy
        if state.over:
            self.outcome += self.result() * (self.rounds_left + 1)
            return True
        if state.turns != self.turn:
            if state.round != self.round and state.side == self.side:
                self.round = state.round
                self.rounds_left -= 1
                self.outcome += self.lead()
                if self.rounds_left == 0:
                    self.outcome += self.lead()  # the last counts twice
                    return True
            self.turn = state.turns
            charges = self.enemy_charges and state.side != self.side
            policy.start_turn(CHARGING if charges else self.patience.stance(state), state.ai_dice.roll())
        if not policy.prepare():
            return False
        if policy.unit == NOBODY:
            self.sandbox.engine.referee.apply(policy.end_of_turn())
        else:
            policy.weigh(state.units[policy.unit], self.moves)
            self.make(self.moves.best)
        return False

    def make(self, move: Move) -> None:
        self.policy.adopt(move)
        if move.is_idle():
            return
        order, referee = self.sandbox.engine.planner.order, self.sandbox.engine.referee
        order.reset(move.unit, move.action, move.target, move.aim)
        if move.cost > 0:
            order.walk.leap(move.tile, move.cost)
        referee.apply(order)

    def result(self) -> i64:
        """With goals, the stronger side may be the one that has lost."""
        state = self.state
        if len(state.rules.goals) == 0:
            return self.lead()
        prize = self.evaluation.mean_worth * VICTORY // 100
        return i64(0) if state.winner == DRAW else prize if state.winner == self.side else -prize

    def lead(self) -> i64:
        return self.evaluation.of_side(self.state, self.side) - self.evaluation.of_side(
            self.state, opponent(self.side)
        )
