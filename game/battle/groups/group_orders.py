"""Turns an order to a group, or one that takes several turns (a *far order*), into plain orders."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from game.battle.advice.adviser import Adviser
from game.battle.battle import Battle
from game.battle.events import Event
from game.battle.groups.formation import Formation, Marcher
from game.battle.orders import Order, Walk
from game.battle.records.history import FarOrder
from game.battle.slices import Slices, finish
from game.battle.values import IllegalOrder, Unit
from game.content import Pos, Side
from game.engine.mechanics.conditions import skips_turn
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.stats import speed_of
from game.engine.model.rules import TurnOrder
from game.engine.model.unit import NOBODY
from game.engine.model.unit import Unit as EngineUnit
from game.messages import say

HaltReason = Literal["wounded", "threatened", "danger", "blocked"]


@dataclass
class GroupMove:
    """What an order to a group would do in this turn."""

    walks: list[tuple[Pos, ...]] = field(default_factory=list)  # each from its start, in their order
    stops: dict[int, Pos] = field(default_factory=dict)  # by unit, of those that walk
    ways_on: dict[int, tuple[Pos, ...]] = field(default_factory=dict)  # from there, in later turns
    far_orders: list[FarOrder] = field(default_factory=list)  # all that would stand after it
    halts: dict[int, HaltReason] = field(default_factory=dict)  # the units whose groups stop because of them
    exposed: set[int] = field(default_factory=set)  # those that a new order would leave in danger
    is_whole: bool = False  # a new order takes all of them to their places
    idler: int = NOBODY  # the unit whose turn it uses up, if none walks


Planning = Slices[GroupMove]  # only the latest may be resumed


class GroupOrders:
    """Each call that changes the battle is one step of undo. A *band* is the units of one far order."""

    def __init__(self, battle: Battle, adviser: Adviser | None = None) -> None:
        self._adviser = adviser or Adviser(battle)
        self._battle = battle
        self._formation: Formation | None = None
        self._known_danger: tuple[int, set[int]] = -1, set()  # with the battle's revision

    def far_orders(self, side: Side) -> list[FarOrder]:
        """Those of the side's living units. One that has arrived keeps its own until its whole band has."""
        units = self._battle.engine.state.units
        own = (each for each in self._battle.history.far_orders if units[each.unit].side == side)
        return (
            [] if self._battle.over else self._unfinished([each for each in own if units[each.unit].health])
        )

    def due(self, selected: int | None = None) -> set[int]:
        """The units that would go on now. Where the side picks one unit, a selected one is its pick."""
        state, orders = self._battle.engine.state, self.far_orders(self._battle.side)
        due = {each.unit for each in orders if each.turn != state.turns and self._mp(state.units[each.unit])}
        if self._picks_one and selected is not None and state.is_on_turn(state.units[selected]):
            due &= {selected}
        bands = {each.band for each in orders if each.unit in due and not self._has_arrived(each)}
        return {each.unit for each in orders if each.unit in due and each.band in bands}

    def order(self, unit: Unit, goal: Pos) -> list[Event]:
        """The right click. What is left of the way becomes a far order, unless it stops in danger."""
        battle = self._battle
        plan = battle.plan(unit.pos, goal)
        goes_on = plan.rest and battle.adapter.tile(plan.walk[-1]) not in self._danger()
        far_order = FarOrder(
            unit.id, goal, unit.health, battle.engine.state.turns, battle.history.position + 1
        )
        events = battle.order(unit.pos, goal)
        if goes_on:
            battle.history.set_far_orders((*battle.history.far_orders, far_order))
        return events

    def plan(self, group: Collection[int], goal: Pos) -> Planning:
        """The group goes there in its shape. Those who cannot walk now set out when they can.

        If that leaves any of them in danger, it gives no far orders.
        """
        battle, formation = self._battle, self._fresh_formation()
        state, tile = battle.engine.state, battle.adapter.tile(goal)
        if state.board.is_wall(tile):
            raise IllegalOrder(say("That tile is a wall."))
        if not (units := [state.units[each] for each in sorted(group) if self._pace(each)]):
            raise IllegalOrder(say("None of them can walk."))
        if not (units := [unit for unit in units if state.board.is_connected(unit.tile, tile)]):
            raise IllegalOrder(say("Walls seal that tile off."))
        band = [formation.marcher(unit, tile, self._pace(unit.id), self._mp(unit)) for unit in units]
        yield from formation.form_up(band, tile)
        yield from formation.advance(band, frozenset(), self._picks_one)
        march = GroupMove(far_orders=[each for each in battle.history.far_orders if each.unit not in group])
        march.exposed = {each.unit.id for each in band if each.tile in self._danger()}
        self._note(march, band, battle.history.position + 1, goes_on=not march.exposed)
        march.is_whole = all(each.has_arrived for each in band)
        if not (march.walks or march.ways_on):
            raise IllegalOrder(
                say("They are there already.") if march.is_whole else say("None of them can get closer now.")
            )
        return march

    def plan_going_on(self, due: Set[int]) -> Planning:
        """The far orders' next stage. It takes nobody where the enemy could strike in its turn."""
        battle, formation, danger = self._battle, self._fresh_formation(), self._danger()
        orders, units = self.far_orders(battle.side), battle.engine.state.units
        bands = {each.band for each in orders if each.unit in due}
        others = (each for each in battle.history.far_orders if units[each.unit].side != battle.side)
        march = GroupMove(far_orders=list(others), idler=min(due, default=NOBODY))
        for number, members in groupby(sorted(orders, key=lambda each: each.band), lambda each: each.band):
            given = list(members)
            is_due = number in bands and not (self._picks_one and march.walks)
            if is_due and (alarms := self._alarms(given, danger)):
                march.halts |= alarms
                continue
            band = self._band(formation, given, due if is_due else frozenset())
            yield from formation.advance(band, danger, self._picks_one)
            march.halts |= {each.unit.id: "danger" for each in band if each.met_danger}
            goes_on = not any(each.met_danger for each in band)
            if is_due and goes_on and not any(each.paths for each in band) and self._is_stuck(given, march):
                march.halts |= {each.unit.id: "blocked" for each in band if not each.has_arrived}
                goes_on = False
            self._note(march, band, number, goes_on)
            if not is_due:  # a wound that it has taken is still news when its turn comes
                march.far_orders[-len(given) :] = given
        return march

    def carry_out(self, march: GroupMove, ends_turn: bool = False) -> list[Event]:
        def orders() -> Iterator[Order]:
            # A walk may set off one of the level's events, which may put a unit in the way of the next.
            walks = (Walk(path[0], path[-1]) for path in march.walks)
            yield from filter(self._is_legal, walks)
            if ends_turn:
                yield self._battle.adapter.end_of_turn(march.idler)

        events = self._battle.apply_together(orders())
        self._battle.history.set_far_orders(tuple(march.far_orders))
        return events

    def cancel(self, group: Collection[int]) -> list[Event]:
        kept = [each for each in self._battle.history.far_orders if each.unit not in group]
        return self.carry_out(GroupMove(far_orders=kept))

    def attackers(self, group: Iterable[int], enemy: Unit) -> list[Unit]:
        """Those that could each attack it now, the nearest first; only one where units take turns."""
        battle, able = self._battle, []
        state, planner = battle.engine.state, battle.engine.planner
        for unit in (state.units[each] for each in sorted(group)):
            if state.is_on_turn(unit) and planner.plan_attack(unit, state.units[enemy.id]):
                able.append((planner.order.walk.cost, unit.id))
        return [battle.unit(each) for _, each in sorted(able)[: 1 if self._picks_one else None]]

    def attack(self, attackers: Sequence[Unit], enemy: Unit) -> list[Event]:
        """One after another until it falls. One who finds no room left to strike from stays."""
        battle = self._battle

        def orders() -> Iterator[Order]:
            for unit in attackers:
                now, target = battle.unit(unit.id), battle.unit(enemy.id)
                with suppress(IllegalOrder):
                    if now.health and target.health and (plan := battle.plan(now.pos, target.pos)).action:
                        yield from plan.orders

        return battle.apply_together(orders())

    @property
    def _picks_one(self) -> bool:
        state = self._battle.engine.state
        return state.rules.turn_order is TurnOrder.ALTERNATE and state.active == NOBODY

    def _mp(self, unit: EngineUnit) -> int:
        state = self._battle.engine.state
        return unit.mp if state.is_on_turn(unit) and not skips_turn(state, unit) else 0

    def _pace(self, unit_id: int) -> int:
        state = self._battle.engine.state
        return speed_of(state, state.units[unit_id])

    def _has_arrived(self, order: FarOrder) -> bool:
        unit = self._battle.engine.state.units[order.unit]
        return (unit.x, unit.y) == order.place

    def _unfinished(self, orders: list[FarOrder]) -> list[FarOrder]:
        bands = {each.band for each in orders if self._pace(each.unit) and not self._has_arrived(each)}
        return [each for each in orders if each.band in bands]

    def _fresh_formation(self) -> Formation:
        if self._formation is None or self._formation.engine is not self._battle.engine:
            self._formation = Formation(self._battle.engine)
        self._formation.begin()
        return self._formation

    def _band(self, formation: Formation, orders: Iterable[FarOrder], due: Set[int]) -> list[Marcher]:
        adapter = self._battle.adapter
        units = [(adapter.state.units[each.unit], adapter.tile(each.place)) for each in orders]
        return [
            formation.marcher(unit, place, self._pace(unit.id), self._mp(unit) * (unit.id in due))
            for unit, place in units
        ]

    def _danger(self) -> set[int]:
        """All that the board does not call safe."""
        battle = self._battle
        if self._known_danger[0] != battle.revision:
            tile, exposed = battle.engine.state.board.tile, self._adviser.exposed(battle.side)
            self._known_danger = battle.revision, {tile(x, y) for x, y in exposed}
        return self._known_danger[1]

    def _alarms(self, orders: Iterable[FarOrder], danger: Set[int]) -> dict[int, HaltReason]:
        units = [(self._battle.engine.state.units[each.unit], each.health) for each in orders]
        wounded: dict[int, HaltReason] = {
            unit.id: "wounded" for unit, health in units if unit.health < health
        }
        return wounded or {unit.id: "threatened" for unit, _ in units if unit.tile in danger}

    def _is_stuck(self, orders: Sequence[FarOrder], march: GroupMove) -> bool:
        """Whether none of a group could walk, even if all were on turn."""
        if march.walks:  # which may be making room
            return False
        formation = self._fresh_formation()
        band = self._band(formation, orders, frozenset())
        for each in band:
            each.mp = each.pace
        finish(formation.advance(band, frozenset(), only_one=True))
        is_stuck = not formation.walks
        formation.begin()
        return is_stuck

    def _note(self, march: GroupMove, band: Sequence[Marcher], number: int, goes_on: bool) -> None:
        assert self._formation
        pos, turn = self._battle.reader.pos, self._battle.engine.state.turns
        march.walks = [tuple(map(pos, path)) for _, path in self._formation.walks]
        march.stops |= {each.unit.id: pos(each.tile) for each in band if each.paths}
        if goes_on and not all(each.has_arrived for each in band):
            on_the_way = (each for each in band if each.way_on)
            march.ways_on |= {each.unit.id: tuple(map(pos, (each.tile, *each.way_on))) for each in on_the_way}
            march.far_orders += [
                FarOrder(each.unit.id, pos(each.place), each.unit.health, turn, number) for each in band
            ]

    def _is_legal(self, walk: Walk) -> bool:
        adapter = self._battle.adapter
        try:
            return (
                adapter.engine.planner.plan_exact_walk(adapter.on_turn(walk.pos), adapter.tile(walk.to))
                is Refusal.NONE
            )
        except IllegalOrder:
            return False
