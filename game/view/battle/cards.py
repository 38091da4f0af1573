"""A unit's card."""

from game.battle import Unit
from game.content import UnitType
from game.content.words import SIDE_NAMES, counted
from game.engine.blow import EVASION_DIVISOR
from game.engine.board import DIAGONAL, STRAIGHT
from game.view.paint import theme
from game.view.ui import RIGHT, Bar, Box, Column, Portrait, Row, Text, Widget, grid

CARD_HEIGHT = 118
ABILITY_ROOM = 74  # more, in a level whose units have abilities or luck


def needs_tall_card(kind: UnitType) -> bool:
    return bool(ability_text(kind) or kind.armor or kind.evasion or kind.critical_chance or kind.pi_factor)


def unit_card(unit: Unit, kind: UnitType, on_turn: bool, in_duel: bool = False) -> Widget:
    """In a duel nobody moves and all are in range, so its card is narrower."""
    title = Text(kind.name, theme.BODY + 2, bold=True, grow=1)
    status = Text(_status(unit, kind), theme.SMALL, theme.PALETTE[unit.side].text)
    share = unit.health / kind.max_health
    health = Row(
        [
            Bar(share, theme.health_color(share), theme.RAISED, grow=1, height=9),
            _of(unit.health, kind.max_health),
        ]
    )
    head = Row(
        [Portrait(kind.icon, kind.symbol, unit.side, 42), Column([Row([title, status]), health], 2, grow=1)]
    )
    stats: dict[str, object] = {"Strength" if in_duel else "Damage": kind.attack_damage}
    if not in_duel:
        stats["Range"] = "any" if unit.arrows else f"{kind.attack_range} MP"
        stats["Move"] = f"{unit.mp}/{kind.movement_speed}" if on_turn else kind.movement_speed
    optional = {
        "Armour": kind.armor and f"{kind.armor}%",
        "Evade": kind.evasion and f"{kind.evasion}%",
        "Critical": kind.critical_chance and f"{kind.critical_chance}%",
        "Stray": kind.pi_factor and f"{kind.pi_factor}%",
        "Arrows": kind.abilities.shoot and f"{unit.arrows}/{kind.abilities.shoot.arrows}",
        "Mana": kind.abilities.magic and str(unit.mana),
    }
    stats |= {label: value for label, value in optional.items() if value}
    note = ability_text(kind) or (
        "" if in_duel else f"A tile is {STRAIGHT} MP away, a diagonal one {DIAGONAL}."
    )
    table = grid([_stat(label, str(value)) for label, value in stats.items()], 3 - in_duel, 6, 1)
    notes = [Text(note, theme.SMALL - 1, theme.MUTED, lines=3 if len(stats) < 10 else 2)] if note else []
    return card([head, table, *notes])


def card(parts: list[Widget], gap: float = 6) -> Widget:
    return Box(Column(parts, gap), theme.SUNKEN, (10, 10))


def ability_text(kind: UnitType) -> str:
    abilities, texts = kind.abilities, []
    if shoot := abilities.shoot:
        shots = counted(shoot.shots, "shot")
        texts.append(
            f"{shots} a turn at any enemy; half damage beyond {counted(shoot.full_damage_tiles, 'tile')}."
        )
    if abilities.shield:
        texts.append(f"Armour ×{abilities.shield.armor_factor} after a turn with no attack.")
    if abilities.vanish:
        texts.append(
            f"Vanishes after a turn with no attack: then {abilities.vanish.evasion}% of blows "
            f"are evaded, and do 1/{EVASION_DIVISOR}."
        )
    if magic := abilities.magic:
        smitten = "all enemies" if magic.smite == "all" else "one enemy"
        texts.append(
            f"Heals for free, smites {smitten} for half of its {magic.mana} mana, resurrects for all."
        )
    if abilities.resupply:
        texts.append("Gives a shooter back the arrows of its last turn.")
    return " ".join(texts)


def _status(unit: Unit, kind: UnitType) -> str:
    if not unit.health:
        return "fallen"
    if unit.guarded:
        return "shield up" if kind.abilities.shield else "invisible"
    return "spent" if unit.spent else "has acted" if unit.acted else SIDE_NAMES[unit.side]


def _of(value: int, most: int) -> Widget:
    return Text(f"{value}/{most}", theme.SMALL, bold=True, align=RIGHT)


def _stat(label: str, value: str) -> Widget:
    return Row([Text(label, theme.SMALL, theme.MUTED), Text(value, theme.SMALL, bold=True, grow=1)], 4)
