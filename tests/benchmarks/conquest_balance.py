"""Measures the balance of a Conquest map, and the AI against scripted opponents.

Run it as `python -m tests.benchmarks.conquest_balance [LEVEL] [--games N]`.
It exits with 1 on a missed target.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice, product

from game.conquest import Conquest
from game.content import Library
from tests.conquest.opponents import SCRIPTS, play_against

RACES = ("humans", "elves", "orcs")


@dataclass(frozen=True)
class Figure:
    name: str
    times: int
    games: int
    least: float
    most: float

    @property
    def share(self):
        return self.times / self.games

    @property
    def is_met(self):
        return self.least <= self.share <= self.most

    def __str__(self):
        target = f"{self.least:.0%} to {self.most:.0%}{'' if self.is_met else ': MISSED'}"
        return f"{self.name:<16}{self.share:7.1%} of {self.games:>5,} games   (target {target})"


def new_games(level_id, games, seed):
    """Goes round all nine pairings of races, mirrors included."""
    library = Library()
    levels = [library.level(level_id, {"races": races}) for races in product(RACES, repeat=2)]
    for number, level in enumerate(islice(cycle(levels), games)):
        yield Conquest(level, seed * 2**32 + number)


def balance(level_id, games, seed=0):
    """The AI against itself. A race's share leaves out the games against itself, which it cannot lose."""
    seats, won, played, rounds = Counter(), Counter(), Counter(), 0
    for conquest in new_games(level_id, games, seed):
        while not conquest.over:
            conquest.play_ai("easy")
        seats[conquest.winner] += 1
        rounds += conquest.round
        races = conquest.level.options.races
        if races[0] != races[1]:
            played.update(races)
            won.update(race for side, race in enumerate(races, 1) if side == conquest.winner)
    figures = [Figure(f"{race} win", won[race], played[race], 0.4, 0.6) for race in RACES]
    figures += [Figure(f"side {side} wins", seats[side], games, 0.4, 0.6) for side in (1, 2)]
    return [*figures, Figure("draws", seats[None], games, 0, 0.03)], rounds / games


def strength(level_id, name, games, seed=0):
    """The AI against one script, which takes each seat in turn."""
    seated = zip(new_games(level_id, games, seed), cycle((1, 2)))
    wins = sum(play_against(conquest, SCRIPTS[name], side) == 3 - side for conquest, side in seated)
    return Figure(f"AI beats {name}", wins, games, 0.85, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="two-castles")
    parser.add_argument("--games", type=int, default=1008, help="of the AI against itself")
    parser.add_argument("--scripted", type=int, default=180, help="against each script")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    figures, rounds = balance(arguments.level, arguments.games, arguments.seed)
    figures += [strength(arguments.level, name, arguments.scripted, arguments.seed) for name in SCRIPTS]
    print(*figures, f"mean length     {rounds:7.1f} rounds", sep="\n")
    sys.exit(not all(figure.is_met for figure in figures))


if __name__ == "__main__":
    main()
