"""The turn queue above the board and the action bar below it."""

from collections.abc import Callable
from functools import partial

from game.battle import Unit
from game.battle.advice.adviser import Offer
from game.content import Level
from game.messages import named, say, say_count, sentences
from game.view.battle.selection import Selection
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.ui import CENTER, Box, Button, Pane, Portrait, Rect, Row, Text, Widget, button

QUEUE_HEIGHT = 52
ACTION_BAR_HEIGHT = 62
_ABOVE_THE_HINT = 50  # which may take two lines
_BUTTON_WIDTH = 118  # about, with a title
_LAST_KEY = 9
_QUEUE_STEP = 40


def queue_length(width: float) -> int:
    return int((width - 170) / _QUEUE_STEP)


def queue_bar(level: Level, queue: list[tuple[int, Unit]], inspect: Callable[[Unit], object]) -> Widget:
    parts: list[Widget] = [Text(say("Now"), theme.SMALL, theme.GOLD, bold=True)]
    for index, (round_number, unit) in enumerate(queue):
        if index and round_number != queue[index - 1][0]:
            parts.append(
                Text(say("Round {round}", round=round_number), theme.SMALL, theme.MUTED, align=CENTER)
            )
        kind, first = level.unit_types[unit.type], index == 0
        face = Portrait(kind.icon, kind.symbol, unit.side, 36 if first else 30)
        parts.append(
            Button(
                face,
                theme.GOLD if first else theme.CLEAR,
                (3, 3),
                21,
                height=42 if first else 36,
                name=f"Queue {index}",
                action=partial(inspect, unit),
                tip=say("{unit}, {health} health", unit=named(unit.name), health=unit.health),
            )
        )
    return Box(Row(parts, 4), theme.SUNKEN, (theme.PAD, 0), 0)


def action_bar(
    selection: Selection,
    area: Rect,
    choose: Callable[[Selection, Offer], object],
    aim: Callable[[Selection, None], object],
    first_key: int = 1,
) -> Pane:
    """At the foot of the area. With more buttons than fit, their titles are left to their tips."""
    has_titles = (len(selection.offers) + 1) * roomier(_BUTTON_WIDTH) <= area.width

    def offer_button(number: int, offer: Offer) -> Button:
        trait, key = selection.action(offer.action), str(number) if number <= _LAST_KEY else None
        title, wait = offer.title, selection.cooldowns.get(offer.action)
        if wait:
            title = say_count("{action} ({count} turn)", "{action} ({count} turns)", wait, action=title)
        return button(
            sentences([key, title], "  ") if has_titles else key or "",
            partial(choose, selection, offer),
            name=f"action {offer.action}",
            icon="hourglass" if wait else trait.icon,
            tip=sentences(trait.text) if has_titles else trait.tip,
            key=key,
            refusal=offer.refusal,
            color=theme.ACCENT if offer == selection.aiming else theme.RAISED,
            points=14,
        )

    buttons = [offer_button(*each) for each in enumerate(selection.offers, first_key)]
    if selection.aiming:
        buttons.append(
            button(say("Cancel"), partial(aim, selection, None), key="escape", name="cancel", points=14)
        )
    bar = Box(Row(buttons, 4), theme.PANEL, (4, 4))
    return Pane("actions", bar, area._replace(height=area.height - _ABOVE_THE_HINT), (0.5, 1))
