"""Lists what a unit may do from where it stands: the tiles it can walk to, and an action's targets."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.grid.flood import ALL_UNITS, Flood
from game.engine.mechanics.legality import can_use, fits_place, target_refusal
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.ranges import Range, max_range, min_range, reaches_anywhere
from game.engine.model.state import State, gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import Action, Target

# An order in one number: from the lowest bits up, its target or tile, its unit's tile, and its action's index
# plus 1, which is 0 for a walk.
TILE_BITS: Final = 21
SPARE_ROOM: Final = 4096  # beyond what one list can need, so that a small battle's orders fit in one go


class OrderLister:
    """Each list begins at `count` in `found`, and uses the flood."""

    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.range = Range(state, flood)
        self.found = vec[i64]([0] * (max(state.board.size, i64(len(state.units))) + SPARE_ROOM))
        self.count: i64 = 0
        self.unit: i64 = 0  # with which `list_orders` goes on
        self.action: i64 = -1

    def list_orders(self, afresh: bool) -> bool:
        """Lists the walks and actions of the units on turn, and says whether it ran out of room."""
        state, self.count = self.state, 0
        if afresh:
            self.unit, self.action = 0, -1
        while self.unit < len(state.units):
            unit, first = state.units[self.unit], self.count
            if self.action == len(unit.kind.actions) or not state.is_on_turn(unit):
                self.unit, self.action = self.unit + 1, -1
                continue
            if first > SPARE_ROOM:
                return True
            code = unit.tile
            if self.action < 0:
                self.list_walks(unit)
            else:
                self.list_targets(unit, unit.kind.actions[self.action], len(self.found))
                code += (unit.kind.actions[self.action].index + 1) << TILE_BITS
            for index in range(first, self.count):
                self.found[index] += code << TILE_BITS
            self.action += 1
        return False

    def add(self, number: i64) -> None:
        self.found[self.count] = number
        self.count += 1

    def list_walks(self, unit: Unit) -> None:
        flood = self.flood
        flood.run_walk(unit.tile, unit.mp, ALL_UNITS, move_type_of(self.state, unit))
        for index in range(i64(1), flood.count):
            if flood.is_open(flood.tile(index)):
                self.add(flood.tile(index))

    def list_targets(self, unit: Unit, action: Action, until: i64) -> None:
        """Ids or, for an action on a tile, tiles; the unit's own id if it needs none. Stops at this count."""
        if not can_use(self.state, unit, action):
            return
        if not action.needs_target():
            if fits_place(self.state, unit, action, unit.id, unit.tile, unit.tile):
                self.add(unit.id)
        elif action.target is Target.TILE:
            self.list_tiles(unit, action, until)
        else:
            self.list_units(unit, action, until)

    def list_tiles(self, unit: Unit, action: Action, until: i64) -> None:
        reach = self.range
        reach.measure(action, unit.tile, max_range(self.state, unit, action), ALL_UNITS, unit.tile)
        for index in range(reach.count):
            if self.count == until:
                return
            if reach.has(reach.tile(index)) and self.accepts(unit, action, NOBODY, reach.tile(index)):
                self.add(reach.tile(index))

    def list_units(self, unit: Unit, action: Action, until: i64) -> None:
        state, is_measured = self.state, False
        least, most = min_range(state, action), max_range(state, unit, action)
        wants_ally = action.target is not Target.ENEMY
        for other in state.units:
            if self.count == until:
                return
            is_near = least <= gap(unit, other) and gap(unit, other) <= most
            if (
                not is_near
                or (other.side == unit.side) != wants_ally
                or not self.accepts(unit, action, other.id, other.tile)
            ):
                continue
            if not reaches_anywhere(state, action):
                if not is_measured or action.revives:  # the search for room uses the flood too
                    self.range.measure(action, unit.tile, most, ALL_UNITS, unit.tile)
                    is_measured = True
                if not self.range.has(other.tile):
                    continue
            self.add(other.id)

    def accepts(self, unit: Unit, action: Action, target: i64, tile: i64) -> bool:
        is_valid = target_refusal(self.state, self.flood, unit, action, target, tile) is Refusal.NONE
        return is_valid and fits_place(self.state, unit, action, target, tile, unit.tile)

    def can_act(self, unit: Unit) -> bool:
        """Whether it has anything to do on the spot, beyond ending its turn."""
        self.count = 0
        for action in unit.kind.actions:
            if not action.passes:
                self.list_targets(unit, action, 1)
            if self.count > 0:
                return True
        return False
