"""The effects that put a unit on another tile, or bring one into the battle."""

from mypy_extensions import i64

from game.engine.grid.board import DIRECTIONS, NOWHERE
from game.engine.grid.flood import Flood
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.movement import can_enter, move_type_of, nearest_free_tile, nearest_past_walls
from game.engine.mechanics.stats import speed_of
from game.engine.model.rules import TurnOrder
from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NONE, Effect


class TileEffects:
    def __init__(self, state: State, events: Events, flood: Flood) -> None:
        self.state = state
        self.events = events
        self.flood = flood

    def push(self, user: Unit, target: Unit, tiles: i64) -> None:
        state, board, move_type = self.state, self.state.board, move_type_of(self.state, target)
        sign = i64(1) if tiles > 0 else i64(-1)
        dx, dy = sign * (target.x - user.x), sign * (target.y - user.y)
        across, down, tile = heading(dx, dy), heading(dy, dx), target.tile
        for direction in range(i64(DIRECTIONS)):
            if board.across[direction] == across and board.down[direction] == down:
                for _ in range(abs(tiles)):
                    if board.allows_step(tile, direction) and can_enter(
                        state, move_type, tile + board.offsets[direction]
                    ):
                        tile += board.offsets[direction]
        self.shift(EventKind.PUSHED, user, target, tile)

    def jump(self, user: Unit, tile: i64) -> None:
        if can_enter(self.state, move_type_of(self.state, user), tile):
            self.shift(EventKind.JUMPED, user, user, tile)

    def shift(self, kind: EventKind, user: Unit, target: Unit, tile: i64) -> None:
        if tile != target.tile:
            self.events.add(kind, user, target, 0).result = tile
            self.state.place(target, tile)

    def summon(self, effect: Effect, user: Unit, tile: i64) -> None:
        recruit = recruit_for(self.state, user, effect)
        if recruit != NOBODY and self.bring_in(self.state.units[recruit], tile):
            self.events.add(EventKind.SUMMONED, user, self.state.units[recruit], 0)

    def bring_in(self, unit: Unit, near: i64) -> bool:
        """Places the unit, fresh, to act from its side's next turn. False if there is no room."""
        state = self.state
        tile = nearest_free_tile(state, self.flood, unit.kind.move_type, near)
        if tile == NOWHERE and unit.origin.event != NONE:
            tile = nearest_past_walls(state, unit.kind.move_type, near)
        if tile == NOWHERE:
            return False
        state.touch(unit)
        unit.reset()
        unit.spent = not (state.rules.turn_order is TurnOrder.SIDES and unit.side > state.side)
        state.place(unit, tile)
        unit.mp = speed_of(state, unit)
        return True


def heading(along: i64, across: i64) -> i64:
    """One part of the nearest of eight directions: 0 if the offset is within 22.5° of the other axis."""
    both = abs(along) + abs(across)
    if both * both < 2 * across * across:
        return 0
    return i64(along > 0) - i64(along < 0)


def recruit_for(state: State, summoner: Unit, effect: Effect) -> i64:
    """The reserve that a summons would bring, or NOBODY if as many live as may. The fallen come last."""
    recruit, living = i64(NOBODY), i64(0)
    for unit in state.units:
        if unit.origin.summoner is summoner.origin and unit.kind.index == effect.subject:
            if unit.is_alive():
                living += 1
            elif recruit == NOBODY or unit.fell < state.units[recruit].fell:
                recruit = unit.id
    return recruit if living < effect.amount.value else i64(NOBODY)
