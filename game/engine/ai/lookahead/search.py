"""Finds a plan for a turn: tries every stance, and then hill-climbs from the best."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.greedy.policy import Policy
from game.engine.ai.greedy.stance import GOAL_BLIND_STANCES, REPLIES, STANCES, STEADY, usual_stance
from game.engine.ai.lookahead.mutator import Mutator
from game.engine.ai.lookahead.plan import Plan
from game.engine.ai.lookahead.playout import Playout
from game.engine.ai.lookahead.sandbox import Sandbox
from game.engine.model.rules import TurnOrder
from game.engine.model.unit import NOBODY

SEEN: Final = 2048  # positions that are remembered
EPOCH: Final = 100  # challengers, after which the best plan is judged again with other dice
MAX_REPEATS: Final = 150  # repeated positions in a row, after which the search gives up
# In hundredths of the mean worth of a unit.
SLACK: Final = 30  # how far a challenger may be behind after one playout, if many are to come
DOUBT: Final = 50  # how far it must be ahead after one playout with dice in it; less after more


class Effort:
    """How hard a player thinks."""

    def __init__(self, *, nodes: i64, samples: i64, mutations: i64, approach_mutations: i64) -> None:
        self.nodes = nodes  # in a round, at the most
        self.samples = samples  # the playouts that judge a plan
        self.mutations = mutations  # that are tried on the best of the stances
        self.approach_mutations = approach_mutations  # if that moves an army, and no more


class Candidate:
    """A plan, and the outcomes of its playouts."""

    def __init__(self, room: i64, samples: i64) -> None:
        self.plan = Plan(room)
        self.outcomes = vec[i64]([0] * samples)
        self.attacks = False
        self.is_idle = False  # whether it neither attacks nor closes in as far as it should

    def score(self, samples: i64) -> i64:
        """By its first playouts: between their mean and that against the reply which it likes least."""
        total, worst = i64(0), i64(1 << 60)
        for reply in range(min(samples, i64(len(REPLIES)))):
            subtotal, count, sample = i64(0), i64(0), reply
            while sample < samples:
                subtotal, count, sample = subtotal + self.outcomes[sample], count + 1, sample + len(REPLIES)
            total, worst = total + subtotal, min(worst, subtotal // count)
        return (total // samples + worst) // 2


class Search:
    """A challenger gets the same dice and replies as the best plan, and is dropped once it falls behind."""

    def __init__(self, sandbox: Sandbox, policy: Policy, effort: Effort) -> None:
        """`policy` is playing the real turn."""
        room = max(sandbox.nearest[0].room, sandbox.nearest[1].room)
        self.sandbox = sandbox
        self.policy = policy
        self.budget = policy.budget
        self.effort = effort
        self.samples = samples = effort.samples
        self.stances = STANCES + GOAL_BLIND_STANCES if policy.evaluation.goals.goals else STANCES
        self.playout = Playout(sandbox, policy)
        self.mutator = Mutator(sandbox, policy, self.stances)
        self.best = Candidate(room, samples)
        self.challenger = Candidate(room, samples)
        self.draft = Plan(room)
        self.seen = vec[i64]([0] * SEEN)
        self.opener: i64 = NOBODY  # the unit that must go first
        self.deadline: i64 = 0  # in work
        self.seed: i64 = 0
        self.drafts: i64 = 0
        self.challengers: i64 = 0  # since the best was last judged afresh
        self.repeats: i64 = 0
        self.sample: i64 = 0
        self.has_best = False
        self.is_playing = False

    def start_turn(self, noise_seed: i64) -> None:
        self.opener = NOBODY
        self.best.plan.clear(usual_stance(self.sandbox.battle, self.policy.evaluation, STEADY), noise_seed)

    def plan(self) -> Plan:
        self.put_opener_first(self.best.plan)
        return self.best.plan

    def begin(self, work: i64, seed: i64, opener: i64) -> None:
        """What is left of `plan` is the first to be tried."""
        plan, index = self.best.plan, i64(0)
        while index < plan.count:
            unit = self.sandbox.battle.units[plan.unit_plans[index].unit]
            if self.sandbox.copies[unit.id] != NOBODY and self.policy.is_waiting(unit):
                index += 1
            else:
                plan.remove(index)
        self.deadline, self.seed, self.opener = self.budget.work + work, seed, opener
        self.drafts, self.repeats, self.is_playing, self.best.is_idle = 0, 0, False, True
        self.mutator.dice.seed(seed, 3)
        self.forget()

    def forget(self) -> None:
        self.has_best, self.challengers = False, 0
        for slot in range(i64(SEEN)):
            self.seen[slot] = 0

    def step(self) -> bool:
        """Does a bounded piece of work, and says whether the plan is found."""
        playout = self.playout
        is_late = self.budget.work >= self.deadline
        if is_late and (self.drafts > len(self.stances) + 1 or not self.best.is_idle):
            return True
        if not self.is_playing:
            is_through = self.drafts > len(self.stances) + (i64(0) if is_late else self.most_mutations())
            if is_through or self.repeats == MAX_REPEATS:
                return True
            self.next_draft()
            self.sample, self.is_playing = 0, True
            playout.begin(self.draft, self.challenger.plan, REPLIES[0], self.seed)
        elif self.sample == 0 and playout.is_in_first_turn():
            playout.step()
            if not playout.is_in_first_turn():
                self.is_playing = self.is_new(playout.fingerprint())
                self.challenger.is_idle = playout.tempo.shortfall() > 0
                self.challenger.attacks = playout.tempo.has_attacked
        elif is_late:  # any plan that presses on will do, rather than stand still for want of thought
            self.is_playing = False
            if not self.challenger.is_idle:
                self.promote_challenger()
        elif playout.step():
            self.challenger.outcomes[self.sample] = playout.outcome
            self.sample += 1
            self.judge()
        return False

    def most_mutations(self) -> i64:
        is_approach = not self.best.attacks and self.sandbox.battle.rules.turn_order is TurnOrder.SIDES
        return self.effort.approach_mutations if is_approach else self.effort.mutations

    def promote_challenger(self) -> None:
        self.best, self.challenger, self.has_best = self.challenger, self.best, True

    def next_draft(self) -> None:
        draft = self.draft
        if self.challengers == EPOCH:  # or the best would live on the luck that made it the best
            self.seed += self.samples
            self.forget()
        draft.copy_from(self.best.plan)
        if 0 < self.drafts <= len(self.stances):
            draft.clear(self.stances[self.drafts - 1], draft.noise_seed)
        elif self.has_best:
            self.mutator.mutate(draft)
        self.put_opener_first(draft)
        self.drafts += 1

    def put_opener_first(self, plan: Plan) -> None:
        if self.opener != NOBODY:
            plan.shift(plan.index_of(self.opener), 0)

    def is_new(self, fingerprint: i64) -> bool:
        if self.seen[fingerprint % SEEN] == fingerprint:
            self.repeats += 1
            return False
        self.seen[fingerprint % SEEN] = fingerprint
        self.challengers, self.repeats = self.challengers + 1, 0
        return True

    def judge(self) -> None:
        """After one more of the challenger's playouts."""
        sample, left, point = (
            self.sample,
            self.samples - self.sample,
            self.policy.evaluation.mean_worth // 100,
        )
        ahead = self.challenger.score(sample) - self.best.score(sample)
        if left == 0:
            margin = point * DOUBT // sample if self.sandbox.dice.rolls > 0 else i64(0)
            if not self.has_best or ahead > margin + point // 10:
                self.promote_challenger()
            self.is_playing = False
        elif self.has_best and ahead < -point * SLACK * left // (self.samples * sample):
            self.is_playing = False
        else:
            self.playout.begin(self.challenger.plan, None, REPLIES[sample % len(REPLIES)], self.seed + sample)
