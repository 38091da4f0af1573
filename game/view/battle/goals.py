"""A level's goals: the strip above the board, the dialog that tells them in full, and their marks."""

from dataclasses import dataclass

from game.battle.advice.progress import Progress
from game.content import SIDES, Level, Side, opponent
from game.content.definitions.scenario import Goal
from game.content.wording import goal_text, side_goals_text
from game.messages import Message, say, sentences
from game.view.paint import theme
from game.view.paint.mesh import Sprites
from game.view.scene.layers import Layer, Marks
from game.view.scene.tokens import lie_flat
from game.view.sides import side_names
from game.view.ui import (
    Action,
    Box,
    Column,
    Dialog,
    DialogStack,
    Icon,
    Row,
    Text,
    Widget,
    button,
    explained,
    grid,
)
from game.view.ui.layout import Size
from game.view.ui.painter import Painter

ICONS = {"kill": "crosshair", "reach": "flag", "survive": "hourglass", "hold": "tower"}
_MAX_LINES = 3  # of one side in the strip
_LINE, _MARGIN, _LEAST_HEIGHT = 21, 4, 38
_WIDEST_NAME = 130
_EDGE = 0.09  # of a goal's tiles
_ROUT = say("Defeat every enemy.")


@dataclass(frozen=True)
class _Line:
    icon: str
    text: tuple[Message, ...]
    figure: Message | None = None


class _Name(Text):
    """A long one leaves room for the goals."""

    def measure(self, painter: Painter, room: float) -> Size:
        return super().measure(painter, min(room, _WIDEST_NAME))


class Goals:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._sides = side_names(level)
        self._texts = [tuple(goal_text(goal, level)) for goal in level.goals]

    @property
    def height(self) -> float:
        most = max(sum(goal.side == side for goal in self._level.goals) for side in SIDES)
        return max(_LEAST_HEIGHT, min(most, _MAX_LINES) * _LINE + 2 * _MARGIN) if most else 0

    def briefing(self, first: Side) -> Message | None:
        """What is told as the battle starts. One side's goal is how the other can lose, so both are."""
        level = self._level
        owned = {
            side: [goal for goal in level.goals if goal.side == side] for side in (first, opponent(first))
        }
        lines = [side_goals_text(self._sides[side], goals, level) for side, goals in owned.items() if goals]
        return sentences(lines, "\n") if lines else None

    def strip(self, progress: list[Progress], open_dialog: Action) -> Widget:
        more = button(
            "", open_dialog, icon="flag", key="g", name="goals", tip=say("The goals in full"), height=26
        )
        halves = [self._half(side, self._lines(side, progress)) for side in SIDES]
        return Box(Row([*halves, more], 12), theme.SUNKEN, (theme.PAD, 0), 0)

    def open_dialog(self, dialogs: DialogStack, progress: list[Progress]) -> None:
        is_crowded = len(progress) > 2 * _MAX_LINES
        parts: list[Widget] = []
        for side in SIDES:
            color, lines = theme.PALETTE[side].text, self._lines(side, progress)
            rows = [_row(line, color, sentences(line.text), 2 if is_crowded else 3) for line in lines]
            parts += [Text(self._heading(side), color=color, bold=True), grid(rows, 1 + is_crowded, 12, 4)]
        note = say(
            "The first goal that is met ends the battle. "
            "So does a side's loss of all its units, unless more are due in a later round."
        )
        back = button(say("Go back"), dialogs.close, key="escape", name="back")
        if not any(goal.survive for goal in self._level.goals):
            last = self._level.options.max_rounds
            note = sentences(
                [note, say("If nobody has won when round {round} ends, it is a draw.", round=last)]
            )
        body = [*parts, Text(note, theme.SMALL, theme.MUTED, lines=3), back]
        dialogs.open(Dialog(say("Goals"), lambda: body, 900 if is_crowded else 560, name="goals"))

    def _heading(self, side: Side) -> Message:
        return say("Any one of these wins for {side}:", side=self._sides[side])

    def _half(self, side: Side, lines: list[_Line]) -> Widget:
        color = theme.PALETTE[side].text
        if len(lines) > _MAX_LINES:
            rest = say("And {count} more: G lists them.", count=len(lines) - _MAX_LINES + 1)
            lines = [*lines[: _MAX_LINES - 1], _Line("star", (rest,))]
        room = 2 if len(lines) == 1 else 1  # in lines, for each
        height = _LEAST_HEIGHT if len(lines) == 1 else _LINE
        rows = [
            explained(
                _row(line, color, line.text[0], room, height), f"goal {side} {index}", sentences(line.text)
            )
            for index, line in enumerate(lines)
        ]
        goals = Box(Column(rows, 0), height=len(rows) * height, grow=1)
        return Row([_Name(self._sides[side], 14, color, True), goals], 10, grow=1)

    def _lines(self, side: Side, progress: list[Progress]) -> list[_Line]:
        lines = [
            _Line(ICONS[each.goal.sort], text, _figure(each))
            for each, text in zip(progress, self._texts, strict=True)
            if each.goal.side == side
        ]
        return lines or [_Line("swords", (_ROUT,))]


def unit_marks(progress: list[Progress]) -> dict[int, str]:
    """An icon for each unit that a goal names, by id."""
    ordered = sorted(progress, key=lambda each: bool(each.goal.kill), reverse=True)
    return {unit.id: ICONS[each.goal.sort] for each in ordered for unit in each.units}


def mark_tiles(layer: Layer, goals: tuple[Goal, ...]) -> None:
    """Each side has a corner for its sign, and where both want a tile, one frame lies inside the other."""
    marks, signs = Marks(), Sprites()
    for goal in sorted(goals, key=lambda goal: goal.side):
        color, tiles = theme.PALETTE[goal.side].token, set(goal.tiles)
        is_inner = any(each.side < goal.side and tiles & set(each.tiles) for each in goals)
        inset = 0 if is_inner else -_EDGE  # outside, where it still shows with units on the tiles
        marks.outline(tiles, theme.BLACK, _EDGE + 0.03, inset).outline(tiles, color, _EDGE, inset)
        for x, y in tiles:
            if {(x - 1, y), (x, y - 1)} & tiles:  # one sign does for a whole stretch
                continue
            place = x + (0.22 if goal.side == 1 else 0.78), -y - 0.22
            for half, ink in ((0.2, theme.BLACK), (0.175, color)):  # square, so as not to be taken for a unit
                signs.box(place[0] - half, place[1] - half, place[0] + half, place[1] + half, ink)
            signs.sprite(ICONS[goal.sort], *place, 0.32, theme.WHITE)
    layer.show(marks)
    layer.root.node().remove_all_children()
    lie_flat(signs.show(layer.root), order=14)


def _figure(progress: Progress) -> Message | None:
    if progress.goal.reach or (progress.goal.kill and progress.needed < 2):
        return None
    words = {"done": progress.done, "needed": progress.needed}
    if progress.goal.hold and progress.is_occupied:
        return say("holding, {done}/{needed}", **words)
    return say("{done}/{needed}", **words)


def _row(line: _Line, color: theme.Color, text: Message, lines: int, height: float | None = None) -> Widget:
    figure = Text(line.figure, 14, theme.GOLD, True) if line.figure else None
    return Row([Icon(line.icon, color, 16), figure, Text(text, 14, lines=lines, grow=1)], 6, height=height)
