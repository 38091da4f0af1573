"""The frozen values that a battle hands out."""

from dataclasses import dataclass

from game.content import Pos, Side


class IllegalOrder(Exception):
    """An order was refused, and nothing changed. `reason` is a sentence for the player."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Unit:
    id: int
    type: str
    name: str
    side: Side
    pos: Pos  # of a fallen unit, where it fell
    health: int
    mp: int
    arrows: int
    mana: int
    guarded: bool  # its shield is up, or it has vanished
    acted: bool
    spent: bool  # its turn in this round is over


@dataclass(frozen=True, slots=True)
class Plan:
    """What an order would do. No path includes its own start."""

    walk: tuple[Pos, ...]
    rest: tuple[Pos, ...]  # the way on, in later turns
    cost: int  # of the walk
    target: Pos | None
    action: str | None  # as `Battle.act` names it
    line: tuple[Pos, ...]  # the way the action takes, from the walk's end to the target


@dataclass(frozen=True, slots=True)
class Duel:
    """Makes a battle one in which every unit reaches every other and one side leads every round."""

    first: Side
    healths: tuple[int, ...]  # to start with, by unit id
