"""What the window calls the two sides."""

from game.content import Level
from game.content.words import SIDE_NAMES, SideNames
from game.messages import named

__all__ = ["SideNames", "side_names"]


def side_names(level: Level) -> SideNames:
    """The window asks nowhere else, so that a level's sides have the same names on all its screens."""
    return dict(enumerate(map(named, level.side_names), 1)) if level.side_names else SIDE_NAMES
