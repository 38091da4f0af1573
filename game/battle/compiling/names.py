"""Which index the engine has for each name in a level's rules, and which rule stands behind each index."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.content import Level, UnitType
from game.content.definitions.ids import name_from
from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import Action, Body, Effect, Owner, Pool, Status
from game.messages import Message, named


class Numbering(dict[object, int]):
    """Gives a new key the next number."""

    def __missing__(self, key: object) -> int:
        self[key] = number = len(self)
        return number


class NamedAction(NamedTuple):
    id: str
    rule: Action

    @property
    def title(self) -> Message:
        return named(self.rule.name or name_from(self.id))


class NamedStatus(NamedTuple):
    id: str  # in this level; of two that share an id, the second has a number after it
    name: str
    rule: Status
    owner: Owner  # whose statuses its own rules mean


class NamedPassive(NamedTuple):
    name: str
    spreads: bool


@dataclass
class Names:
    tags: Numbering = field(default_factory=Numbering)  # only those that some condition asks for
    pools: list[str] = field(default_factory=list)
    statuses: list[NamedStatus] = field(default_factory=list)  # by body
    terrains: list[Terrain] = field(default_factory=list)  # the bodies after those
    actions: list[NamedAction] = field(default_factory=list)
    passives: list[NamedPassive] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    counted: list[str] = field(default_factory=list)  # the actions with uses or cooldowns, by slot

    @staticmethod
    def of(level: Level) -> "Names":
        names, kinds = Names(terrains=list(level.terrains.values())), level.owners
        bodies = [body for kind in kinds for body in kind.bodies]
        names.pools = sorted({pool for body in bodies for pool in body.named_pools()})
        actions = (item for body in bodies for item in body.actions.items())
        names.counted = sorted({key for key, action in actions if action.uses > 1 or action.cooldown})
        found: dict[str, list[tuple[Status, Owner]]] = {}
        for kind in kinds:
            for key, status in kind.statuses.items():
                if status not in (rule for rule, _ in found.setdefault(key, [])):
                    found[key].append((status, kind))
        for key, namesakes in sorted(found.items()):
            for number, (status, kind) in enumerate(namesakes, 1):
                unique = key if number == 1 else f"{key} {number}"
                names.statuses.append(NamedStatus(unique, status.name or key.replace("_", " "), status, kind))
        return names

    @property
    def bodies(self) -> list[Body]:
        return [*(status.rule for status in self.statuses), *self.terrains]

    def terrain_bodies(self, keys: tuple[str, ...]) -> list[int]:
        return [index for index, each in enumerate(self.terrains, len(self.statuses)) if each.id in keys]

    def body_of(self, key: str, owner: Owner) -> int:
        rule = owner.statuses[key]
        return next(
            index
            for index, each in enumerate(self.statuses)
            if each.id.split()[0] == key and each.rule == rule
        )

    def pools_of(self, kind: UnitType) -> dict[str, Pool]:
        """Its own, and those that it may be lent."""
        lent = {key: pool for body in reversed(self.bodies) for key, pool in body.pools.items()}
        return lent | kind.all_pools
