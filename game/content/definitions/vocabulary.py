"""The words that abilities and statuses are written in. It is a closed set: a mod is only data.

A key's default is a part of the save format, which leaves out what is as usual.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Protocol, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from game.content.definitions.fields import MAX_STAT, Definition, Description, Id, Percent, Positive, Stat
from game.content.definitions.operands import (
    AbilityId,
    ActionName,
    Amount,
    Area,
    Gift,
    Label,
    PoolName,
    Range,
    Sentence,
    Sign,
    StatusId,
    Tag,
    TerrainId,
    Text,
    UnitId,
    Word,
    listed,
)
from game.content.user_text import quoted

MAX_LIST = 16  # the entries of any one list or table in a rule
MAX_NAMES = 64  # the different pools, statuses or actions of one level
MAX_PUSH = 100
MAX_USES = 1000  # of one action in a turn. More may be written, since a released unit may have more shots.
STRIKE = "strike"

Item = TypeVar("Item")
Many = Annotated[tuple[Item, ...], Field(strict=False, max_length=MAX_LIST), BeforeValidator(listed)]
Table = Annotated[dict[Word, Item], Field(max_length=MAX_LIST)]
ByPool = Annotated[dict[PoolName, Item], Field(max_length=MAX_LIST)]
ByAction = Annotated[dict[ActionName, Item], Field(max_length=MAX_LIST)]
StatName = Literal["movement_speed", "attack_damage", "attack_range", "armor", "evasion", "critical_chance"]
Moment = Literal["turn_start", "turn_end", "hits", "is_hit", "kills", "dies"]
Group = Literal["all", "enemies", "allies"]


def tagged(value: object) -> object:
    return {"tag": value} if isinstance(value, str | list | tuple) else value


def one_of_pool(value: object) -> object:
    return {value: 1} if isinstance(value, str) else value


def sized(value: object) -> object:
    return value if isinstance(value, dict | Pool) else {"max": value}


class Condition(Definition):
    """Each key is a condition of its own. A list of names asks for any one of them."""

    tag: Many[Tag] = Field(default=(), description="It has this tag. A unit's id is one of its tags.")
    ability: Many[AbilityId] = Field(default=(), description="It has this ability.")
    status: Many[StatusId] = Field(default=(), description="It has this status.")
    terrain: Many[TerrainId] = Field(default=(), description="It stands on this terrain.")
    health_below: Percent | None = Field(default=None, description="It has less than this percentage.")
    attacked: bool | None = Field(default=None, description="It has attacked in this turn.")
    acted: bool | None = Field(default=None, description="It has used an action in this turn.")
    can_move: bool | None = Field(default=None, description="Its type is fast enough to take a step.")
    has: Annotated[ByPool[Amount], BeforeValidator(one_of_pool)] = Field(
        default={}, description="It has at least this much in a pool, or with a bare name anything at all."
    )
    spent: PoolName | None = Field(default=None, description="It paid from this pool in its last turn.")
    within: Stat | None = Field(default=None, description="The other party is within this plain distance.")
    within_tiles: Stat | None = Field(default=None, description="Or this many tiles, in a straight line.")
    itself: bool | None = Field(default=None, description="The other party is the unit itself.")
    other: "Annotated[Condition, BeforeValidator(tagged)] | None" = Field(
        default=None, description="The other party has this tag, or meets these conditions."
    )
    any_ally: "Condition | None" = Field(default=None, description="A living ally, or it, meets these.")
    no_ally: "Condition | None" = Field(default=None, description="None does.")
    any_enemy: "Condition | None" = Field(default=None, description="A living enemy meets these.")
    no_enemy: "Condition | None" = Field(default=None, description="None does.")
    any_fallen: "Condition | None" = Field(default=None, description="A fallen ally meets these.")
    unless: "Condition | None" = Field(default=None, description="None of these holds.")

    @property
    def searches(self) -> list["Condition"]:
        """The conditions that it puts to every unit."""
        found = (self.any_ally, self.no_ally, self.any_enemy, self.no_enemy, self.any_fallen)
        return [each for each in found if each]

    def walk(self) -> Iterator["Condition"]:
        yield self
        for inner in filter(None, (self.other, self.unless, *self.searches)):
            yield from inner.walk()

    @model_validator(mode="after")
    def _check_depth(self) -> "Condition":
        if any(inner.searches for search in self.searches for inner in search.walk()):
            raise ValueError("cannot ask about any ally or enemy inside such a question")
        if sum(1 for _ in self.walk()) > MAX_LIST:
            raise ValueError(f"holds more than {MAX_LIST} tables of conditions")
        return self


class Conditional(Definition):
    when: Condition | None = Field(default=None, alias="if", description="All of these must hold.")
    unless: Condition | None = Field(default=None, description="None of these may hold.")

    def conditions(self) -> Iterator[Condition]:
        for condition in filter(None, (self.when, self.unless)):
            yield from condition.walk()


class Division(Conditional):
    by: Positive = Field(description="What the damage is divided by.")
    name: Label = Field(description='What the log calls it, as in "long shot".')


class Effect(Definition):
    """It has one of the keys in VERBS. The others say more about that one."""

    damage: Amount | None = Field(
        default=None, description='A blow of this much, or "150%" of attack_damage.'
    )
    heal: Amount | None = Field(default=None, description="Gives health back; amounts as for damage.")
    status: StatusId | None = Field(default=None, description="Gives this status.")
    cure: StatusId | None = Field(default=None, description="Takes this status away.")
    give: ByPool[Gift] | None = Field(default=None, description='Fills or drains pools; "spent" refunds.')
    revive: Amount | None = Field(default=None, description='The fallen return with this health, as "50%".')
    push: Annotated[int, Field(ge=-MAX_PUSH, le=MAX_PUSH)] | None = Field(
        default=None, description="Moves the target this many tiles away from the user; negative pulls."
    )
    summon: UnitId | None = Field(default=None, description="A unit of this type appears on the target tile.")
    jump: Literal[True] | None = Field(default=None, description="The user moves to the target tile.")

    ignores: Many[Literal["armor", "evasion", "critical", "all"]] = Field(
        default=(), description="What plays no part in the blow or the heal."
    )
    of: Literal["attack_damage", "dealt"] = Field(default="attack_damage", description="What a share is of.")
    divide: Division | None = Field(default=None, description="Weakens the blow, always or on conditions.")
    turns: Positive = Field(default=1, description="The bearer's turns that the status lasts.")
    until: Literal["its_turn"] | None = Field(default=None, description="Or until it next takes its turn.")
    limit: Annotated[int, Field(ge=1, le=MAX_LIST)] = Field(
        default=1, description="How many summoned may live at once."
    )
    chance: Percent = Field(default=100, description="The percent chance that it happens.")
    at: Literal["self", "other"] | None = Field(
        default=None, description="Falls on the user, or the other party."
    )
    says: Sentence = Field(default="", description="Its line in the log, with {unit}, {target}, {amount}.")

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @property
    def named_status(self) -> str | None:
        return self.status or self.cure

    @model_validator(mode="after")
    def _check_verb(self) -> "Effect":
        verbs = [verb for verb in VERBS if getattr(self, verb) is not None]
        if len(verbs) != 1:
            raise ValueError(f"must have exactly one of the keys {', '.join(VERBS)}; give each its own {{ }}")
        for key in {key for keys in VERBS.values() for key in keys} - set(VERBS[verbs[0]]):
            if getattr(self, key) != Effect.model_fields[key].default:
                raise ValueError(f"has {quoted(key)}, which means nothing for {quoted(verbs[0])}")
        return self


# Each effect, with the keys that only some effects have.
VERBS: dict[str, tuple[str, ...]] = {
    "damage": ("ignores", "of", "divide"),
    "heal": ("ignores", "of"),
    "status": ("turns", "until"),
    "cure": (),
    "give": (),
    "revive": (),
    "push": (),
    "summon": ("limit",),
    "jump": (),
}


class Action(Conditional):
    name: Label | None = Field(default=None, description="What its button says; its key by default.")
    icon: Sign | None = Field(default=None, description="The icon on its button.")
    animation: Literal["blink", "spell", "glow"] | None = Field(default=None, description="How it is shown.")
    target: Literal["enemy", "ally", "self", "fallen", "tile"] = Field(
        default="enemy", description="What it is aimed at. An ally may be itself."
    )
    range: Range | None = Field(default=None, description='In MP; or [least, most]; or "any".')
    over: bool = Field(default=False, description="Its range is plain distance, over walls and units.")
    area: Area = Field(default=0, description='Units within this plain distance of the target; or "all".')
    affects: Group = Field(default="all", description="Whom its area takes in.")
    one_roll: bool = Field(default=False, description="One roll for a critical hit counts for all.")
    cost: ByPool[Amount] = Field(default={}, description='Taken from its pools; "50%" is of a full pool.')
    uses: Annotated[int, Field(ge=1, le=MAX_STAT)] = Field(default=1, description="Times in one turn.")
    cooldown: Stat = Field(default=0, description="How many of its next turns it cannot use this.")
    passes: bool = Field(default=False, description="It only ends the unit's turn, and is no action.")
    right_click: bool = Field(
        default=False, description="A right click on an enemy tries it before a strike."
    )
    refusal: Sentence = Field(default="", description="What is said when its conditions do not hold.")
    no_target: Text = Field(default="", description="What its button says when nothing can be aimed at.")
    do: Many[Effect] = Field(default=(), description="Its effects, in order.")

    @property
    def most_uses(self) -> int:
        return min(self.uses, MAX_USES)

    @property
    def needs_target(self) -> bool:
        return not self.passes and self.target != "self" and self.area != "all"

    @property
    def is_attack(self) -> bool:
        if self.passes or (self.target == "enemy" and self.needs_target):
            return not self.passes
        harms = any((each.damage is not None or each.push) and each.at is None for each in self.do)
        is_hostile = self.affects == "enemies" or (harms and self.affects != "allies")
        return is_hostile and (self.area != 0 or self.target == "tile")

    @model_validator(mode="after")
    def _check_effects(self) -> "Action":
        if bool(self.do) == self.passes:
            raise ValueError("only passes, so it can do nothing" if self.do else 'needs the key "do"')
        if any(effect.at == "other" for effect in self.do):
            raise ValueError(
                'has at = "other", which is for passives; an effect falls on the target as it is'
            )
        if any(effect.revive is not None for effect in self.do) and self.target != "fallen":
            raise ValueError('revives, so it needs target = "fallen"')
        if any(effect.jump for effect in self.do) and (self.target != "tile" or not self.needs_target):
            raise ValueError('jumps, so it needs target = "tile"')
        return self


class Passive(Conditional):
    name: Label | None = Field(default=None, description='What the log calls it, as in "shield armour".')
    on: Moment | None = Field(default=None, description="When its effects happen.")
    to: Group | None = Field(default=None, description="It is for these units near the bearer instead.")
    within: Stat | None = Field(default=None, description="How near, in plain distance; anywhere by default.")
    do: Many[Effect] = Field(default=(), description="Its effects, in order.")
    add: dict[StatName, Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)]] = Field(
        default={}, description="Added to stats."
    )
    percent: dict[StatName, Annotated[int, Field(ge=0, le=10_000)]] = Field(
        default={}, description="Then they are multiplied by these percentages."
    )
    times: dict[StatName, Stat] = Field(default={}, description="And by these whole numbers.")
    set: dict[StatName, Stat] = Field(default={}, description="The highest of these overrides all that.")

    @model_validator(mode="after")
    def _check_kind(self) -> "Passive":
        changes_stats = bool(self.add or self.percent or self.times or self.set)
        if changes_stats == bool(self.on or self.do) or bool(self.on) != bool(self.do):
            raise ValueError('needs either "on" and "do", or some of "add", "percent", "times" and "set"')
        if any(effect.jump for effect in self.do):
            raise ValueError("has a jump, which only an action can aim")
        if self.within is not None and self.to is None:
            raise ValueError('has "within" but no "to"; as a condition, write if = { within = ... }')
        return self


class Pool(Definition):
    max: Stat = Field(description="What it starts with, and the most that it holds.")
    name: Label | None = Field(default=None, description='What the log calls it, as in "2 arrows".')
    one: Label | None = Field(default=None, description='The same for one, as in "1 arrow".')
    icon: Sign | None = Field(default=None, description="The icon of its gauge.")
    color: Literal["gold", "blue", "green", "violet"] = Field(
        default="gold", description="Its gauge's colour."
    )


class Body(Definition):
    """What a unit type, an ability, a status and a terrain have in common."""

    tags: Many[Tag] = Field(default=(), description="Names that conditions can ask for.")
    pools: ByPool[Annotated[Pool, BeforeValidator(sized)]] = Field(
        default={}, description="Each starts full."
    )
    actions: ByAction[Action] = Field(default={}, description="What it can do with its turn.")
    passives: Many[Passive] = Field(default=(), description="What happens, or holds, by itself.")

    def effects(self) -> Iterator[Effect]:
        for rule in (*self.actions.values(), *self.passives):
            assert isinstance(rule, Action | Passive)
            yield from rule.do

    def conditions(self) -> Iterator[Condition]:
        divisions = (effect.divide for effect in self.effects() if effect.divide)
        for rule in (*self.actions.values(), *self.passives, *divisions):
            yield from rule.conditions()

    def named_statuses(self) -> Iterator[str]:
        yield from filter(None, (effect.named_status for effect in self.effects()))
        yield from (status for condition in self.conditions() for status in condition.status)

    def named_pools(self) -> Iterator[str]:
        yield from self.pools
        yield from (pool for action in self.actions.values() for pool in action.cost)
        yield from (pool for effect in self.effects() for pool in effect.give or ())
        for condition in self.conditions():
            yield from filter(None, (*condition.has, condition.spent))


class Status(Body):
    name: Label | None = Field(default=None, description="What players see; its id by default.")
    icon: Sign | None = Field(default=None, description="The icon of its badge.")
    look: Literal["rim", "faint"] | None = Field(
        default=None, description="Changes the token, with no badge."
    )
    skips_turn: bool = Field(default=False, description="Its bearer neither moves nor acts.")
    gained: Sentence = Field(default="", description="The line in the log when {unit} gains it.")
    lost: Sentence = Field(default="", description="And when {unit} loses it.")


class Attempt(Definition):
    use: ActionName = Field(description="One of its actions.")
    on: Literal["nearest", "most_wounded", "last_fallen", "emptiest"] = Field(
        default="nearest", description="Which of the possible targets."
    )
    of: PoolName | None = Field(default=None, description='The pool that "emptiest" looks at.')
    who: Condition | None = Field(default=None, description="Only targets that meet these.")

    @model_validator(mode="after")
    def _check_pool(self) -> "Attempt":
        if (self.on == "emptiest") != bool(self.of):
            raise ValueError('needs on = "emptiest" and of = "a pool" together')
        return self


class Script(Conditional):
    """The easy AI follows a unit's first script whose conditions hold, and stays put while it does."""

    attempts: Many[Attempt] = Field(alias="try", description="It does the first of these that it can.")


class Scripted(Body):
    script: Many[Script] = Field(default=(), description="How the easy AI plays it.")

    def conditions(self) -> Iterator[Condition]:
        yield from super().conditions()
        for script in self.script:
            yield from script.conditions()
            yield from (each for attempt in script.attempts if attempt.who for each in attempt.who.walk())

    def named_pools(self) -> Iterator[str]:
        yield from super().named_pools()
        yield from (attempt.of for script in self.script for attempt in script.attempts if attempt.of)


class Ability(Scripted):
    """As one unit type has it, with its parameters filled in."""

    parameters: Table[bool | Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)] | Description] = {}


PLAIN_STRIKE = {"do": [{"damage": "100%"}]}


class Rules(Scripted):
    """All that a unit type's rules need. An action of its own is whole, and replaces an ability's."""

    abilities: Annotated[dict[Id, Ability], Field(max_length=MAX_LIST)] = {}  # in the order of their rules
    statuses: Annotated[
        dict[Word, Status], Field(max_length=MAX_NAMES)
    ] = {}  # all that it names, however far

    @property
    def parts(self) -> list[Scripted]:
        return [*self.abilities.values(), self]

    @property
    def bodies(self) -> list[Body]:
        return [*self.parts, *self.statuses.values()]

    @property
    def all_actions(self) -> dict[str, Action]:
        """As its action bar has them: the strike first, and last those that only end its turn."""
        actions = {name: action for part in self.parts for name, action in part.actions.items()}
        strike = {STRIKE: actions.get(STRIKE) or Action.model_validate(PLAIN_STRIKE)}
        return strike | dict(sorted(actions.items(), key=lambda item: item[1].passes))

    @property
    def all_pools(self) -> dict[str, Pool]:
        return {name: pool for part in self.parts for name, pool in part.pools.items()}

    @model_validator(mode="after")
    def _check_names(self) -> "Rules":
        for status in (status for body in self.bodies for status in body.named_statuses()):
            if status not in self.statuses:
                raise ValueError(f"the status {quoted(status)} is not defined")
        for attempt in (each for part in self.parts for script in part.script for each in script.attempts):
            if attempt.use not in self.all_actions:
                raise ValueError(f"a script uses the action {quoted(attempt.use)}, which it does not have")
        return self


class Owner(Protocol):
    """A unit type or a terrain, with the statuses that its rules name."""

    @property
    def statuses(self) -> dict[str, Status]: ...

    @property
    def bodies(self) -> list[Body]: ...


def check_level_limits(kinds: Iterable[Owner]) -> None:
    """Every unit has a place for each of these."""
    statuses: list[tuple[str, Status]] = []
    pools, counted = set[str](), set[str]()
    for kind in kinds:
        statuses += [each for each in kind.statuses.items() if each not in statuses]
        for body in kind.bodies:
            pools.update(body.named_pools())
            counted.update(name for name, each in body.actions.items() if each.uses > 1 or each.cooldown)
        for what, names in (
            ("statuses", statuses),
            ("pools", pools),
            ("actions with uses or cooldowns", counted),
        ):
            if len(names) > MAX_NAMES:
                raise ValueError(f"a level may have at most {MAX_NAMES} different {what}")
