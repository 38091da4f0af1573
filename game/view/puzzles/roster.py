"""The player's units side by side, as a puzzle is worked out from what each can deal."""

from game.battle import Battle, Unit
from game.content import UnitType
from game.messages import named, say
from game.view.paint import theme
from game.view.ui import Box, Column, Icon, Portrait, Row, Text, Widget, explained, grid, spring

_ROW = 21
# Shorter than a card's text. No mod changes a puzzle's units, and a test holds these to their files.
_KNACKS = {
    "banner": say("+50% within 2 tiles"),
    "brute": say("may shove 2 tiles"),
    "catapult": say("splashes, from afar"),
    "eagle": say("flies over water"),
    "frost-mage": say("reaches 3 tiles"),
    "warlord": say("+50% below half health"),
}


def roster(battle: Battle, height: float) -> Widget:
    """In the same order for the whole puzzle, with the damage as it is where each now stands."""
    ids = (number for number, placed in enumerate(battle.level.placements) if placed.side == 1)
    units = list(map(battle.unit, ids))
    is_low = len(units) * (_ROW + 2) + 6 > height  # as with large text, which leaves the knacks to tips
    rows = [_row(unit, battle.level.unit_types[unit.type], is_low) for unit in units]
    return Box(grid(rows, 2, 6, 2) if is_low else Column([*rows, spring()], 2), theme.SUNKEN, (8, 6))


def _row(unit: Unit, kind: UnitType, is_brief: bool) -> Widget:
    is_done = unit.acted or not unit.health
    ink, muted = (theme.DISABLED, theme.DISABLED) if is_done else (theme.TEXT, theme.MUTED)
    parts = [
        Portrait(kind.icon, kind.symbol, unit.side, 20, dim=is_done),
        Icon("sword", muted, 13),
        Text(str(unit.attack_damage), 14, ink, bold=True, width=18),
        Text(named(unit.name), theme.SMALL, ink),
    ]
    knack = _KNACKS.get(unit.type, "")
    if is_brief:
        return explained(Row(parts, 4, height=_ROW), f"roster {unit.id}", knack)
    return Row([*parts, Text(knack, theme.SMALL - 1, muted, grow=1)], 4, height=_ROW)
