"""Random choices that a seed fixes for ever."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Built on `random()` alone: Python promises to keep its numbers, but not those of `choice` and such."""

    def __init__(self, seed: int) -> None:
        # Python drops the sign of a seed.
        self._next = random.Random(2 * abs(seed) + (seed < 0)).random

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._next() * (high - low + 1))

    def percent(self, chance: int) -> bool:
        return self.between(1, 100) <= chance

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._next())
