"""How a side weighs gain against risk in a turn."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import is_on_course
from game.engine.state import State, opponent

OVERWHELMING: Final = 3  # times the enemy's worth
UNPACED: Final = -1


class Stance:
    """For each of the first four, what a unit gives for it, as a percentage of its own worth."""

    def __init__(
        self,
        *,
        fear: i64,
        fear_striking: i64,
        haste: i64,
        zeal: i64,
        nerve: i64 = 0,
        line: i64 = 0,
        whim: i64 = 0,
        runs_errands: bool = True,
    ) -> None:
        self.fear = fear  # not to rest in overwhelming danger
        self.fear_striking = fear_striking  # not to attack from a tile in such danger
        self.haste = haste  # a whole turn's walk toward the enemy
        self.zeal = zeal  # to attack at all
        self.nerve = nerve  # the percentage of its health that it puts at stake without fear
        self.line = line  # how near to the enemy the army marches, in MP; UNPACED for each as fast as it can
        self.whim = whim  # how far the turn's salt may change who goes first and who is struck, in percent
        self.runs_errands = runs_errands  # or goes for the enemy, wherever the goals lie


STEADY: Final = Stance(fear=80, fear_striking=60, haste=8, zeal=10)
WARY: Final = Stance(fear=100, fear_striking=250, haste=5, zeal=0)
PRESSING: Final = Stance(fear=30, fear_striking=30, haste=20, zeal=60)
# Here one step forward outweighs any danger, and any attack outweighs any walk.
CHARGING: Final = Stance(fear=4, fear_striking=60, haste=60, zeal=150, line=UNPACED)
# For a side that wins by waiting, and for a unit that must live.
HOLDING_OUT: Final = Stance(fear=80, fear_striking=80, haste=0, zeal=0)
SHELTERED: Final = Stance(fear=200, fear_striking=250, haste=1, zeal=0)
FOCUSED: Final = Stance(fear=60, fear_striking=30, haste=8, zeal=60, whim=100)
FOLLOWING_UP: Final = Stance(fear=60, fear_striking=40, haste=10, zeal=30)  # in a playout's later turns

# The ways to play a turn that a search starts from.
REPERTOIRE: Final = [
    STEADY,
    PRESSING,
    WARY,
    FOCUSED,
    # Whoever can take the blows offers itself as bait.
    Stance(fear=80, fear_striking=60, haste=8, zeal=10, nerve=40),
    Stance(fear=80, fear_striking=60, haste=8, zeal=10, nerve=70),
    Stance(fear=80, fear_striking=60, haste=8, zeal=10, nerve=99),
    # All step into danger together.
    Stance(fear=20, fear_striking=30, haste=40, zeal=60, line=36),
    Stance(fear=10, fear_striking=30, haste=40, zeal=60, line=28),
    Stance(fear=10, fear_striking=30, haste=40, zeal=60, line=14),
    Stance(fear=80, fear_striking=250, haste=8, zeal=-300),  # it lets bait be, or runs past it to a goal
    CHARGING,
]
# And these, where there are tiles to reach or to hold.
DETOURS: Final = [
    Stance(fear=80, fear_striking=60, haste=8, zeal=10, runs_errands=False),
    Stance(fear=30, fear_striking=30, haste=20, zeal=60, runs_errands=False),
]
# How the enemy may answer, in a playout.
REPLIES: Final = [STEADY, PRESSING, FOCUSED, Stance(fear=80, fear_striking=120, haste=8, zeal=10, whim=100)]


def usual_stance(state: State, evaluation: Evaluation, otherwise: Stance) -> Stance:
    """For the side on turn, without looking ahead."""
    if is_on_course(state, state.side):
        return HOLDING_OUT
    if is_on_course(state, opponent(state.side)):
        return CHARGING
    firepower, own, enemy = i64(0), i64(0), i64(0)
    for unit in state.units:
        worth = evaluation.of(state, unit)
        if unit.side == state.side:
            own += worth
        else:
            enemy += worth
        if worth > 0 and evaluation.fights_from_afar(state, unit):
            firepower += worth if unit.side == state.side else -worth
    if firepower < 0:  # it is losing a duel from afar
        return CHARGING
    return PRESSING if own > OVERWHELMING * enemy else otherwise


def whim_for(subject: i64, salt: i64) -> i64:
    """From 0 to 255, and the same for this subject throughout a turn."""
    mixed = ((subject + 1) * 40503 ^ salt) & 0x7FFFFFFF
    return (mixed * 2654435761 >> 24) & 255
