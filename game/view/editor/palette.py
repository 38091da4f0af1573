"""The panel of tools, and of what they paint."""

from dataclasses import replace
from functools import partial

from game.content import FLOOR, SIDES, Side, opponent
from game.editor import tools
from game.editor.draft import Piece
from game.editor.hand import Hand, Tool
from game.editor.tools import Mirror
from game.messages import Message, Words, say, say_as
from game.view.editor.kit import STANCES, Kit, fitted, sides_of
from game.view.paint import theme
from game.view.ui import (
    Action,
    Box,
    Button,
    Column,
    Fitting,
    Pager,
    Pane,
    Portrait,
    Rect,
    Row,
    Text,
    Widget,
    button,
    grid,
    spring,
)

WIDTH = 244
_GROUNDS_SHOWN, _UNITS_SHOWN = 8, 25
TOOLS: dict[Tool, Message] = {
    "brush": say_as("tool", "Brush"),
    "line": say_as("tool", "Line"),
    "rectangle": say_as("tool", "Rectangle"),
    "fill": say_as("tool", "Fill"),
    "eraser": say_as("tool", "Eraser"),
    "picker": say_as("tool", "Picker"),
    "select": say_as("tool", "Select"),
}
_MIRRORS: dict[Mirror | None, Message] = {
    None: say("No mirror"),
    "left-right": say("Left-right"),
    "top-bottom": say("Top-bottom"),
    "turned": say("Turned round"),
}


class Palette:
    def __init__(self, hand: Hand, kit: Kit) -> None:
        self._hand = hand
        self._kit = kit
        self._last = Piece(next(iter(kit.kinds), ""), 1)
        self._grounds, self._units = Pager("grounds", _GROUNDS_SHOWN), Pager("units", _UNITS_SHOWN)

    @property
    def unit(self) -> Piece:
        """The one in hand, or the last that was. The others are on offer with its side and its stance."""
        self._last = self._hand.ink if isinstance(self._hand.ink, Piece) else self._last
        return self._last

    def restock(self, kit: Kit) -> None:
        """Nothing stays in the hand that the mods no longer have."""
        hand, lost = self._hand, {*self._kit.grounds, *self._kit.kinds} - {*kit.grounds, *kit.kinds}
        self._kit = kit
        if lost:
            self._last = replace(self.unit, type=next(iter(kit.kinds), ""))
            hand.ink, hand.clip = kit.grounds[1], None

    def next_ink(self, step: int) -> None:
        grounds, ink = self._kit.grounds, self._hand.ink
        inks: list[str | Piece] = [*grounds, *(replace(self.unit, type=name) for name in self._kit.kinds)]
        index = (inks.index(ink) + step) % len(inks) if ink in inks else 0
        self._hand.dip(inks[index])
        if index < len(grounds):
            self._grounds.show(index)
        else:
            self._units.show(index - len(grounds))

    def take_side(self, side: Side) -> None:
        self._take(replace(self.unit, side=side))

    def swap_side(self) -> None:
        self.take_side(opponent(self.unit.side))

    def next_stance(self) -> None:
        stances = list(STANCES)
        self._take(replace(self.unit, stance=stances[(stances.index(self.unit.stance) + 1) % len(stances)]))

    def next_mirror(self) -> None:
        ways = list(_MIRRORS)
        self._hand.mirror = ways[(ways.index(self._hand.mirror) + 1) % len(ways)]

    def pane(self, bounds: Rect) -> Pane:
        parts = [self._tools(), *self._mirrors(), *self._ground_part(), *self._unit_part()]
        return fitted("palette", Column(parts, 6), bounds._replace(width=WIDTH))

    def _take(self, piece: Piece) -> None:
        if piece.type:
            self._hand.dip(piece)

    def _tools(self) -> Widget:
        hand = self._hand
        return grid(
            [
                _option(label, hand.tool == tool, partial(hand.take, tool), f"Tool {tool}", str(number))
                for number, (tool, label) in enumerate(TOOLS.items(), 1)
            ],
            2,
            4,
        )

    def _mirrors(self) -> list[Widget]:
        hand = self._hand
        ways = [
            _option(label, hand.mirror == way, partial(setattr, hand, "mirror", way), f"Mirror {way}")
            for way, label in _MIRRORS.items()
        ]
        is_sideways = hand.mirror == "left-right"
        now = button(
            say("Mirror the left half") if is_sideways else say("Mirror the lower half"), self._mirror_now,
            name="mirror now", key="shift-m", height=28, points=theme.SMALL,
            tip=say("Copies it onto the other half, with the sides swapped"),
            refusal=None if hand.mirror else say("Choose a mirror first."),
        )  # fmt: skip
        return [_heading(say("Mirror each stroke (M)")), grid(ways, 2, 4), now]

    def _mirror_now(self) -> None:
        hand = self._hand
        if hand.mirror:
            hand.release()
            hand.document.change(tools.mirrored(hand.document.draft, hand.mirror))

    def _ground_part(self) -> list[Widget | None]:
        cells, sides = [], sides_of(self._hand.document.draft)
        for ground in self._grounds.page(self._kit.grounds):
            title = self._kit.title(ground, sides)
            short = {FLOOR: say_as("ground", "Open"), **{str(side): sides[side] for side in SIDES}}.get(
                ground, title
            )
            swatch = Box(Widget(), self._kit.color(ground), radius=3, width=16, height=16)
            face = Row([swatch, Fitting(title, theme.SMALL, shorter=(short,), grow=1)], 6)
            cells.append(self._ink(face, ground, f"Ground {ground}", title, 28))
        return [Row([_heading(say("Ground (Tab)"), 1), self._grounds.buttons()]), grid(cells, 2, 4)]

    def _unit_part(self) -> list[Widget | None]:
        if not self._kit.kinds:
            return []
        unit, sides, cells = self.unit, sides_of(self._hand.document.draft), []
        for name, kind in self._units.page(list(self._kit.kinds.items())):
            face = Row([spring(), Portrait(kind.icon, kind.symbol, unit.side, 30), spring()], 0)
            piece = replace(unit, type=name)
            cells.append(self._ink(face, piece, f"Unit {name}", self._kit.title(piece, sides), 34))
        armies = [
            _option(sides[side], unit.side == side, partial(self.take_side, side), f"Side {side}")
            for side in SIDES
        ]
        stances = [
            _option(
                label, unit.stance == each, partial(self._take, replace(unit, stance=each)), f"Stance {each}"
            )
            for each, label in STANCES.items()
        ]
        return [
            Row([_heading(say("Units (X, C)"), 1), self._units.buttons()]),
            grid(armies, 2, 4),
            grid(stances, 3, 4),
            grid(cells, 5, 2),
        ]

    def _ink(self, face: Widget, ink: str | Piece, name: str, tip: Words, height: float) -> Widget:
        is_chosen = self._hand.ink == ink
        color = theme.ACCENT if is_chosen else theme.PANEL if isinstance(ink, Piece) else theme.RAISED
        pad = (0, 0) if isinstance(ink, Piece) else (6, 0)
        return Button(
            face, color, pad, name=name, action=partial(self._hand.dip, ink), tip=tip, height=height
        )


def _heading(words: Message, grow: float = 0) -> Widget:
    return Text(words, theme.SMALL, theme.MUTED, grow=grow)


def _option(label: Words, is_chosen: bool, choose: Action, name: str, key: str | None = None) -> Widget:
    color = theme.ACCENT if is_chosen else theme.RAISED
    return button(label, choose, name=name, key=key, color=color, height=28, points=theme.SMALL, grow=1)
