"""A grid that stays the same for both sides, whatever is drawn on it."""

from collections.abc import Iterable

from game.content import FLOOR, WALL, Pos
from game.content.levels.routes import reachable_runs

_KEPT_CLEAR = ","


class Canvas:
    def __init__(self, width: int, height: int, *, is_mirrored: bool = False) -> None:
        """The lower half is the upper one turned half round, or else its mirror image."""
        self.width = width
        self.height = height
        self._is_mirrored = is_mirrored
        self._cells = [[FLOOR] * width for _ in range(height)]

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple("".join(row).replace(_KEPT_CLEAR, FLOOR) for row in self._cells)

    def twin(self, pos: Pos) -> Pos:
        x, y = pos
        return x if self._is_mirrored else self.width - 1 - x, self.height - 1 - y

    def holds(self, pos: Pos) -> bool:
        return 0 <= pos[0] < self.width and 0 <= pos[1] < self.height

    def at(self, pos: Pos) -> str:
        return self._cells[pos[1]][pos[0]].replace(_KEPT_CLEAR, FLOOR)

    def is_blank(self, pos: Pos) -> bool:
        return self.holds(pos) and self._cells[pos[1]][pos[0]] == FLOOR

    def put(self, pos: Pos, mark: str, twin_mark: str | None = None) -> None:
        (x, y), (twin_x, twin_y) = pos, self.twin(pos)
        self._cells[y][x], self._cells[twin_y][twin_x] = mark, twin_mark or mark

    def draw(self, tiles: Iterable[Pos], mark: str) -> None:
        """Leaves out what is off the grid, taken or kept clear."""
        for tile in filter(self.is_blank, tiles):
            self.put(tile, mark)

    def keep_clear(self, tiles: Iterable[Pos]) -> None:
        self.draw(tiles, _KEPT_CLEAR)

    def clear(self, tiles: Iterable[Pos]) -> None:
        """Takes away what is there, and keeps it clear."""
        for tile in tiles:
            self.put(tile, _KEPT_CLEAR)

    def fill_pockets(self, start: Pos, mark: str) -> None:
        """Fills in what straight steps from `start` cannot reach, with walls and this mark in the way."""
        filled = [[WALL if cell == WALL else mark for cell in row] for row in self._cells]
        for y, run in reachable_runs(self.rows, [start], diagonally=False, barred=WALL + mark):
            filled[y][run.start : run.stop] = self._cells[y][run.start : run.stop]
        self._cells = filled
