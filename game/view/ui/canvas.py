"""Shows panes, and finds the button that the pointer or the keyboard means."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple

from panda3d.core import NodePath

from game.messages import Words, sentences
from game.view.paint import theme
from game.view.paint.language import LANGUAGE
from game.view.ui.buttons import Button
from game.view.ui.layout import Box, Size, Widget
from game.view.ui.painter import Painter, Rect
from game.view.ui.panes import DrawnPane, Pane, measured
from game.view.ui.text_field import TextField
from game.view.ui.widgets import Frame, Text

Pixel = tuple[float, float]
SMALLEST = (1280, 720)  # in interface units; a smaller window scales everything down
ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}
_TIP_WIDTH, _TIP_LINES = 300, 24


SpotId = tuple[str, str, int]


class Spot(NamedTuple):
    pane: str
    button: Button
    rect: Rect
    namesakes: int  # before it in its pane: a mod may give two things one name

    @property
    def id(self) -> SpotId:
        return self.pane, self.button.name, self.namesakes


class _Glow(Widget):
    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.box(rect, theme.faded(theme.WHITE, 0.1), theme.RADIUS)


class Canvas:
    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node("canvas")
        self.size = SMALLEST  # in pixels
        self.scale = 1.0
        self.bounds = Rect(0, 0, *SMALLEST)
        self.pointer: Pixel | None = None
        self.drawn: dict[str, DrawnPane] = {}
        self.typing: TextField | None = None  # the field that has the keyboard
        self._panes: list[Pane] = []
        self._focus: dict[frozenset[str], SpotId] = {}  # for each set of focusable panes
        self._keyboard_in_use = False

    def resize(self, width: int, height: int, magnified: float = 1) -> None:
        """Magnified, it has fewer interface units than SMALLEST."""
        self.size = width, height
        self.scale = min(width / SMALLEST[0], height / SMALLEST[1]) * magnified
        self.bounds = Rect(0, 0, width / self.scale, height / self.scale)
        self.root.set_pos(-1, 0, 1)
        self.root.set_scale(2 / width, 1, 2 / height)
        focus = self._focus  # the same panes are about to be drawn again
        self.show([])
        self._focus = focus

    def show(self, panes: list[Pane]) -> None:
        self._panes = panes
        names = {pane.name for pane in panes}
        self._focus = {group: spot for group, spot in self._focus.items() if group <= names}
        for name in [name for name in self.drawn if name not in names and not name.startswith("~")]:
            self.drawn.pop(name).remove()
        for order, pane in enumerate(panes):
            self._draw(pane, order)
        self.decorate()

    def decorate(self) -> None:
        """Marks the buttons under the pointer and under the keyboard's focus."""
        hovered, focused = self.spot_at(self.pointer), self.focused()
        self.typing = focused.button if focused and isinstance(focused.button, TextField) else None
        cursor = focused and self.typing and Pane("~cursor", self.typing.marks(focused.rect), focused.rect)
        focused = focused if self._keyboard_in_use or self.typing else None
        hovered = None if hovered and isinstance(hovered.button, TextField) else hovered
        explained = hovered if self.typing else focused or hovered
        marks = {
            "~glow": hovered and not hovered.button.refusal and Pane("~glow", _Glow(), hovered.rect),
            "~focus": focused and Pane("~focus", Frame(theme.GOLD, 2), focused.rect.inset(-2, -2)),
            "~cursor": cursor,
            "~tip": self._tip(explained, by_keyboard=explained is focused is not None),
        }
        for order, (name, pane) in enumerate(marks.items(), len(self._panes)):
            if isinstance(pane, Pane):
                self._draw(pane, order)
            elif name in self.drawn:
                self.drawn.pop(name).remove()

    def measure(self, widget: Widget) -> Size:
        return measured(widget, self.scale, self.bounds.width)

    def move_pointer(self, pixel: Pixel | None) -> None:
        self.pointer = pixel
        self._keyboard_in_use = self._keyboard_in_use and pixel is None
        self.decorate()

    def pane_at(self, pixel: Pixel | None) -> Pane | None:
        if pixel is None:
            return None
        x, y = pixel[0] / self.scale, pixel[1] / self.scale
        under = (pane for pane in self._live() if pane.solid and self.drawn[pane.name].rect.contains(x, y))
        return next(under, None)

    def spot_at(self, pixel: Pixel | None) -> Spot | None:
        if pixel is None or (pane := self.pane_at(pixel)) is None:
            return None
        x, y = pixel[0] / self.scale, pixel[1] / self.scale
        return next((spot for spot in reversed(self._spots_of(pane)) if spot.rect.contains(x, y)), None)

    def spots(self) -> list[Spot]:
        """Every button that input can reach, the topmost pane's first."""
        return [spot for pane in self._live() for spot in self._spots_of(pane)]

    def focused(self) -> Spot | None:
        group, spots = self._focusable()
        remembered = (spot for spot in spots if spot.id == self._focus.get(group))
        # On a screen, a field that took the keyboard unasked would silence the hotkeys.
        fields = (spot for spot in spots if isinstance(spot.button, TextField) and self._is_modal())
        defaults = (spot for spot in spots if spot.button.default)
        buttons = (spot for spot in spots if not isinstance(spot.button, TextField))
        return next(chain(remembered, fields, defaults, buttons), None)

    def focus(self, spot: Spot) -> None:
        group, spots = self._focusable()
        if any(other.id == spot.id for other in spots):
            self._focus[group] = spot.id

    def leave_field(self) -> None:
        """Gives the keyboard back to the screen. A dialog has no use for it."""
        if self.typing and not self._is_modal():
            self._focus.pop(self._focusable()[0], None)
            self._keyboard_in_use = False
            self.decorate()

    def default_button(self) -> Button | None:
        return next((spot.button for spot in self._focusable()[1] if spot.button.default), None)

    def button_for_key(self, key: str) -> Button | None:
        """The button that the key presses: by its own key, or by Enter or Space on the focus."""
        own = next((spot.button for spot in self.spots() if spot.button.key == key), None)
        if own is None and key in ("enter", "space") and (focused := self.focused()):
            self._keyboard_in_use = True
            return focused.button
        return own

    def move_focus(self, key: str) -> bool:
        """Says whether the key was one that moves the focus, with somewhere to move it."""
        current, spots = self.focused(), self._focusable()[1]
        if current is None and spots and key in ("tab", "shift-tab"):
            self.focus(spots[0 if key == "tab" else -1])
        elif current is None or key not in (*ARROWS, "tab", "shift-tab"):
            return False
        elif key in ARROWS:
            self.focus(_neighbour(current, spots, ARROWS[key]))
        else:
            index = [spot.id for spot in spots].index(current.id)
            self.focus(spots[(index + (1 if key == "tab" else -1)) % len(spots)])
        self._keyboard_in_use, left = True, self.typing
        self.decorate()
        if self.typing and self.typing is not left and self.typing.entry.lines == 1:
            self.typing.entry.select(0, len(self.typing.entry.text))
        return True

    def _is_modal(self) -> bool:
        return any(pane.modal for pane in self._panes)

    def _draw(self, pane: Pane, order: int) -> None:
        drawn = self.drawn.get(pane.name)
        if drawn is None or (drawn.pane is not pane and drawn.pane != pane):
            if drawn:
                drawn.remove()
            drawn = self.drawn[pane.name] = DrawnPane(pane, self.root, self.scale)
        drawn.pane = pane
        drawn.painter.set_order(order)

    def _live(self) -> list[Pane]:
        first = max((index for index, pane in enumerate(self._panes) if pane.modal), default=0)
        return self._panes[first:][::-1]

    def _spots_of(self, pane: Pane) -> list[Spot]:
        seen: defaultdict[str, Iterator[int]] = defaultdict(count)
        buttons = self.drawn[pane.name].buttons()
        return [Spot(pane.name, button, rect, next(seen[button.name])) for button, rect in buttons]

    def _focusable(self) -> tuple[frozenset[str], list[Spot]]:
        panes = [pane for pane in reversed(self._live()) if pane.focusable]
        spots = [spot for pane in panes for spot in self._spots_of(pane) if spot.button.takes_focus]
        return frozenset(pane.name for pane in panes), spots

    def _cuts_at_pointer(self) -> list[tuple[Rect, str]]:
        if self.pointer is None:
            return []
        x, y = self.pointer[0] / self.scale, self.pointer[1] / self.scale
        for pane in self._live():
            drawn = self.drawn[pane.name]
            cuts = [cut for cut in drawn.cuts if cut[0].contains(x, y)]
            if cuts or (pane.solid and drawn.rect.contains(x, y)):
                return cuts
        return []

    def _tip(self, spot: Spot | None, by_keyboard: bool) -> Pane | None:
        """The whole of any text that is cut there, and what the button has to say."""
        cuts = [] if by_keyboard else self._cuts_at_pointer()
        if spot and not cuts:
            cuts = [cut for cut in self.drawn[spot.pane].cuts if spot.rect.contains(*cut[0].center)]
        said = spot.button.explanation() if spot else ""
        parts: list[Words] = [whole for _, whole in cuts if whole not in LANGUAGE.render(said)]
        if not (parts or said):
            return None
        words = sentences([*parts, said], "\n") if parts and said else said or sentences(parts, "\n")
        return self._tip_beside(spot.rect if spot else cuts[0][0], words)

    def _tip_beside(self, rect: Rect, words: Words) -> Pane:
        tip = Box(Text(words, theme.SMALL, lines=_TIP_LINES), theme.BLACK, (8, 5))
        x, last = rect.center[0] - _TIP_WIDTH / 2, self.bounds.right - _TIP_WIDTH - 4
        across = 0 if x < 4 else 1 if x > last + _TIP_WIDTH / 3 else 0.5
        height = measured(tip, self.scale, _TIP_WIDTH)[1]
        above = rect.y > max(100, height + 8)
        y = rect.y - 104 if above else max(4, min(rect.bottom + 4, self.bounds.bottom - height - 4))
        return Pane("~tip", tip, Rect(min(max(4, x), last), y, _TIP_WIDTH, 100), (across, 1 if above else 0))


def _neighbour(current: Spot, spots: list[Spot], direction: tuple[int, int]) -> Spot:
    """The nearest button that way, by the gap between them; one straight ahead beats a nearer one aside."""
    here = current.rect

    def cost(spot: Spot) -> float:
        there = spot.rect
        gaps = (
            max(there.x - here.right, here.x - there.right),
            max(there.y - here.bottom, here.y - there.bottom),
        )
        axis = abs(direction[1])
        if gaps[axis] < -1 or (there.center[axis] - here.center[axis]) * direction[axis] <= 0:
            return float("inf")
        return (
            gaps[axis] + 4 * max(0, gaps[1 - axis]) + abs(there.center[1 - axis] - here.center[1 - axis]) / 50
        )

    best = min(spots, key=cost)
    return best if cost(best) < float("inf") else current
