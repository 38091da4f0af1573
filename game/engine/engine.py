"""One battle's state, together with all the buffers that work on it."""

from game.engine.grid.flood import Flood
from game.engine.mechanics.referee import Referee
from game.engine.model.state import State
from game.engine.planning.planner import Planner
from game.engine.planning.threats import Threats


class Engine:
    """The planner, the referee and the threats share two floods: a call to one may overwrite another's."""

    def __init__(self, state: State) -> None:
        near, far = Flood(state.board, state.sides), Flood(state.board, state.sides)
        self.state = state
        self.unopened: State | None = None  # from before the first turn began, if that rolls dice
        self.planner = Planner(state, near, far)
        self.referee = Referee(state, far)
        self.threats = Threats(state, self.referee, self.planner)
