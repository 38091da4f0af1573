"""A level's goals and events, and how each of its units comes into the battle."""

from enum import Enum
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.model.words import NONE


class GoalKind(Enum):
    KILL = "kill"
    REACH = "reach"
    SURVIVE = "survive"
    HOLD = "hold"


class Goal:
    def __init__(self, index: i64, side: i64, kind: GoalKind) -> None:
        self.index = index
        self.side = side
        self.kind = kind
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
    """How one unit enters the battle. Copies of the unit share it, so it identifies them where ids differ."""

    def __init__(self) -> None:
        self.tile: i64 = NOWHERE
        self.health: i64 = 0  # 0 for its type's most
        self.event: i64 = NONE  # that brings it
        self.summoner: Origin | None = None
        self.guards = False
        self.charges = False


PLACED: Final = Origin()
