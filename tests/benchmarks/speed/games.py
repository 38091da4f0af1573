"""What the easy AI's games and turns cost, counted in floods."""

import math
import platform
import shutil
import tempfile
from functools import partial
from pathlib import Path

from game.balance import Series, play_series
from game.battle.compiling.loading import load_engine
from game.content import Library
from game.engine.ai.easy import Easy
from game.engine.grid.flood import NO_UNITS, UNREACHED
from game.engine.match import Match
from tests.benchmarks.speed import peers
from tests.benchmarks.speed.armies import TERRAINS, battlefield, massed, scattered
from tests.benchmarks.speed.maps import sample_map
from tests.benchmarks.speed.races import as_work
from tests.benchmarks.speed.timing import Target, best_times, duration, run_once
from tests.support.allocations import count_allocations

GAMES = 200
MAX_FLOODS = 11.4  # twice what a game cost when abilities were code
SIZE, SOLDIERS = 512, 200


def sample_game():
    """Played as `simulate` plays it, against the quickest of tcod's floods."""
    terrain, series = sample_map(), Series(Library().level("sample"), ("easy", "easy"), 1, GAMES)
    ways = {name: way(terrain, math.inf) for name, way in peers.FLOODS.items() if name.startswith("tcod")}
    floods = {name: as_work([way(start) for start, _ in terrain.journeys]) for name, way in ways.items()}
    times = best_times({"games": partial(play_series, series, jobs=1), **floods})
    game, flood = times["games"] / GAMES, min(map(times.get, floods)) / len(terrain.journeys)
    print(f"An easy game on sample: {duration(game)}; a tcod flood: {duration(flood)}")
    return game / flood


def sample_allocations():
    compiler = shutil.which("cc")
    if compiler is None or platform.libc_ver()[0] != "glibc":
        print("Skipping the count of allocations: it needs a C compiler and glibc.")
        return
    with tempfile.TemporaryDirectory() as folder:
        count = count_allocations(compiler, Path(folder), "tests.support.simulate_allocations")
    yield Target("An easy game on sample, in allocations", count, most=49)


def new_match(level):
    engine = load_engine(level, seed=1)
    return Match(engine, Easy(engine), Easy(engine))


def replay_turn(match, start):
    match.engine.state.copy_from(start)
    match.play_turn()


def full_flood(match):
    source = match.start.units[0].tile
    return partial(match.engine.planner.reach.run, source, UNREACHED, NO_UNITS, source)


def slowest_turn(match):
    """Plays a whole game, and returns the state from which its slowest turn began."""
    state = match.engine.state
    before, slowest, longest = state.duplicate(), state.duplicate(), 0
    while not state.over:
        before.copy_from(state)
        seconds = run_once(partial(replay_turn, match, before))
        # A second try keeps a stall of the machine from passing for a slow turn.
        if seconds > longest and (seconds := run_once(partial(replay_turn, match, before))) > longest:
            slowest.copy_from(before)
            longest = seconds
    return slowest


def army_turn(name, terrain, deploy):
    match = new_match(battlefield(terrain, deploy, SOLDIERS))
    times = best_times({"turn": partial(replay_turn, match, slowest_turn(match)), "flood": full_flood(match)})
    turn, flood = times["turn"], times["flood"]
    print(f"  {name:<8}{deploy.__name__:<10}{duration(turn):>11}{duration(flood):>11}{turn / flood:7.1f}x")
    return turn / flood


def measure():
    yield Target("An easy game on sample, in tcod floods", sample_game(), most=MAX_FLOODS)
    yield from sample_allocations()
    title = f"The slowest easy turn of {SOLDIERS} against {SOLDIERS} on {SIZE}x{SIZE}"
    print(f"{title}, our own flood, and the ratio")
    terrains = {name: terrain(SIZE) for name, terrain in TERRAINS.items()}
    ratios = [army_turn(*each, deploy) for each in terrains.items() for deploy in (massed, scattered)]
    yield Target(f"{title}, in floods", max(ratios), most=10)
