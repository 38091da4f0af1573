"""What happened on the map. An army in an event is as the event left it, unless a comment says otherwise.

A save's rows follow from these classes, as they do from a battle's events.
"""

from dataclasses import dataclass
from typing import Literal

from game.battle.events import Event, result_line
from game.conquest.values import Army, Warrior
from game.content import Pos, Side, opponent
from game.content.words import SIDE_NAMES, SideNames, pos_text
from game.messages import Message, named, say, say_count

Prize = Literal["field", "castle"]
Loss = Literal["refused", "at_castle", "ransomed_before", "no_gold", "no_refuge", "both_fell"]
Ending = Literal["castle", "resignation", "rounds", "ruin"]


@dataclass(frozen=True, slots=True)
class ArmyEvent(Event):
    army: Army

    @property
    def side(self) -> Side:
        return self.army.side

    def words(self, sides: SideNames) -> dict[str, object]:
        return {
            "side": sides[self.side],
            "enemy": sides[opponent(self.side)],
            "cell": pos_text(self.army.pos),
        }


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    side: Side
    round: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("Round {round}: {side}'s turn", round=self.round, side=sides[self.side])


@dataclass(frozen=True, slots=True)
class ArmyHealed(ArmyEvent):
    amount: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say(
            "{side}'s army regains {amount} health in its castle on {cell}",
            amount=self.amount,
            **self.words(sides),
        )


@dataclass(frozen=True, slots=True)
class Held(ArmyEvent):
    kind: Prize
    turns_left: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if self.kind == "castle":
            return say_count(
                "{side} holds the castle on {cell}: {count} turn to go",
                "{side} holds the castle on {cell}: {count} turns to go",
                self.turns_left, **self.words(sides),
            )  # fmt: skip
        return say_count(
            "{side} holds the field on {cell}: {count} turn to go",
            "{side} holds the field on {cell}: {count} turns to go",
            self.turns_left, **self.words(sides),
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Captured(ArmyEvent):
    kind: Prize
    former_owner: Side | None

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if self.kind == "castle":
            return say("{side} captures {enemy}'s castle on {cell}", **self.words(sides))
        if self.former_owner:
            return say("{side} captures {enemy}'s field on {cell}", **self.words(sides))
        return say("{side} captures the field on {cell}", **self.words(sides))


@dataclass(frozen=True, slots=True)
class IncomePaid(Event):
    side: Side
    fields: tuple[Pos, ...]
    amount: int
    gold: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say_count(
            "{side} collects {amount} gold from {count} field",
            "{side} collects {amount} gold from {count} fields",
            len(self.fields), side=sides[self.side], amount=self.amount,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Hired(ArmyEvent):
    warrior: Warrior
    founded: bool  # the army is new
    gold: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        words = {"side": sides[self.side], "warrior": named(self.warrior.name), "cost": self.warrior.cost}
        if self.founded:
            return say("{side} hires {warrior} for {cost} gold and founds an army", **words)
        return say("{side} hires {warrior} for {cost} gold", **words)


@dataclass(frozen=True, slots=True)
class Marched(ArmyEvent):
    start: Pos

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{side}'s army marches {start} -> {cell}", start=pos_text(self.start), **self.words(sides))


@dataclass(frozen=True, slots=True)
class Merged(ArmyEvent):
    joined: Army  # the one that moved and is no more, where it stood before

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        start = pos_text(self.joined.pos)
        return say("{side}'s army from {start} joins the one on {cell}", start=start, **self.words(sides))


@dataclass(frozen=True, slots=True)
class FightBegan(Event):
    attacker: Army
    defender: Army

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say(
            "{side}'s army on {start} attacks {enemy}'s on {cell}",
            side=sides[self.attacker.side], start=pos_text(self.attacker.pos),
            enemy=sides[self.defender.side], cell=pos_text(self.defender.pos),
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class FightEnded(Event):
    """A beaten army has no warriors here, and has left the map."""

    attacker: Army
    defender: Army
    winner: Side | None

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        survivors = self.attacker.warriors or self.defender.warriors
        if self.winner is None:
            if survivors:
                return say("Neither army can beat the other: the battle is broken off")
            return say("Nobody is left standing: both armies are lost")
        return say_count(
            "{side} wins the battle with {count} warrior left",
            "{side} wins the battle with {count} warriors left",
            len(survivors), side=sides[self.winner],
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class RansomOpened(ArmyEvent):
    """The army is as it began the battle."""

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{side} may buy its army free", side=sides[self.side])


@dataclass(frozen=True, slots=True)
class RansomOffered(Event):
    side: Side
    amount: int
    by_loser: bool

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if self.by_loser:
            return say("{side} offers {amount} gold", side=sides[self.side], amount=self.amount)
        return say("{side} asks for {amount} gold", side=sides[self.side], amount=self.amount)


@dataclass(frozen=True, slots=True)
class RansomRefused(Event):
    side: Side

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{side} refuses a ransom", side=sides[self.side])


@dataclass(frozen=True, slots=True)
class Ransomed(ArmyEvent):
    start: Pos  # where it was beaten
    amount: int
    gold: tuple[int, int]  # of sides 1 and 2

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say(
            "{side} pays {enemy} {amount} gold, and its army flees to {cell}",
            amount=self.amount,
            **self.words(sides),
        )


@dataclass(frozen=True, slots=True)
class ArmyLost(ArmyEvent):
    """The army is as it began the battle."""

    reason: Loss  # why there was no ransom

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        side = sides[self.side]
        return {
            "at_castle": say(
                "{side}'s army is lost: there is no ransom after a battle at a castle", side=side
            ),
            "ransomed_before": say("{side}'s army is lost: it has been ransomed once already", side=side),
            "no_gold": say("{side}'s army is lost: there is no gold for a ransom", side=side),
            "no_refuge": say("{side}'s army is lost: it has nowhere to flee to", side=side),
        }.get(self.reason, say("{side}'s army is lost", side=side))


@dataclass(frozen=True, slots=True)
class ConquestEnded(Event):
    winner: Side | None
    cause: Ending

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if self.cause == "ruin":
            return say("Neither side has an army, a field or the gold to hire: it is a draw")
        return result_line(self.winner, self.cause, sides)
