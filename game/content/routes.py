"""Whether the two sides of a level can ever reach each other."""

import re
from bisect import bisect_left, bisect_right

from game.content.definitions import CASTLES, MOUNTAIN, SIDES, WALL, Level, UnitType
from game.content.fields import Pos


def why_sides_never_meet(level: Level) -> str | None:
    """A warning's words, or None if the sides can fight."""
    kinds = level.unit_types.values()
    if level.mode == "conquest":
        first, second = ([_find(castle, level)] for castle in CASTLES)
        if any(kind.flies for kind in kinds) or _are_joined(level.terrain, first, second, diagonally=True):
            return None
        return "the armies can never meet: mountains part the castles, and no warrior flies"
    first, second = ([unit.pos for unit in level.placements if unit.side == side] for side in SIDES)
    if not first or not second or any(map(_attacks_over_walls, kinds)):
        return None
    if _are_joined(level.terrain, first, second, diagonally=level.options.cut_corners):
        return None
    return "the armies can never meet: walls part them"


def _attacks_over_walls(kind: UnitType) -> bool:
    attacks = (action for action in kind.all_actions.values() if action.is_attack)
    return any(action.range == "any" or action.over or action.area for action in attacks)


def _find(cell: str, level: Level) -> Pos:
    y, x = divmod("".join(level.terrain).index(cell), level.width)
    return x, y


def _are_joined(terrain: tuple[str, ...], starts: list[Pos], goals: list[Pos], *, diagonally: bool) -> bool:
    goal_columns: dict[int, list[int]] = {}
    for x, y in goals:
        goal_columns.setdefault(y, []).append(x)
    runs = reachable_runs(terrain, starts, diagonally=diagonally)
    return any(x in run for y, run in runs for x in goal_columns.get(y, ()))


def reachable_runs(
    terrain: tuple[str, ...], starts: list[Pos], *, diagonally: bool
) -> list[tuple[int, range]]:
    """Each as its row and its columns. Flooding whole runs of open tiles keeps the largest maps quick."""
    runs = [list(re.finditer(f"[^{WALL}{MOUNTAIN}]+", row)) for row in terrain]
    lefts = [[run.start() for run in row] for row in runs]
    rights = [[run.end() - 1 for run in row] for row in runs]
    seen = {(bisect_left(rights[y], x), y) for x, y in starts}
    waiting = list(seen)
    while waiting:
        index, y = waiting.pop()
        left, right = lefts[y][index] - diagonally, rights[y][index] + diagonally
        for next_y in range(max(y - 1, 0), min(y + 2, len(terrain))):
            touching = range(bisect_left(rights[next_y], left), bisect_right(lefts[next_y], right))
            found = {(other, next_y) for other in touching} - seen
            seen |= found
            waiting += found
    return [(y, range(*runs[y][index].span())) for index, y in seen]
