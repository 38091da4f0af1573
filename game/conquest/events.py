"""What happened on the map. An army in an event is as the event left it, unless a comment says otherwise."""

from dataclasses import dataclass

from game.battle.events import Event
from game.conquest.values import Army, CellKind, Warrior
from game.content import Pos, Side, opponent
from game.content.words import SIDE_NAMES, counted, pos_text


def army_text(army: Army) -> str:
    return f"{SIDE_NAMES[army.side]}'s army"


@dataclass(frozen=True, slots=True)
class ArmyEvent(Event):
    army: Army

    @property
    def side(self) -> Side:
        return self.army.side


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    side: Side
    round: int

    def __str__(self) -> str:
        return f"Round {self.round}: {SIDE_NAMES[self.side]}'s turn"


@dataclass(frozen=True, slots=True)
class ArmyHealed(ArmyEvent):
    amount: int

    def __str__(self) -> str:
        return (
            f"{army_text(self.army)} regains {self.amount} health in its castle on {pos_text(self.army.pos)}"
        )


@dataclass(frozen=True, slots=True)
class Held(ArmyEvent):
    kind: CellKind
    turns_left: int

    def __str__(self) -> str:
        place = f"the {self.kind} on {pos_text(self.army.pos)}"
        return f"{SIDE_NAMES[self.side]} holds {place}: {counted(self.turns_left, 'turn')} to go"


@dataclass(frozen=True, slots=True)
class Captured(ArmyEvent):
    kind: CellKind
    former_owner: Side | None

    def __str__(self) -> str:
        whose = f"{SIDE_NAMES[self.former_owner]}'s" if self.former_owner else "the"
        return f"{SIDE_NAMES[self.side]} captures {whose} {self.kind} on {pos_text(self.army.pos)}"


@dataclass(frozen=True, slots=True)
class IncomePaid(Event):
    side: Side
    fields: tuple[Pos, ...]
    amount: int
    gold: int

    def __str__(self) -> str:
        return (
            f"{SIDE_NAMES[self.side]} collects {self.amount} gold from {counted(len(self.fields), 'field')}"
        )


@dataclass(frozen=True, slots=True)
class Hired(ArmyEvent):
    warrior: Warrior
    founded: bool  # the army is new
    gold: int

    def __str__(self) -> str:
        deed = f"{SIDE_NAMES[self.side]} hires {self.warrior.name} for {self.warrior.cost} gold"
        return f"{deed} and founds an army" if self.founded else deed


@dataclass(frozen=True, slots=True)
class Marched(ArmyEvent):
    start: Pos

    def __str__(self) -> str:
        return f"{army_text(self.army)} marches {pos_text(self.start)} -> {pos_text(self.army.pos)}"


@dataclass(frozen=True, slots=True)
class Merged(ArmyEvent):
    joined: Army  # the one that moved and is no more, where it stood before

    def __str__(self) -> str:
        start, goal = pos_text(self.joined.pos), pos_text(self.army.pos)
        return f"{army_text(self.army)} from {start} joins the one on {goal}"


@dataclass(frozen=True, slots=True)
class FightBegan(Event):
    attacker: Army
    defender: Army

    def __str__(self) -> str:
        attacker, defender = self.attacker, self.defender
        target = f"{SIDE_NAMES[defender.side]}'s on {pos_text(defender.pos)}"
        return f"{army_text(attacker)} on {pos_text(attacker.pos)} attacks {target}"


@dataclass(frozen=True, slots=True)
class FightEnded(Event):
    """The beaten army has no warriors here, and has left the map."""

    attacker: Army
    defender: Army
    winner: Side | None

    def __str__(self) -> str:
        if self.winner is None:
            return "Neither army can beat the other: the battle is broken off"
        survivors = self.attacker.warriors or self.defender.warriors
        return f"{SIDE_NAMES[self.winner]} wins the battle with {counted(len(survivors), 'warrior')} left"


@dataclass(frozen=True, slots=True)
class RansomOpened(ArmyEvent):
    """The army is as it began the battle."""

    def __str__(self) -> str:
        return f"{SIDE_NAMES[self.side]} may buy its army free"


@dataclass(frozen=True, slots=True)
class RansomOffered(Event):
    side: Side
    amount: int
    by_loser: bool

    def __str__(self) -> str:
        return f"{SIDE_NAMES[self.side]} {'offers' if self.by_loser else 'asks for'} {self.amount} gold"


@dataclass(frozen=True, slots=True)
class RansomRefused(Event):
    side: Side

    def __str__(self) -> str:
        return f"{SIDE_NAMES[self.side]} refuses a ransom"


@dataclass(frozen=True, slots=True)
class Ransomed(ArmyEvent):
    start: Pos  # where it was beaten
    amount: int
    gold: tuple[int, int]  # of sides 1 and 2

    def __str__(self) -> str:
        payment = f"{SIDE_NAMES[self.side]} pays {SIDE_NAMES[opponent(self.side)]} {self.amount} gold"
        return f"{payment}, and its army flees to {pos_text(self.army.pos)}"


@dataclass(frozen=True, slots=True)
class ArmyLost(ArmyEvent):
    """The army is as it began the battle."""

    reason: str  # why there was no ransom to haggle over; empty after a refusal

    def __str__(self) -> str:
        return f"{army_text(self.army)} is lost{': ' if self.reason else ''}{self.reason}"


@dataclass(frozen=True, slots=True)
class ConquestEnded(Event):
    winner: Side | None
    cause: str  # "castle", "resignation", "rounds" or "ruin"

    def __str__(self) -> str:
        if self.winner is None:
            ruin = "Neither side has an army, a field or the gold to hire"
            return f"{ruin if self.cause == 'ruin' else 'The rounds have run out'}: it is a draw"
        result = f"{SIDE_NAMES[self.winner]} wins"
        return (
            f"{SIDE_NAMES[opponent(self.winner)]} resigns: {result}"
            if self.cause == "resignation"
            else result
        )
