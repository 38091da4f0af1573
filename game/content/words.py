"""How sides, tiles and amounts are written."""

from game.content.definitions import Pos

SIDE_NAMES = {1: "Green", 2: "Red"}


def pos_text(pos: Pos) -> str:
    return f"{pos[0]},{pos[1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
