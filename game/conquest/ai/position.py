"""A light copy of the game, on which a general plans a turn or plays many ahead. It leaves out ransoms."""

from copy import copy
from dataclasses import dataclass

from game.battle.orders import Order
from game.conquest.ai.market import Recruit
from game.conquest.ai.theatre import Theatre
from game.conquest.ai.troops import NOBODY, Troop, clash
from game.conquest.odds import Oracle
from game.conquest.orders import Hire, March
from game.conquest.state import State
from game.conquest.turns import is_pay_round
from game.conquest.values import FIELD_INCOME, MAX_ARMIES, TURNS_TO_CAPTURE, Army
from game.content import SIDES, Pos, Side, opponent


@dataclass(slots=True, eq=False)
class Force:
    """An army as a general plans with it: mutable, and with its warriors as a Troop."""

    id: int
    side: Side
    pos: Pos
    troop: Troop
    moved: bool = False
    fought: bool = False
    rest: int = 0
    turns_held: int = 0

    @staticmethod
    def of(army: Army, troop: Troop) -> "Force":
        return Force(army.id, army.side, army.pos, troop, army.moved, army.fought, army.rest, army.turns_held)

    def copy(self) -> "Force":
        return Force(
            self.id, self.side, self.pos, self.troop, self.moved, self.fought, self.rest, self.turns_held
        )


class Position:
    def __init__(self, state: State, oracle: Oracle) -> None:
        self.theatre = Theatre(state, oracle)
        self.round, self.turn, self.founded = state.round, state.turn, state.founded
        self.over = False
        self.winner: Side | None = None
        self.gold = dict(state.gold)
        self.income = {side: state.income(side) for side in SIDES}
        self.owners = {field: state.owners.get(field) for field in self.theatre.fields}
        self.forces = [
            Force.of(army, self.theatre.troop_in(army)) for _, army in sorted(state.armies.items())
        ]
        self.orders: list[Order] | None = None  # where those given are noted, until one starts a fight

    def copy(self) -> "Position":
        twin = copy(self)
        twin.gold, twin.income, twin.owners = dict(self.gold), dict(self.income), dict(self.owners)
        twin.forces, twin.orders = [force.copy() for force in self.forces], None
        return twin

    def key(self) -> object:
        """A hashable value that is equal for equal positions."""
        forces = [(f.id, f.pos, f.troop, f.rest, f.turns_held) for f in self.forces]
        return (
            self.round,
            self.turn,
            self.over,
            self.founded,
            *self.gold.values(),
            *self.owners.values(),
            *forces,
        )

    def forces_of(self, side: Side) -> list[Force]:
        return [force for force in self.forces if force.side == side]

    def force_at(self, pos: Pos) -> Force | None:
        for force in self.forces:
            if force.pos == pos:
                return force
        return None

    def is_capturing(self, force: Force) -> bool:
        if force.pos in self.owners:
            return self.owners[force.pos] != force.side
        return force.pos == self.theatre.castles[opponent(force.side)]

    def garrison(self, side: Side) -> Troop | None:
        """Whom a new warrior would join, or None if nobody can be hired."""
        if force := self.force_at(self.theatre.castles[side]):
            return force.troop if force.side == side else None
        return NOBODY if len(self.forces_of(side)) < MAX_ARMIES else None

    def gold_after(self, side: Side, turns: int) -> int:
        """What the side will have in that many of its turns, if it spends none."""
        last_paid = self.round - (side > self.turn)
        return self.gold[side] + self.income[side] * ((last_paid + max(0, turns)) // 2 - last_paid // 2)

    def hire(self, recruit: Recruit) -> None:
        castle = self.theatre.castles[self.turn]
        force = self.force_at(castle)
        if force is None:
            self.founded += 1
            self.forces.append(force := Force(self.founded, self.turn, castle, NOBODY))
        force.troop = force.troop.joined((recruit.fighter,))
        self.gold[self.turn] -= recruit.fighter.cost
        if self.orders is not None:
            self.orders.append(Hire(recruit.id))

    def march(self, force: Force, cell: Pos) -> None:
        """It moves, merges or attacks, by what is on the cell."""
        if self.orders is not None:
            self.orders.append(March(force.pos, cell))
        other = self.force_at(cell)
        if other is None:
            force.pos, force.moved, force.turns_held = cell, True, 0
        elif other.side == force.side:
            other.troop, force.troop = other.troop.joined(force.troop.fighters), NOBODY
            other.moved, other.fought = True, other.fought or force.fought
        else:
            force.troop, other.troop = clash(force.troop, other.troop)
            force.fought = other.fought = True
            self.orders = None
        self.forces = [each for each in self.forces if each.troop.fighters]

    def end_turn(self) -> None:
        if self.turn == 2 and self.round >= self.theatre.last_round:
            self.over = True
            return
        side = self.turn = opponent(self.turn)
        self.round += side == 1
        for force in self.forces:
            force.moved = force.fought = False
            if force.rest and (force.side == side or force.rest == 1):
                force.rest -= 1
            if force.side == side and force.pos == self.theatre.castles[side] and not force.rest:
                force.troop = force.troop.healed
            elif force.side == side and self.is_capturing(force):
                self._hold(force)
        if is_pay_round(self.round):
            self.gold[side] += self.income[side]

    def _hold(self, force: Force) -> None:
        force.turns_held += 1
        if force.pos not in self.owners:
            if force.turns_held >= TURNS_TO_CAPTURE["castle"]:
                self.over, self.winner = True, force.side
        elif force.turns_held >= TURNS_TO_CAPTURE["field"]:
            if former := self.owners[force.pos]:
                self.income[former] -= FIELD_INCOME
            self.income[force.side] += FIELD_INCOME
            self.owners[force.pos], force.turns_held = force.side, 0
