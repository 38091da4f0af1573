"""What came of some games."""

import math
from dataclasses import dataclass

_Z_95 = 1.959964


@dataclass(frozen=True)
class Summary:
    """Whole-number totals only, so that parts add up to the same in any order."""

    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    rounds: int = 0

    def __add__(self, other: "Summary") -> "Summary":
        wins = self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]
        return Summary(wins, self.draws + other.draws, self.rounds + other.rounds)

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
