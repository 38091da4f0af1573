"""The normal AI: it plays each stance of the repertoire out, and takes the best."""

from typing import Final

from game.engine.ai.tactician import Tactician
from game.engine.engine import Engine

NODES_IN_A_ROUND: Final = 10_000
SAMPLES: Final = 2


class Normal(Tactician):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, NODES_IN_A_ROUND, SAMPLES, 0)
