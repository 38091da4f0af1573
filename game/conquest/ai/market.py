"""Which warriors make the most of some gold."""

from bisect import bisect_right
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.conquest.ai.troops import Fighter, Troop, clash, might

# With the cheapest, these are all that a general considers of a race with very many warriors.
_BEST_KINDS = 4
_RIVALS = 8  # how many of the mightiest parties are tried against an enemy


class Recruit(NamedTuple):
    id: str
    fighter: Fighter


class Party(NamedTuple):
    cost: int
    might: int  # of the army that it joins, with it
    recruits: tuple[Recruit, ...]  # dearest first
    fighters: tuple[Fighter, ...]


class Market:
    def __init__(self, recruits: tuple[Recruit, ...]) -> None:
        """`recruits` are those on offer: at least one, cheapest first."""
        self.cheapest = recruits[0]
        mightiest = sorted(recruits[1:], key=lambda each: might((each.fighter,)))[-_BEST_KINDS:]
        self._recruits = sorted([*mightiest, self.cheapest], key=lambda each: -each.fighter.cost)
        self._parties = lru_cache(512)(self._list_parties)
        self._ladder = lru_cache(2048)(self._list_ladder)

    def best(self, troop: Troop, gold: int) -> Party:
        """The party that leaves the troop mightiest."""
        costs, parties = self._ladder(troop.healed)
        return parties[bisect_right(costs, gold) - 1]

    def best_against(self, troop: Troop, gold: int, enemy: Troop) -> Party:
        """The party with which the troop comes off best, striking first and struck first."""

        def showing(party: Party) -> int:
            ours = troop.joined(party.fighters)
            (first, struck), (striker, second) = clash(ours, enemy), clash(enemy, ours)
            return first.worth + second.worth - 2 * party.cost - struck.worth - striker.worth

        affordable = [
            party for party in self._parties(tuple(sorted(troop.healed.fighters))) if party.cost <= gold
        ]
        affordable.sort(key=lambda party: -party.might)
        rivals = [party for party in affordable[:_RIVALS] if 5 * party.might >= 4 * affordable[0].might]
        return max(rivals, key=lambda party: showing(party) + 2 * party.cost)

    def reinforced(self, troop: Troop, gold: int) -> Troop:
        return troop.joined(self.best(troop, gold).fighters)

    def _list_ladder(self, troop: Troop) -> tuple[list[int], list[Party]]:
        """The parties that are mightier than all cheaper ones, and their costs."""
        ladder: list[Party] = []
        for party in self._parties(tuple(sorted(troop.fighters))):
            if not ladder or party.might > ladder[-1].might:
                ladder.append(party)
        return [party.cost for party in ladder], ladder

    def _list_parties(self, army: tuple[Fighter, ...]) -> list[Party]:
        parties = []
        for size in range(Troop(army).room + 1):
            for recruits in combinations_with_replacement(self._recruits, size):
                fighters = tuple(each.fighter for each in recruits)
                cost = sum(each.cost for each in fighters)
                parties.append(Party(cost, might(army + fighters), recruits, fighters))
        return sorted(parties, key=lambda party: (party.cost, -party.might))


market_of = lru_cache(32)(Market)
