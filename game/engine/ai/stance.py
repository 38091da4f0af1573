"""How a side weighs gain against risk, and when it stops waiting for the enemy to come."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.worth import Worth, fights_from_afar
from game.engine.board import STRAIGHT
from game.engine.state import State, opponent

WAVE: Final = 8  # rounds from the start of one charge to the next
FIRST_CHARGE: Final = 4  # its length in rounds; each later one lasts a round longer
OVERWHELMING: Final = 3  # times the enemy's worth


class Stance:
    """Percentages. All but `focus` and `mercy` are of the deciding unit's own worth."""

    def __init__(self, *, fear: i64, fear_in_melee: i64, fear_striking: i64, haste: i64, zeal: i64) -> None:
        self.fear = fear  # of standing in overwhelming danger
        self.fear_in_melee = fear_in_melee  # the same, once a friend nearby has attacked
        self.fear_striking = fear_striking  # the same, on the tile that it attacks from
        self.haste = haste  # for a whole turn's walk toward the enemy
        self.zeal = zeal  # for attacking at all
        self.thrift: i64 = 10  # for a whole turn's MP, kept to withdraw with after an attack
        self.haste_after: i64 = 0
        self.fear_after: i64 = 50
        self.focus: i64 = 50
        self.waste: i64 = 0
        self.order: i64 = 0


WARY: Final = Stance(fear=100, fear_in_melee=100, fear_striking=100, haste=5, zeal=0)
STEADY: Final = Stance(fear=100, fear_in_melee=30, fear_striking=30, haste=10, zeal=10)
# Here one step forward outweighs any danger, and any attack outweighs any walk.
CHARGING: Final = Stance(fear=4, fear_in_melee=4, fear_striking=30, haste=60, zeal=150)


class Patience:
    """Waiting for the first strike is right until both sides do it. So a side charges by the calendar.

    It waits as long as an enemy would need to cross the board, and then charges in waves that grow until
    they never stop. That needs no memory of earlier turns.
    """

    def __init__(self, state: State, worth: Worth, extra_rounds: i64) -> None:
        speeds = [int(unit.kind.movement_speed) for unit in state.units if unit.kind.can_move()]
        crossing = int(STRAIGHT * max(state.board.width, state.board.height)) * len(speeds)
        self.worth = worth
        self.rounds: i64 = crossing // max(1, sum(speeds)) + extra_rounds

    def has_run_out(self, state: State) -> bool:
        overdue = state.round - self.rounds
        if overdue >= 0 and overdue % WAVE < FIRST_CHARGE + overdue // WAVE:
            return True
        return 2 * state.round > state.rules.max_rounds

    def stance(self, state: State) -> Stance:
        if self.has_run_out(state) or self.has_nothing_to_wait_for(state):
            return CHARGING
        return STEADY

    def has_nothing_to_wait_for(self, state: State) -> bool:
        """Whether the side on turn is far stronger, or is losing a duel of arrows and spells."""
        firepower: i64 = 0
        for unit in state.units:
            if fights_from_afar(unit):
                firepower += self.worth.of(unit) * (1 if unit.side == state.side else -1)
        enemy = self.worth.of_side(state, opponent(state.side))
        return firepower < 0 or self.worth.of_side(state, state.side) > OVERWHELMING * enemy
