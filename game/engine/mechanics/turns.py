"""Who acts next, and what happens to a unit as its turn begins and ends."""

from mypy_extensions import i64

from game.engine.mechanics.actions import Actions
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.scenario_runner import ScenarioRunner
from game.engine.mechanics.stats import refresh, speed_of
from game.engine.model.rules import TurnOrder
from game.engine.model.state import State, opponent
from game.engine.model.unit import COUNTING, NOBODY, UNTIL_ITS_TURN, WAITING, Unit
from game.engine.model.words import NONE, TURN_END, TURN_START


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
    def __init__(self, state: State, events: Events, actions: Actions) -> None:
        self.state = state
        self.events = events
        self.actions = actions
        self.scenario = ScenarioRunner(state, events, actions)

    def start_round(self) -> None:
        state = self.state
        self.scenario.begin_round()
        if state.over:
            return
        for unit in state.units:
            if unit.is_alive():
                attacked = unit.attacked  # which lasts until its own turn begins, whichever side leads
                refresh(state, unit)
                unit.attacked = attacked
        state.active = NOBODY
        if state.rules.turn_order is TurnOrder.ALTERNATE:
            for unit in state.units:
                self.begin(unit)
            self.scenario.review()
        if not state.over:
            self.hand_over(leading_side(state))

    def hand_over(self, side: i64) -> bool:
        """Starts turns until one has a unit alive to take it. False if everyone is spent."""
        state = self.state
        while self.start_turn(side):
            self.scenario.review()
            if state.over or self.has_unit_on_turn():
                return True
            side = opponent(state.side)
        return False

    def has_unit_on_turn(self) -> bool:
        state = self.state
        if state.active != NOBODY:
            return not state.units[state.active].spent
        return state.first_unspent(state.side) != NOBODY

    def start_turn(self, side: i64) -> bool:
        """Gives the turn to `side` if the turn order allows. False if everyone is spent."""
        state = self.state
        if state.rules.turn_order is TurnOrder.INITIATIVE:
            state.active = next_by_initiative(state, state.active)
            if state.active == NOBODY:
                return False
            state.side = state.units[state.active].side
            self.wake(state.units[state.active])
            self.begin(state.units[state.active])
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
                    self.begin(unit)
        return True

    def commit(self, unit: Unit) -> None:
        """In the alternate order, a unit takes its turn with the first thing it does."""
        if self.state.rules.turn_order is TurnOrder.ALTERNATE and self.state.active == NOBODY:
            self.state.active = unit.id
            self.wake(unit)

    def wake(self, unit: Unit) -> None:
        for status in self.state.rules.statuses:
            if unit.clock_of(status) == UNTIL_ITS_TURN:
                self.state.touch(unit)
                self.events.effect = NONE
                self.actions.effects.take_status(status, unit, unit)

    def begin(self, unit: Unit) -> None:
        if unit.spent:
            return
        self.state.touch(unit)
        unit.attacked = False
        for status in self.state.rules.statuses:
            if unit.clock_of(status) == WAITING:
                unit.set_status(status, unit.turns_of(status), COUNTING)
        self.fire(TURN_START, unit)
        unit.mp = speed_of(self.state, unit)

    def finish(self, unit: Unit) -> None:
        self.state.touch(unit)
        unit.mark_spent()
        unit.update_counters(self.state.rules)
        self.fire(TURN_END, unit)
        for status in self.state.rules.statuses:
            turns = unit.turns_of(status)
            if turns > 1 and unit.clock_of(status) == COUNTING:
                unit.set_status(status, turns - 1, COUNTING)
            elif turns == 1 and unit.clock_of(status) == COUNTING:
                self.events.effect = NONE
                self.actions.effects.take_status(status, unit, unit)

    def fire(self, moment: i64, unit: Unit) -> None:
        if unit.kind.moments & moment != 0:
            self.actions.fire(moment, unit, None, 0)
            self.actions.run_triggers()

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
        self.scenario.review()
        if state.over or self.hand_over(opponent(state.side)):
            return
        self.scenario.end_round()
        if not state.over:
            state.round += 1
            self.start_round()
