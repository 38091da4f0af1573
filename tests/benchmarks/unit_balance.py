"""Measures what each specialist is worth: two of them take the place of two Melee in an army of eight.

Run it as `python -m tests.benchmarks.unit_balance [UNIT ...] [--boards N]`.
It exits with 1 if one is useless or dominant.
"""

import argparse
import sys

from game import Battle
from game.content import Library
from game.generator import random_map
from tests.support.shared import CHECKOUT

WIDTH, HEIGHT = 13, 15
FRONT, BACK = "CM?T?M", "RR"
LEAST, MOST = 0.3, 0.7
# The wolf is only ever summoned, and the warlord is a boss.
UNMATCHED = ("wolf", "warlord")


def share_won(library, unit, boards):
    """By `normal` against itself, on each board from both sides. A draw is half a win."""
    points = 0
    for seed in range(boards):
        ground = random_map("battle", seed, (WIDTH, HEIGHT)).rows[2:-2]
        for side, (top, bottom) in {1: "MZ", 2: "ZM"}.items():
            rows = [*army(top), *ground, *(row[::-1] for row in army(bottom)[::-1])]
            text = f"max_rounds = 60\nlegend = {{ Z = '{unit}' }}\nmap = '''\n" + "\n".join(rows) + "'''"
            battle = Battle(library.level_from_text("trial", text), seed)
            while not battle.over:
                battle.play_ai("normal")
            points += {side: 2, None: 1}.get(battle.winner, 0)
    return points / (4 * boards)


def army(letter):
    return [rank.replace("?", letter).center(WIDTH, ".") for rank in (BACK, FRONT)]


def main():
    specialists = sorted(path.stem for path in (CHECKOUT / "unittypes/specialists").glob("*.toml"))
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.unit_balance", description=__doc__)
    parser.add_argument("units", nargs="*", default=["ranged", "tank", "cavalry", *specialists])
    parser.add_argument("--boards", type=int, default=100)
    arguments = parser.parse_args()
    library, missed = Library(), False
    for unit in arguments.units:
        share = share_won(library, unit, arguments.boards)
        is_off = unit in specialists and unit not in UNMATCHED and not LEAST <= share <= MOST
        print(f"{unit:<12}{share:5.0%} of {2 * arguments.boards} games{': MISSED' * is_off}")
        missed |= is_off
    sys.exit(missed)


if __name__ == "__main__":
    main()
