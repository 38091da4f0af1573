"""Turns rules as files write them into the engine's words."""

from collections.abc import Iterator

from game.battle.compiling.names import NamedAction, NamedPassive, Names, Numbering
from game.content.definitions import vocabulary
from game.content.definitions.operands import split_amount
from game.content.definitions.scenario import PLAIN_GROUND
from game.engine.mechanics import effects
from game.engine.model import words
from game.engine.model.unit import ACTION_SLOTS, POOL_SLOTS, STATUS_SLOTS
from game.engine.model.words import ANYWHERE, NONE, Test

_STATS = {
    "movement_speed": words.SPEED, "attack_damage": words.DAMAGE, "attack_range": words.RANGE,
    "armor": words.ARMOR, "evasion": words.EVASION, "critical_chance": words.CRITICAL,
}  # fmt: skip
_MOMENTS = {
    "turn_start": words.TURN_START, "turn_end": words.TURN_END, "hits": words.HITS, "is_hit": words.IS_HIT,
    "kills": words.KILLS, "dies": words.DIES,
}  # fmt: skip
_IGNORED = {"armor": words.ARMOR, "evasion": words.EVASION, "critical": words.CRITICAL}
_PARTIES = {None: words.Party.TARGET, "self": words.Party.SELF, "other": words.Party.OTHER}
_FLAGS = {"attacked": Test.ATTACKED, "acted": Test.ACTED, "can_move": Test.CAN_MOVE, "itself": Test.ITSELF}
_BOUNDS = {"health_below": Test.HEALTH_BELOW, "within": Test.WITHIN, "within_tiles": Test.WITHIN_TILES}
_SEARCHES = {
    "any_ally": (Test.ANY_ALLY, True), "no_ally": (Test.ANY_ALLY, False),
    "any_enemy": (Test.ANY_ENEMY, True), "no_enemy": (Test.ANY_ENEMY, False),
    "any_fallen": (Test.ANY_FALLEN, True),
}  # fmt: skip
_PLACING = ("push", "summon", "jump")
_DISTANCES = (Test.WITHIN, Test.WITHIN_TILES)


def ability_tag(ability: str) -> object:
    """The tag that marks a unit with this ability. No tag that a file can write is equal to it."""
    return "ability", ability


class Compiler:
    """`owner` is the unit type or the terrain whose statuses the rules at hand mean."""

    def __init__(self, names: Names, type_ids: list[str], is_duel: bool) -> None:
        self.names = names
        self._type_ids = type_ids
        self._is_duel = is_duel
        self.stack_groups = Numbering()
        self.owner: vocabulary.Owner

    def status_slot(self, index: int) -> int:
        return POOL_SLOTS * len(self.names.pools) + STATUS_SLOTS * index

    def action_slot(self, index: int) -> int:
        return self.status_slot(len(self.names.statuses)) + ACTION_SLOTS * index

    def action(self, key: str, rule: vocabulary.Action, body: int = NONE) -> words.Action:
        action = words.Action(len(self.names.actions))
        self.names.actions.append(NamedAction(key, rule))
        action.body, action.passes, action.is_preferred = body, rule.passes, rule.right_click
        action.target = words.Target("self" if rule.passes else rule.target)
        if isinstance(rule.range, tuple):
            action.least, action.range = rule.range
        elif rule.range is not None:
            action.range = ANYWHERE if rule.range == "any" else rule.range
        action.over, action.area = rule.over, ANYWHERE if rule.area == "all" else rule.area
        action.affects, action.one_roll = words.Group(rule.affects), rule.one_roll
        action.costs, action.uses, action.cooldown = self._transfers(rule.cost), rule.most_uses, rule.cooldown
        if key in self.names.counted:
            action.slot = self.action_slot(self.names.counted.index(key))
        action.effects = self._effects(rule.do)
        action.is_attack, action.is_offered = rule.is_attack, bool(action.effects) or rule.passes
        action.summons = [effect for effect in action.effects if effect.verb == effects.SUMMON]
        action.jumps = any(effect.verb == effects.JUMP for effect in action.effects)
        action.displaces = action.jumps or any(effect.verb == effects.PUSH for effect in action.effects)
        action.revives = any(effect.verb == effects.REVIVE for effect in action.effects)
        for condition in (each for effect in action.effects for each in effect.divided_if):
            if condition.test is Test.WITHIN_TILES and not condition.wanted:
                action.full_damage_tiles = condition.amount.value
        for condition in self.conditions(rule):
            self._stage_of(action, condition).append(condition)
        return action

    def passive(self, rule: vocabulary.Passive, group: object, name: str, body: int = NONE) -> words.Passive:
        passive = words.Passive(len(self.names.passives))
        name = rule.name or name
        self.names.passives.append(NamedPassive(name, rule.to is not None))
        passive.stack_group, passive.body, passive.is_named = self.stack_groups[group], body, bool(name)
        passive.moment = _MOMENTS[rule.on] if rule.on else 0
        passive.conditions = self.conditions(rule)
        if rule.to:
            passive.radiates, passive.group = True, words.Group(rule.to)
            passive.within = ANYWHERE if rule.within is None else rule.within
        passive.effects = self._effects(rule.do)
        times = {stat: 100 * factor for stat, factor in rule.times.items()}
        for field, values in (
            ("add", rule.add),
            ("percent", rule.percent),
            ("percent", times),
            ("set", rule.set),
        ):
            for stat, value in values.items():
                passive.changes.append(words.Change(_STATS[stat]))
                setattr(passive.changes[-1], field, value)
                passive.stats |= _STATS[stat]
        return passive

    def script(self, rule: vocabulary.Script, actions: dict[str, words.Action]) -> words.Script:
        attempts = []
        for each in rule.attempts:
            attempts.append(words.Attempt(actions[each.use], words.TargetChoice(each.on)))
            attempts[-1].pool = self.names.pools.index(each.of) if each.of else NONE
            attempts[-1].who = list(self._terms(each.who, True))
        return words.Script(self.conditions(rule), attempts)

    def conditions(self, rule: vocabulary.Conditional) -> list[words.Condition]:
        return [*self._terms(rule.when, True), *self._terms(rule.unless, False)]

    def is_placed(self, conditions: list[words.Condition]) -> bool:
        """Whether they may depend on where a unit stands."""
        return any(self._is_of_place(each) or self.is_placed(each.parts) for each in conditions)

    def _is_of_place(self, condition: words.Condition) -> bool:
        if condition.test is Test.TAG:
            return any(
                self.names.tags.get(tag) == condition.subject
                for each in self.names.terrains
                for tag in each.tags
            )
        return condition.test in _DISTANCES or (
            condition.test is Test.BODY and condition.subject >= len(self.names.statuses)
        )

    def _stage_of(self, action: words.Action, condition: words.Condition) -> list[words.Condition]:
        if self.is_placed([condition]):
            if condition.test in (Test.TAG, Test.BODY, Test.ONE_OF):
                action.ground_conditions.append(condition)
            return action.place_conditions
        is_of_a_type = all(part.test is Test.TAG for part in condition.parts)
        if condition.test is Test.ITSELF or (condition.test is Test.OTHER and is_of_a_type):
            return action.lasting_conditions
        return action.target_conditions if condition.test is Test.OTHER else action.user_conditions

    def _grounds(self, ids: tuple[str, ...]) -> list[words.Condition]:
        return [_condition(Test.BODY, True, body) for body in self.names.terrain_bodies(ids)]

    def _effects(self, rules: tuple[vocabulary.Effect, ...]) -> list[words.Effect]:
        """In a duel nobody moves, and nobody else joins in."""
        return [self._effect(rule) for rule in rules if not (self._is_duel and rule.verb in _PLACING)]

    def _effect(self, rule: vocabulary.Effect) -> words.Effect:
        effect = words.Effect(len(self.names.effects), effects.VERBS.index(rule.verb))
        self.names.effects.append(rule)
        effect.party, effect.chance, effect.of_dealt = _PARTIES[rule.at], rule.chance, rule.of == "dealt"
        operand = getattr(rule, rule.verb)
        if isinstance(operand, dict):
            effect.transfers = self._transfers(operand)
        elif rule.summon:
            effect.subject, effect.amount = self._type_ids.index(rule.summon), _amount(rule.limit)
        elif rule.named_status:
            effect.subject = self.names.body_of(rule.named_status, self.owner)
            effect.amount, effect.until_its_turn = _amount(1 if rule.until else rule.turns), bool(rule.until)
        else:
            effect.amount = _amount(operand)
        ignored = {*_IGNORED} if "all" in rule.ignores else {*rule.ignores}
        ignored |= {"armor", "evasion"} if rule.damage is None else set()
        ignored |= {"critical"} if effect.of_dealt else set()
        effect.ignored = sum(_IGNORED[each] for each in ignored)
        if rule.divide:
            effect.divisor, effect.divided_if = rule.divide.by, self.conditions(rule.divide)
        return effect

    def _transfers(self, amounts: dict[str, int | str]) -> list[words.Transfer]:
        return [
            words.Transfer(
                self.names.pools.index(pool), _amount(0 if each == "spent" else each), each == "spent"
            )
            for pool, each in amounts.items()
        ]

    def _terms(self, rule: vocabulary.Condition | None, wanted: bool) -> Iterator[words.Condition]:
        """A condition for each key; or several, where that lets a part of it be checked sooner."""
        if rule is None:
            return
        tags, pools = self.names.tags, self.names.pools
        yield from _any_of(Test.TAG, wanted, [tags[tag] for tag in rule.tag])
        yield from _any_of(Test.TAG, wanted, [tags[ability_tag(each)] for each in rule.ability])
        yield from _any_of(Test.BODY, wanted, [self.names.body_of(each, self.owner) for each in rule.status])
        if rule.terrain:
            grounds = self._grounds(rule.terrain)
            if PLAIN_GROUND[0] in rule.terrain:
                every = self._grounds(tuple(each.id for each in self.names.terrains))
                grounds.append(_condition(Test.ONE_OF, False, parts=every))
            yield _condition(Test.ONE_OF, wanted, parts=grounds)
        yield from _any_of(Test.SPENT, wanted, [pools.index(rule.spent)] if rule.spent else [])
        for pool, amount in rule.has.items():
            yield _condition(Test.HAS, wanted, pools.index(pool), amount)
        for key, test in _FLAGS.items():
            if (flag := getattr(rule, key)) is not None:
                yield _condition(test, wanted == flag)
        for key, test in _BOUNDS.items():
            if (bound := getattr(rule, key)) is not None:
                yield _condition(test, wanted, amount=bound)
        if rule.other:
            terms = list(self._terms(rule.other, True))
            for parts in [[term] for term in terms] if wanted else [terms]:
                yield _condition(Test.OTHER, wanted, parts=parts)
        for key, (test, is_found) in _SEARCHES.items():
            if inner := getattr(rule, key):
                yield _condition(test, wanted == is_found, parts=list(self._terms(inner, True)))
        yield from self._terms(rule.unless, not wanted)


def _amount(amount: int | str) -> words.Amount:
    return words.Amount(*split_amount(amount))


def _condition(
    test: Test,
    wanted: bool,
    subject: int = NONE,
    amount: int | str = 0,
    parts: list[words.Condition] | None = None,
) -> words.Condition:
    condition = words.Condition(test, wanted)
    condition.subject, condition.amount, condition.parts = subject, _amount(amount), parts or []
    return condition


def _any_of(test: Test, wanted: bool, subjects: list[int]) -> Iterator[words.Condition]:
    if len(subjects) == 1:
        yield _condition(test, wanted, subjects[0])
    elif subjects:
        yield _condition(Test.ONE_OF, wanted, parts=[_condition(test, True, each) for each in subjects])
