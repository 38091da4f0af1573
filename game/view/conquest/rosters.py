"""Each side's purse and armies, warrior by warrior."""

from collections.abc import Callable, Sequence
from functools import partial

from game.conquest import Army, Warrior
from game.content import Level, Side
from game.content.words import pos_text
from game.messages import Message, listing, named, say, say_as, say_count, sentences
from game.view.conquest.board import MapBoard
from game.view.paint import theme
from game.view.sides import side_names
from game.view.ui import CENTER, Bar, Box, Button, Column, Icon, Portrait, Row, Text, Widget, explained


def gold(amount: int, points: float = theme.BODY) -> Widget:
    return Row([Icon("coin", theme.GOLD, points + 3), Text(str(amount), points, theme.GOLD, bold=True)], 4)


def warrior_row(level: Level, army: Army, span: float = 32) -> Widget:
    def figure(warrior: Warrior) -> Widget:
        kind, share = level.unit_types[warrior.type], warrior.health / warrior.max_health
        parts = [
            Portrait(kind.icon, kind.symbol, army.side, span),
            Bar(share, theme.health_color(share), theme.RAISED, height=4),
            Text(str(warrior.health), theme.SMALL - 1, align=CENTER),
        ]
        tip = say(
            "{warrior}: strength {strength}, health {health} of {most}", warrior=named(warrior.name),
            strength=warrior.strength, health=warrior.health, most=warrior.max_health,
        )  # fmt: skip
        return explained(Column(parts, 2, width=span), f"Warrior {warrior.id}", tip)

    return Row([figure(warrior) for warrior in army.warriors], 3)


def army_notes(army: Army) -> Message:
    notes = {
        say("Strength {strength}", strength=army.strength): True,
        say_as("army", "resting"): army.resting,
        say_as("army", "has moved"): army.moved and not army.resting,
        say_as("army", "has fought"): army.fought and not army.resting,
        say_as("army", "flies"): army.flies,
        say_as("army", "ransomed once"): army.ransomed,
    }
    return listing(note for note, holds in notes.items() if holds)


def side_roster(board: MapBoard, side: Side, choose: Callable[[Army], object]) -> Widget:
    conquest = board.conquest
    armies = sorted((army for army in board.armies.values() if army.side == side), key=lambda army: army.id)
    fields = sum(owner == side and conquest.cell(pos).kind == "field" for pos, owner in board.owners.items())
    name = Text(side_names(conquest.level)[side], theme.BODY + 2, theme.PALETTE[side].text, bold=True, grow=1)
    facts = named(conquest.races[side].name), say_count("{count} field", "{count} fields", fields)
    about = Text(sentences(facts, " · "), theme.SMALL, theme.MUTED)
    cards: Sequence[Widget] = [_army_card(board, army, partial(choose, army)) for army in armies] or [
        Box(Text(say("No army. Hire one in the castle."), theme.SMALL, theme.DISABLED), theme.SUNKEN, (8, 10))
    ]
    return Column([Column([Row([name, gold(board.gold[side])]), about], 0), *cards], 5, grow=1)


def _army_card(board: MapBoard, army: Army, choose: Callable[[], object]) -> Widget:
    left = board.countdowns.get(army.id)
    head = [
        Text(say("Army on {cell}", cell=pos_text(army.pos)), theme.SMALL, bold=True, grow=1),
        Text(say("captures in {turns}", turns=left), theme.SMALL, theme.GOLD) if left else None,
    ]
    parts = [
        Row(head),
        warrior_row(board.conquest.level, army),
        Text(army_notes(army), theme.SMALL - 1, theme.MUTED, lines=2),
    ]
    color = theme.CHOSEN if board.tokens[army.id].look.selected else theme.SUNKEN
    return Button(Column(parts, 3), color, (8, 6), name=f"Army {army.id}", action=choose)
