"""Finds the best of some moves by successive halving: playouts for all, then more for the better half."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.moves import Move
from game.engine.ai.playout import Playout
from game.engine.ai.stance import STEADY, Stance

MOST_SAMPLES: Final = 16  # between two halvings; more would only repeat themselves


class Candidate:
    def __init__(self) -> None:
        self.move = Move()
        self.stance: Stance = STEADY  # for the rest of the turn
        self.bias: i64 = 0  # added to each outcome
        self.total: i64 = 0


class SuccessiveHalving:
    """In one sample each candidate gets one playout, all with the same dice, so that luck cancels out."""

    def __init__(self, playout: Playout, room: i64, budget: Budget) -> None:
        self.playout = playout
        self.budget = budget
        self.candidates = [Candidate() for _ in range(room)]  # best first
        self.count: i64 = 0
        self.cursor: i64 = 0
        self.seed: i64 = 0
        self.samples: i64 = 0
        self.phase_ends: i64 = 0  # in work, as is the next
        self.deadline: i64 = 0
        self.playing = False

    def clear(self) -> None:
        self.count = 0

    def enter(self, move: Move, stance: Stance, bias: i64) -> None:
        candidate = self.candidates[self.count]
        candidate.move.copy_from(move)
        candidate.stance, candidate.bias, candidate.total = stance, bias, bias
        self.count += 1

    def winner(self) -> Candidate:
        return self.candidates[0]

    def begin(self, work: i64, seed: i64) -> None:
        self.deadline = self.budget.work + work
        self.seed, self.cursor, self.playing = seed, 0, False
        self.sort()
        self.begin_phase()

    def begin_phase(self) -> None:
        phases: i64 = 1
        while (1 << phases) < self.count:
            phases += 1
        self.samples = 0
        self.phase_ends = self.budget.work + (self.deadline - self.budget.work) // phases

    def step(self) -> bool:
        """Does a bounded piece of work, and says whether the winner is known."""
        if self.count == 1:
            return True
        candidate = self.candidates[self.cursor]
        if self.budget.work >= self.deadline:
            # Only those that are in this sample can be compared, and they were the favourites.
            self.count = max(self.cursor, i64(1))
            self.sort()
            self.count = 1
        elif not self.playing:
            self.playout.begin(candidate.move, candidate.stance, self.seed)
            self.playing = True
        elif self.playout.step():
            self.playing = False
            candidate.total += self.playout.outcome + candidate.bias
            self.cursor += 1
            if self.cursor == self.count:
                self.end_sample()
        return False

    def end_sample(self) -> None:
        self.cursor = 0
        self.seed += 1
        self.samples += 1
        self.sort()
        if self.budget.work >= self.phase_ends or self.samples == MOST_SAMPLES:
            self.count = (self.count + 1) // 2
            self.begin_phase()

    def sort(self) -> None:
        candidates = self.candidates
        for index in range(i64(1), self.count):
            candidate, slot = candidates[index], index
            while slot > 0 and candidates[slot - 1].total < candidate.total:
                candidates[slot] = candidates[slot - 1]
                slot -= 1
            candidates[slot] = candidate
