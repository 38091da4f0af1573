"""What the enemy could do to a unit where an order leaves it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from game.battle.advice.bounds import HURT, UnitBounds, UnitChange
from game.battle.advice.exposure import Exposure, PlainDistance
from game.battle.advice.forecasts import Forecast, copy_outcome
from game.battle.advice.horizon import Horizon, OrderOutcome
from game.battle.battle import Battle
from game.battle.values import Plan, Unit
from game.content import Pos, Side
from game.engine.engine import Engine
from game.engine.mechanics import effects
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY
from game.engine.model.unit import Unit as EngineUnit
from game.engine.planning.threats import SAFE

_REARRANGING = ("move", "summon", "gain", "lose")
_KEPT = 8  # exposures, of one state of the battle


@dataclass(frozen=True, slots=True)
class Opening:
    """How enemies that cannot attack a unit as things stand could come to.

    It is `blocked` by friends, or they move `twice` before it does, or are `coming` into the battle, or need
    `help` from some rule, or strike from `afar`.
    """

    cause: Literal["blocked", "twice", "coming", "help", "afar"]
    attackers: tuple[Unit, ...]
    blockers: tuple[Unit, ...] = ()  # all of which would have to fall or move away


@dataclass(frozen=True, slots=True)
class Risk:
    """The enemies that could attack a unit on a tile next turn, and what they would usually do in all."""

    attackers: tuple[Unit, ...]
    damage: int
    opening: Opening | None = None

    @property
    def is_safe(self) -> bool:
        return not self.attackers and self.opening is None


class Risks:
    """Valid for as long as the battle has this engine."""

    def __init__(self, battle: Battle) -> None:
        self.engine = battle.engine
        self._battle = battle
        self._state = battle.engine.state
        self._plain = PlainDistance(self._state)
        self._spare: Engine | None = None
        self._revision = battle.revision
        self._exposures: dict[tuple[int, int, OrderOutcome], Exposure] = {}

    def exposed(self, side: Side, unit: Unit | None) -> set[Pos]:
        if self._battle.duel:
            return set()
        return set(map(self._battle.reader.pos, self._exposure(side, unit, OrderOutcome()).tiles()))

    def risk(self, unit: Unit, plan: Plan, foreseen: list[Forecast]) -> Risk:
        battle, engine = self._battle, self.engine
        doomed = {each.target.id for each in foreseen if each.kill_chance == 1}
        actor = engine.planner.outlook(self._state.units[unit.id])
        action = battle.adapter.action_of(actor, plan.action) if plan.action else None
        tile = stop = battle.adapter.tile((plan.walk[-1:] or [unit.pos])[0])
        if any(each.sort in _REARRANGING for each in foreseen):
            copy_outcome(battle.adapter, actor, plan, self._copy.state)
            if (moved := self._copy.state.units[unit.id]).is_alive():
                engine, actor, tile = self._copy, moved, moved.tile
        question = _Question(actor.id, tile, doomed)
        engine.threats.assess(actor, tile, bool(action and action.is_attack))
        damage = question.damages(engine)
        risk = Risk(self._units(damage), sum(damage.values()))
        if battle.duel:
            return risk
        exposure = self._exposure(unit.side, unit, self._outcome(foreseen))
        landings = [each for each in foreseen if each.target.id == unit.id and each.tile]
        tiles = {battle.adapter.tile(each.tile) for each in landings if each.tile}
        tiles |= {stop} if sum(each.chance for each in landings) < 1 else set()
        reaching = [each for place in tiles for each in exposure.reaching(place)]
        if any(each.id not in damage for bounds in reaching for each in bounds.units):
            if engine is self.engine:
                self._copy.state.copy_from(self._state)
            if opening := self._blocked(replace(question, left_out=doomed | set(damage)), reaching):
                return replace(risk, opening=opening)
        return risk if damage else replace(risk, opening=self._unusual(reaching, exposure, tile))

    @property
    def _copy(self) -> Engine:
        if self._spare is None:
            self._spare = Engine(self._state.duplicate())
        return self._spare

    def _units(self, ids: Iterable[int]) -> tuple[Unit, ...]:
        return tuple(self._battle.reader.unit(self._state.units[key]) for key in ids)

    def _exposure(self, side: Side, unit: Unit | None, outcome: OrderOutcome) -> Exposure:
        if self._revision != self._battle.revision or len(self._exposures) > _KEPT:
            self._revision, self._exposures = self._battle.revision, {}
        key = side, unit.id if unit else NOBODY, outcome
        if key not in self._exposures:
            horizon = Horizon(self._state, side, self._state.units[unit.id] if unit else None, outcome)
            self._exposures[key] = Exposure(self.engine, self._plain, horizon)
        return self._exposures[key]

    def _outcome(self, foreseen: list[Forecast]) -> OrderOutcome:
        tile = self._battle.adapter.tile
        raised = [each.target for each in foreseen if each.sort == "revive"]
        places = [(each.target.id, tile(each.tile)) for each in foreseen if each.tile]
        return OrderOutcome(
            frozenset((each.target.id, change) for each in foreseen for change in self._changes(each)),
            frozenset(places + [(each.id, tile(each.pos)) for each in raised]),
            frozenset(each.target.id for each in foreseen if each.tile and each.chance == 1),
            frozenset(each.target.id for each in foreseen if each.kill_chance),
            frozenset(each.target.id for each in foreseen if each.kill_chance == 1),
        )

    def _changes(self, forecast: Forecast) -> list[UnitChange]:
        names = self._battle.adapter.book.names
        if forecast.sort in ("gain", "lose"):
            verb = effects.STATUS if forecast.sort == "gain" else effects.CURE
            return [(verb, index) for index, each in enumerate(names.statuses) if each.id == forecast.subject]
        if forecast.sort == "give":
            return [(effects.GIVE, names.pools.index(forecast.subject))]
        return [HURT] if forecast.sort == "damage" else []

    def _blocked(self, question: "_Question", reaching: list[UnitBounds]) -> Opening | None:
        """Takes the friends off the copy, then puts back each one that leaves some way open."""
        engine, state = self._copy, self._copy.state
        victim = state.units[question.unit]
        roam = max(each.roam() + max(map(each.range, each.actions()), default=0) for each in reaching)
        friends = [each for each in state.units if each.is_ally_of(victim) and each is not victim]
        friends = [each for each in friends if state.distance(each, question.tile) <= roam]
        enemies = [state.units[key] for key in question.ask(engine, friends)] if friends else []
        if not enemies:
            return None
        # Those farthest from the enemy are the least likely to fall.
        away = sorted(friends, key=lambda friend: -min(gap(friend, enemy) for enemy in enemies))
        for friend in list(away):
            state.occupy(friend)
            if question.ask(engine, [each for each in away if each is not friend]):
                away.remove(friend)
        attackers = self._units(question.ask(engine, away))
        return Opening("blocked", attackers, self._units(sorted(each.id for each in away))) if away else None

    def _unusual(self, reaching: list[UnitBounds], exposure: Exposure, tile: int) -> Opening | None:
        if not reaching:
            casters = [unit.id for each in exposure.from_afar for unit in each.units]
            return Opening("afar", self._units(dict.fromkeys(casters))) if casters else None
        first = min(reaching, key=lambda each: (not each.unit.is_alive(), each.turns))
        nearest = min(first.units, key=lambda each: self._state.distance(each, tile))
        return Opening(
            "coming" if not nearest.is_alive() else "twice" if first.turns > 1 else "help",
            self._units([nearest.id]),
        )


@dataclass(frozen=True)
class _Question:
    """Who could attack the unit on this tile."""

    unit: int
    tile: int
    left_out: set[int]

    def damages(self, engine: Engine) -> dict[int, int]:
        """After `assess`, by attacker."""
        damages = enumerate(engine.threats.damage)
        return {key: value for key, value in damages if value != SAFE and key not in self.left_out}

    def ask(self, engine: Engine, away: list[EngineUnit]) -> dict[int, int]:
        for unit in away:
            engine.state.lift(unit)
        engine.threats.assess(engine.state.units[self.unit], self.tile, False)
        return self.damages(engine)
