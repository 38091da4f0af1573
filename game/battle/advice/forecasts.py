"""What a plan may do to whom, by dry runs of the rules through every way that the dice can fall."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from game.battle.bridge.adapter import EngineAdapter
from game.battle.orders import Act
from game.battle.values import Plan, Unit
from game.content import Pos
from game.engine.mechanics.events import EventKind
from game.engine.mechanics.legality import aim_of
from game.engine.model.journal import CERTAIN, MAX_ROLLS
from game.engine.model.state import State
from game.engine.model.unit import NOBODY
from game.engine.model.unit import Unit as EngineUnit
from game.engine.model.words import Action

Sort = Literal["damage", "heal", "revive", "give", "gain", "lose", "move", "summon"]
_SORTS: dict[EventKind, Sort] = {
    EventKind.STRUCK: "damage",
    EventKind.HEALED: "heal",
    EventKind.REVIVED: "revive",
    EventKind.GIVEN: "give",
    EventKind.GAINED: "gain",
    EventKind.LOST: "lose",
    EventKind.PUSHED: "move",
    EventKind.JUMPED: "move",
    EventKind.SUMMONED: "summon",
}
_PLACING = ("move", "summon")
# With more rolls than can be followed together, each of this many units has its own followed.
_MAX_FOCUSED = 24

_Key = tuple[int, Sort, int]  # a unit, what happens to it, and the pool, the status or the tile
_Outcome = tuple[int, dict[_Key, int], set[int]]  # its chance, the amounts, and those who die


@dataclass(frozen=True, slots=True)
class Forecast:
    """One thing that may happen to one unit. The amounts are totals, and turns for a status."""

    target: Unit
    sort: Sort
    subject: str  # the id of the pool or the status
    least: int
    usual: int
    most: int
    chance: Fraction  # that it happens at all
    kill_chance: Fraction
    stray_chance: Fraction  # that the action lands on a friend instead; the other figures are for if not
    tile: Pos | None = None  # where it ends up, if it is moved or summoned
    is_answer: bool = False  # another unit's rule does it, as in a counterattack


def forecasts(adapter: EngineAdapter, actor: EngineUnit, plan: Plan) -> list[Forecast]:
    """In the order in which they usually happen. `actor` may be a unit's outlook."""
    act = plan.orders[-1] if plan.orders else None
    if not isinstance(act, Act) or not (action := adapter.action_of(actor, act.action)) or action.passes:
        return []
    dry_run = _DryRun(adapter, actor, action, act)
    outcomes = dry_run.outcomes(NOBODY)
    units = list(dict.fromkeys(unit for _, amounts, _ in outcomes for unit, _, _ in amounts))
    focused = units[:_MAX_FOCUSED] if adapter.state.outcomes.is_partial else []
    by_unit = dict.fromkeys(units, outcomes) | {unit: dry_run.outcomes(unit) for unit in focused}
    may_stray = action.may_stray() and adapter.state.has_friends(actor)
    stray = Fraction(actor.kind.pi_factor * may_stray, 100)
    keys = dict.fromkeys(
        key
        for each in (outcomes, *map(by_unit.__getitem__, focused))
        for _, amounts, _ in each
        for key in amounts
    )
    return [_forecast(adapter, dry_run, key, by_unit.get(key[0], outcomes), stray) for key in keys]


def copy_outcome(adapter: EngineAdapter, actor: EngineUnit, plan: Plan, copy: State) -> None:
    """Makes `copy` what the plan's action usually leaves. The plan must have forecasts."""
    act = plan.orders[-1]
    assert isinstance(act, Act)
    action = adapter.action_of(actor, act.action)
    assert action
    adapter.state.outcomes.begin(0, NOBODY)
    _DryRun(adapter, actor, action, act).begin()
    copy.copy_from(adapter.state)
    adapter.state.rewind()


def _forecast(
    adapter: EngineAdapter, dry_run: "_DryRun", key: _Key, outcomes: list[_Outcome], stray: Fraction
) -> Forecast:
    unit, sort, subject = key
    names = adapter.book.names
    name = (
        names.pools[subject]
        if sort == "give"
        else names.statuses[subject].id
        if sort in ("gain", "lose")
        else ""
    )
    amounts = [each.get(key, 0) for _, each, _ in outcomes]
    happens = Fraction(sum(chance for chance, each, _ in outcomes if key in each), CERTAIN)
    kills = Fraction(
        sum(chance for chance, _, dead in outcomes if unit in dead and sort == "damage"), CERTAIN
    )
    target = dry_run.summoned.get(unit) or adapter.reader.unit(adapter.state.units[unit])
    tile = adapter.reader.pos(subject) if sort in _PLACING else None
    figures = min(amounts), amounts[0], max(amounts)
    return Forecast(
        target, sort, name, *figures, happens, kills * (1 - stray), stray, tile, key[:2] in dry_run.answers
    )


class _DryRun:
    def __init__(self, adapter: EngineAdapter, actor: EngineUnit, action: Action, act: Act) -> None:
        self._clerk, self._actor, self._action = adapter, actor, action
        self._stand = adapter.tile(act.pos)
        self._target, self._tile = adapter.aim(actor, action, act.target)
        self.summoned: dict[int, Unit] = {}  # as they would appear
        self.answers: set[tuple[int, Sort]] = set()  # what other units do, and to whom

    def outcomes(self, focus: int) -> list[_Outcome]:
        """The likeliest first."""
        ways = self._clerk.state.outcomes
        ways.begin(MAX_ROLLS, focus)
        found = [self._run()]
        while ways.advance():
            found.append(self._run())
        return found

    def begin(self) -> int:
        """Uses the action in a dry run, which the caller rewinds. Returns the index of its first event."""
        state, referee = self._clerk.state, self._clerk.engine.referee
        unit = state.units[self._actor.id]
        referee.begin_dry_run(unit, self._stand, 0)
        first = referee.events.count
        referee.actions.use(unit, self._action, self._target, aim_of(state, unit, self._target, self._tile))
        return first

    def _run(self) -> _Outcome:
        state, referee = self._clerk.state, self._clerk.engine.referee
        first, amounts = self.begin(), defaultdict[_Key, int](int)
        for raw in referee.events.slots[first : referee.events.count]:
            sort = _SORTS.get(raw.kind)
            if sort and raw.actor != self._actor.id:
                self.answers.add((raw.target, sort))
            if sort == "summon":
                self.summoned[raw.target] = self._clerk.reader.unit(state.units[raw.target])
            if sort in _PLACING:
                amounts[raw.target, sort, state.units[raw.target].tile] = 1
            elif sort:
                key = raw.target, sort, raw.subject if sort in ("give", "gain", "lose") else 0
                amounts[key] = raw.amount + (0 if sort == "gain" else amounts[key])
        dead = {each for each, _, _ in amounts if not state.units[each].is_alive()}
        state.rewind()
        return state.outcomes.chance, dict(amounts), dead
