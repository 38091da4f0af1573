"""Dry runs: an undo log of the units, and an enumeration of the ways in which the dice can fall."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from game.engine.model.rules import Rules
from game.engine.model.unit import NOBODY, Unit

MAX_ROLLS: Final = 8  # rolls in one dry run that can go both ways
CERTAIN: Final = 10_000_000_000_000_000  # 100 ** MAX_ROLLS, so that every chance is a whole number


class Journal:
    """A unit is copied before the first write to it."""

    def __init__(self, units: list[Unit], rules: Rules) -> None:
        self.is_open = False
        self.copies = [Unit(unit.id, unit.kind, unit.side, rules) for unit in units]
        self.is_copied = vec[u8]([0] * len(units))  # by unit
        self.count: i64 = 0
        self.deaths: i64 = 0

    def note(self, unit: Unit) -> None:
        if self.is_copied[unit.id] == 0:
            self.is_copied[unit.id] = 1
            self.copies[self.count].copy_from(unit)
            self.count += 1


class Outcomes:
    """Walks through the ways in which the dice can fall, one dry run for each, the likeliest way first.

    Only the first `depth` rolls go both ways, and with a `focus` only those that bear on that unit. The
    others fall the likelier way.
    """

    def __init__(self) -> None:
        self.depth: i64 = 0
        self.focus: i64 = NOBODY
        self.unlikely: i64 = 0  # a bit for each roll that falls the less likely way, the first roll highest
        self.rolls: i64 = 0
        self.chance: i64 = CERTAIN  # of the current outcome
        self.is_partial = False  # a roll was not followed both ways

    def begin(self, depth: i64, focus: i64) -> None:
        self.depth, self.focus, self.unlikely = depth, focus, 0
        self.rolls, self.chance, self.is_partial = 0, CERTAIN, False

    def roll(self, percent: i64, subject: i64) -> bool:
        if percent <= 0 or percent >= 100:
            return percent > 0
        happens = percent > 50
        is_aside = self.focus != NOBODY and subject != NOBODY and subject != self.focus
        if self.rolls == self.depth or is_aside:
            self.is_partial = True
            return happens
        self.rolls += 1
        if (self.unlikely >> (self.depth - self.rolls)) & 1 != 0:
            happens = not happens
        self.chance = self.chance // 100 * (percent if happens else 100 - percent)
        return happens

    def advance(self) -> bool:
        """Moves to the next outcome, and says whether there was one."""
        self.unlikely += i64(1) << (self.depth - self.rolls)
        self.rolls, self.chance = 0, CERTAIN
        return self.unlikely >> self.depth == 0
