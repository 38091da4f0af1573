"""Long work as a generator that yields every few milliseconds, so that a window can draw in between."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Slices = Generator[None, None, Result]


def finish(work: Slices[Result]) -> Result:
    """Runs it to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
