"""What came of some games."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

_Z_95 = 1.959964
Troop = tuple[int, str]  # a side, and the id of a unit type


@dataclass(frozen=True)
class UnitTotals:
    fielded: int = 0  # placed at the start, or hired
    damage_dealt: int = 0
    damage_taken: int = 0
    kills: int = 0
    survived: int = 0  # alive at the end

    def __add__(self, other: "UnitTotals") -> "UnitTotals":
        return UnitTotals(**{key: count + vars(other)[key] for key, count in vars(self).items()})


@dataclass(frozen=True)
class Summary:
    """Whole-number totals only, so that parts add up to the same in any order."""

    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    rounds: int = 0
    shortest: int = 0
    longest: int = 0
    units: Mapping[Troop, UnitTotals] = field(default_factory=dict)

    def __add__(self, other: "Summary") -> "Summary":
        """Both must be of one level."""
        if not self.games or not other.games:
            return self if self.games else other
        return Summary(
            (self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]),
            self.draws + other.draws,
            self.rounds + other.rounds,
            min(self.shortest, other.shortest),
            max(self.longest, other.longest),
            {troop: totals + other.units[troop] for troop, totals in self.units.items()},
        )

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.games

    def interval(self, times: int) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of a result that came up this many times."""
        centre = times + _Z_95**2 / 2
        margin = _Z_95 * math.sqrt(times * (self.games - times) / self.games + _Z_95**2 / 4)
        weight = self.games + _Z_95**2
        return max(0.0, (centre - margin) / weight), min(1.0, (centre + margin) / weight)
