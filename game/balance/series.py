"""A numbered run of games on one level."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.balance.summary import Summary
from game.battle.loading import engine_seed, load_engine
from game.battle.players import AI_PLAYERS
from game.conquest import Conquest
from game.content import Level
from game.engine.match import Match

BATCH_SECONDS = 0.1
# With a step of 1, the runs of seeds 1 and 2 would share all but one game, and seem to confirm each other.
_SEED_STEP = 2**32


@dataclass(frozen=True)
class Series:
    level: Level
    players: tuple[str, str]
    seed: int
    games: int

    def seed_of(self, number: int) -> int:
        """The seed with which `open_level` gives this game. They count from 0."""
        return self.seed + number * _SEED_STEP

    def play(self, numbers: range) -> Iterator[Summary]:
        """Plays these games in order, and sums them up in batches of about BATCH_SECONDS."""
        outcomes = self._conquests if self.level.mode == "conquest" else self._battles
        by_winner, rounds, due = [0, 0, 0], 0, time.monotonic() + BATCH_SECONDS
        for number, (winner, length) in zip(numbers, outcomes(map(self.seed_of, numbers)), strict=True):
            by_winner[winner] += 1
            rounds += length
            if number == numbers[-1] or time.monotonic() >= due:
                yield Summary((by_winner[1], by_winner[2]), by_winner[0], rounds)
                by_winner, rounds, due = [0, 0, 0], 0, time.monotonic() + BATCH_SECONDS

    def _battles(self, seeds: Iterable[int]) -> Iterator[tuple[int, int]]:
        """The winner of each game, 0 for a draw, and its rounds."""
        engine = load_engine(self.level)
        first, second = (AI_PLAYERS[name](engine) for name in self.players)
        match = Match(engine, first, second)
        for seed in seeds:
            yield match.play(engine_seed(seed)), engine.state.round

    def _conquests(self, seeds: Iterable[int]) -> Iterator[tuple[int, int]]:
        for seed in seeds:
            conquest = Conquest(self.level, seed)
            while not conquest.over:
                conquest.play_ai(self.players[conquest.side - 1])
            yield conquest.winner or 0, conquest.round
