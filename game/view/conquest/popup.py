"""The pop-up of a cell: what it is, who stands there, and what can be done."""

from collections.abc import Callable, Sequence
from functools import partial

from game.conquest import Army
from game.conquest.adviser import Command, Hiring
from game.conquest.values import MAX_ARMIES
from game.content import Pos, gap
from game.content.words import pos_text
from game.messages import Message, say
from game.view.board.callouts import outline_of, place_clear_of
from game.view.conquest.board import MapBoard
from game.view.conquest.rosters import army_notes, gold, warrior_row
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.ui import (
    Action,
    Box,
    Button,
    Canvas,
    Column,
    Icon,
    Pager,
    Pane,
    Portrait,
    Rect,
    Row,
    Text,
    Widget,
    button,
    spring,
)
from game.view.warriors import warrior_traits

_WIDTH, _GARRISON_HEIGHT, _DEED_HEIGHT, _GAP = 350, 76, 52, 5
_AROUND = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
_ICONS = {"move": "boot", "merge": "helmet", "attack": "swords"}


class Popup:
    def __init__(
        self, pos: Pos, board: MapBoard, carry_out: Callable[[Command | Hiring], object], close: Action
    ) -> None:
        self.pos = pos
        self._conquest = board.conquest
        self._adviser = board.adviser
        self._stage = board.stage
        self._carry_out = carry_out
        self._close = close
        self._pager = Pager("warriors", 4)
        self._placed: tuple[tuple[Rect, Rect], Rect] | None = None  # for a view of the cell and a window

    def pane(self, selected: Army | None, human_decides: bool, canvas: Canvas) -> Pane:
        report = self._adviser.report(self.pos)
        close = button(
            "×", self._close, name="close", key="escape", tip=say("Close"), height=26, color=theme.PANEL
        )
        close.takes_focus = False
        title = Text(report.title, theme.BODY + 2, bold=True)
        parts: list[Widget | None] = [
            Row([title, Text(pos_text(self.pos), theme.SMALL, theme.MUTED, grow=1), close]),
            Text(report.description, theme.SMALL, theme.MUTED, lines=4),
            Text(report.capture.message(), theme.SMALL, theme.GOLD, bold=True) if report.capture else None,
        ]
        # Hiring must not move the buttons from under the pointer, so the garrison's room is kept for it.
        if report.army or report.hirings:
            parts.append(Column(self._garrison(report.army), 3, height=_GARRISON_HEIGHT))
        # The commands come and go as armies are founded, so they stand under the hirings.
        hirings = list(map(self._hiring, self._pager.page(report.hirings))) if human_decides else []
        commands = list(map(self._command, report.commands)) if human_decides else []
        usable = [deed for deed in (*commands, *hirings) if not deed.refusal]
        for deed in usable[:1]:
            deed.default = True
        parts += [*hirings, self._pager.buttons(), *commands]
        panel = Box(
            Box(Column(parts, _GAP), theme.PANEL, (10, 8)), theme.GOLD, (2, 2), 8, width=roomier(_WIDTH)
        )
        spare = (MAX_ARMIES - len(commands)) * (_DEED_HEIGHT + _GAP) if hirings else 0
        area = self._place(panel, spare, self._cells_of_note(selected, bool(hirings)), canvas)
        return Pane("popup", panel, area, focusable=bool(usable), dismiss=self._close)

    def _place(self, panel: Widget, spare: float, cells: set[Pos], canvas: Canvas) -> Rect:
        """Clear of these cells, with `spare` room below. It stays there for as long as the view does."""
        camera, (width, height) = self._stage.camera, canvas.measure(panel)
        cell = outline_of(canvas, camera, self.pos)
        if self._placed is None or self._placed[0] != (cell, canvas.bounds):
            others = [outline_of(canvas, camera, each) for each in sorted(cells)]
            place = place_clear_of(cell, others, (width, height + spare), canvas.bounds.inset(4, 4))
            self._placed = (cell, canvas.bounds), place
        return self._placed[1]._replace(height=height)

    def _cells_of_note(self, selected: Army | None, hires: bool) -> set[Pos]:
        if hires:  # all that an army in or beside the castle could have marked, whether there is one or not
            return {self._stage.clamped((self.pos[0] + dx, self.pos[1] + dy)) for dx, dy in _AROUND}
        cells = {army.pos for army in self._conquest.armies if gap(army.pos, self.pos) <= 1}
        if selected:
            cells |= {selected.pos, *self._adviser.steps(selected), *self._adviser.targets(selected)}
        return cells

    def _garrison(self, army: Army | None) -> list[Widget]:
        if army is None:
            return [Text(say("No army stands here."), theme.SMALL, theme.MUTED, grow=1)]
        about = Text(army_notes(army), theme.SMALL, theme.PALETTE[army.side].text)
        return [about, warrior_row(self._conquest.level, army)]

    def _command(self, command: Command) -> Button:
        note = None
        if command.deed == "attack" and not command.refusal and (enemy := self._conquest.army_at(self.pos)):
            note = odds_text(self._adviser.win_chance(command.army, enemy))
        return self._deed(command, Icon(_ICONS[command.deed], _ink(command), 22), note)

    def _hiring(self, hiring: Hiring) -> Button:
        kind = hiring.kind
        face = Portrait(kind.icon, kind.symbol, self._adviser.turn, 30, dim=bool(hiring.refusal))
        figures = [
            Row([Icon(icon, theme.MUTED, 14), Text(str(value), theme.SMALL, theme.MUTED)], 2)
            for icon, value in (("sword", kind.attack_damage), ("heart", kind.max_health))
        ]
        return self._deed(hiring, face, warrior_traits(kind), [*figures, gold(kind.cost or 0, 14)])

    def _deed(
        self, deed: Command | Hiring, face: Widget, note: Message | None, figures: Sequence[Widget] = ()
    ) -> Button:
        """One that is not open says why, in place of its note."""
        color = theme.WARNING if deed.refusal else theme.MUTED
        small = Text(deed.refusal or note or "", theme.SMALL - 1, color, lines=2)
        title = Row([Text(deed.label, 14, _ink(deed), bold=True, grow=1), *figures])
        return Button(
            Row([face, Column([spring(), title, small if small.text else None, spring()], 0, grow=1)]),
            theme.SUNKEN if deed.refusal else theme.RAISED,
            (8, 0),
            height=_DEED_HEIGHT,
            name=str(deed.order),
            action=partial(self._carry_out, deed),
            refusal=deed.refusal,
            explains=False,
        )


def odds_text(chance: float) -> Message:
    """In words, as it rests on only a few trial fights."""
    verdicts = {
        0.95: say("You should win."),
        0.65: say("You will probably win."),
        0.35: say("It could go either way."),
        0.05: say("You will probably lose."),
        0.0: say("You should expect to lose."),
    }
    return next(text for least, text in verdicts.items() if chance >= least)


def _ink(deed: Command | Hiring) -> theme.Color:
    return theme.DISABLED if deed.refusal else theme.TEXT
