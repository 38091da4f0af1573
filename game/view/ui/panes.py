"""A widget with a place in the window."""

from collections.abc import Callable
from dataclasses import dataclass, field

from panda3d.core import NodePath

from game.view.ui.buttons import Button
from game.view.ui.layout import Size, Widget
from game.view.ui.painter import Painter, Rect

_LEAST_FIT = 0.8


@dataclass
class Pane:
    """Fills `area`; or with an `anchor`, keeps its natural size there, (0, 0) being the top left."""

    name: str
    widget: Widget
    area: Rect
    anchor: tuple[float, float] | None = None
    solid: bool = True  # it keeps the pointer from what lies under it
    modal: bool = False  # no input reaches the panes under it
    focusable: bool = False  # the arrow keys and Tab walk through its buttons
    zoom: float = 1  # it is drawn this much smaller, and `area` is in its own units
    shrinks: bool = False  # with an anchor: it is drawn as much smaller as it takes to fit
    wheel: Callable[[int], object] | None = field(default=None, compare=False)
    dismiss: Callable[[], object] | None = field(default=None, compare=False)  # by a right click on it


def _zoomed(rect: Rect, zoom: float) -> Rect:
    return rect if zoom == 1 else Rect(*(length * zoom for length in rect))


def measured(widget: Widget, scale: float, room: float) -> Size:
    """As large as it would be in a pane of its own."""
    painter = Painter(NodePath("unseen"), scale)
    size = widget.size(painter, room)
    painter.makes_room = True
    return widget.size(painter, room) if painter.is_cramped else size


class DrawnPane:
    def __init__(self, pane: Pane, parent: NodePath, scale: float) -> None:
        self.pane = pane
        self._draw(parent, scale, makes_room=False)
        if self.painter.is_cramped:
            self.remove()
            self._draw(parent, scale, makes_room=True)
            # Large text gives way too, but never below what the smallest window shows.
            fit = max(self.painter.fit, _LEAST_FIT, _LEAST_FIT / self.painter.scale)
            if fit < 1 and not pane.anchor:
                self.remove()
                self._draw(parent, scale, makes_room=True, fit=fit)
        self.painter.finish()
        self.cuts = [(_zoomed(place, self._zoom), whole) for place, whole in self.painter.cuts]

    def _draw(self, parent: NodePath, scale: float, makes_room: bool, fit: float = 1) -> None:
        pane = self.pane
        self._zoom, area = pane.zoom * fit, _zoomed(pane.area, 1 / fit)
        if pane.shrinks:
            width, height = pane.widget.size(Painter(NodePath("unseen"), scale, makes_room), area.width)
            fit = min(1, area.width / width, area.height / height)
            self._zoom, area = self._zoom * fit, _zoomed(area, 1 / fit)
        self.painter, rect = Painter(parent, scale * self._zoom, makes_room), area
        if pane.anchor:
            width, height = pane.widget.size(self.painter, area.width)
            x, y = (
                area.x + (area.width - width) * pane.anchor[0],
                area.y + (area.height - height) * pane.anchor[1],
            )
            rect = Rect(x, y, width, height)
        self.rect = _zoomed(rect, self._zoom)
        pane.widget.draw(self.painter, rect)

    def buttons(self) -> list[tuple[Button, Rect]]:
        # Looked up afresh, as an equal pane may have taken this one's place with other actions.
        places = [_zoomed(place, self._zoom) for place in self.painter.hotspots]
        found = (widget for widget in self.pane.widget.walk() if isinstance(widget, Button)) if places else ()
        return list(zip(found, places, strict=True))

    def remove(self) -> None:
        self.painter.root.remove_node()
