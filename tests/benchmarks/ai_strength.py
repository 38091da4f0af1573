"""Measures the battle AIs against each other and against cheap plans, each board from both sides.

Run it as `python -m tests.benchmarks.ai_strength [--only PART] [--scale PERCENT]`. It exits with 1 on a
missed target. The AIs were tuned on the boards numbered below 1,000, so keep `--first` above those.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count, islice, repeat

from game import open_level
from game.content import Library
from tests.benchmarks.conquest_balance import Figure
from tests.support.cheats import only_smite, play
from tests.support.mirrored_boards import mirrored_level, mirrored_mod

MAX_DRAWS = 0.0199
TURN_SECONDS = {"normal": 0.05, "hard": 1.5}
# The most that each may win against `normal`, and against `hard`.
PLANS = {
    "wait": (0.6, 0.2),
    "hover": (0.6, 0.2),
    "corner": (0.6, 0.2),
    "kite": (0.6, 0.2),
    "bait": (0.6, 0.2),
}


class Bench:
    def __init__(self, pool, first, scale):
        self.pool, self.first, self.scale = pool, first, scale
        self.pauses = {"normal": [], "hard": []}  # the longest in each game on the plain boards
        self.results = []  # of those games, where two AIs played them

    def boards(self, number, make=mirrored_level, **options):
        made = ((make(seed, **options), seed) for seed in count(self.first))
        return list(islice((each for each in made if each[0]), max(1, number * self.scale // 100)))

    def games(self, boards, first, second):
        levels, seeds = zip(*boards, strict=True)
        games = list(self.pool.map(play, levels, repeat(first), repeat(second), seeds))
        if not levels[0].goals and not levels[0].side_names:
            for seat, player in enumerate((first, second)):
                self.pauses.get(player, []).extend(game.pauses[seat] for game in games)
            if first not in PLANS and second not in PLANS:
                self.results += [game.winner for game in games]
        return [game.winner for game in games]

    def wins(self, boards, player, enemy, least, most, note=""):
        won = self.games(boards, player, enemy).count(1) + self.games(boards, enemy, player).count(2)
        return Figure(f"{player} beats {enemy}{note}", won, 2 * len(boards), least, most)

    def first_side(self, boards, player):
        won = self.games(boards, player, player).count(1)
        return Figure(f"side 1, both {player}", won, len(boards), 0.35, 0.65)

    def normal(self):
        boards = self.boards(200)
        yield self.wins(boards, "normal", "easy", 0.95, 1)
        yield self.first_side(self.boards(400), "normal")
        for plan, (most, _) in PLANS.items():
            yield self.wins(boards, plan, "normal", 0, most)
        yield self.wins(self.boards(50), "normal", "idle", 1, 1)
        for order in ("alternate", "initiative"):
            boards = self.boards(50, turn_order=order)
            yield self.wins(boards, "normal", "easy", 0.95, 1, f", {order}")
            yield self.wins(boards, "wait", "normal", 0, 0.6, f", {order}")

    def mods(self):
        yield self.wins(self.boards(100, mirrored_mod), "normal", "easy", 0.8, 1, ", random mods")

    def hard(self):
        yield self.wins(self.boards(20), "hard", "normal", 0.85, 1)
        for plan, (_, most) in PLANS.items():
            yield self.wins(self.boards(5), plan, "hard", 0, most)

    def search(self):
        yield self.wins(self.boards(20, six_or_seven), "search", "hard", 0, 0.2)

    def magic(self):
        for name in ("light-and-dark", "war-of-spells", "champions"):
            for player, games in (("easy", 400), ("normal", 100)):
                boards = self.boards(games, lambda _, level=Library().level(name): level)  # noqa: B008
                winners = self.games(boards, player, player)
                yield Figure(f"side 1, both {player}, {name}", winners.count(1), len(winners), 0.35, 0.65)
                yield Figure(f"draws, both {player}, {name}", winners.count(0), len(winners), 0, MAX_DRAWS)
        levels, seeds = zip(*self.boards(40, lambda _: Library().level("light-and-dark")), strict=True)
        won = list(self.pool.map(only_smite, levels, repeat("normal"), seeds)).count(2)
        yield Figure("only smiting beats normal", won, len(seeds), 0, 0.1)

    def speed(self):
        for player, most in TURN_SECONDS.items():
            seconds = [each for side in (1, 2) for each in turns_on_sample(player, side)]
            print(f"{player}'s longest turn on sample takes {max(seconds):.3f} s of CPU")
            yield Figure(f"turns over {most} s", sum(each > most for each in seconds), len(seconds), 0, 0)

    def totals(self):
        if self.results:
            yield Figure("draws", self.results.count(0), len(self.results), 0, MAX_DRAWS)
        for player, pauses in self.pauses.items():
            if pauses:
                yield Figure(f"{player} idles 3 rounds", sum(each >= 3 for each in pauses), len(pauses), 0, 0)


PARTS = ("normal", "mods", "hard", "search", "magic", "speed")


def six_or_seven(seed):
    level = mirrored_level(seed)
    return level if len(level.placements) in (12, 14) else None


def turns_on_sample(player, side):
    """The CPU seconds of each of the player's turns, against `normal`."""
    battle = open_level("sample", seed=1)
    while not battle.over:
        is_timed, start = battle.side == side, time.process_time()
        battle.play_ai(player if is_timed else "normal")
        if is_timed:
            yield time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--scale", type=int, default=100, help="the percentage of the usual games")
    parser.add_argument("--first", type=int, default=10_000, help="the number of the first board")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    met = True
    with ProcessPoolExecutor(arguments.jobs) as pool:
        bench = Bench(pool, arguments.first, arguments.scale)
        for part in [*(arguments.only or PARTS), "totals"]:
            for figure in getattr(bench, part)():
                print(replace(figure, name=figure.name.ljust(40)), flush=True)
                met &= figure.is_met
    sys.exit(not met)


if __name__ == "__main__":
    main()
