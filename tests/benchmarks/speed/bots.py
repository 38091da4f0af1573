"""Random play through the public API, against the same through python-chess's."""

import random
from functools import partial

import chess

import game
from tests.benchmarks.speed.timing import Target, best_times, duration

STEPS = 3000


def play_ours(start):
    dice, battle = random.Random(1), start.clone()
    for _ in range(STEPS):
        if battle.over:
            battle = start.clone()
        battle.apply(dice.choice(battle.legal_orders()))


def play_chess():
    """A game ends only when it has no move or after 300 steps, so no time goes into looking for draws."""
    dice, board = random.Random(1), chess.Board()
    for _ in range(STEPS):
        moves = list(board.legal_moves)
        if not moves or len(board.move_stack) == 300:
            board = chess.Board()
            moves = list(board.legal_moves)
        board.push(dice.choice(moves))


def measure():
    times = best_times({"ours": partial(play_ours, game.open_level("first-steps")), "chess": play_chess})
    ours, theirs = (duration(times[name] / STEPS) for name in ("ours", "chess"))
    print(f"A step of random play on first-steps: {ours}; of python-chess: {theirs}")
    yield Target("Random play: steps for each of python-chess's", times["chess"] / times["ours"], least=1)
