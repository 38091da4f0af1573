"""Whole games between two AIs, played over and over on the same buffers."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.player import Player
from game.engine.engine import Engine
from game.engine.mechanics.events import EventKind
from game.engine.mechanics.order import Order, Refusal
from game.engine.model.state import State

THINK_SLICE: Final = 1 << 30


class Tally:
    """Totals over all the games played, by unit id."""

    def __init__(self, units: i64) -> None:
        self.dealt = vec[i64]([0] * units)
        self.taken = vec[i64]([0] * units)
        self.kills = vec[i64]([0] * units)
        self.fielded = vec[i64]([0] * units)  # how often it has come into a battle after its start
        self.survived = vec[i64]([0] * units)


class Match:
    def __init__(self, engine: Engine, first: Player, second: Player) -> None:
        """Every game starts from the engine's state as it is now."""
        self.engine = engine
        self.start: State = engine.state.duplicate()
        self.unopened = engine.unopened if engine.state.turns == 0 else None
        self.first = first
        self.second = second
        self.tally = Tally(len(engine.state.units))

    def play(self, seed: i64) -> i64:
        """Plays one game and returns the winner, or 0 for a draw."""
        state = self.engine.state
        unopened = self.unopened
        state.copy_from(self.start if unopened is None else unopened)
        state.seed(seed)
        if unopened is not None:
            self.engine.referee.open_battle()
        while not state.over:
            self.play_turn()
        for unit in state.units:
            self.tally.survived[unit.id] += i64(unit.is_alive())
        return state.winner

    def play_turn(self) -> None:
        state = self.engine.state
        player, turn = self.first if state.side == 1 else self.second, state.turns
        player.start_turn()
        while state.turns == turn and not state.over:
            if player.think(THINK_SLICE):
                self.issue(player.next_order())

    def issue(self, order: Order) -> None:
        referee = self.engine.referee
        refusal = referee.issue(order)
        assert refusal is Refusal.NONE, refusal
        for index in range(referee.events.count):
            event = referee.events.slots[index]
            if event.kind is EventKind.STRUCK:
                self.tally.dealt[event.actor] += event.amount
                self.tally.taken[event.target] += event.amount
            elif event.kind is EventKind.SUMMONED or event.kind is EventKind.ARRIVED:
                self.tally.fielded[event.target] += 1
            elif event.kind is EventKind.DIED:
                self.tally.kills[event.actor] += 1
