"""Thought is measured in work done, never in time, so that every machine chooses alike."""

from typing import Final

from mypy_extensions import i64

LOOKS_IN_A_NODE: Final = 512
LOOKS_IN_A_BLOW: Final = 8
LOOKS_IN_A_MOVE: Final = 64  # beside those at tiles, units and blows


class Effort:
    """Counts looks: each is one tile or one unit considered."""

    def __init__(self) -> None:
        self.looks: i64 = 0

    def spend(self, looks: i64) -> None:
        self.looks += looks

    def after(self, nodes: i64) -> i64:
        """What `looks` will be once this many more nodes are done."""
        return self.looks + nodes * LOOKS_IN_A_NODE
