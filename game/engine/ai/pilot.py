"""Plays a turn by the greedy policy, keeping to a plan as far as it can."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.moves import Choice, Move
from game.engine.ai.plan import Part, Plan
from game.engine.ai.policy import Policy
from game.engine.unit import NOBODY


class Pilot:
    """Call `prepare` until it is ready. Then, unless the policy's `unit` is NOBODY, make `next_move`."""

    def __init__(self, policy: Policy, ids: vec[i64]) -> None:
        """`ids` gives the id that each unit of the battle has in the policy's state."""
        self.policy = policy
        self.state = policy.state
        self.ids = ids
        self.choice = Choice(policy.state.board)
        self.plan = Plan(0)
        self.cursor: i64 = 0  # the next of the plan's parts
        self.part: Part | None = None  # that of the policy's unit
        self.leg: i64 = 0

    def follow(self, plan: Plan) -> None:
        """From here on in the policy's turn."""
        self.plan, self.cursor, self.part = plan, 0, None
        self.policy.unit = NOBODY
        self.policy.tiles.stance, self.policy.tiles.salt = plan.stance, plan.salt

    def prepare(self) -> bool:
        policy, plan = self.policy, self.plan
        if not policy.has_unit():
            self.part = None
            while self.part is None and self.cursor < plan.count and policy.may_pick():
                part = plan.parts[self.cursor]
                self.cursor += 1
                if policy.is_waiting(self.state.units[self.ids[part.unit]]):
                    self.part, self.leg, policy.unit = part, 0, self.ids[part.unit]
        return policy.prepare()

    def next_move(self) -> Move:
        policy, part, unit = self.policy, self.part, self.state.units[self.policy.unit]
        self.choice.wish = None
        if part is not None and self.leg < part.count and not unit.origin.charges:
            self.choice.wish = part.wishes[self.leg]
        self.leg += 1
        policy.weigh(unit, self.choice)
        policy.adopt(self.choice.best)
        return self.choice.best
