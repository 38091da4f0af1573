"""Turns the mouse and keyboard into presses of buttons, and into clicks, drags and keys for the screen."""

from dataclasses import dataclass
from math import dist
from typing import TYPE_CHECKING

from game.view.ui import Button, Pixel
from game.view.ui.canvas import Spot

if TYPE_CHECKING:
    from game.view.app import App

MOUSE = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
WHEEL = {"wheel_up": 1, "wheel_down": -1}
MODIFIERS = {"control": "control", "meta": "control", "alt": "alt", "shift": "shift"}
DRAG_START = 6  # interface units; a shaky click is still a click


@dataclass
class _Press:
    start: Pixel
    spot: Spot | None
    on_screen: bool  # rather than on a pane
    dragging: bool = False


class Controls:
    """Letter keys are named by their place on a US keyboard, so that they work under any layout."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.canvas = app.canvas
        self.held: set[str] = set()
        self._presses: dict[str, _Press] = {}

    def move(self, pixel: Pixel | None) -> None:
        previous = self.canvas.pointer
        if pixel == previous:
            return
        self.canvas.move_pointer(pixel)
        self.app.redraw()
        if pixel is not None:
            for button, press in self._presses.items():
                self._drag(button, press, previous or pixel, pixel)
        dragging = any(press.dragging for press in self._presses.values())
        self.app.screen.hover(None if dragging or self.canvas.pane_at(pixel) else pixel)

    def down(self, name: str) -> None:
        pointer = self.canvas.pointer
        if name in MOUSE:
            if pointer:
                press = _Press(pointer, self.canvas.spot_at(pointer), self.canvas.pane_at(pointer) is None)
                self._presses[MOUSE[name]] = press
                self._drag(MOUSE[name], press, pointer, pointer)
        elif name in WHEEL:
            self._turn_wheel(WHEEL[name])
        else:
            self.held.add(name)
            if name not in MODIFIERS:
                self.key(name)
        self.app.settle()

    def up(self, name: str) -> None:
        self.held.discard(name)
        press, pointer = self._presses.pop(MOUSE.get(name, ""), None), self.canvas.pointer
        if press is None or pointer is None or press.dragging:
            return
        if press.on_screen and self.canvas.pane_at(pointer) is None:
            self.app.screen.click(MOUSE[name], pointer)
        elif (
            name == "mouse1"
            and press.spot
            and (spot := self.canvas.spot_at(pointer))
            and spot.id == press.spot.id
        ):
            self.canvas.focus(spot)
            self._push(spot.button)
        self.app.refresh()
        self.app.settle()

    def key(self, name: str) -> None:
        modifiers = dict.fromkeys(label for modifier, label in MODIFIERS.items() if modifier in self.held)
        key = "-".join([*modifiers, name])
        entry = self.app.dialogs[-1].entry if self.app.dialogs else None
        if entry and name in ("space", "backspace"):
            if name == "backspace":
                entry.erase()
        elif button := self.canvas.button_for_key(key):
            self._push(button)
        elif self.canvas.move_focus(key):
            pass
        elif not self.app.dialogs:
            self.app.screen.key(key)
        elif key == "escape":
            self.app.close_dialog()
        self.app.refresh()

    def typed(self, character: str) -> None:
        if self.app.dialogs and (entry := self.app.dialogs[-1].entry) and character.isprintable():
            entry.type(character)
            self.app.refresh()

    def steering(self) -> set[str]:
        """The held keys that may move the camera."""
        return set() if self.app.dialogs or self.held & {"control", "meta", "alt"} else self.held

    def release_all(self) -> None:
        self.held.clear()
        self._presses.clear()

    def _push(self, button: Button) -> None:
        if button.refusal:
            self.app.notices.show(button.refusal)
        else:
            button.action()

    def _drag(self, button: str, press: _Press, previous: Pixel, pixel: Pixel) -> None:
        if press.spot and press.spot.button.slide and button == "left":
            rect = press.spot.rect
            spot = next((spot for spot in self.canvas.spots() if spot.id == press.spot.id), None)
            if spot and spot.button.slide:
                spot.button.slide(min(1.0, max(0.0, (pixel[0] / self.canvas.scale - rect.x) / rect.width)))
                self.app.refresh()
        elif press.on_screen and button != "right" and not self.app.dialogs:
            if not press.dragging and dist(press.start, pixel) > DRAG_START * self.canvas.scale:
                press.dragging, previous = True, press.start
            if press.dragging:
                self.app.screen.drag(button, pixel[0] - previous[0], pixel[1] - previous[1])

    def _turn_wheel(self, steps: int) -> None:
        pointer = self.canvas.pointer
        pane = self.canvas.pane_at(pointer)
        if pane and pane.wheel:
            pane.wheel(steps)
        elif pointer and not pane:
            self.app.screen.wheel(steps, pointer)
        self.app.refresh()
