"""How far a side has come toward one of the level's goals."""

from dataclasses import dataclass

from game.battle.bridge.reader import StateReader
from game.battle.values import Unit
from game.content.definitions.scenario import Goal
from game.engine.mechanics.scenario_runner import counts_for, is_kill_target, is_occupied, is_to_come
from game.engine.model import scenario
from game.engine.model.scenario import GoalKind


@dataclass(frozen=True, slots=True)
class Progress:
    goal: Goal
    done: int  # kills or rounds; for a goal to reach, 0 or 1
    needed: int
    units: tuple[Unit, ...]  # the living that its tag names
    is_occupied: bool = False  # a goal to hold would count if the round ended now


def progress(reader: StateReader, goal: scenario.Goal) -> Progress:
    state, rule = reader.state, reader.book.level.goals[goal.index]
    if goal.kind is GoalKind.KILL:
        targets = [unit for unit in state.units if is_kill_target(state, goal, unit)]
        living = tuple(reader.unit(unit) for unit in targets if unit.is_alive())
        fallen = sum(unit.fell > 0 for unit in targets)
        return Progress(
            rule, fallen, fallen + len(living) + sum(is_to_come(state, u) for u in targets), living
        )
    if goal.kind is GoalKind.SURVIVE:
        is_met = state.over and state.winner in (0, goal.side) and state.round == goal.rounds
        has_ended = is_met and all(unit.spent for unit in state.units)
        return Progress(rule, state.round - 1 + has_ended, goal.rounds, ())
    bearers = (
        unit for unit in state.units if rule.unit and unit.is_alive() and counts_for(state, goal, unit)
    )
    units, is_there = tuple(map(reader.unit, bearers)), is_occupied(state, goal)
    done = state.held[goal.index] if goal.kind is GoalKind.HOLD else int(is_there)
    return Progress(rule, done, rule.rounds, units, is_there)
