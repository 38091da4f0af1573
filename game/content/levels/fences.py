"""Tells a row of water, ~~~, from the Markdown fence that is written the same way."""

from collections.abc import Callable
from typing import Protocol

from game.content.definitions.types import FLOOR
from game.content.files.text_files import FENCE
from game.content.forms.file_forms import FLOOR_MARKS, WALL_MARKS

_TILDE = "~"
_USUAL_LENGTH = 3


class Alphabet(Protocol):
    def is_symbol(self, letter: str) -> bool: ...

    def is_elder(self, letter: str) -> bool: ...

    def is_terrain(self, letter: str) -> bool: ...


def tildes_are_tiles(text: str, symbols: Alphabet, doubt: Callable[[int], None]) -> bool:
    """Older levels may be fenced, so it takes a sign. `doubt` gets the index of a line that may be either."""
    if _TILDE * _USUAL_LENGTH not in text or not symbols.is_terrain(_TILDE):
        return False
    lines = [line.strip() for line in text.split("\n")]
    fences = [y for y, line in enumerate(lines) if line.startswith(_TILDE) and FENCE.match(line)]
    if not fences or len(fences) > 2 or symbols.is_elder(_TILDE):
        return True
    first, width = fences[0], len(lines[fences[0]])
    above = lines[first - 1] if first else ""
    inside = [line for line in lines[first + 1 : fences[1] if fences[1:] else None] if line]
    is_row = all(letter in WALL_MARKS + FLOOR_MARKS or symbols.is_symbol(letter) for letter in set(above))
    if is_row and (FLOOR in above or len(above) == width > _USUAL_LENGTH):
        return True
    if any(FLOOR in line and any(map(symbols.is_terrain, set(line))) for line in inside):
        return True
    is_open = any(line[0] not in WALL_MARKS for line in inside)
    if is_open and width > _USUAL_LENGTH and all(len(line) == width for line in inside):
        doubt(first)
    return False
