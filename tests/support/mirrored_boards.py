"""Seeded random battles that are fair: each half of the board is the other, turned round."""

import random

from game.battle.loading import load_engine
from tests.support.boards import level

SYMBOLS = "MRTC"
HOME_ROWS = 3


def mirrored_level(seed, **options):
    """10 to 30 tiles wide, 14 to 30 high, up to a quarter walls, and 4 to 12 standard units a side."""
    dice = random.Random(seed)
    while True:
        candidate = level(_picture(dice), **options)
        state = load_engine(candidate).state
        if all(state.board.is_connected(unit.tile, state.units[0].tile) for unit in state.units):
            return candidate


def _picture(dice):
    width, rows = dice.randint(10, 30), dice.randint(7, 15)
    half = [["."] * width for _ in range(rows)]
    walls = dice.uniform(0, 0.25) * width * rows
    while sum(row.count("*") for row in half) < walls:
        x, y, (dx, dy) = dice.randrange(width), dice.randrange(rows), dice.choice([(1, 0), (0, 1)])
        for step in range(dice.randint(1, 6)):
            half[min(y + dy * step, rows - 1)][min(x + dx * step, width - 1)] = "*"
    front = dice.randint(6, width)
    left = dice.randint(0, width - front)
    home = [(x, y) for y in range(HOME_ROWS) for x in range(left, left + front)]
    for x, y in dice.sample(home, dice.randint(4, 12)):
        half[y][x] = dice.choice(SYMBOLS).lower()
    top = "/".join(map("".join, half))
    return f"{top}/{top[::-1].upper()}"
