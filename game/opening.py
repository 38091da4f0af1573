"""Starts the game that a level asks for."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any

from game.battle import Battle, Game
from game.conquest import Conquest
from game.content import Level, Library

# Reads a level, again and again if its files change.
Source = Callable[[Library], Level]


def named_source(name: str, options: Mapping[str, object]) -> Source:
    return lambda library: library.level(name, options)


def source_of(level: Level) -> Source:
    """For a level that came out of a save: the one that has its id now."""
    return named_source(level.id, level.options.model_dump(mode="json", exclude_none=True))


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def start(level: Level, seed: int | None = None) -> Game:
    kind = Conquest if level.mode == "conquest" else Battle
    return kind(level, fresh_seed() if seed is None else seed)


def open_level(
    level: str | PathLike[str],
    mods: Sequence[str | PathLike[str]] = (),
    seed: int | None = 0,
    options: Mapping[str, object] | None = None,
) -> Any:
    """Opens a level, by id or path, as a Battle or a Conquest. A seed of None picks one at random.

    `options` takes level options and stats, as in {"unit.tank.max_health": 40}.
    Raises ContentError for a bad file or option.
    """
    return start(Library(mods).level(level, options), seed)
