"""Tilefront's Python API: what is exported here keeps working in every later release."""

# The `tilefront` script runs this file before it can catch a Ctrl+C, so nothing is imported here.
TYPE_CHECKING = False

__all__ = ["Battle", "Conquest", "ContentError", "IllegalOrder", "load", "open_level", "save"]

if TYPE_CHECKING:
    from game.battle import Battle, IllegalOrder
    from game.conquest import Conquest
    from game.content import ContentError
    from game.opening import open_level
    from game.saves.files import load, save
else:
    # Each is imported when first used, so that the command line decides what its start-up pays for.
    _HOMES = {
        "Battle": "battle",
        "Conquest": "conquest",
        "ContentError": "content",
        "IllegalOrder": "battle",
        "load": "saves.files",
        "open_level": "opening",
        "save": "saves.files",
    }

    def __getattr__(name):
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        return getattr(import_module(f"game.{_HOMES[name]}"), name)

    def __dir__():
        return [*__all__]
