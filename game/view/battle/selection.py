"""The selected unit, and what an order at the cursor would do."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.battle import Battle, IllegalOrder, Plan, Unit
from game.battle.advice.adviser import Adviser, Offer
from game.battle.advice.forecasts import Forecast
from game.battle.advice.progress import Progress
from game.battle.advice.risks import Risk
from game.content import Pos
from game.messages import Message, named, say
from game.view.battle.areas import tiles_within
from game.view.battle.stakes import Stakes, stakes
from game.view.battle.traits import Trait, Traits
from game.view.sides import proper_names, side_names, whose


@dataclass(frozen=True)
class Preview:
    plan: Plan
    forecasts: list[Forecast]
    risk: Risk
    start: Pos
    stop: Pos
    action: Trait | None
    area: set[Pos]  # that the action covers
    stakes: Stakes

    @property
    def landings(self) -> list[tuple[Pos | None, Pos]]:
        """From where to where it may move a unit. One that is summoned comes from nowhere."""
        return [
            (
                None
                if each.sort == "summon"
                else self.stop
                if each.target.pos == self.start
                else each.target.pos,
                each.tile,
            )
            for each in self.forecasts
            if each.tile
        ]


class Selection:
    """Good until the battle changes."""

    def __init__(self, battle: Battle, adviser: Adviser, unit: Unit, commanded: bool) -> None:
        self._battle = battle
        self._adviser = adviser
        self.traits = Traits(battle, adviser)
        self.unit = unit
        self.commanded = commanded  # a person may give it orders now
        self.tells_risks = commanded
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
    def aims(self) -> list[Pos]:
        """The tiles most worth pointing at. Of an action's tiles, those are the enemies' if it has any."""
        if not (self.aiming and self.aiming.tiles):
            return [unit.pos for unit in self.targets]
        tiles, side = set(self.aiming.tiles), self.unit.side
        return list(tiles & {unit.pos for unit in self._battle.units if unit.side != side} or tiles)

    @cached_property
    def cooldowns(self) -> dict[str, int]:
        return self._adviser.cooldowns(self.unit)

    @property
    def is_aimed(self) -> bool:
        """Whether the action that it aims falls around the unit itself, wherever the cursor is."""
        return self.aiming is not None and not self.aiming.rule.needs_target

    def whose(self, unit: Unit) -> Message:
        if unit.name in self._heroes:
            return named(unit.name)
        reader = self.unit.side if self.commanded else None
        return whose(unit.name, unit.side, side_names(self._battle.level), reader)

    def action(self, key: str) -> Trait:
        if key not in self._told:
            self._told[key] = self.traits.action(self.unit, key, self._actions[key])
        return self._told[key]

    def fallen_on(self, offer: Offer, tile: Pos) -> list[Unit]:
        """Those of its targets, the last to fall first."""
        return [unit for unit in reversed(self._battle.fallen) if unit.pos == tile and unit in offer.targets]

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
        action, area = None, set[Pos]()
        if plan.action and (rule := self.traits.actions(replace(unit, pos=stop)).get(plan.action)):
            is_usual = rule == self._actions.get(plan.action)
            action = self.action(plan.action) if is_usual else self.traits.action(unit, plan.action, rule)
            area = tiles_within(self._battle.level, plan.target or stop, rule.area)
        risk, at_stake = self._adviser.risk(unit, plan, forecasts), stakes(self._goals, unit, stop, forecasts)
        return Preview(plan, forecasts, risk, unit.pos, stop, action, area, at_stake)

    def aimed_at(self, offer: Offer, tile: Pos) -> int | Pos | None:
        if not offer.rule.needs_target:
            if tile == self.unit.pos:
                return None
        elif offer.rule.target == "tile":
            return tile
        elif offer.rule.target == "fallen":
            if fallen := self.fallen_on(offer, tile):
                return fallen[0].id
            raise IllegalOrder(say("Pick one of the marked graves, or press Esc."))
        elif target := self._battle.unit_at(tile):
            return target.id
        raise IllegalOrder(say("Pick one of the marked units, or press Esc."))

    @cached_property
    def _heroes(self) -> frozenset[str]:
        return proper_names(self._battle.level)

    @cached_property
    def _goals(self) -> list[Progress]:
        return self._adviser.goals()

    @cached_property
    def _enemies_in_reach(self) -> list[Unit]:
        return [unit for tile in self._battle.targets(self.unit.pos) if (unit := self._battle.unit_at(tile))]
