"""The phase before the first turn, in which side 1 arranges its units in the level's start zone."""

from collections.abc import Sequence

from game.battle.bridge.reader import StateReader
from game.battle.compiling.scenario import tile_of
from game.battle.events import Event, Placed
from game.battle.orders import Begin, Order, Place
from game.battle.values import IllegalOrder
from game.content import Level, Pos
from game.content.words import pos_text
from game.engine.grid.move_type import IMPASSABLE
from game.engine.model.unit import NOBODY, Unit
from game.messages import Message, named, say

NOT_BEGUN = say("The battle has not begun. Place your units, and then begin it.")
BEGUN = say("Units are placed only before a battle begins, in a level with a start zone.")


def has_deployment(level: Level) -> bool:
    zone = set(level.start)
    return any(each.side == 1 and each.pos in zone for each in level.placements)


class Deployment:
    """A unit may go to any tile of the zone that it can enter, and changes places with a friend there."""

    def __init__(self, reader: StateReader) -> None:
        self._reader = reader
        self._state = reader.state
        self._tiles = {pos: tile_of(reader.book.level, pos) for pos in reader.book.level.start}

    def legal_orders(self) -> Sequence[Order]:
        units = [unit for unit in map(self._occupant, self._tiles) if unit and unit.side == 1]
        places = ((unit, to) for unit in units for to in self._tiles if not self._refusal(unit, to))
        return [*(Place((unit.x, unit.y), to) for unit, to in places), Begin()]

    def check(self, unit: Unit, to: Pos) -> None:
        if refusal := self._refusal(unit, to):
            raise IllegalOrder(refusal)

    def place(self, unit: Unit, to: Pos) -> list[Event]:
        self.check(unit, to)
        moves = [(unit, to), *([(other, (unit.x, unit.y))] if (other := self._occupant(to)) else [])]
        events: list[Event] = [Placed(self._reader.who(each.id, each.tile), pos) for each, pos in moves]
        for each, pos in moves:
            self._state.place(each, self._tiles[pos])
        return events

    def _refusal(self, unit: Unit, to: Pos) -> Message | None:
        here = unit.x, unit.y
        if unit.side != 1 or here not in self._tiles:
            return say(
                "{unit} cannot be placed: only your units in the start zone can.", unit=self._name(unit)
            )
        if to not in self._tiles:
            return say("The tile {tile} is outside the start zone.", tile=pos_text(to))
        if to == here:
            return say("{unit} stands there already.", unit=self._name(unit))
        if (other := self._occupant(to)) and other.side != 1:
            return say("An enemy stands on {tile}.", tile=pos_text(to))
        return self._barred(unit, to) or (self._barred(other, here) if other else None)

    def _barred(self, unit: Unit, pos: Pos) -> Message | None:
        if unit.kind.move_type.cost(self._state.board.terrain_at(self._tiles[pos]), 0) != IMPASSABLE:
            return None
        return say("{unit} cannot stand on {tile}.", unit=self._name(unit), tile=pos_text(pos))

    def _occupant(self, pos: Pos) -> Unit | None:
        occupant = self._state.occupant(self._tiles[pos])
        return None if occupant == NOBODY else self._state.units[occupant]

    def _name(self, unit: Unit) -> Message:
        return named(self._reader.name(unit.id))
