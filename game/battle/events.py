"""What happened, with the values that resulted and its line in the log.

Each event is defined here alone: a save's row is its class's name and its fields, in this order, less any
last ones that have their defaults. So never rename a class, and add a field only at the end, with a default.
"""

from dataclasses import dataclass
from typing import Literal

from game.content import Pos, Side, opponent
from game.content.wording.terms import all_of
from game.content.words import SIDE_NAMES, SideNames, pos_text
from game.messages import Message, listing, named, named_count, say, say_count, sentences


@dataclass(frozen=True, slots=True)
class Who:
    """A unit, and where it stood as the event began."""

    id: int
    name: str
    side: Side
    pos: Pos

    @property
    def title(self) -> Message:
        return named(self.name)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Event:
    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        raise NotImplementedError

    def __str__(self) -> str:
        """Its line in the log, in English."""
        return str(self.message())


@dataclass(frozen=True, slots=True)
class UnitEvent(Event):
    unit: Who


@dataclass(frozen=True, slots=True)
class Moved(UnitEvent):
    path: tuple[Pos, ...]
    cost: int
    mp: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        start, end = pos_text(self.unit.pos), pos_text(self.path[-1])
        return say(
            "{unit} walks {start} -> {end} ({cost} MP)",
            unit=self.unit.title,
            start=start,
            end=end,
            cost=self.cost,
        )


@dataclass(frozen=True, slots=True)
class Placed(UnitEvent):
    """The unit was moved within the start zone, before the battle began."""

    to: Pos

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{unit} takes its place on {tile}", unit=self.unit.title, tile=pos_text(self.to))


@dataclass(frozen=True, slots=True)
class Died(UnitEvent):
    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{unit} dies", unit=self.unit.title)


@dataclass(frozen=True, slots=True)
class Arrived(UnitEvent):
    """One of the level's events has brought it."""

    health: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{unit} arrives on {tile}", unit=self.unit.title, tile=pos_text(self.unit.pos))


@dataclass(frozen=True, slots=True)
class Paid:
    pool: str
    left: int


@dataclass(frozen=True, slots=True)
class Cause:
    """The rule behind an effect."""

    action: str = ""  # as `Battle.act` names it; empty for a passive, and for a status that runs out
    paid: tuple[Paid, ...] = ()  # on the first event of an action, what its cost left in the user's pools
    says: str = ""  # the rule's own line for the log
    animation: Literal["", "blink", "spell", "glow"] = ""  # if the rule names one
    spreads: bool = False  # it may fall on many at once
    name: str = ""  # of a passive, or of the status that brings it; of an action, if its rule gives one


@dataclass(frozen=True, slots=True)
class EffectEvent(UnitEvent):
    target: Who
    cause: Cause

    @property
    def action(self) -> str:
        return self.cause.action

    @property
    def is_on_itself(self) -> bool:
        return self.target.id == self.unit.id

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        words = {"unit": self.unit.title, "target": self.target.title, "amount": self.figure}
        return named(self.cause.says, **words) if self.cause.says else self.plainly(**words)

    @property
    def figure(self) -> int:
        """What {amount} stands for."""
        return 0

    def plainly(self, **words: object) -> Message:
        """The default line, for a rule that has none of its own."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Wasted(EffectEvent):
    """An action that changed nothing."""

    def plainly(self, **words: object) -> Message:
        return say("{unit} uses {action} to no effect", action=named(self.cause.name or self.action), **words)


@dataclass(frozen=True, slots=True)
class Blow:
    """The terms of the arithmetic of a blow, or of a heal."""

    base: int
    armor: int = 0
    critical: bool = False
    evaded: bool = False
    divisor: int = 1
    divisor_name: str = ""
    armor_name: str = ""
    share: int = 100
    boosts: tuple[str, ...] = ()  # the passives that made `base` of the user's usual damage
    usual: int = 0  # if there are any

    def after(self, line: Message, for_player: bool = False) -> Message:
        """The line, with the working behind it unless the blow is plain."""
        armor = say("{name} armour {percent}%", name=named(self.armor_name), percent=self.armor)
        terms = [
            (self.share != 100, say("×{percent}%", percent=self.share)),
            (self.critical, say("critical ×2")),
            (self.divisor > 1, say("{name} ÷{divisor}", name=named(self.divisor_name), divisor=self.divisor)),
            (self.armor > 0, armor if self.armor_name else say("armour {percent}%", percent=self.armor)),
            (self.evaded, say("evaded ÷10")),
        ]
        applied = [term for applies, term in terms if applies]
        base: object = self.base
        if for_player and self.boosts:
            words = {
                "usual": self.usual,
                "base": base,
                "rules": all_of([named(each) for each in self.boosts]),
            }
            is_raised = self.base > self.usual
            base = (
                say("{usual} raised to {base} by {rules}", **words)
                if is_raised
                else say("{usual} lowered to {base} by {rules}", **words)
            )
        elif not applied:
            return line
        working = listing([base, *applied])
        if for_player:  # "for 20: 50" would read as a time of day
            return say("{line} (base {working})", line=line, working=working)
        return say("{line}: {working}", line=line, working=working)


@dataclass(frozen=True, slots=True)
class Struck(EffectEvent):
    damage: int
    health: int  # the target's
    blow: Blow
    line: tuple[Pos, ...]  # the way it took, ending on the target
    stray: bool = False  # it was aimed at an enemy, and landed on a friend

    @property
    def figure(self) -> int:
        return self.damage

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        line = EffectEvent.message(self)
        return self.blow.after(
            say("By mistake: {line}", line=line) if self.stray and self.cause.says else line
        )

    def plainly(self, **words: object) -> Message:
        if self.stray:
            return say("{unit} hits its own {target} by mistake for {amount}", **words)
        if self.cause.name and not self.action:
            if self.is_on_itself:
                return say("{target} takes {amount} damage ({rule})", rule=named(self.cause.name), **words)
            return say("{unit} hits {target} for {amount} ({rule})", rule=named(self.cause.name), **words)
        if self.is_on_itself:
            return say("{target} takes {amount} damage", **words)
        return say("{unit} hits {target} for {amount}", **words)

    def __str__(self) -> str:
        if not (self.stray and self.cause.says):
            return str(self.message())
        victim = f"its own {self.target} by mistake"
        return str(self.blow.after(named(self.cause.says, unit=self.unit, target=victim, amount=self.damage)))


@dataclass(frozen=True, slots=True)
class Healed(EffectEvent):
    amount: int
    health: int
    blow: Blow

    @property
    def figure(self) -> int:
        return self.amount

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return self.blow.after(EffectEvent.message(self))

    def plainly(self, **words: object) -> Message:
        if self.cause.name and not self.action:
            return say("{target} regains {amount} health ({rule})", rule=named(self.cause.name), **words)
        if self.is_on_itself:
            return say("{unit} heals itself by {amount}", **words)
        return say("{unit} heals {target} by {amount}", **words)


@dataclass(frozen=True, slots=True)
class Resurrected(EffectEvent):
    """The target's `pos` is where it returns."""

    health: int

    @property
    def figure(self) -> int:
        return self.health

    def plainly(self, **words: object) -> Message:
        tile = pos_text(self.target.pos)
        if self.is_on_itself:
            return say("{unit} rises again on {tile} with {amount} health", tile=tile, **words)
        return say("{unit} resurrects {target} on {tile} with {amount} health", tile=tile, **words)


@dataclass(frozen=True, slots=True)
class Summoned(EffectEvent):
    health: int

    def plainly(self, **words: object) -> Message:
        return say("{unit} summons {target} on {tile}", tile=pos_text(self.target.pos), **words)


@dataclass(frozen=True, slots=True)
class Shifted(EffectEvent):
    """The target has come to another tile without walking."""

    to: Pos
    how: Literal["push", "pull", "jump"]

    def plainly(self, **words: object) -> Message:
        words |= {"start": pos_text(self.target.pos), "end": pos_text(self.to)}
        if self.how == "jump":
            return say("{unit} jumps from {start} to {end}", **words)
        if self.how == "pull":
            return say("{unit} pulls {target} from {start} to {end}", **words)
        return say("{unit} pushes {target} from {start} to {end}", **words)


@dataclass(frozen=True, slots=True)
class Given(EffectEvent):
    """A pool was filled or, with a negative amount, drained."""

    pool: str
    amount: int
    left: int
    name: str = ""  # of the pool, if it is not its id
    one: str = ""  # that name in the singular

    @property
    def figure(self) -> int:
        return abs(self.amount)

    @property
    def pool_name(self) -> Message:
        many = self.name or self.pool.replace("_", " ")
        return named_count(self.one, many, self.figure) if self.one else named(many)

    def plainly(self, **words: object) -> Message:
        words["pool"] = self.pool_name
        if self.amount < 0:
            return say("{target} loses {amount} {pool}", **words)
        if self.is_on_itself:
            return say("{unit} regains {amount} {pool}", **words)
        return say("{unit} gives {target} {amount} {pool}", **words)


@dataclass(frozen=True, slots=True)
class Mark:
    """A status, as an event names it."""

    id: str
    says: str = ""  # its own line for the log
    name: str = ""  # if it has no such line


@dataclass(frozen=True, slots=True)
class StatusEvent(EffectEvent):
    statuses: tuple[Mark, ...]

    def plainly(self, **words: object) -> Message:
        return sentences((self.line_of(mark) for mark in self.statuses), "; ")

    def line_of(self, mark: Mark) -> Message:
        return named(mark.says, unit=self.target.title, target=self.target.title, amount=self.figure)

    def __str__(self) -> str:
        """Lines with one subject are run together."""
        first, *others = lines = [str(self.line_of(mark)) for mark in self.statuses]
        subject = f"{self.target} "
        if self.cause.says or not all(line.startswith(subject) for line in lines):
            return str(self.message())
        return " and ".join([first, *(line.removeprefix(subject) for line in others)])


@dataclass(frozen=True, slots=True)
class Gained(StatusEvent):
    turns: int = 1

    @property
    def figure(self) -> int:
        return self.turns

    def line_of(self, mark: Mark) -> Message:
        if mark.says:
            return StatusEvent.line_of(self, mark)
        return say_count(
            "{unit} is {status} for {count} turn", "{unit} is {status} for {count} turns", self.turns,
            unit=self.target.title, status=named(mark.name),
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Lost(StatusEvent):
    def line_of(self, mark: Mark) -> Message:
        if mark.says:
            return StatusEvent.line_of(self, mark)
        return say("{unit} is no longer {status}", unit=self.target.title, status=named(mark.name))


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    side: Side
    round: int  # of the next turn

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return say("{side} ends its turn", side=sides[self.side])


@dataclass(frozen=True, slots=True)
class Said(Event):
    """What one of the level's events tells the player."""

    text: str
    speaker: str = ""

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if self.speaker:
            return say("{speaker}: “{text}”", speaker=named(self.speaker), text=named(self.text))
        return say("“{text}”", text=named(self.text))


@dataclass(frozen=True, slots=True)
class Holding(Event):
    """A round has ended, and the count of a goal to hold has gone up, or back to 0."""

    goal: int  # its index among the level's
    side: Side
    rounds: int
    needed: int

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        if sides is not SIDE_NAMES:
            return self._for_any_name(sides[self.side])
        if not self.rounds:
            return say("{side} no longer holds its goal", side=sides[self.side])
        return say_count(
            "{side} has held its goal for {rounds} of {count} round",
            "{side} has held its goal for {rounds} of {count} rounds",
            self.needed, side=sides[self.side], rounds=self.rounds,
        )  # fmt: skip

    def _for_any_name(self, side: Message) -> Message:
        if not self.rounds:
            return say("{side} lost hold of the goal", side=side)
        return say_count(
            "{side} held the goal: {rounds} of {count} round",
            "{side} held the goal: {rounds} of {count} rounds",
            self.needed, side=side, rounds=self.rounds,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    winner: Side | None
    cause: Literal["rout", "resignation", "rounds", "goal"] = "rout"
    goal: int = 0  # the index of the first that was met, if that is the cause

    @property
    def resigned(self) -> bool:
        return self.cause == "resignation"

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        return result_line(self.winner, self.cause, sides)


def result_line(winner: Side | None, cause: str, sides: SideNames) -> Message:
    if winner is None:
        if cause == "rounds":
            return say("The rounds have run out: it is a draw")
        if cause == "goal":
            return say("Both sides have won at once: it is a draw")
        return say("Nobody is left standing: it is a draw")
    if sides is not SIDE_NAMES:
        return _victory_line(sides[winner], sides[opponent(winner)], cause)
    if cause == "resignation":
        return say("{loser} resigns: {side} wins", loser=sides[opponent(winner)], side=sides[winner])
    if cause == "goal":
        return say("{side} has met its goal, and wins", side=sides[winner])
    return say("{side} wins", side=sides[winner])


def _victory_line(side: Message, loser: Message, cause: str) -> Message:
    """A name that a level gives may be a plural, as "Raiders" is, so no verb has to agree with it."""
    if cause == "resignation":
        return say("{loser} resigned: {side} won", loser=loser, side=side)
    return say("{side} met the goal, and won", side=side) if cause == "goal" else say("{side} won", side=side)


_WORDS = {
    "max_health": say("health"),
    "attack_damage": say("damage"),
    "attack_range": say("range"),
    "movement_speed": say("speed"),
    "armor": say("armour"),
    "armor_factor": say("armour factor"),
}


@dataclass(frozen=True, slots=True)
class Change:
    how: Literal["gains", "loses", "another", "no", "value"]
    what: str  # a key of a file, or the name of what was gained or lost
    old: str = ""
    new: str = ""

    def message(self) -> Message:
        what = _WORDS.get(self.what) or named(self.what.replace("_", " "))
        return {
            "gains": say("gains {what}", what=named(self.what)),
            "loses": say("loses {what}", what=named(self.what)),
            "another": say("another {what}", what=what),
            "no": say("no {what}", what=what),
            "value": say("{what} {old} -> {new}", what=what, old=self.old, new=self.new),
        }[self.how]


@dataclass(frozen=True, slots=True)
class Redefined(Event):
    """A reload changed a unit type, a terrain or a race."""

    name: str
    changes: tuple[Change, ...]

    def message(self, sides: SideNames = SIDE_NAMES) -> Message:
        changes = listing(change.message() for change in self.changes)
        return say("{name} has changed: {changes}", name=named(self.name), changes=changes)
