"""The part of a battle round one unit, copied so that moves can be tried out on it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.goals import is_key_unit
from game.engine.ai.shortlist import Shortlist
from game.engine.engine import Engine
from game.engine.grid.flood import UNREACHED
from game.engine.model.dice import EvenDice
from game.engine.model.state import State, gap
from game.engine.model.unit import NOBODY, Unit

MAX_UNITS_PER_SIDE: Final = 24


class Sandbox:
    """Holds the nearest units of each side, so that trying a move costs as little in any size of battle.

    It never copies the battle's dice.
    """

    def __init__(self, battle: State) -> None:
        sizes = [min(MAX_UNITS_PER_SIDE, sum(unit.side == side for unit in battle.units)) for side in (1, 2)]
        units = [Unit(copy, battle.kinds[0], 1, battle.rules) for copy in range(sum(sizes))]
        self.battle = battle
        self.state = State(battle.board, battle.rules, battle.kinds, units)
        self.dice = EvenDice(len(units))
        self.state.even_dice = self.dice
        self.engine = Engine(self.state)
        self.nearest = [Shortlist(size) for size in sizes]
        self.originals = vec[i64]([NOBODY] * len(units))  # the id in the battle, by id in the sandbox
        self.copies = vec[i64]([NOBODY] * len(battle.units))  # and the other way round

    def centre_on(self, centre: Unit) -> None:
        """Those that a goal depends on come first. The fallen and the reserves take what is left."""
        for nearest in self.nearest:
            nearest.clear()
        for unit in self.battle.units:
            self.copies[unit.id] = NOBODY
            distance = gap(centre, unit) if unit.is_alive() else i64(UNREACHED)
            if unit.id != centre.id and is_key_unit(self.battle, unit):
                distance = 1
            self.nearest[unit.side - 1].offer(unit.id, -distance)
        for nearest in self.nearest:
            for rank in range(nearest.count):
                self.copies[nearest.ids[rank]] = 0
        copy: i64 = 0
        for unit in self.battle.units:  # in order of id, which the order of turns depends on
            if self.copies[unit.id] != NOBODY:
                self.copies[unit.id] = copy
                self.originals[copy] = unit.id
                copy += 1

    def reset(self, seed: i64) -> None:
        """Back to the battle as it stands, with these dice."""
        state, battle = self.state, self.battle
        for unit in state.units:
            state.lift(unit)
        for unit in state.units:
            copy = unit.id
            unit.copy_from(battle.units[self.originals[copy]])
            unit.id = copy
            if unit.is_alive():
                state.occupy(unit)
        state.seed(seed)
        self.dice.seed(seed)
        state.copy_progress(battle)
        state.active = i64(NOBODY) if battle.active == NOBODY else self.copies[battle.active]
