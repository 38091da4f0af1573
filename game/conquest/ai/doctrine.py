"""The settings of each general (a Conquest's AI), and the plans that a search can give one."""

from dataclasses import dataclass, field
from typing import Literal

from game.content import Pos

Spending = Literal["wisely", "nothing", "all", "least", "wings"]


@dataclass(frozen=True, slots=True)
class Doctrine:
    reads_enemy: bool = True  # it counts what the enemy's gold can hire, and where its armies can strike
    hires_for_foe: bool = True
    haggles: bool = True  # by the position, not by a rule of thumb
    first_share: int = 0  # the percentage of its first gold that the first army gets, beyond one warrior
    raids: bool = True  # it wants the enemy's fields as much as free ones, and its castle far more
    noise: int = 20  # the most percent by which chance may raise the worth of a place
    checks_defence: bool = True  # it plays out a rush at its castle, and avoids a plan that loses to one
    looks_ahead: bool = False  # it plays out every plan that it can think of
    rushes: bool = False  # it spends all, and heads for the enemy's castle


DOCTRINES = {
    "easy": Doctrine(
        reads_enemy=False,
        hires_for_foe=False,
        haggles=False,
        checks_defence=False,
        first_share=60,
        raids=False,
        noise=250,
    ),
    "normal": Doctrine(noise=60),
    "hard": Doctrine(looks_ahead=True),
}


@dataclass(frozen=True, slots=True)
class Aim:
    goal: Pos
    is_urgent: bool = False  # it ignores danger and easy prey, and attacks whatever is in its way


@dataclass(frozen=True, slots=True)
class Plan:
    """The choices that a search fixes for one turn. The general's heuristics make all the others."""

    aims: dict[int, Aim] = field(default_factory=dict)  # by army id
    spending: Spending = "wisely"
    is_wary: bool = False  # keep guard against an enemy at any distance
