"""What a screen tells a player beyond the state itself: forecasts, risks, open actions and the queue."""

from dataclasses import dataclass
from fractions import Fraction

from game.battle.battle import ACTIONS, Battle
from game.battle.hints import Hinter, Hinting
from game.battle.values import Plan, Unit
from game.content import Pos
from game.engine.blow import Blow
from game.engine.engine import Engine
from game.engine.legality import action_refusal, has_ability, is_attack, needs_target, turn_refusal
from game.engine.order import Action, Refusal
from game.engine.rules import TurnOrder
from game.engine.state import State
from game.engine.threats import SAFE
from game.engine.turns import next_by_initiative
from game.engine.unit import NOBODY
from game.engine.unit import Unit as EngineUnit


@dataclass(frozen=True, slots=True)
class Forecast:
    """What one blow, or one heal, can do to one unit."""

    target: Unit
    least: int
    usual: int
    most: int
    kill_chance: Fraction
    stray_chance: Fraction  # that it lands on a friend instead


@dataclass(frozen=True, slots=True)
class Risk:
    """The enemies that could attack a unit on a tile next turn, and what they would usually do in all."""

    attackers: tuple[Unit, ...]
    damage: int


@dataclass(frozen=True, slots=True)
class Offer:
    """An action that a unit has. With a `refusal`, it cannot be used now."""

    action: str
    targets: tuple[Unit, ...]  # none if it needs none
    refusal: str | None


class Adviser:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._blow = Blow()
        self._spare: State | None = None
        self._hinter: Hinter | None = None

    def attack_zone(self, unit: Unit) -> set[Pos]:
        """What the unit could attack after moving."""
        self._engine.threats.of_unit(self._outlook(unit))
        return self._battle.reader.area(self._engine.threats.zone)

    def is_on_turn(self, unit: Unit) -> bool:
        return self._state.is_on_turn(self._state.units[unit.id])

    def ready_units(self) -> list[Unit]:
        """Those that can still step or act in this turn."""
        state, referee = self._state, self._engine.referee
        on_turn = (unit for unit in state.units if state.is_on_turn(unit))
        ready = (unit for unit in on_turn if state.can_step(unit) or referee.can_act_in_place(unit))
        return [self._battle.reader.unit(unit) for unit in ready]

    def finished(self, ready: set[int]) -> set[int]:
        """The ids of those that are spent, or have begun their turn and are not among the `ready`.

        One that has yet to do anything may only be hemmed in for the moment.
        """
        living = [unit for unit in self._state.units if unit.is_alive() and not self._state.over]
        begun = {unit.id for unit in living if unit.acted or unit.mp < unit.kind.movement_speed}
        return {unit.id for unit in living if unit.spent} | (begun - ready)

    def unused_attacks(self) -> list[Unit]:
        """The units that could still attack in this turn, and would lose the chance if it ended."""
        if self._state.rules.turn_order is TurnOrder.ALTERNATE and self._state.active == NOBODY:
            return []
        return [unit for unit in self.ready_units() if self._battle.targets(unit.pos)]

    def forecasts(self, unit: Unit, plan: Plan) -> list[Forecast]:
        """One for each unit that the plan would hurt or heal."""
        action, actor = ACTIONS.get(plan.action or "", Action.NONE), self._outlook(unit)
        if action is Action.SMITE and actor.kind.smites_all:
            targets = [other for other in self._state.units if other.is_enemy_of(actor)]
        elif plan.target and (is_attack(action) or action is Action.HEAL):
            targets = [self._state.units[self._state.occupant(self._state.board.tile(*plan.target))]]
        else:
            return []
        return [self._forecast(actor, action, target) for target in targets]

    def risk(self, unit: Unit, plan: Plan) -> Risk:
        """Where the plan ends. An enemy that it is sure to kill does not count."""
        doomed = {each.target.id for each in self.forecasts(unit, plan) if each.kill_chance == 1}
        threats, tile = self._engine.threats, self._state.board.tile(*(plan.walk[-1:] or [unit.pos])[0])
        threats.assess(self._outlook(unit), tile, is_attack(ACTIONS.get(plan.action or "", Action.NONE)))
        damage = {
            key: value for key, value in enumerate(threats.damage) if value != SAFE and key not in doomed
        }
        return Risk(tuple(map(self._battle.unit, damage)), sum(damage.values()))

    def offers(self, unit: Unit) -> list[Offer]:
        kind = self._state.units[unit.id].kind
        return [self._offer(unit, action) for action in ACTIONS.values() if has_ability(kind, action)]

    def queue(self, length: int) -> list[tuple[int, Unit]]:
        """In initiative order, the next turns as (round, unit), the active one first."""
        if self._state.rules.turn_order is not TurnOrder.INITIATIVE or self._state.active == NOBODY:
            return []
        future = self._future
        future.copy_from(self._state)
        queue: list[tuple[int, Unit]] = []
        while len(queue) < length and future.round <= min(self._state.round + 1, future.rules.max_rounds):
            queue.append((future.round, self._battle.unit(future.active)))
            future.units[future.active].retire()
            future.active = next_by_initiative(future, future.active)
            if future.active == NOBODY:
                future.round += 1
                for unit in future.units:
                    unit.spent = not unit.is_alive()
                future.active = next_by_initiative(future, NOBODY)
        return queue

    def hint(self, unit: Unit) -> Hinting:
        """What the hard AI would do with the unit now. It yields after each slice, and may be dropped.

        Raises IllegalOrder if the unit is not on turn, or if resumed after a change or a newer hint.
        """
        if self._hinter is None or self._hinter.original is not self._engine:
            self._hinter = Hinter(self._battle)
        return self._hinter.hint(unit.id)

    @property
    def _engine(self) -> Engine:
        """Never kept, as a reload replaces it."""
        return self._battle.engine

    @property
    def _state(self) -> State:
        return self._battle.engine.state

    @property
    def _future(self) -> State:
        if self._spare is None or self._spare.rules is not self._state.rules:
            self._spare = self._state.duplicate()
        return self._spare

    def _outlook(self, unit: Unit) -> EngineUnit:
        return self._engine.planner.outlook(self._state.units[unit.id])

    def _forecast(self, actor: EngineUnit, action: Action, target: EngineUnit) -> Forecast:
        blow = self._blow
        blow.aim(actor, action, target)
        ceiling = target.missing_health() if action is Action.HEAL else blow.amount(True, False)
        outcomes = [
            (min(ceiling, blow.amount(critical, evaded)), chance)
            for critical in (False, True)
            for evaded in (False, True)
            if (chance := _odds(actor.kind.critical_chance, critical) * _odds(blow.evasion, evaded))
        ]
        kills = sum((chance for amount, chance in outcomes if amount >= target.health), Fraction())
        amounts = [amount for amount, _ in outcomes]
        usual = max(outcomes, key=lambda outcome: outcome[1])[0]
        aim = self._aim(actor, action) if is_attack(action) else Fraction(1)
        kill_chance = kills * aim if is_attack(action) else Fraction()
        victim = self._battle.reader.unit(target)
        return Forecast(victim, min(amounts), usual, max(amounts), kill_chance, 1 - aim)

    def _aim(self, actor: EngineUnit, action: Action) -> Fraction:
        """The chance that a blow does not stray."""
        if actor.kind.pi_factor == 0 or not needs_target(actor.kind, action):
            return Fraction(1)
        return _odds(actor.kind.pi_factor if self._state.has_friends(actor) else 0, False)

    def _offer(self, unit: Unit, action: Action) -> Offer:
        actor = self._state.units[unit.id]
        refusal = turn_refusal(self._state, actor)
        if refusal is Refusal.NONE:
            refusal = action_refusal(actor, action)
        if refusal is not Refusal.NONE:
            return Offer(action.value, (), refusal.value.format(unit=unit.name))
        if not needs_target(actor.kind, action):
            return Offer(action.value, (), None)
        if action is Action.STRIKE:
            self._engine.threats.of_unit(actor)
            zone, unlimited = self._engine.threats.zone, self._state.rules.unlimited_range
            candidates = [other for other in self._state.units if unlimited or zone.has(other.tile)]
        else:
            candidates = self._state.units
        plan = self._engine.planner.plan_action
        legal = (other for other in candidates if plan(actor, action, other) is Refusal.NONE)
        targets = tuple(map(self._battle.reader.unit, legal))
        return Offer(
            action.value, targets, None if targets else _NO_TARGET.get(action, "No enemy is in range.")
        )


_NO_TARGET = {
    Action.HEAL: "Nobody is wounded.",
    Action.RESURRECT: "No ally has fallen, or there is no room for one.",
    Action.RESUPPLY: "No shooter is owed arrows.",
}


def _odds(percent: int, happens: bool) -> Fraction:
    return Fraction(percent if happens else 100 - percent, 100)
