"""A level's rules as the engine has them, and the way back from its indices to their names."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from operator import or_

from librt.vecs import vec
from mypy_extensions import i64, u8

from game.battle.compiling.compiler import Compiler, ability_tag
from game.battle.compiling.names import Names
from game.battle.compiling.scenario import MoveTypes, events_of, goals_of, origins_of, tile_of
from game.battle.values import Duel
from game.content import Level, UnitType
from game.content.definitions import vocabulary
from game.content.definitions.vocabulary import STRIKE
from game.engine.model import words
from game.engine.model.rules import Kind, Rules, TurnOrder

_COPIED = (
    "movement_speed", "max_health", "attack_damage", "attack_range", "critical_chance", "armor", "evasion",
    "pi_factor", "initiative",
)  # fmt: skip


class Rulebook:
    """It never changes, so every copy of a battle shares it.

    The engine has a kind for each unit type, and another for each type with tags that a level has added.
    """

    def __init__(self, level: Level, duel: Duel | None = None) -> None:
        self.level = level
        self.roster = level.roster
        self.origins = origins_of(level, self.roster)
        self.names = Names.of(level)
        sorts = [(each.type, frozenset(each.traits.tags)) for each in self.roster]
        plain = [(key, frozenset[str]()) for key in level.unit_types]
        numbers = {sort: index for index, sort in enumerate(dict.fromkeys(plain + sorts))}
        self.kind_numbers = [numbers[sort] for sort in sorts]  # by unit
        self.types = [level.unit_types[key] for key, _ in numbers]  # by kind, as are the next
        self.tags = [level.unit_types[key].all_tags | added for key, added in numbers]
        self.pools = [self.names.pools_of(kind) for kind in self.types]
        self.actions: list[list[words.Action]] = []  # as its action bar has them
        self.rules = _options(level, duel)
        self._compiler = Compiler(self.names, list(level.unit_types), is_duel=duel is not None)
        self._lent_actions: list[words.Action] = []
        self._lent_passives: list[words.Passive] = []
        self._add_statuses()
        self._add_terrains()
        self.kinds = [self._kind(index, kind) for index, kind in enumerate(self.types)]
        self.rules.goals, self.rules.events = (
            goals_of(level, self.names.tags),
            events_of(level, self.names.tags),
        )
        self._add_move_types()
        self._fill_tags()
        self._sum_up()

    def id_of(self, action: words.Action) -> str:
        return self.names.actions[action.index].id

    def _add_body(self, rule: vocabulary.Body, name: str, owner: vocabulary.Owner) -> words.Body:
        compiler, index = self._compiler, len(self.rules.bodies)
        compiler.owner = owner
        self.rules.bodies.append(words.Body(index))
        self._lent_actions += [compiler.action(*item, index) for item in rule.actions.items()]
        for number, passive in enumerate(rule.passives):
            self._lent_passives.append(compiler.passive(passive, (index, number), name, index))
        return self.rules.bodies[-1]

    def _add_statuses(self) -> None:
        for status in self.names.statuses:
            body = self._add_body(status.rule, status.name, status.owner)
            body.slot, body.skips_turn = self._compiler.status_slot(body.index), status.rule.skips_turn
            body.pools = vec[i64]([self.names.pools.index(pool) for pool in status.rule.pools])
            self.rules.statuses.append(body)
        self.rules.stuns = [status for status in self.rules.statuses if status.skips_turn]

    def _add_terrains(self) -> None:
        tiles = "".join(self.level.terrain) if self.level.terrains else ""
        for number, (letter, terrain) in enumerate(self.level.terrains.items(), 1):
            body = self._add_body(terrain, terrain.name or terrain.title.lower(), terrain)
            y, x = divmod(max(0, tiles.find(letter)), self.level.width)
            body.terrain, body.sample = number, tile_of(self.level, (x, y))
            self.rules.terrains.append(body)

    def _kind(self, index: int, stats: UnitType) -> Kind:
        kind, compiler = Kind(index), self._compiler
        compiler.owner = stats
        for name in _COPIED:
            setattr(kind, name, getattr(stats, name))
        pools = self.pools[index]
        kind.capacities = vec[i64]([pools[pool].max if pool in pools else 0 for pool in self.names.pools])
        own = {key: compiler.action(key, rule) for key, rule in stats.all_actions.items()}
        self._add_actions(kind, own)
        scripts = (script for part in [stats, *stats.abilities.values()] for script in part.script)
        kind.scripts = [compiler.script(script, own) for script in scripts]
        passives = [
            compiler.passive(passive, (source, number), "")
            for source, part in [*stats.abilities.items(), ((stats.id,), stats)]
            for number, passive in enumerate(part.passives)
        ]
        for passive in passives + self._lent_passives:
            sort = kind.triggers if passive.moment else kind.auras if passive.radiates else kind.modifiers
            sort.append(passive)
        kind.moments = _union(passive.moment for passive in kind.triggers)
        return kind

    def _add_actions(self, kind: Kind, own: dict[str, words.Action]) -> None:
        actions, bodies = [*own.values(), *self._lent_actions], self.rules.bodies
        for action in actions:
            namesakes = [each.body for each in self._lent_actions if self.id_of(each) == self.id_of(action)]
            action.replaced_by = vec[i64]([body for body in namesakes if body > action.body])
            action.is_placed = any(bodies[body].terrain for body in namesakes if body >= action.body)
        self.actions.append(sorted(actions, key=lambda action: (action.passes, self.id_of(action) != STRIKE)))
        kind.strike = own[STRIKE]
        kind.actions = sorted(self.actions[-1], key=lambda action: not action.is_preferred)

    def _add_move_types(self) -> None:
        commonest = Counter(self.tags[kind] for kind in self.kind_numbers).most_common()
        move_types, move_tags = (
            MoveTypes(self.level, self.rules, [tags for tags, _ in commonest]),
            self.level.move_tags,
        )
        for kind, tags in zip(self.kinds, self.tags, strict=True):
            kind.move_type = move_types.of(tags)
        if any(tag in move_tags for body in self.names.bodies for tag in body.tags):
            move_types.allow_lending(move_tags, self.names.tags)

    def _fill_tags(self) -> None:
        asked = list(self.names.tags)
        for kind, stats, tags in zip(self.kinds, self.types, self.tags, strict=True):
            kind.tags = _flags(asked, {*tags, *map(ability_tag, stats.abilities)})
        for body, rule in zip(self.rules.bodies, self.names.bodies, strict=True):
            body.tags = _flags(asked, {*rule.tags})
        self.rules.tagging = [body for body in self.rules.bodies if any(body.tags)]

    def _sum_up(self) -> None:
        rules, compiler, counted = self.rules, self._compiler, len(self.names.counted)
        rules.pools, rules.slots = len(self.names.pools), compiler.action_slot(counted)
        rules.action_slots = vec[i64]([compiler.action_slot(index) for index in range(counted)])
        rules.stack_groups = len(compiler.stack_groups)
        rules.radiated = _union(aura.stats for kind in self.kinds for aura in kind.auras)
        rules.moments = _union(kind.moments for kind in self.kinds)
        rules.is_positional = any(each.passives or each.actions or each.tags for each in self.names.terrains)
        for kind in self.kinds:
            kind.changed = rules.radiated | _union(passive.stats for passive in kind.modifiers)
            if rules.unlimited_range:  # in a duel nobody walks, whatever would make it faster
                kind.changed &= ~words.SPEED
            passives = kind.modifiers + kind.auras + kind.triggers
            rules.is_positional |= any(
                each.radiates or compiler.is_placed(each.conditions) for each in passives
            )
        actions = [_events(each.effects) + len(each.costs) for kind in self.kinds for each in kind.actions]
        triggers = [
            sum(_events(each.effects) * (len(self.roster) if each.radiates else 1) for each in kind.triggers)
            for kind in self.kinds
        ]
        # In one order a turn may end and another begin, twice if a round ends in between.
        rules.max_events = max(actions, default=0) + 3 * (max(triggers, default=0) + len(rules.statuses))


def _events(effects: list[words.Effect]) -> int:
    """The most that a rule makes for one target: its own, and for each effect a change and a death."""
    return 1 + sum(2 + len(effect.transfers) for effect in effects)


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _flags(asked: list[object], present: set[object]) -> "vec[u8]":
    return vec[u8]([int(tag in present) for tag in asked])


def _options(level: Level, duel: Duel | None) -> Rules:
    rules, options = Rules(), level.options
    rules.turn_order = TurnOrder(options.turn_order)
    rules.move_after_attack = options.move_after_attack
    rules.shoot_over_units = options.shoot_over_units
    rules.max_rounds = options.max_rounds
    if duel:
        rules.unlimited_range = True
        rules.fixed_lead = duel.first
    return rules
