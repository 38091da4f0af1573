"""The figures of a game that has ended."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.battle import Battle, Game
from game.battle.events import Died, EffectEvent, Event, Gained, Resurrected, Struck
from game.conquest.events import Captured, FightBegan, FightEnded, Hired, IncomePaid, Ransomed
from game.content import SIDES, Side
from game.messages import Message, Words, listing, named, say, say_count
from game.view.paint import theme
from game.view.sides import side_names
from game.view.ui import RIGHT, Box, Column, Row, Text, Widget, explained, spring

_COLUMN = 104


@dataclass
class Tally:
    """One side's. A unit that falls twice counts twice; one that no enemy has felled is nobody's kill."""

    fallen: Counter[str] = field(default_factory=Counter)  # by name
    kills: int = 0
    damage: int = 0  # dealt to the enemy
    returned: int = 0  # of the fallen, by a spell or a ransom
    hired: int = 0
    battles_won: int = 0
    fields: int = 0
    gold: int = 0
    killers: Counter[tuple[int, str]] = field(default_factory=Counter)  # by a unit's id and name

    @property
    def losses(self) -> int:
        return self.fallen.total()


def tally(events: Iterable[Event]) -> dict[Side, Tally]:
    sides = {side: Tally() for side in SIDES}
    last_blows: dict[int, EffectEvent] = {}  # or curses, on each unit by another
    for event in events:
        match event:
            case Gained() if event.unit.side != event.target.side:
                last_blows[event.target.id] = event
            case Struck() if not event.is_on_itself:
                last_blows[event.target.id] = event
                sides[event.unit.side].damage += event.damage * (event.unit.side != event.target.side)
            case Died():
                sides[event.unit.side].fallen[event.unit.name] += 1
                blow = last_blows.pop(event.unit.id, None)
                if blow and blow.unit.side != event.unit.side:
                    sides[blow.unit.side].kills += 1
                    sides[blow.unit.side].killers[blow.unit.id, blow.unit.name] += 1
            case Resurrected():
                sides[event.target.side].returned += 1
            case Ransomed():
                sides[event.side].returned += len(event.army.warriors)
            case FightBegan():
                last_blows.clear()
            case FightEnded() if event.winner:
                sides[event.winner].battles_won += 1
            case Hired():
                sides[event.side].hired += 1
            case Captured():
                sides[event.side].fields += event.kind == "field"
            case IncomePaid():
                sides[event.side].gold += event.amount
    return sides


def tally_table(game: Game) -> Widget:
    tallies, names = tally(game.events), side_names(game.level)
    both = [tallies[side] for side in SIDES]
    rows: list[tuple[Message, list[int]]] = [
        (say("Kills"), [each.kills for each in both]),
        (say("Losses"), [each.losses for each in both]),
        (say("Damage dealt"), [each.damage for each in both]),
    ]
    if any(each.returned for each in both):
        rows.insert(2, (say("Brought back"), [each.returned for each in both]))
    if isinstance(game, Battle):
        standing = Counter(unit.side for unit in game.units)
        rows.append((say("Left standing"), [standing[side] for side in SIDES]))
    else:
        rows += [
            (say("Warriors hired"), [each.hired for each in both]),
            (say("Battles won"), [each.battles_won for each in both]),
            (say("Fields taken"), [each.fields for each in both]),
            (say("Gold collected"), [each.gold for each in both]),
        ]
    heads = [_cell(names[side], theme.PALETTE[side].text) for side in SIDES]
    lines: list[Widget] = [Row([spring(), *heads])]
    for label, figures in rows:
        cells = [_cell(str(figure), theme.TEXT) for figure in figures]
        if label == say("Losses"):
            cells = [explained(cell, "losses", _fallen(each)) for cell, each in zip(cells, both, strict=True)]
        lines.append(Row([Text(label, 14, theme.MUTED, grow=1), *cells]))
    best = tallies[game.winner].killers.most_common(1) if isinstance(game, Battle) and game.winner else []
    for (_, name), kills in (each for each in best if each[1] > 1):
        text = say_count(
            "The victors' best: {unit}, with {count} kill.", "The victors' best: {unit}, with {count} kills.",
            kills, unit=named(name),
        )  # fmt: skip
        lines.append(Text(text, theme.SMALL, theme.GOLD, lines=2))
    return Box(Column(lines, 3), theme.SUNKEN, (12, 8))


def _cell(words: Words, color: theme.Color) -> Widget:
    return Text(words, 14, color, bold=True, align=RIGHT, lines=2, width=_COLUMN)


def _fallen(side: Tally) -> Words:
    kinds = side.fallen.most_common(12)
    return (
        listing(say("{unit} ×{count}", unit=named(name), count=count) for name, count in kinds)
        if kinds
        else ""
    )
