"""The exact solver: for each plan that could win, it looks for the walks that carry it out."""

from collections import deque
from collections.abc import Iterator
from operator import ge

from game.battle.slices import Slices
from game.engine.grid.flood import NO_UNITS
from game.puzzles.plans import Plan, PlanFinder
from game.puzzles.simulator import Attack, Position, Simulator, WalkStep

Line = tuple[WalkStep | Attack, ...]
Solving = Slices[Line | None]  # it pauses every millisecond or two


def solve(sim: Simulator, start: Position) -> Solving:
    """A winning line, a plain one if there is any; or None if the position cannot be won."""
    plans = []
    for plan in PlanFinder(sim, start).plans():
        yield
        if plan:
            plans.append(plan)
    plans.sort(key=lambda plan: (len(plan), sum(not sim.is_strike(blow.aim) for blow in plan)))
    for is_plain in (True, False):
        for plan in plans:
            if line := (yield from carry_out(sim, start, plan, is_plain)):
                return line
    return None


def carry_out(sim: Simulator, start: Position, plan: Plan, is_plain: bool) -> Solving:
    """Tries every order of the blows, with any walks between them, the fewest first.

    In a plain line a unit walks only to strike at once.
    """
    queue: deque[tuple[Position, Plan, Line]] = deque([(start, plan, ())])
    seen: dict[object, list[tuple[int, ...]]] = {}
    stands = {blow.aim.unit: blow.aim.stand for blow in plan}
    leeway: dict[tuple[int, int, int], bool] = {}
    while queue:
        position, left, line = queue.popleft()
        # Of two positions that differ only in points, one with no more for any unit can do nothing new.
        rivals = seen.setdefault((position.tiles, position.healths, left), [])
        if any(all(map(ge, points, position.points)) for points in rivals):
            continue
        rivals.append(position.points)
        yield
        for blow in sorted(left, reverse=True):
            aim, played = blow.aim, sim.play(position, blow.aim)
            if played and played[0] == blow:
                home = position.tiles[aim.unit]
                longer = (
                    (*line, aim) if aim.stand == home else (*line, WalkStep(aim.unit, home, aim.stand), aim)
                )
                if not sim.is_won(played[1]):
                    queue.appendleft((played[1], left - {blow}, longer))
                elif len(left) == 1:
                    return longer
        for step, after in () if is_plain or not left else _walks(sim, position):
            unit, key = step.unit, (step.unit, step.end, after.points[step.unit])
            if key not in leeway:
                leeway[key] = unit not in stands or stands[unit] in sim.reach(after, unit, NO_UNITS)
            if leeway[key]:
                queue.append((after, left, (*line, step)))
    return None


def _walks(sim: Simulator, position: Position) -> Iterator[tuple[WalkStep, Position]]:
    for unit in sim.ready(position):
        for end, cost in sim.reach(position, unit).items():
            if cost:
                yield WalkStep(unit, position.tiles[unit], end), position.moved(unit, end, cost)
