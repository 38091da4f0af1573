"""What the checks of a file that the game wrote itself have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

MAX_COUNT = 2**53  # so that counting on cannot overflow, and any reader of JSON keeps every digit


class Unsound(Exception):
    """Says what is wrong; whoever catches it adds where."""


@contextmanager
def within_part(place: str) -> Iterator[None]:
    try:
        yield
    except Unsound as fault:
        raise Unsound(f"{place}: {fault}") from None


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Unsound(fault)
