"""Tilefront's Python API: what is exported here keeps working in every later release."""

from game.battle import Battle, IllegalOrder
from game.conquest import Conquest
from game.content import ContentError
from game.opening import open_level
from game.saves.files import load, save

__all__ = ["Battle", "Conquest", "ContentError", "IllegalOrder", "load", "open_level", "save"]
