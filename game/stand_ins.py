"""Keeps libraries from importing, at start-up, large parts of themselves that the game never uses."""

import sys
from types import ModuleType


def stand_in(name: str, **contents: object) -> None:
    """Whoever imports this module from now on gets only these names, unless it is imported already."""
    module = ModuleType(name)
    vars(module).update(contents)
    sys.modules.setdefault(name, module)
