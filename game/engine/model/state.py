"""Everything that changes in a battle. A snapshot is a second State, filled by `copy_from`."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from game.engine.grid.board import Board, open_distance
from game.engine.grid.flood import ALL_UNITS, NO_UNITS
from game.engine.model.dice import Dice, EvenDice
from game.engine.model.journal import Journal, Outcomes
from game.engine.model.rules import Kind, Rules
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NONE

DRAW: Final = 0


def opponent(side: i64) -> i64:
    return 3 - side


def gap(unit: Unit, other: Unit) -> i64:
    """The distance between two units, ignoring obstacles."""
    return open_distance(other.x - unit.x, other.y - unit.y)


class StatTotal:
    """Where `stats.py` works out one stat."""

    def __init__(self, rules: Rules) -> None:
        self.sum: i64 = 0
        self.numerator: i64 = 1
        self.denominator: i64 = 1
        self.set: i64 = NONE
        self.named: i64 = 0  # the last three passives with a name that took part, as `stats.py` packs them
        self.stamp: i64 = 0
        self.counted = vec[i64]([0] * rules.stack_groups)  # the stamp at which each aura last took part


class State:
    """Whatever writes to a unit calls `touch` first, and whatever rolls calls `roll`."""

    def __init__(self, board: Board, rules: Rules, kinds: list[Kind], units: list[Unit]) -> None:
        """`units` are numbered from 0, in the reading order of their starting tiles."""
        self.board = board
        self.rules = rules
        self.kinds = kinds
        self.units = units
        self.sides = vec[u8]([0] * board.size)  # the side that stands on each tile, or 0
        self.occupants = vec[i16]([NOBODY] * board.size)
        self.dice = Dice()
        self.ai_dice = Dice()
        self.even_dice: EvenDice | None = None  # in place of `dice`, on an AI's copy of a battle
        self.round: i64 = 1
        self.turns: i64 = 0  # how many have ended
        self.side: i64 = 1
        self.active: i64 = NOBODY  # the one unit that may act, if the side has no choice
        self.deaths: i64 = 0
        self.over = False
        self.winner: i64 = DRAW
        self.held = vec[i64]([0] * len(rules.goals))  # by goal: the rounds in a row that it has been held
        self.fired = vec[u8]([0] * len(rules.events))
        self.journal = Journal(units, rules)
        self.outcomes = Outcomes()
        self.stat_total = StatTotal(rules)

    def duplicate(self) -> "State":
        """Allocates a copy; for use while a level loads."""
        units = [Unit(unit.id, unit.kind, unit.side, self.rules) for unit in self.units]
        state = State(self.board, self.rules, self.kinds, units)
        state.copy_from(self)
        return state

    def spare_unit(self) -> Unit:
        """Allocates a unit that is on no board, to copy others into."""
        return Unit(NOBODY, Kind(0), 1, self.rules)

    def copy_from(self, other: "State") -> None:
        for unit in self.units:
            self.lift(unit)
        for unit in self.units:
            unit.copy_from(other.units[unit.id])
            if unit.is_alive():
                self.occupy(unit)
        self.dice.copy_from(other.dice)
        self.ai_dice.copy_from(other.ai_dice)
        self.copy_progress(other)

    def copy_progress(self, other: "State") -> None:
        """All but the units and the dice."""
        for goal in range(len(self.held)):
            self.held[goal] = other.held[goal]
        for event in range(len(self.fired)):
            self.fired[event] = other.fired[event]
        self.round, self.turns, self.side, self.active = other.round, other.turns, other.side, other.active
        self.deaths, self.over, self.winner = other.deaths, other.over, other.winner

    def seed(self, seed: i64) -> None:
        self.dice.seed(seed, 1)
        self.ai_dice.seed(seed, 2)

    def begin_dry_run(self) -> None:
        """Until `rewind`, nothing that is done to the units lasts, and `outcomes` stands in for the dice."""
        self.journal.is_open = True
        self.journal.count = 0
        self.journal.deaths = self.deaths

    def rewind(self) -> None:
        """The journal goes on listing the units that the dry run touched."""
        journal = self.journal
        for index in range(journal.count):
            self.lift(self.units[journal.copies[index].id])
        for index in range(journal.count):
            unit = self.units[journal.copies[index].id]
            unit.copy_from(journal.copies[index])
            journal.is_copied[unit.id] = 0
            if unit.is_alive():
                self.occupy(unit)
        self.deaths = journal.deaths
        journal.is_open = False

    def touch(self, unit: Unit) -> None:
        if self.journal.is_open:
            self.journal.note(unit)

    def roll(self, percent: i64, subject: i64) -> bool:
        """`subject` is the one unit that the roll bears on, or NOBODY."""
        if self.journal.is_open:
            return self.outcomes.roll(percent, subject)
        even_dice = self.even_dice
        return self.dice.chance(percent) if even_dice is None else even_dice.chance(percent, subject)

    def lift(self, unit: Unit) -> None:
        """Takes a unit off the board, if it is on it."""
        if i64(self.occupants[unit.tile]) == unit.id:
            self.sides[unit.tile] = 0
            self.occupants[unit.tile] = NOBODY

    def occupy(self, unit: Unit) -> None:
        self.sides[unit.tile] = u8(unit.side)
        self.occupants[unit.tile] = i16(unit.id)

    def place(self, unit: Unit, tile: i64) -> None:
        self.touch(unit)
        self.lift(unit)
        self.assume_tile(unit, tile)
        if unit.is_alive():
            self.occupy(unit)

    def assume_tile(self, unit: Unit, tile: i64) -> None:
        """Sets the unit's own position and leaves the board alone. The caller must restore it."""
        unit.tile, unit.x, unit.y = tile, self.board.x_of(tile), self.board.y_of(tile)

    def occupant(self, tile: i64) -> i64:
        return i64(self.occupants[tile])

    def is_free(self, tile: i64) -> bool:
        return self.sides[tile] == 0

    def attack_blockers(self, blockers: i64 = ALL_UNITS) -> i64:
        """Which of the units that block a walk also block an attack."""
        if self.rules.shoot_over_units:
            return NO_UNITS
        return blockers

    def distance(self, unit: Unit, tile: i64) -> i64:
        """The plain distance from the unit to the tile."""
        return open_distance(self.board.x_of(tile) - unit.x, self.board.y_of(tile) - unit.y)

    def has_friends(self, unit: Unit) -> bool:
        for other in self.units:
            if other.is_ally_of(unit) and other.id != unit.id:
                return True
        return False

    def first_unspent(self, side: i64) -> i64:
        for unit in self.units:
            if unit.side == side and not unit.spent:
                return unit.id
        return NOBODY

    def is_on_turn(self, unit: Unit) -> bool:
        chosen = self.active == NOBODY or self.active == unit.id
        return chosen and unit.side == self.side and not unit.spent and not self.over
