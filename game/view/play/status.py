"""The moment of a game that its panels describe."""

from dataclasses import dataclass

from game.content import Pos, Side
from game.messages import Words


@dataclass(frozen=True)
class Status:
    """As far as the board has shown the game, which may be further on."""

    side: Side  # whose turn it is
    round: int
    backlog: int  # how many events are still to be shown
    has_ended: bool
    awaits_order: bool  # a person decides, and has been shown all of the AI's turn
    cursor: Pos | None
    refusal: Words | None  # why the last order was refused
    is_placing: bool = False  # the battle has yet to begin
