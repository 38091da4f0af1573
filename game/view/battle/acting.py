"""What a unit's model does in the cue of an event. A unit with no model leaves the cue as it is."""

from collections.abc import Callable
from dataclasses import replace

from direct.interval.FunctionInterval import Wait

from game.battle import events
from game.view.play.playback import Cue
from game.view.scene import effects
from game.view.scene.figures import Figure, Figures
from game.view.scene.intervals import Interval, parallel, sequence

_LONGEST_CLIP = 1.0  # seconds; a longer one is hurried, so that no model holds the game up
_LYING_SECONDS = 0.25
_STRIDE = 1.8  # how much longer than a circle's slide a walk takes


def has_clip(figures: Figures, unit_id: int, role: str) -> bool:
    return _length(figures, unit_id, role) > 0


def walk_seconds(figures: Figures, unit_id: int, steps: int) -> float:
    seconds = effects.slide_seconds(steps)
    return min(effects.LONGEST_SLIDE, seconds * _STRIDE) if has_clip(figures, unit_id, "walk") else seconds


def acted(figures: Figures, event: events.Event, cue: Cue) -> Cue:
    match event:
        case events.Moved():
            tiles = event.unit.pos, *event.path
            return _with(figures, event.unit.id, cue, 0, lambda figure: figure.walk(tiles, cue.seconds))
        case events.Died() if seconds := _length(figures, event.unit.id, "death"):
            seconds += _LYING_SECONDS
            return _with(
                figures,
                event.unit.id,
                cue,
                seconds,
                lambda each: each.play("death", min(seconds, _LONGEST_CLIP)),
            )
        case events.Shifted() if event.is_on_itself:
            return _with(figures, event.unit.id, cue, 0, lambda figure: figure.face(event.unit.pos, event.to))
        case events.Struck() if not event.is_on_itself:
            return _struck(figures, event, cue)
        case events.EffectEvent() if event.action and not event.is_on_itself:
            return _with(
                figures, event.unit.id, cue, 0, lambda each: each.face(event.unit.pos, event.target.pos)
            )
    return cue


def _struck(figures: Figures, event: events.Struck, cue: Cue) -> Cue:
    seconds = max(cue.seconds, _length(figures, event.unit.id, "attack"))

    def strike(figure: Figure) -> Interval:
        if figure.doing == "death":  # a rule may strike for one that is falling
            return Wait(0)
        blow = sequence(figure.play("attack", seconds), figure.rest)
        return parallel(figure.face(event.unit.pos, event.target.pos), blow)

    return _with(figures, event.unit.id, cue, seconds - cue.seconds, strike)


def _length(figures: Figures, unit_id: int, role: str) -> float:
    figure = figures.get(unit_id)
    return min(figure.seconds(role), _LONGEST_CLIP) if figure else 0


def _with(
    figures: Figures, unit_id: int, cue: Cue, head_start: float, act: Callable[[Figure], Interval]
) -> Cue:
    """The figure is looked for when the cue begins, as an earlier event may bring or bury it."""

    def begin() -> Interval | None:
        own, figure = cue.begin(), figures.get(unit_id)
        if figure is None:
            return own
        return act(figure) if own is None else parallel(act(figure), sequence(Wait(head_start), own))

    return replace(
        cue, begin=begin, seconds=cue.seconds + head_start, lead=cue.lead and cue.lead + head_start
    )
