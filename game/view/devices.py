"""Feeds a real window's mouse and keyboard to the controls."""

from collections import deque
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, ModifierButtons

from game.view.controls import Controls

_REPEATING = ("arrow_", "page_", "backspace", "tab")
_ZOOM_KEYS = {"+": "=", "=": "=", "-": "-"}  # by the sign on the key


class Devices:
    def __init__(self, base: ShowBase, window: GraphicsWindow, controls: Controls) -> None:
        self._window = window
        self._controls = controls
        self._meanings: dict[str, str] = {}  # of the keys that are down, by their places
        thrower = base.dataRoot.find("**/buttons0").node()
        assert isinstance(thrower, ButtonThrower)
        thrower.set_modifier_buttons(ModifierButtons())
        thrower.set_specific_flag(False)
        # Handlers wait for `poll`, so that all of the game's code runs in one task, under one guard.
        self._waiting: deque[tuple[Callable[[str], None], str]] = deque()
        for event, handler in {
            "button_down": self._down,
            "button_up": self._up,
            "button_repeat": self._repeat,
            "raw_button_down": self._raw_down,
            "raw_button_up": self._raw_up,
            "keystroke": controls.typed,
        }.items():
            setattr(thrower, f"{event}_event", event)
            base.accept(event, lambda *pair: self._waiting.append(pair), [handler])

    def poll(self) -> None:
        pointer = self._window.get_pointer(0)
        self._controls.move((pointer.x, pointer.y) if pointer.in_window else None)
        while self._waiting:
            handler, name = self._waiting.popleft()
            handler(name)

    def _down(self, name: str) -> None:
        if len(name) > 1:
            self._controls.down(name)

    def _up(self, name: str) -> None:
        if len(name) > 1:
            self._controls.up(name)

    def _repeat(self, name: str) -> None:
        if name.startswith(_REPEATING) or (name == "delete" and self._controls.canvas.typing):
            self._controls.down(name)

    def _raw_down(self, name: str) -> None:
        if len(name) > 1 or name in self._controls.held:
            return
        label = self._window.get_keyboard_map().get_mapped_button(name).name
        if self._controls.held & {"control", "meta"}:
            # Ctrl+Z goes by the letter on the key, where that is a Latin one.
            is_latin = len(label) == 1 and label.isascii() and label.isalpha()
            self._controls.shortcut(label if is_latin else name)
        else:
            self._meanings[name] = (
                name if name.isalnum() else _ZOOM_KEYS.get(label) or _ZOOM_KEYS.get(name, name)
            )
            self._controls.down(self._meanings[name])

    def _raw_up(self, name: str) -> None:
        if len(name) == 1:
            self._controls.up(self._meanings.pop(name, name))
