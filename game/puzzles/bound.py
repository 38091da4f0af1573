"""Whether the damage that is left could add up to a win, with nobody in anybody's way."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import sub

from game.engine.grid.board import DIRECTIONS, NOWHERE
from game.engine.grid.flood import NO_UNITS
from game.engine.mechanics.stats import damage_of
from game.puzzles.simulator import Position, Simulator

Amounts = tuple[int, ...]  # one for each enemy that must fall
Threat = tuple[Amounts, ...]  # the most that a unit could deal, for each enemy that it might aim at
_Chances = list[tuple[int, Amounts]]  # each stand from which it could aim at one enemy, the best first
_Places = tuple[tuple[int, int], ...]  # of the bearers of an aura that can move no more


class DamageBound:
    """An upper bound, for pruning. It assumes no blow over `attack_damage`, and pushes of neighbours only."""

    def __init__(self, sim: Simulator, start: Position) -> None:
        self._sim = sim
        self._start = start
        self._board = sim.state.board
        ready, units = sim.ready(start), sim.units
        self._stands = {unit: list(sim.reach(start, unit, NO_UNITS)) for unit in ready}
        self._areas = {unit: max(action.area for action in units[unit].kind.actions) for unit in ready}
        self._shovers = {unit for unit in ready if any(each.displaces for each in units[unit].kind.actions)}
        self._bearers = [unit for unit in sim.friends if units[unit].kind.auras and start.healths[unit]]
        self._chances, self._spots = cache(self._find_chances), cache(self._find_spots)
        self._damage, self._in_range = cache(self._find_damage), cache(self._find_in_range)
        self._splash = 0
        for unit in filter(self._areas.get, ready):
            self._splash += max(self._find_damage(unit, stand, ()) for stand in self._stands[unit])

    def targets(self, position: Position) -> dict[int, list[int]]:
        """For each unit that has yet to act, the enemies that it could attack and still win."""
        sim, ready = self._sim, self._sim.ready(position)
        healths = tuple([position.healths[enemy] for enemy in sim.must_die])
        threats = self._threats(position, ready)
        return {
            unit: [
                enemy
                for enemy, dealt in zip(sim.enemies, threats[index], strict=True)
                if dealt and _covers(tuple(map(sub, healths, dealt)), threats[:index] + threats[index + 1 :])
            ]
            for index, unit in enumerate(ready)
        }

    def stands_to_hit(self, unit: int, tiles: Iterable[int]) -> set[int]:
        return {stand for tile in tiles if tile != NOWHERE for stand in self._in_range(unit, tile)}

    def _threats(self, position: Position, ready: list[int]) -> tuple[Threat, ...]:
        tiles, healths, _ = position
        enemies = tuple([tiles[enemy] for enemy in self._sim.enemies])
        shovers = tuple([unit for unit in ready if unit in self._shovers])
        fixed = tuple([(unit, tiles[unit]) for unit in self._bearers if unit not in ready])
        held = {
            tiles[unit] for unit in self._sim.friends if unit not in ready and healths[unit] > self._splash
        }
        return tuple(
            [
                tuple([_best(chances, held) for chances in self._chances(unit, enemies, shovers, fixed)])
                for unit in ready
            ]
        )

    def _find_chances(
        self, unit: int, enemies: tuple[int, ...], shovers: tuple[int, ...], fixed: _Places
    ) -> list[_Chances]:
        """For each enemy, the stands from which the unit could attack it."""
        sim, distance, area = self._sim, self._board.distance, self._areas[unit]
        others = tuple([each for each in shovers if each != unit])
        spots = {enemy: self._spots(tile, others) for enemy, tile in zip(sim.enemies, enemies, strict=True)}
        everywhere, found = set[int]().union(*spots.values()), []
        for target, aims in spots.items():
            near = (
                {spot for aim in aims for spot in everywhere if distance(aim, spot) <= area} if area else ()
            )
            hit = [enemy == target or not spots[enemy].isdisjoint(near) for enemy in sim.must_die]
            stands = self.stands_to_hit(unit, aims)
            blows = sorted([(self._damage(unit, stand, fixed), stand) for stand in stands], reverse=True)
            found.append([(stand, tuple([damage * each for each in hit])) for damage, stand in blows])
        return found

    def _find_in_range(self, unit: int, aim: int) -> list[int]:
        return self._sim.in_range(unit, aim, self._stands[unit])

    def _find_spots(self, tile: int, shovers: tuple[int, ...]) -> set[int]:
        """Where an enemy may come to stand."""
        board, spots = self._board, {tile} - {NOWHERE}
        for unit in shovers * len(shovers):  # in any order
            most = self._sim.push_of(unit)
            for spot, direction in [(spot, each) for spot in spots for each in range(DIRECTIONS)]:
                offset = board.offsets[direction]
                for _ in range(most if spot - offset in self._stands[unit] else 0):
                    spot += offset * board.allows_step(spot, direction)
                    spots.add(spot)
        return spots

    def _find_damage(self, unit: int, stand: int, fixed: _Places) -> int:
        """With each aura as near as it can be, and with the wounds of any splash, which may enrage it."""
        state, units, distance = self._sim.state, self._sim.units, self._board.distance
        places = {
            bearer: min(
                self._stands.get(bearer, [self._start.tiles[bearer]]), key=lambda tile: distance(tile, stand)
            )
            for bearer in self._bearers
        }
        self._sim.lay(self._start)
        state.begin_dry_run()
        for each, tile in (places | dict(fixed) | {unit: stand}).items():
            state.touch(units[each])
            state.lift(units[each])
            state.assume_tile(units[each], tile)
        units[unit].health = max(1, units[unit].health - self._splash)
        damage = damage_of(state, units[unit], None)
        state.rewind()
        return damage


def _best(chances: _Chances, held: set[int]) -> Amounts:
    """None at all if every stand is held by a friend who has acted."""
    for stand, amounts in chances:
        if stand not in held:
            return amounts
    return ()


@lru_cache(maxsize=1 << 12)
def _covers(healths: Amounts, threats: tuple[Threat, ...]) -> bool:
    """Whether the threats can be shared out so that nobody lives."""
    if max(healths) <= 0 or not threats:
        return max(healths) <= 0
    options = [tuple(map(sub, healths, dealt)) for dealt in threats[0] if dealt] or [healths]
    return any(_covers(left, threats[1:]) for left in options)
