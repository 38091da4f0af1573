"""A set of tiles that empties in no time."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.grid.board import Board


class TileSet:
    """A sparse set: a tile is in it when its slot points back at it."""

    def __init__(self, board: Board) -> None:
        self.tiles = vec[i32]([0] * board.size)
        self.slots = vec[i32]([0] * board.size)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def tile(self, index: i64) -> i64:
        return i64(self.tiles[index])

    def has(self, tile: i64) -> bool:
        slot = i64(self.slots[tile])
        return slot < self.count and self.tile(slot) == tile

    def add(self, tile: i64) -> None:
        if not self.has(tile):
            self.slots[tile] = i32(self.count)
            self.tiles[self.count] = i32(tile)
            self.count += 1
