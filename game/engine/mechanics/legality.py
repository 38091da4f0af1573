"""Which actions a unit may use, and on whom, wherever it stands."""

from mypy_extensions import i64

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import Flood
from game.engine.grid.move_type import MoveType
from game.engine.mechanics.conditions import has_body, holds, skips_turn
from game.engine.mechanics.movement import can_enter, move_type_of, nearest_free_tile
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.tile_effects import recruit_for
from game.engine.model.state import State
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NONE, Action, Target


def turn_refusal(state: State, unit: Unit) -> Refusal:
    if state.is_on_turn(unit):
        return Refusal.NONE
    if state.over:
        return Refusal.OVER
    if unit.side != state.side:
        return Refusal.NOT_ITS_SIDE
    if unit.spent:
        return Refusal.SPENT
    return Refusal.NOT_ITS_TURN


def has_action(state: State, unit: Unit, action: Action) -> bool:
    """Whether one of its type's actions is available with its present statuses and terrain."""
    for body in action.replaced_by:
        if has_body(state, unit, body):
            return False
    return action.is_offered and has_body(state, unit, action.body)


def may_have_action(state: State, unit: Unit, action: Action) -> bool:
    """Whether it has the action, or could have it on another terrain."""
    if not action.is_placed:
        return has_action(state, unit, action)
    bodies = state.rules.bodies
    for body in action.replaced_by:
        if bodies[body].terrain == 0 and has_body(state, unit, body):
            return False
    return action.body == NONE or bodies[action.body].terrain != 0 or has_body(state, unit, action.body)


def can_pay(unit: Unit, action: Action) -> bool:
    for cost in action.costs:
        if unit.amount(cost.pool) < cost.amount.of(unit.kind.capacities[cost.pool]):
            return False
    return True


def can_repeat(state: State, unit: Unit, action: Action) -> bool:
    """Whether it has used the action in this turn, and may again."""
    if action.uses == 1 or unit.spent or unit.uses_of(action) == 0 or unit.uses_of(action) >= action.uses:
        return False
    is_able = has_action(state, unit, action) and not skips_turn(state, unit)
    return (
        is_able
        and not is_at_limit(state, unit, action)
        and can_pay(unit, action)
        and holds(state, action.user_conditions, unit, None)
    )


def action_refusal(state: State, unit: Unit, action: Action) -> Refusal:
    if not may_have_action(state, unit, action):
        return Refusal.NO_ABILITY
    if unit.spent or unit.acted:
        return Refusal.NONE if can_repeat(state, unit, action) else Refusal.ACTED
    if skips_turn(state, unit):
        return Refusal.SKIPS_TURN
    if action.slot >= 0 and unit.cooldown_of(action) > 0:
        return Refusal.COOLING
    if not can_pay(unit, action):
        return Refusal.CANNOT_PAY
    if is_at_limit(state, unit, action):
        return Refusal.AT_LIMIT
    return Refusal.NONE if holds(state, action.user_conditions, unit, None) else Refusal.UNMET


def is_at_limit(state: State, unit: Unit, action: Action) -> bool:
    """Whether it summons, and can bring nobody."""
    for effect in action.summons:
        if recruit_for(state, unit, effect) != NOBODY:
            return False
    return len(action.summons) == len(action.effects) and not action.passes


def arrival_move_type(state: State, unit: Unit, action: Action) -> MoveType:
    """The move type of the unit that a jump or a summons puts on the tile."""
    return move_type_of(state, unit) if action.jumps else state.kinds[action.summons[0].subject].move_type


def room_refusal(state: State, unit: Unit, action: Action, tile: i64) -> Refusal:
    if not state.is_free(tile):
        return Refusal.TAKEN
    return (
        Refusal.NONE if can_enter(state, arrival_move_type(state, unit, action), tile) else Refusal.IMPASSABLE
    )


def can_use(state: State, unit: Unit, action: Action) -> bool:
    return action_refusal(state, unit, action) is Refusal.NONE


def other_party(state: State, unit: Unit, target: i64, tile: i64) -> Unit | None:
    """The unit that an order's target or tile stands for."""
    if target == NOBODY:
        target = state.occupant(tile)
    if target == unit.id:
        return unit  # which may be a copy
    return None if target == NOBODY else state.units[target]


def fallen_on(state: State, side: i64, tile: i64) -> i64:
    """One of the side's units that fell there, or NOBODY."""
    for unit in state.units:
        if unit.fell > 0 and unit.side == side and unit.tile == tile:
            return unit.id
    return NOBODY


def aim_of(state: State, unit: Unit, target: i64, tile: i64) -> i64:
    """The tile that an order's target or tile stands for."""
    if target == NOBODY:
        return tile
    return unit.tile if target == unit.id else state.units[target].tile


def target_refusal(state: State, flood: Flood, unit: Unit, action: Action, target: i64, tile: i64) -> Refusal:
    """Everything about the target but its distance. It may use the flood."""
    if not action.needs_target():
        return Refusal.NONE
    other = other_party(state, unit, target, tile)
    if action.target is Target.TILE:
        if state.board.is_wall(tile):
            return Refusal.WALL
        if action.needs_room() and room_refusal(state, unit, action, tile) is not Refusal.NONE:
            return room_refusal(state, unit, action, tile)
    elif action.target is Target.ENEMY:
        if other is None or not other.is_enemy_of(unit):
            return Refusal.NEEDS_ENEMY
    elif action.target is Target.ALLY:
        if other is None or not other.is_ally_of(unit):
            return Refusal.NEEDS_ALLY
    elif other is None or other.side != unit.side or other.fell == 0:
        return Refusal.NEEDS_FALLEN
    elif (
        action.revives and nearest_free_tile(state, flood, move_type_of(state, other), other.tile) == NOWHERE
    ):
        return Refusal.NO_ROOM
    is_met = holds(state, action.lasting_conditions, unit, other)
    return Refusal.NONE if is_met and holds(state, action.target_conditions, unit, other) else Refusal.UNMET


def use_refusal(state: State, flood: Flood, unit: Unit, action: Action, target: i64, tile: i64) -> Refusal:
    """Everything that can stand in the way of an action, but for the turn and where the unit stands."""
    refusal = action_refusal(state, unit, action)
    if refusal is not Refusal.NONE:
        return refusal
    return target_refusal(state, flood, unit, action, target, tile)


def fits_place(state: State, unit: Unit, action: Action, target: i64, tile: i64, stand: i64) -> bool:
    """Whether the unit would have the action on `stand`, and its conditions would hold there."""
    if stand == tile and target == NOBODY and action.needs_room():
        return False
    if len(action.place_conditions) == 0 and not action.is_placed:
        return True
    home = unit.tile
    state.assume_tile(unit, stand)
    other = other_party(state, unit, target, tile) if action.needs_target() else None
    fits = has_action(state, unit, action) and holds(state, action.place_conditions, unit, other)
    state.assume_tile(unit, home)
    return fits
