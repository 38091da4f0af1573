"""What a solution turns on, read from its blows."""

from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import Literal

from game.engine.grid.board import NOWHERE
from game.puzzles.simulator import Hit, Position, Simulator

Idea = Literal["order", "path", "shove", "area", "banner", "hill", "rage", "sacrifice"]
# The second comes with the first, and is no idea of its own there.
_PARTS: tuple[tuple[Idea, Idea], ...] = (("shove", "path"), ("rage", "area"))


class Ideas:
    def __init__(self, sim: Simulator, start: Position) -> None:
        self._sim = sim
        self._start = start
        self._open: dict[int, set[tuple[int, int]]] = {}

    def tricks(self, blows: Collection[Hit]) -> set[Idea]:
        tricks: set[Idea] = set()
        if any(blow.shoves for blow in blows):
            tricks.add("shove")
        if any(len(blow.victims) > 1 for blow in blows):
            tricks.add("area")
        if len({blow.aim.stand for blow in blows}) < len(blows):  # who strikes stays, unless it falls
            tricks.add("sacrifice")
        if any(self._falls_short(blows, enemy) for enemy in self._sim.must_die):
            tricks.add(self._boost())
        if any((aim.stand, aim.target) not in self.open_to(aim.unit) for aim, _, _ in blows):
            tricks.add("path")
        return tricks - {part for whole, part in _PARTS if whole in tricks}

    def common_to(self, solutions: Sequence[Collection[Hit]]) -> Idea | None:
        """The one idea that no solution does without. None if there are several, or if there is none."""
        if tricks := set.intersection(*map(self.tricks, solutions)):
            return tricks.pop() if len(tricks) == 1 else None
        return None if any(all(map(self._wins, permutations(blows))) for blows in solutions) else "order"

    def open_to(self, unit: int) -> set[tuple[int, int]]:
        """The stands and targets that it has at the start, with its friends out of the way."""
        if unit not in self._open:
            alone = self._start
            for friend in self._sim.friends:
                alone = alone if friend == unit else alone.moved(friend, NOWHERE)
            self._open[unit] = {(aim.stand, aim.target) for aim in self._sim.aims(alone, unit)}
        return self._open[unit]

    def _boost(self) -> Idea:
        """A puzzle has only one thing that makes a blow stronger."""
        level = self._sim.level
        if any(placed.type == "banner" for placed in level.placements):
            return "banner"
        return "hill" if any(terrain.id == "hill" for terrain in level.terrains.values()) else "rage"

    def _falls_short(self, blows: Iterable[Hit], enemy: int) -> bool:
        """Whether it would have lived through the same blows at their usual strength."""
        hitters = (self._sim.units[blow.aim.unit] for blow in blows if enemy in blow.victims)
        return sum(unit.kind.attack_damage for unit in hitters) < self._start.healths[enemy]

    def _wins(self, blows: Iterable[Hit]) -> bool:
        """In this order, with each unit walking straight to its stand."""
        position = self._start
        for blow in blows:
            if not (played := self._sim.play(position, blow.aim)):
                return False
            position = played[1]
        return self._sim.is_won(position)
