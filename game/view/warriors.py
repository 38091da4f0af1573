"""What is said of a kind of warrior, both before a Conquest and in it."""

from game.content import UnitType
from game.messages import Message, say


def warrior_traits(kind: UnitType) -> Message | None:
    if kind.flies and kind.pi_factor:
        return say("Flies. Pi factor: {percent}% of its blows hit a friend", percent=kind.pi_factor)
    if kind.pi_factor:
        return say("Pi factor: {percent}% of its blows hit a friend", percent=kind.pi_factor)
    return say("Flies") if kind.flies else None
