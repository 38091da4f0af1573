"""Where a level comes from, and a seed to play it with."""

import secrets
from collections.abc import Callable, Mapping

from game.content.definitions.types import Level
from game.content.levels.rewards import REWARDS
from game.content.library import Library

# Reads a level, again and again if its files change.
Source = Callable[[Library], Level]


def named_source(name: str, options: Mapping[str, object]) -> Source:
    return lambda library: library.level(name, options)


def source_of(level: Level) -> Source:
    """For a level that came out of a save: the one that has its id now."""
    chosen = {"races": level.options.races, REWARDS: level.rewards}
    return named_source(level.id, {key: list(values) for key, values in chosen.items() if values})


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)
