"""What is said of a kind of warrior, both before a Conquest and in it."""

from game.content import UnitType


def warrior_traits(kind: UnitType) -> str:
    traits = {"flies": kind.flies, f"hits a friend {kind.pi_factor}% of the time": kind.pi_factor}
    return ", ".join(text for text, has in traits.items() if has)
