"""The orders of the map and of a ransom. Those of a fight are a battle's."""

from dataclasses import dataclass

from game.battle.orders import BATTLE_ORDERS, NUMBER, TILE, Order, TileToTile
from game.content.words import pos_text


@dataclass(frozen=True, slots=True)
class Hire(Order):
    kind = "hire"
    pattern = "hire (.+)"
    warrior: str

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        return cls(parts[0])

    def __str__(self) -> str:
        return f"hire {self.warrior}"


@dataclass(frozen=True, slots=True)
class March(TileToTile):
    """It moves, merges or attacks, by what is on the cell."""

    kind = "march"
    pattern = f"march ({TILE}) to ({TILE})"

    def __str__(self) -> str:
        return f"march {pos_text(self.pos)} to {pos_text(self.to)}"


@dataclass(frozen=True, slots=True)
class OfferRansom(Order):
    kind = "offer"
    pattern = f"offer ({NUMBER})"
    gold: int

    @classmethod
    def from_text(cls, *parts: str) -> Order:
        return cls(int(parts[0]))

    def __str__(self) -> str:
        return f"offer {self.gold}"


@dataclass(frozen=True, slots=True)
class AcceptRansom(Order):
    kind = pattern = "accept"

    def __str__(self) -> str:
        return "accept"


@dataclass(frozen=True, slots=True)
class RefuseRansom(Order):
    kind = pattern = "refuse"

    def __str__(self) -> str:
        return "refuse"


CONQUEST_ORDERS: tuple[type[Order], ...] = (
    *BATTLE_ORDERS,
    Hire,
    March,
    OfferRansom,
    AcceptRansom,
    RefuseRansom,
)
