"""Widgets that show something."""

from dataclasses import dataclass, field
from math import ceil, inf

from panda3d.core import Texture

from game.messages import Words
from game.view.paint.fonts import Style
from game.view.paint.language import LANGUAGE
from game.view.paint.mod_icons import MOD_ICONS, prepared
from game.view.paint.theme import BLACK, BODY, PALETTE, SMALLEST_TEXT, SUNKEN, TEXT, WHITE, Color, mixed
from game.view.ui.layout import Size, Widget
from game.view.ui.painter import LINE_HEIGHT, Lines, Painter, Rect, row_width
from game.view.ui.squeezing import Need

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
_MIN_SCALE = 0.7
_LONGEST_FIGURE = 12  # a figure is never cut to make room for words
_MEASURED = 500  # letters, which are more than any row has room for


@dataclass
class Text(Widget):
    """Wraps onto `lines` lines. If they are too few, it is set smaller, then given more, and at last cut."""

    text: Words
    points: float = BODY
    color: Color = TEXT
    bold: bool = False
    align: float = LEFT
    lines: int = 1

    @property
    def shown(self) -> str:
        return LANGUAGE.render(self.text)

    def measure(self, painter: Painter, room: float) -> Size:
        if not painter.makes_room:
            lines = painter.lines(self.shown, self.points, self.bold, room, self.lines)
            painter.is_cramped |= lines.is_cut
            return max(lines.widths) / painter.scale, len(lines.rows) * self.points * LINE_HEIGHT
        if painter.saves_height:
            lines = painter.lines(self.shown, self._sizes()[-1], self.bold, room, self.lines)
        else:
            lines = self._squeezed(painter, room, inf)
        is_usual = len(lines.rows) == 1 or lines.pixels == painter.pixels(self.points)
        points = self.points if is_usual else lines.pixels / painter.scale
        width = room if lines.is_cut else max(lines.widths) / painter.scale
        return width, len(lines.rows) * points * LINE_HEIGHT

    def need(self, painter: Painter) -> Need:
        shown = self.shown[:_MEASURED]

        def width(points: float) -> float:
            style = Style(painter.pixels(points), self.bold)
            ems = max(row_width(row, style) for row in shown.split("\n"))
            if self.lines > 1:
                word = max((row_width(word, style) for word in shown.split()), default=0)
                ems = min(ems, max(word, ems / self.lines + word / 2))
            return ems * style.pixels / painter.scale

        small = width(self._sizes()[-1])
        is_figure = len(shown) < _LONGEST_FIGURE and not any(map(str.isalpha, shown))
        return Need(small * is_figure, small, width(self.points))

    def draw(self, painter: Painter, rect: Rect) -> None:
        if painter.makes_room:
            lines = self._squeezed(painter, rect.width, rect.height)
        else:
            lines = painter.lines(self.shown, self.points, self.bold, rect.width, self.lines)
            rows = len(lines.rows)
            painter.is_cramped |= not lines.is_whole or rows > _rows_in(rect.height, self.points)
        if lines.is_cut:
            painter.cuts.append((rect, self.shown))
        painter.text(lines, rect, self.color, self.align)

    def _sizes(self) -> list[float]:
        least = min(self.points, max(SMALLEST_TEXT, self.points * _MIN_SCALE))
        return [self.points - step for step in range(ceil(self.points - least))] + [least]

    def _squeezed(self, painter: Painter, width: float, height: float) -> Lines:
        shown, sizes, more = self.shown, self._sizes(), self.lines + 1 + self.lines // 2

        def set_in(points: float, most: int) -> Lines:
            rows = min(most, _rows_in(height, painter.pixels(points) / painter.scale))
            return painter.lines(shown, points, self.bold, width, rows)

        # A paragraph that is smaller than its neighbours looks worse than a longer one.
        for most in (self.lines, more) if self.lines == 1 else (more,):
            for points in sizes[most > self.lines == 1 and len(sizes) > 1 :]:
                lines = set_in(points, most)
                if lines.is_whole and max(lines.widths) <= width * painter.scale + 1:
                    return lines
        return set_in(sizes[-1], self.lines) if lines.splits_a_word else lines


def _rows_in(height: float, points: float) -> int:
    """The space over the first row and under the last may stick out."""
    return max(1, int(min(height + 2.5, 9999) / (points * LINE_HEIGHT)))


@dataclass
class Fitting(Text):
    """Its text; or if that needs more lines than it has, the first of the `shorter` ones that does not."""

    shorter: tuple[Words, ...] = ()

    def measure(self, painter: Painter, room: float) -> Size:
        return self._fitting(painter, room).measure(painter, room)

    def draw(self, painter: Painter, rect: Rect) -> None:
        self._fitting(painter, rect.width).draw(painter, rect)

    def need(self, painter: Painter) -> Need:
        return self._fitting(painter, 0).need(painter)

    def _fitting(self, painter: Painter, room: float) -> Text:
        style = self.points, self.color, self.bold, self.align, self.lines
        *longer, last = (Text(words, *style) for words in (self.text, *self.shorter))
        for text in longer:
            rows = painter.lines(text.shown, self.points, self.bold, room, self.lines + 1).rows
            if len(rows) <= self.lines:
                return text
        return last


@dataclass
class Icon(Widget):
    name: str
    color: Color = TEXT
    span: float = 18

    def measure(self, painter: Painter, room: float) -> Size:
        return self.span, self.span

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.sprite(self.name, *rect.center, self.span, self.color)


@dataclass
class Portrait(Widget):
    """A unit type as the board shows it."""

    icon: str | None
    symbol: str
    side: int
    span: float = 32
    dim: bool = False
    picture: Texture | None = field(init=False)  # a field, so that a pane is drawn again when it changes

    def __post_init__(self) -> None:
        self.picture = MOD_ICONS.get(self.icon)

    def measure(self, painter: Painter, room: float) -> Size:
        return self.span, self.span

    def draw(self, painter: Painter, rect: Rect) -> None:
        colors, (x, y) = PALETTE[self.side], rect.center
        area = Rect(x - self.span / 2, y - self.span / 2, self.span, self.span)
        radius, fade = self.span * (0.18 if colors.square else 0.5), 0.55 if self.dim else 0
        painter.box(area, BLACK, radius)
        painter.box(area.inset(1.5, 1.5), mixed(colors.token, SUNKEN, fade), radius - 1.5)
        ink = mixed(WHITE, SUNKEN, fade)
        if self.picture:
            painter.picture(area.inset(self.span * 0.13, self.span * 0.13), self.picture, ink, (1, 1))
        elif icon := prepared(self.icon):
            painter.sprite(icon, x, y, self.span * 0.74, ink)
        else:
            Text(self.symbol, self.span * 0.56, ink, bold=True, align=CENTER).draw(painter, area)


@dataclass
class Bar(Widget):
    share: float
    color: Color
    track: Color = SUNKEN
    has_handle: bool = False

    def measure(self, painter: Painter, room: float) -> Size:
        return 40, 8

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.box(rect, self.track, rect.height / 2)
        if self.share > 0:
            painter.box(
                rect._replace(width=max(3, rect.width * min(1, self.share))), self.color, rect.height / 2
            )
        if self.has_handle:
            painter.sprite("disc", rect.x + 8 + (rect.width - 16) * self.share, rect.center[1], 18, TEXT)


@dataclass
class Picture(Widget):
    """The texture as far as `extent`, as large as fits with the shape `aspect`."""

    texture: Texture
    aspect: float = 1
    extent: Size = (1, 1)
    color: Color = WHITE

    def draw(self, painter: Painter, rect: Rect) -> None:
        width = min(rect.width, rect.height * self.aspect)
        area = rect.inset((rect.width - width) / 2, (rect.height - width / self.aspect) / 2)
        painter.picture(area, self.texture, self.color, self.extent)


@dataclass
class Frame(Widget):
    color: Color
    thickness: float

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.frame(rect, self.color, self.thickness)
