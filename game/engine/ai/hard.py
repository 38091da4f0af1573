"""The hard AI: it goes on improving the plan for its turn for as long as its budget lasts."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.search import Effort
from game.engine.ai.tactician import Tactician
from game.engine.engine import Engine

NODES_IN_A_ROUND: Final = 120_000
SAMPLES: Final = 8
NODES_FOR_A_SAMPLE: Final = 5_000  # with less thought, a plan gets fewer playouts


class Hard(Tactician):
    def __init__(self, engine: Engine, nodes: i64 = NODES_IN_A_ROUND) -> None:
        samples = min(1 + nodes // NODES_FOR_A_SAMPLE, i64(SAMPLES))
        effort = Effort(nodes=nodes, samples=samples, mutations=nodes, mutations_in_an_approach=nodes)
        super().__init__(engine, effort)
