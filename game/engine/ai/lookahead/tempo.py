"""Penalises a turn that neither attacks nor closes in, or two careful armies would wait for ever."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.goals import is_on_course
from game.engine.ai.greedy.moves import Move
from game.engine.ai.greedy.navigator import Navigator
from game.engine.ai.lookahead.sandbox import Sandbox
from game.engine.ai.profiles import USUAL_SPEED
from game.engine.grid.board import DIRECTIONS, STRAIGHT
from game.engine.grid.flood import UNREACHED
from game.engine.mechanics.legality import can_use
from game.engine.mechanics.movement import move_type_of
from game.engine.model.rules import TurnOrder
from game.engine.model.state import opponent
from game.engine.model.unit import NOBODY, Unit

# In hundredths of the mean worth of a unit.
IDLING: Final = 1000  # a turn that gets no nearer. It is far less than a lost goal.
WALK: Final = 4  # a usual turn's walk toward the enemy or a goal

SHARE: Final = 2  # the MP that an army owes for each unit, beyond one step
HURRY: Final = 4  # times the usual price of a walk, for a side that loses by waiting
TOUGHNESS: Final = 60  # in MP; what health can add to a unit's fitness to go first


class Tempo:
    """Scores the ground that one turn gains, in MP summed over the units.

    When a whole army moves in a turn, all of them owe a little together. When units take turns, a step is
    owed by whoever is fittest to take it: the one in the rear, or else the toughest.
    """

    def __init__(self, sandbox: Sandbox, navigator: Navigator) -> None:
        """`navigator` is that of the real battle."""
        self.sandbox = sandbox
        self.state = sandbox.battle
        self.navigator = navigator
        self.evaluation = navigator.evaluation
        self.price: i64 = 0  # of a usual turn's walk
        self.is_excused = False  # whatever the turn does
        self.army_owes: i64 = 0
        self.fittest: i64 = NOBODY
        self.owed: i64 = 0  # in the turn that is being played out, as are the next
        self.gained: i64 = 0
        self.has_attacked = False

    def survey(self, waiting: i64) -> None:
        """Before a search, for this many units that could close in."""
        state = self.state
        self.is_excused = is_on_course(state, state.side)
        self.price = i64(0) if self.is_excused else i64(WALK)
        if is_on_course(state, opponent(state.side)):
            self.price *= HURRY
        is_whole_army = state.rules.turn_order is TurnOrder.SIDES
        for unit in state.units:
            if unit.side == state.side and unit.is_alive():
                is_fighting = (unit.acted and unit.attacked) or (not is_whole_army and self.can_shoot(unit))
                self.is_excused = self.is_excused or is_fighting
        self.army_owes = STRAIGHT + SHARE * waiting if is_whole_army and waiting > 0 else i64(0)
        self.fittest = i64(NOBODY) if is_whole_army else self.fittest_to_step()

    def can_shoot(self, unit: Unit) -> bool:
        for action in self.evaluation.profile(unit).far_attacks:
            if not unit.spent and can_use(self.state, unit, action):
                return True
        return False

    def fittest_to_step(self) -> i64:
        """Of those who have walked in this round, and those who have yet to go and can get nearer."""
        state, friends = self.state, self.sandbox.nearest[self.state.side - 1]
        fittest, best = i64(NOBODY), i64(-1)
        usual_health = self.evaluation.mean_health
        for rank in range(friends.count):
            unit = state.units[friends.ids[rank]]
            if unit.is_alive() and self.navigator.is_mover(unit):
                has_walked = unit.mp < unit.kind.movement_speed
                if has_walked if unit.spent else self.can_get_nearer(unit):
                    fitness = self.navigator.distance_left(unit, unit.tile)
                    fitness += TOUGHNESS * unit.health // (unit.health + usual_health)
                    if fitness > best and fitness < UNREACHED:
                        fittest, best = unit.id, fitness
        return fittest

    def can_get_nearer(self, unit: Unit) -> bool:
        state, board, here = self.state, self.state.board, self.navigator.distance_left(unit, unit.tile)
        for direction in range(i64(DIRECTIONS)):
            tile = unit.tile + board.offsets[direction]
            if board.direction(unit.tile, tile) >= 0 and state.is_free(tile):
                is_affordable = move_type_of(state, unit).cost(board.terrain_at(tile), direction) <= unit.mp
                if is_affordable and self.navigator.distance_left(unit, tile) + STRAIGHT <= here:
                    return True
        return False

    def begin_turn(self) -> None:
        self.owed, self.gained, self.has_attacked = self.army_owes, 0, False

    def note(self, unit: i64, move: Move, navigator: Navigator) -> None:
        """A move that is about to be made in the sandbox, where `navigator` has just surveyed its unit."""
        if unit == self.fittest:
            self.owed = STRAIGHT
        self.has_attacked = self.has_attacked or move.action.is_attack
        if not move.action.is_attack and not navigator.unit.attacked and navigator.is_mover(navigator.unit):
            self.gained += navigator.ground_gained(move.aim if move.action.jumps else move.tile)

    def shortfall(self) -> i64:
        if self.is_excused or self.has_attacked or self.owed == 0:
            return 0
        return max(i64(0), self.owed - self.gained)

    def score(self) -> i64:
        score, shortfall = self.price * self.gained * 100 // USUAL_SPEED, self.shortfall()
        if shortfall > 0:
            score -= 100 * IDLING * min(shortfall + self.owed, 4 * self.owed) // (2 * self.owed)
        return self.evaluation.mean_worth * score // 10_000
