"""Starts the game that a level asks for."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from game.battle import Battle, Game
from game.conquest import Conquest
from game.content import Level, Library
from game.content.sources import fresh_seed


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
