"""Random levels: seeded, the same for both sides, and always connected."""

from game.generator.battlefields import ArmySize, GoalSort
from game.generator.levels import DEFAULT_SIZES, MapError, RandomMap, random_level, random_map

__all__ = ["DEFAULT_SIZES", "ArmySize", "GoalSort", "MapError", "RandomMap", "random_level", "random_map"]
