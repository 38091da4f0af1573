"""How time and memory grow when a map has ten times the tiles."""

import tracemalloc
from functools import partial

from tests.benchmarks.speed.armies import TERRAINS, battlefield, massed
from tests.benchmarks.speed.games import SOLDIERS, new_match, replay_turn
from tests.benchmarks.speed.timing import Target, best_times, duration

SIZES = (324, 1024)
GROWTH = (SIZES[1] / SIZES[0]) ** 2


def memory(level):
    """The bytes that an engine and its two players hold."""
    tracemalloc.start()
    try:
        match = new_match(level)
        match.play_turn()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def report(name, small, large, unit):
    print(f"  {name:<22}{unit(small):>11}{unit(large):>11}{large / small:7.1f}x", flush=True)
    return large / small


def first_turn_times(*levels):
    turns = [partial(replay_turn, match, match.start) for match in map(new_match, levels)]
    return best_times(dict(enumerate(turns))).values()


def loading_times(small, large):
    """Ten small ones are held at once, as one alone would be handed memory that an earlier try had used."""
    times = best_times(
        {"ten": lambda: [new_match(small) for _ in range(10)], "one": partial(new_match, large)}
    )
    return times["ten"] / 10, times["one"]


def measure():
    maps = " and on ".join(f"{size}x{size}" for size in SIZES)
    print(f"{SOLDIERS} against {SOLDIERS} on {maps}, and the ratio")
    levels = {
        name: [battlefield(terrain(size), massed, SOLDIERS) for size in SIZES]
        for name, terrain in TERRAINS.items()
    }
    turns = [
        report(f"an easy turn, {name}", *first_turn_times(*pair), duration) for name, pair in levels.items()
    ]
    loading = report("loading", *loading_times(*levels["rooms"]), duration)
    held = report("memory", *map(memory, levels["rooms"]), lambda size: f"{size / 1e6:.0f} MB")
    for name, growth in {"a turn's time": max(turns), "loading time": loading, "memory": held}.items():
        yield Target(f"At ten times the tiles, the growth of {name}", growth * 10 / GROWTH, most=10)
