"""Plays a turn by the greedy policy, keeping to a plan as far as it can."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.greedy.moves import Move, MovePicker
from game.engine.ai.greedy.policy import Policy
from game.engine.ai.lookahead.plan import Plan, UnitPlan
from game.engine.model.unit import NOBODY


class PlanFollower:
    """Call `prepare` until it is ready. Then, unless the policy's `unit` is NOBODY, make `next_move`."""

    def __init__(self, policy: Policy, ids: vec[i64]) -> None:
        """`ids` gives the id that each unit of the battle has in the policy's state."""
        self.policy = policy
        self.state = policy.state
        self.ids = ids
        self.picker = MovePicker(policy.state.board)
        self.plan = Plan(0)
        self.cursor: i64 = 0  # the next of the plan's `unit_plans`
        self.unit_plan: UnitPlan | None = None  # that of the policy's unit
        self.move_number: i64 = 0

    def follow(self, plan: Plan) -> None:
        """From here on in the policy's turn."""
        self.plan, self.cursor, self.unit_plan = plan, 0, None
        self.policy.unit = NOBODY
        self.policy.tiles.stance, self.policy.tiles.noise_seed = plan.stance, plan.noise_seed

    def prepare(self) -> bool:
        policy, plan = self.policy, self.plan
        if not policy.has_unit():
            self.unit_plan = None
            while self.unit_plan is None and self.cursor < plan.count and policy.may_pick():
                unit_plan = plan.unit_plans[self.cursor]
                self.cursor += 1
                if policy.is_waiting(self.state.units[self.ids[unit_plan.unit]]):
                    self.unit_plan, self.move_number, policy.unit = unit_plan, 0, self.ids[unit_plan.unit]
        return policy.prepare()

    def next_move(self) -> Move:
        policy, unit_plan, unit = self.policy, self.unit_plan, self.state.units[self.policy.unit]
        self.picker.intent = None
        if unit_plan is not None and self.move_number < unit_plan.count and not unit.origin.charges:
            self.picker.intent = unit_plan.intents[self.move_number]
        self.move_number += 1
        policy.weigh(unit, self.picker)
        policy.adopt(self.picker.best)
        return self.picker.best
