"""The distance from every tile to the nearest enemy: one flood that a whole army shares."""

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import MoveType
from game.engine.mechanics.conditions import holds
from game.engine.model.state import State
from game.engine.model.unit import Unit


def holds_position(state: State, unit: Unit) -> bool:
    """Whether the unit cannot move, guards, or follows a script of its own, which never moves it."""
    for script in unit.kind.scripts:
        if len(script.conditions) == 0:
            return True
    for script in unit.kind.scripts:
        if holds(state, script.conditions, unit, None):
            return True
    return unit.guarding or not unit.kind.can_move()


class DistanceField:
    """Spreads only as far as the units that ask, and starts again only after a death.

    Friends that move do not block it, so a unit queues behind them. With `round_holders`, friends that
    hold their position do, so a unit walks round those.
    """

    def __init__(self, state: State, move_type: MoveType, round_holders: bool) -> None:
        self.state = state
        self.move_type = move_type
        self.round_holders = round_holders
        self.flood = Flood(state.board, state.sides)
        self.deaths: i64 = -1

    def forget(self) -> None:
        self.deaths = -1

    def distance(self, unit: Unit) -> i64:
        """From the unit to its nearest enemy. Afterwards `flood` knows every tile that is closer."""
        if self.deaths != self.state.deaths:
            self.deaths = self.state.deaths
            self.flood.begin_walk(UNREACHED, NO_UNITS, NOWHERE, self.move_type, True)
            for other in self.state.units:
                if other.is_enemy_of(unit):
                    self.flood.add_source(other.tile)
                elif self.round_holders and other.is_alive() and holds_position(self.state, other):
                    self.flood.close(other.tile)
        return self.flood.spread_to(unit.tile)
