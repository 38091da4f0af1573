"""Ctrl+C in the middle of an import."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

INTERRUPTED = 130  # what a shell reports for a program that SIGINT ended


@contextmanager
def imports_end_quietly() -> Iterator[None]:
    """Libraries that are half imported swallow a KeyboardInterrupt, print it, or raise something else."""
    is_ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    if is_ours:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    finally:
        if is_ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _interrupt(number: int, frame: FrameType | None) -> None:
    while frame:
        if frame.f_globals.get("__name__") in ("importlib._bootstrap", "_frozen_importlib"):
            os._exit(INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt
