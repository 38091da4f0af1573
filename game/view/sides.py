"""What the window calls the two sides."""

from game.content import Level, Side
from game.content.words import SIDE_NAMES, SideNames
from game.messages import Message, named, say

__all__ = ["SideNames", "side_names", "whose"]


def side_names(level: Level) -> SideNames:
    """The window asks nowhere else, so that a level's sides have the same names on all its screens."""
    return dict(enumerate(map(named, level.side_names), 1)) if level.side_names else SIDE_NAMES


def whose(name: str, side: Side, sides: SideNames, reader: Side | None) -> Message:
    """A unit's name with its owner, for a `reader` who plays that side, or for an onlooker."""
    unit = named(name)
    if reader:
        return say("your {unit}", unit=unit) if side == reader else say("the enemy's {unit}", unit=unit)
    if sides is SIDE_NAMES:
        return say("{side} {unit}", side=sides[side], unit=unit)
    return say("{unit} ({side})", unit=unit, side=sides[side])  # a level's name for a side may be a noun
