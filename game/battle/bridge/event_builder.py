"""Turns the engine's numeric record of an order into the frozen events of `game.battle.events`."""

from dataclasses import replace
from typing import Literal, cast

from game.battle import events
from game.battle.bridge.reader import StateReader
from game.battle.events import Cause, EffectEvent, Event, StatusEvent, Who
from game.content import Side, gap
from game.engine.mechanics.events import Event as EngineEvent
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.order import Order
from game.engine.mechanics.scenario_runner import OUT_OF_ROUNDS, ROUT
from game.engine.mechanics.stats import NAMES
from game.engine.model.words import NONE

_NO_CAUSE = Cause()


class EventBuilder:
    """The start of an action or a passive, and a cost, become the `cause` of the events after them."""

    def __init__(self, reader: StateReader) -> None:
        self._reader = reader
        self._names = reader.book.names
        self._cause = _NO_CAUSE
        self._unanswered: Who | None = None  # the user of an action that has had no effect so far

    def read(self, buffer: Events, order: Order) -> list[Event]:
        built: list[Event] = []
        for raw in buffer.slots[: buffer.count]:
            kind = raw.kind
            if kind is EventKind.MOVED:
                path = self._reader.path(order.walk)
                built.append(events.Moved(self._actor(raw), path, raw.amount, raw.result))
            elif kind is EventKind.PAID:
                paid = events.Paid(self._names.pools[raw.subject], raw.result)
                self._cause = replace(self._cause, paid=(*self._cause.paid, paid))
            elif kind is EventKind.DIED:
                built.append(events.Died(self._reader.who(raw.target, raw.target_tile)))
            elif kind in _EFFECTS and raw.effect != NONE:
                _append(built, self._effect(raw, order))
            else:
                self._close_action(built)
                self._begin(raw, order, built)
        self._close_action(built)
        return built

    def _actor(self, raw: EngineEvent) -> Who:
        return self._reader.who(raw.actor, raw.actor_tile)

    def _close_action(self, built: list[Event]) -> None:
        if user := self._unanswered:
            built.append(events.Wasted(user, user, self._cause))
        self._unanswered, self._cause = None, _NO_CAUSE

    def _begin(self, raw: EngineEvent, order: Order, built: list[Event]) -> None:
        state, level = self._reader.state, self._reader.book.level
        match raw.kind:
            case EventKind.USED:
                key, rule = self._names.actions[raw.subject]
                self._cause = Cause(key, (), "", rule.animation or "", rule.area != 0, rule.name or "")
                self._unanswered = self._actor(raw)
            case EventKind.TRIGGERED:
                name, spreads = self._names.passives[raw.subject]
                self._cause = Cause(spreads=spreads, name=name)
            case EventKind.TURN_ENDED:
                built.append(events.TurnEnded(cast(Side, raw.amount), state.round))
            case EventKind.BATTLE_ENDED:
                cause = _ENDINGS.get(raw.subject, "goal")
                built.append(events.BattleEnded(cast(Side, raw.amount) or None, cause, max(raw.subject, 0)))
            case EventKind.HAPPENED:
                if (cue := level.events[raw.subject]).say:
                    built.append(events.Said(cue.say, cue.speaker or ""))
            case EventKind.ARRIVED:
                built.append(events.Arrived(self._actor(raw), raw.result))
            case EventKind.HELD:
                goal = level.goals[raw.subject]
                built.append(events.Holding(raw.subject, goal.side, raw.amount, goal.rounds))
            case _:
                _append(built, self._effect(raw, order))

    def _effect(self, raw: EngineEvent, order: Order) -> EffectEvent:
        cause, says = self._cause, "" if raw.effect == NONE else self._names.effects[raw.effect].says
        if cause.paid:
            self._cause = replace(cause, paid=())
        self._unanswered = None
        unit, target = self._actor(raw), self._reader.who(raw.target, raw.target_tile)
        head = unit, target, replace(cause, says=says) if says else cause
        match raw.kind:
            case EventKind.STRUCK:
                way = self._reader.path(order.line) if cause.action and not raw.stray else ()
                is_the_way = way[-1:] == (target.pos,) and gap(unit.pos, way[0]) == 1
                line = way if is_the_way else (target.pos,)
                return events.Struck(*head, raw.amount, raw.result, self._blow(raw), line, raw.stray)
            case EventKind.HEALED:
                return events.Healed(*head, raw.amount, raw.result, self._blow(raw))
            case EventKind.REVIVED:
                return events.Resurrected(*head, raw.result)
            case EventKind.SUMMONED:
                return events.Summoned(*head, raw.result)
            case EventKind.JUMPED:
                return events.Shifted(*head, self._reader.pos(raw.result), "jump")
            case EventKind.PUSHED:
                is_pull = (self._names.effects[raw.effect].push or 0) < 0
                return events.Shifted(*head, self._reader.pos(raw.result), "pull" if is_pull else "push")
            case EventKind.GIVEN:
                key = self._names.pools[raw.subject]
                pool = self._reader.book.pools[self._reader.state.units[raw.target].kind.index][key]
                return events.Given(*head, key, raw.amount, raw.result, pool.name or "", pool.one or "")
        status = self._names.statuses[raw.subject]
        says = status.rule.gained if raw.kind is EventKind.GAINED else status.rule.lost
        marks = (events.Mark(status.id, says, "" if says else status.name),)
        return (
            events.Gained(*head, marks, raw.amount)
            if raw.kind is EventKind.GAINED
            else events.Lost(*head, marks)
        )

    def _blow(self, raw: EngineEvent) -> events.Blow:
        blow, divide = raw.blow, self._names.effects[raw.effect].divide
        divisor_name = divide.name if divide and blow.divisor > 1 else ""
        is_named = blow.armor > 0 and blow.armor_passive != NONE
        armor_name = self._names.passives[blow.armor_passive].name if is_named else ""
        usual = self._reader.state.units[raw.actor].kind.attack_damage
        digits = (blow.boosts // NAMES**place % NAMES for place in (2, 1, 0) if blow.base != usual)
        boosts = tuple(dict.fromkeys(self._names.passives[digit - 1].name for digit in digits if digit))
        return events.Blow(
            blow.base,
            blow.armor,
            blow.critical,
            blow.evaded,
            blow.divisor,
            divisor_name,
            armor_name,
            blow.share,
            boosts,
            usual if boosts else 0,
        )


_EFFECTS = (
    EventKind.STRUCK,
    EventKind.HEALED,
    EventKind.REVIVED,
    EventKind.GIVEN,
    EventKind.GAINED,
    EventKind.LOST,
    EventKind.PUSHED,
    EventKind.JUMPED,
    EventKind.SUMMONED,
)
_ENDINGS: dict[int, Literal["rout", "rounds", "goal"]] = {ROUT: "rout", OUT_OF_ROUNDS: "rounds"}


def _append(built: list[Event], event: EffectEvent) -> None:
    """Statuses that come or go together are one event."""
    last = built[-1] if built else None
    if isinstance(event, StatusEvent) and isinstance(last, StatusEvent):
        is_alike = replace(last, statuses=event.statuses, cause=replace(last.cause, paid=())) == event
        if is_alike and event.statuses[0] not in last.statuses:
            built[-1] = replace(last, statuses=last.statuses + event.statuses)
            return
    built.append(event)
