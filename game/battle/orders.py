"""Orders as values. `str(order)` is text that a game's `parse_order` reads back."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar, Protocol, overload

from game.content import Pos, Side
from game.content.words import pos_text

NUMBER = "[0-9]{1,16}"
TILE = rf"{NUMBER},{NUMBER}"


def tile_from(text: str) -> Pos:
    x, y = text.split(",")
    return int(x), int(y)


@dataclass(frozen=True, slots=True)
class Order:
    kind: ClassVar[str]
    pattern: ClassVar[str]  # of its text, with a group for each argument of `from_text`

    @classmethod
    def from_text(cls, *parts: str) -> "Order":
        return cls()


@dataclass(frozen=True, slots=True)
class TileToTile(Order):
    """An order that sends whoever stands on `pos` somewhere."""

    pos: Pos
    to: Pos

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        return cls(*map(tile_from, parts))


@dataclass(frozen=True, slots=True)
class Walk(TileToTile):
    kind = "walk"
    pattern = f"walk ({TILE}) to ({TILE})"

    def __str__(self) -> str:
        return f"walk {pos_text(self.pos)} to {pos_text(self.to)}"


@dataclass(frozen=True, slots=True)
class Act(Order):
    """An action from where the unit stands, on a unit's id, on a tile, or on nothing."""

    kind = "act"
    pattern = rf"use (\S+) from ({TILE})(?: on unit ({NUMBER})| on ({TILE}))?"
    pos: Pos
    action: str
    target: int | Pos | None = None

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        action, pos, unit, tile = parts
        return cls(tile_from(pos), action, int(unit) if unit else tile_from(tile) if tile else None)

    def __str__(self) -> str:
        text = f"use {self.action} from {pos_text(self.pos)}"
        if isinstance(self.target, tuple):
            return f"{text} on {pos_text(self.target)}"
        return text if self.target is None else f"{text} on unit {self.target}"


@dataclass(frozen=True, slots=True)
class EndTurn(Order):
    """In the alternate order, with no unit committed, `pos` picks the one to spend."""

    kind = "end_turn"
    pattern = f"end turn(?: of ({TILE}))?"
    pos: Pos | None = None

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        return cls(tile_from(parts[0]) if parts[0] else None)

    def __str__(self) -> str:
        return f"end turn of {pos_text(self.pos)}" if self.pos else "end turn"


@dataclass(frozen=True, slots=True)
class Place(TileToTile):
    kind = "place"
    pattern = f"place ({TILE}) on ({TILE})"

    def __str__(self) -> str:
        return f"place {pos_text(self.pos)} on {pos_text(self.to)}"


@dataclass(frozen=True, slots=True)
class Begin(Order):
    """Ends the placing of units."""

    kind = "begin"
    pattern = "begin"

    def __str__(self) -> str:
        return "begin"


@dataclass(frozen=True, slots=True)
class Resign(Order):
    kind = "resign"
    pattern = "resign ([12])"
    side: Side

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        return cls(1 if parts[0] == "1" else 2)

    def __str__(self) -> str:
        return f"resign {self.side}"


BATTLE_ORDERS: tuple[type[Order], ...] = (Walk, Act, EndTurn, Place, Begin, Resign)


def read_order(text: str, kinds: Sequence[type[Order]]) -> Order | None:
    for kind in kinds:
        if match := re.fullmatch(kind.pattern, text.strip()):
            return kind.from_text(*match.groups(""))
    return None


class Codes(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, index: Any, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...


class OrderList(Sequence[Order]):
    """Orders that are made only as they are asked for. It stays as it is when the game goes on."""

    __slots__ = ("_codes", "_decode", "_rest")

    def __init__(self, codes: Codes, decode: Callable[[int], Order], rest: tuple[Order, ...]) -> None:
        self._codes = codes
        self._decode = decode
        self._rest = rest

    def __len__(self) -> int:
        return len(self._codes) + len(self._rest)

    @overload
    def __getitem__(self, index: int) -> Order: ...

    @overload
    def __getitem__(self, index: slice) -> list[Order]: ...

    def __getitem__(self, index: int | slice) -> Order | list[Order]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        coded = len(self._codes)
        if not 0 <= index < coded:
            index = range(len(self))[index]
        return self._decode(self._codes[index]) if index < coded else self._rest[index - coded]

    def __iter__(self) -> Iterator[Order]:
        return chain(map(self._decode, self._codes), self._rest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)

    def __repr__(self) -> str:
        return repr(list(self))
