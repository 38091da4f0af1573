"""The frozen values that a battle hands out."""

from dataclasses import dataclass, field
from typing import NoReturn

from game.battle.orders import Order
from game.content import Pos, Side
from game.messages import Message
from game.released import ReleasedUnit


class IllegalOrder(Exception):
    """An order was refused, and nothing changed. `reason` is a sentence for the player, in English."""

    def __init__(self, reason: Message | str) -> None:
        super().__init__(str(reason))
        self.reason = str(reason)
        self.message = reason if isinstance(reason, Message) else Message(reason)


class Amounts(dict[str, int]):
    """A dict that cannot be changed, so that what holds it can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Amounts, (dict(self),)

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("a unit is a frozen value")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


@dataclass(frozen=True, slots=True)
class Unit(ReleasedUnit):
    """Its stats are the current ones, as far as they do not depend on whom it fights."""

    id: int
    type: str
    name: str
    side: Side
    pos: Pos  # of a fallen unit, where it fell
    health: int
    mp: int
    acted: bool
    spent: bool  # its turn in this round is over
    pools: Amounts
    statuses: Amounts  # the turns that each has left
    tags: frozenset[str]
    max_health: int
    movement_speed: int
    attack_damage: int
    attack_range: int
    critical_chance: int
    armor: int
    evasion: int


@dataclass(frozen=True, slots=True)
class Plan:
    """What a click would do. No path includes its own start."""

    walk: tuple[Pos, ...]
    rest: tuple[Pos, ...]  # the way on, in later turns
    cost: int  # of the walk
    target: Pos | None
    action: str | None  # as `Battle.act` names it
    line: tuple[Pos, ...]  # the way the action takes, from the walk's end to the target
    orders: tuple[Order, ...] = field(default=(), compare=False)  # that carry it out


@dataclass(frozen=True, slots=True)
class Duel:
    """Makes a battle one in which every unit reaches every other and one side leads every round."""

    first: Side
    healths: tuple[int, ...]  # to start with, by unit id
