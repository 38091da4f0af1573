"""How a side weighs gain against risk, and when it stops waiting for the enemy to come."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import is_on_course
from game.engine.board import STRAIGHT
from game.engine.state import State, opponent

GRACE: Final = 3  # rounds of waiting, beyond those that an enemy needs to arrive
WAVE: Final = 8  # rounds from the start of one charge to the next
FIRST_CHARGE: Final = 4  # its length in rounds; each later one lasts a round longer
OVERWHELMING: Final = 3  # times the enemy's worth


class Stance:
    """What a unit gives for each of these, as a percentage of its own worth."""

    def __init__(self, *, fear: i64, fear_striking: i64, haste: i64, zeal: i64) -> None:
        self.fear = fear  # not to rest in overwhelming danger
        self.fear_striking = fear_striking  # not to attack from a tile in such danger
        self.haste = haste  # a whole turn's walk toward the enemy
        self.zeal = zeal  # to attack at all


WARY: Final = Stance(fear=100, fear_striking=250, haste=5, zeal=0)
STEADY: Final = Stance(fear=80, fear_striking=60, haste=8, zeal=10)
# Here one step forward outweighs any danger, and any attack outweighs any walk.
CHARGING: Final = Stance(fear=4, fear_striking=60, haste=60, zeal=150)
# For a side that wins by waiting, and for a unit that must live.
HOLDING_OUT: Final = Stance(fear=80, fear_striking=80, haste=0, zeal=0)
SHELTERED: Final = Stance(fear=200, fear_striking=250, haste=1, zeal=0)


class Patience:
    """Waiting for the first strike is right until both sides do it. So a side charges by the calendar.

    It waits as long as an enemy would need to cross the board, and then charges in waves that grow until
    they never stop. That needs no memory of earlier turns.
    """

    def __init__(self, state: State, evaluation: Evaluation) -> None:
        speeds = [int(unit.kind.movement_speed) for unit in state.units if unit.kind.can_move()]
        crossing = int(STRAIGHT * max(state.board.width, state.board.height)) * len(speeds)
        self.evaluation = evaluation
        self.rounds: i64 = crossing // max(1, sum(speeds)) + GRACE

    def has_run_out(self, state: State) -> bool:
        if is_on_course(state, state.side):
            return False
        if is_on_course(state, opponent(state.side)):
            return True
        overdue = state.round - self.rounds
        if overdue >= 0 and overdue % WAVE < FIRST_CHARGE + overdue // WAVE:
            return True
        return 2 * state.round > state.rules.max_rounds

    def stance(self, state: State) -> Stance:
        if is_on_course(state, state.side):
            return HOLDING_OUT
        if self.has_run_out(state) or self.has_nothing_to_wait_for(state):
            return CHARGING
        return STEADY

    def has_nothing_to_wait_for(self, state: State) -> bool:
        """Whether the side on turn is far stronger, or is losing a duel from afar."""
        firepower: i64 = 0
        for unit in state.units:
            if self.evaluation.fights_from_afar(state, unit):
                firepower += self.evaluation.of(state, unit) * (1 if unit.side == state.side else -1)
        enemy = self.evaluation.of_side(state, opponent(state.side))
        return firepower < 0 or self.evaluation.of_side(state, state.side) > OVERWHELMING * enemy
