"""Standard output and error, whatever they lead to."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from game.content import printable

_LONGEST_PATH = 1_000


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe or a file would get a code page that has few of the world's letters.
            is_ours = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_ours else None, errors="replace")


def tell(message: object) -> None:
    """Writes an error or a warning."""
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def print_written(path: Path, summary: str) -> None:
    print(f"Wrote {printable(str(path), _LONGEST_PATH)}: {summary}")


def discard(stream: TextIO) -> None:
    """Drops what a stream could not write; Python would try again at exit, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def instant_interrupt() -> Iterator[None]:
    """Lets Ctrl+C end the process at once. Python's own handler would wait for compiled code to return."""
    if not callable(handler := signal.getsignal(signal.SIGINT)):
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell how much is done. The bar shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        # An instant interrupt would leave it hidden.
        progress.console.show_cursor()
        task = progress.add_task(label, total=total)
        yield lambda done: progress.update(task, completed=done)
