"""Has the AI take one decision after another, through the same referee as a person."""

from collections.abc import Generator

from game.battle.events import Event
from game.battle.orders import EndTurn, Order
from game.conquest.ai.doctrine import DOCTRINES, Doctrine
from game.conquest.ai.general import play_turn
from game.conquest.ai.haggling import haggle
from game.conquest.ai.lookahead import choose_plan
from game.conquest.ai.position import Position
from game.conquest.odds import Oracle
from game.conquest.referee import Referee


def play_until_handover(
    referee: Referee, oracle: Oracle, player: str
) -> Generator[None, None, tuple[list[Order], list[Event]]]:
    state, doctrine = referee.state, DOCTRINES[player]
    side, phase = state.side, state.phase
    orders, events = list[Order](), list[Event]()
    while not state.over and (state.side, state.phase) == (side, phase):
        if phase == "battle":
            given, told = yield from referee.play_warrior(player)
        else:
            position, ransom = Position(state, oracle), state.ransom
            given = (
                [haggle(ransom, position, doctrine)]
                if ransom
                else (yield from _map_orders(position, doctrine))
            )
            told = [event for order in given for event in referee.apply(order)]
        orders += given
        events += told
        yield
    return orders, events


def _map_orders(position: Position, doctrine: Doctrine) -> Generator[None, None, list[Order]]:
    """Up to the first attack, whose end cannot be known, or else to the end of the turn."""
    plan = yield from choose_plan(position, doctrine)
    orders = position.orders = []
    play_turn(position, doctrine, plan)
    return orders if position.orders is None else [*orders, EndTurn()]
