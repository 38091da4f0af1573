"""The Conquest AI. It keeps no memory: each choice follows from the state, so undo and saves need nothing."""

from game.conquest.ai.player import play_until_handover

__all__ = ["play_until_handover"]
