"""How many steps lie between cells: on foot by the engine's flood, and through the air."""

from functools import cached_property

from librt.vecs import vec
from mypy_extensions import u8

from game.content import Pos, gap
from game.content.definitions.types import MOUNTAIN
from game.engine.grid.board import Board
from game.engine.grid.flood import ALL_UNITS, Flood
from game.engine.grid.move_type import MoveType

FAR = 1 << 24  # the steps to a cell that cannot be reached
_ONE_A_STEP = MoveType(0, [1])  # a diagonal too, as 7/5 rounds to 1
_WALLS = bytes(letter == ord(MOUNTAIN) for letter in range(256))

Steps = dict[Pos, int]  # it has every cell of the map, though it stores only those that were asked for


class FlyingSteps(Steps):
    def __init__(self, start: Pos) -> None:
        self._start = start

    def __missing__(self, pos: Pos) -> int:
        steps = self[pos] = gap(self._start, pos)
        return steps


class WalkingSteps(Steps):
    def __init__(self, flood: Flood) -> None:
        self._board, self._keys, self._base, self._limit = flood.board, flood.keys[:], flood.base, flood.limit

    def __missing__(self, pos: Pos) -> int:
        cost = (int(self._keys[self._board.tile(*pos)]) - self._base) >> 1
        steps = self[pos] = cost if 0 <= cost <= self._limit else FAR
        return steps


class FootPaths:
    def __init__(self, terrain: tuple[str, ...]) -> None:
        self._terrain = terrain

    def steps_from(self, start: Pos, obstacles: tuple[Pos, ...] = ()) -> Steps:
        """On foot. An obstacle can be reached, but no way leads through it."""
        flood = self._flood
        blocked = [flood.board.tile(*pos) for pos in obstacles]
        for tile in blocked:
            flood.sides[tile] = u8(1)
        flood.run_walk(flood.board.tile(*start), flood.board.size, ALL_UNITS, _ONE_A_STEP)
        for tile in blocked:
            flood.sides[tile] = u8(0)
        return WalkingSteps(flood)

    @cached_property
    def _flood(self) -> Flood:
        walls = "".join(self._terrain).encode().translate(_WALLS)
        board = Board(len(self._terrain[0]), len(self._terrain), walls, True, bytes(len(walls)))
        return Flood(board, vec[u8](bytes(board.size)))
