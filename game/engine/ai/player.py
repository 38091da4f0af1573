"""The interface of every computer player."""

from abc import ABC, abstractmethod

from mypy_extensions import i64

from game.engine.mechanics.order import Order


class Player(ABC):
    """Call `start_turn`; then, until the turn ends, `think` until it is ready and issue `next_order`."""

    @abstractmethod
    def start_turn(self) -> None:
        """Forgets everything about earlier states."""

    def think(self, nodes: i64) -> bool:
        """Works for about this many nodes, and says whether the next order is ready."""
        return True

    @abstractmethod
    def next_order(self) -> Order:
        """A legal order."""
