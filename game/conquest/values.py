"""The numbers of the rules, and the frozen values that a Conquest hands out."""

from dataclasses import dataclass, replace
from typing import Literal

from game.content import Pos, Side, UnitType, opponent

STARTING_GOLD = 100
FIELD_INCOME = 30
MAX_ARMIES = 2
MAX_WARRIORS = 6
MAX_SUMS = 6

Phase = Literal["map", "battle", "ransom"]
CellKind = Literal["empty", "mountain", "field", "castle"]
TURNS_TO_CAPTURE: dict[CellKind, int] = {"field": 3, "castle": 2}


@dataclass(frozen=True, slots=True)
class Warrior:
    id: int  # rises in hiring order
    type: str
    name: str
    health: int
    max_health: int
    strength: int
    cost: int
    flies: bool

    @staticmethod
    def of(kind: UnitType, number: int, health: int) -> "Warrior":
        cost = kind.cost or 0
        return Warrior(
            number, kind.id, kind.name, health, kind.max_health, kind.attack_damage, cost, kind.flies
        )

    def with_health(self, health: int) -> "Warrior":
        return self if health == self.health else replace(self, health=health)


@dataclass(frozen=True, slots=True)
class Army:
    id: int
    side: Side
    pos: Pos
    warriors: tuple[Warrior, ...]  # in hiring order
    moved: bool = False  # in this turn
    fought: bool = False  # in this turn, as attacker or defender
    ransomed: bool = False  # ever
    rest: int = 0  # after a ransom: 2 until its next turn begins, then 1 until that turn ends
    turns_held: int = 0  # toward capturing the cell it stands on

    @property
    def resting(self) -> bool:
        return self.rest > 0

    @property
    def flies(self) -> bool:
        return all(warrior.flies for warrior in self.warriors)

    @property
    def cost(self) -> int:
        """What it took to hire its warriors."""
        return sum(warrior.cost for warrior in self.warriors)

    @property
    def health(self) -> int:
        return sum(warrior.health for warrior in self.warriors)

    @property
    def max_health(self) -> int:
        return sum(warrior.max_health for warrior in self.warriors)

    @property
    def strength(self) -> int:
        return sum(warrior.strength for warrior in self.warriors)


@dataclass(frozen=True, slots=True)
class Cell:
    kind: CellKind
    owner: Side | None
    turns_held: int  # by the army that is capturing it


@dataclass(frozen=True, slots=True)
class Ransom:
    """The haggling over a beaten army. Every sum lies between `least` and `most`."""

    army: Army  # as it began the battle
    most: int  # all the loser's gold
    sums: tuple[int, ...] = ()  # the loser named the first

    @property
    def least(self) -> int:
        return 1

    @property
    def loser(self) -> Side:
        return self.army.side

    @property
    def side(self) -> Side:
        """Whose move it is."""
        return self.side_of_move(len(self.sums))

    def side_of_move(self, number: int) -> Side:
        return opponent(self.loser) if number % 2 else self.loser

    @property
    def sums_left(self) -> int:
        return MAX_SUMS - len(self.sums)

    @property
    def can_accept(self) -> bool:
        return bool(self.sums)
