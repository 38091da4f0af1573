"""A level's goals and events, and how each of its units comes into the battle."""

from enum import Enum
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.board import NOWHERE
from game.engine.words import NONE


class Aim(Enum):
    KILL = "kill"
    REACH = "reach"
    SURVIVE = "survive"
    HOLD = "hold"


class Goal:
    def __init__(self, index: i64, side: i64, aim: Aim) -> None:
        self.index = index
        self.side = side
        self.aim = aim
        self.tag: i64 = NONE  # of those to kill, or of those that may reach or hold
        self.tiles = vec[i64]()
        self.rounds: i64 = 0


class LevelEvent:
    def __init__(self, index: i64) -> None:
        self.index = index
        self.round: i64 = 0
        self.died: i64 = NONE  # a tag
        self.tiles = vec[i64]()
        self.side: i64 = 0  # 0 for either


class Origin:
    """One unit's own. It outlasts copying, where an id may not."""

    def __init__(self) -> None:
        self.tile: i64 = NOWHERE
        self.health: i64 = 0  # 0 for its type's most
        self.event: i64 = NONE  # that brings it
        self.summoner: Origin | None = None
        self.guards = False
        self.charges = False


PLACED: Final = Origin()
