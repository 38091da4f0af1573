"""The hard AI: before each move, it plays out the likely ones through the enemy's replies."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import WORK_IN_A_NODE, Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.halving import SuccessiveHalving
from game.engine.ai.moves import Move, MoveList
from game.engine.ai.player import Player
from game.engine.ai.playout import Playout
from game.engine.ai.policy import Policy
from game.engine.ai.sandbox import Sandbox
from game.engine.ai.stance import CHARGING, STEADY, WARY, Patience, Stance
from game.engine.engine import Engine
from game.engine.flood import UNREACHED
from game.engine.order import Order
from game.engine.rules import TurnOrder
from game.engine.state import gap
from game.engine.unit import NOBODY, Unit

NODES_IN_A_ROUND: Final = 200_000
SMALLEST_ARMY: Final = 12  # fewer units than this think no longer each
LARGEST_ARMY: Final = 60  # more think no less each, and those in the rear not at all
MOVES: Final = 24
OTHER_UNITS: Final = 4
OTHER_STANCES: Final = 3
TRUST: Final = 10  # the percentage of a move's own score that is added to its playouts


class Hard(Player):
    """A move is tried along with a stance for the rest of the turn, so an army can hold back or pounce."""

    def __init__(self, engine: Engine, nodes: i64 = NODES_IN_A_ROUND) -> None:
        evaluation = Evaluation(engine.state)
        self.state = engine.state
        self.work = nodes * WORK_IN_A_NODE
        self.budget = Budget()
        self.patience = Patience(engine.state, evaluation)
        self.policy = Policy(engine, evaluation, UNREACHED, self.budget)
        self.moves = MoveList(engine.state.board, MOVES)
        self.favourite = MoveList(engine.state.board, 0)
        self.sandbox = Sandbox(engine.state)
        playout = Playout(self.sandbox, self.policy, self.patience, self.budget)
        self.search = SuccessiveHalving(playout, MOVES + OTHER_UNITS + OTHER_STANCES, self.budget)
        self.share: i64 = 0  # the work for one move
        self.deadline: i64 = 0  # in work, for the whole turn
        self.must_charge = False
        self.only: i64 = NOBODY  # the one unit to think about
        self.searching = False
        self.ready = False

    def start_turn(self) -> None:
        state = self.state
        self.policy.start_turn(self.patience.stance(state), state.ai_dice.roll())
        self.must_charge = self.patience.has_run_out(state)
        self.only, self.searching, self.ready = NOBODY, False, False
        army: i64 = 0
        for unit in state.units:
            army += i64(unit.side == state.side and unit.is_alive())
        # A unit often moves twice: to attack, and to withdraw.
        self.share = self.work // (2 * min(max(army, i64(SMALLEST_ARMY)), i64(LARGEST_ARMY)))
        whole_army = state.rules.turn_order is TurnOrder.SIDES
        self.deadline = self.budget.work + (self.work if whole_army else self.work // army)

    def start_with(self, unit: Unit) -> None:
        """In place of `start_turn`: the first order is this unit's, or END_TURN if it should stay put."""
        self.start_turn()
        self.only = self.policy.unit = unit.id

    def think(self, nodes: i64) -> bool:
        policy, due = self.policy, self.budget.after(nodes)
        while not self.ready and self.budget.work < due:
            if self.searching:
                if self.search.step():
                    self.decide()
            elif policy.prepare():
                if policy.unit == NOBODY:
                    self.ready = True
                else:
                    self.open_search(self.state.units[policy.unit])
        return self.ready

    def decide(self) -> None:
        winner = self.search.winner()
        self.policy.tiles.stance = winner.stance
        self.policy.adopt(winner.move)
        self.searching = False
        self.ready = not winner.move.is_idle() or self.only != NOBODY

    def next_order(self) -> Order:
        move = self.search.winner().move
        self.ready = False
        if self.policy.unit == NOBODY or move.is_idle():
            return self.policy.end_of_turn()
        return self.policy.spell_out(move)

    def open_search(self, unit: Unit) -> None:
        policy, search, stance = self.policy, self.search, self.policy.tiles.stance
        self.searching = True
        search.clear()
        if self.budget.work < self.deadline and self.is_in_the_fight(unit):
            self.sandbox.centre_on(unit)
            self.budget.spend(2 * len(self.state.units))
            policy.weigh(unit, self.moves)
            if self.is_in_sandbox(self.moves.best):
                self.enter_moves(unit, stance)
                self.enter_other_units(unit, stance)
                if not self.must_charge:
                    self.enter_stance(unit, WARY)
                    self.enter_stance(unit, STEADY)
                    self.enter_stance(unit, CHARGING)
                search.begin(self.share, self.state.ai_dice.roll())
                return
        policy.weigh(unit, self.favourite)
        search.enter(self.favourite.best, stance, 0)

    def is_in_the_fight(self, unit: Unit) -> bool:
        """Whether it and an enemy could come to blows by the end of the next round."""
        evaluation, threats = self.policy.evaluation, self.policy.tiles.threats
        is_far_reaching = (
            evaluation.fights_from_afar(self.state, unit) or evaluation.profile(unit).helps_from_afar
        )
        if self.state.rules.unlimited_range or is_far_reaching or len(evaluation.goals.goals) > 0:
            return True
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit) and gap(unit, enemy) <= threats.usual_span(
                unit
            ) + 2 * threats.usual_span(enemy):
                return True
        return False

    def is_in_sandbox(self, move: Move) -> bool:
        copies = self.sandbox.copies
        return copies[move.unit] != NOBODY and (move.target == NOBODY or copies[move.target] != NOBODY)

    def enter_moves(self, unit: Unit, stance: Stance) -> None:
        """In a charge, only those that gain at least half as much as the best does over standing still."""
        moves, best = self.moves, self.moves.best.score
        floor = (best + self.policy.tiles.to_rest_on(unit.tile)) // 2
        for index in range(moves.count):
            move = moves.moves[index]
            presses_on = move.score >= min(floor, best) or unit.attacked
            if self.is_in_sandbox(move) and (presses_on or not self.must_charge):
                self.search.enter(move, stance, (move.score - best) * TRUST // 100)

    def enter_other_units(self, first: Unit, stance: Stance) -> None:
        """The best moves of the nearest friends, in case one of them should go first."""
        if self.only != NOBODY or self.policy.last == first.id:
            return
        friends, entered = self.sandbox.nearest[first.side - 1], i64(0)
        for rank in range(friends.count):
            friend = self.state.units[friends.ids[rank]]
            if friend.id != first.id and self.policy.is_waiting(friend) and self.policy.knows_the_way(friend):
                self.policy.weigh(friend, self.favourite)
                if self.is_in_sandbox(self.favourite.best) and not self.favourite.best.is_idle():
                    self.search.enter(self.favourite.best, stance, -1)
                    entered += 1
            if entered == OTHER_UNITS:
                return

    def enter_stance(self, unit: Unit, stance: Stance) -> None:
        tiles = self.policy.tiles
        usual = tiles.stance
        if stance is not usual:
            tiles.stance = stance
            self.policy.weigh(unit, self.favourite)
            tiles.stance = usual
            if self.is_in_sandbox(self.favourite.best):
                self.search.enter(self.favourite.best, stance, -1)
