"""What happened, with the values that resulted. `str(event)` is its line in the log."""

from dataclasses import dataclass

from game.content import Pos, Side, opponent
from game.content.words import SIDE_NAMES, counted, pos_text


@dataclass(frozen=True, slots=True)
class Who:
    """A unit, and where it stood as the event began."""

    id: int
    name: str
    side: Side
    pos: Pos

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class UnitEvent(Event):
    unit: Who


@dataclass(frozen=True, slots=True)
class TargetEvent(UnitEvent):
    target: Who


@dataclass(frozen=True, slots=True)
class Moved(UnitEvent):
    path: tuple[Pos, ...]
    cost: int
    mp: int

    def __str__(self) -> str:
        return f"{self.unit} walks {pos_text(self.unit.pos)} -> {pos_text(self.path[-1])} ({self.cost} MP)"


@dataclass(frozen=True, slots=True)
class Blow:
    """The terms of a blow's arithmetic."""

    base: int
    critical: bool = False
    long_shot: bool = False
    divisor: int = 1  # for a shooter with no arrows
    armor: int = 0
    shielded: bool = False
    evaded: bool = False

    def working(self) -> str:
        """As the log gives it, after the result; nothing for a plain blow."""
        terms = {
            "critical ×2": self.critical,
            "long shot ÷2": self.long_shot,
            f"no arrows ÷{self.divisor}": self.divisor > 1,
            f"{'shield ' if self.shielded else ''}armour {self.armor}%": self.armor > 0,
            "evaded ÷10": self.evaded,
        }
        applied = [text for text, applies in terms.items() if applies]
        return f": {self.base}, {', '.join(applied)}" if applied else ""


@dataclass(frozen=True, slots=True)
class Struck(TargetEvent):
    action: str  # "strike", "shoot" or "smite"
    line: tuple[Pos, ...]  # the way it took, ending on the target
    damage: int
    health: int  # the target's
    arrows: int
    mana: int
    blow: Blow
    stray: bool  # it landed on a friend

    def __str__(self) -> str:
        verb = "smites" if self.action == "smite" else "hits"
        victim = f"its own {self.target} by mistake" if self.stray else self.target
        return f"{self.unit} {verb} {victim} for {self.damage}{self.blow.working()}"


@dataclass(frozen=True, slots=True)
class Died(UnitEvent):
    def __str__(self) -> str:
        return f"{self.unit} dies"


@dataclass(frozen=True, slots=True)
class Healed(TargetEvent):
    amount: int
    health: int
    blow: Blow

    def __str__(self) -> str:
        patient = "itself" if self.target.id == self.unit.id else self.target
        return f"{self.unit} heals {patient} by {self.amount}{self.blow.working()}"


@dataclass(frozen=True, slots=True)
class Resurrected(TargetEvent):
    """The target's `pos` is where it returns."""

    health: int
    mana: int

    def __str__(self) -> str:
        return (
            f"{self.unit} resurrects {self.target} on {pos_text(self.target.pos)} with {self.health} health"
        )


@dataclass(frozen=True, slots=True)
class Resupplied(TargetEvent):
    amount: int
    arrows: int  # the target's

    def __str__(self) -> str:
        return f"{self.unit} gives {self.target} {counted(self.amount, 'arrow')}"


@dataclass(frozen=True, slots=True)
class Meditated(UnitEvent):
    amount: int
    mana: int

    def __str__(self) -> str:
        return f"{self.unit} meditates and regains {self.amount} mana"


@dataclass(frozen=True, slots=True)
class Guarded(UnitEvent):
    shield: bool
    vanish: bool

    def __str__(self) -> str:
        deeds = ["raises its shield"] * self.shield + ["vanishes"] * self.vanish
        return f"{self.unit} {' and '.join(deeds)}"


@dataclass(frozen=True, slots=True)
class Unguarded(UnitEvent):
    shield: bool
    vanish: bool

    def __str__(self) -> str:
        deeds = ["lowers its shield"] * self.shield + ["reappears"] * self.vanish
        return f"{self.unit} {' and '.join(deeds)}"


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    side: Side
    round: int  # of the next turn

    def __str__(self) -> str:
        return f"{SIDE_NAMES[self.side]} ends its turn"


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    winner: Side | None
    resigned: bool = False

    def __str__(self) -> str:
        if self.winner is None:
            return "The rounds have run out: it is a draw"
        result = f"{SIDE_NAMES[self.winner]} wins"
        return f"{SIDE_NAMES[opponent(self.winner)]} resigns: {result}" if self.resigned else result


@dataclass(frozen=True, slots=True)
class Redefined(Event):
    """A reload changed a unit type or a race."""

    name: str
    changes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name} has changed: {', '.join(self.changes)}"
