"""Has the AI take one decision after another, through the same referee as a person."""

from collections.abc import Iterator
from itertools import chain

from game.battle.events import Event
from game.battle.orders import EndTurn, Order
from game.battle.records.history import History
from game.battle.slices import Slices
from game.conquest.ai.doctrine import DOCTRINES, Doctrine
from game.conquest.ai.general import play_turn
from game.conquest.ai.haggling import haggle
from game.conquest.ai.lookahead import break_out, choose_plan
from game.conquest.ai.position import Position
from game.conquest.ai.ruts import Rut, find_rut
from game.conquest.odds import Oracle
from game.conquest.referee import Referee


def play_until_handover(
    referee: Referee, oracle: Oracle, player: str, history: History
) -> Slices[tuple[list[Order], list[Event]]]:
    state, doctrine = referee.state, DOCTRINES[player]
    side, phase = state.side, state.phase
    orders, events = list[Order](), list[Event]()
    while not state.over and (state.side, state.phase) == (side, phase):
        if phase == "battle":
            given, told = yield from referee.play_warrior(player)
        else:
            position = Position(state, oracle)
            if state.ransom:
                given = [haggle(state.ransom, position, doctrine)]
            else:
                rut = find_rut(state, chain(reversed(events), _latest_first(history)))
                given = yield from _map_orders(position, doctrine, rut)
            told = [event for order in given for event in referee.apply(order)]
        orders += given
        events += told
        yield
    return orders, events


def _latest_first(history: History) -> Iterator[Event]:
    return (
        event for step in reversed(range(history.position)) for event in reversed(history.steps[step].events)
    )


def _map_orders(position: Position, doctrine: Doctrine, rut: Rut) -> Slices[list[Order]]:
    """Up to the first attack, whose end cannot be known, or else to the end of the turn."""
    plan = yield from choose_plan(position, doctrine)
    plan = yield from break_out(position, doctrine, plan, rut)
    orders = position.orders = []
    play_turn(position, doctrine, plan)
    return orders if position.orders is None else [*orders, EndTurn()]
