"""What the window shows: one screen, with any dialogs over it."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace

from game.messages import Words
from game.view.paint import theme
from game.view.paint.language import roomier
from game.view.ui.canvas import SMALLEST, Pixel
from game.view.ui.layout import Box, Column, Widget
from game.view.ui.painter import Rect
from game.view.ui.panes import Pane
from game.view.ui.widgets import Text


class Screen:
    """It is given the input that no pane has taken."""

    takes_sweeps = False  # and clicks with Shift; or else Shift changes nothing about the mouse
    takes_strokes = False  # with the left button, which then neither clicks nor drags; the right one drags
    least_size: tuple[float, float] = SMALLEST  # with larger text than leaves it that, it is drawn smaller

    is_stirring = False  # it asks for frames of its own accord, as for idle clips

    def panes(self, bounds: Rect) -> list[Pane]:
        return []

    def fitted_panes(self, bounds: Rect) -> list[Pane]:
        zoom = min(bounds.width / self.least_size[0], bounds.height / self.least_size[1])
        if zoom > 0.999:
            return self.panes(bounds)
        roomy = Rect(0, 0, bounds.width / zoom, bounds.height / zoom)
        return [replace(pane, zoom=zoom) for pane in self.panes(roomy)]

    def resized(self) -> None:
        """Also called when it is first shown, and when the palette has changed."""

    def tick(self, seconds: float, held: Set[str]) -> None: ...

    def key(self, key: str) -> None: ...

    def hover(self, pixel: Pixel | None) -> None: ...

    def click(self, button: str, pixel: Pixel) -> None:
        """The button is "left", "shift-left", "middle" or "right"."""

    def sweep(self, start: Pixel, end: Pixel) -> None:
        """A box has been dragged out, with Shift held."""

    def stroke(self, pixel: Pixel | None, begins: bool = False) -> None:
        """The left button is down here; or with None, it is up again."""

    def drag(self, button: str, dx: float, dy: float) -> None: ...

    def wheel(self, steps: int, pixel: Pixel) -> None: ...

    def close(self) -> None: ...


class Dialog:
    """A titled panel that takes all input until it is closed; Esc closes it."""

    def __init__(
        self,
        title: Words,
        body: Callable[[], Sequence[Widget | None]],
        width: float = 380,
        *,
        name: str,
    ) -> None:
        self.name = name  # an id, never shown
        self.title = title
        self.body = body
        self.width = width
        self.color = theme.TEXT
        self.is_aside = False  # it stands in the bottom right corner, and leaves the board in sight

    def panes(self, bounds: Rect) -> list[Pane]:
        title = Text(self.title, theme.HEADING + 4, self.color, bold=True, lines=2)
        width = max(self.width, min(roomier(self.width), bounds.width - 16))
        panel = Box(Column([title, *self.body()], theme.GAP + 2), theme.PANEL, (22, 18), 10, width=width)
        return [
            Pane(
                "scrim",
                Box(Widget(), theme.faded(theme.SCRIM, 0.2) if self.is_aside else theme.SCRIM, radius=0),
                bounds,
                modal=True,
            ),
            Pane(
                f"dialog {self.name}",
                panel,
                bounds.inset(8, 8),
                (1, 1) if self.is_aside else (0.5, 0.5),
                focusable=True,
                shrinks=True,
            ),
        ]
