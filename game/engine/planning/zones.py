"""The tiles that an attack can touch from any of a set of *stands*: tiles where the attacker can stand."""

from typing import Final

from mypy_extensions import i64

from game.engine.grid.board import DIRECTIONS, STRAIGHT, step_cost
from game.engine.grid.discs import Discs
from game.engine.grid.flood import UNREACHED, Flood
from game.engine.grid.move_type import IMPASSABLE
from game.engine.grid.tileset import TileSet
from game.engine.mechanics.conditions import holds
from game.engine.mechanics.legality import arrival_move_type, fallen_on, has_action
from game.engine.mechanics.ranges import Range, max_range, max_range_from, reaches_anywhere, varies_with_place
from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import ANYWHERE, NONE, Action, Target

# In tiles. Past this, an attack of vast range is taken to reach all that lies within its plain distance.
MAX_WORK: Final = 2_000_000


def is_unbounded(state: State, action: Action) -> bool:
    """Whether the attack can touch every tile alike, so that no zone is drawn for it."""
    if action.area == ANYWHERE:
        return True
    return action.range == ANYWHERE and action.needs_target() and action.full_damage_tiles == NONE


class Zones:
    def __init__(self, state: State, flood: Flood) -> None:
        self.state = state
        self.flood = flood
        self.range = Range(state, flood)
        self.splash = Range(state, flood)
        self.discs = Discs(state.board)
        self.stands = TileSet(state.board)
        self.zone = TileSet(state.board)  # the result
        self.work: i64 = 0

    def add(self, unit: Unit, action: Action, blockers: i64, ghost: i64) -> None:
        """Adds to `zone` what units like this one can touch from `stands`, past these blockers."""
        state = self.state
        if state.rules.unlimited_range and action.full_damage_tiles == NONE:
            self.discs.cover(self.stands, UNREACHED, self.zone)
        elif action.needs_target() and reaches_anywhere(state, action):
            self.discs.cover(self.stands, action.full_damage_tiles, self.zone)
        elif (
            action.over
            or action.least > 0
            or action.area > 0
            or action.is_placed
            or len(action.ground_conditions) > 0
            or varies_with_place(state, unit, action)
        ):
            self.add_stand_by_stand(unit, action, blockers, ghost)
        elif action.needs_target():
            self.add_in_one_flood(max_range(state, unit, action), state.attack_blockers(blockers), ghost)

    def add_in_one_flood(self, most: i64, blockers: i64, ghost: i64) -> None:
        flood = self.flood
        flood.begin(most, blockers, ghost)
        for index in range(self.stands.count):
            flood.add_source(self.stands.tile(index))
        flood.spread(most)
        for index in range(flood.count):
            if not self.stands.has(flood.tile(index)):
                self.zone.add(flood.tile(index))
        # Nobody attacks the tile it stands on, so a stand is in the zone only if another has it in range.
        if self.stands.count == 1:
            return
        for index in range(self.stands.count):
            tile = self.stands.tile(index)
            if self.has_stand_beside(tile, most) or self.has_far_stand(tile, most):
                self.zone.add(tile)

    def has_far_stand(self, tile: i64, most: i64) -> bool:
        """For the tile of a unit that cannot step. Floods only as far as the nearest other stand."""
        flood = self.flood
        flood.begin(most, flood.blockers, flood.ghost)
        flood.add_source(tile)
        seen: i64 = 1
        while not flood.is_finished():
            flood.spread(flood.settled + STRAIGHT)
            for index in range(seen, flood.count):
                if self.stands.has(flood.tile(index)):
                    return True
            seen = flood.count
        return False

    def has_stand_beside(self, tile: i64, most: i64) -> bool:
        board = self.state.board
        for direction in range(i64(DIRECTIONS)):
            in_range = step_cost(direction) <= most and board.allows_step(tile, direction)
            if in_range and self.stands.has(tile + board.offsets[direction]):
                return True
        return False

    def add_stand_by_stand(self, unit: Unit, action: Action, blockers: i64, ghost: i64) -> None:
        state, around, home = self.state, self.range, unit.tile
        self.work = 0
        for number in range(self.stands.count):
            stand = self.stands.tile(number)
            state.assume_tile(unit, stand)
            is_able = has_action(state, unit, action) and holds(state, action.ground_conditions, unit, None)
            state.assume_tile(unit, home)
            if not is_able:
                continue
            if not action.needs_target():
                self.add_splash(action, stand, stand)
                if self.work > MAX_WORK:
                    self.discs.cover(self.stands, action.area // STRAIGHT, self.zone)
                    return
                continue
            most = max_range_from(state, unit, action, stand)
            around.measure(action, stand, most, blockers, ghost)
            self.work += around.count
            for index in range(around.count):
                if self.work > MAX_WORK:
                    self.discs.cover(self.stands, (most + action.area) // STRAIGHT, self.zone)
                    return
                if around.has(around.tile(index)):
                    self.add_aim(unit, action, stand, around.tile(index), blockers, ghost)

    def add_aim(self, unit: Unit, action: Action, stand: i64, aim: i64, blockers: i64, ghost: i64) -> None:
        state = self.state
        side = i64(0) if aim == ghost else i64(state.sides[aim])
        if action.needs_room():
            is_taken = aim == stand or side & blockers != 0
            cost = arrival_move_type(state, unit, action).cost(state.board.terrain_at(aim), 0)
            is_target = not is_taken and cost != IMPASSABLE
        elif action.target is Target.ALLY:
            is_target = aim == stand or side == unit.side
        elif action.target is Target.FALLEN:
            is_target = fallen_on(state, unit.side, aim) != NOBODY
            if is_target and aim != stand:
                self.zone.add(aim)
        else:
            is_target = action.target is not Target.ENEMY or (side != 0 and side != unit.side)
            if aim != stand:
                self.zone.add(aim)
        if action.area > 0 and is_target:
            self.add_splash(action, stand, aim)

    def add_splash(self, action: Action, stand: i64, aim: i64) -> None:
        splash = self.splash
        splash.measure_plainly(aim, action.area)
        self.work += splash.count
        for index in range(splash.count):
            tile = splash.tile(index)
            if tile != stand and tile != aim and splash.has(tile):
                self.zone.add(tile)
