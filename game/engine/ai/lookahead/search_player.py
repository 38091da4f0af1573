"""The player behind `normal` and `hard`: it plans a turn by search, and then keeps to the plan."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.budget import WORK_PER_NODE, Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.greedy.policy import Policy
from game.engine.ai.greedy.stance import PRESSING, STEADY, Stance
from game.engine.ai.lookahead.plan import Plan
from game.engine.ai.lookahead.plan_follower import PlanFollower
from game.engine.ai.lookahead.sandbox import Sandbox
from game.engine.ai.lookahead.search import Effort, Search
from game.engine.ai.player import Player
from game.engine.engine import Engine
from game.engine.grid.flood import UNREACHED
from game.engine.mechanics.order import Order
from game.engine.model.rules import TurnOrder
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY, Unit

NODES_PER_UNIT: Final = 12_000  # in a round, at the most: a small army has few plans to choose from
HINT: Final = 4  # a hint takes this many times less thought than a round


class SearchPlayer(Player):
    """It plans again once the dice have had a say, and for units that were too far off to be in the plan."""

    def __init__(self, engine: Engine, effort: Effort) -> None:
        self.state = engine.state
        self.work = effort.nodes * WORK_PER_NODE
        self.budget = Budget()
        self.evaluation = Evaluation(engine.state)
        self.policy = Policy(engine, self.evaluation, UNREACHED, self.budget)
        self.follower = PlanFollower(self.policy, vec[i64](list(range(len(engine.state.units)))))
        self.sandbox = Sandbox(engine.state)
        self.search = Search(self.sandbox, self.policy, effort)
        self.no_plan = Plan(0)
        self.left: i64 = 0  # the work that this turn's searches may yet take
        self.least: i64 = 0  # that a search is worth starting with
        self.searches: i64 = 0
        self.rolls: i64 = 0  # how often the battle's dice had been rolled at the last search
        self.only: i64 = NOBODY  # the one unit to think about
        self.current: i64 = NOBODY  # the unit whose move came last
        self.is_preparing = False
        self.is_searching = False
        self.ready = False

    def start_turn(self) -> None:
        state = self.state
        self.search.start_turn(state.ai_dice.roll())
        self.no_plan.clear(self.search.plan().stance, self.search.plan().noise_seed)
        self.policy.start_turn(self.no_plan.stance, self.no_plan.noise_seed)
        self.follower.follow(self.no_plan)
        self.only, self.current, self.searches, self.left = NOBODY, NOBODY, 0, self.work
        self.is_preparing, self.is_searching, self.ready = False, False, False
        army: i64 = 0
        for unit in state.units:
            army += i64(unit.side == state.side and unit.is_alive())
        self.left = min(self.left, army * NODES_PER_UNIT * WORK_PER_NODE)
        if state.rules.turn_order is not TurnOrder.SIDES:
            self.left //= max(army, i64(4))
        self.least = self.left // 16

    def start_with(self, unit: Unit) -> None:
        """In place of `start_turn`: the first order is this unit's, or END_TURN if it should stay put."""
        self.start_turn()
        self.only = self.policy.unit = unit.id
        self.left = min(self.left, self.work // HINT)

    def think(self, nodes: i64) -> bool:
        due = self.budget.after(nodes)
        while not self.ready and self.budget.work < due:
            if self.is_preparing:
                self.prepare_search()
            elif self.is_searching:
                self.search_on()
            elif self.follower.prepare():
                self.move_on()
        return self.ready

    def move_on(self) -> None:
        policy = self.policy
        if policy.unit == NOBODY:
            self.ready = True
            return
        unit = self.state.units[policy.unit]
        if unit.id != self.current and self.needs_plan(unit):
            self.sandbox.centre_on(unit)
            self.budget.spend(2 * len(self.state.units))
            self.is_preparing = True
            return
        if self.follower.unit_plan is None and unit.id != self.current and self.searches > 0:
            policy.tiles.stance = self.unplanned_stance(unit)
        self.current = unit.id
        self.ready = not self.follower.next_move().is_idle() or self.only != NOBODY

    def unplanned_stance(self, unit: Unit) -> Stance:
        if self.sandbox.copies[unit.id] != NOBODY:
            return self.follower.plan.stance
        return PRESSING if self.no_plan.stance is STEADY else self.no_plan.stance

    def needs_plan(self, unit: Unit) -> bool:
        is_stale = self.searches == 0 or self.rolls != self.state.dice.counter
        is_due = is_stale or self.sandbox.copies[unit.id] == NOBODY
        return is_due and self.left > self.least and self.is_in_the_fight(unit)

    def prepare_search(self) -> None:
        """Finds the way to the enemy for those whom the search will move, a little at a time."""
        policy, friends, movers = self.policy, self.sandbox.nearest[self.state.side - 1], i64(0)
        for rank in range(friends.count):
            unit = self.state.units[friends.ids[rank]]
            if unit.is_alive() and not policy.knows_the_way(unit):
                policy.navigator.approach_of(unit).widen()
                return
            movers += i64(policy.is_waiting(unit) and policy.navigator.is_mover(unit))
        self.search.playout.tempo.survey(movers)
        is_last = self.state.rules.turn_order is not TurnOrder.SIDES or self.only != NOBODY
        share = self.left if is_last else self.left * 2 // 3 if self.searches == 0 else self.left // 3
        self.search.begin(share, self.state.ai_dice.roll(), self.only)
        self.left, self.searches, self.rolls = self.left - share, self.searches + 1, self.state.dice.counter
        self.is_preparing, self.is_searching = False, True

    def search_on(self) -> None:
        if self.search.step():
            self.is_searching = False
            self.left += max(i64(0), self.search.deadline - self.budget.work)
            self.follower.follow(self.search.plan())

    def next_order(self) -> Order:
        move = self.follower.picker.best
        self.ready = False
        if self.policy.unit == NOBODY or move.is_idle():
            return self.policy.end_of_turn()
        return self.policy.spell_out(move)

    def is_in_the_fight(self, unit: Unit) -> bool:
        """Whether it and an enemy could come to blows by the end of the next round."""
        evaluation, threats = self.evaluation, self.policy.tiles.threats
        is_far_reaching = (
            evaluation.fights_from_afar(self.state, unit) or evaluation.profile(unit).helps_from_afar
        )
        if self.state.rules.unlimited_range:  # where nobody walks, the stances all come to the same
            return self.search.effort.mutations > 0
        if is_far_reaching or len(evaluation.goals.goals) > 0:
            return True
        self.budget.spend(len(self.state.units) // 2)
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit):
                if gap(unit, enemy) <= threats.usual_span(unit) + 2 * threats.usual_span(enemy):
                    return True
        return False
