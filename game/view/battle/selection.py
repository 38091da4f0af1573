"""The selected unit, and what an order at the cursor would do."""

from dataclasses import dataclass
from functools import cached_property

from game.battle import Battle, IllegalOrder, Plan, Unit
from game.battle.adviser import Adviser, Forecast, Offer, Risk
from game.content import Pos


@dataclass(frozen=True)
class Preview:
    plan: Plan
    forecasts: list[Forecast]
    risk: Risk
    stop: Pos


class Selection:
    """Good until the battle changes."""

    def __init__(self, battle: Battle, adviser: Adviser, unit: Unit, commanded: bool) -> None:
        self._battle = battle
        self._adviser = adviser
        self.unit = unit
        self.commanded = commanded  # a person may give it orders now
        self.aiming: Offer | None = None  # the action from the bar that waits for its target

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
        return list(self.aiming.targets) if self.aiming else self._enemies_in_reach

    def preview(self, tile: Pos) -> Preview | str:
        """Or the reason why the order would be refused."""
        try:
            if self.aiming:
                plan = self._battle.plan_act(self.unit.pos, self.aiming.action, self.aimed_at(tile))
            else:
                plan = self._battle.plan(self.unit.pos, tile)
        except IllegalOrder as refused:
            return refused.reason
        forecasts, risk = self._adviser.forecasts(self.unit, plan), self._adviser.risk(self.unit, plan)
        return Preview(plan, forecasts, risk, plan.walk[-1] if plan.walk else self.unit.pos)

    def aimed_at(self, tile: Pos) -> int:
        if target := self._battle.unit_at(tile):
            return target.id
        raise IllegalOrder("Pick one of the marked units, or press Esc.")

    @cached_property
    def _enemies_in_reach(self) -> list[Unit]:
        return [unit for tile in self._battle.targets(self.unit.pos) if (unit := self._battle.unit_at(tile))]
