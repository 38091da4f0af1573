"""Turns the mouse and keyboard into presses of buttons, and into clicks, drags and keys for the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from time import perf_counter

from game.view.paint import theme
from game.view.services import Services
from game.view.ui import Action, Box, Button, Frame, Pane, Pixel, Rect, Screen
from game.view.ui.canvas import Spot
from game.view.ui.text_field import Clipboard, TextField

MOUSE = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
WHEEL = {"wheel_up": 1, "wheel_down": -1}
MODIFIERS = {"control": "control", "meta": "control", "alt": "alt", "shift": "shift"}
DRAG_START = 6  # interface units; a shaky click is still a click
DOUBLE_CLICK = 0.4  # seconds


@dataclass
class _Press:
    start: Pixel
    spot: Spot | None
    on_screen: bool  # rather than on a pane
    dragging: bool = False
    has_shift: bool = False
    end: Pixel = (0, 0)  # of a box
    is_stroke: bool = False


class Controls:
    """Letter keys are named by their place on a US keyboard, so that they work under any layout."""

    def __init__(self, services: Services, screen: Callable[[], Screen], settle: Action) -> None:
        """`screen` gives the one on show, and `settle` brings the panes up to date for the next input."""
        self._services = services
        self._dialogs = services.dialogs
        self._screen = screen
        self._settle = settle
        self.canvas = services.canvas
        self.held: set[str] = set()
        self._presses: dict[str, _Press] = {}
        self._clipboard = Clipboard()
        self._hotkey: str | None = None  # while it is down: its letter is not for a field that it has opened
        self._last_click: tuple[float, Pixel] = (-DOUBLE_CLICK, (0, 0))  # in a field

    def move(self, pixel: Pixel | None) -> None:
        previous = self.canvas.pointer
        if pixel == previous:
            return
        self.canvas.move_pointer(pixel)
        self._services.redraw()
        if (left := self._presses.get("left")) and left.is_stroke:
            if pixel:
                self._screen().stroke(pixel)
            return
        if pixel is not None:
            for button, press in self._presses.items():
                self._drag(button, press, previous or pixel, pixel)
        dragging = any(press.dragging for press in self._presses.values())
        self._screen().hover(None if dragging or self.canvas.pane_at(pixel) else pixel)

    def down(self, name: str) -> None:
        pointer = self.canvas.pointer
        if name in MOUSE:
            if pointer:
                press = _Press(pointer, self.canvas.spot_at(pointer), self.canvas.pane_at(pointer) is None)
                press.has_shift = name == "mouse1" and "shift" in self.held and self._screen().takes_sweeps
                self._presses[MOUSE[name]] = press
                if name == "mouse1" and press.spot and isinstance(press.spot.button, TextField):
                    self._click_field(press, press.spot, press.spot.button)
                elif name == "mouse1" and press.on_screen and self._screen().takes_strokes:
                    press.is_stroke = True
                    self._screen().stroke(pointer, begins=True)
                else:
                    self.canvas.leave_field()
                    self._drag(MOUSE[name], press, pointer, pointer)
        elif name in WHEEL:
            self._turn_wheel(WHEEL[name])
        else:
            self.held.add(name)
            if name not in MODIFIERS:
                self._hotkey = (
                    name if not self.canvas.typing and (len(name) == 1 or name == "space") else None
                )
                self._key(name)
        self._settle()

    def up(self, name: str) -> None:
        self.held.discard(name)
        self._hotkey = None if name == self._hotkey else self._hotkey
        press, pointer = self._presses.pop(MOUSE.get(name, ""), None), self.canvas.pointer
        if press and press.is_stroke:
            self._screen().stroke(None)
        elif press and press.dragging and press.has_shift:
            if not self._dialogs.top:
                self._screen().sweep(press.start, press.end)
        elif press is None or pointer is None or press.dragging:
            return
        elif press.on_screen and self.canvas.pane_at(pointer) is None:
            self._screen().click("shift-left" if press.has_shift else MOUSE[name], pointer)
        elif name == "mouse3" and (pane := self.canvas.pane_at(pointer)) and pane.dismiss:
            pane.dismiss()
        elif (
            name == "mouse1"
            and press.spot
            and (spot := self.canvas.spot_at(pointer))
            and spot.id == press.spot.id
        ):
            self.canvas.focus(spot)
            self._push(spot.button)
        self._services.refresh()
        self._settle()

    def shortcut(self, name: str) -> None:
        """A key that is pressed and not held."""
        self._key(name)
        self._settle()

    def typed(self, character: str) -> None:
        # On Windows, AltGr comes as Ctrl and Alt together.
        is_hotkey = bool(self.held & {"control", "meta"}) and "alt" not in self.held
        if self.canvas.typing and not is_hotkey and self._hotkey not in self.held:
            self.canvas.typing.entry.type(character)
            self._services.refresh()
            self._settle()

    def steering(self) -> set[str]:
        """The held keys that may move the camera."""
        is_busy = self._dialogs.top or self.canvas.typing or self.held & {"control", "meta", "alt"}
        return set() if is_busy else self.held

    def panes(self) -> list[Pane]:
        """The box that is being dragged out."""
        press, scale = self._presses.get("left"), self.canvas.scale
        if not (press and press.dragging and press.has_shift):
            return []
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(press.start, press.end, strict=True))
        area = Rect(left / scale, top / scale, (right - left) / scale, (bottom - top) / scale)
        box = Box(Frame(theme.ACCENT, 2), theme.faded(theme.ACCENT, 0.18), radius=0)
        return [Pane("box", box, area, solid=False)]

    def release_all(self) -> None:
        self.held.clear()
        if any(press.is_stroke for press in self._presses.values()):
            self._screen().stroke(None)
        self._presses.clear()
        self._services.refresh(only_cursor=True)

    def _key(self, name: str) -> None:
        modifiers = dict.fromkeys(label for modifier, label in MODIFIERS.items() if modifier in self.held)
        key = "-".join([*modifiers, name])
        if key in ("f11", "alt-enter"):
            self._services.settings.fullscreen ^= True
        elif self.canvas.typing and self._field_takes(key, self.canvas.typing):
            pass
        elif button := self.canvas.button_for_key(key):
            self._push(button)
        elif self.canvas.move_focus(key):
            pass
        elif not self._dialogs.top:
            self._screen().key(key)
        elif key == "escape":
            self._dialogs.close()
        self._services.refresh()

    def _field_takes(self, key: str, field: TextField) -> bool:
        if field.press(key, self._clipboard):
            return True
        submits = key == ("enter" if field.entry.lines == 1 else "control-enter")
        default = self.canvas.default_button() if submits else None
        if submits or key == "escape":
            self.canvas.leave_field()
        if default:
            self._push(default)
        return submits

    def _click_field(self, press: _Press, spot: Spot, field: TextField) -> None:
        (then, there), now = self._last_click, perf_counter()
        self._last_click, press.has_shift = (now, press.start), False
        self.canvas.focus(spot)
        self._point_in_field(spot, field, press.start, selecting="shift" in self.held)
        if now - then < DOUBLE_CLICK and dist(there, press.start) < 3 and "shift" not in self.held:
            field.select_word()
            press.spot = None  # so that a shaky hand does not drag the selection away

    def _point_in_field(self, spot: Spot, field: TextField, pixel: Pixel, selecting: bool) -> None:
        field.point_at(spot.rect, pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale, selecting)
        self._services.refresh()

    def _push(self, button: Button) -> None:
        if button.refusal:
            self._services.notices.show(button.refusal)
        else:
            button.action()

    def _drag(self, button: str, press: _Press, previous: Pixel, pixel: Pixel) -> None:
        if press.spot and isinstance(press.spot.button, TextField) and button == "left":
            self._settle()
            self._point_in_field(press.spot, press.spot.button, pixel, selecting=True)
        elif press.spot and (press.spot.button.slide or press.spot.button.point) and button == "left":
            self._slide(press.spot, pixel)
        elif (
            press.on_screen and (button != "right" or self._screen().takes_strokes) and not self._dialogs.top
        ):
            if not press.dragging and dist(press.start, pixel) > DRAG_START * self.canvas.scale:
                press.dragging, previous = True, press.start
            if press.dragging and press.has_shift:
                press.end = pixel
                self._services.refresh(only_cursor=True)
            elif press.dragging:
                self._screen().drag(button, pixel[0] - previous[0], pixel[1] - previous[1])

    def _slide(self, pressed: Spot, pixel: Pixel) -> None:
        rect, scale = pressed.rect, self.canvas.scale
        shares = (pixel[0] / scale - rect.x) / rect.width, (pixel[1] / scale - rect.y) / rect.height
        x, y = (min(1.0, max(0.0, share)) for share in shares)
        button = next((spot.button for spot in self.canvas.spots() if spot.id == pressed.id), None)
        if button and button.slide:
            button.slide(x)
        elif button and button.point:
            button.point(x, y)
        self._services.refresh()

    def _turn_wheel(self, steps: int) -> None:
        pointer = self.canvas.pointer
        pane, spot = self.canvas.pane_at(pointer), self.canvas.spot_at(pointer)
        if spot and isinstance(spot.button, TextField) and len(spot.button.entry.rows.spans) > 1:
            spot.button.entry.rows.scroll(-steps)
        elif pane and pane.wheel:
            pane.wheel(steps)
        elif pointer and not pane:
            self._screen().wheel(steps, pointer)
        self._services.refresh()
