"""Lists what a unit may do from where it stands: the tiles it can walk to, and an action's targets."""

from librt.vecs import vec
from mypy_extensions import i32, i64

from game.engine.flood import ALL_UNITS, Flood
from game.engine.legality import can_use, fits_place, target_refusal
from game.engine.order import Refusal
from game.engine.ranges import Range, least_of, most_of, reaches_anywhere
from game.engine.state import State, gap
from game.engine.unit import NOBODY, Unit
from game.engine.words import Action, Target


class Options:
    """Each list overwrites the last in `found`, and uses the flood."""

    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.range = Range(state, flood)
        self.found = vec[i32]([0] * max(state.board.size, i64(len(state.units))))

    def list_walks(self, unit: Unit) -> i64:
        flood, count = self.flood, i64(0)
        flood.run(unit.tile, unit.mp, ALL_UNITS, unit.tile)
        for index in range(i64(1), flood.count):
            if flood.is_open(flood.tile(index)):
                self.found[count] = i32(flood.tile(index))
                count += 1
        return count

    def list_targets(self, unit: Unit, action: Action, wanted: i64) -> i64:
        """Up to this many ids or, for an action on a tile, tiles. With no target needed, the unit's own id."""
        if not can_use(self.state, unit, action):
            return 0
        if not action.needs_target():
            self.found[0] = i32(unit.id)
            return i64(fits_place(self.state, unit, action, unit.id, unit.tile, unit.tile))
        if action.target is Target.TILE:
            return self.list_tiles(unit, action, wanted)
        return self.list_units(unit, action, wanted)

    def list_tiles(self, unit: Unit, action: Action, wanted: i64) -> i64:
        reach, count = self.range, i64(0)
        reach.measure(action, unit.tile, most_of(self.state, unit, action), ALL_UNITS, unit.tile)
        for index in range(reach.count):
            tile = reach.tile(index)
            if reach.has(tile) and self.accepts(unit, action, NOBODY, tile):
                self.found[count] = i32(tile)
                count += 1
                if count == wanted:
                    break
        return count

    def list_units(self, unit: Unit, action: Action, wanted: i64) -> i64:
        state, count, is_measured = self.state, i64(0), False
        least, most = least_of(state, action), most_of(state, unit, action)
        wants_ally = action.target is not Target.ENEMY
        for other in state.units:
            if (other.side == unit.side) != wants_ally or gap(unit, other) > most or gap(unit, other) < least:
                continue
            if not self.accepts(unit, action, other.id, other.tile):
                continue
            if not reaches_anywhere(state, action):
                if not is_measured or action.revives:  # the search for room uses the flood too
                    self.range.measure(action, unit.tile, most, ALL_UNITS, unit.tile)
                    is_measured = True
                if not self.range.has(other.tile):
                    continue
            self.found[count] = i32(other.id)
            count += 1
            if count == wanted:
                break
        return count

    def accepts(self, unit: Unit, action: Action, target: i64, tile: i64) -> bool:
        is_valid = target_refusal(self.state, self.flood, unit, action, target, tile) is Refusal.NONE
        return is_valid and fits_place(self.state, unit, action, target, tile, unit.tile)

    def can_act(self, unit: Unit) -> bool:
        """Whether it has anything to do on the spot, beyond ending its turn."""
        for action in unit.kind.actions:
            if not action.passes and self.list_targets(unit, action, 1) > 0:
                return True
        return False
