"""Measures Conquest's generals against each other and against cheap plans, and the balance of the races.

Run it as `python -m tests.benchmarks.conquest_balance [--only PART] [--scale PERCENT]`. It exits with 1 on a
missed target. The generals were tuned on the shipped maps and on random ones numbered below 1,000, so keep
`--first` above those to judge them.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product

from game.conquest import Conquest
from game.conquest.events import Hired
from game.content import Library
from game.generator.levels import random_level
from tests.conquest.idling import IdleWatch
from tests.conquest.opponents import PLANS, idle, openings, play_against, rush

RACES = ("humans", "elves", "orcs")
PAIRINGS = list(product(RACES, repeat=2))
SIZES = ((9, 9), (8, 8), (12, 10), (9, 9), (13, 13))
BETTER = ("normal", "hard")
MAPS_FOR_A_PLAN = {"normal": 72, "hard": 18}
LIBRARY = Library()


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


def new_game(number, races):
    """Each number has its own map and dice."""
    size = SIZES[number % len(SIZES)]
    return Conquest(random_level(LIBRARY, "conquest", number, {"races": races}, size), number)


def seated(side, ours, theirs):
    return (ours, theirs) if side == 1 else (theirs, ours)


def play(conquest, players):
    """Returns the sides that idled."""
    watch = IdleWatch()
    while not conquest.over:
        events = conquest.play_ai(players[conquest.side - 1])
        watch.see(conquest.state, events)
    return {side for side, _ in watch.lapses}


def ladder(numbers):
    """Each map from both seats, going round all nine pairings of races."""
    for player, enemy, maps in (("normal", "easy", numbers(108)), ("hard", "normal", numbers(54))):
        wins = draws = idled = 0
        for number, side in product(maps, (1, 2)):
            conquest = new_game(number, PAIRINGS[number % 9])
            idled += side in play(conquest, seated(side, player, enemy))
            wins += conquest.winner == side
            draws += conquest.winner is None
        yield f"{player} beats {enemy}", wins, 2 * len(maps), 0.75, 1
        yield f"{player} draws with {enemy}", draws, 2 * len(maps), 0, 0.02
        yield f"{player} idles against {enemy}", idled, 2 * len(maps), 0, 0


def races(numbers):
    """`normal` plays itself, and each map has the two races in both seats."""
    wins, hired, draws, idled, games = Counter(), Counter(), 0, 0, 0
    for number, pairing in product(numbers(100), permutations(RACES, 2)):
        conquest = new_game(number, pairing)
        idled += bool(play(conquest, ("normal", "normal")))
        games, draws = games + 1, draws + (conquest.winner is None)
        wins[conquest.winner and seated(conquest.winner, *pairing)] += 1
        hired.update({event.warrior.type for event in conquest.events if isinstance(event, Hired)})
    for pairing in permutations(RACES, 2):
        yield "{} beat {}".format(*pairing), wins[pairing], games // 3, 0, 0.6
    for warrior in (warrior for race in RACES for warrior in LIBRARY.races[race].warriors):
        yield f"games with {warrior} hired", hired[warrior], games * 2 // 3, 0.2, 1
    yield "normal draws with itself", draws, games, 0, 0.02
    yield "normal idles against itself", idled, games, 0, 0


def mirrors(numbers):
    for player, maps in (("easy", numbers(108)), ("hard", numbers(27))):
        games = [new_game(number, PAIRINGS[number % 9]) for number in maps]
        idled = sum(bool(play(conquest, (player, player))) for conquest in games)
        yield f"{player} draws with itself", sum(not each.winner for each in games), len(games), 0, 0.02
        if player in BETTER:
            yield f"{player} idles against itself", idled, len(games), 0, 0


def wins_of(plan, general, maps, race=None):
    """The plan takes each seat in turn."""
    wins = 0
    for number in maps:
        side, (ours, theirs) = 1 + number % 2, PAIRINGS[number % 9]
        conquest = new_game(number, seated(side, race or ours, theirs))
        wins += play_against(conquest, plan, side, general) == side
    return wins


def rushes(numbers):
    for general, race in product(BETTER, RACES):
        for opening in openings([LIBRARY.unit_types[each] for each in LIBRARY.races[race].warriors]):
            maps = numbers(MAPS_FOR_A_PLAN[general] * (2 if opening == ("giant",) else 1))
            name = ", ".join(f"{count} {kind}" for kind, count in Counter(opening).items())
            yield f"{name} beats {general}", wins_of(rush(*opening), general, maps, race), len(maps), 0, 0.15


def plans(numbers):
    for general, (name, plan) in product(BETTER, PLANS.items()):
        maps = numbers(MAPS_FOR_A_PLAN[general])
        yield f"{name} beats {general}", wins_of(plan, general, maps), len(maps), 0, 0.15
    for general in ("easy", *BETTER):
        games = [new_game(number, PAIRINGS[number % 9]) for number in numbers(18)]
        wins = sum(
            play_against(each, idle, 1 + each.seed % 2, general) == 2 - each.seed % 2 for each in games
        )
        yield f"{general} beats doing nothing", wins, len(games), 1, 1


PARTS = {part.__name__: part for part in (ladder, races, mirrors, rushes, plans)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--scale", type=int, default=100, help="the percentage of the maps to play")
    parser.add_argument("--first", type=int, default=20_000, help="the number of the first map")
    arguments = parser.parse_args()

    def numbers(count):
        return range(arguments.first, arguments.first + max(1, count * arguments.scale // 100))

    met = True
    for part in [PARTS[arguments.only]] if arguments.only else PARTS.values():
        for name, *counts in part(numbers):
            figure = Figure(name.ljust(44), *counts)
            print(figure, flush=True)
            met &= figure.is_met
    sys.exit(not met)


if __name__ == "__main__":
    main()
