"""A numbered run of games on one level."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from game.balance.contenders import Contender
from game.balance.games import games_on
from game.balance.summary import Summary
from game.battle.bots import name_of
from game.content import Level

BATCH_SECONDS = 0.1
# With a step of 1, the runs of seeds 1 and 2 would share all but one game, and seem to confirm each other.
_SEED_STEP = 2**32


@dataclass(frozen=True)
class Series:
    level: Level
    players: tuple[Contender, Contender]
    seed: int
    games: int

    @property
    def names(self) -> list[str]:
        return [name_of(player) if callable(player) else player for player in self.players]

    def seed_of(self, number: int) -> int:
        """The seed with which `open_level` gives this game. They count from 0."""
        return self.seed + number * _SEED_STEP

    def play(self, numbers: range) -> Iterator[Summary]:
        """Plays these games in order, and sums them up in batches of about BATCH_SECONDS."""
        games = games_on(self.level, self.players)
        by_winner, lengths, due = [0, 0, 0], [], time.perf_counter() + BATCH_SECONDS
        for number in numbers:
            winner, rounds = games.play(self.seed_of(number))
            by_winner[winner] += 1
            lengths.append(rounds)
            if number == numbers[-1] or time.perf_counter() >= due:
                draws, first, second = by_winner
                units = games.take_totals(len(lengths))
                yield Summary((first, second), draws, sum(lengths), min(lengths), max(lengths), units)
                by_winner, lengths, due = [0, 0, 0], [], time.perf_counter() + BATCH_SECONDS
