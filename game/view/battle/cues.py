"""How each event of a battle is shown."""

from collections.abc import Callable

from direct.interval.FunctionInterval import Wait

from game.battle import events
from game.view.battle.troops import Troops
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.play.playback import Cue
from game.view.scene import effects
from game.view.scene.intervals import Interval

_SPELL_SECONDS = 0.45
_SMITE = theme.rgb(0xC58CFF)


def cue_for(troops: Troops, event: events.Event) -> Cue:
    match event:
        case events.Moved():
            return _moved(troops, event)
        case events.Struck():
            return _struck(troops, event)
        case events.Died():
            return _died(troops, event)
        case events.Healed():
            note = "critical heal" if event.blow.critical else "heal"
            return _helped(troops, event, f"+{event.amount}", note, theme.HEAL, health=event.health)
        case events.Resupplied():
            return _helped(troops, event, f"+{event.amount}", "arrows", theme.GOLD, arrows=event.arrows)
        case events.Resurrected():
            return _resurrected(troops, event)
        case events.Meditated():
            return _meditated(troops, event)
        case events.Guarded() | events.Unguarded():
            return _guard_changed(troops, event)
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


def _struck(troops: Troops, event: events.Struck) -> Cue:
    unit, target, blow = event.unit, event.target, event.blow
    color = (
        _SMITE if event.action == "smite" else theme.GOLD if event.stray else theme.PALETTE[unit.side].walk
    )

    def begin() -> Interval:
        attacker = troops.tokens[unit.id]
        attacker.change(arrows=_if_shown(attacker.look.arrows, event.arrows))
        attacker.change(mana=_if_shown(attacker.look.mana, event.mana))
        blinks = effects.blink(attacker.node, troops.tokens[target.id].node)
        return effects.with_arrow(troops.stage, (unit.pos, *event.line), color, blinks)

    def end() -> Interval:
        troops.tokens[target.id].change(health=event.health)
        notes = ["stray blow!"] * event.stray + ["critical!"] * blow.critical + ["evaded"] * blow.evaded
        ink = (
            theme.STEEL
            if blow.evaded
            else theme.GOLD
            if blow.critical or event.stray
            else theme.rgb(0xFF8168)
        )
        size = 0.8 if blow.evaded else 1.35 if blow.critical else 1
        return effects.floating_label(
            troops.stage, target.pos, f"−{event.damage}", ink, ", ".join(notes), size
        )

    # A smite may strike a whole army at once.
    spreads = (
        event.action == "smite" and (magic := troops.kind(unit.id).abilities.magic) and magic.smite == "all"
    )
    touches, lead = (unit.id, target.id, *event.line), effects.BLINK_SECONDS * 0.8
    return Cue(
        touches, effects.BLINK_SECONDS, begin, end, lead, joins=("smite", unit.id) if spreads else None
    )


def _died(troops: Troops, event: events.Died) -> Cue:
    unit = event.unit
    return Cue(
        (unit.id, unit.pos),
        effects.FADE_SECONDS,
        lambda: effects.fade(troops.tokens[unit.id].node, 1, 0),
        lambda: troops.bury(unit.id, unit.pos, unit.side),
    )


def _helped(
    troops: Troops, event: events.TargetEvent, text: str, note: str, color: Color, **gauges: int
) -> Cue:
    def end() -> Interval:
        troops.tokens[event.target.id].change(**gauges)
        return effects.floating_label(troops.stage, event.target.pos, text, color, note)

    return _spell(troops, event, color, end)


def _resurrected(troops: Troops, event: events.Resurrected) -> Cue:
    target = event.target

    def end() -> Interval:
        troops.tokens[event.unit.id].change(mana=event.mana)
        del troops.graves[target.id]
        troops.draw_graves()
        troops.add(troops.battle.unit(target.id), target.pos, health=event.health, dim=True)
        return effects.floating_label(troops.stage, target.pos, f"+{event.health}", theme.HEAL, "resurrected")

    return _spell(troops, event, theme.WHITE, end)


def _spell(troops: Troops, event: events.TargetEvent, color: Color, end: Callable[[], Interval]) -> Cue:
    unit, target = event.unit, event.target

    def begin() -> Interval:
        return effects.with_arrow(troops.stage, (unit.pos, target.pos), color, Wait(_SPELL_SECONDS))

    return Cue((unit.id, target.id, target.pos), _SPELL_SECONDS, begin, end, _SPELL_SECONDS)


def _meditated(troops: Troops, event: events.Meditated) -> Cue:
    def begin() -> None:
        troops.tokens[event.unit.id].change(mana=event.mana)

    def end() -> Interval:
        return effects.floating_label(troops.stage, event.unit.pos, f"+{event.amount}", theme.MANA, "mana")

    return Cue((event.unit.id,), _SPELL_SECONDS / 2, begin, end)


def _guard_changed(troops: Troops, event: events.Guarded | events.Unguarded) -> Cue:
    up = isinstance(event, events.Guarded)

    def begin() -> None:
        troops.tokens[event.unit.id].change(shielded=up and event.shield, vanished=up and event.vanish)

    return Cue((event.unit.id,), 0.1 * up, begin)


def _if_shown(shown: int | None, value: int) -> int | None:
    return None if shown is None else value
