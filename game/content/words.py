"""How sides, tiles and amounts are written."""

from collections.abc import Mapping

from game.content.definitions.fields import Pos
from game.messages import Message, say

SideNames = Mapping[int, Message]
SIDE_NAMES: SideNames = {1: say("Green"), 2: say("Red")}


def pos_text(pos: Pos) -> str:
    return f"{pos[0]},{pos[1]}"


def counted(number: int, noun: str) -> str:
    """For the command line and for faults of files, which stay in English."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
