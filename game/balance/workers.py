"""Plays shares of a series in other processes.

The standard pools do not fit: one hangs when a worker dies, and the other's workers outlive a killed parent.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from game.balance.series import Series
from game.balance.summary import Summary

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class WorkerError(Exception):
    """A worker ended before its share was played."""


def play_in_workers(series: Series, numbers: range, workers: int) -> Iterator[Summary]:
    from multiprocessing import get_context
    from multiprocessing.connection import wait

    # Forking is unsafe beside threads, such as a progress bar's, and only some systems have it.
    context = get_context("spawn")
    processes = []
    unplayed: dict[Any, int] = {}
    try:
        for share in (numbers[first::workers] for first in range(min(workers, len(numbers)))):
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(series, share, sender), daemon=True)
            with sender, _interrupts_ignored():
                process.start()
            processes.append(process)
            unplayed[receiver] = len(share)
        while waiting := [receiver for receiver, games in unplayed.items() if games]:
            for ready in wait(waiting):
                batch = _receive(ready)
                unplayed[ready] -= batch.games
                yield batch
    finally:
        for process in processes:
            process.kill()
            process.join()
        for receiver in unplayed:
            receiver.close()


def _receive(receiver: Any) -> Summary:
    try:
        message: Summary | Exception = receiver.recv()
    except (EOFError, OSError):
        raise WorkerError("a worker process ended early, perhaps for lack of memory") from None
    if isinstance(message, Exception):
        raise message
    return message


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A child inherits this, so Ctrl+C cannot make it print a traceback while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(series: Series, share: range, sender: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The pipe breaks when the parent has gone, and that ends the work.
    with suppress(BrokenPipeError):
        try:
            for batch in series.play(share):
                sender.send(batch)
        except Exception as error:
            sender.send(error)
