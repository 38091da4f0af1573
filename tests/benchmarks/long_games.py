"""Measures undo, save and autosave in a game of the usual length and in one ten times as long.

Run it as `python -m tests.benchmarks.long_games`. It exits with 1 on a missed target.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import game
from game.saves.autosave import Autosaver
from game.saves.store import SaveStore

LEVELS = ("sample", "light-and-dark", "two-castles")
LONGER = 10
FRAME = 1 / 60
REPEATS = 25


def usual_game(level):
    played = game.open_level(level, seed=1)
    while not played.over:
        played.play_ai()
    return played


def long_game(usual):
    """The same level with tougher units, until ten times as much has happened."""
    for toughness in (10, 20, 40, 80):
        kinds = usual.level.unit_types.items()
        healths = {f"unit.{key}.max_health": toughness * kind.max_health for key, kind in kinds}
        played = game.open_level(usual.level.id, seed=1, options=healths | {"max_rounds": 100_000})
        wanted = LONGER * len(usual.events)
        while wanted > 0 and not played.over:
            wanted -= len(played.play_ai())
        if wanted <= 0:
            return played
    raise SystemExit(f"{usual.level.id} never lasts that long")


def seconds(call):
    start = perf_counter()
    call()
    return perf_counter() - start


def undo_seconds(played):
    """The mean over the last ten steps."""
    end = played.history.position
    total = sum(seconds(played.undo) for _ in range(10))
    played.seek(end)
    return total / 10


def compare(level, path):
    """The two games are timed by turns, so that a busy machine slows both."""
    games = usual_game(level), long_game(usual_game(level))
    undos, saves, sizes = ([], []), ([], []), [0, 0]
    for _ in range(REPEATS):
        for index, played in enumerate(games):
            undos[index].append(1e6 * undo_seconds(played))
            saves[index].append(1e3 * seconds(lambda played=played: game.save(played, path)))
            sizes[index] = path.stat().st_size / 1e3
    print(f"{level}: {len(games[0].events):,} and {len(games[1].events):,} events")
    return [
        report("undo", *map(median, undos), "µs", 2),
        report("save", *map(median, saves), "ms", LONGER),
        report("size", *sizes, "kB", LONGER),
    ]


def report(name, usual, long, unit, most):
    verdict = "" if long <= most * usual else ": MISSED"
    print(f"  {name:<9}{usual:9.1f}{long:9.1f} {unit}  {long / usual:5.2f}x   (target {most}x{verdict})")
    return not verdict


def autosave_fits_a_frame():
    """After every turn of the long game: what the caller waits for, and all of it down to the disk."""
    played = long_game(usual_game("sample"))
    turns, played = played.history.position, played.restarted()
    saver, calls, wholes = Autosaver(SaveStore(), played), [], []
    for _ in range(turns):
        played.play_ai()
        calls.append(seconds(saver.save))
        wholes.append(calls[-1] + seconds(saver.flush))
    assert saver.close() is None and game.load(saver.path).digest() == played.digest()
    print(f"autosave on sample, over {turns} turns (target: the call within a frame, {1e3 * FRAME:.1f} ms)")
    for name, times in (("the call", calls), ("to disk", wholes)):
        print(f"  {name:<9}median {1e3 * median(times):.2f} ms, slowest {1e3 * max(times):.2f} ms")
    return max(calls) < FRAME


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILEFRONT_HOME"] = home
        met = [result for level in LEVELS for result in compare(level, Path(home, "game.json"))]
        return 0 if all([*met, autosave_fits_a_frame()]) else 1


if __name__ == "__main__":
    sys.exit(main())
