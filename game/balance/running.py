"""Decides where a series is played: in this process, or spread over the cores."""

import os
import time
from collections.abc import Callable, Generator
from contextlib import closing

from game.balance.series import Series
from game.balance.summary import Summary
from game.balance.workers import play_in_workers

# A worker takes about half a second to start.
WORTH_SPREADING_SECONDS = 1.5


def play_series(
    series: Series, jobs: int | None = None, on_progress: Callable[[int], None] = lambda games: None
) -> Summary:
    """The result does not depend on `jobs`, the most processes to use. None suits it to the work."""
    total = Summary()
    with closing(play_in_batches(series, jobs)) as batches:
        for batch in batches:
            total += batch
            on_progress(total.games)
    return total


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_in_batches(series: Series, jobs: int | None) -> Generator[Summary, None, None]:
    """Closing it ends the workers."""
    left = range(series.games)
    workers = min(jobs or usable_cores(), usable_cores())
    if jobs is None or min(workers, len(left)) == 1:
        began = time.perf_counter()
        for batch in series.play(left):
            yield batch
            left = left[batch.games :]
            seconds_left = (time.perf_counter() - began) / (series.games - len(left)) * len(left)
            if min(workers, len(left)) > 1 and seconds_left > WORTH_SPREADING_SECONDS:
                break
    if left:
        yield from play_in_workers(series, left, workers)
