"""Turns what the engine has noted of an order into events."""

from dataclasses import replace
from typing import Literal, cast

from game.battle import events
from game.battle.events import Cause, EffectEvent, Event, StatusEvent, Who
from game.battle.reader import Reader
from game.content import Side, gap
from game.engine.mechanics.events import Event as Note
from game.engine.mechanics.events import EventKind, Events
from game.engine.mechanics.order import Order
from game.engine.mechanics.scenario_runner import OUT_OF_ROUNDS, ROUT
from game.engine.mechanics.stats import NAMES
from game.engine.model.words import NONE

_NO_CAUSE = Cause()


class Chronicle:
    """The start of an action or a passive, and a cost, become the `cause` of the events after them."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._names = reader.book.names
        self._cause = _NO_CAUSE
        self._unanswered: Who | None = None  # the user of an action that has had no effect so far

    def read(self, notes: Events, order: Order) -> list[Event]:
        told: list[Event] = []
        for note in notes.slots[: notes.count]:
            kind = note.kind
            if kind is EventKind.MOVED:
                path = self._reader.path(order.walk)
                told.append(events.Moved(self._actor(note), path, note.amount, note.result))
            elif kind is EventKind.PAID:
                paid = events.Paid(self._names.pools[note.subject], note.result)
                self._cause = replace(self._cause, paid=(*self._cause.paid, paid))
            elif kind is EventKind.DIED:
                told.append(events.Died(self._reader.who(note.target, note.target_tile)))
            elif kind in _EFFECTS and note.effect != NONE:
                _append(told, self._effect(note, order))
            else:
                self._close_action(told)
                self._begin(note, order, told)
        self._close_action(told)
        return told

    def _actor(self, note: Note) -> Who:
        return self._reader.who(note.actor, note.actor_tile)

    def _close_action(self, told: list[Event]) -> None:
        if user := self._unanswered:
            told.append(events.Wasted(user, user, self._cause))
        self._unanswered, self._cause = None, _NO_CAUSE

    def _begin(self, note: Note, order: Order, told: list[Event]) -> None:
        state, level = self._reader.state, self._reader.book.level
        match note.kind:
            case EventKind.USED:
                key, rule = self._names.actions[note.subject]
                self._cause = Cause(key, (), "", rule.animation or "", rule.area != 0, rule.name or "")
                self._unanswered = self._actor(note)
            case EventKind.TRIGGERED:
                name, spreads = self._names.passives[note.subject]
                self._cause = Cause(spreads=spreads, name=name)
            case EventKind.TURN_ENDED:
                told.append(events.TurnEnded(cast(Side, note.amount), state.round))
            case EventKind.BATTLE_ENDED:
                cause = _ENDINGS.get(note.subject, "goal")
                told.append(events.BattleEnded(cast(Side, note.amount) or None, cause, max(note.subject, 0)))
            case EventKind.HAPPENED:
                if (cue := level.events[note.subject]).say:
                    told.append(events.Said(cue.say, cue.speaker or ""))
            case EventKind.ARRIVED:
                told.append(events.Arrived(self._actor(note), note.result))
            case EventKind.HELD:
                goal = level.goals[note.subject]
                told.append(events.Holding(note.subject, goal.side, note.amount, goal.rounds))
            case _:
                _append(told, self._effect(note, order))

    def _effect(self, note: Note, order: Order) -> EffectEvent:
        cause, says = self._cause, "" if note.effect == NONE else self._names.effects[note.effect].says
        if cause.paid:
            self._cause = replace(cause, paid=())
        self._unanswered = None
        unit, target = self._actor(note), self._reader.who(note.target, note.target_tile)
        head = unit, target, replace(cause, says=says) if says else cause
        match note.kind:
            case EventKind.STRUCK:
                way = self._reader.path(order.line) if cause.action and not note.stray else ()
                is_the_way = way[-1:] == (target.pos,) and gap(unit.pos, way[0]) == 1
                line = way if is_the_way else (target.pos,)
                return events.Struck(*head, note.amount, note.result, self._blow(note), line, note.stray)
            case EventKind.HEALED:
                return events.Healed(*head, note.amount, note.result, self._blow(note))
            case EventKind.REVIVED:
                return events.Resurrected(*head, note.result)
            case EventKind.SUMMONED:
                return events.Summoned(*head, note.result)
            case EventKind.JUMPED:
                return events.Shifted(*head, self._reader.pos(note.result), "jump")
            case EventKind.PUSHED:
                is_pull = (self._names.effects[note.effect].push or 0) < 0
                return events.Shifted(*head, self._reader.pos(note.result), "pull" if is_pull else "push")
            case EventKind.GIVEN:
                key = self._names.pools[note.subject]
                pool = self._reader.book.pools[self._reader.state.units[note.target].kind.index][key]
                return events.Given(*head, key, note.amount, note.result, pool.name or "", pool.one or "")
        status = self._names.statuses[note.subject]
        says = status.rule.gained if note.kind is EventKind.GAINED else status.rule.lost
        marks = (events.Mark(status.id, says, "" if says else status.name),)
        return (
            events.Gained(*head, marks, note.amount)
            if note.kind is EventKind.GAINED
            else events.Lost(*head, marks)
        )

    def _blow(self, note: Note) -> events.Blow:
        blow, divide = note.blow, self._names.effects[note.effect].divide
        divisor_name = divide.name if divide and blow.divisor > 1 else ""
        is_named = blow.armor > 0 and blow.armor_passive != NONE
        armor_name = self._names.passives[blow.armor_passive].name if is_named else ""
        usual = self._reader.state.units[note.actor].kind.attack_damage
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


def _append(told: list[Event], event: EffectEvent) -> None:
    """Statuses that come or go together are one event."""
    last = told[-1] if told else None
    if isinstance(event, StatusEvent) and isinstance(last, StatusEvent):
        is_alike = replace(last, statuses=event.statuses, cause=replace(last.cause, paid=())) == event
        if is_alike and event.statuses[0] not in last.statuses:
            told[-1] = replace(last, statuses=last.statuses + event.statuses)
            return
    told.append(event)
