"""Widgets that place other widgets.

A widget is a plain value. A screen describes itself afresh after every change, and only the panes that
differ from last time are drawn again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass

from game.view.paint.theme import CLEAR, DISABLED, GAP, RADIUS, Color
from game.view.ui.painter import Painter, Rect
from game.view.ui.squeezing import Need, rationed, side_by_side, squeezed

Size = tuple[float, float]
_LEEWAY = 2  # by which a row may be overfull, from rounding to whole pixels
_MARGIN = 5  # and a column, as its last line has empty space under it


@dataclass
class Widget:
    """On its own, an empty space."""

    _: KW_ONLY
    width: float | None = None
    height: float | None = None
    grow: float = 0  # its share of the room that is left over in a row or column

    def size(self, painter: Painter, room: float) -> Size:
        if self.width is not None and self.height is not None:
            return self.width, self.height
        width, height = self.measure(painter, room if self.width is None else self.width)
        return width if self.width is None else self.width, height if self.height is None else self.height

    def measure(self, painter: Painter, room: float) -> Size:
        """Its natural size, given at most this width."""
        return 0, 0

    def need(self, painter: Painter) -> Need:
        """Asked only by a painter that makes room."""
        return Need.fixed(0 if self.grow else self.measure(painter, 9999)[0])

    def least(self, painter: Painter) -> Need:
        return self.need(painter) if self.width is None else Need.fixed(self.width)

    def draw(self, painter: Painter, rect: Rect) -> None:
        pass

    def parts(self) -> Sequence["Widget"]:
        return ()

    def walk(self) -> Iterator["Widget"]:
        yield self
        for part in self.parts():
            yield from part.walk()


def spring() -> Widget:
    return Widget(grow=1)


@dataclass
class Group(Widget):
    children: Sequence[Widget | None]  # None is left out
    gap: float = GAP

    def parts(self) -> list[Widget]:
        return [child for child in self.children if child is not None]

    def gaps(self) -> float:
        return self.gap * max(0, len(self.parts()) - 1)

    def shared(self, lengths: list[float], room: float) -> list[float]:
        """The lengths, with those of the children that grow replaced by their shares of the rest."""
        pairs = list(zip(self.parts(), lengths, strict=True))
        rest = max(0.0, room - self.gaps() - sum(length for child, length in pairs if not child.grow))
        shares = sum(child.grow for child, _ in pairs)
        return [rest * child.grow / shares if child.grow else length for child, length in pairs]


class Row(Group):
    def measure(self, painter: Painter, room: float) -> Size:
        natural = [child.size(painter, room)[0] for child in self.parts()]
        pairs = zip(self.parts(), self.fitted(painter, self.shared(natural, room), room), strict=True)
        height = max((child.size(painter, width)[1] for child, width in pairs), default=0)
        return min(room, sum(natural) + self.gaps()), height

    def need(self, painter: Painter) -> Need:
        return side_by_side((child.least(painter) for child in self.parts()), self.gaps())

    def fitted(self, painter: Painter, widths: list[float], room: float) -> list[float]:
        if not painter.makes_room:
            return widths
        needs = [child.least(painter) for child in self.parts()]
        if not any(child.grow for child in self.parts()) and sum(widths) + self.gaps() < room:
            return widths
        return squeezed(widths, needs, room - self.gaps())

    def draw(self, painter: Painter, rect: Rect) -> None:
        natural = [0 if child.grow else child.size(painter, rect.width)[0] for child in self.parts()]
        x, widths = rect.x, self.fitted(painter, self.shared(natural, rect.width), rect.width)
        for child, width in zip(self.parts(), widths, strict=True):
            height = rect.height if child.height is None else child.height
            child.draw(painter, Rect(x, rect.y + (rect.height - height) / 2, width, height))
            x += width + self.gap
        painter.is_cramped |= x - self.gap > rect.right + _LEEWAY


class EvenRow(Row):
    """Its children keep their shares however long their words are, and so stay in their columns."""

    def fitted(self, painter: Painter, widths: list[float], room: float) -> list[float]:
        return widths


@dataclass
class Tabs(Row):
    """Its children begin at so many evenly spaced `stops`, unless a long one pushes the next along."""

    stops: int = 1

    def draw(self, painter: Painter, rect: Rect) -> None:
        widths = [child.size(painter, rect.width)[0] for child in self.parts()]
        widths = self.fitted(painter, widths, rect.width)
        x, step = rect.x, (rect.width + self.gap) / self.stops
        for index, child in enumerate(self.parts()):
            latest = rect.right + self.gap - sum(width + self.gap for width in widths[index:])
            x = max(x, min(rect.x + index * step, latest))
            child.draw(painter, Rect(x, rect.y, widths[index], rect.height))
            x += widths[index] + self.gap
        painter.is_cramped |= x - self.gap > rect.right + _LEEWAY


class Column(Group):
    def measure(self, painter: Painter, room: float) -> Size:
        sizes = [child.size(painter, room) for child in self.parts()]
        return max((size[0] for size in sizes), default=0), sum(size[1] for size in sizes) + self.gaps()

    def need(self, painter: Painter) -> Need:
        needs = (child.least(painter) for child in self.parts())
        return Need(*map(max, zip(Need.fixed(0), *needs, strict=True)))

    def draw(self, painter: Painter, rect: Rect) -> None:
        y, natural = rect.y, self._heights(painter, rect.width)
        if painter.makes_room and sum(natural) + self.gaps() > rect.height + _MARGIN:
            painter.saves_height = True
            least = self._heights(painter, rect.width)
            painter.saves_height = False
            natural = rationed(natural, least, rect.height - self.gaps())
        for child, height in zip(self.parts(), self.shared(natural, rect.height), strict=True):
            child.draw(painter, Rect(rect.x, y, rect.width, height))
            y += height + self.gap
        if y - self.gap > rect.bottom + _MARGIN:
            painter.is_cramped = True
            painter.fit = min(painter.fit, max(0, rect.height) / max(1, y - self.gap - rect.y))

    def _heights(self, painter: Painter, width: float) -> list[float]:
        return [0 if child.grow else child.size(painter, width)[1] for child in self.parts()]


@dataclass
class Tail(Group):
    """As many of its last children as fit, over a scroll bar that shows them as `end` of `total`."""

    end: int = 0
    total: int = 0

    def draw(self, painter: Painter, rect: Rect) -> None:
        width, used, shown = rect.width - GAP, 0.0, []
        for child in reversed(self.parts()):
            height = child.size(painter, width)[1]
            if used + height > rect.height:
                break
            shown.append((child, height))
            used += height + self.gap
        y = rect.y
        for child, height in reversed(shown):
            child.draw(painter, Rect(rect.x, y, width, height))
            y += height + self.gap
        if len(shown) < self.total:
            length = max(16, rect.height * len(shown) / self.total)
            share = (self.end - len(shown)) / (self.total - len(shown))
            painter.box(Rect(rect.right - 3, rect.y + (rect.height - length) * share, 3, length), DISABLED)


@dataclass
class Box(Widget):
    child: Widget
    color: Color = CLEAR
    pad: Size = (0, 0)
    radius: float = RADIUS

    def parts(self) -> Sequence[Widget]:
        return (self.child,)

    def measure(self, painter: Painter, room: float) -> Size:
        width, height = self.child.size(painter, room - 2 * self.pad[0])
        return width + 2 * self.pad[0], height + 2 * self.pad[1]

    def need(self, painter: Painter) -> Need:
        return side_by_side([self.child.least(painter)], 2 * self.pad[0])

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.box(rect, self.color, self.radius)
        self.child.draw(painter, rect.inset(*self.pad))


def grid(cells: Sequence[Widget], columns: int, gap: float = GAP, row_gap: float | None = None) -> Column:
    """Equal columns, filled in reading order."""
    boxes: list[Widget] = [Box(cell, grow=1) for cell in cells]
    boxes += [spring()] * (-len(boxes) % columns)
    rows = [EvenRow(boxes[first : first + columns], gap) for first in range(0, len(boxes), columns)]
    return Column(rows, gap if row_gap is None else row_gap)
