"""The engine's share of a hover and of a selection in the window, on a large level."""

import random
from functools import partial
from statistics import median

from game.battle.compiling.loading import load_engine
from tests.benchmarks.speed.armies import TERRAINS, battlefield, massed, scattered
from tests.benchmarks.speed.timing import duration, run_once

SIZE, SOLDIERS = 256, 100
QUERIES, TRIES = 100, 3
NEAR = 12  # tiles each way


def with_a_sealed_cell(terrain):
    """Walls off the tile (2, 2)."""
    cell = ["***", "*.*", "***"]
    return [
        terrain[0],
        *(row[0] + part + row[4:] for row, part in zip(terrain[1:], cell, strict=False)),
        *terrain[4:],
    ]


def calls(engine, dice):
    """One of each kind, for a random unit."""
    state, board, planner, threats = engine.state, engine.state.board, engine.planner, engine.threats
    unit, enemy = (dice.choice([each for each in state.units if each.side == side]) for side in (1, 2))

    def floor_within(span):
        while True:
            x, y = (dice.randint(max(0, at - span), min(SIZE - 1, at + span)) for at in (unit.x, unit.y))
            if not board.is_wall(board.tile(x, y)):
                return board.tile(x, y)

    return {
        "plan, a near tile": partial(planner.plan, unit, floor_within(NEAR)),
        "plan, any tile": partial(planner.plan, unit, floor_within(SIZE)),
        "plan, any enemy": partial(planner.plan, unit, enemy.tile),
        "plan, a sealed tile": partial(planner.plan, unit, board.tile(2, 2)),
        "risk": partial(threats.assess, unit, unit.tile, False),
        "reach and targets": partial(threats.of_unit, unit),
        "danger layer": partial(threats.of_side, 2, unit.tile),
    }


def timings(level):
    """{call: seconds for each query}. The queries take turns, so none finds its own data in the cache."""
    engine, dice = load_engine(level), random.Random(1)
    queries = [calls(engine, dice) for _ in range(QUERIES)]
    tries = [
        [{name: run_once(call) for name, call in each.items()} for each in queries] for _ in range(TRIES)
    ]
    return {
        name: [min(each[name] for each in query) for query in zip(*tries, strict=True)] for name in queries[0]
    }


def measure():
    print(f"Hovers and selections with {2 * SOLDIERS} units on {SIZE}x{SIZE}: the median and the slowest")
    columns = {}
    for name, terrain in TERRAINS.items():
        levels = (
            battlefield(with_a_sealed_cell(terrain(SIZE)), deploy, SOLDIERS) for deploy in (massed, scattered)
        )
        first, second = map(timings, levels)
        columns[name] = {call: first[call] + second[call] for call in first}
    print(" " * 22 + "".join(f"{name:>22}" for name in columns))
    for call in columns["open"]:
        cells = (
            f"{duration(median(each[call])):>11}{duration(max(each[call])):>11}" for each in columns.values()
        )
        print(f"  {call:<20}{''.join(cells)}")
    return []
