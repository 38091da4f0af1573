"""Starts the game's other processes."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


class Child:
    """Runs `work(*arguments, pipe)`, where `pipe` is the other end of this one's. It ends with its parent."""

    def __init__(self, work: Callable[..., object], *arguments: object) -> None:
        from multiprocessing import get_context

        # Forking is unsafe beside threads, such as a progress bar's, and only some systems have it.
        context = get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_run, args=(work, *arguments, far_end), daemon=True)
        with far_end, _interrupts_ignored():
            self._process.start()

    @property
    def sentinel(self) -> int:
        """For `multiprocessing.connection.wait`: it is ready once the process has ended."""
        return self._process.sentinel

    def has_sent(self, seconds: float = 0) -> bool:
        """Raises EOFError or OSError if it never will.

        On Windows the pipe stays open if the process ends before it has taken its end.
        """
        has_ended = not self._process.is_alive()
        is_ready = self.pipe.poll(seconds)
        if has_ended and not is_ready:
            raise EOFError
        return is_ready

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _run(work: Callable[..., object], *arguments: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(ConnectionError, EOFError):
        work(*arguments)


def _follow_parent() -> None:
    """A bot may be in a loop that never looks at the pipe."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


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
