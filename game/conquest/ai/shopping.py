"""Which warriors make the most of some gold."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.conquest.values import MAX_WARRIORS, Warrior
from game.content import UnitType

# With the weakest that it can afford, these are all that the AI considers of a race with very many warriors.
_BEST_KINDS = 4


class _Party(NamedTuple):
    members: tuple[int, ...]  # places among the kinds on offer, dearest first
    cost: int
    strength: float
    health: int
    solo: float  # the sum of each member's own strength times its health


def best_buy(kinds: Sequence[UnitType], gold: int, army: Sequence[Warrior]) -> list[UnitType]:
    """The recruits that leave the army mightiest, dearest first.

    Might is twice the damage that an army deals while it is cut down one warrior after another.
    """
    singles = [_single(place, kind) for place, kind in enumerate(kinds) if (kind.cost or 0) <= gold]
    singles.sort(key=lambda single: single.solo, reverse=True)
    del singles[_BEST_KINDS:-1]
    # The 1 lets warriors with no strength still count for their health.
    strength = 1 + sum(warrior.strength for warrior in army)
    health = sum(warrior.health for warrior in army)
    parties = (party for party in _parties(tuple(singles), MAX_WARRIORS - len(army)) if party.cost <= gold)
    best = max(parties, key=lambda party: (strength + party.strength) * (health + party.health) + party.solo)
    return [kinds[place] for place in best.members]


def _single(place: int, kind: UnitType) -> _Party:
    strength = kind.attack_damage * (1 - kind.pi_factor / 100)
    return _Party((place,), kind.cost or 0, strength, kind.max_health, strength * kind.max_health)


@lru_cache(256)
def _parties(singles: tuple[_Party, ...], room: int) -> list[_Party]:
    dearest_first = sorted(singles, key=lambda single: single.cost, reverse=True)
    return [
        _Party(
            tuple(single.members[0] for single in party),
            sum(single.cost for single in party),
            sum(single.strength for single in party),
            sum(single.health for single in party),
            sum(single.solo for single in party),
        )
        for size in range(room + 1)
        for party in combinations_with_replacement(dearest_first, size)
    ]
