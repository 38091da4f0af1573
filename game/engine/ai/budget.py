"""The search's budget counts work, never time, so that every machine chooses the same moves."""

from typing import Final

from mypy_extensions import i64

WORK_PER_NODE: Final = 512
WORK_PER_DRY_RUN: Final = 8  # for each unit that a dry run touches
WORK_PER_MOVE: Final = 64  # beside that on tiles, units and dry runs


class Budget:
    """Counts work: one for each tile or unit considered."""

    def __init__(self) -> None:
        self.work: i64 = 0

    def spend(self, work: i64) -> None:
        self.work += work

    def after(self, nodes: i64) -> i64:
        """What `work` will be once this many more nodes are done."""
        return self.work + nodes * WORK_PER_NODE
