"""Seeded dice (the sfc32 generator), masked to 32 bits so that they roll the same compiled and not."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MASK: Final = 0xFFFFFFFF
WARM_UP: Final = 12
CHANCES: Final = 7  # the different percentages that even dice tell apart for one unit
GOLDEN: Final = 61  # about the golden section of 100
SCATTER: Final = 37


class Dice:
    def __init__(self) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 1

    def seed(self, seed: i64, stream: i64) -> None:
        self.a, self.b, self.c, self.counter = stream, seed & MASK, (seed >> 32) & MASK, 1
        for _ in range(i64(WARM_UP)):
            self.roll()

    def copy_from(self, other: "Dice") -> None:
        self.a, self.b, self.c, self.counter = other.a, other.b, other.c, other.counter

    def roll(self) -> i64:
        result = (self.a + self.b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & MASK
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & MASK
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 up to `bound`, which must be under 2 ** 31."""
        return (self.roll() * bound) >> 32

    def chance(self, percent: i64) -> bool:
        return percent > 0 and self.below(100) < percent


class EvenDice:
    """For looking ahead. Each unit has just its share of luck, so that few playouts tell two plans apart.

    A chance of 25% comes up exactly every fourth time, and seeds that follow each other start far apart.
    """

    def __init__(self, units: i64) -> None:
        self.credits = vec[i64]([0] * ((units + 1) * CHANCES))
        self.offset: i64 = 0
        self.rolls: i64 = 0

    def seed(self, seed: i64) -> None:
        if self.rolls > 0:
            for slot in range(len(self.credits)):
                self.credits[slot] = 0
        self.offset, self.rolls = seed * GOLDEN % 100, 0

    def chance(self, percent: i64, subject: i64) -> bool:
        """`subject` is the id of the unit that the roll bears on, or -1."""
        if percent <= 0 or percent >= 100:
            return percent > 0
        slot = (subject + 1) * CHANCES + percent % CHANCES
        credit = (self.credits[slot] + self.offset + slot * slot * SCATTER) % 100
        self.credits[slot] += percent
        self.rolls += 1
        return credit + percent >= 100
