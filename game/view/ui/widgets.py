"""Widgets that show something."""

from dataclasses import dataclass, field

from panda3d.core import Texture

from game.messages import Words
from game.view.paint.language import LANGUAGE
from game.view.paint.mod_icons import MOD_ICONS, prepared
from game.view.paint.theme import BLACK, BODY, PALETTE, SUNKEN, TEXT, WHITE, Color, mixed
from game.view.ui.layout import Size, Widget
from game.view.ui.painter import LINE_HEIGHT, Painter, Rect

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


@dataclass
class Text(Widget):
    """Wraps onto at most `lines` lines, and then ends in an ellipsis."""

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
        lines = painter.lines(self.shown, self.points, self.bold, room, self.lines)
        return max(lines.widths) / painter.scale, len(lines.rows) * self.points * LINE_HEIGHT

    def draw(self, painter: Painter, rect: Rect) -> None:
        lines = painter.lines(self.shown, self.points, self.bold, rect.width, self.lines)
        painter.text(lines, rect, self.color, self.align)


@dataclass
class Fitting(Text):
    """Its text; or if that needs more lines than it has, the first of the `shorter` ones that does not."""

    shorter: tuple[Words, ...] = ()

    def measure(self, painter: Painter, room: float) -> Size:
        return self._fitting(painter, room).measure(painter, room)

    def draw(self, painter: Painter, rect: Rect) -> None:
        self._fitting(painter, rect.width).draw(painter, rect)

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
