"""The Battle object around the engine: orders, events and undo."""

from game.battle.battle import Battle
from game.battle.game import Game
from game.battle.records.reloading import LevelChanged
from game.battle.values import Duel, IllegalOrder, Plan, Unit

__all__ = ["Battle", "Duel", "Game", "IllegalOrder", "LevelChanged", "Plan", "Unit"]
