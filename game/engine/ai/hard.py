"""The hard AI: before each move, it plays out the likely ones through the enemy's replies."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.captain import Captain
from game.engine.ai.contest import Contest
from game.engine.ai.danger import span_of
from game.engine.ai.effort import LOOKS_IN_A_NODE, Effort
from game.engine.ai.moves import Menu, Move
from game.engine.ai.player import Player
from game.engine.ai.playout import Playout
from game.engine.ai.stage import Stage
from game.engine.ai.stance import CHARGING, STEADY, WARY, Patience, Stance
from game.engine.ai.worth import Worth, fights_from_afar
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
OTHER_STANCES: Final = 2
TRUST: Final = 10  # the percentage of a move's own score that is added to its playouts


class Hard(Player):
    """A move is tried along with a stance for the rest of the turn, so an army can hold back or pounce."""

    def __init__(self, engine: Engine, nodes: i64 = NODES_IN_A_ROUND) -> None:
        worth = Worth(engine.state)
        self.state = engine.state
        self.looks = nodes * LOOKS_IN_A_NODE
        self.effort = Effort()
        self.patience = Patience(engine.state, worth)
        self.captain = Captain(engine, worth, UNREACHED, self.effort)
        self.menu = Menu(engine.state.board, MOVES)
        self.favourite = Menu(engine.state.board, 0)
        self.stage = Stage(engine.state)
        playout = Playout(self.stage, self.captain, self.patience, self.effort)
        self.contest = Contest(playout, MOVES + OTHER_UNITS + OTHER_STANCES, self.effort)
        self.share: i64 = 0  # the looks for one move
        self.deadline: i64 = 0  # in looks, for the whole turn
        self.must_charge = False
        self.only: i64 = NOBODY  # the one unit to think about
        self.searching = False
        self.ready = False

    def start_turn(self) -> None:
        state = self.state
        self.captain.start_turn(self.patience.stance(state), state.ai_dice.roll())
        self.must_charge = self.patience.has_run_out(state)
        self.only, self.searching, self.ready = NOBODY, False, False
        army: i64 = 0
        for unit in state.units:
            army += i64(unit.side == state.side and unit.is_alive())
        # A unit often moves twice: to attack, and to withdraw.
        self.share = self.looks // (2 * min(max(army, i64(SMALLEST_ARMY)), i64(LARGEST_ARMY)))
        whole_army = state.rules.turn_order is TurnOrder.SIDES
        self.deadline = self.effort.looks + (self.looks if whole_army else self.looks // army)

    def start_with(self, unit: Unit) -> None:
        """In place of `start_turn`: the first order is this unit's, or END_TURN if it should stay put."""
        self.start_turn()
        self.only = self.captain.unit = unit.id

    def think(self, nodes: i64) -> bool:
        captain, due = self.captain, self.effort.after(nodes)
        while not self.ready and self.effort.looks < due:
            if self.searching:
                if self.contest.step():
                    self.decide()
            elif captain.prepare():
                if captain.unit == NOBODY:
                    self.ready = True
                else:
                    self.open_contest(self.state.units[captain.unit])
        return self.ready

    def decide(self) -> None:
        winner = self.contest.winner()
        self.captain.ground.stance = winner.stance
        self.captain.adopt(winner.move)
        self.searching = False
        self.ready = not winner.move.is_idle() or self.only != NOBODY

    def next_order(self) -> Order:
        move = self.contest.winner().move
        self.ready = False
        if self.captain.unit == NOBODY or move.is_idle():
            return self.captain.end_of_turn()
        return self.captain.spell_out(move)

    def open_contest(self, unit: Unit) -> None:
        captain, contest, stance = self.captain, self.contest, self.captain.ground.stance
        self.searching = True
        contest.clear()
        if self.effort.looks < self.deadline and self.is_in_the_fight(unit):
            self.stage.centre_on(unit)
            self.effort.spend(2 * len(self.state.units))
            captain.weigh(unit, self.menu)
            if self.is_on_stage(self.menu.best):
                self.enter_moves(unit, stance)
                self.enter_other_units(unit, stance)
                if not self.must_charge:
                    self.enter_stance(unit, WARY)
                    self.enter_stance(unit, STEADY)
                    self.enter_stance(unit, CHARGING)
                contest.begin(self.share, self.state.ai_dice.roll())
                return
        captain.weigh(unit, self.favourite)
        contest.enter(self.favourite.best, stance, 0)

    def is_in_the_fight(self, unit: Unit) -> bool:
        """Whether it and an enemy could come to blows by the end of the next round."""
        if self.state.rules.unlimited_range or fights_from_afar(unit) or unit.kind.resupplies:
            return True
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit) and gap(unit, enemy) <= span_of(unit) + 2 * span_of(enemy):
                return True
        return False

    def is_on_stage(self, move: Move) -> bool:
        return self.stage.roles[move.unit] != NOBODY and self.stage.roles[move.target] != NOBODY

    def enter_moves(self, unit: Unit, stance: Stance) -> None:
        """In a charge, only those that gain at least half as much as the best does over standing still."""
        menu, best = self.menu, self.menu.best.score
        floor = (best + self.captain.ground.to_rest_on(unit.tile)) // 2
        for index in range(menu.count):
            move = menu.moves[index]
            presses_on = move.score >= min(floor, best) or unit.attacked
            if self.is_on_stage(move) and (presses_on or not self.must_charge):
                self.contest.enter(move, stance, (move.score - best) * TRUST // 100)

    def enter_other_units(self, first: Unit, stance: Stance) -> None:
        """The best moves of the nearest friends, in case one of them should go first."""
        if self.only != NOBODY or self.captain.last == first.id:
            return
        friends, entered = self.stage.nearest[first.side - 1], i64(0)
        for rank in range(friends.count):
            friend = self.state.units[friends.ids[rank]]
            if (
                friend.id != first.id
                and self.captain.is_waiting(friend)
                and self.captain.has_bearings(friend)
            ):
                self.captain.weigh(friend, self.favourite)
                if self.is_on_stage(self.favourite.best) and not self.favourite.best.is_idle():
                    self.contest.enter(self.favourite.best, stance, -1)
                    entered += 1
            if entered == OTHER_UNITS:
                return

    def enter_stance(self, unit: Unit, stance: Stance) -> None:
        ground = self.captain.ground
        usual = ground.stance
        if stance is not usual:
            ground.stance = stance
            self.captain.weigh(unit, self.favourite)
            ground.stance = usual
            if self.is_on_stage(self.favourite.best):
                self.contest.enter(self.favourite.best, stance, -1)
