"""The player's units side by side, as a puzzle is worked out from what each can deal."""

from game.battle import Battle, Unit
from game.content import UnitType
from game.messages import named, say
from game.view.paint import theme
from game.view.ui import Box, Column, Icon, Portrait, Row, Text, Widget, spring

_KNACKS = {
    "banner": say("+50% within 2 tiles"),
    "brute": say("may shove 2 tiles"),
    "catapult": say("splashes, from afar"),
    "eagle": say("flies over water"),
    "frost-mage": say("reaches 3 tiles"),
    "warlord": say("+50% below half health"),
}


def roster(battle: Battle) -> Widget:
    """In the same order for the whole puzzle, with the damage as it is where each now stands."""
    ids = (number for number, placed in enumerate(battle.level.placements) if placed.side == 1)
    rows = [_row(unit, battle.level.unit_types[unit.type]) for unit in map(battle.unit, ids)]
    return Box(Column([*rows, spring()], 2), theme.SUNKEN, (8, 6))


def _row(unit: Unit, kind: UnitType) -> Widget:
    is_done = unit.acted or not unit.health
    ink, muted = (theme.DISABLED, theme.DISABLED) if is_done else (theme.TEXT, theme.MUTED)
    parts = [
        Portrait(kind.icon, kind.symbol, unit.side, 20, dim=is_done),
        Icon("sword", muted, 13),
        Text(str(unit.attack_damage), 14, ink, bold=True, width=18),
        Text(named(unit.name), theme.SMALL, ink),
        Text(_KNACKS.get(unit.type, ""), theme.SMALL - 1, muted, grow=1),
    ]
    return Row(parts, 4, height=21)
