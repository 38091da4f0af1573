"""Whether a rule's conditions hold, and whether a unit has a body or a tag."""

from mypy_extensions import i64

from game.engine.model.state import State, gap
from game.engine.model.unit import Unit
from game.engine.model.words import NONE, Condition, Group, Passive, Test


def has_body(state: State, unit: Unit, body: i64) -> bool:
    """NONE stands for what the unit's own type gives it."""
    if body == NONE:
        return True
    lent = state.rules.bodies[body]
    return unit.turns_of(lent) > 0 if lent.terrain == 0 else state.board.terrain_at(unit.tile) == lent.terrain


def has_tag(state: State, unit: Unit, tag: i64) -> bool:
    if unit.kind.tags[tag] != 0:
        return True
    for body in state.rules.tagging:
        if body.tags[tag] != 0 and has_body(state, unit, body.index):
            return True
    return False


def skips_turn(state: State, unit: Unit) -> bool:
    for status in state.rules.stuns:
        if unit.turns_of(status) > 0:
            return True
    return False


def is_in(group: Group, unit: Unit, centre: Unit) -> bool:
    """Whether the unit lives, and is one of these as the other sees it."""
    return unit.is_alive() and (group is Group.ALL or (unit.side == centre.side) == (group is Group.ALLIES))


def radiates_to(state: State, passive: Passive, bearer: Unit, unit: Unit) -> bool:
    is_near = (
        unit.id != bearer.id
        and is_in(passive.group, unit, bearer)
        and is_within(state, bearer, unit, passive.within)
    )
    return is_near and holds(state, passive.conditions, bearer, unit)


def holds(state: State, conditions: list[Condition], unit: Unit, other: Unit | None) -> bool:
    for condition in conditions:
        if is_true(state, condition, unit, other) != condition.wanted:
            return False
    return True


def is_true(state: State, condition: Condition, unit: Unit, other: Unit | None) -> bool:
    subject, value = condition.subject, condition.amount.value
    match condition.test:
        case Test.TAG:
            return has_tag(state, unit, subject)
        case Test.BODY:
            return has_body(state, unit, subject)
        case Test.HEALTH_BELOW:
            return 100 * unit.health < value * unit.kind.max_health
        case Test.ATTACKED:
            return unit.attacked
        case Test.ACTED:
            return unit.acted
        case Test.CAN_MOVE:
            return unit.kind.can_move()
        case Test.HAS:
            return unit.amount(subject) >= max(i64(1), condition.amount.of(unit.kind.capacities[subject]))
        case Test.SPENT:
            return unit.last_spent(subject) > 0
        case Test.WITHIN:
            return other is not None and is_within(state, unit, other, value)
        case Test.WITHIN_TILES:
            return other is not None and is_within_tiles(unit, other, value)
        case Test.ITSELF:
            return other is not None and other.id == unit.id
        case Test.OTHER:
            return other is not None and holds(state, condition.parts, other, unit)
        case Test.ONE_OF:
            for part in condition.parts:
                if is_true(state, part, unit, other) == part.wanted:
                    return True
            return False
    return is_true_of_any(state, condition, unit)


def is_within(state: State, unit: Unit, other: Unit, distance: i64) -> bool:
    return state.rules.unlimited_range or gap(unit, other) <= distance


def is_within_tiles(unit: Unit, other: Unit, tiles: i64) -> bool:
    """In a straight line."""
    dx, dy = other.x - unit.x, other.y - unit.y
    return dx * dx + dy * dy <= tiles * tiles


def is_true_of_any(state: State, condition: Condition, unit: Unit) -> bool:
    wants_ally, wants_fallen = condition.test is not Test.ANY_ENEMY, condition.test is Test.ANY_FALLEN
    for other in state.units:
        is_wanted = other.fell > 0 if wants_fallen else other.is_alive()
        if is_wanted and (other.side == unit.side) == wants_ally:
            # The unit may be a copy that stands elsewhere.
            if holds(state, condition.parts, unit if other.id == unit.id else other, unit):
                return True
    return False
