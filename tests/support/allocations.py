"""Counts real allocations inside the compiled engine, in a process that has malloc_counter.c preloaded.

To cover another level or AI there is nothing to do: every single battle and every AI is played.
To cover other options or another call, add to VARIANTS or to a workload.
"""

import ctypes
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

from game.battle.compiling.loading import load_engine
from game.content import Library
from game.engine.match import Match
from tests.support.ais import QUICK_PLAYERS
from tests.support.boards import battle_level_ids, unit_type
from tests.support.boards import level as drawn_level
from tests.support.random_rules import random_battle

CHECKOUT = Path(__file__).resolve().parents[2]
SEEDS = [1, 2**40]
RANDOM_MODS = 60
ROUNDS_OF_A_SEARCH = 8
VARIANTS = [
    {"turn_order": "sides"},
    {"turn_order": "alternate"},
    {"turn_order": "initiative"},
    {"move_after_attack": False, "cut_corners": False, "shoot_over_units": True},
]
# Python keeps the numbers up to 256 ready made, so only larger ones show that one was boxed.
GIANTS = [
    unit_type("B", movement_speed=300, max_health=10**6, attack_damage=10**5, attack_range=300),
    unit_type("I", movement_speed=0, attack_range=400),
    unit_type("F", max_health=10**4, attack_damage=2000, armor=40, abilities={"shield": {}, "vanish": {}}),
    unit_type("H", max_health=10**4, attack_damage=900, abilities={"shoot": {"arrows": 999, "shots": 300}}),
    unit_type(
        "J", max_health=10**6, attack_damage=900, abilities={"magic": {"mana": 999, "meditation": 400}}
    ),
    unit_type("K", max_health=10**6, critical_chance=50, pi_factor=20, abilities={"resupply": {}}),
]
PICTURES = {
    "abilities": "/".join([".ws.wa.sw.", ".g..gg..g.", *["." * 10] * 26, ".P..PP..P.", ".OX.OA.XO."]),
    "large abilities": "/".join(["jhk.f", *["." * 5] * 3, "F.KHJ"]),
    "large numbers": "/".join(
        ["i.b.i" + "." * 15, *["m" * 20] * 7, *["." * 20] * 3, *["R" * 20] * 7, "B" + "." * 19]
    ),
}


def count_allocations(compiler, folder, module=__name__):
    """What a module reports from a new process. This one gives {workload: {case: allocations}}."""
    shim = folder / "malloc_counter.so"
    source = Path(__file__).with_name("malloc_counter.c")
    subprocess.run([compiler, "-shared", "-fPIC", "-o", shim, source], check=True)
    environment = os.environ | {"LD_PRELOAD": str(shim), "PYTHONMALLOC": "malloc"}
    command = [sys.executable, "-m", module]
    return json.loads(subprocess.check_output(command, cwd=CHECKOUT, env=environment, timeout=300))


def levels():
    library = Library()
    for number, options in enumerate(VARIANTS):
        # Each level is played in one of the variants, and the pictures in all.
        for name in battle_level_ids()[number :: len(VARIANTS)]:
            yield f"{name} {options}", library.level(name, options)
        for name, picture in PICTURES.items():
            yield f"{name} {options}", drawn_level(picture, types=GIANTS, **options)
    for seed in range(RANDOM_MODS):
        yield f"random mod {seed}", random_battle(Random(seed)).level


def games(engine):
    rules, rounds = engine.state.rules, engine.state.rules.max_rounds
    for name, player in QUICK_PLAYERS.items():
        rules.max_rounds = rounds if name == "easy" else min(rounds, ROUNDS_OF_A_SEARCH)
        match = Match(engine, player(engine), player(engine))
        for seed in SEEDS if name == "easy" else SEEDS[1:]:
            yield match.play, seed
        engine.state.copy_from(match.start)


def hovers(engine):
    state, planner, threats = engine.state, engine.planner, engine.threats
    units = sample(state.units, 5)
    for unit in units:
        yield planner.outlook, unit
        yield planner.survey, unit, 21
        yield threats.of_unit, unit
        yield threats.is_target, unit, units[0]
        yield threats.of_side, 3 - unit.side, unit.tile
        yield engine.referee.lister.can_act, unit
        yield engine.referee.lister.list_orders, True
        for goal in [*sample(range(state.board.size), 13), *(other.tile for other in units)]:
            yield planner.plan, unit, goal
            yield planner.can_stand, goal, 21
            if not state.board.is_wall(goal) and state.is_free(goal):
                yield threats.assess, unit, goal, False


def snapshots(engine):
    snapshot = engine.state.duplicate()
    yield snapshot.copy_from, engine.state
    yield engine.state.copy_from, snapshot


def controls(engine):
    """Calls that do allocate: a whole state, and a single boxed number."""
    yield (engine.state.duplicate,)
    yield engine.state.board.tile, 1000, 1000


def sample(items, count):
    return items[:: max(1, len(items) // count)]


def allocations_in(function, *arguments):
    counter = ctypes.PyDLL(None).allocations_in
    counter.argtypes, counter.restype = [ctypes.py_object] * 2, ctypes.c_long
    return counter(function, arguments)


def measure(workload, level):
    """Allocations by function, on an engine that has only just been loaded."""
    counts = Counter()
    for function, *arguments in workload(load_engine(level)):
        counts[function.__name__] += allocations_in(function, *arguments)
    return counts


def main():
    report, cases = {}, list(levels())
    for workload in (games, hovers, snapshots, controls):
        # A compiled function sets up its argument parser on the first call from Python.
        measure(workload, drawn_level("M.m"))
        report[workload.__name__] = {
            f"{function} in {name}": count
            for name, level in cases
            for function, count in measure(workload, level).items()
        }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
