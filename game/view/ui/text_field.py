"""The widget that shows a `TextEntry`, and what the keys and the mouse do in it."""

from dataclasses import KW_ONLY, dataclass, field
from math import floor

from game.messages import Words
from game.view.paint import theme
from game.view.paint.fonts import Style
from game.view.ui.buttons import Button
from game.view.ui.layout import Size, Widget
from game.view.ui.letters import is_right_to_left, letter_stop, word_around, word_stop
from game.view.ui.painter import LINE_HEIGHT, Lines, Painter, Rect
from game.view.ui.text_entry import TextEntry
from game.view.ui.widgets import Text

_PAD, _ROW, _NATURAL_WIDTH = (10, 8), theme.BODY * LINE_HEIGHT, 160
_ROW_STEPS = {"arrow_up": -1, "arrow_down": 1, "page_up": -1, "page_down": 1}


@dataclass
class Clipboard:
    """The game's own: Panda3D has no way to the system's."""

    text: str = ""


@dataclass
class TextField(Button):
    _: KW_ONLY
    entry: TextEntry
    state: tuple[object, ...] = field(init=False)  # so that a pane is drawn again when it changes

    def __post_init__(self) -> None:
        rows = self.entry.rows
        self.height = self.entry.lines * _ROW + 2 * _PAD[1]
        self.state = self.entry.text, self.entry.cursor, rows.top, rows.is_at_end, rows.follows_cursor

    def measure(self, painter: Painter, room: float) -> Size:
        return min(room, _NATURAL_WIDTH), self.height or 0

    def draw(self, painter: Painter, rect: Rect) -> None:
        rect = rect._replace(height=self.height or 0)  # a column or a box may offer more
        painter.hotspots.append(rect)
        painter.box(rect, theme.RAISED, self.radius)
        painter.box(rect.inset(1, 1), self.color, self.radius - 1)
        entry, rows, inside = self.entry, self.entry.rows, rect.inset(*_PAD)
        pixels = painter.pixels(theme.BODY)
        width = max(1, inside.width * painter.scale / pixels)
        rows.arrange(entry.text, entry.cursor, Style(pixels, False), width)
        if not entry.text:
            self.child.draw(painter, inside._replace(height=_ROW))
        for row in rows.in_sight():
            line = Lines((entry.text[slice(*rows.spans[row])],), (0,), pixels, False)
            place = inside._replace(y=inside.y + (row - rows.top) * _ROW, height=_ROW)
            painter.text(line, place, theme.TEXT, 0)
        if (count := len(rows.spans)) > entry.lines:
            top, length = (inside.height * each / count for each in (rows.top, entry.lines))
            painter.box(Rect(rect.right - 6, inside.y + top, 3, length), theme.DISABLED)

    def marks(self, rect: Rect) -> Widget:
        """The cursor and the selection, to lay over the field that was drawn in `rect`."""
        entry, rows = self.entry, self.entry.rows
        inside, step = self._inside(rect)

        def place(row: int, left: float, right: float) -> Rect:
            em = inside.width / rows.width
            return Rect(inside.x + left * em, inside.y + (row - rows.top) * step, (right - left) * em, step)

        chosen = [
            place(row, *ends) for row in rows.in_sight() for ends in rows.stretches(entry.selection, row)
        ]
        row = rows.row_of(entry.cursor)
        x = rows.x_of(entry.cursor, row)
        return _Marks(chosen, place(row, x, x)._replace(width=1.5) if row in rows.in_sight() else None)

    def point_at(self, rect: Rect, x: float, y: float, selecting: bool) -> None:
        """Past an edge, it goes on to what is out of sight."""
        entry, rows = self.entry, self.entry.rows
        inside, step = self._inside(rect)
        row = floor((y - inside.y) / step)
        row = (
            min(max(0, row), entry.lines - 1) if rect.y <= y < rect.bottom else min(max(-1, row), entry.lines)
        )
        self._go_to((x - inside.x) / inside.width * rows.width, rows.top + row, selecting)
        if entry.lines == 1 and not rect.x <= x < rect.right and entry.cursor in rows.spans[0]:
            entry.move(
                letter_stop(entry.text, entry.cursor, 1 if entry.cursor > rows.spans[0][0] else -1), True
            )

    def select_word(self) -> None:
        self.entry.select(*word_around(self.entry.text, self.entry.cursor))

    def press(self, key: str, clipboard: Clipboard) -> bool:
        """Says whether the key was the field's. Letters are, though they come to `TextEntry.type`."""
        entry, name = self.entry, key[-1] if key.endswith("-") else key.rpartition("-")[2]
        has_control, has_shift = "control-" in key, "shift-" in key
        if name in ("backspace", "delete"):
            stop = word_stop if has_control else letter_stop
            entry.erase(stop(entry.text, entry.cursor, 1 if name == "delete" else -1))
        elif name in ("arrow_left", "arrow_right"):
            self._step(1 if name == "arrow_right" else -1, has_control, has_shift)
        elif name in ("home", "end"):
            self._go_to_end(name == "end", has_control or entry.lines == 1, has_shift)
        elif name in _ROW_STEPS and (entry.lines > 1 or has_shift):
            self._change_row(_ROW_STEPS[name] * (entry.lines if "page" in name else 1), has_shift)
        elif key in ("enter", "shift-enter") and entry.lines > 1:
            entry.insert("\n")
        elif has_control and "alt-" not in key:  # on Windows, AltGr comes as Ctrl and Alt together
            return self._command(key, clipboard)
        else:
            return len(name) == 1 or name == "space"
        return True

    def _command(self, key: str, clipboard: Clipboard) -> bool:
        entry = self.entry
        if key == "control-a":
            entry.select(0, len(entry.text))
        elif key in ("control-c", "control-x"):
            clipboard.text = entry.selected or clipboard.text
            if key == "control-x":
                entry.erase(entry.cursor)
        elif key == "control-v":
            entry.insert(clipboard.text)
        elif key == "control-z":
            entry.undo()
        elif key in ("control-y", "control-shift-z"):
            entry.redo()
        else:
            return False
        return True

    def _inside(self, rect: Rect) -> tuple[Rect, float]:
        """Where the text is, and the height of a row, in a pane that may have been drawn smaller."""
        zoom = rect.height / (self.height or 1)
        inside = rect.inset(_PAD[0] * zoom, _PAD[1] * zoom)
        return inside._replace(width=max(1, inside.width)), _ROW * zoom

    def _step(self, step: int, by_words: bool, selecting: bool) -> None:
        entry = self.entry
        step = -step if is_right_to_left(entry.text) else step
        if entry.selected and not (selecting or by_words):
            entry.move(entry.selection[step > 0])
        else:
            entry.move((word_stop if by_words else letter_stop)(entry.text, entry.cursor, step), selecting)

    def _go_to_end(self, is_last: bool, of_all: bool, selecting: bool) -> None:
        entry, rows = self.entry, self.entry.rows
        ends = (0, len(entry.text)) if of_all else rows.spans[rows.row_of(entry.cursor)]
        entry.move(ends[is_last], selecting)
        rows.is_at_end = is_last

    def _change_row(self, step: int, selecting: bool) -> None:
        entry, rows = self.entry, self.entry.rows
        row = rows.row_of(entry.cursor)
        column = rows.x_of(entry.cursor, row) if rows.column is None else rows.column
        if row == (len(rows.spans) - 1 if step > 0 else 0):
            self._go_to_end(step > 0, True, selecting)
        else:
            self._go_to(column, row + step, selecting)
        rows.column = column

    def _go_to(self, x: float, row: int, selecting: bool) -> None:
        entry, rows = self.entry, self.entry.rows
        row = min(max(0, row), len(rows.spans) - 1)
        entry.move(rows.index_at(x, row), selecting)
        rows.is_at_end = entry.cursor > rows.spans[row][0]


@dataclass
class _Marks(Widget):
    selection: list[Rect]
    cursor: Rect | None

    def draw(self, painter: Painter, rect: Rect) -> None:
        for stretch in self.selection:
            painter.box(stretch, theme.faded(theme.BLUE, 0.38))
        if self.cursor:
            painter.box(self.cursor, theme.GOLD)


def text_field(
    entry: TextEntry, *, name: str, placeholder: Words = "", grow: float = 0, width: float | None = None
) -> Widget:
    """For a dialog, which opens with the keyboard in its first field, or for a focusable pane."""
    shown = Text(entry.text or placeholder, color=theme.DISABLED)
    return TextField(shown, theme.SUNKEN, name=name, action=lambda: None, entry=entry, grow=grow, width=width)
