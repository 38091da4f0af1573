"""The names that the first release made public, from when abilities were code. They stay for ever."""

from collections.abc import Mapping

ABILITIES = ("shoot", "shield", "vanish", "magic", "resupply")
# `act` knows these in every level, whether or not a unit there has them.
AIMED_ACTIONS = ("strike", "shoot", "smite", "heal", "resurrect", "resupply")
ACTIONS = (*AIMED_ACTIONS, "defend", "meditate")
GUARDS = {"shield": "shielded", "vanish": "vanished"}  # the status of each


class ReleasedUnit:
    __slots__ = ()
    pools: Mapping[str, int]
    statuses: Mapping[str, int]

    @property
    def arrows(self) -> int:
        return self.pools.get("arrows", 0)

    @property
    def mana(self) -> int:
        return self.pools.get("mana", 0)

    @property
    def guarded(self) -> bool:
        return any(status in self.statuses for status in GUARDS.values())
