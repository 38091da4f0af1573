"""The computer players, by name."""

from collections.abc import Callable

from game.battle.game import Thinking
from game.battle.reader import Reader
from game.content import Level, suggest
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

    def __init__(self, level: Level, state: State) -> None:
        self.engine = Engine(state.duplicate())
        self._reader = Reader(level, self.engine)
        self._players: dict[str, Player] = {}

    def play_turn(self, name: str, start: State) -> Thinking:
        if name not in self._players:
            self._players[name] = AI_PLAYERS[name](self.engine)
        player, state = self._players[name], self.engine.state
        state.copy_from(start)
        player.start_turn()
        events, turn = [], state.turns
        while state.turns == turn and not state.over:
            if player.think(NODES_IN_A_SLICE):
                events += self._reader.issue(player.next_order())
            yield
        return events
