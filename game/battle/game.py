"""What a Battle and a Conquest have in common: orders, turns, the AI, and one history."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from game.battle.arguments import check_side, plain_seed
from game.battle.bots import Bot, ask, refused, seed_for_bot
from game.battle.events import Event
from game.battle.orders import Order, Resign, read_order
from game.battle.records.history import History, Reload
from game.battle.records.reloading import describe_changes, redefined
from game.battle.records.snapshots import Snapshot
from game.battle.slices import Slices, finish
from game.battle.values import IllegalOrder
from game.content import Level, Options, Pos, Seat, Side
from game.content.user_text import quoted
from game.messages import say

Thinking = Slices[list[Event]]  # an AI's turn; the game changes only at its end
SameGame = TypeVar("SameGame", bound="Game")


class UnknownOrder(IllegalOrder, ValueError):
    pass


class Game(ABC):
    """A subclass supplies the rules. Each order that is applied becomes part of a step of `history`."""

    order_kinds: ClassVar[tuple[type[Order], ...]]

    def __init__(self, level: Level, seed: int, opening: Sequence[Event] = ()) -> None:
        """A subclass calls this once its own state stands at the start."""
        self.level = level
        self.seed = seed
        self.history = History(self.snapshot(), opening)
        self.revision = 0  # goes up with every change, undo included

    @property
    @abstractmethod
    def side(self) -> Side:
        """Who must decide now."""

    @property
    @abstractmethod
    def round(self) -> int:
        """Counts from 1."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def winner(self) -> Side | None:
        """None while the game goes on, and after a draw."""

    @property
    @abstractmethod
    def phase(self) -> str: ...

    @abstractmethod
    def legal_orders(self) -> Sequence[Order]:
        """All that whoever must decide may do, but for resigning. There is none only once it is over."""

    @abstractmethod
    def order(self, pos: Pos, goal: Pos) -> list[Event]:
        """What a right click on `goal` does with the piece on `pos`."""

    @abstractmethod
    def end_turn(self) -> list[Event]: ...

    @abstractmethod
    def think(self, player: str) -> Thinking:
        """`play_ai` in slices. It may be dropped at any point."""

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def restore(self, snapshot: Snapshot) -> None: ...

    @abstractmethod
    def restarted(self: SameGame) -> SameGame:
        """A new game with the same level and seed."""

    @abstractmethod
    def _carry_out(self, order: Order) -> list[Event]:
        """Changes the state, or raises IllegalOrder and changes nothing."""

    @abstractmethod
    def _moment(self) -> object:
        """A value that changes whenever a turn or a phase ends."""

    @abstractmethod
    def _twin(self: SameGame) -> SameGame:
        """An object with a copy of the state, but with none of this class's attributes yet."""

    @abstractmethod
    def _reseed(self, seed: int) -> None: ...

    @abstractmethod
    def _recipe(self) -> tuple[type["Game"], tuple[object, ...]]:
        """The class and the arguments that start this game."""

    @abstractmethod
    def _rebuild(self, level: Level) -> None:
        """Replaces all that was made from the definitions. A `restore` follows."""

    @abstractmethod
    def _adapted(self, level: Level) -> Snapshot:
        """The present state, within the bounds of other definitions."""

    def apply(self, order: Order) -> list[Event]:
        """Raises IllegalOrder, and changes nothing, if the order is not legal now."""
        if not isinstance(order, Order):
            raise TypeError(f"an order comes from legal_orders or parse_order, and {order!r} is none")
        return self._record((order,), self._carry_out(order))

    def apply_together(self, orders: Iterable[Order], by_ai: bool = False) -> list[Event]:
        """As one step of undo: all of them, or none. Those after the end of the turn are dropped."""
        done, events, moment = [], [], self._moment()
        try:
            for order in orders:
                if self._moment() == moment:
                    events += self._carry_out(order)
                    done.append(order)
        except BaseException:
            self.restore(self.history.snapshot)
            raise
        return self._record(done, events, by_ai)

    def parse_order(self, text: str) -> Order:
        """The order that has this text, legal or not."""
        if order := read_order(text, self.order_kinds):
            return order
        raise UnknownOrder(say("{text} is not the text of an order.", text=quoted(text)))

    def resign(self, side: Side | None = None) -> list[Event]:
        """Gives the game up for `side`; by default, for the one that must decide."""
        if side is not None:
            check_side(side)
        return self.apply(Resign(1 if (side or self.side) == 1 else 2))

    def play_ai(self, player: str | Bot = "easy") -> list[Event]:
        """Has the AI of this name, or a bot, play to the end of the current turn."""
        if callable(player):
            return self.apply_together(self.orders_of(player), by_ai=True)
        return finish(self.think(player))

    def orders_of(self, bot: Bot) -> list[Order]:
        """The orders of the bot's whole turn, not yet applied. Raises BotError."""
        if self.over:
            raise IllegalOrder(say("The game is over."))
        orders: list[Order] = []
        rehearsal, moment = self.clone(), self._moment()
        while rehearsal._moment() == moment:
            copy = rehearsal.clone(seed_for_bot(self.seed, self.history.position, len(orders)))
            orders.append(ask(bot, copy, self.side))
            try:
                rehearsal.apply(orders[-1])
            except IllegalOrder as refusal:
                raise refused(bot, orders[-1], refusal.message) from None
        return orders

    @property
    def events(self) -> list[Event]:
        """All that has happened so far."""
        steps = self.history.steps[: self.history.position]
        return [*self.history.opening, *(event for step in steps for event in step.events)]

    def undo(self) -> bool:
        """Goes back to before the last order by a person or, if there is none, the AI's last turn.

        A reload on the way is undone too. Returns False if there is nothing to undo.
        """
        if self.history.position == 0:
            return False
        decision = self.history.last_decision()
        self.seek(self.history.position - 1 if decision is None else decision)
        return True

    def redo(self) -> bool:
        """Reverses an undo. Returns False if there is none to reverse."""
        if self.history.position == len(self.history.steps):
            return False
        self.seek(self.history.next_decision())
        return True

    def seek(self, position: int) -> None:
        """Goes to the state after this many steps of the history."""
        if level := self.history.seek(position):
            self._adopt(level)
        self.restore(self.history.snapshot)
        self.revision += 1

    def set_players(self, players: Sequence[Seat]) -> None:
        """Changes who sits in the two seats. It is no step of the history, and no part of the digest."""
        options = Options.model_validate(dict(self.level.options) | {"players": tuple(players)})
        self.level = self.level.model_copy(update={"options": options})

    def reload(self, level: Level) -> list[Event]:
        """Plays on with the unit types, terrains and races of `level`, keeping positions and wounds.

        It is one step of the history, or none if nothing differs.
        Raises LevelChanged, and changes nothing, if anything else differs but the players.
        """
        old, new = self.level, redefined(self.level, level)
        if new == old:
            return []
        events, snapshot = describe_changes(old, new), self._adapted(new)
        self._adopt(new)
        self.restore(snapshot)
        self.history.record((), events, self.snapshot(), by_ai=False, reload=Reload(old, new))
        self.revision += 1
        return events

    def clone(self: SameGame, seed: int | None = None) -> SameGame:
        """An independent copy, with the same history. It has the same dice, or with a seed new ones."""
        twin = self._twin()
        twin.level, twin.seed, twin.history, twin.revision = self.level, self.seed, self.history.copy(), 0
        if seed is not None:
            twin.seed = plain_seed(seed)
            twin._reseed(twin.seed)
            twin.history.amend(twin.snapshot())
        return twin

    def __copy__(self: SameGame) -> SameGame:
        return self.clone()

    def __deepcopy__(self: SameGame, memo: object) -> SameGame:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return (*self._recipe(), self.history)

    def __setstate__(self, history: History) -> None:
        self.history = history
        self.restore(history.snapshot)

    def as_played(self: SameGame) -> SameGame:
        """A clone without the steps that have been undone."""
        twin = self.clone()
        twin.history.forget_undone()
        return twin

    def digest(self) -> str:
        """A hash of the whole state, comparable within one version of the game."""
        level = self.level.model_dump_json(exclude={"options": {"players"}})
        return hashlib.sha256(f"{level}{sorted(self.snapshot().items())}".encode()).hexdigest()[:32]

    def _adopt(self, level: Level) -> None:
        self.level = level.model_copy(update={"options": self.level.options})
        self._rebuild(self.level)

    def _record(self, orders: Sequence[Order], events: list[Event], by_ai: bool = False) -> list[Event]:
        self.history.record(orders, events, self.snapshot(), by_ai)
        self.revision += 1
        return events

    def _check_unchanged(self, revision: int) -> None:
        if self.revision != revision:
            raise IllegalOrder(say("The game has changed since the AI began to think."))
