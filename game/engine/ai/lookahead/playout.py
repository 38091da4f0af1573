"""One guess at the future: a planned turn, and then both sides playing on by the greedy policy."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.goals import VICTORY
from game.engine.ai.greedy.moves import Move
from game.engine.ai.greedy.policy import Policy
from game.engine.ai.greedy.stance import FOLLOWING_UP, STEADY, Stance, usual_stance
from game.engine.ai.lookahead.plan import Plan
from game.engine.ai.lookahead.plan_follower import PlanFollower
from game.engine.ai.lookahead.sandbox import Sandbox
from game.engine.ai.lookahead.tempo import Tempo
from game.engine.grid.flood import UNREACHED
from game.engine.model.rules import TurnOrder
from game.engine.model.state import DRAW
from game.engine.model.unit import NOBODY

PLIES: Final = 4  # of which the last two count twice
SIGHT: Final = 250  # in MP; it bounds a playout's floods on a vast board
VAST: Final = 70 * 70  # tiles
LAST_KILL_BONUS: Final = 100  # what the last kill adds, in hundredths of the mean worth of a unit
FINGERPRINT: Final = (1 << 40) - 1


class Playout:
    """`outcome` is the side's lead in worth, averaged over the plies, so that an early gain counts most.

    A ply is a side's turn or, where units take turns, as many of those as make half a round.
    """

    def __init__(self, sandbox: Sandbox, leader: Policy) -> None:
        """`leader` is playing the real turn."""
        self.sandbox = sandbox
        self.state = sandbox.state
        self.leader = leader
        self.evaluation = leader.evaluation
        self.budget = leader.budget
        self.is_short_sighted = sandbox.state.board.size > VAST
        sight = i64(SIGHT) if self.is_short_sighted else i64(UNREACHED)
        self.policy = Policy(sandbox.engine, self.evaluation, sight, self.budget)
        self.follower = PlanFollower(self.policy, sandbox.copies)
        self.tempo = Tempo(sandbox, leader.navigator)
        self.no_plan = Plan(0)
        self.record: Plan | None = None
        self.reply: Stance = STEADY
        self.side: i64 = 1
        self.first_turn: i64 = 0
        self.turn: i64 = 0
        self.turns_in_a_ply: i64 = 1
        self.ply: i64 = 0
        self.total: i64 = 0
        self.outcome: i64 = 0

    def begin(self, plan: Plan, record: Plan | None, reply: Stance, seed: i64) -> None:
        """The moves that the plan comes to are written into `record`. The enemy plays in `reply`."""
        sandbox, state, policy = self.sandbox, self.state, self.policy
        sandbox.reset(seed)
        self.budget.spend(4 * len(state.units))
        self.record, self.reply, self.side = record, reply, state.side
        self.first_turn, self.turn, self.ply, self.total = state.turns, state.turns, 0, 0
        policy.start_turn(plan.stance, plan.noise_seed)
        self.follower.follow(plan)
        self.tempo.begin_turn()
        living: i64 = 0
        for unit in state.units:
            living += i64(unit.is_alive())
            if not self.leader.is_waiting(sandbox.battle.units[sandbox.originals[unit.id]]):
                policy.dismiss(unit.id)
        self.turns_in_a_ply = i64(1) if state.rules.turn_order is TurnOrder.SIDES else (living + 1) // 2
        if record is not None:
            record.clear(plan.stance, plan.noise_seed)

    def is_in_first_turn(self) -> bool:
        return self.state.turns == self.first_turn and not self.state.over

    def step(self) -> bool:
        """Plays one move at the most, and says whether the playout is over."""
        state, policy = self.state, self.policy
        if state.over:
            return self.add_plies(self.result(), PLIES)
        if state.turns != self.turn:
            self.turn = state.turns
            if (self.turn - self.first_turn) % self.turns_in_a_ply == 0:
                if self.add_plies(self.lead(), self.ply + 1):
                    return True
            stance = usual_stance(
                state, self.evaluation, FOLLOWING_UP if state.side == self.side else self.reply
            )
            self.no_plan.clear(stance, state.ai_dice.roll())
            policy.start_turn(stance, self.no_plan.noise_seed)
            self.follower.follow(self.no_plan)
        if self.follower.prepare():
            if policy.unit == NOBODY:
                self.sandbox.engine.referee.apply(policy.end_of_turn())
            else:
                self.make(self.follower.next_move())
        return False

    def make(self, move: Move) -> None:
        if self.turn == self.first_turn:
            unit, record, navigator = self.sandbox.originals[move.unit], self.record, self.policy.navigator
            self.tempo.note(unit, move, navigator)
            if record is not None and not (self.is_short_sighted and navigator.is_lost):
                record.record(unit, move)
        if not move.is_idle():
            order = self.sandbox.engine.planner.order
            order.reset(move.unit, move.action, move.target, move.aim)
            if move.cost > 0:
                order.walk.leap(move.tile, move.cost)
            self.sandbox.engine.referee.apply(order)

    def add_plies(self, lead: i64, until: i64) -> bool:
        """Takes this as the lead after each ply up to that one, and says whether those were all."""
        while self.ply < until:
            self.ply += 1
            self.total += lead * (i64(2) if self.ply > PLIES - 2 else i64(1))
        if self.ply < PLIES:
            return False
        self.outcome = self.total // (PLIES + 2) + self.tempo.score()
        return True

    def result(self) -> i64:
        """With goals, the stronger side may be the one that has lost."""
        state, has_goals = self.state, len(self.state.rules.goals) > 0
        prize = self.evaluation.mean_worth * (i64(VICTORY) if has_goals else i64(LAST_KILL_BONUS)) // 100
        prize = i64(0) if state.winner == DRAW else prize if state.winner == self.side else -prize
        return prize if has_goals else prize + self.lead()

    def lead(self) -> i64:
        lead: i64 = 0
        for unit in self.state.units:
            worth = self.evaluation.with_ammunition(self.state, unit)
            lead += worth if unit.side == self.side else -worth
        return lead

    def fingerprint(self) -> i64:
        """A hash of the position."""
        total: i64 = 1
        for unit in self.state.units:
            total = (total * 1_000_003 + unit.tile * 8191 + 2 * unit.health + i64(unit.spent)) & FINGERPRINT
            for slot in unit.slots:
                total = (total * 31 + slot) & FINGERPRINT
        return total
