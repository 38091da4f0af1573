"""The first step of proving a tile safe: who could act before a unit's next order, and with what help.

It widens every unit's bounds by the effects that could reach it, until nothing changes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.battle.advice.bounds import HURT, REBORN, REFUND, UnitBounds, UnitChange, pushed
from game.engine.grid.board import DIAGONAL
from game.engine.mechanics import effects
from game.engine.mechanics.conditions import has_tag
from game.engine.mechanics.scenario_runner import is_to_come
from game.engine.model.rules import TurnOrder
from game.engine.model.scenario import LevelEvent
from game.engine.model.state import State, opponent
from game.engine.model.unit import Unit
from game.engine.model.words import (
    ANYWHERE,
    NONE,
    RANGE,
    SPEED,
    TURN_END,
    TURN_START,
    Action,
    Effect,
    Group,
    Party,
    Passive,
    Target,
)


@dataclass(frozen=True)
class OrderOutcome:
    """What an order that is yet to be given could do, by unit id."""

    changes: frozenset[tuple[int, UnitChange]] = frozenset()
    places: frozenset[tuple[int, int]] = frozenset()  # the tiles that it could move or bring units to
    moved: frozenset[int] = frozenset()  # for sure
    endangered: frozenset[int] = frozenset()
    doomed: frozenset[int] = frozenset()


@dataclass(frozen=True)
class PossibleEffect:
    """One effect that the units of `source` could bring about."""

    source: UnitBounds
    rule: Action | Passive
    effect: Effect

    @property
    def sides(self) -> set[int]:
        """The sides of the other units that it could fall on."""
        rule, own = self.rule, self.source.unit.side
        by_group = {Group.ALL: {1, 2}, Group.ALLIES: {own}, Group.ENEMIES: {opponent(own)}}
        if self.effect.party is not Party.TARGET:
            return {1, 2} if self.effect.party is Party.OTHER else set()
        if isinstance(rule, Passive):
            return by_group[rule.group] if rule.radiates else set()
        sides = set(by_group[rule.affects]) if rule.area or rule.target is Target.TILE else set()
        if rule.target is Target.ENEMY:
            return sides | ({1, 2} if self.source.unit.kind.pi_factor else {opponent(own)})
        return sides | ({own} if rule.target in (Target.ALLY, Target.FALLEN) else set())

    @property
    def is_for_itself(self) -> bool:
        """Whether it could change its own source in time to matter."""
        rule, party = self.rule, self.effect.party
        if isinstance(rule, Passive):
            return party is Party.SELF or not rule.radiates
        return party is Party.SELF or rule.target is Target.SELF

    @property
    def changes(self) -> set[UnitChange]:
        effect = self.effect
        if effect.verb == effects.GIVE:
            gifts = [each for each in effect.transfers if each.is_refund or each.amount.value > 0]
            return {(REFUND if each.is_refund else effects.GIVE, each.pool) for each in gifts}
        if effect.verb in (effects.STATUS, effects.CURE):
            return {(effect.verb, effect.subject)}
        return {HURT} if effect.verb == effects.HARM else set()


class Horizon:
    """For the safety of the side's `unit`. It supposes that the player's other units take no action."""

    def __init__(self, state: State, side: int, unit: Unit | None, outcome: OrderOutcome) -> None:
        self.state, self.side, self.unit = state, side, unit
        self._outcome = outcome
        self._coming: dict[tuple[int, object], UnitBounds] = {}
        self._present = self._alike([each for each in state.units if each.id not in outcome.doomed])
        self.possible_effects: list[PossibleEffect] = []
        before = None
        while before != (now := self._summary()):
            before = now
            self._widen()

    @property
    def all_bounds(self) -> list[UnitBounds]:
        return [*self._present, *self._coming.values()]

    def _summary(self) -> list[object]:
        return [
            (len(each.changes), len(each.auras), each.drift, each.leap, each.turns)
            for each in self.all_bounds
        ]

    def _alike(self, units: Sequence[Unit]) -> list[UnitBounds]:
        state, outcome = self.state, self._outcome
        singled = {key for key, _ in (*outcome.changes, *outcome.places)}
        found: dict[object, UnitBounds] = {}
        for unit in units:
            if unit.id in singled:
                places = [tile for key, tile in outcome.places if key == unit.id]
                stays = [unit.tile] if unit.is_alive() and unit.id not in outcome.moved else []
                found[unit.id] = each = UnitBounds(state, [unit], self._turns(unit), stays + places)
                each.is_new = not unit.is_alive()
                each.changes = {change for key, change in outcome.changes if key == unit.id}
            elif unit.is_alive():
                ground = state.board.terrain_at(unit.tile)
                key = unit.kind.index, unit.side, unit.health, unit.mp, unit.spent, ground, tuple(unit.slots)
                if key not in found:
                    found[key] = UnitBounds(state, [], self._turns(unit), [])
                found[key].units.append(unit)
                found[key].starts.append(unit.tile)
        return [each for each in found.values() if each.starts]

    def _turns(self, unit: Unit) -> int:
        if unit.side == self.side:
            return 0
        return max(1, self._is_yet_to_act(unit) + self._acts_next_round(unit))

    def _is_yet_to_act(self, enemy: Unit) -> bool:
        order, unit = self.state.rules.turn_order, self.unit
        if order is TurnOrder.SIDES:
            return self.side == 1
        is_earlier = order is TurnOrder.INITIATIVE and unit and enemy.kind.initiative < unit.kind.initiative
        return not enemy.spent and not is_earlier

    def _acts_next_round(self, enemy: Unit) -> bool:
        """Whether the enemy acts in the next round before the unit does."""
        state, unit = self.state, self.unit
        if state.rules.turn_order is not TurnOrder.INITIATIVE:
            return self.side == 2
        if unit is None or enemy.kind.initiative != unit.kind.initiative:
            return unit is None or enemy.kind.initiative < unit.kind.initiative
        peers = (each for each in state.units[: unit.id] if each.kind.initiative == unit.kind.initiative)
        return self.side == 2 - state.round % 2 or any(each.side == self.side for each in peers)

    def _widen(self) -> None:
        all_bounds = self.all_bounds
        self.possible_effects = [
            PossibleEffect(each, rule, effect)
            for each in all_bounds
            for rule in each.rules()
            for effect in rule.effects
        ]
        shared: dict[int, set[UnitChange]] = {1: set(), 2: set()}
        drifts = {1: 0, 2: 0}
        for possible in self.possible_effects:
            if possible.is_for_itself and (
                isinstance(possible.rule, Passive) or possible.source.turns * possible.rule.uses > 1
            ):
                possible.source.changes |= possible.changes
            for side in possible.sides:
                shared[side] |= possible.changes
                if possible.effect.verb == effects.PUSH:
                    drifts[side] += pushed(possible.effect.amount.value) * self._times(possible)
        auras = {
            (aura.stack_group, side): aura
            for each in all_bounds
            for aura in each.passives(each.unit.kind.auras)
            for side in (1, 2)
            if aura.stats & (SPEED | RANGE)
            and (aura.group is Group.ALL or (side == each.unit.side) == (aura.group is Group.ALLIES))
        }
        for each in all_bounds:
            each.changes |= shared[each.unit.side]
            each.drift = min(drifts[each.unit.side], self._across)
            each.auras = [aura for (_, side), aura in auras.items() if side == each.unit.side]
        self._admit_newcomers()

    @property
    def _across(self) -> int:
        return DIAGONAL * self.state.board.size

    def _times(self, possible: PossibleEffect) -> int:
        sources = len(possible.source.units)
        if isinstance(possible.rule, Action):
            return sources * possible.source.turns * possible.rule.uses
        if possible.rule.moment in (TURN_START, TURN_END):
            return sources * 2
        uses = (
            each.turns * action.uses * len(each.units)
            for each in self.all_bounds
            for action in each.actions()
        )
        return sources * (sum(uses) + len(self.state.units))

    def _admit_newcomers(self) -> None:
        state = self.state
        # What the end of the player's own turn sets off comes in time to act, in any order of turns.
        is_stirred = any(
            possible.source.unit.side == self.side
            and isinstance(possible.rule, Passive)
            and possible.rule.moment == TURN_END
            and possible.effect.verb in (effects.HARM, effects.PUSH, effects.SUMMON)
            for possible in self.possible_effects
        )
        for unit in state.units:
            if is_to_come(state, unit):
                self._admit_arrival(unit, state.rules.events[unit.origin.event], is_stirred)
        for possible in self.possible_effects:
            if possible.effect.verb in (effects.SUMMON, effects.REVIVE):
                self._admit_called(possible, is_stirred)

    def _late_turns(self, unit: Unit, is_stirred: bool) -> int:
        """The turns that a unit could take if it arrives after the player's turn."""
        if unit.side == self.side:
            return 0
        return is_stirred if self.state.rules.turn_order is TurnOrder.SIDES else self._acts_next_round(unit)

    def _admit_arrival(self, unit: Unit, event: LevelEvent, is_stirred: bool) -> None:
        if event.round == self.state.round + 1:
            self._admit(
                unit, event, unit.side != self.side and self._acts_next_round(unit), [unit.origin.tile], 0
            )
        elif self._order_could_fire(event):
            self._admit(unit, event, self._turns(unit), [unit.origin.tile], 0)
        elif any(self._could_fire(event, each) for each in self.all_bounds):
            self._admit(unit, event, self._late_turns(unit, is_stirred), [unit.origin.tile], 0)

    def _order_could_fire(self, event: LevelEvent) -> bool:
        state, unit, outcome = self.state, self.unit, self._outcome
        if event.died != NONE:
            return any(has_tag(state, state.units[key], event.died) for key in outcome.endangered)
        if any(tile in list(event.tiles) for _, tile in outcome.places):
            return True
        if unit is None or event.side not in (0, self.side):
            return False
        span = max(move_type.plain_span(unit.mp) for move_type in state.rules.move_types)
        return any(state.distance(unit, tile) <= span for tile in event.tiles)

    def _could_fire(self, event: LevelEvent, bounds: UnitBounds) -> bool:
        state = self.state
        if event.side not in (0, bounds.unit.side):
            return False
        if event.died != NONE:
            is_lent = any(body.tags[event.died] for body in state.rules.tagging)
            return HURT in bounds.changes and (is_lent or has_tag(state, bounds.unit, event.died))
        roam = bounds.roam()
        return any(
            bounds.is_new or state.board.distance(start, tile) <= roam
            for start in bounds.starts
            for tile in event.tiles
        )

    def _admit_called(self, possible: PossibleEffect, is_stirred: bool) -> None:
        source, rule, state = possible.source, possible.rule, self.state
        is_action = isinstance(rule, Action)
        if (
            is_action
            and state.rules.turn_order is not TurnOrder.SIDES
            and not self._is_yet_to_act(source.unit)
        ):
            is_in_time = False
        else:
            is_in_time = not is_action or state.rules.turn_order is not TurnOrder.SIDES
        for unit in self._callable(possible):
            turns = self._late_turns(unit, is_stirred) * is_in_time
            if possible.effect.verb == effects.REVIVE:
                self._admit(unit, None, turns, [unit.tile], 0)
            elif isinstance(rule, Action) and rule.needs_room() and len(rule.effects) == 1:
                self._admit(unit, rule, turns, source.starts, source.roam() + source.range(rule))
            else:
                self._admit(unit, rule, turns, source.starts, ANYWHERE)
        if possible.effect.verb == effects.REVIVE:
            for each in self.all_bounds:
                if HURT in each.changes and (not is_action or each.unit.side == source.unit.side):
                    each.changes.add(REBORN)
                    if is_action and is_in_time and self._late_turns(each.unit, is_stirred):
                        each.leap = self._across  # its grave may be taken by then

    def _callable(self, possible: PossibleEffect) -> list[Unit]:
        """Those that a summons or a spell could bring: they are off the board, or could be by then."""
        source, units, endangered = possible.source, self.state.units, self._outcome.endangered
        if possible.effect.verb == effects.REVIVE:
            allies = (
                each for each in units if each.side == source.unit.side and isinstance(possible.rule, Action)
            )
            return [each for each in allies if each.fell or each.id in endangered]
        summoners = {each.origin for each in source.units}
        unhurt = {unit for each in self._present if HURT not in each.changes for unit in each.units}
        called = (each for each in units if each.origin.summoner in summoners)
        return [each for each in called if each.kind.index == possible.effect.subject and each not in unhurt]

    def _admit(self, unit: Unit, cause: object, turns: int, starts: list[int], leap: int) -> None:
        key = unit.id, cause
        each = self._coming.setdefault(
            key, UnitBounds(self.state, [unit], 0, starts, is_new=True, changes={REBORN})
        )
        each.turns, each.leap = max(each.turns, turns), min(max(each.leap, leap), self._across)
