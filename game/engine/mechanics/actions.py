"""Carries out an action or a passive: whom its effects fall on, and the triggers that follow."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.grid.flood import Flood
from game.engine.mechanics.conditions import has_body, holds, is_in, radiates_to
from game.engine.mechanics.effects import JUMP, PUSH, SUMMON, Effects
from game.engine.mechanics.events import EventKind, Events
from game.engine.model.state import State, gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import DIES, Action, Effect, Party, Passive, Target


class Actions:
    def __init__(self, state: State, events: Events, flood: Flood) -> None:
        self.state = state
        self.events = events
        self.effects = Effects(state, events, flood)
        self.triggers = self.effects.triggers
        self.targets = vec[i64]([NOBODY] * len(state.units))
        self.count: i64 = 0
        self.queue = vec[i64]([NOBODY] * len(state.units))  # the targets of a push, the farthest first
        self.deaths: i64 = 0  # the battle's count when the order began

    def begin_order(self) -> None:
        self.triggers.clear()
        self.deaths = self.state.deaths

    def use(self, unit: Unit, action: Action, target: i64, aim: i64) -> None:
        """The referee has found it legal. `aim` is the tile of the target, which may be NOBODY."""
        self.pay(unit, action, aim)
        if action.may_stray() and action.is_attack:
            target = self.stray_victim(unit, target)
        self.collect_targets(unit, action, target, aim)
        first = self.events.count
        self.effects.begin(False, 0, action.one_roll)
        for effect in action.effects:
            self.apply_effect(effect, unit, None, aim)
        if action.may_stray() and self.state.units[target].side == unit.side:
            for index in range(first, self.events.count):
                self.events.slots[index].stray = self.events.slots[index].target == target
        self.run_triggers()

    def pay(self, unit: Unit, action: Action, aim: i64) -> None:
        self.state.touch(unit)
        unit.acted = True
        unit.attacked = action.is_attack
        unit.guarding = unit.guarding and not action.is_attack
        if not self.state.rules.move_after_attack:
            unit.mp = 0
        if action.slot >= 0:
            unit.count_use(action)
        used = self.events.add(EventKind.USED, unit, unit, 0)
        used.subject, used.target_tile = action.index, aim
        for cost in action.costs:
            unit.pay(cost.pool, cost.amount.of(unit.kind.capacities[cost.pool]))
            paid = self.events.add(EventKind.PAID, unit, unit, 0)
            paid.subject, paid.result = cost.pool, unit.amount(cost.pool)

    def stray_victim(self, unit: Unit, target: i64) -> i64:
        """The target or, with a chance of `pi_factor`, a random friend. It never strays in a dry run."""
        state = self.state
        if state.journal.is_open or not state.dice.chance(unit.kind.pi_factor):
            return target
        friends: i64 = 0
        for other in state.units:
            if other.is_ally_of(unit) and other.id != unit.id:
                friends += 1
                if state.dice.below(friends) == 0:
                    target = other.id
        return target

    def collect_targets(self, unit: Unit, action: Action, target: i64, aim: i64) -> None:
        is_named = action.needs_target() and action.target is not Target.TILE
        self.count = 0
        if action.area == 0 and action.target is not Target.TILE:
            self.add_target(target)
            return
        for other in self.state.units:
            is_inside = is_in(action.affects, other, unit) and self.state.distance(other, aim) <= action.area
            if is_inside or (is_named and other.id == target):
                self.add_target(other.id)

    def add_target(self, target: i64) -> None:
        self.targets[self.count] = target
        self.count += 1

    def apply_effect(self, effect: Effect, user: Unit, other: Unit | None, aim: i64) -> None:
        if effect.verb == SUMMON or effect.verb == JUMP:
            if effect.party is Party.SELF and effect.verb == SUMMON:
                aim = user.tile
            elif effect.party is Party.OTHER and other is not None:
                aim = other.tile
            self.effects.apply_on_tile(effect, user, aim)
        elif effect.party is Party.SELF:
            self.effects.apply(effect, user, user)
        elif effect.party is Party.TARGET and effect.verb == PUSH:
            self.sort_for_push(user)
            for index in range(self.count):
                self.effects.apply(effect, user, self.state.units[self.queue[index]])
        elif effect.party is Party.TARGET:
            for index in range(self.count):
                self.effects.apply(effect, user, self.state.units[self.targets[index]])
        elif other is not None:
            self.effects.apply(effect, user, other)

    def sort_for_push(self, user: Unit) -> None:
        units, queue = self.state.units, self.queue
        for index in range(self.count):
            target, place = units[self.targets[index]], index
            while place > 0 and gap(user, units[queue[place - 1]]) < gap(user, target):
                queue[place] = queue[place - 1]
                place -= 1
            queue[place] = target.id

    def fire(self, moment: i64, bearer: Unit, other: Unit | None, dealt: i64) -> None:
        """Runs the bearer's passives for this moment. What they set off waits for `run_triggers`."""
        for passive in bearer.kind.triggers:
            is_due = passive.moment == moment and (bearer.is_alive() or moment == DIES)
            if (
                is_due
                and has_body(self.state, bearer, passive.body)
                and self.collect_passive_targets(passive, bearer, other)
            ):
                self.events.add(EventKind.TRIGGERED, bearer, bearer, 0).subject = passive.index
                self.effects.begin(True, dealt, False)
                for effect in passive.effects:
                    self.apply_effect(effect, bearer, other, bearer.tile)

    def collect_passive_targets(self, passive: Passive, bearer: Unit, other: Unit | None) -> bool:
        """Gathers a passive's targets, and says whether it fires."""
        self.count = 0
        if passive.radiates:
            for unit in self.state.units:
                if radiates_to(self.state, passive, bearer, unit):
                    self.add_target(unit.id)
        elif holds(self.state, passive.conditions, bearer, other):
            self.add_target(bearer.id)
        return self.count > 0

    def run_triggers(self) -> None:
        """Runs the triggers that are waiting, and all that they set off."""
        state, triggers = self.state, self.triggers
        while not triggers.is_empty():
            trigger = triggers.pop()
            other = None if trigger.other == trigger.bearer else state.units[trigger.other]
            self.fire(trigger.moment, state.units[trigger.bearer], other, triggers.taken[trigger.victim])
        if state.deaths > self.deaths and len(state.rules.statuses) > 0:
            for unit in state.units:
                if unit.fell > self.deaths:
                    self.effects.drop_statuses(unit)
