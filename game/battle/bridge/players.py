"""The computer players, by name."""

from collections.abc import Callable

from game.battle.bridge.adapter import EngineAdapter
from game.battle.compiling.loading import load_engine
from game.battle.events import Event
from game.battle.orders import Order
from game.battle.slices import Slices
from game.battle.values import Duel
from game.content import suggest
from game.engine import COMPILED
from game.engine.ai.easy import Easy
from game.engine.ai.hard import Hard
from game.engine.ai.normal import Normal
from game.engine.ai.player import Player
from game.engine.engine import Engine
from game.engine.model.state import State

AI_PLAYERS: dict[str, Callable[[Engine], Player]] = {"easy": Easy, "normal": Normal, "hard": Hard}
NODES_IN_A_SLICE = 200 if COMPILED else 2  # a millisecond or two


def check_ai_name(name: str) -> None:
    if name not in AI_PLAYERS:
        known = ", ".join(AI_PLAYERS)
        raise ValueError(
            f'there is no AI called "{name}"{suggest(name, AI_PLAYERS) or "."} The AIs are: {known}'
        )


class AiRunner:
    """A second engine, on which the AI plays its turn while the battle itself stays as it is."""

    def __init__(self, original: EngineAdapter, duel: Duel | None = None) -> None:
        self._duel = duel
        self.adapter = EngineAdapter(original.book, Engine(original.state.duplicate()))
        self._players: dict[str, Player] = {}

    def play_turn(self, name: str, start: State) -> Slices[tuple[list[Order], list[Event]]]:
        adapter, state = self.adapter, self.adapter.state
        if name not in self._players:
            self._go_to_opening()
            self._players[name] = AI_PLAYERS[name](adapter.engine)
        player = self._players[name]
        state.copy_from(start)
        player.start_turn()
        orders, events, turn = [], [], state.turns
        while state.turns == turn and not state.over:
            if player.think(NODES_IN_A_SLICE):
                player.next_order()
                for order in adapter.planned_orders():
                    if state.turns == turn and not state.over:
                        events += adapter.apply(order)
                        orders.append(order)
            yield
        return orders, events

    def _go_to_opening(self) -> None:
        """An AI evaluates the unit types as it is made, so it must always be made in the same state."""
        book = self.adapter.book
        if book.rules.tagging or any(kind.modifiers or kind.auras for kind in book.kinds):
            self.adapter.state.copy_from(load_engine(book.level, 0, self._duel, book).state)
