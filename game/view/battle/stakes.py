"""What an order, or the risk after it, would mean for the level's goals."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from enum import IntEnum

from game.battle import Unit
from game.battle.advice.forecasts import Forecast
from game.battle.advice.progress import Progress
from game.content import Pos


class Odds(IntEnum):
    NEVER = 0
    MAYBE = 1
    SURE = 2


@dataclass(frozen=True)
class Stakes:
    win: Odds = Odds.NEVER
    loss: Odds = Odds.NEVER
    is_vital: bool = False  # the unit's death would lose the battle


def stakes(goals: Sequence[Progress], unit: Unit, stop: Pos, forecasts: Sequence[Forecast]) -> Stakes:
    odds = dict.fromkeys((True, False), Odds.NEVER)  # by whether the goal is the unit's side's
    for each in goals:
        is_own = each.goal.side == unit.side
        odds[is_own] = max(odds[is_own], _odds(each, unit, stop, forecasts))
    is_vital = any(_is_met_without(each, {unit.id}) for each in goals)
    return Stakes(odds[True], odds[False], is_vital)


def is_last_round(progress: Progress) -> bool:
    """Whether the goal is met when this round ends, as things stand."""
    is_running = bool(progress.goal.survive or (progress.goal.hold and progress.is_occupied))
    return is_running and progress.done + 1 == progress.needed


def _odds(progress: Progress, unit: Unit, stop: Pos, forecasts: Sequence[Forecast]) -> Odds:
    doomed = {each.target.id for each in forecasts if each.kill_chance == 1}
    if _is_met_without(progress, doomed) or _reaches(progress, unit, stop):
        return Odds.SURE
    if _is_met_without(progress, {each.target.id for each in forecasts if each.kill_chance}):
        return Odds.MAYBE
    placed = (each for each in forecasts if each.tile and each.target.id not in doomed)
    arrivals = (each for each in placed if _reaches(progress, each.target, each.tile))
    return max((Odds.SURE if each.chance == 1 else Odds.MAYBE for each in arrivals), default=Odds.NEVER)


def _reaches(progress: Progress, unit: Unit, tile: Pos | None) -> bool:
    goal = progress.goal
    counts = goal.unit is None or goal.unit in unit.tags or any(each.id == unit.id for each in progress.units)
    return tile in goal.reach and unit.side == goal.side and counts


def _is_met_without(progress: Progress, dead: Set[int]) -> bool:
    living = {unit.id for unit in progress.units}
    is_last = bool(progress.goal.kill and living) and progress.done + len(living) == progress.needed
    return is_last and living <= dead
