"""The part of the map that never changes, and distances on it."""

from collections.abc import Iterator
from functools import lru_cache

from game.battle import IllegalOrder
from game.battle.arguments import plain_pos
from game.conquest.steps import FlyingSteps, FootPaths
from game.conquest.values import CellKind
from game.content import SIDES, Pos, Side
from game.content.words import pos_text
from game.messages import say

_KINDS: dict[str, CellKind] = {".": "empty", "^": "mountain", "$": "field", "1": "castle", "2": "castle"}
_DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


class Land:
    def __init__(self, terrain: tuple[str, ...]) -> None:
        self._terrain = terrain
        self.width, self.height = len(terrain[0]), len(terrain)
        self.fields = tuple(self._find("$"))
        self.castles: dict[Side, Pos] = {side: next(self._find(str(side))) for side in SIDES}
        # The AI asks for the same few over and over; the bound keeps a huge map within memory.
        remembered = lru_cache(max(32, min(512, 2**23 // (self.width * self.height))))
        self.steps_from = remembered(FootPaths(terrain).steps_from)
        self.flights_from = lru_cache(512)(FlyingSteps)

    def __contains__(self, pos: Pos) -> bool:
        return 0 <= pos[0] < self.width and 0 <= pos[1] < self.height

    def checked(self, pos: Pos) -> Pos:
        """A caller's position as a plain tuple, if it is on the map."""
        x, y = plain_pos(pos)
        if (x, y) not in self:
            raise IllegalOrder(say("The cell {cell} is off the map.", cell=pos_text((x, y))))
        return x, y

    def cells(self) -> Iterator[Pos]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def kind(self, pos: Pos) -> CellKind:
        return _KINDS[self._terrain[pos[1]][pos[0]]]

    def neighbours(self, pos: Pos) -> list[Pos]:
        x, y = pos
        return [
            (x + dx, y + dy)
            for dx, dy in _DIRECTIONS
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def _find(self, symbol: str) -> Iterator[Pos]:
        for y, row in enumerate(self._terrain):
            x = -1
            while (x := row.find(symbol, x + 1)) >= 0:
                yield x, y
