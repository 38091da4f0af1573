"""The AI's estimate of each unit type, worked out from its rules before play."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from game.engine.grid.board import DIAGONAL, NOWHERE, STRAIGHT
from game.engine.mechanics.blow import EVASION_DIVISOR, MAX_ARMOR
from game.engine.mechanics.effects import GIVE, HARM, HEAL, STATUS
from game.engine.mechanics.legality import has_action
from game.engine.mechanics.stats import armor_of, critical_of, damage_of, evasion_of, range_of, speed_of
from game.engine.model.rules import Kind
from game.engine.model.state import State
from game.engine.model.unit import COUNTING, NOBODY, Unit
from game.engine.model.words import (
    ANYWHERE,
    NO_ACTION,
    NONE,
    OWN_RANGE,
    TURN_END,
    TURN_START,
    Action,
    Body,
    Effect,
    Party,
    Passive,
    Target,
)

# A turn's work, in hundredths of a blow in melee.
RANGE_BONUS: Final = 4  # for each MP of range beyond the neighbours
LONGEST_USEFUL_RANGE: Final = 35
FROM_AFAR: Final = 150  # an action that reaches anywhere
AREA_BONUS: Final = 50  # for each further enemy that an area is likely to take in
RULE_BONUS: Final = 50  # for each other useful thing that it does
MIN_DAMAGE: Final = 10  # in hundredths; even a harmless unit must be killed
# In thousandths of a unit's worth.
LOST_TURN: Final = 220
AMMUNITION: Final = 666  # a pool that feeds an attack and never fills again
OTHER_POOL: Final = 100
HORIZON: Final = 3  # the turns that a unit in a fight has left, over which its worth is spread
LONGEST_LEAP: Final = 60  # in MP, of those that the AI looks at
USUAL_SPEED: Final = 21


def exposure(state: State, unit: Unit) -> i64:
    """The percentage of a plain blow that gets through to the unit on average."""
    dodged = evasion_of(state, unit, None) * (EVASION_DIVISOR - 1) // EVASION_DIVISOR
    return (100 - min(armor_of(state, unit, None), i64(MAX_ARMOR))) * (100 - dodged) // 100


def mean_amount(state: State, unit: Unit, action: Action, verb: i64) -> i64:
    """What one use harms or heals a bare target by, in hundredths."""
    total: i64 = 0
    for effect in action.effects:
        if effect.verb == verb and effect.party is Party.TARGET and not effect.of_dealt:
            divisor = effect.divisor if len(effect.divided_if) == 0 else i64(1)
            total += effect.amount.of(damage_of(state, unit, None)) * effect.chance // divisor
    return total * (100 + critical_of(state, unit, None)) // 100


def is_far_reaching(action: Action) -> bool:
    return action.area == ANYWHERE or (action.range == ANYWHERE and action.needs_target())


def span_of(state: State, unit: Unit, action: Action) -> i64:
    """How far from where the unit stands an action that is not far-reaching can touch."""
    if not action.needs_target():
        return action.area
    return action.area + (range_of(state, unit) if action.range == OWN_RANGE else action.range)


def output(state: State, unit: Unit, action: Action, enemies: int) -> int:
    """What the action does in a turn, in ten-thousandths of a point."""
    amount = int(max(mean_amount(state, unit, action, HARM), mean_amount(state, unit, action, HEAL)))
    uses = int(action.uses)
    for cost in action.costs:
        capacity = unit.kind.capacities[cost.pool]
        uses = min(uses, int(capacity // max(i64(1), cost.amount.of(capacity))))
    if is_far_reaching(action):
        blows = FROM_AFAR + (AREA_BONUS * enemies if action.area == ANYWHERE else 0)
    else:
        span = min(int(span_of(state, unit, action)), LONGEST_USEFUL_RANGE)
        blows = 100 + RANGE_BONUS * max(0, span - DIAGONAL) + AREA_BONUS * int(action.area > 0)
    return amount * blows * uses // (1 + int(action.cooldown))


def extras(state: State, unit: Unit) -> int:
    """How many useful things it does that `output` leaves out."""
    kind, count = unit.kind, 0
    for action in kind.actions:
        does_more = any(effect.verb not in (HARM, HEAL) for effect in action.effects)
        count += does_more and has_action(state, unit, action) and not action.revives
    own = [passive for passive in kind.auras + kind.triggers + kind.modifiers if passive.body == NONE]
    return count + sum(passive.radiates or passive.moment > TURN_END for passive in own)


def potency(state: State, unit: Unit) -> int:
    """The root of what the unit deals in a turn times what it takes to kill it when fresh."""
    actions = [action for action in unit.kind.actions if has_action(state, unit, action)]
    best = max([output(state, unit, action, len(state.units) // 2) for action in actions], default=0)
    dealt = max(best, 100 * MIN_DAMAGE) * (100 + RULE_BONUS * extras(state, unit)) // 100
    return math.isqrt(dealt * int(unit.kind.max_health) * 100 * 100 // int(exposure(state, unit)))


def falls_on_bearer(passive: Passive, effect: Effect) -> bool:
    return effect.party is Party.SELF or (effect.party is Party.TARGET and not passive.radiates)


def own_effects(kind: Kind, body: i64) -> list[Effect]:
    """Those that the passives of this body have on their bearer in every turn."""
    return [
        effect
        for passive in kind.triggers
        if passive.body == body and passive.moment & (TURN_START | TURN_END)
        for effect in passive.effects
        if falls_on_bearer(passive, effect)
    ]


class Profile:
    def __init__(self, state: State, kind: Kind) -> None:
        unit = Unit(NOBODY, kind, 0, state.rules)  # of no side, so that no aura of a friend reaches it
        rules = state.rules
        self.kind = kind
        self.potency = potency(state, unit)
        self.worth: i64 = 0  # of a fresh unit; the evaluation scales it
        self.refills = vec[u8]([0] * rules.pools)  # whether it can fill the pool again by itself
        self.pool_shares = vec[i64]([0] * rules.pools)  # the thousandths of its worth that lie in each
        self.priced = vec[u8]([0] * rules.pools)  # whether spending one has to be weighed against saving it
        self.turn_values = vec[i64]([0] * len(rules.bodies))  # the thousandths that a turn with each adds
        self.turn_healths = vec[i64]([0] * len(rules.bodies))  # and the health
        self.far_attacks = [action for action in kind.actions if action.is_attack and is_far_reaching(action)]
        near = [action for action in kind.actions if not is_far_reaching(action) and is_of_use(kind, action)]
        self.span: i64 = max([int(span_of(state, unit, action)) for action in near], default=0)
        self.works_near = self.span >= STRAIGHT or any(aura.body == NONE for aura in kind.auras)
        self.helps_from_afar = any(is_far_reaching(each) and not each.is_attack for each in kind.actions)
        self.army_attack: Action = next(
            (each for each in self.far_attacks if each.area == ANYWHERE), NO_ACTION
        )
        leaps = [int(span_of(state, unit, action)) for action in kind.actions if action.jumps]
        self.leap: i64 = min(max(leaps, default=0), LONGEST_LEAP)
        self.passes_walls = self.leap > 0 or any(action.over and action.is_attack for action in near)
        self.aura_span: i64 = max([int(aura.within) for aura in kind.auras if aura.body == NONE], default=0)
        self.heal_amount: i64 = max(
            [int(mean_amount(state, unit, each, HEAL)) // 100 for each in kind.actions], default=0
        )
        self.weigh_pools()
        self.weigh_bodies(state, unit)

    def weigh_pools(self) -> None:
        kind = self.kind
        effects = own_effects(kind, NONE) + [
            effect
            for action in kind.actions
            for effect in action.effects
            if effect.party is Party.SELF or action.target is Target.SELF
        ]
        for gift in [gift for effect in effects if effect.verb == GIVE for gift in effect.transfers]:
            if gift.amount.value > 0:
                self.refills[gift.pool] = 1
        for pool in range(len(kind.capacities)):
            users = [action for action in kind.actions if any(cost.pool == pool for cost in action.costs)]
            self.priced[pool] = u8(len(users) > 1 or (len(users) == 1 and self.refills[pool] != 0))
            if users and kind.capacities[pool] > 0:
                is_ammunition = self.refills[pool] == 0 and any(action.is_attack for action in users)
                self.pool_shares[pool] = i64(AMMUNITION if is_ammunition else OTHER_POOL)

    def weigh_bodies(self, state: State, unit: Unit) -> None:
        """A status that it gives itself in every turn, such as a guard, is a matter of where it stands."""
        habits = [int(effect.subject) for effect in own_effects(self.kind, NONE) if effect.verb == STATUS]
        for status in state.rules.statuses:
            if int(status.index) not in habits:
                pace = int(speed_of(state, unit)) + USUAL_SPEED
                unit.set_status(status, 1, COUNTING)
                self.weigh_body(state, unit, status, pace)
                unit.set_status(status, 0, COUNTING)
        for terrain in state.rules.terrains:
            pace = int(speed_of(state, unit)) + USUAL_SPEED
            unit.tile = terrain.sample
            self.weigh_body(state, unit, terrain, pace)
            unit.tile = NOWHERE

    def weigh_body(self, state: State, unit: Unit, body: Body, usual_pace: int) -> None:
        """The unit has it now."""
        kind, pace = self.kind, min(int(speed_of(state, unit)) + USUAL_SPEED, 2 * usual_pace)
        might = min(1000 * potency(state, unit) // max(1, self.potency), 4000)
        value = -LOST_TURN if body.skips_turn else (might * pace // usual_pace - 1000) // HORIZON
        lent = [each for each in kind.modifiers + kind.auras + kind.triggers if each.body == body.index]
        if value == 0:
            value = RULE_BONUS * sum(leaning(passive) for passive in lent)
        self.turn_values[body.index] = value
        for effect in own_effects(kind, body.index):
            if effect.verb == HARM or effect.verb == HEAL:
                amount = effect.amount.of(kind.attack_damage) * effect.chance // 100
                self.turn_healths[body.index] += amount if effect.verb == HEAL else -amount


def is_of_use(kind: Kind, action: Action) -> bool:
    """A share of no damage does nothing."""
    return any(
        effect.verb not in (HARM, HEAL) or effect.amount.of(kind.attack_damage) > 0
        for effect in action.effects
    )


def leaning(passive: Passive) -> int:
    """1 or -1, as a passive that only tells in a fight is good or bad for its bearer; 0 if unclear."""
    total = sum(int(change.add) + int(change.percent) - 100 for change in passive.changes)
    if passive.moment > TURN_END or passive.radiates:
        hurts = [effect.verb == HARM and falls_on_bearer(passive, effect) for effect in passive.effects]
        total = -1 if any(hurts) else 1
    return int(total > 0) - int(total < 0)
