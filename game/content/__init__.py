"""Level and unit files, read into checked definitions."""

from game.content.definitions.fields import MAX_STAT, Pos, Side
from game.content.definitions.icons import ICONS
from game.content.definitions.roster import MAX_UNITS
from game.content.definitions.scenario import Placement
from game.content.definitions.types import (
    FLOOR,
    MAX_SIDE_TILES,
    SIDES,
    WALL,
    Level,
    ModelFile,
    Options,
    Player,
    Race,
    Seat,
    TurnOrder,
    UnitType,
    gap,
    opponent,
)
from game.content.faults import ContentError, Fault, OptionError
from game.content.files.folders import assets_folder, user_folder
from game.content.library import Library
from game.content.spelling import suggest
from game.content.user_text import printable

__all__ = [
    "FLOOR", "ICONS", "MAX_SIDE_TILES", "MAX_STAT", "MAX_UNITS", "SIDES", "WALL",
    "ContentError", "Fault", "Level", "Library", "ModelFile", "OptionError", "Options",
    "Placement", "Player", "Pos", "Race", "Seat", "Side", "TurnOrder", "UnitType",
    "assets_folder", "gap", "opponent", "printable", "suggest", "user_folder",
]  # fmt: skip
