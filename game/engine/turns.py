"""Who acts next, and what happens to a unit as its turn begins and ends."""

from mypy_extensions import i64

from game.engine.events import EventKind, Events
from game.engine.rules import TurnOrder
from game.engine.state import DRAW, State, opponent
from game.engine.unit import NOBODY, Unit


def leading_side(state: State) -> i64:
    if state.rules.fixed_lead != 0:
        return state.rules.fixed_lead
    if state.rules.turn_order is TurnOrder.INITIATIVE and state.round % 2 == 0:
        return 2
    return 1


def next_by_initiative(state: State, previous: i64) -> i64:
    """The unspent unit with the lowest initiative. Among equals the sides alternate."""
    best = i64(NOBODY)
    best_rank: i64 = 0
    for unit in state.units:
        if unit.spent:
            continue
        favoured = leading_side(state)
        if previous != NOBODY and state.units[previous].kind.initiative == unit.kind.initiative:
            favoured = opponent(state.units[previous].side)
        rank = 2 * unit.kind.initiative + i64(unit.side != favoured)
        if best == NOBODY or rank < best_rank:
            best, best_rank = unit.id, rank
    return best


class Turns:
    def __init__(self, state: State, events: Events) -> None:
        self.state = state
        self.events = events

    def start_round(self) -> None:
        for unit in self.state.units:
            if unit.is_alive():
                unit.refresh()
        self.state.active = NOBODY
        self.start_turn(leading_side(self.state))

    def start_turn(self, side: i64) -> bool:
        """Gives the turn to `side` if the turn order allows. False if everyone is spent."""
        state = self.state
        if state.rules.turn_order is TurnOrder.INITIATIVE:
            state.active = next_by_initiative(state, state.active)
            if state.active == NOBODY:
                return False
            state.side = state.units[state.active].side
            self.wake(state.units[state.active])
            return True
        state.active = NOBODY
        if state.first_unspent(side) == NOBODY:
            side = opponent(side)
            if state.first_unspent(side) == NOBODY:
                return False
        state.side = side
        if state.rules.turn_order is TurnOrder.SIDES:
            for unit in state.units:
                if unit.side == side:
                    self.wake(unit)
        return True

    def commit(self, unit: Unit) -> None:
        """In the alternate order, a unit's turn begins with the first thing it does."""
        if self.state.rules.turn_order is TurnOrder.ALTERNATE and self.state.active == NOBODY:
            self.state.active = unit.id
            self.wake(unit)

    def wake(self, unit: Unit) -> None:
        if unit.guarded:
            unit.guarded = False
            self.events.add(EventKind.UNGUARDED, unit, unit, 0)

    def finish(self, unit: Unit) -> None:
        unit.retire()
        unit.owed = unit.fired
        if unit.kind.can_guard() and not unit.attacked:
            unit.guarded = True
            self.events.add(EventKind.GUARDED, unit, unit, 0)
        regained = unit.meditation_gain()
        if regained > 0 and not unit.acted:
            unit.mana += regained
            self.events.add(EventKind.MEDITATED, unit, unit, regained)

    def end_turn(self, selected: i64) -> None:
        state = self.state
        if selected == NOBODY or not state.is_on_turn(state.units[selected]):
            selected = state.first_unspent(state.side)
        if selected != NOBODY:
            self.commit(state.units[selected])
        for unit in state.units:
            if state.is_on_turn(unit):
                self.finish(unit)
        state.turns += 1
        self.events.announce(EventKind.TURN_ENDED, state.side)
        if self.start_turn(opponent(state.side)):
            return
        if state.round >= state.rules.max_rounds:
            self.end_battle(DRAW)
        else:
            state.round += 1
            self.start_round()

    def end_battle(self, winner: i64) -> None:
        self.state.over = True
        self.state.winner = winner
        self.state.active = NOBODY
        self.events.announce(EventKind.BATTLE_ENDED, winner)
