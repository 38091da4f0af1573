"""Counts the allocations that `tilefront simulate` makes for each game, with malloc_counter.c preloaded."""

import io
from contextlib import redirect_stdout

from game.cli import main
from tests.support.allocations import allocations_in

GAMES = 500


def simulate(games):
    command = ["simulate", "sample", "--players", "easy,easy", "--games", str(games), "--jobs", "1", "--json"]
    with redirect_stdout(io.StringIO()):
        assert main(command) == 0


if __name__ == "__main__":
    simulate(1)
    # The difference leaves out the reading of files and the loading of the level.
    print((allocations_in(simulate, 2 * GAMES) - allocations_in(simulate, GAMES)) / GAMES)
