"""Measures the AIs against each other on random mirrored boards, each board from both sides.

Run it as `python -m tests.benchmarks.ai_strength [--boards N]`. It exits with 1 on a missed target.
The AIs' weights were tuned on the boards numbered below 1,000, so keep `--first` above those to judge them.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from game import open_level
from game.battle.loading import load_engine
from game.battle.players import AI_PLAYERS
from game.content import Library
from game.engine.match import Match
from game.engine.state import DRAW
from tests.benchmarks.conquest_balance import Figure
from tests.support.mirrored_boards import mirrored_level

WIN_TARGETS = {("normal", "easy"): 0.8, ("hard", "easy"): 0.95, ("hard", "normal"): 0.7}
STRONGER = ("normal", "hard")
MOST_DRAWS = 0.049
MOST_ROUNDS_AGAINST_IDLER = 40
LIGHT_AND_DARK_GAMES = 20


def winner(level, first, second, seed):
    engine = load_engine(level)
    return Match(engine, AI_PLAYERS[first](engine), AI_PLAYERS[second](engine)).play(seed)


def figures(seeds, pool):
    def count(levels, player, enemy, side, result):
        """The games with this result, in which the player has this side."""
        seats = (player, enemy) if side == 1 else (enemy, player)
        return list(pool.map(winner, levels, *map(repeat, seats), seeds)).count(result)

    boards = [mirrored_level(seed) for seed in seeds]
    for (player, enemy), target in WIN_TARGETS.items():
        won = sum(count(boards, player, enemy, side, side) for side in (1, 2))
        yield f"{player} beats {enemy}", won, 2 * len(boards), target, 1
    for player in STRONGER:
        yield f"{player} draws itself", count(boards, player, player, 1, DRAW), len(boards), 0, MOST_DRAWS
    battles = [Library().level("light-and-dark")] * min(LIGHT_AND_DARK_GAMES, len(seeds))
    for player in STRONGER:
        for side, team in enumerate(("light", "dark"), 1):
            yield f"{player} wins as {team}", count(battles, player, "easy", side, side), len(battles), 0.8, 1


def play_sample(player, side, enemy):
    """The battle, and the CPU seconds of each of the player's turns. With no enemy, turns are only ended."""
    battle, seconds = open_level("sample", seed=1), []
    while not battle.over:
        if battle.side == side:
            start = time.process_time()
            battle.play_ai(player)
            seconds.append(time.process_time() - start)
        elif enemy:
            battle.play_ai(enemy)
        else:
            battle.end_turn()
    return battle, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100)
    parser.add_argument("--first", type=int, default=10_000, help="the number of the first board")
    arguments = parser.parse_args()
    met = True
    with ProcessPoolExecutor() as pool:
        for name, *numbers in figures(range(arguments.first, arguments.first + arguments.boards), pool):
            figure = Figure(name.ljust(22), *numbers)
            print(figure, flush=True)
            met &= figure.is_met
    for player in STRONGER:
        for side in (1, 2):
            battle, _ = play_sample(player, side, None)
            in_time = battle.winner == side and battle.round <= MOST_ROUNDS_AGAINST_IDLER
            verdict = "wins" if in_time else "MISSED: the game ends"
            print(f"{player} as side {side} of sample, against an idler: {verdict} in round {battle.round}")
            met &= in_time
        _, seconds = play_sample(player, 1, "normal")
        print(f"{player}'s turns on sample, in CPU seconds:", *(f"{each:.3f}" for each in seconds))
    sys.exit(not met)


if __name__ == "__main__":
    main()
