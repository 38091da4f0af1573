"""How a unit's rules are shown: the icons, colours, names and texts that their definitions give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.battle import Battle, Unit
from game.battle.advice.adviser import Adviser
from game.content import Level, UnitType
from game.content.definitions.ids import name_from
from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import STRIKE, Action, Body, Owner, Passive, Pool
from game.content.wording import (
    Glossary,
    action_text,
    action_title,
    body_text,
    passive_text,
    status_text,
    terrain_text,
)
from game.messages import Message, named, say, sentences
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.scene.faces import Badge, Gauge

_COLORS = {"gold": theme.GOLD, "blue": theme.BLUE, "green": theme.HEAL, "violet": theme.VIOLET}
_EFFECT_ICONS = {
    "damage": "sword", "heal": "heart", "cure": "cross", "give": "potion", "revive": "grave",
    "push": "fist", "summon": "wolf", "jump": "boot",
}  # fmt: skip
_LOOK_ICONS = {"trees": "tree", "water": "drop", "fort": "tower"}
_POOL_ICON, _STATUS_ICON, _OTHER_ICON = "coin", "hourglass", "star"


@dataclass(frozen=True)
class Trait:
    """An action, an ability or a passive."""

    id: str
    icon: str
    title: Message
    text: tuple[Message, ...]  # sentences, the most telling one first
    is_spent: bool = False  # it cannot be paid for

    @property
    def tip(self) -> Message:
        return sentences([self.title, sentences(self.text)], "\n")


def has_actions(level: Level) -> bool:
    """Whether any unit may come to do more than the plain strike."""
    return any(body.actions for kind in level.owners for body in kind.bodies)


def pool_color(rule: Pool) -> Color:
    return _COLORS[rule.color]


class Traits:
    def __init__(self, battle: Battle, adviser: Adviser) -> None:
        self._battle = battle
        self._adviser = adviser

    def kind(self, unit: Unit) -> UnitType:
        return self._battle.level.unit_types[unit.type]

    def pool(self, unit_id: int, key: str) -> Pool:
        return self._adviser.pool(unit_id, key)

    def pool_name(self, unit: Unit, key: str, count: int = 2) -> Message:
        return Glossary({key: self.pool(unit.id, key)}).pool(key, count)

    def gauge(self, unit_id: int, key: str, amount: int) -> Gauge:
        rule = self.pool(unit_id, key)
        return Gauge(key, rule.icon or _POOL_ICON, amount, pool_color(rule))

    def badge(self, key: str, turns: int) -> Badge:
        rule = self._adviser.status(key).rule
        return Badge(key, rule.icon or _STATUS_ICON, turns, rule.look)

    def status_name(self, key: str) -> Message:
        return named(self._adviser.status(key).rule.name or name_from(key.split()[0]))

    def status(self, unit: Unit, key: str) -> Trait:
        """With the bearer's own passives that wait for it."""
        status, glossary = self._adviser.status(key), self._glossary(unit)
        own = (passive for part in self.kind(unit).parts for passive in part.passives)
        waiting = (passive for passive in own if passive.when and key.split()[0] in passive.when.status)
        texts = [
            *status_text(status.rule, self._glossary(unit, status.owner)),
            *(text for passive in waiting for text in passive_text(passive, glossary)),
        ]
        return Trait(key, self.badge(key, 0).icon, self.status_name(key), tuple(texts))

    def ground(self, terrain: Terrain, unit: Unit | None) -> Trait:
        texts = terrain_text(terrain, self._glossary(unit, terrain)) or [say("It has no other effect.")]
        icon = terrain.icon or _LOOK_ICONS.get(terrain.look, "boot")
        return Trait("terrain", icon, named(terrain.title), tuple(texts))

    def circumstances(self, unit: Unit) -> list[Trait]:
        """Its terrain if that lends it anything, the auras that it is in, and its stance."""
        terrain, found = self._adviser.terrain(unit.pos), []
        if terrain and unit.health and (terrain.passives or terrain.actions or terrain.pools or terrain.tags):
            found.append(self.ground(terrain, unit))
        found += map(self._aura, {bearer.type: bearer for bearer in self._adviser.auras_on(unit)}.values())
        if self._adviser.is_guarding(unit):
            text = say("The AI keeps it in place until it can attack.")
            found.append(Trait("guard", "tower", say("On guard"), (text,)))
        return found

    def cooldowns(self, unit: Unit) -> dict[str, int]:
        return self._adviser.cooldowns(unit)

    @property
    def has_initiative(self) -> bool:
        return self._battle.level.options.turn_order == "initiative" and not self._battle.duel

    def lacks(self, unit: Unit, rule: Action) -> Message | None:
        """The name of a pool that cannot pay for the action."""
        if (key := self._adviser.lacking_pool(unit, rule)) is None:
            return None
        return self.pool_name(unit, key) if key in unit.pools else named(key)

    def weapon(self, unit: Unit) -> Action:
        """Its strike; or the attack that takes the place of that for as long as it can be paid for."""
        actions = self.actions(unit)
        strike = actions[STRIKE]
        others = (rule for rule in actions.values() if rule.right_click and not self.lacks(unit, rule))
        return next(others, strike) if strike.when or strike.unless else strike

    def has_acted(self, unit: Unit) -> bool:
        return unit.id in self._adviser.walking_on()

    def loses_turn(self, unit: Unit) -> bool:
        return any(self._adviser.status(key).rule.skips_turn for key in unit.statuses)

    def aura_radii(self, unit: Unit) -> set[int]:
        """The plain distances within which its passives fall on others."""
        return {each.within for each in self._radiating(unit) if each.within}

    def actions(self, unit: Unit) -> dict[str, Action]:
        """Its own, and those that its statuses and its terrain lend it."""
        lent = {key: rule for each in self._lenders(unit) for key, rule in each.actions.items()}
        return self.kind(unit).all_actions | lent

    def action(self, unit: Unit, key: str, rule: Action) -> Trait:
        """One that only ends the turn is told by what its ability then does."""
        glossary = self._glossary(unit)
        texts = action_text(rule, glossary)
        parts = [part for part in self.kind(unit).parts if rule.passes and key in part.actions]
        texts += [text for part in parts for each in part.passives for text in passive_text(each, glossary)]
        return Trait(key, _action_icon(rule, glossary), action_title(key, rule), tuple(texts))

    def of(self, unit: Unit) -> list[Trait]:
        """All that sets it apart from a plain fighter."""
        kind, actions = self.kind(unit), self.actions(unit)
        strike = actions.pop(STRIKE)
        traits = [self._as_it_stands(unit, key, rule) for key, rule in actions.items() if not rule.passes]
        if any(STRIKE in body.actions for body in (*kind.parts, *self._lenders(unit))):
            traits.append(self.action(unit, STRIKE, strike))
        return [*traits, *self._passives(kind, self._glossary(unit))]

    def _as_it_stands(self, unit: Unit, key: str, rule: Action) -> Trait:
        trait = self.action(unit, key, rule)
        if pool := self.lacks(unit, rule):
            return replace(
                trait, text=(say("Not enough {pool} for it now.", pool=pool), *trait.text), is_spent=True
            )
        return trait

    def _radiating(self, unit: Unit) -> list[Passive]:
        bodies = (*self.kind(unit).parts, *self._lenders(unit))
        return [each for body in bodies for each in body.passives if each.to]

    def _aura(self, bearer: Unit) -> Trait:
        name, glossary = named(bearer.name), self._glossary(bearer)
        texts = (passive_text(each, glossary)[0] for each in self._radiating(bearer) if not each.on)
        head = say("It is in the aura of {unit}.", unit=name)
        return Trait(f"aura {bearer.type}", "flag", say("Near {unit}", unit=name), (head, *texts))

    def _lenders(self, unit: Unit) -> list[Body]:
        statuses: list[Body] = [self._adviser.status(key).rule for key in unit.statuses]
        terrain = self._adviser.terrain(unit.pos)
        return [*statuses, terrain] if terrain and unit.health else statuses

    def _passives(self, kind: UnitType, glossary: Glossary) -> Iterator[Trait]:
        for key, ability in kind.abilities.items():
            if ability.passives:
                texts = tuple(body_text(ability, glossary))
                yield Trait(f"ability {key}", _body_icon(ability), named(name_from(key)), texts)
        for index, passive in enumerate(kind.passives):
            usual = say("Reaction") if passive.on else say("Aura") if passive.to else say("Trait")
            title, icon = named(name_from(passive.name)) if passive.name else usual, _OTHER_ICON
            icon = "flag" if passive.to else icon
            yield Trait(f"passive {index}", icon, title, tuple(passive_text(passive, glossary)))

    def _glossary(self, unit: Unit | None, owner: Owner | None = None) -> Glossary:
        """`owner` is the type or terrain whose statuses a rule means, if that is not the unit's."""
        level = self._battle.level
        pools = {key: pool for kind in level.unit_types.values() for key, pool in kind.all_pools.items()}
        statuses = {key: rule for kind in level.owners for key, rule in kind.statuses.items()}
        titles = {key: kind.name for key, kind in level.unit_types.items()}
        titles |= {terrain.id: terrain.title for terrain in level.terrains.values()}
        if unit:
            pools |= {key: self.pool(unit.id, key) for key in unit.pools}
            statuses |= self.kind(unit).statuses
        statuses |= owner.statuses if owner else {}
        return Glossary(pools, statuses, unit.attack_damage if unit else None, titles)


def _action_icon(rule: Action, glossary: Glossary) -> str:
    if rule.icon or rule.passes:
        return rule.icon or "hourglass"
    effect = rule.do[0]
    status = glossary.statuses.get(effect.status or "")
    return (status and status.icon) or _EFFECT_ICONS.get(effect.verb, _OTHER_ICON)


def _body_icon(body: Body) -> str:
    return next((rule.icon for rule in body.actions.values() if rule.passes and rule.icon), _OTHER_ICON)
