"""A unit's card. What does not fit on it is in the tips of its gauges, badges and traits."""

from dataclasses import replace
from math import ceil

from game.battle import Unit
from game.content import UnitType
from game.content.definitions.vocabulary import Action
from game.content.wording import capitalized
from game.content.wording.terms import tiles
from game.engine.grid.board import DIAGONAL, STRAIGHT
from game.messages import Message, Words, named, say, say_as, say_count, sentences
from game.view.battle.traits import Trait, Traits
from game.view.paint import theme
from game.view.paint.language import LANGUAGE
from game.view.paint.theme import Color
from game.view.ui import (
    RIGHT,
    Bar,
    Box,
    Column,
    Fitting,
    Icon,
    Portrait,
    Row,
    Tabs,
    Text,
    Widget,
    explained,
    grid,
)

CARD_HEIGHT = 118
ABILITY_ROOM = 90  # more, in a level whose units have abilities or luck
_LINES = 7  # that a tall card has under its head
_MAX_GAUGES = 8
_ICONS_IN_A_ROW = 8
_SHORT_NAME = 9  # letters, which fit in a third of a row
_PERCENTS = {"armor": say("Armour"), "evasion": say("Evade"), "critical_chance": say("Critical")}


def needs_tall_card(kind: UnitType) -> bool:
    has_rules = any(part.actions or part.passives or part.pools for part in kind.parts)
    return bool(has_rules or kind.armor or kind.evasion or kind.critical_chance or kind.pi_factor)


def unit_card(unit: Unit, traits: Traits, side: Message, on_turn: bool, in_duel: bool = False) -> Widget:
    """In a duel nobody moves and all are in range, so its card is narrower."""
    columns, own = 3 - in_duel, traits.of(unit)
    stats = _stats(unit, traits, on_turn, in_duel)
    rows = [Tabs(stats[first : first + columns], 8, columns) for first in range(0, len(stats), columns)]
    tables = [Column(rows, 1), _gauges(unit, traits, columns - 1)]
    tables.append(_chips(unit, traits, own, columns, _LINES - sum(len(each.children) for each in tables)))
    lines = _LINES - sum(len(each.children) for each in tables)
    parts: list[Widget] = [_head(unit, traits, side), *(table for table in tables if table.children)]
    if own and lines > 0:
        parts.append(_note([each for each in own if not each.is_spent] or own, lines))
    elif lines > 0 and not in_duel:
        note = say(
            "A step takes {straight} of its movement points (MP), a diagonal one {diagonal}.",
            straight=STRAIGHT,
            diagonal=DIAGONAL,
        )
        parts.append(Text(note, theme.SMALL - 1, theme.MUTED, lines=lines))
    return card(parts, 4 if len(parts) > 3 else 6)


def card(parts: list[Widget], gap: float = 6) -> Widget:
    return Box(Column(parts, gap), theme.SUNKEN, (10, 10))


def _head(unit: Unit, traits: Traits, side: Message) -> Widget:
    kind, share = traits.kind(unit), unit.health / unit.max_health
    title = Text(named(unit.name), theme.BODY + 2, bold=True, grow=1)
    state = Text(_state(unit, traits) or side, theme.SMALL, theme.PALETTE[unit.side].text)
    bar = Bar(share, theme.health_color(share), theme.RAISED, grow=1, height=9)
    breed = Text(named(kind.name), theme.SMALL, theme.MUTED) if unit.name != kind.name else None
    rows = [Row([title, state]), Row([breed, bar, _of(unit.health, unit.max_health)])]
    return Row([Portrait(kind.icon, kind.symbol, unit.side, 42), Column(rows, 2, grow=1)])


def _state(unit: Unit, traits: Traits) -> Message | None:
    if not unit.health:
        return say_as("unit", "fallen")
    if looks := [key for key in unit.statuses if traits.badge(key, 0).look]:
        return traits.status_name(looks[0])
    return say_as("unit", "spent") if unit.spent else say_as("unit", "has acted") if unit.acted else None


def _stats(unit: Unit, traits: Traits, on_turn: bool, in_duel: bool) -> list[Widget]:
    kind, weapon = traits.kind(unit), traits.weapon(unit)
    label, damage = say("Strength") if in_duel else say("Damage"), _damage(unit, weapon)
    cells: list[Widget]
    if on_turn and traits.has_acted(unit):
        tip = say("It has used its action for this turn. Its damage is {damage}.", damage=damage)
        cells = [explained(_stat(label, say_as("damage", "used"), theme.MUTED), "stat attack_damage", tip)]
    else:
        cells = [_changeable("attack_damage", label, str(damage), damage, kind.attack_damage)]
    if not in_duel:
        speed = f"{unit.mp}/{unit.movement_speed}" if on_turn else str(unit.movement_speed)
        cells.append(_range(unit, kind, weapon))
        cells.append(
            _changeable(
                "movement_speed", say_as("stat", "Move"), speed, unit.movement_speed, kind.movement_speed
            )
        )
    for key, label in _PERCENTS.items():
        if (now := getattr(unit, key)) or getattr(kind, key):
            cells.append(_changeable(key, label, _percent(now), now, getattr(kind, key)))
    if traits.has_initiative:
        tip = say("In each round, the units with the lowest initiative act first.")
        cells.append(explained(_stat(say("Initiative"), str(kind.initiative)), "stat initiative", tip))
    if kind.pi_factor:
        tip = say("The chance that its blow lands on a friend instead.")
        cells.append(explained(_stat(say("Pi factor"), _percent(kind.pi_factor)), "stat pi_factor", tip))
    return cells


def _damage(unit: Unit, weapon: Action) -> int:
    """Less a division that holds whatever the target."""
    division = next((effect.divide for effect in weapon.do if effect.damage is not None), None)
    if division is None or division.when or division.unless:
        return unit.attack_damage
    return max(min(1, unit.attack_damage), unit.attack_damage // division.by)


def _range(unit: Unit, kind: UnitType, weapon: Action) -> Widget:
    """In tiles, along a straight line."""
    label, reach = say("Range"), unit.attack_range if weapon.range is None else weapon.range
    if reach == "any":
        return _stat(label, say_as("range", "any"))
    if isinstance(reach, tuple):
        least, most = ceil(reach[0] / STRAIGHT), reach[1] // STRAIGHT
        return _stat(label, say_count("{least}–{count} tile", "{least}–{count} tiles", most, least=least))
    usual = kind.attack_range if weapon.range is None else reach
    return _changeable("attack_range", label, tiles(reach // STRAIGHT), reach // STRAIGHT, usual // STRAIGHT)


def _changeable(key: str, label: Message, value: Words, now: int, usual: int) -> Widget:
    if now == usual:
        return _stat(label, value)
    tip = say("{stat}: {now} for now, and usually {usual}.", stat=label, now=now, usual=usual)
    marked = sentences([value, "↑" if now > usual else "↓"], "")
    return explained(_stat(label, marked, theme.HEAL if now > usual else theme.WARNING), f"stat {key}", tip)


def _stat(label: Message, value: Words, color: Color = theme.TEXT) -> Widget:
    return Row([Text(label, theme.SMALL, theme.MUTED), Text(value, theme.SMALL, color, True)], 4)


def _percent(value: int) -> Message:
    return say("{percent}%", percent=value)


def _of(value: int, most: int) -> Widget:
    return Text(f"{value}/{most}", theme.SMALL, bold=True, align=RIGHT)


def _gauges(unit: Unit, traits: Traits, room: int) -> Column:
    """With more than there is `room` for in a row, they lose their names and bars."""
    cells: list[Widget] = []
    for key, amount in list(unit.pools.items())[:_MAX_GAUGES]:
        gauge, most = traits.gauge(unit.id, key, amount), traits.pool(unit.id, key).max
        name = capitalized(traits.pool_name(unit, key))
        bar = Bar(amount / max(1, most), gauge.color, theme.RAISED, grow=1, height=6)
        label = Text(name, theme.SMALL, theme.MUTED) if len(unit.pools) == 1 else None
        figures = (
            [label, bar, _of(amount, most)] if len(unit.pools) <= room else [Text(str(amount), theme.SMALL)]
        )
        tip = say("{pool}: {amount} of {most}.", pool=name, amount=amount, most=most)
        cells.append(explained(Row([Icon(gauge.icon, gauge.color, 14), *figures], 6), f"pool {key}", tip))
    return grid(cells, max(1, min(len(cells), 4)), 8, 1)


def _chips(unit: Unit, traits: Traits, own: list[Trait], columns: int, rows: int) -> Column:
    """Its statuses, circumstances and traits. With more than fit in these rows, they lose their names."""
    passing, waits = traits.circumstances(unit), traits.cooldowns(unit)
    count = len(unit.statuses) + len(own) + len(passing)
    has_long_name = any(len(LANGUAGE.render(each.title)) > _SHORT_NAME for each in (*passing, *own))
    if has_long_name or (unit.statuses and ceil(count / 2) < rows):
        columns = 2
    is_named = ceil(count / columns) <= rows

    def chip(trait: Trait, name: str, color: Color, turns: int | None = None) -> Widget:
        figure = Text(str(turns), theme.SMALL, color, True) if turns else None
        title = Text(trait.title, theme.SMALL - 1, color, grow=1) if is_named else None
        return explained(Row([Icon(trait.icon, color, 14), figure, title], 3, height=17), name, trait.tip)

    cells = []
    for key, turns in unit.statuses.items():
        status, left = (
            traits.status(unit, key),
            say_count("{count} turn is left.", "{count} turns are left.", turns),
        )
        if traits.badge(key, turns).look:
            cells.append(chip(status, f"status {key}", theme.STEEL))
        else:
            cells.append(
                chip(replace(status, text=(*status.text, left)), f"status {key}", theme.STATUS, turns)
            )
    cells += [chip(trait, trait.id, theme.HEAL) for trait in passing]
    for trait in own:
        if turns := waits.get(trait.id, 0):
            wait = say_count("It must wait {count} more turn.", "It must wait {count} more turns.", turns)
            trait = replace(trait, icon="hourglass", text=(wait, *trait.text))
        cells.append(
            chip(trait, f"trait {trait.id}", theme.MUTED if turns or trait.is_spent else theme.TEXT, turns)
        )
    if is_named:
        return grid(cells, max(1, min(columns, len(cells))), 4, 1)
    return grid(cells[: max(1, rows) * _ICONS_IN_A_ROW], _ICONS_IN_A_ROW, 2, 1)


def _note(own: list[Trait], lines: int) -> Widget:
    """The start of what its traits' tips say."""
    parts = [
        say("{name}: {text}", name=trait.title, text=text) if index == 0 and len(own) > 1 else text
        for trait in own
        for index, text in enumerate(trait.text)
    ][: 2 * lines]
    choices = [sentences(parts[:count]) for count in range(len(parts), 0, -1)]
    choices.append(say("Point at a name to see what it does."))
    return Fitting(choices[0], theme.SMALL - 1, theme.MUTED, lines=lines, shorter=tuple(choices[1:]))
