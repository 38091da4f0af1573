"""A candidate for a puzzle: a position with one turn that wins it, and the changes that keep that turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.content import WALL
from game.engine.grid.flood import NO_UNITS
from game.generator.chance import Chance
from game.puzzles.ideas import Ideas
from game.puzzles.plans import Plan
from game.puzzles.scenes import paved, pinches
from game.puzzles.simulator import Attack, Hit, Position, Simulator
from game.puzzles.sketches import WATER, Sketch

_HOMES_WEIGHED, _HOMES_TRIED = 12, 4


@dataclass(frozen=True)
class Draft:
    sim: Simulator
    start: Position  # a unit that is left out of it has no health
    blows: tuple[Hit, ...]

    def after(self, count: int) -> Position | None:
        """That many of its blows; None if they can no longer be played as they were."""
        position = self.start
        for blow in self.blows[:count]:
            if not (played := self.sim.play(position, blow.aim)) or played[0] != blow:
                return None
            position = played[1]
        return position

    def wins(self) -> bool:
        end = self.after(len(self.blows))
        return end is not None and self.sim.is_won(end)

    def is_knotted(self, ideas: Ideas) -> bool:
        """Whether it is one fight and not several, in which some units are tempted by the wrong enemy."""
        pairs = {(blow.aim.unit, enemy) for blow in self.blows for enemy in blow.victims}
        offered = {(blow.aim.unit, enemy) for blow in self.blows for _, enemy in ideas.open_to(blow.aim.unit)}
        links, joined = pairs | offered, {self.blows[0].aim.unit}
        for _ in self.blows * 2:
            joined |= {unit for link in links if not joined.isdisjoint(link) for unit in link}
        is_whole = all(map(joined.issuperset, pairs))
        return len(self.blows) <= 2 or (is_whole and len(offered - pairs) >= len(self.blows) - 2)

    def with_home(self, aim: Attack, chance: Chance, choices: int) -> Iterator["Draft"]:
        """With the unit as far off as leaves it about so many tiles to strike from."""
        sim, unit, start = self.sim, aim.unit, self.start.moved(aim.unit, aim.stand)
        others = set(self.start.tiles) - {self.start.tiles[unit]}
        free = [tile for tile in sim.floor if tile not in others]
        stands = {aim.stand, *(each.stand for each in sim.aims(self.start, unit, free))}
        homes = (sim.reach(start, unit, NO_UNITS).keys() & sim.homes) - others

        def misfit(home: int) -> int:
            return abs(len(stands & sim.reach(start.moved(unit, home), unit, NO_UNITS).keys()) - choices)

        best = sorted(chance.shuffled(sorted(homes))[:_HOMES_WEIGHED], key=misfit)
        return (replace(self, start=start.moved(unit, home)) for home in best[:_HOMES_TRIED])

    def without(self, rival: Plan, chance: Chance) -> "Draft | None":
        """With one of a rival plan's stands out of its unit's reach, or built over."""
        own = {blow.aim[:2] for blow in self.blows}
        for aim in chance.shuffled(sorted(blow.aim for blow in rival if blow.aim[:2] not in own)):
            for changes in chance.shuffled([self._moved_off(aim, chance), self._built_over(aim)]):
                if draft := next(filter(Draft.wins, changes), None):
                    return draft
        return None

    def sketch(self, scene: Sketch) -> Sketch:
        sim = self.sim
        pieces = (
            piece._replace(pos=sim.pos(tile), health=health if health < unit.kind.max_health else None)
            for piece, unit, tile, health in zip(scene.pieces, sim.units, *self.start[:2], strict=True)
            if health
        )
        return Sketch(sim.level.terrain, tuple(pieces))

    def _moved_off(self, aim: Attack, chance: Chance) -> Iterator["Draft"]:
        sim, unit = self.sim, aim.unit
        stand = next(blow.aim.stand for blow in self.blows if blow.aim.unit == unit)
        near, too_near = (
            sim.reach(self.start.moved(unit, tile), unit, NO_UNITS) for tile in (stand, aim.stand)
        )
        homes = (near.keys() & sim.homes) - too_near.keys() - set(self.start.tiles)
        for home in chance.shuffled(sorted(homes))[:_HOMES_TRIED]:
            yield replace(self, start=self.start.moved(unit, home))

    def _built_over(self, aim: Attack) -> Iterator["Draft"]:
        if aim.stand in (*self.start.tiles, *(blow.aim.stand for blow in self.blows)):
            return
        x, y = self.sim.pos(aim.stand)
        rows = self.sim.level.terrain
        beside = rows[y][max(0, x - 1) : x + 2] + "".join(row[x] for row in rows[max(0, y - 1) : y + 2])
        if rows[y][x] != WATER:
            rows = paved(
                rows, (x, y), WATER if WATER in beside or pinches(paved(rows, (x, y), WALL)) else WALL
            )
            yield replace(self, sim=self.sim.with_terrain(rows))
