"""Watches a battle for a side that lets three rounds go by without closing in or acting."""

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood


class IdleWatch:
    """For battles with no goals or guards, in which the armies can get at each other.

    A side closes in when its moves in a round bring its units, in sum, nearer by the shortest paths.
    """

    def __init__(self, state):
        self.state = state
        self.flood = Flood(state.board, state.sides)
        self.rounds = {1: {}, 2: {}}  # the ground gained in each; infinite if the side acted

    def distance(self, side):
        flood, living = self.flood, [unit for unit in self.state.units if unit.is_alive()]
        flood.begin(UNREACHED, NO_UNITS, NOWHERE)
        for unit in living:
            if unit.side != side:
                flood.add_source(unit.tile)
        flood.spread(UNREACHED)
        return sum(flood.cost(unit.tile) for unit in living if unit.side == side)

    def health(self, side):
        return sum(unit.health for unit in self.state.units if unit.side == side)

    def watch(self, play_turn):
        side, number = self.state.side, self.state.round
        distance, health = self.distance(side), self.health(3 - side)
        play_turn()
        gained = distance - self.distance(side) if self.health(3 - side) == health else float("inf")
        self.rounds[side][number] = self.rounds[side].get(number, 0) + gained

    def longest_pause(self, side):
        longest = pause = 0
        for gained in self.rounds[side].values():
            pause = 0 if gained > 0 else pause + 1
            longest = max(longest, pause)
        return longest
