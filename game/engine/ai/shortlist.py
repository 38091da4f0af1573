"""The few units or tiles that score highest, out of any number."""

from librt.vecs import vec
from mypy_extensions import i64


class Shortlist:
    """Best first. Of equals, the one that was offered first."""

    def __init__(self, room: i64) -> None:
        self.room = room
        self.ids = vec[i64]([0] * (room + 1))
        self.scores = vec[i64]([0] * (room + 1))
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def has(self, id: i64) -> bool:
        for slot in range(self.count):
            if self.ids[slot] == id:
                return True
        return False

    def offer(self, id: i64, score: i64) -> None:
        slot = self.count
        while slot > 0 and self.scores[slot - 1] < score:
            self.ids[slot] = self.ids[slot - 1]
            self.scores[slot] = self.scores[slot - 1]
            slot -= 1
        self.ids[slot] = id
        self.scores[slot] = score
        self.count = min(self.count + 1, self.room)
