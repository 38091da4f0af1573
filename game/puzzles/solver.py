"""The exact solver: for each plan that could win, it looks for the walks that carry it out."""

from collections import deque
from collections.abc import Generator, Iterator
from operator import ge

from game.engine.grid.flood import NO_UNITS
from game.puzzles.plans import Plan, Planner
from game.puzzles.table import Aim, Position, Step, Table

Line = tuple[Step | Aim, ...]
Solving = Generator[None, None, Line | None]  # it pauses every millisecond or two


def solve(table: Table, start: Position) -> Solving:
    """A winning line, a plain one if there is any; or None if the position cannot be won."""
    plans = []
    for plan in Planner(table, start).plans():
        yield
        if plan:
            plans.append(plan)
    plans.sort(key=lambda plan: (len(plan), sum(not table.is_strike(blow.aim) for blow in plan)))
    for is_plain in (True, False):
        for plan in plans:
            if line := (yield from carry_out(table, start, plan, is_plain)):
                return line
    return None


def carry_out(table: Table, start: Position, plan: Plan, is_plain: bool) -> Solving:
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
            aim, played = blow.aim, table.play(position, blow.aim)
            if played and played[0] == blow:
                home = position.tiles[aim.unit]
                longer = (*line, aim) if aim.stand == home else (*line, Step(aim.unit, home, aim.stand), aim)
                if not table.is_won(played[1]):
                    queue.appendleft((played[1], left - {blow}, longer))
                elif len(left) == 1:
                    return longer
        for step, after in () if is_plain or not left else _walks(table, position):
            unit, key = step.unit, (step.unit, step.end, after.points[step.unit])
            if key not in leeway:
                leeway[key] = unit not in stands or stands[unit] in table.reach(after, unit, NO_UNITS)
            if leeway[key]:
                queue.append((after, left, (*line, step)))
    return None


def _walks(table: Table, position: Position) -> Iterator[tuple[Step, Position]]:
    for unit in table.ready(position):
        for end, cost in table.reach(position, unit).items():
            if cost:
                yield Step(unit, position.tiles[unit], end), position.moved(unit, end, cost)
