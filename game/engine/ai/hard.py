"""The hard AI: it goes on improving the plan for its turn for as long as its budget lasts."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.lookahead.search import Effort
from game.engine.ai.lookahead.search_player import SearchPlayer
from game.engine.engine import Engine

NODES_PER_ROUND: Final = 120_000
SAMPLES: Final = 8
NODES_PER_SAMPLE: Final = 5_000  # with less thought, a plan gets fewer playouts


class Hard(SearchPlayer):
    def __init__(self, engine: Engine, nodes: i64 = NODES_PER_ROUND) -> None:
        samples = min(1 + nodes // NODES_PER_SAMPLE, i64(SAMPLES))
        effort = Effort(nodes=nodes, samples=samples, mutations=nodes, approach_mutations=nodes)
        super().__init__(engine, effort)
