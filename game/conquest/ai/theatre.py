"""What stays the same while a general thinks: the map, the fields in view, and what each side can hire."""

from heapq import nsmallest

from game.conquest.ai.market import Market, Recruit, market_of
from game.conquest.ai.troops import Fighter, Troop, troop_of
from game.conquest.odds import Oracle
from game.conquest.state import State
from game.conquest.steps import FAR, Steps
from game.conquest.values import Army
from game.content import SIDES, Pos, Side, UnitType

# Each field in view may cost a flood, so of many only those nearest to each army and castle are.
_ALL_IN_VIEW = 12
_NEAREST = 3


class Theatre:
    def __init__(self, state: State, oracle: Oracle) -> None:
        self._kinds, self._oracle = state.level.unit_types, oracle
        self.land, self.castles = state.land, state.land.castles
        self.last_round = state.level.options.max_rounds
        self.fields = self._fields_in_view(state)
        self.markets: dict[Side, Market] = {}
        self.flier_markets: dict[Side, Market] = {}  # the fliers of a side that has any
        for side in SIDES:
            kinds = state.warrior_types(side)
            recruits = tuple(Recruit(kind.id, self._fighter(kind, kind.max_health)) for kind in kinds)
            self.markets[side] = market_of(recruits)
            if fliers := tuple(each for each in recruits if each.fighter.flies):
                self.flier_markets[side] = market_of(fliers)
        self._dice = state.dice
        self._noise: dict[tuple[int, Pos], int] = {}
        self._exits: dict[tuple[Pos, bool], list[Pos]] = {}

    def troop_in(self, army: Army) -> Troop:
        return troop_of(tuple(self._fighter(self._kinds[each.type], each.health) for each in army.warriors))

    def steps_to(self, goal: Pos, flies: bool) -> Steps:
        """From every cell. The goal is a castle or a field, as any other would need a new flood."""
        return self.land.flights_from(goal) if flies else self.land.steps_from(goal)

    def exits(self, pos: Pos, flies: bool) -> list[Pos]:
        """The cells one step away that can be entered."""
        if (pos, flies) not in self._exits:
            cells = self.land.neighbours(pos)
            self._exits[pos, flies] = [cell for cell in cells if flies or self.land.kind(cell) != "mountain"]
        return self._exits[pos, flies]

    def noise(self, army_id: int, pos: Pos) -> int:
        """A fixed random number from 0 to 99 for an army and a place, so that seeds give different games."""
        if (army_id, pos) not in self._noise:
            self._noise[army_id, pos] = self._dice(f"whim {army_id} {pos}").getrandbits(16) % 100
        return self._noise[army_id, pos]

    def _fighter(self, kind: UnitType, health: int) -> Fighter:
        return Fighter.of(kind, self._oracle.strength(kind), health)

    def _fields_in_view(self, state: State) -> list[Pos]:
        land = self.land
        if len(land.fields) <= _ALL_IN_VIEW:
            return list(land.fields)
        viewpoints = [(army.pos, army.side, army.flies) for army in state.armies.values()]
        viewpoints += [(castle, side, False) for side, castle in land.castles.items()]
        seen: set[Pos] = set()
        for pos, side, flies in viewpoints:
            steps = self.steps_to(pos, flies)
            wanted = (
                field for field in land.fields if state.owners.get(field) != side and steps[field] < FAR
            )
            seen.update(nsmallest(_NEAREST, wanted, key=steps.__getitem__))
        return sorted(seen)
