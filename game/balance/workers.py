"""Plays shares of a series in other processes.

The standard pools do not fit: one hangs when a worker dies, and the other's workers outlive a killed parent.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.balance.series import Series
from game.balance.summary import Summary
from game.processes import Child

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class WorkerError(Exception):
    """A worker ended before its share was played."""


def play_in_workers(series: Series, numbers: range, workers: int) -> Iterator[Summary]:
    from multiprocessing.connection import wait

    unplayed: dict[Child, int] = {}
    try:
        for share in (numbers[first::workers] for first in range(min(workers, len(numbers)))):
            unplayed[Child(_work, series, share)] = len(share)
        while busy := [child for child, games in unplayed.items() if games]:
            wait([*(child.pipe for child in busy), *(child.sentinel for child in busy)])
            for child in busy:
                if batch := _receive(child):
                    unplayed[child] -= batch.games
                    yield batch
    finally:
        for child in unplayed:
            child.end()


def _receive(child: Child) -> Summary | None:
    try:
        message: Summary | Exception | None = child.pipe.recv() if child.has_sent() else None
    except (EOFError, OSError):
        raise WorkerError("a worker process ended early, perhaps for lack of memory") from None
    if isinstance(message, Exception):
        raise message
    return message


def _work(series: Series, share: range, sender: "Connection") -> None:
    try:
        for batch in series.play(share):
            sender.send(batch)
    except Exception as error:
        sender.send(error)
