"""What a screen tells a player beyond the state itself: cells, open actions, countdowns and odds."""

from dataclasses import dataclass

from game.battle.orders import Order
from game.conquest.ai.haggling import fair_ransom
from game.conquest.conquest import Conquest
from game.conquest.orders import Hire, March
from game.conquest.ransoms import refuge
from game.conquest.referee import must_strike
from game.conquest.refusals import MarchKind, hire_refusal, march_kind, offer_refusal, order_refusal
from game.conquest.turns import is_pay_round
from game.conquest.values import FIELD_INCOME, TURNS_TO_CAPTURE, Army, CellKind
from game.content import SIDES, Pos, Side, UnitType
from game.content.words import SIDE_NAMES, pos_text
from game.messages import Message, named, say, say_count

_RULES: dict[CellKind, Message] = {
    "empty": say("Armies can stand and fight here."),
    "mountain": say("Only an army in which every warrior flies can enter."),
    "field": say(
        "Stand here for {turns} turns to capture it. It pays its owner {gold} gold in every even round.",
        turns=TURNS_TO_CAPTURE["field"],
        gold=FIELD_INCOME,
    ),
    "castle": say(
        "Its owner hires and heals here. An enemy that stands here for {turns} turns wins the game.",
        turns=TURNS_TO_CAPTURE["castle"],
    ),
}


def _title(kind: CellKind, owner: Side | None) -> Message:
    if owner is None:
        return {"empty": say("Open ground"), "mountain": say("Mountain")}.get(kind, say("Field"))
    side = SIDE_NAMES[owner]
    return say("{side}'s castle", side=side) if kind == "castle" else say("{side}'s field", side=side)


@dataclass(frozen=True, slots=True)
class Hiring:
    """A warrior on offer. With a `refusal`, it cannot be hired now."""

    kind: UnitType
    refusal: Message | None

    @property
    def label(self) -> Message:
        return say("Hire {warrior}", warrior=named(self.kind.name))

    @property
    def order(self) -> Order:
        return Hire(self.kind.id)


@dataclass(frozen=True, slots=True)
class Command:
    """An order that sends an army to a cell. With a `refusal`, it cannot be given now."""

    deed: MarchKind
    army: Army
    goal: Pos
    refusal: Message | None

    @property
    def label(self) -> Message:
        cell = pos_text(self.army.pos)
        return {
            "move": say("Move here from {cell}", cell=cell),
            "merge": say("Merge from {cell}", cell=cell),
            "attack": say("Attack from {cell}", cell=cell),
        }[self.deed]

    @property
    def order(self) -> Order:
        return March(self.army.pos, self.goal)


@dataclass(frozen=True, slots=True)
class Capture:
    pos: Pos
    side: Side  # who is capturing it
    turns_left: int

    def message(self) -> Message:
        return say_count(
            "{side} captures it in {count} turn.", "{side} captures it in {count} turns.",
            self.turns_left, side=SIDE_NAMES[self.side],
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class CellReport:
    """All that a cell's pop-up shows."""

    title: Message
    description: Message
    army: Army | None
    capture: Capture | None
    hirings: tuple[Hiring, ...]  # in the castle of the side on turn
    commands: tuple[Command, ...]  # one for each army of the side on turn that stands elsewhere


@dataclass(frozen=True, slots=True)
class Income:
    """What the fields that a side owns now will pay it, and in which round."""

    fields: int
    amount: int
    next_round: int


class Adviser:
    def __init__(self, conquest: Conquest) -> None:
        self._conquest = conquest

    @property
    def turn(self) -> Side:
        """Whose turn it is on the map, whoever must decide in a battle or a ransom."""
        return self._conquest.state.turn

    def castle(self, side: Side) -> Pos:
        return self._conquest.state.land.castles[side]

    def owners(self) -> dict[Pos, Side]:
        """The owner of each castle, and of each field that has one."""
        return {self.castle(side): side for side in SIDES} | self._conquest.state.owners

    def may_pass(self) -> bool:
        """Whether the warrior on turn in a battle may strike nobody."""
        battle = self._conquest.battle
        return bool(battle and battle.active and not must_strike(battle))

    def report(self, pos: Pos) -> CellReport:
        state = self._conquest.state
        pos = state.land.checked(pos)
        kind, owner = state.land.kind(pos), state.owner(pos)
        title = _title(kind, owner)
        capture = next((capture for capture in self.captures() if capture.pos == pos), None)
        hirings = self.hirings() if pos == state.land.castles[state.turn] else []
        commands = [self.command(army, pos) for army in state.armies_of(state.turn) if army.pos != pos]
        return CellReport(title, _RULES[kind], state.army_at(pos), capture, tuple(hirings), tuple(commands))

    def hirings(self) -> list[Hiring]:
        """For the side on turn, cheapest first."""
        state = self._conquest.state
        return [
            Hiring(kind, hire_refusal(state, state.turn, kind)) for kind in state.warrior_types(state.turn)
        ]

    def command(self, army: Army, goal: Pos) -> Command:
        """What ordering the army to this cell would mean."""
        state = self._conquest.state
        goal = state.land.checked(goal)
        return Command(march_kind(state, army, goal), army, goal, order_refusal(state, army, goal))

    def steps(self, army: Army) -> set[Pos]:
        """The cells that the army can move to now, a merge included."""
        return {command.goal for command in self._open_commands(army) if command.deed != "attack"}

    def targets(self, army: Army) -> set[Pos]:
        """The cells of the enemies that the army can attack now, from where it stands."""
        return {command.goal for command in self._open_commands(army) if command.deed == "attack"}

    def ready_armies(self) -> list[Army]:
        """Those that can still move or attack in this turn."""
        return [army for army in self._conquest.armies if self._open_commands(army)]

    def idle_armies(self) -> list[Army]:
        """Those that can still move in this turn, and would give up no capture by it."""
        capturing = {capture.pos for capture in self.captures()}
        return [army for army in self.ready_armies() if self.steps(army) and army.pos not in capturing]

    def captures(self) -> list[Capture]:
        state = self._conquest.state
        return [
            Capture(army.pos, army.side, needed - army.turns_held)
            for army in filter(state.is_capturing, self._conquest.armies)
            if (needed := TURNS_TO_CAPTURE[state.land.kind(army.pos)]) > army.turns_held
        ]

    def income(self, side: Side) -> Income:
        state = self._conquest.state
        next_turn = state.round + (side <= state.turn)
        pay_round = next_turn if is_pay_round(next_turn) else next_turn + 1
        return Income(len(state.fields_of(side)), state.income(side), pay_round)

    def win_chance(self, attacker: Army, defender: Army) -> float:
        return self._conquest.oracle.win_chance(attacker, defender)

    def offer_refusal(self, gold: int) -> Message | None:
        return offer_refusal(self._conquest.state, gold)

    def suggested_ransom(self) -> int | None:
        """At first what the AI holds fair, if the loser has it; then halfway between the two sides."""
        ransom = self._conquest.ransom
        if ransom and ransom.sums:
            return sum((ransom.most, *ransom.sums)[-2:]) // 2
        return min(ransom.most, fair_ransom(ransom)) if ransom else None

    def refuge(self) -> Pos | None:
        """Where the beaten army would flee to."""
        ransom = self._conquest.ransom
        return refuge(self._conquest.state, ransom.loser) if ransom else None

    def _open_commands(self, army: Army) -> list[Command]:
        commands = (self.command(army, pos) for pos in self._conquest.state.land.neighbours(army.pos))
        return [command for command in commands if not command.refusal]
