"""How hard the game's own levels are, as `python -m tools.difficulty` has measured it."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

from game.content.definitions.types import Level
from game.content.files.folders import assets_folder
from game.content.library import Library

Difficulty = Literal["easy", "medium", "hard", "very hard"]


def difficulties_path() -> Path:
    return assets_folder() / "difficulty.json"


@cache
def own_difficulties() -> dict[str, Difficulty]:
    """By the level's id."""
    difficulties: dict[str, Difficulty] = json.loads(difficulties_path().read_bytes())
    return difficulties


def difficulty_of(library: Library, level: Level) -> Difficulty | None:
    """None for a mod's level, and for one that a mod has changed."""
    slot = library.level_slots.get(level.id)
    if slot is None or slot.owner.name or library.replacements_in(level):
        return None
    return own_difficulties().get(level.id.rpartition("/")[2])
