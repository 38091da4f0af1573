"""Level and unit files, read into checked definitions."""

from game.content.definitions import (
    FLOOR,
    MAX_SIDE_TILES,
    MAX_STAT,
    MAX_UNITS,
    SIDES,
    WALL,
    Abilities,
    Level,
    Magic,
    ModelFile,
    Options,
    Placement,
    Player,
    Pos,
    Race,
    Resupply,
    Shield,
    Shoot,
    Side,
    TurnOrder,
    UnitType,
    Vanish,
    gap,
    opponent,
)
from game.content.faults import ContentError, Fault, OptionError
from game.content.folders import assets_folder, user_folder
from game.content.icons import ICONS
from game.content.library import Library
from game.content.spelling import suggest
from game.content.user_text import printable

__all__ = [
    "FLOOR", "ICONS", "MAX_SIDE_TILES", "MAX_STAT", "MAX_UNITS", "SIDES", "WALL",
    "Abilities", "ContentError", "Fault", "Level", "Library", "Magic", "ModelFile", "OptionError", "Options",
    "Placement", "Player", "Pos", "Race", "Resupply", "Shield", "Shoot", "Side", "TurnOrder", "UnitType",
    "Vanish", "assets_folder", "gap", "opponent", "printable", "suggest", "user_folder",
]  # fmt: skip
