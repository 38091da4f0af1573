"""Has the AI take one decision after another, through the same referee as a person."""

from collections.abc import Generator

from game.battle.events import Event
from game.battle.orders import Order
from game.conquest.ai.general import General
from game.conquest.ai.haggling import haggle
from game.conquest.odds import Oracle
from game.conquest.referee import Referee


def play_until_handover(
    referee: Referee, oracle: Oracle, player: str
) -> Generator[None, None, tuple[list[Order], list[Event]]]:
    state = referee.state
    side, phase = state.side, state.phase
    orders, events = list[Order](), list[Event]()
    while not state.over and (state.side, state.phase) == (side, phase):
        if phase == "battle":
            given, told = yield from referee.play_warrior(player)
        else:
            given = [haggle(state.ransom) if state.ransom else General(state, oracle).decide()]
            told = referee.apply(given[0])
        orders += given
        events += told
        yield
    return orders, events
