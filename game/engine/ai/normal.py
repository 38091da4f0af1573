"""The normal AI. It takes care over its approach, and in a fight only picks the best of its stances."""

from typing import Final

from game.engine.ai.lookahead.search import Effort
from game.engine.ai.lookahead.search_player import SearchPlayer
from game.engine.engine import Engine

EFFORT: Final = Effort(nodes=6_000, samples=2, mutations=0, approach_mutations=25)


class Normal(SearchPlayer):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, EFFORT)
