"""What the window calls the two sides."""

from collections import Counter

from game.content import Level, Side
from game.content.words import SIDE_NAMES, SideNames
from game.messages import Message, named, say

__all__ = ["SideNames", "proper_names", "side_names", "whose"]


def side_names(level: Level) -> SideNames:
    """The window asks nowhere else, so that a level's sides have the same names on all its screens."""
    return dict(enumerate(map(named, level.side_names), 1)) if level.side_names else SIDE_NAMES


def proper_names(level: Level) -> frozenset[str]:
    """Those that only one unit bears, as a hero does. They need no owner before them."""
    names = Counter(each.name for each in (*level.placements, *level.spawns) if each.name)
    kinds = {kind.name for kind in level.unit_types.values()}
    return frozenset(name for name, count in names.items() if count == 1 and name not in kinds)


def whose(name: str, side: Side, sides: SideNames, reader: Side | None) -> Message:
    """A unit's name with its owner, for a `reader` who plays that side, or for an onlooker."""
    unit = named(name)
    if reader:
        return say("your {unit}", unit=unit) if side == reader else say("the enemy's {unit}", unit=unit)
    if sides is SIDE_NAMES:
        return say("{side} {unit}", side=sides[side], unit=unit)
    return say("{unit} ({side})", unit=unit, side=sides[side])  # a level's name for a side may be a noun
