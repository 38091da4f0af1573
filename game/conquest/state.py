"""Everything that changes in a Conquest."""

from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from game.battle.compiling.loading import engine_seed
from game.conquest.fights import Fight
from game.conquest.land import Land
from game.conquest.values import FIELD_INCOME, STARTING_GOLD, Army, Phase, Ransom
from game.content import SIDES, Level, Pos, Race, Side, UnitType


class State:
    def __init__(self, level: Level, seed: int) -> None:
        if level.options.races is None:
            raise ValueError(f"{level.name} is not a Conquest map")
        self.level = level
        self.land = Land(level.terrain)
        self.races: dict[Side, Race] = {side: level.races[level.options.races[side - 1]] for side in SIDES}
        self.seed = engine_seed(seed)
        self.round = 1
        self.turn: Side = 1  # whose turn it is on the map, whoever must decide in a battle or a ransom
        self.over = False
        self.winner: Side | None = None
        self.gold: dict[Side, int] = dict.fromkeys(SIDES, STARTING_GOLD)
        self.armies: dict[int, Army] = {}
        self.owners: dict[Pos, Side] = {}  # of fields
        self.founded = 0  # how many armies, warriors and fights there have been
        self.hired = 0
        self.fights = 0
        self.fight: Fight | None = None  # the latest of this turn, even if it is over
        self.ransom: Ransom | None = None

    def copy(self) -> "State":
        twin = copy(self)
        twin.gold, twin.armies, twin.owners = dict(self.gold), dict(self.armies), dict(self.owners)
        return twin

    @property
    def phase(self) -> Phase:
        if self.ransom:
            return "ransom"
        return "battle" if self.fight and self.fight.side else "map"

    @property
    def side(self) -> Side:
        """Who must decide."""
        if self.ransom:
            return self.ransom.side
        return (self.fight and self.fight.side) or self.turn

    def dice(self, purpose: str) -> Random:
        """The same seed and purpose give the same rolls, so an undo never changes them."""
        return Random(f"{self.seed} {purpose}")

    def fight_seed(self) -> int:
        return self.dice(f"fight {self.fights}").getrandbits(63)

    def army_at(self, pos: Pos) -> Army | None:
        for army in self.armies.values():
            if army.pos == pos:
                return army
        return None

    def armies_of(self, side: Side) -> list[Army]:
        return [army for _, army in sorted(self.armies.items()) if army.side == side]

    def change(self, army: Army, **changes: Any) -> Army:
        changed = self.armies[army.id] = replace(army, **changes)
        return changed

    def owner(self, pos: Pos) -> Side | None:
        for side, castle in self.land.castles.items():
            if pos == castle:
                return side
        return self.owners.get(pos)

    def is_capturing(self, army: Army) -> bool:
        return self.land.kind(army.pos) in ("field", "castle") and self.owner(army.pos) != army.side

    def fields_of(self, side: Side) -> list[Pos]:
        return sorted(pos for pos, owner in self.owners.items() if owner == side)

    def income(self, side: Side) -> int:
        return FIELD_INCOME * len(self.fields_of(side))

    def warrior_types(self, side: Side) -> list[UnitType]:
        """Those that the side can hire, cheapest first."""
        return [self.level.unit_types[warrior] for warrior in self.races[side].warriors]
