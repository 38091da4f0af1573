"""The three generals.

They keep no memory: each choice follows from the game, so undo and saves need nothing. They reckon in whole
numbers only, so they play alike on every machine.
"""

from game.conquest.ai.player import play_until_handover

__all__ = ["play_until_handover"]
