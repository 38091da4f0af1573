"""How a side weighs gain against risk in a turn."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import is_on_course
from game.engine.model.state import State, opponent

OVERWHELMING: Final = 3  # times the enemy's worth
UNPACED: Final = -1


class Stance:
    """The weights of the greedy policy. The first four are percentages of a unit's own worth."""

    def __init__(
        self,
        *,
        caution: i64,
        attack_caution: i64,
        haste: i64,
        aggression: i64,
        risk_tolerance: i64 = 0,
        line: i64 = 0,
        noise: i64 = 0,
        pursues_goals: bool = True,
    ) -> None:
        self.caution = caution  # the cost of resting in overwhelming danger
        self.attack_caution = attack_caution  # the cost of attacking from such danger
        self.haste = haste  # the reward for a whole turn's walk toward the enemy
        self.aggression = aggression  # the reward for any attack
        self.risk_tolerance = risk_tolerance  # damage up to this percentage of its health is ignored
        self.line = line  # how near to the enemy the army marches, in MP; UNPACED for each as fast as it can
        self.noise = noise  # how far chance may change who goes first and who is struck, in percent
        self.pursues_goals = pursues_goals  # or goes for the enemy, wherever the goals lie


STEADY: Final = Stance(caution=80, attack_caution=60, haste=8, aggression=10)
WARY: Final = Stance(caution=100, attack_caution=250, haste=5, aggression=0)
PRESSING: Final = Stance(caution=30, attack_caution=30, haste=20, aggression=60)
# Here one step forward outweighs any danger, and any attack outweighs any walk.
CHARGING: Final = Stance(caution=4, attack_caution=60, haste=60, aggression=150, line=UNPACED)
# For a side that wins by waiting, and for a unit that must live.
HOLDING_OUT: Final = Stance(caution=80, attack_caution=80, haste=0, aggression=0)
SHELTERED: Final = Stance(caution=200, attack_caution=250, haste=1, aggression=0)
FOCUSED: Final = Stance(caution=60, attack_caution=30, haste=8, aggression=60, noise=100)
# For a playout's later turns.
FOLLOWING_UP: Final = Stance(caution=60, attack_caution=40, haste=10, aggression=30)

# The ways to play a turn that a search starts from.
STANCES: Final = [
    STEADY,
    PRESSING,
    WARY,
    FOCUSED,
    # Whoever can take the blows offers itself as bait.
    Stance(caution=80, attack_caution=60, haste=8, aggression=10, risk_tolerance=40),
    Stance(caution=80, attack_caution=60, haste=8, aggression=10, risk_tolerance=70),
    Stance(caution=80, attack_caution=60, haste=8, aggression=10, risk_tolerance=99),
    # All step into danger together.
    Stance(caution=20, attack_caution=30, haste=40, aggression=60, line=36),
    Stance(caution=10, attack_caution=30, haste=40, aggression=60, line=28),
    Stance(caution=10, attack_caution=30, haste=40, aggression=60, line=14),
    # Ignores bait, or runs past it to a goal.
    Stance(caution=80, attack_caution=250, haste=8, aggression=-300),
    CHARGING,
]
# Tried as well where there are tiles to reach or to hold.
GOAL_BLIND_STANCES: Final = [
    Stance(caution=80, attack_caution=60, haste=8, aggression=10, pursues_goals=False),
    Stance(caution=30, attack_caution=30, haste=20, aggression=60, pursues_goals=False),
]
# How the enemy may answer, in a playout.
REPLIES: Final = [
    STEADY,
    PRESSING,
    FOCUSED,
    Stance(caution=80, attack_caution=120, haste=8, aggression=10, noise=100),
]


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


def noise_for(subject: i64, noise_seed: i64) -> i64:
    """From 0 to 255, and the same for this subject throughout a turn."""
    mixed = ((subject + 1) * 40503 ^ noise_seed) & 0x7FFFFFFF
    return (mixed * 2654435761 >> 24) & 255
