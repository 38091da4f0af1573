"""Whether the two sides of a level can ever reach each other, and its units the tiles that it names."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.content.definitions.fields import Pos
from game.content.definitions.roster import Recruit
from game.content.definitions.types import CASTLES, MOUNTAIN, SIDES, WALL, Level, UnitType
from game.content.definitions.vocabulary import Effect
from game.content.levels.scenario_checks import lent_tags, may_enter

_TWO_TILES = 10


def why_sides_never_meet(level: Level) -> str | None:
    """A warning's words, or None if the sides can fight, or need not."""
    kinds = level.unit_types.values()
    if level.mode == "conquest":
        first, second = ([_find(castle, level)] for castle in CASTLES)
        if any(kind.flies for kind in kinds) or _are_joined(level.terrain, first, second, MOUNTAIN, True):
            return None
        return "the armies can never meet: mountains part the castles, and no warrior flies"
    roster = level.roster
    first, second = ([unit.pos for unit in roster if unit.side == side and unit.pos] for side in SIDES)
    if not first or not second or any(not goal.kill for goal in level.goals):
        return None
    if any(map(_attacks_over_walls, kinds)) or any(each.jump or each.summon for each in _effects(level)):
        return None
    if not _are_joined(level.terrain, first, second, WALL, level.options.cut_corners):
        return "the armies can never meet: walls part them"
    barred = _barred(level, roster)
    if barred == WALL or _attacks_from_afar(level) or _are_joined(level.terrain, first, second, barred, True):
        return None
    names = " or ".join(sorted({level.terrains[letter].id for letter in barred if letter != WALL}))
    return f"the armies can never meet: no unit can cross the {names} between them"


def can_get_to(level: Level, units: Sequence[Recruit], tiles: Iterable[Pos]) -> bool:
    """False only where it is certain that none of them can."""
    starts = [unit.pos for unit in units if unit.pos]
    effects = _effects(level)
    if len(starts) < len(units) or any(each.jump for each in effects):
        return True
    diagonally = level.options.cut_corners or any(each.push for each in effects)
    return _are_joined(level.terrain, starts, list(tiles), _barred(level, units), diagonally)


def _effects(level: Level) -> list[Effect]:
    return [effect for owner in level.owners for body in owner.bodies for effect in body.effects()]


def _barred(level: Level, units: Iterable[Recruit]) -> str:
    """The letters of the tiles that none of them can ever enter."""
    kinds = {(unit.type, unit.traits.tags) for unit in units}
    walkers = {level.unit_types[key].all_tags.union(tags) for key, tags in kinds}
    lent = lent_tags(level.unit_types.values(), level.terrains.values())
    closed = (
        key
        for key, each in level.terrains.items()
        if not any(may_enter(each, tags, lent) for tags in walkers)
    )
    return WALL + "".join(closed)


def _attacks_from_afar(level: Level) -> bool:
    bodies = [body for owner in level.owners for body in owner.bodies]
    passives = [passive for body in bodies for passive in body.passives]
    ranges = [action.range for body in bodies for action in body.actions.values() if action.range is not None]
    ranges += [kind.attack_range for kind in level.unit_types.values()]
    return any(not isinstance(each, int) or each >= _TWO_TILES for each in ranges) or any(
        (each.to and each.do) or "attack_range" in each.add | each.percent | each.times | each.set
        for each in passives
    )


def _attacks_over_walls(kind: UnitType) -> bool:
    attacks = (action for action in kind.all_actions.values() if action.is_attack)
    return any(action.range == "any" or action.over or action.area for action in attacks)


def _find(cell: str, level: Level) -> Pos:
    y, x = divmod("".join(level.terrain).index(cell), level.width)
    return x, y


def _are_joined(
    terrain: tuple[str, ...], starts: list[Pos], goals: list[Pos], barred: str, diagonally: bool
) -> bool:
    reached = _columns_reached(terrain, tuple(starts), barred, diagonally)
    return any(x in run for x, y in goals for run in reached.get(y, ()))


@lru_cache(maxsize=4)  # a level's goals and events mostly ask about the same few armies
def _columns_reached(
    terrain: tuple[str, ...], starts: tuple[Pos, ...], barred: str, diagonally: bool
) -> dict[int, list[range]]:
    rows: dict[int, list[range]] = {}
    for y, run in reachable_runs(terrain, list(starts), diagonally=diagonally, barred=barred):
        rows.setdefault(y, []).append(run)
    return rows


def reachable_runs(
    terrain: tuple[str, ...], starts: list[Pos], *, diagonally: bool, barred: str = WALL + MOUNTAIN
) -> list[tuple[int, range]]:
    """Each as its row and its columns. Flooding whole runs of open tiles keeps the largest maps quick."""
    runs = [list(re.finditer(f"[^{re.escape(barred)}]+", row)) for row in terrain]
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
