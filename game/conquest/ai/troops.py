"""Warriors as a general counts them, and how a fight between them is likely to end."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import isqrt
from typing import NamedTuple

from game.conquest.fights import MAX_FIGHT_ROUNDS
from game.conquest.values import MAX_WARRIORS
from game.content import UnitType
from game.engine.mechanics.blow import CRITICAL_FACTOR, EVASION_DIVISOR, MAX_ARMOR

_SCALE = 100  # strength and health are in hundredths


class Fighter(NamedTuple):
    """Armour and evasion count as health, and critical hits as strength."""

    strength: int
    health: int
    max_health: int
    pi_factor: int
    cost: int
    flies: bool

    @staticmethod
    def of(kind: UnitType, strength: int, health: int) -> "Fighter":
        dodged = kind.evasion * (EVASION_DIVISOR - 1) // EVASION_DIVISOR
        toughness = _SCALE * 100 * 100 // ((100 - min(kind.armor, MAX_ARMOR)) * (100 - dodged))
        strength *= _SCALE + kind.critical_chance * (CRITICAL_FACTOR - 1)
        healths = health * toughness, kind.max_health * toughness
        return Fighter(strength, *healths, kind.pi_factor, kind.cost or 0, kind.flies)


class Troop:
    """An army's warriors in hiring order. `troop_of` makes them, so that caches can go by identity."""

    def __init__(self, fighters: tuple[Fighter, ...]) -> None:
        self.fighters = fighters
        self.room = MAX_WARRIORS - len(fighters)
        self.flies = all(each.flies for each in fighters)
        self.cost = sum(each.cost for each in fighters)
        # In gold. A wounded warrior strikes as hard as ever, and heals for nothing.
        self.worth = sum(
            each.cost * (each.max_health + 2 * each.health) // (3 * each.max_health) for each in fighters
        )

    @cached_property
    def healed(self) -> "Troop":
        return troop_of(tuple(each._replace(health=each.max_health) for each in self.fighters))

    def joined(self, fighters: tuple[Fighter, ...]) -> "Troop":
        return troop_of(self.fighters + fighters) if fighters else self


troop_of = lru_cache(1 << 14)(Troop)
NOBODY = troop_of(())


def might(fighters: tuple[Fighter, ...]) -> int:
    """The damage that they deal while they are cut down one by one, the most dangerous first."""
    total = strength = 0
    for each in sorted(fighters, key=lambda each: each.strength * _SCALE // each.health):
        # A stray blow is lost on the enemy, and costs a friend as much.
        true = 100 - each.pi_factor * (len(fighters) > 1)
        strength += 1 + each.strength * true * true // (100 * 100)
        total += strength * each.health
    return total


@lru_cache(1 << 15)
def clash(attacker: Troop, defender: Troop) -> tuple[Troop, Troop]:
    """What is left of each, if all strike the enemy that is best rid of and every blow is an average one."""
    armies = attacker.fighters, defender.fighters
    healths = [each.health for each in armies[0]], [each.health for each in armies[1]]
    living = list(range(len(armies[0]))), list(range(len(armies[1])))
    for _ in range(MAX_FIGHT_ROUNDS):
        if not (living[0] and living[1]):
            break
        for side, place in _turns(living):
            blow, pi_factor = armies[side][place].strength, armies[side][place].pi_factor
            if pi_factor and len(living[side]) > 1:
                blow -= _stray(blow * pi_factor // 100, place, healths[side], living[side])
            if blow:
                _strike(blow, armies[1 - side], healths[1 - side], living[1 - side])
    return _survivors(armies[0], healths[0]), _survivors(armies[1], healths[1])


def beats(attacker: Troop, defender: Troop) -> bool:
    return not clash(attacker, defender)[1].fighters


def _turns(living: tuple[list[int], list[int]]) -> Iterator[tuple[int, int]]:
    """One round. The sides alternate among the living, so the next in line takes a dead warrior's turn."""
    waiting = iter(living[0][:]), iter(living[1][:])
    for _ in range(max(map(len, living))):
        for side in (0, 1):
            for place in waiting[side]:
                if place in living[side] and living[1 - side]:
                    yield side, place
                    break


def _strike(blow: int, enemies: tuple[Fighter, ...], healths: list[int], living: list[int]) -> None:
    """It aims as `normal` does in a battle, to which a warrior is worth the root of strength times health."""
    target, best = 0, -1
    for place in living:
        strength, health = enemies[place].strength, healths[place]
        relief = isqrt(strength * health) - (isqrt(strength * (health - blow)) if health > blow else 0)
        if relief > best:
            target, best = place, relief
    healths[target] -= blow
    if healths[target] <= 0:
        living.remove(target)


def _stray(damage: int, striker: int, healths: list[int], living: list[int]) -> int:
    friends = [place for place in living if place != striker]
    for place in friends:
        healths[place] -= damage // len(friends)
        if healths[place] <= 0:
            living.remove(place)
    return damage


def _survivors(fighters: tuple[Fighter, ...], healths: list[int]) -> Troop:
    pairs = zip(fighters, healths, strict=True)
    return troop_of(tuple(Fighter(each[0], health, *each[2:]) for each, health in pairs if health > 0))
