"""Times rival pieces of work against each other, in a way that a busy machine disturbs little."""

import math
from dataclasses import dataclass
from time import thread_time

ROUNDS = 11
SHORTEST_RUN = 0.01  # seconds; quicker work is repeated
HOPELESS = 4  # times the quickest rival


def run_once(work, repeats=1):
    began = thread_time()
    for _ in range(repeats):
        work()
    return (thread_time() - began) / repeats


def best_times(works):
    """{name: seconds of CPU time}. The works take turns, and each keeps its best round."""
    best = {name: run_once(work) for name, work in works.items()}
    repeats = {name: math.ceil(SHORTEST_RUN / max(seconds, 1e-7)) for name, seconds in best.items()}
    for _ in range(ROUNDS):
        for name, work in works.items():
            best[name] = min(best[name], run_once(work, repeats[name]))
    return best


def contenders(works):
    """Leaves out the works that one trial shows to have no chance of being the quickest."""
    trial = {name: run_once(work) for name, work in works.items()}
    return {name: work for name, work in works.items() if trial[name] <= HOPELESS * min(trial.values())}


def duration(seconds):
    return f"{seconds * 1e3:.3g} ms" if seconds >= 999.5e-6 else f"{seconds * 1e6:.3g} µs"


@dataclass(frozen=True)
class Target:
    name: str
    value: float
    least: float = 0
    most: float = math.inf

    @property
    def is_met(self):
        return self.least <= self.value <= self.most

    def __str__(self):
        bound = f"at least {self.least:g}" if self.least else f"at most {self.most:g}"
        return f"{self.name:<70}{self.value:7.2f}   ({bound}{'' if self.is_met else ': MISSED'})"
