"""Keeps the window as the fullscreen setting has it."""

from panda3d.core import GraphicsWindow, WindowProperties

from game.saves.settings import Settings


class Fullscreen:
    """It takes the screen at the size that it has, so that the screen's mode never changes."""

    def __init__(self, window: GraphicsWindow, settings: Settings) -> None:
        self._window = window
        self._settings = settings
        self._is_on = False
        self._windowed = window.get_x_size(), window.get_y_size()
        self._screen: tuple[int, int] | None = None  # its size, once the window has had it

    def follow_setting(self) -> None:
        if self._is_on == self._settings.fullscreen:
            return
        self._is_on, window = self._settings.fullscreen, self._window
        if self._is_on:
            self._windowed = window.get_x_size(), window.get_y_size()
            self._screen = window.pipe.get_display_width(), window.pipe.get_display_height()
        properties = WindowProperties()
        properties.set_fullscreen(self._is_on)
        properties.set_size(*(self._screen if self._is_on and self._screen else self._windowed))
        window.request_properties(properties)

    def is_own_size(self, size: tuple[int, int]) -> bool:
        """Whether it is one that the player has given the window, and worth keeping for next time."""
        return not self._is_on and size != self._screen
