"""The turn queue above the board and the action bar below it."""

from collections.abc import Callable
from functools import partial

from game.battle import Unit
from game.battle.adviser import Offer
from game.content import Level
from game.view.battle.selection import Selection
from game.view.paint import theme
from game.view.ui import CENTER, Action, Box, Button, Portrait, Row, Text, Widget, button

QUEUE_HEIGHT = 52
ACTION_BAR_HEIGHT = 48
_QUEUE_STEP = 40
_ACTIONS = {
    "strike": ("sword", "Hit an enemy in range, walking up to it first"),
    "shoot": ("bow", "Spend an arrow on any enemy"),
    "smite": ("bolt", "Spend half the mana on a blow that ignores armour and evasion"),
    "heal": ("heart", "Heal any ally, for no mana"),
    "resurrect": ("grave", "Spend all the mana to bring a fallen ally back at half health"),
    "resupply": ("quiver", "Give a shooter the arrows of its last turn"),
    "defend": ("shield", "End its turn on guard"),
    "meditate": ("drop", "End its turn and regain mana"),
}


def queue_length(width: float) -> int:
    return int((width - 170) / _QUEUE_STEP)


def queue_bar(level: Level, queue: list[tuple[int, Unit]], inspect: Callable[[Unit], object]) -> Widget:
    parts: list[Widget] = [Text("Now", theme.SMALL, theme.GOLD, bold=True)]
    for index, (round_number, unit) in enumerate(queue):
        if index and round_number != queue[index - 1][0]:
            parts.append(Text(f"Round {round_number}", theme.SMALL, theme.MUTED, align=CENTER))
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
                tip=f"{unit.name}, {unit.health} health",
            )
        )
    return Box(Row(parts, 4), theme.SUNKEN, (theme.PAD, 0), 0)


def action_bar(selection: Selection, choose: Callable[[Offer], object], cancel: Action) -> Widget:
    buttons = [
        button(
            f"{number}  {offer.action.title()}",
            partial(choose, offer),
            name=offer.action.title(),
            icon=_ACTIONS[offer.action][0],
            tip=_ACTIONS[offer.action][1],
            key=str(number),
            refusal=offer.refusal,
            color=theme.ACCENT if offer == selection.aiming else theme.RAISED,
            points=14,
        )
        for number, offer in enumerate(selection.offers, 1)
    ]
    if selection.aiming:
        buttons.append(button("Cancel", cancel, key="escape", points=14))
    return Box(Row(buttons, 4), theme.PANEL, (4, 4))
