"""The most that a unit could have and do before the player's next turn, whatever happens in between.

Nothing here is played out. A thing is possible unless the rules and the board rule it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from game.engine.grid.board import DIAGONAL
from game.engine.grid.move_type import MoveType
from game.engine.mechanics import effects
from game.engine.mechanics.stats import MAX_STAT
from game.engine.model.rules import TurnOrder
from game.engine.model.state import State
from game.engine.model.unit import UNTIL_ITS_TURN, Unit
from game.engine.model.words import (
    ANYWHERE,
    NONE,
    OWN_RANGE,
    RANGE,
    SPEED,
    Action,
    Condition,
    Passive,
    Test,
)

UnitChange = tuple[int, int]  # an effect's verb, and its status, its pool or NONE
Truth = tuple[bool, bool]  # whether a thing could be true, and whether it could be false
REFUND = -1  # in place of a verb: a gift of only what was spent
HURT: UnitChange = (effects.HARM, NONE)
REBORN: UnitChange = (effects.REVIVE, NONE)
_UNKNOWN: Truth = (True, True)


@dataclass(eq=False)
class UnitBounds:
    """Bounds for units that differ only in their tiles. `ground` is a terrain's number, or None for any."""

    state: State
    units: list[Unit]
    turns: int  # that each could take
    starts: list[int]  # the tiles that they could set out from
    is_new: bool = False  # they are not on the board yet
    changes: set[UnitChange] = field(default_factory=set)  # that could befall them
    drift: int = 0  # the plain distance that others could push them
    leap: int = 0  # how far from `starts` they could appear
    auras: list[Passive] = field(default_factory=list)  # that could take them in

    @property
    def unit(self) -> Unit:
        return self.units[0]

    def actions(self, ground: int | None = None) -> Iterator[Action]:
        rules = self.state.rules
        if self.turns and all(self._has(stun.index, ground)[1] for stun in rules.stuns):
            yield from (action for action in self.unit.kind.actions if self._could_use(action, ground))

    def passives(self, among: list[Passive]) -> Iterator[Passive]:
        return (passive for passive in among if self._is_in_force(passive, None)[0])

    def rules(self) -> list[Action | Passive]:
        """Those with effects, that it could use or that could fire."""
        return [*self.actions(), *self.passives(self.unit.kind.triggers)]

    def speed(self) -> int:
        """The most MP that they could have in one turn."""
        is_moved = (
            self.drift or self.is_new or REBORN in self.changes or self.starts[-1] != self.units[-1].tile
        )
        is_at_start = self.turns == 1 and not is_moved
        ground = self.state.board.terrain_at(self.unit.tile) if is_at_start else None
        is_under_way = not self.unit.spent and self.state.rules.turn_order is TurnOrder.ALTERNATE
        return max(self._most(SPEED, self.unit.kind.movement_speed, ground), self.unit.mp * is_under_way)

    def range(self, action: Action, ground: int | None = None) -> int:
        if not action.needs_target():
            return 0
        return (
            self._most(RANGE, self.unit.kind.attack_range, ground)
            if action.range == OWN_RANGE
            else action.range
        )

    def move_types(self) -> list[MoveType]:
        rules = self.state.rules
        return rules.move_types if rules.lends_move_tags else [self.unit.kind.move_type]

    def stride(self) -> int:
        """The plain distance that they could walk, or be pushed."""
        return self.drift + max(
            move_type.plain_span(self.speed() * self.turns) for move_type in self.move_types()
        )

    def jumps(self, is_last_counted: bool) -> int:
        """The plain distance that they could cover over walls, with or without their last action."""
        leaps = [action for action in self.actions() if action.jumps]
        count = self.turns * max((action.uses for action in leaps), default=0) - (not is_last_counted)
        return self.leap + max((count * self.range(action) for action in leaps), default=0)

    def roam(self) -> int:
        """The plain distance from `starts` at which they could ever be."""
        return min(ANYWHERE, self.stride() + self.jumps(True))

    def _could_use(self, action: Action, ground: int | None) -> bool:
        unit, capacities = self.unit, self.unit.kind.capacities
        conditions = action.user_conditions + action.place_conditions
        return (
            action.is_offered
            and self._has(action.body, ground)[0]
            and all(self._has(body, ground)[1] for body in action.replaced_by)
            and (action.slot < 0 or unit.cooldown_of(action) < self.turns or self.is_new)
            and all(
                self._could_hold(cost.pool, cost.amount.of(capacities[cost.pool])) for cost in action.costs
            )
            and self._holds(conditions, ground)[0]
        )

    def _could_hold(self, pool: int, amount: int) -> bool:
        unit, bodies = self.unit, self.state.rules.statuses
        is_owed = (REFUND, pool) in self.changes and (unit.last_spent(pool) or unit.amount(pool))
        is_lent = any(
            pool in list(body.pools) and (effects.STATUS, body.index) in self.changes for body in bodies
        )
        is_filled = self.is_new or is_owed or is_lent or (effects.GIVE, pool) in self.changes
        return amount <= (unit.kind.capacities[pool] if is_filled else unit.amount(pool))

    def _has(self, index: int, ground: int | None) -> Truth:
        if index == NONE:
            return True, False
        body, unit = self.state.rules.bodies[index], self.unit
        if body.terrain:
            return _UNKNOWN if ground is None else (ground == body.terrain, ground != body.terrain)
        is_lasting = unit.turns_of(body) >= max(1, self.turns) and unit.clock_of(body) != UNTIL_ITS_TURN
        is_kept = is_lasting and not self.changes & {(effects.CURE, index), (effects.STATUS, index), REBORN}
        return unit.turns_of(body) > 0 or (effects.STATUS, index) in self.changes, not is_kept

    def _is_in_force(self, passive: Passive, ground: int | None) -> Truth:
        has, holds = self._has(passive.body, ground), self._holds(passive.conditions, ground)
        return has[0] and holds[0], has[1] or holds[1]

    def _holds(self, conditions: list[Condition], ground: int | None) -> Truth:
        truths = [self._comes_out(condition, ground) for condition in conditions]
        return all(each[0] for each in truths), any(each[1] for each in truths)

    def _comes_out(self, condition: Condition, ground: int | None) -> Truth:
        unit, subject, truth = self.unit, condition.subject, _UNKNOWN
        match condition.test:
            case Test.TAG:
                lenders = (body for body in self.state.rules.tagging if body.tags[subject])
                is_own = bool(unit.kind.tags[subject])
                truth = _either([(is_own, not is_own), *(self._has(body.index, ground) for body in lenders)])
            case Test.BODY:
                truth = self._has(subject, ground)
            case Test.CAN_MOVE:
                truth = unit.kind.can_move(), not unit.kind.can_move()
            case Test.HAS:
                least = max(1, condition.amount.of(unit.kind.capacities[subject]))
                truth = self._could_hold(subject, least), True
            case Test.HEALTH_BELOW:
                is_below = 100 * unit.health < condition.amount.value * unit.kind.max_health
                truth = is_below or self.is_new or HURT in self.changes, True
            case Test.ONE_OF:
                truth = _either([self._comes_out(part, ground) for part in condition.parts])
        return truth if condition.wanted else (truth[1], truth[0])

    def _most(self, stat: int, base: int, ground: int | None) -> int:
        """As `stats.current`, with every doubt settled in the unit's favour."""
        kind = self.unit.kind
        if not kind.changed & stat:
            return base
        passives = [(each, self._is_in_force(each, ground)) for each in kind.modifiers if each.stats & stat]
        passives += [(aura, _UNKNOWN) for aura in self.auras]
        factor, highest, is_set = Fraction(1), 0, False
        for passive, (is_possible, is_doubtful) in passives:
            for change in (each for each in passive.changes if each.stat == stat and is_possible):
                base += max(change.add, 0) if is_doubtful else change.add
                factor *= Fraction(max(change.percent, 100) if is_doubtful else change.percent, 100)
                highest, is_set = max(highest, change.set), is_set or (change.set != NONE and not is_doubtful)
        return min(MAX_STAT, highest if is_set else max(highest, int(max(base, 0) * factor)))


def _either(truths: list[Truth]) -> Truth:
    return any(each[0] for each in truths), all(each[1] for each in truths)


def pushed(tiles: int) -> int:
    """The plain distance of a push or a pull."""
    return DIAGONAL * abs(tiles)
