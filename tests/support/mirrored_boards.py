"""Seeded random battles that are fair: each half of the board is the other, turned round."""

import random
import re
from functools import partial

from game import Battle
from game.battle.compiling.loading import load_engine
from tests.support.boards import level, unit_type
from tests.support.random_rules import random_rules, random_statuses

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


def mirrored_mod(seed, **options):
    """Such a board, with three types of random rules, mirrored terrain, and the same goal for each side."""
    dice = random.Random(seed)
    statuses = _modest(lambda: random_statuses(dice))
    rules = partial(random_rules, dice, statuses)
    types = [unit_type(symbol, like=dice.choice(SYMBOLS), **_modest(rules)) for symbol in "ABD"]
    rows = str(Battle(mirrored_level(seed), 0)).lower().splitlines()
    top = "/".join(rows[: len(rows) // 2])
    letters = dict(zip("mrtc", dice.sample("abdmr", 4), strict=True))
    top = "".join(letters.get(char) or _ground(dice, char) for char in top)
    picture = f"{top}/{top[::-1].upper()}"
    return level(picture, types=types, goals=_goals(dice, picture.split("/")), max_rounds=60, **options)


def _modest(make):
    """Random rules in which no number is beyond all reason."""
    while True:
        rules = make()
        if all(int(number) <= 200 for number in re.findall(r"\d+", str(rules))):
            return rules


def _ground(dice, char):
    return dice.choice("%%=^+~") if char == "." and dice.random() < 0.25 else char


def _goals(dice, rows):
    width, height = len(rows[0]), len(rows)
    floor = [[x, y] for y, row in enumerate(rows) for x, char in enumerate(row) if char == "."]

    def turned(tile):
        return [width - 1 - tile[0], height - 1 - tile[1]]

    match dice.choice(["reach", "hold", "kill"]):
        case "reach":
            tile = dice.choice(floor[:width])
            return [{"side": 1, "reach": [tile]}, {"side": 2, "reach": [turned(tile)]}]
        case "hold":
            tile = dice.choice(floor[len(floor) // 2 - width : len(floor) // 2])
            return [{"side": side, "hold": [tile, turned(tile)], "rounds": 3} for side in (1, 2)]
    letter = dice.choice([char for char in "".join(rows) if char.isupper()])
    tag = {"M": "melee", "R": "ranged"}.get(letter, f"type-{letter}")
    return [{"side": side, "kill": tag} for side in (1, 2)]
