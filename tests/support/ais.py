"""The AIs, for tests that cannot wait a second for every turn of `hard`."""

from functools import partial

from game.battle.bridge.players import AI_PLAYERS
from game.engine.ai.hard import Hard


def hard_with(nodes):
    """The hard AI, with this many nodes to think for in a round."""
    return partial(Hard, nodes=nodes)


QUICK_PLAYERS = AI_PLAYERS | {"hard": hard_with(1200)}


def result_of(thinking):
    """Runs a generator of slices to its end."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            return done.value
