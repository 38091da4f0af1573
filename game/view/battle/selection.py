"""The selected unit, and what an order at the cursor would do."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

from game.battle import Battle, IllegalOrder, Plan, Unit
from game.battle.adviser import Adviser, Offer, Risk
from game.battle.forecasts import Forecast
from game.content import WALL, Pos
from game.engine.board import STRAIGHT, open_distance
from game.messages import Message, say
from game.view.battle.traits import Trait, Traits

_WIDEST_AREA = 40  # in tiles from its centre; one that is wider is shown only by the units in it


@dataclass(frozen=True)
class Preview:
    plan: Plan
    forecasts: list[Forecast]
    risk: Risk
    stop: Pos
    action: Trait | None
    area: set[Pos]  # that the action covers


class Selection:
    """Good until the battle changes."""

    def __init__(self, battle: Battle, adviser: Adviser, unit: Unit, commanded: bool) -> None:
        self._battle = battle
        self._adviser = adviser
        self.traits = Traits(battle, adviser)
        self.unit = unit
        self.commanded = commanded  # a person may give it orders now
        self.aiming: Offer | None = None  # the action from the bar that waits for its target
        self._actions = self.traits.actions(unit)
        self._told: dict[str, Trait] = {}

    @cached_property
    def reach(self) -> set[Pos]:
        return set(self._battle.reachable(self.unit.pos))

    @cached_property
    def zone(self) -> set[Pos]:
        return self._adviser.attack_zone(self.unit) - self.reach

    @cached_property
    def offers(self) -> list[Offer]:
        return self._adviser.offers(self.unit)

    @property
    def targets(self) -> list[Unit]:
        aiming = self.aiming
        if aiming is None:
            return self._enemies_in_reach
        if not aiming.rule.needs_target:
            return [self.unit]
        return list(aiming.targets)

    @property
    def is_aimed(self) -> bool:
        """Whether the action that it aims falls around the unit itself, wherever the cursor is."""
        return self.aiming is not None and not self.aiming.rule.needs_target

    def action(self, key: str) -> Trait:
        if key not in self._told:
            self._told[key] = self.traits.action(self.unit, key, self._actions[key])
        return self._told[key]

    def last_fallen(self, offer: Offer) -> list[Unit]:
        """Its targets, the last to fall first."""
        return [unit for unit in reversed(self._battle.fallen) if unit in offer.targets]

    def preview(self, tile: Pos) -> Preview | Message:
        """Or the reason why the order would be refused."""
        unit = self.unit
        try:
            if aiming := self.aiming:
                plan = self._battle.plan_act(unit.pos, aiming.action, self.aimed_at(aiming, tile))
            else:
                plan = self._battle.plan(unit.pos, tile)
        except IllegalOrder as refused:
            return refused.message
        forecasts, stop = self._adviser.forecasts(unit, plan), plan.walk[-1] if plan.walk else unit.pos
        # A unit that is not on turn is planned for without the statuses that end before then.
        action = self.action(plan.action) if plan.action in self._actions else None
        area = self._area(plan.target or stop, self._actions[action.id].area) if action else set()
        return Preview(plan, forecasts, self._adviser.risk(unit, plan, forecasts), stop, action, area)

    def aimed_at(self, offer: Offer, tile: Pos) -> int | Pos | None:
        if not offer.rule.needs_target:
            if tile == self.unit.pos:
                return None
        elif offer.rule.target == "tile":
            return tile
        elif target := self._battle.unit_at(tile):
            return target.id
        raise IllegalOrder(say("Pick one of the marked units, or press Esc."))

    def _area(self, centre: Pos, radius: int | str) -> set[Pos]:
        if not isinstance(radius, int) or not 0 < radius <= _WIDEST_AREA * STRAIGHT:
            return set()
        steps, terrain = range(-(radius // STRAIGHT), radius // STRAIGHT + 1), self._battle.level.terrain
        near = ((dx, dy) for dx, dy in product(steps, steps) if open_distance(dx, dy) <= radius)
        tiles = ((centre[0] + dx, centre[1] + dy) for dx, dy in near)
        return {(x, y) for x, y in tiles if self._battle.is_on_board((x, y)) and terrain[y][x] != WALL}

    @cached_property
    def _enemies_in_reach(self) -> list[Unit]:
        return [unit for tile in self._battle.targets(self.unit.pos) if (unit := self._battle.unit_at(tile))]
