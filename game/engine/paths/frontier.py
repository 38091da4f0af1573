"""The tiles that a search has yet to look at, the most promising first."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.grid.board import Board
from game.engine.grid.tileset import TileSet


class Frontier:
    """A binary heap. A tile enters it once, which bounds it, and moves up when it gets a better offer."""

    def __init__(self, board: Board) -> None:
        self.seen = TileSet(board)
        self.priorities = vec[i64]([0] * board.size)  # by tile; the lowest comes out first
        self.places = vec[i32]([0] * board.size)  # by tile
        self.heap = vec[i32]([0] * board.size)
        self.count: i64 = 0

    def clear(self) -> None:
        self.seen.clear()
        self.count = 0

    def offer(self, tile: i64, priority: i64) -> bool:
        """Whether this is the tile's best offer so far. One that has come out must not get a better one."""
        if not self.seen.has(tile):
            self.seen.add(tile)
            place = self.count
            self.count += 1
        elif priority < self.priorities[tile]:
            place = i64(self.places[tile])
        else:
            return False
        self.priorities[tile] = priority
        while place > 0 and priority < self.priority_at((place - 1) >> 1):
            self.put(place, i64(self.heap[(place - 1) >> 1]))
            place = (place - 1) >> 1
        self.put(place, tile)
        return True

    def pop(self) -> i64:
        self.count -= 1
        best, last = i64(self.heap[0]), i64(self.heap[self.count])
        place, child = i64(0), i64(1)
        while child < self.count:
            child += i64(self.priority_at(child + 1) < self.priority_at(child))
            if self.priority_at(child) >= self.priorities[last]:
                break
            self.put(place, i64(self.heap[child]))
            place, child = child, 2 * child + 1
        self.put(place, last)
        return best

    def priority_at(self, place: i64) -> i64:
        return self.priorities[i64(self.heap[place])]

    def put(self, place: i64, tile: i64) -> None:
        self.heap[place] = i32(tile)
        self.places[tile] = i32(place)
