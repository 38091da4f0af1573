"""Copies the engine's buffers out into frozen values."""

from typing import cast

from game.battle import events
from game.battle.values import IllegalOrder, Plan, Unit
from game.content import Level, Pos, Side
from game.engine.blow import Blow
from game.engine.engine import Engine
from game.engine.events import Event, EventKind
from game.engine.legality import needs_target
from game.engine.order import Action, Order, Refusal
from game.engine.route import Route
from game.engine.tileset import TileSet
from game.engine.unit import NOBODY
from game.engine.unit import Unit as EngineUnit


class Reader:
    def __init__(self, level: Level, engine: Engine) -> None:
        self.engine = engine
        self.state = engine.state
        self._types = list(level.unit_types.values())
        self._stride = engine.state.board.stride

    def pos(self, tile: int) -> Pos:
        y, x = divmod(tile, self._stride)
        return x - 1, y - 1

    def path(self, route: Route) -> tuple[Pos, ...]:
        return tuple(self.pos(route.tile(index)) for index in range(route.length))

    def area(self, tiles: TileSet) -> set[Pos]:
        return {self.pos(tiles.tile(index)) for index in range(tiles.count)}

    def unit(self, unit: EngineUnit) -> Unit:
        kind = self._types[unit.kind.index]
        return Unit(
            unit.id, kind.id, kind.name, cast(Side, unit.side), (unit.x, unit.y),
            unit.health, unit.mp, unit.arrows, unit.mana, unit.guarded, unit.acted, unit.spent,
        )  # fmt: skip

    def who(self, unit_id: int, pos: Pos | None = None) -> events.Who:
        unit = self.state.units[unit_id]
        name = self._types[unit.kind.index].name
        return events.Who(unit.id, name, cast(Side, unit.side), pos or (unit.x, unit.y))

    def reason(self, refusal: Refusal, order: Order) -> str:
        unit, target = (self.who(number) if number != NOBODY else "" for number in (order.unit, order.target))
        return refusal.value.format(unit=unit, target=target)

    def check(self, refusal: Refusal, order: Order) -> None:
        if refusal is not Refusal.NONE:
            raise IllegalOrder(self.reason(refusal, order))

    def plan(self) -> Plan:
        """What the planner has just worked out."""
        order = self.engine.planner.order
        acts = order.action is not Action.NONE
        aimed = needs_target(self.state.units[order.unit].kind, order.action) or order.target != order.unit
        target = self.who(order.target).pos if acts and aimed else None
        line = self.path(order.line) or ((target,) if target else ())
        walk, rest = self.path(order.walk), self.path(self.engine.planner.rest)
        return Plan(walk, rest, order.walk.cost, target, order.action.value if acts else None, line)

    def issue(self, order: Order) -> list[events.Event]:
        """Has the referee apply an order, and reads what came of it."""
        start = None if order.unit == NOBODY else self.who(order.unit).pos
        referee = self.engine.referee
        self.check(referee.issue(order), order)
        return [
            self._event(referee.events.slots[index], order, start) for index in range(referee.events.count)
        ]

    def _event(self, event: Event, order: Order, start: Pos | None) -> events.Event:
        if event.kind is EventKind.TURN_ENDED:
            return events.TurnEnded(cast(Side, event.amount), self.state.round)
        if event.kind is EventKind.BATTLE_ENDED:
            return events.BattleEnded(cast(Side, event.amount) or None)
        unit, target = self.who(event.actor), self.who(event.target)
        kind = self.state.units[event.actor].kind
        match event.kind:
            case EventKind.MOVED:
                return events.Moved(self.who(unit.id, start), self.path(order.walk), event.amount, event.mp)
            case EventKind.STRUCK:
                line = (() if event.stray else self.path(order.line)) or (target.pos,)
                return events.Struck(
                    unit, target, order.action.value, line,
                    event.amount, event.health, event.arrows, event.mana, _blow(event.blow), event.stray,
                )  # fmt: skip
            case EventKind.DIED:
                return events.Died(target)
            case EventKind.HEALED:
                return events.Healed(unit, target, event.amount, event.health, _blow(event.blow))
            case EventKind.RESURRECTED:
                return events.Resurrected(unit, target, event.health, event.mana)
            case EventKind.RESUPPLIED:
                return events.Resupplied(unit, target, event.amount, event.arrows)
            case EventKind.MEDITATED:
                return events.Meditated(unit, event.amount, event.mana)
            case EventKind.GUARDED:
                return events.Guarded(unit, kind.shields, kind.vanishes)
            case EventKind.UNGUARDED:
                return events.Unguarded(unit, kind.shields, kind.vanishes)


def _blow(blow: Blow) -> events.Blow:
    return events.Blow(
        blow.base, blow.critical, blow.long_shot, blow.divisor, blow.armor, blow.shielded, blow.evaded
    )
