"""The computer players, by name."""

from collections.abc import Callable, Generator

from game.battle.clerk import Clerk
from game.battle.events import Event
from game.battle.orders import Order
from game.content import suggest
from game.engine import COMPILED
from game.engine.ai.easy import Easy
from game.engine.ai.hard import Hard
from game.engine.ai.normal import Normal
from game.engine.ai.player import Player
from game.engine.engine import Engine
from game.engine.state import State

AI_PLAYERS: dict[str, Callable[[Engine], Player]] = {"easy": Easy, "normal": Normal, "hard": Hard}
NODES_IN_A_SLICE = 200 if COMPILED else 2  # a millisecond or two


def check_ai_name(name: str) -> None:
    if name not in AI_PLAYERS:
        known = ", ".join(AI_PLAYERS)
        raise ValueError(
            f'there is no AI called "{name}"{suggest(name, AI_PLAYERS) or "."} The AIs are: {known}'
        )


class Rehearsal:
    """A second engine, on which the AI plays its turn while the battle itself stays as it is."""

    def __init__(self, original: Clerk) -> None:
        self.clerk = Clerk(original.book, Engine(original.state.duplicate()))
        self._players: dict[str, Player] = {}

    def play_turn(self, name: str, start: State) -> Generator[None, None, tuple[list[Order], list[Event]]]:
        clerk, state = self.clerk, self.clerk.state
        if name not in self._players:
            self._players[name] = AI_PLAYERS[name](clerk.engine)
        player = self._players[name]
        state.copy_from(start)
        player.start_turn()
        orders, events, turn = [], [], state.turns
        while state.turns == turn and not state.over:
            if player.think(NODES_IN_A_SLICE):
                player.next_order()
                for order in clerk.planned_orders():
                    if state.turns == turn and not state.over:
                        events += clerk.apply(order)
                        orders.append(order)
            yield
        return orders, events
