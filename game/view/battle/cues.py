"""How each event of a battle is shown.

A rule may act for a unit that has just died, or fall on one, so no cue counts on a token being there.
"""

from collections.abc import Callable
from dataclasses import replace

from direct.interval.FunctionInterval import Wait

from game.battle import events
from game.messages import Message, Words, listing, named, say
from game.view.battle.acting import acted, has_clip, walk_seconds
from game.view.battle.announcements import Announcements
from game.view.battle.traits import pool_color
from game.view.battle.troops import Troops
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.play.playback import Cue
from game.view.scene import effects
from game.view.scene.intervals import Interval, parallel

_SPELL_SECONDS = 0.45
_LOOK_SECONDS = 0.1
_SHOVE_SECONDS, _HOP_SECONDS = 0.3, 0.5
_PAUSE_SECONDS = 0.8  # for the eye to find what the level says or counts
_WOUND = theme.rgb(0xFF8168)

Ending = Callable[[], Interval | None]


def cue_for(troops: Troops, event: events.Event) -> Cue:
    return acted(troops.stage.figures, event, _plain_cue(troops, event))


def _plain_cue(troops: Troops, event: events.Event) -> Cue:
    match event:
        case events.Moved():
            return _moved(troops, event)
        case events.Placed():
            return _placed(troops, event)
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
        case events.Shifted():
            return _shifted(troops, event)
        case events.Summoned():
            return _summoned(troops, event)
        case events.Arrived():
            return _arrived(troops, event)
        case events.Holding():
            return _holding(troops, event)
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


def speech(announcements: Announcements, event: events.Said) -> Cue:
    return Cue((), _PAUSE_SECONDS, lambda: announcements.tell(spoken(event)), is_barrier=True)


def spoken(event: events.Said) -> Message:
    return event.message() if event.speaker else named(event.text)


def _placed(troops: Troops, event: events.Placed) -> Cue:
    unit = event.unit
    hops = (effects.hop(node, unit.pos, event.to, _SHOVE_SECONDS) for node in troops.nodes(unit.id))
    return Cue((unit.id,), _SHOVE_SECONDS, lambda: next(hops, None), lead=0)


def _moved(troops: Troops, event: events.Moved) -> Cue:
    unit, tiles = event.unit, (event.unit.pos, *event.path)
    seconds = walk_seconds(troops.stage.figures, unit.id, len(event.path))
    return Cue(
        (unit.id, *tiles),
        seconds,
        lambda: next((effects.slide(node, tiles, seconds) for node in troops.nodes(unit.id)), None),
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
        troops.bring(event.target.id, event.target.pos, event.health)
        return _label(troops, event, f"+{event.health}", theme.HEAL, say("resurrected"))

    return _delivered(troops, event, theme.WHITE, end)


def _shifted(troops: Troops, event: events.Shifted) -> Cue:
    unit, target, cause = event.unit, event.target, event.cause
    move, seconds = (effects.hop, _HOP_SECONDS) if event.how == "jump" else (effects.shove, _SHOVE_SECONDS)

    def begin() -> Interval | None:
        _pay(troops, event)
        return next((move(node, target.pos, event.to, seconds) for node in troops.nodes(target.id)), None)

    joins = ("shift", unit, cause.action, cause.name) if cause.spreads else None
    return Cue((unit.id, target.id, target.pos, event.to), seconds, begin, lead=seconds, joins=joins)


def _summoned(troops: Troops, event: events.Summoned) -> Cue:
    def end() -> Interval:
        troops.bring(event.target.id, event.target.pos, event.health)
        glow = effects.glow(troops.stage, event.target.pos, theme.VIOLET, _SPELL_SECONDS)
        return parallel(glow, _label(troops, event, "", theme.VIOLET, say("summoned"), 1.2))

    return _delivered(troops, event, theme.VIOLET, end)


def _arrived(troops: Troops, event: events.Arrived) -> Cue:
    unit, stage = event.unit, troops.stage
    colors = theme.PALETTE[unit.side]

    def begin() -> Interval:
        node = troops.bring(unit.id, unit.pos, event.health, dim=False)
        return parallel(effects.fade(node, 0, 1), effects.glow(stage, unit.pos, colors.token, _SPELL_SECONDS))

    return Cue(
        (unit.id, unit.pos),
        _SPELL_SECONDS,
        begin,
        lambda: effects.floating_label(stage, unit.pos, "", colors.text, say("arrives"), 1.2),
        lead=_LOOK_SECONDS,
    )


def _holding(troops: Troops, event: events.Holding) -> Cue:
    tiles, color = troops.battle.level.goals[event.goal].tiles, theme.PALETTE[event.side].text
    count, note = f"{event.rounds}/{event.needed}", say("held") if event.rounds else say("hold broken")
    return Cue(
        (),
        _PAUSE_SECONDS / 2,
        end=lambda: effects.floating_label(troops.stage, tiles[len(tiles) // 2], count, color, note, 1.3),
        is_barrier=True,
    )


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
        _pay(troops, event)
        if animation == "glow":
            return effects.glow(troops.stage, target.pos, color, seconds)
        blinking = [target.id] if has_clip(troops.stage.figures, unit.id, "attack") else [unit.id, target.id]
        wait = effects.blink(*troops.nodes(*blinking)) if blinks else Wait(seconds)
        return effects.with_arrow(troops.stage, (unit.pos, *line), color, wait)

    if _is_quiet(event):
        return Cue((unit.id,), seconds / 2, end=end)
    joins = (type(event).__name__, unit, cause.action, cause.name) if cause.spreads else None
    return Cue((unit.id, target.id, *line), seconds, begin, end, seconds * (0.8 if blinks else 1), joins)


def _pay(troops: Troops, event: events.EffectEvent) -> None:
    for paid in event.cause.paid:
        troops.set_pool(event.unit.id, paid.pool, paid.left)


def _label(
    troops: Troops, event: events.EffectEvent, text: Words, color: Color, note: Words = "", size: float = 1
) -> Interval:
    return effects.floating_label(troops.stage, event.target.pos, text, color, note, size)
