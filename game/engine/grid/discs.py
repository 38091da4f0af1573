"""The floor within a straight-line radius of a set of tiles: a shooter's full-damage range."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.grid.board import Board
from game.engine.grid.tileset import TileSet


class Discs:
    """Takes time in proportion to the area covered, however many discs overlap there.

    Each column learns how far its nearest centre is; each row then spreads that sideways.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.rise = vec[i32]([0] * board.size)  # rows to the nearest centre in the same column
        self.half_widths = vec[i64]([0] * (board.width + board.height + 2))

    def cover(self, centres: TileSet, radius: i64, covered: TileSet) -> None:
        board = self.board
        radius = min(radius, board.width + board.height)
        self.measure(radius)
        left, top, right, bottom = board.width, board.height, i64(-1), i64(-1)
        for index in range(centres.count):
            x, y = board.x_of(centres.tile(index)), board.y_of(centres.tile(index))
            left, right = min(left, max(i64(0), x - radius)), max(right, min(board.width - 1, x + radius))
            top, bottom = min(top, max(i64(0), y - radius)), max(bottom, min(board.height - 1, y + radius))
        for x in range(left, right + 1):
            self.scan_column(centres, board.tile(x, top), bottom - top + 1, radius)
        for y in range(top, bottom + 1):
            self.sweep_row(board.tile(left, y), 1, right - left + 1, covered)
            self.sweep_row(board.tile(right, y), -1, right - left + 1, covered)

    def measure(self, radius: i64) -> None:
        half_width = radius
        for rise in range(radius + 1):
            while half_width * half_width + rise * rise > radius * radius:
                half_width -= 1
            self.half_widths[rise] = half_width
        self.half_widths[radius + 1] = -1

    def scan_column(self, centres: TileSet, start: i64, length: i64, radius: i64) -> None:
        tile, rise = start, radius + 1
        for _ in range(length):
            rise = i64(0) if centres.has(tile) else min(rise, radius) + 1
            self.rise[tile] = i32(rise)
            tile += self.board.stride
        for _ in range(length):
            tile -= self.board.stride
            rise = min(rise + 1, i64(self.rise[tile]))
            self.rise[tile] = i32(rise)

    def sweep_row(self, start: i64, step: i64, length: i64, covered: TileSet) -> None:
        tile, remaining = start, i64(-1)
        for _ in range(length):
            remaining = max(remaining - 1, self.half_widths[i64(self.rise[tile])])
            if remaining >= 0 and not self.board.is_wall(tile):
                covered.add(tile)
            tile += step
