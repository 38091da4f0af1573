"""Which warriors make the most of some gold."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.conquest.values import MAX_WARRIORS, Warrior
from game.content import UnitType

# Keeps the search small for a race with very many warriors.
_KINDS_CONSIDERED = 5


def best_buy(kinds: Sequence[UnitType], gold: int, army: Sequence[Warrior]) -> list[UnitType]:
    """The recruits that leave the army mightiest, dearest first. Might is strength times health."""
    affordable = [kind for kind in kinds if _cost(kind) <= gold]
    affordable.sort(key=lambda kind: _strength(kind) * kind.max_health, reverse=True)
    shortlist = affordable[: _KINDS_CONSIDERED - 1] + affordable[_KINDS_CONSIDERED - 1 :][-1:]
    strength = sum(warrior.strength for warrior in army)
    health = sum(warrior.health for warrior in army)

    def might(recruits: tuple[UnitType, ...]) -> float:
        # The 1 lets warriors with no strength still count for their health.
        return (1 + strength + sum(map(_strength, recruits))) * (
            health + sum(kind.max_health for kind in recruits)
        )

    parties = (
        party
        for size in range(MAX_WARRIORS - len(army) + 1)
        for party in combinations_with_replacement(shortlist, size)
        if sum(map(_cost, party)) <= gold
    )
    return sorted(max(parties, key=might), key=_cost, reverse=True)


def _cost(kind: UnitType) -> int:
    return kind.cost or 0


def _strength(kind: UnitType) -> float:
    return kind.attack_damage * (1 - kind.pi_factor / 100)
