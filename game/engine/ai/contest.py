"""Finds the best of some moves by successive halving: playouts for all, then more for the better half."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.effort import Effort
from game.engine.ai.moves import Move
from game.engine.ai.playout import Playout
from game.engine.ai.stance import STEADY, Stance

MOST_LAPS: Final = 16  # between two halvings; more would only repeat themselves


class Entry:
    def __init__(self) -> None:
        self.move = Move()
        self.stance: Stance = STEADY  # for the rest of the turn
        self.bias: i64 = 0  # added to each outcome
        self.total: i64 = 0


class Contest:
    """In a lap each entry gets one playout, all with the same dice, so that luck cancels out."""

    def __init__(self, playout: Playout, room: i64, effort: Effort) -> None:
        self.playout = playout
        self.effort = effort
        self.entries = [Entry() for _ in range(room)]  # best first
        self.count: i64 = 0
        self.cursor: i64 = 0
        self.seed: i64 = 0
        self.laps: i64 = 0
        self.heat_ends: i64 = 0  # in looks, as is the next
        self.deadline: i64 = 0
        self.playing = False

    def clear(self) -> None:
        self.count = 0

    def enter(self, move: Move, stance: Stance, bias: i64) -> None:
        entry = self.entries[self.count]
        entry.move.copy_from(move)
        entry.stance, entry.bias, entry.total = stance, bias, bias
        self.count += 1

    def winner(self) -> Entry:
        return self.entries[0]

    def begin(self, looks: i64, seed: i64) -> None:
        self.deadline = self.effort.looks + looks
        self.seed, self.cursor, self.playing = seed, 0, False
        self.sort()
        self.begin_heat()

    def begin_heat(self) -> None:
        heats: i64 = 1
        while (1 << heats) < self.count:
            heats += 1
        self.laps = 0
        self.heat_ends = self.effort.looks + (self.deadline - self.effort.looks) // heats

    def step(self) -> bool:
        """Does a bounded piece of work, and says whether the winner is known."""
        if self.count == 1:
            return True
        entry = self.entries[self.cursor]
        if self.effort.looks >= self.deadline:
            # Only those that have run this lap can be compared, and they were the favourites.
            self.count = max(self.cursor, i64(1))
            self.sort()
            self.count = 1
        elif not self.playing:
            self.playout.begin(entry.move, entry.stance, self.seed)
            self.playing = True
        elif self.playout.step():
            self.playing = False
            entry.total += self.playout.outcome + entry.bias
            self.cursor += 1
            if self.cursor == self.count:
                self.end_lap()
        return False

    def end_lap(self) -> None:
        self.cursor = 0
        self.seed += 1
        self.laps += 1
        self.sort()
        if self.effort.looks >= self.heat_ends or self.laps == MOST_LAPS:
            self.count = (self.count + 1) // 2
            self.begin_heat()

    def sort(self) -> None:
        entries = self.entries
        for index in range(i64(1), self.count):
            entry, slot = entries[index], index
            while slot > 0 and entries[slot - 1].total < entry.total:
                entries[slot] = entries[slot - 1]
                slot -= 1
            entries[slot] = entry
