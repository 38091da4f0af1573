"""Which actions a unit may use, and on whom, wherever it stands."""

from mypy_extensions import i64

from game.engine.board import NOWHERE
from game.engine.flood import NO_UNITS, UNREACHED, Flood
from game.engine.order import Action, Refusal
from game.engine.rules import Kind
from game.engine.state import State
from game.engine.unit import Unit


def has_ability(kind: Kind, action: Action) -> bool:
    match action:
        case Action.SHOOT:
            return kind.shoots
        case Action.SMITE | Action.HEAL | Action.RESURRECT | Action.MEDITATE:
            return kind.casts
        case Action.RESUPPLY:
            return kind.resupplies
        case Action.DEFEND:
            return kind.can_guard()
    return True


def is_attack(action: Action) -> bool:
    return action is Action.STRIKE or action is Action.SHOOT or action is Action.SMITE


def needs_target(kind: Kind, action: Action) -> bool:
    if action is Action.SMITE:
        return not kind.smites_all
    return action is not Action.NONE and action is not Action.DEFEND and action is not Action.MEDITATE


def default_attack(unit: Unit) -> Action:
    """What a right click on an enemy does."""
    if unit.can_shoot():
        return Action.SHOOT
    if unit.can_smite():
        return Action.SMITE
    if unit.has_action():
        return Action.STRIKE
    return Action.NONE


def reaches_anywhere(state: State, action: Action) -> bool:
    return action is not Action.STRIKE or state.rules.unlimited_range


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


def action_refusal(unit: Unit, action: Action) -> Refusal:
    if not has_ability(unit.kind, action):
        return Refusal.NO_ABILITY
    if action is Action.SHOOT and unit.can_shoot():
        return Refusal.NONE
    if not unit.has_action():
        return Refusal.ACTED
    if action is Action.SHOOT:
        return Refusal.NO_ARROWS
    if action is Action.STRIKE and unit.arrows > 0:
        return Refusal.HAS_ARROWS
    if action is Action.SMITE and not unit.can_smite():
        return Refusal.NO_MANA
    if action is Action.RESURRECT and unit.mana < unit.kind.mana:
        return Refusal.NO_MANA
    return Refusal.NONE


def target_refusal(unit: Unit, action: Action, target: Unit) -> Refusal:
    if is_attack(action):
        return Refusal.NONE if target.is_enemy_of(unit) else Refusal.NEEDS_ENEMY
    if action is Action.RESURRECT:
        return Refusal.NONE if target.side == unit.side and not target.is_alive() else Refusal.NEEDS_FALLEN
    if not target.is_ally_of(unit):
        return Refusal.NEEDS_ALLY
    if action is Action.HEAL:
        return Refusal.NONE if target.missing_health() > 0 else Refusal.UNHURT
    return Refusal.NONE if target.owed > 0 and target.id != unit.id else Refusal.NOT_OWED


def return_tile(state: State, flood: Flood, fallen: Unit) -> i64:
    """Where a fallen unit would come back: the free tile nearest to where it fell, or NOWHERE."""
    flood.begin(UNREACHED, NO_UNITS, NOWHERE)
    flood.add_source(fallen.tile)
    index: i64 = 0
    while index < flood.count or not flood.is_finished():
        if index == flood.count:
            flood.spread(flood.settled + 1)
        elif state.is_free(flood.tile(index)):
            return flood.tile(index)
        else:
            index += 1
    return NOWHERE


def use_refusal(state: State, flood: Flood, unit: Unit, action: Action, target: Unit) -> Refusal:
    """Everything that can stand in the way of an action, but for the turn and the range."""
    refusal = action_refusal(unit, action)
    if refusal is Refusal.NONE and needs_target(unit.kind, action):
        refusal = target_refusal(unit, action, target)
    if (
        refusal is Refusal.NONE
        and action is Action.RESURRECT
        and return_tile(state, flood, target) == NOWHERE
    ):
        return Refusal.NO_ROOM
    return refusal
