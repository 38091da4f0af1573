"""A widget with a place in the window."""

from collections.abc import Callable
from dataclasses import dataclass, field

from panda3d.core import NodePath

from game.view.ui.buttons import Button
from game.view.ui.layout import Widget
from game.view.ui.painter import Painter, Rect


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
    wheel: Callable[[int], object] | None = field(default=None, compare=False)
    dismiss: Callable[[], object] | None = field(default=None, compare=False)  # by a right click on it


class DrawnPane:
    def __init__(self, pane: Pane, parent: NodePath, scale: float) -> None:
        self.pane = pane
        self.painter = Painter(parent, scale)
        self.rect = area = pane.area
        if pane.anchor:
            width, height = pane.widget.size(self.painter, area.width)
            x, y = (
                area.x + (area.width - width) * pane.anchor[0],
                area.y + (area.height - height) * pane.anchor[1],
            )
            self.rect = Rect(x, y, width, height)
        pane.widget.draw(self.painter, self.rect)
        self.painter.finish()

    def buttons(self) -> list[tuple[Button, Rect]]:
        # Looked up afresh, as an equal pane may have taken this one's place with other actions.
        places = self.painter.hotspots
        found = (widget for widget in self.pane.widget.walk() if isinstance(widget, Button)) if places else ()
        return list(zip(found, places, strict=True))

    def remove(self) -> None:
        self.painter.root.remove_node()
