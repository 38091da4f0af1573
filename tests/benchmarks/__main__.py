"""Measures the engine's speed. Every target is a ratio from one run; a miss makes it exit with 1."""

import argparse
import platform
import sys
from importlib.metadata import version

from game.engine import COMPILED
from tests.benchmarks.speed import bots, games, hovers, puzzles, races, scaling

PARTS = {
    "races": races.measure,
    "terrain": races.measure_over_terrain,
    "games": games.measure,
    "bots": bots.measure,
    "scaling": scaling.measure,
    "hovers": hovers.measure,
    "puzzles": puzzles.measure,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    only = parser.parse_args().only
    if not COMPILED:
        parser.error("the engine is not compiled; install the game on a machine with a C compiler")
    peers = ", ".join(f"{name} {version(name)}" for name in ("tcod", "scipy"))
    print(f"Python {platform.python_version()} on {platform.machine()}, {peers}\n")
    targets = [target for name, part in PARTS.items() if only in (None, name) for target in part()]
    print("", *targets, sep="\n")
    sys.exit(not all(target.is_met for target in targets))


if __name__ == "__main__":
    main()
