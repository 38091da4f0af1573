"""The solver's first half: every set of blows that would win if no walker were in another's way.

The walks of a turn can be interleaved in too many ways to try. So a unit that has yet to act is taken off the
board, and may appear wherever it could have got to: to strike, or as a bystander to another's blow. That can
only add wins, so every solution is among these plans.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.engine.grid.board import NOWHERE
from game.puzzles.bound import DamageBound
from game.puzzles.simulator import Attack, Hit, Position, Simulator

Plan = frozenset[Hit]
_POSITIONS_IN_A_SLICE = 10  # a millisecond or two


class PlanFinder:
    def __init__(self, sim: Simulator, start: Position) -> None:
        self._sim = sim
        self._start = start
        self._bound = DamageBound(sim, start)
        self._stands = cache(self._find_stands)
        kinds = {unit.id: unit.kind for unit in sim.units if start.healths[unit.id]}
        ready = sim.ready(start)
        splashers = [unit for unit in ready if any(action.area for action in kinds[unit].actions)]
        may_be_hurt_twice = len(splashers) > 1 or any(kind.triggers for kind in kinds.values())
        self._minds_wounds = {unit for unit in ready if may_be_hurt_twice or kinds[unit].modifiers}

    def plans(self) -> Iterator[Plan | None]:
        """Yields each plan once, and None after each slice of work."""
        sim, start = self._sim, self._start
        for unit in sim.ready(start):
            start = start.moved(unit, NOWHERE)
        stack: list[tuple[Position, Plan]] = [(start, frozenset())]
        seen: set[tuple[Position | None, Plan]] = set()
        count = 0
        while stack:
            position, plan = stack.pop()
            for blow, after in self._blows(position):
                longer, is_won = plan | {blow}, sim.is_won(after)
                if (key := (None if is_won else after, longer)) not in seen:
                    seen.add(key)
                    if is_won:
                        yield longer
                    else:
                        stack.append((after, longer))
            if (count := count + 1) % _POSITIONS_IN_A_SLICE == 0:
                yield None

    def _blows(self, position: Position) -> Iterator[tuple[Hit, Position]]:
        sim, targets = self._sim, self._bound.targets(position)
        if not any(targets.values()):
            return
        unmoved = tuple([each for each in sim.enemies if position.tiles[each] == self._start.tiles[each]])
        taken = set(position.tiles)
        stands = {
            unit: [tile for tile in self._stands(unit, unmoved) if tile not in taken] for unit in targets
        }
        for unit in filter(targets.get, targets):
            in_range = self._bound.stands_to_hit(unit, [position.tiles[each] for each in targets[unit]])
            for aim in sim.aims(position, unit, filter(in_range.__contains__, stands[unit])):
                if aim.target in targets[unit]:
                    places = [
                        self._places(position, aim, each, stands[each]) for each in targets if each != unit
                    ]
                    for bystanders in product(*filter(None, places)):
                        yield sim.strike(position, aim, filter(None, bystanders))

    def _find_stands(self, unit: int, unmoved: tuple[int, ...]) -> list[int]:
        """Only an enemy that has never left its tile has barred the way all along."""
        tiles = (tile if each in (unit, *unmoved) else NOWHERE for each, tile in enumerate(self._start.tiles))
        return list(self._sim.reach(self._start._replace(tiles=tuple(tiles)), unit))

    def _places(
        self, position: Position, aim: Attack, unit: int, stands: list[int]
    ) -> list[tuple[int, int] | None]:
        """One for each way in which a bystander could change the blow, and None for keeping clear of it."""
        sim, centre = self._sim, position.tiles[aim.target]
        action, auras = sim.units[aim.unit].kind.actions[aim.action], sim.units[unit].kind.auras
        area = action.area if unit in self._minds_wounds else 0
        if not (auras or area or action.displaces):
            return []
        distance, push = sim.state.board.distance, sim.push_of(aim.unit) * action.displaces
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
