"""What a screen tells a player beyond the state itself: forecasts, risks, open actions and the queue."""

from dataclasses import dataclass

from game.battle.advice.forecasts import Forecast, forecasts
from game.battle.advice.hints import Hinter, Hinting
from game.battle.advice.progress import Progress, progress
from game.battle.advice.risks import Risk, Risks
from game.battle.battle import Battle
from game.battle.bridge.refusals import explain
from game.battle.compiling.names import NamedAction, NamedStatus
from game.battle.values import Plan, Unit
from game.content import Pos, Side
from game.content.definitions.scenario import Terrain
from game.content.definitions.vocabulary import Action, Pool
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE
from game.engine.grid.move_type import IMPASSABLE
from game.engine.mechanics.conditions import has_body, radiates_to, skips_turn
from game.engine.mechanics.legality import action_refusal, can_repeat, has_action, turn_refusal
from game.engine.mechanics.movement import can_step, move_type_of
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.scenario_runner import is_to_come
from game.engine.mechanics.stats import speed_of
from game.engine.mechanics.turns import next_by_initiative
from game.engine.model import words
from game.engine.model.rules import TurnOrder
from game.engine.model.state import State
from game.engine.model.unit import NOBODY
from game.engine.model.unit import Unit as EngineUnit
from game.messages import Message, named, say

_NO_TARGET = {
    "enemy": say("No enemy is in range."),
    "ally": say("No ally in range can take it."),
    "fallen": say("No ally has fallen, or there is no room for one."),
    "tile": say("No tile in range will do."),
}


@dataclass(frozen=True, slots=True)
class Offer:
    """An action that a unit has. With a `refusal`, it cannot be used now."""

    action: str
    title: Message
    rule: Action
    refusal: Message | None
    targets: tuple[Unit, ...] = ()  # those that it can be used on, if need be after a walk
    tiles: tuple[Pos, ...] = ()  # the graves of those; or the tiles in range of where the unit stands


class Adviser:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._spare: State | None = None
        self._assessor: Risks | None = None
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
        ready = (unit for unit in on_turn if can_step(state, unit) or referee.lister.can_act(unit))
        return [self._battle.reader.unit(unit) for unit in ready]

    def finished(self, ready: set[int]) -> set[int]:
        """The ids of those that are spent, or lose their turn, or have begun it and are not `ready`.

        One that has yet to do anything may only be hemmed in for the moment.
        """
        living = [unit for unit in self._state.units if unit.is_alive() and not self._state.over]
        begun = {unit.id for unit in living if unit.acted or unit.mp < speed_of(self._state, unit)}
        idle = (unit for unit in living if unit.spent or skips_turn(self._state, unit))
        return {unit.id for unit in idle} | (begun - ready)

    def walking_on(self) -> set[int]:
        """The ids of those on turn that have used up their action."""
        state = self._state
        acted = (unit for unit in state.units if unit.acted and state.is_on_turn(unit))
        return {
            unit.id for unit in acted if not any(can_repeat(state, unit, each) for each in unit.kind.actions)
        }

    def unused_attacks(self) -> list[Unit]:
        """The units that could still attack in this turn, and would lose the chance if it ended."""
        if self._state.rules.turn_order is TurnOrder.ALTERNATE and self._state.active == NOBODY:
            return []
        return [unit for unit in self.ready_units() if self._battle.targets(unit.pos)]

    def forecasts(self, unit: Unit, plan: Plan) -> list[Forecast]:
        return forecasts(self._battle.adapter, self._outlook(unit), plan)

    def risk(self, unit: Unit, plan: Plan, foreseen: list[Forecast] | None = None) -> Risk:
        """The risk where the plan ends. An enemy that its forecasts are sure to kill does not count.

        Pushes, jumps, summons and statuses count as they usually turn out.
        """
        foreseen = self.forecasts(unit, plan) if foreseen is None else foreseen
        return self._risks.risk(unit, plan, foreseen)

    def exposed(self, side: Side, unit: Unit | None = None) -> set[Pos]:
        """Every tile that is not safe for the side's unit: in danger, or open if others fall, move or arrive.

        Spells and long shots are left out.
        """
        return self._risks.exposed(side, unit)

    def offers(self, unit: Unit) -> list[Offer]:
        """The unit's actions, in the order of its action bar."""
        actor = self._state.units[unit.id]
        actions = self._battle.adapter.book.actions[actor.kind.index]
        return [self._offer(actor, action) for action in actions if has_action(self._state, actor, action)]

    def status(self, status_id: str) -> NamedStatus:
        """The rule behind one of a unit's `statuses`."""
        return next(each for each in self._battle.adapter.book.names.statuses if each.id == status_id)

    def pool(self, unit_id: int, name: str) -> Pool:
        """The rule behind one of a unit's `pools`."""
        return self._battle.adapter.book.pools[self._state.units[unit_id].kind.index][name]

    def lacking_pool(self, unit: Unit, rule: Action) -> str | None:
        """The first pool that cannot pay for one of the unit's actions."""
        actor, book = self._state.units[unit.id], self._battle.adapter.book
        for action in book.actions[actor.kind.index]:
            if book.names.actions[action.index].rule == rule:
                for cost in action.costs:
                    if actor.amount(cost.pool) < cost.amount.of(actor.kind.capacities[cost.pool]):
                        return book.names.pools[cost.pool]
        return None

    def cooldowns(self, unit: Unit) -> dict[str, int]:
        """For each action that it has to wait for, in how many more of its turns it cannot use it."""
        actor, book = self._state.units[unit.id], self._battle.adapter.book
        timed = (each for each in book.actions[actor.kind.index] if each.cooldown and actor.cooldown_of(each))
        return {
            book.names.actions[each.index].id: min(actor.cooldown_of(each), each.cooldown) for each in timed
        }

    def auras_on(self, unit: Unit) -> list[Unit]:
        """The units whose auras change its stats."""
        state, actor = self._state, self._state.units[unit.id]

        def radiates(bearer: EngineUnit) -> bool:
            auras = (aura for aura in bearer.kind.auras if has_body(state, bearer, aura.body))
            return any(radiates_to(state, aura, bearer, actor) for aura in auras)

        bearers = (each for each in state.units if each.is_alive() and actor.is_alive() and radiates(each))
        return list(map(self._battle.reader.unit, bearers))

    def is_guarding(self, unit: Unit) -> bool:
        """Whether an AI keeps it in place until it can attack."""
        is_human = self._battle.level.options.players[unit.side - 1] == "human"
        return self._state.units[unit.id].guarding and not is_human

    def next_arrival(self, side: Side) -> int | None:
        """The round in which the level next brings units to the side."""
        state = self._state
        due = (unit for unit in state.units if unit.side == side and is_to_come(state, unit))
        return min(filter(None, (state.rules.events[unit.origin.event].round for unit in due)), default=None)

    def terrain(self, pos: Pos) -> Terrain | None:
        """None on the floor and on a wall."""
        return self._battle.reader.terrain_at(self._battle.adapter.tile(pos))

    def step_cost(self, unit: Unit, pos: Pos) -> int | None:
        """The MP of a straight step onto the tile; None if the unit cannot set foot on it."""
        board, tile = self._state.board, self._battle.adapter.tile(pos)
        cost = move_type_of(self._state, self._state.units[unit.id]).cost(board.terrain_at(tile), 0)
        return None if board.is_wall(tile) or cost == IMPASSABLE else cost

    def goals(self) -> list[Progress]:
        """The progress of each goal, in the level's order."""
        return [progress(self._battle.reader, goal) for goal in self._state.rules.goals]

    def queue(self, length: int) -> list[tuple[int, Unit]]:
        """In initiative order, the next turns as (round, unit), the active one first."""
        if self._state.rules.turn_order is not TurnOrder.INITIATIVE or self._state.active == NOBODY:
            return []
        future = self._future
        future.copy_from(self._state)
        queue: list[tuple[int, Unit]] = []
        while len(queue) < length and future.round <= min(self._state.round + 1, future.rules.max_rounds):
            queue.append((future.round, self._battle.unit(future.active)))
            future.units[future.active].mark_spent()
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

    @property
    def _risks(self) -> Risks:
        if self._assessor is None or self._assessor.engine is not self._engine:
            self._assessor = Risks(self._battle)
        return self._assessor

    def _outlook(self, unit: Unit) -> EngineUnit:
        return self._engine.planner.outlook(self._state.units[unit.id])

    def _offer(self, actor: EngineUnit, action: words.Action) -> Offer:
        reader = self._battle.reader
        about: NamedAction = reader.book.names.actions[action.index]
        head = about.id, about.title, about.rule
        refusal = turn_refusal(self._state, actor)
        if refusal is Refusal.NONE:
            refusal = action_refusal(self._state, actor, action)
        if refusal is Refusal.NONE and not action.needs_target():
            refusal = self._engine.planner.plan_action(actor, action, actor.id, NOWHERE, 0)
        if refusal is not Refusal.NONE:
            return Offer(*head, explain(reader, refusal, actor.id, action))
        targets, tiles = self._targets(actor, action), self._tiles(actor, action)
        if action.target is words.Target.FALLEN:
            tiles = tuple(each.pos for each in targets)
        if targets or tiles or not action.needs_target():
            return Offer(*head, None, targets, tiles)
        return Offer(
            *head, named(about.rule.no_target) if about.rule.no_target else _NO_TARGET[about.rule.target]
        )

    def _targets(self, actor: EngineUnit, action: words.Action) -> tuple[Unit, ...]:
        if not action.needs_target() or action.target is words.Target.TILE:
            return ()
        planner = self._engine.planner
        near = (other for other in self._state.units if planner.might_reach(actor, action, other))
        legal = [other for other in near if planner.plan_on(actor, action, other, actor.mp) is Refusal.NONE]
        return tuple(map(self._battle.reader.unit, legal))

    def _tiles(self, actor: EngineUnit, action: words.Action) -> tuple[Pos, ...]:
        if not action.needs_target() or action.target is not words.Target.TILE:
            return ()
        lister = self._engine.referee.lister
        lister.count = 0
        lister.list_targets(actor, action, len(lister.found))
        return tuple(map(self._battle.reader.pos, lister.found[: lister.count]))
