"""Sets off a level's events, and ends the battle when a side has won."""

from typing import Final

from mypy_extensions import i64

from game.engine.mechanics.actions import Actions
from game.engine.mechanics.conditions import has_tag
from game.engine.mechanics.events import EventKind, Events
from game.engine.model.scenario import Goal, GoalKind, LevelEvent
from game.engine.model.state import DRAW, State, opponent
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NONE

# Why a battle ended, where it was not a goal's index.
ROUT: Final = -1
OUT_OF_ROUNDS: Final = -2
BOTH: Final = 3  # as a mask of sides


def counts_for(state: State, goal: Goal, unit: Unit) -> bool:
    """Whether the unit may reach or hold the goal's tiles."""
    return unit.side == goal.side and (goal.tag == NONE or has_tag(state, unit, goal.tag))


def is_kill_target(state: State, goal: Goal, unit: Unit) -> bool:
    return goal.kind is GoalKind.KILL and unit.side != goal.side and has_tag(state, unit, goal.tag)


def is_occupied(state: State, goal: Goal) -> bool:
    """Whether a goal to reach is met, or one to hold would count if the round ended now."""
    is_there = False
    for tile in goal.tiles:
        if not state.is_free(tile):
            unit = state.units[state.occupant(tile)]
            if goal.kind is GoalKind.HOLD and unit.side != goal.side:
                return False
            is_there = is_there or counts_for(state, goal, unit)
    return is_there


def is_to_come(state: State, unit: Unit) -> bool:
    """Whether an event that has yet to happen brings it."""
    event = unit.origin.event
    return (
        event != NONE
        and state.fired[event] == 0
        and state.rules.events[event].round <= state.rules.max_rounds
    )


class ScenarioRunner:
    def __init__(self, state: State, events: Events, actions: Actions) -> None:
        self.state = state
        self.events = events
        self.actions = actions
        self.winners: i64 = 0  # a mask of sides
        self.reason: i64 = ROUT

    def begin_round(self) -> None:
        """Before anyone is given the round's turn."""
        has_fired = False
        for event in self.state.rules.events:
            if event.round == self.state.round and self.state.fired[event.index] == 0:
                self.fire(event)
                has_fired = True
        self.decide(has_fired, False)

    def review(self) -> None:
        """After an order and its triggers."""
        self.decide(False, False)

    def end_round(self) -> None:
        state = self.state
        for goal in state.rules.goals:
            if goal.kind is GoalKind.HOLD:
                before = state.held[goal.index]
                state.held[goal.index] = before + 1 if is_occupied(state, goal) else i64(0)
                if state.held[goal.index] != before:
                    self.events.announce(EventKind.HELD, state.held[goal.index]).subject = goal.index
        self.decide(False, True)
        if not state.over and state.round >= state.rules.max_rounds:
            self.end_battle(DRAW, OUT_OF_ROUNDS)

    def decide(self, has_spawned: bool, is_round_over: bool) -> None:
        state = self.state
        if state.over:
            return
        while self.fire_one():
            pass
        self.winners, self.reason = 0, ROUT
        for goal in state.rules.goals:
            if self.is_met(goal, is_round_over):
                self.reason = goal.index if self.winners == 0 else self.reason
                self.winners |= goal.side
        if has_spawned or state.deaths > self.actions.deaths:
            for side in range(i64(1), i64(3)):
                if self.is_routed(opponent(side), has_spawned):
                    self.winners |= side
        if self.winners != 0:
            self.end_battle(i64(DRAW) if self.winners == BOTH else self.winners, self.reason)

    def is_routed(self, side: i64, only_if_it_had_any: bool) -> bool:
        state, had_any = self.state, False
        for unit in state.units:
            if unit.side == side:
                if unit.is_alive() or (
                    is_to_come(state, unit) and state.rules.events[unit.origin.event].round > 0
                ):
                    return False
                had_any = had_any or unit.fell > 0
        return had_any or not only_if_it_had_any

    def is_met(self, goal: Goal, is_round_over: bool) -> bool:
        state = self.state
        match goal.kind:
            case GoalKind.REACH:
                return is_occupied(state, goal)
            case GoalKind.SURVIVE:
                return is_round_over and state.round >= goal.rounds
            case GoalKind.HOLD:
                return state.held[goal.index] >= goal.rounds
        has_fallen = False
        for unit in state.units:
            if is_kill_target(state, goal, unit):
                if unit.is_alive() or is_to_come(state, unit):
                    return False
                has_fallen = has_fallen or unit.fell > 0
        return has_fallen

    def fire_one(self) -> bool:
        for event in self.state.rules.events:
            if self.state.fired[event.index] == 0 and self.is_due(event):
                self.fire(event)
                return True
        return False

    def is_due(self, event: LevelEvent) -> bool:
        state = self.state
        for tile in event.tiles:
            if not state.is_free(tile) and (event.side == 0 or i64(state.sides[tile]) == event.side):
                return True
        if event.died != NONE and state.deaths > self.actions.deaths:
            for unit in state.units:
                if (
                    unit.fell > 0
                    and (event.side == 0 or unit.side == event.side)
                    and has_tag(state, unit, event.died)
                ):
                    return True
        return False

    def fire(self, event: LevelEvent) -> None:
        self.state.fired[event.index] = 1
        self.events.announce(EventKind.HAPPENED, 0).subject = event.index
        for unit in self.state.units:
            if unit.origin.event == event.index and self.actions.effects.tile_effects.bring_in(
                unit, unit.origin.tile
            ):
                self.events.add(EventKind.ARRIVED, unit, unit, 0)

    def end_battle(self, winner: i64, reason: i64) -> None:
        self.state.over = True
        self.state.winner = winner
        self.state.active = NOBODY
        self.events.announce(EventKind.BATTLE_ENDED, winner).subject = reason
