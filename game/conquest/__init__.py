"""The Conquest object: map, gold, armies and ransom. Its fights are Battles."""

from game.conquest.conquest import Conquest
from game.conquest.values import Army, Cell, Ransom, Warrior

__all__ = ["Army", "Cell", "Conquest", "Ransom", "Warrior"]
