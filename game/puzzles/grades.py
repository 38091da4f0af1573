"""The three grades of puzzle, and the puzzle of a day."""

from datetime import date
from typing import NamedTuple


class Grade(NamedTuple):
    size: tuple[int, int]
    floor: int  # tiles, at the most
    friends: int
    enemies: tuple[int, int]  # the fewest and the most
    choices: int  # about how many tiles each unit can strike from
    odds: int  # attacks at random win about once in so many tries, at the most
    effort: int  # the most slices that a proof may take, so that hints are quick too


GRADES = {
    "easy": Grade((6, 5), 20, 3, (2, 2), 3, 6, 20),
    "medium": Grade((6, 6), 24, 4, (2, 3), 3, 18, 40),
    "hard": Grade((7, 6), 27, 5, (3, 4), 3, 40, 70),
}
USUAL_GRADE = "medium"
_WEEK = ("easy", "medium", "medium", "medium", "medium", "hard", "hard")  # from Monday


def of_day(day: date) -> tuple[int, str]:
    """The seed and the grade of its puzzle."""
    return day.year * 10_000 + day.month * 100 + day.day, _WEEK[day.weekday()]
