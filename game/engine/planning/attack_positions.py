"""The tiles from which one attacker can hit one victim, for attacks that depend on the attacker's tile."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import Flood
from game.engine.mechanics.legality import fallen_on, fits_place, target_refusal
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.ranges import Range, max_range, max_range_from, min_range, varies_with_place
from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import Action, Target
from game.engine.planning.zones import MAX_WORK

MAX_POSITIONS: Final = 64  # that are kept, the shortest walks first


class AttackPositions:
    def __init__(self, state: State, walk: Flood, probe: Flood) -> None:
        self.state = state
        self.walk = walk
        self.probe = probe
        self.range = Range(state, probe)
        self.stands = vec[i64]([NOWHERE] * MAX_POSITIONS)  # the result, with the tile aimed at from each
        self.aims = vec[i64]([NOWHERE] * MAX_POSITIONS)
        self.count: i64 = 0
        self.work: i64 = 0

    def find(self, attacker: Unit, action: Action, victim: Unit, tile: i64) -> None:
        """`attacker` is a rested copy, and its own side does not block it. The victim is to be on `tile`."""
        state, walk, move_type = self.state, self.walk, move_type_of(self.state, attacker)
        self.count, self.work = 0, 0
        span = move_type.plain_span(attacker.mp) + action.area
        span += max_range(state, attacker, action) if action.needs_target() else i64(0)
        if state.distance(attacker, tile) > span and not varies_with_place(state, attacker, action):
            return
        state.begin_dry_run()
        state.place(victim, tile)
        state.touch(state.units[attacker.id])
        state.lift(state.units[attacker.id])
        walk.begin_walk(attacker.mp, victim.side, NOWHERE, move_type, False)
        walk.add_source(attacker.tile)
        walk.spread(attacker.mp)
        for index in range(walk.count):
            stand = walk.tile(index)
            if self.count < MAX_POSITIONS and self.work < MAX_WORK and walk.is_open(stand):
                self.stands[self.count] = stand
                self.aims[self.count] = self.aim_from(attacker, action, victim, stand)
                self.count += i64(self.aims[self.count] != NOWHERE)
        state.rewind()

    def aim_from(self, attacker: Unit, action: Action, victim: Unit, stand: i64) -> i64:
        state, around = self.state, self.range
        if not action.needs_target():
            is_near = state.distance(victim, stand) <= action.area
            fits = is_near and fits_place(state, attacker, action, attacker.id, stand, stand)
            return stand if fits else i64(NOWHERE)
        most, gap = max_range_from(state, attacker, action, stand), state.distance(victim, stand)
        if gap > most + action.area or gap + action.area < min_range(state, action):
            return NOWHERE
        around.measure(action, stand, most, victim.side, NOWHERE)
        self.work += around.count
        if around.has(victim.tile) and self.accepts(attacker, action, stand, victim.tile):
            return victim.tile
        for index in range(around.count):
            aim = around.tile(index)
            is_near = state.distance(victim, aim) <= action.area and around.has(aim)
            if is_near and self.accepts(attacker, action, stand, aim):
                return aim
        return NOWHERE

    def accepts(self, attacker: Unit, action: Action, stand: i64, aim: i64) -> bool:
        state = self.state
        target = attacker.id if aim == stand and not action.needs_room() else i64(NOBODY)
        if action.target is Target.FALLEN:
            target = fallen_on(state, attacker.side, aim)
        is_valid = target_refusal(state, self.probe, attacker, action, target, aim) is Refusal.NONE
        return is_valid and fits_place(state, attacker, action, target, aim, stand)
