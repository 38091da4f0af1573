"""What a puzzle and its first hint cost, with a check of each through the public API."""

import statistics
import tempfile
import time
from pathlib import Path

from game.puzzles.generator import draw_puzzle
from game.puzzles.grades import GRADES
from game.puzzles.hints import find_hint
from tests.benchmarks.speed.timing import Target, duration
from tests.puzzles.proofs import ai_wins, opened, right_clicks_win, wins

SEEDS, PLAYED, TRIES = 100, 20, 100


def timed(work):
    """Its result, and the CPU time of each slice."""
    slices = []
    while True:
        began = time.process_time()
        try:
            next(work)
        except StopIteration as done:
            return done.value, [*slices, time.process_time() - began]
        slices.append(time.process_time() - began)


def measure():
    timed(draw_puzzle(0, "easy"))  # which reads the game's units
    for grade in GRADES:
        costs, longest, hints, lucks = [], [], [], []
        for seed in range(SEEDS):
            puzzle, slices = timed(draw_puzzle(seed, grade))
            costs.append(sum(slices))
            longest.append(max(slices))
            with tempfile.TemporaryDirectory() as folder:
                battle = opened(puzzle, Path(folder))
            assert wins(battle, puzzle.solution) and not ai_wins(battle, "normal")
            hints.append(sum(timed(find_hint(battle))[1]))
            if seed < PLAYED:
                lucks.append(right_clicks_win(battle, TRIES))
        spreads = {"a puzzle": costs, "its longest slice": longest, "a hint": hints}
        for name, times in spreads.items():
            print(f"{grade}, {name}: {duration(statistics.median(times))}, at worst {duration(max(times))}")
        print(f"{grade}: random attacks win {statistics.fmean(lucks):.2%}")
        yield Target(f"Puzzles, {grade}: seconds of CPU at the median", statistics.median(costs), most=1)
