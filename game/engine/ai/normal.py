"""The normal AI. It takes care over its approach, and in a fight only picks the best of its stances."""

from typing import Final

from game.engine.ai.search import Effort
from game.engine.ai.tactician import Tactician
from game.engine.engine import Engine

EFFORT: Final = Effort(nodes=6_000, samples=2, mutations=0, mutations_in_an_approach=25)


class Normal(Tactician):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, EFFORT)
