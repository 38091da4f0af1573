"""Random levels: seeded, the same for both sides, and always connected."""

from game.generator.levels import DEFAULT_SIZES, RandomMap, SizeError, random_level, random_map

__all__ = ["DEFAULT_SIZES", "RandomMap", "SizeError", "random_level", "random_map"]
