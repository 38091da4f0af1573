"""How a part of a screen gives an order."""

from collections.abc import Callable

from game.battle.events import Event

# Gives the order for a person and shows what comes of it, or why it is refused. Says whether it was taken.
Attempt = Callable[[Callable[[], list[Event]]], bool]
