"""The solver's first half: every set of blows that would win if no walker were in another's way.

The walks of a turn can be interleaved in too many ways to try. So a unit that has yet to act is taken off the
board, and may appear wherever it could have got to: to strike, or as a bystander to another's blow. That can
only add wins, so every solution is among these plans.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.engine.grid.board import NOWHERE
from game.puzzles.bound import Bound
from game.puzzles.table import Aim, Blow, Position, Table

Plan = frozenset[Blow]
_POSITIONS_IN_A_SLICE = 10  # a millisecond or two


class Planner:
    def __init__(self, table: Table, start: Position) -> None:
        self._table = table
        self._start = start
        self._bound = Bound(table, start)
        self._stands = cache(self._find_stands)
        kinds = {unit.id: unit.kind for unit in table.units if start.healths[unit.id]}
        ready = table.ready(start)
        splashers = [unit for unit in ready if any(action.area for action in kinds[unit].actions)]
        may_be_hurt_twice = len(splashers) > 1 or any(kind.triggers for kind in kinds.values())
        self._minds_wounds = {unit for unit in ready if may_be_hurt_twice or kinds[unit].modifiers}

    def plans(self) -> Iterator[Plan | None]:
        """Each once; and None after each slice."""
        table, start = self._table, self._start
        for unit in table.ready(start):
            start = start.moved(unit, NOWHERE)
        stack: list[tuple[Position, Plan]] = [(start, frozenset())]
        seen: set[tuple[Position | None, Plan]] = set()
        count = 0
        while stack:
            position, plan = stack.pop()
            for blow, after in self._blows(position):
                longer, is_won = plan | {blow}, table.is_won(after)
                if (key := (None if is_won else after, longer)) not in seen:
                    seen.add(key)
                    if is_won:
                        yield longer
                    else:
                        stack.append((after, longer))
            if (count := count + 1) % _POSITIONS_IN_A_SLICE == 0:
                yield None

    def _blows(self, position: Position) -> Iterator[tuple[Blow, Position]]:
        table, targets = self._table, self._bound.targets(position)
        if not any(targets.values()):
            return
        unmoved = tuple([each for each in table.enemies if position.tiles[each] == self._start.tiles[each]])
        taken = set(position.tiles)
        stands = {
            unit: [tile for tile in self._stands(unit, unmoved) if tile not in taken] for unit in targets
        }
        for unit in filter(targets.get, targets):
            in_range = self._bound.stands_to_hit(unit, [position.tiles[each] for each in targets[unit]])
            for aim in table.aims(position, unit, filter(in_range.__contains__, stands[unit])):
                if aim.target in targets[unit]:
                    places = [
                        self._places(position, aim, each, stands[each]) for each in targets if each != unit
                    ]
                    for bystanders in product(*filter(None, places)):
                        yield table.strike(position, aim, filter(None, bystanders))

    def _find_stands(self, unit: int, unmoved: tuple[int, ...]) -> list[int]:
        """Only an enemy that has never left its tile has barred the way all along."""
        tiles = (tile if each in (unit, *unmoved) else NOWHERE for each, tile in enumerate(self._start.tiles))
        return list(self._table.reach(self._start._replace(tiles=tuple(tiles)), unit))

    def _places(
        self, position: Position, aim: Aim, unit: int, stands: list[int]
    ) -> list[tuple[int, int] | None]:
        """One for each way in which a bystander could change the blow, and None for keeping clear of it."""
        table, centre = self._table, position.tiles[aim.target]
        action, auras = table.units[aim.unit].kind.actions[aim.action], table.units[unit].kind.auras
        area = action.area if unit in self._minds_wounds else 0
        if not (auras or area or action.displaces):
            return []
        distance, push = table.state.board.distance, table.push_of(aim.unit) * action.displaces
        lane = [centre + (centre - aim.stand) * (step + 1) for step in range(push)]
        by_effect = {
            (
                tile if tile in lane else NOWHERE,
                distance(tile, centre) <= area,
                *[distance(tile, aim.stand) <= aura.within for aura in auras],
            ): tile
            for tile in stands
            if tile != aim.stand
        }
        return [None, *((unit, tile) for effect, tile in by_effect.items() if any(effect))]
