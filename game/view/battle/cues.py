"""How each event of a battle is shown.

A rule may act for a unit that has just died, or fall on one, so no cue counts on a token being there.
"""

from collections.abc import Callable
from dataclasses import replace

from direct.interval.FunctionInterval import Wait

from game.battle import events
from game.messages import Message, Words, listing, named, say
from game.view.battle.traits import pool_color
from game.view.battle.troops import Troops
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.play.playback import Cue
from game.view.scene import effects
from game.view.scene.intervals import Interval

_SPELL_SECONDS = 0.45
_LOOK_SECONDS = 0.1
_WOUND = theme.rgb(0xFF8168)

Ending = Callable[[], Interval | None]


def cue_for(troops: Troops, event: events.Event) -> Cue:
    match event:
        case events.Moved():
            return _moved(troops, event)
        case events.Died():
            return _died(troops, event)
        case events.Struck():
            return _struck(troops, event)
        case events.Healed():
            return _healed(troops, event)
        case events.Given():
            return _given(troops, event)
        case events.Resurrected():
            return _resurrected(troops, event)
        case events.Gained():
            return _gained(troops, event)
        case events.Lost():
            return _lost(troops, event)
        case events.Wasted():
            return _delivered(
                troops, event, theme.MUTED, lambda: _label(troops, event, say("no effect"), theme.STEEL)
            )
        case events.EffectEvent():
            return _delivered(troops, event, theme.WHITE, lambda: None)
    return Cue()


def _moved(troops: Troops, event: events.Moved) -> Cue:
    unit, tiles = event.unit, (event.unit.pos, *event.path)
    seconds = effects.slide_seconds(len(event.path))
    return Cue(
        (unit.id, *tiles),
        seconds,
        lambda: effects.slide(troops.tokens[unit.id].node, tiles, seconds),
        lead=0.14,
    )


def _died(troops: Troops, event: events.Died) -> Cue:
    unit = event.unit
    return Cue(
        (unit.id, unit.pos),
        effects.FADE_SECONDS,
        lambda: next((effects.fade(node, 1, 0) for node in troops.nodes(unit.id)), None),
        lambda: troops.bury(unit.id, unit.pos, unit.side),
    )


def _struck(troops: Troops, event: events.Struck) -> Cue:
    unit, target, blow, cause = event.unit, event.target, event.blow, event.cause
    color = theme.GOLD if event.stray else theme.PALETTE[unit.side].walk

    def end() -> Interval:
        troops.set_health(target.id, event.health)
        notes = [say("stray blow!")] * event.stray + [say("critical!")] * blow.critical
        notes += [say("evaded")] * blow.evaded + [named(cause.name)] * bool(cause.name and not cause.action)
        ink = theme.STEEL if blow.evaded else theme.GOLD if blow.critical or event.stray else _WOUND
        size = 0.8 if blow.evaded else 1.35 if blow.critical else 1
        return _label(troops, event, f"−{event.damage}", ink, listing(notes), size)

    return _delivered(troops, event, theme.VIOLET if cause.animation == "spell" else color, end)


def _healed(troops: Troops, event: events.Healed) -> Cue:
    def end() -> Interval:
        troops.set_health(event.target.id, event.health)
        note = say("critical heal") if event.blow.critical else say("heal")
        return _label(troops, event, f"+{event.amount}", theme.HEAL, note)

    return _delivered(troops, event, theme.HEAL, end)


def _given(troops: Troops, event: events.Given) -> Cue:
    color = pool_color(troops.traits.pool(event.target.id, event.pool))

    def end() -> Interval:
        troops.set_pool(event.target.id, event.pool, event.left)
        return _label(troops, event, f"{event.amount:+}".replace("-", "−"), color, event.pool_name)

    return _delivered(troops, event, color, end)


def _resurrected(troops: Troops, event: events.Resurrected) -> Cue:
    def end() -> Interval:
        troops.raise_up(event.target.id, event.target.pos, event.health)
        return _label(troops, event, f"+{event.health}", theme.HEAL, say("resurrected"))

    return _delivered(troops, event, theme.WHITE, end)


def _gained(troops: Troops, event: events.Gained) -> Cue:
    """A status that changes the token's look speaks for itself."""
    badges = [troops.traits.badge(mark.id, event.turns) for mark in event.statuses]
    names: list[Message] = [troops.traits.status_name(badge.id) for badge in badges if not badge.look]

    def end() -> Interval | None:
        troops.add_badges(event.target.id, badges)
        return _label(troops, event, "", theme.STATUS, listing(names), 1.2) if names else None

    if _is_quiet(event) and not names:
        return Cue((event.target.id,), _LOOK_SECONDS, end)
    return _delivered(troops, event, theme.STATUS, end)


def _lost(troops: Troops, event: events.Lost) -> Cue:
    def end() -> None:
        troops.remove_badges(event.target.id, {mark.id for mark in event.statuses})

    cue = _delivered(troops, event, theme.STEEL, end)
    return cue if event.action else replace(cue, touches=(event.target.id,), seconds=0, begin=end, lead=0)


def _is_quiet(event: events.EffectEvent) -> bool:
    """What a unit's own passive does for it holds nobody up."""
    return event.is_on_itself and not event.action and not isinstance(event, events.Struck)


def _delivered(troops: Troops, event: events.EffectEvent, color: Color, end: Ending) -> Cue:
    """The way from the user to the target, as the rule names it or as is usual for the event."""
    unit, target, cause = event.unit, event.target, event.cause
    is_blow = isinstance(event, events.Struck)
    animation = cause.animation or ("blink" if is_blow else "glow" if event.is_on_itself else "spell")
    line = event.line if isinstance(event, events.Struck) else (target.pos,)
    blinks = animation == "blink" or (is_blow and animation == "spell")
    seconds = effects.BLINK_SECONDS if blinks else _SPELL_SECONDS

    def begin() -> Interval:
        for paid in cause.paid:
            troops.set_pool(unit.id, paid.pool, paid.left)
        if animation == "glow":
            return effects.glow(troops.stage, target.pos, color, seconds)
        wait = effects.blink(*troops.nodes(unit.id, target.id)) if blinks else Wait(seconds)
        return effects.with_arrow(troops.stage, (unit.pos, *line), color, wait)

    if _is_quiet(event):
        return Cue((unit.id,), seconds / 2, end=end)
    joins = (type(event).__name__, unit, cause.action, cause.name) if cause.spreads else None
    return Cue((unit.id, target.id, *line), seconds, begin, end, seconds * (0.8 if blinks else 1), joins)


def _label(
    troops: Troops, event: events.EffectEvent, text: Words, color: Color, note: Words = "", size: float = 1
) -> Interval:
    return effects.floating_label(troops.stage, event.target.pos, text, color, note, size)
