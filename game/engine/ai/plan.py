"""A side's whole turn, as wishes: who goes first, and what each should do."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.moves import Move, Wish
from game.engine.ai.stance import STEADY, Stance
from game.engine.unit import NOBODY

LEGS: Final = 4  # the moves of one unit that are planned


class Part:
    """One unit's part in a plan."""

    def __init__(self) -> None:
        self.unit: i64 = NOBODY  # its id in the battle
        self.wishes = [Wish() for _ in range(LEGS)]
        self.count: i64 = 0

    def copy_from(self, other: "Part") -> None:
        self.unit, self.count = other.unit, other.count
        for leg in range(other.count):
            wish = other.wishes[leg]
            self.wishes[leg].set(wish.tile, wish.action, wish.aim)


class Plan:
    """Whatever it leaves open, or asks in vain, the greedy policy decides under the plan's stance."""

    def __init__(self, room: i64) -> None:
        self.parts = [Part() for _ in range(room)]
        self.count: i64 = 0
        self.stance: Stance = STEADY
        self.salt: i64 = 0

    def clear(self, stance: Stance, salt: i64) -> None:
        self.count, self.stance, self.salt = 0, stance, salt

    def copy_from(self, other: "Plan") -> None:
        self.count, self.stance, self.salt = other.count, other.stance, other.salt
        for index in range(other.count):
            self.parts[index].copy_from(other.parts[index])

    def index_of(self, unit: i64) -> i64:
        """A unit with no part is given an empty one, last."""
        for index in range(self.count):
            if self.parts[index].unit == unit:
                return index
        self.parts[self.count].unit, self.parts[self.count].count = unit, 0
        self.count += 1
        return self.count - 1

    def record(self, unit: i64, move: Move) -> None:
        part = self.parts[self.index_of(unit)]
        if part.count < LEGS:
            part.wishes[part.count].set(move.tile, move.action, move.aim)
            part.count += 1

    def shift(self, index: i64, place: i64) -> None:
        """Takes a part out of the order, and puts it in at another place."""
        parts, part = self.parts, self.parts[index]
        way = i64(1) if place > index else i64(-1)
        while index != place:
            parts[index] = parts[index + way]
            index += way
        parts[place] = part

    def remove(self, index: i64) -> None:
        self.count -= 1
        self.shift(index, self.count)
