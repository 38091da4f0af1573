"""The window's frame loop: it shows one screen, and gives it input and time."""

from abc import ABC, abstractmethod
from time import perf_counter

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow, WindowProperties

from game.content import Library
from game.saves.settings import Settings
from game.view.controls import Controls
from game.view.devices import Devices
from game.view.display import FRAME_RATE
from game.view.fullscreen import Fullscreen
from game.view.scene.smoothing import Smoothing
from game.view.services import Services
from game.view.ui import Screen

_LONGEST_TICK = 0.1  # seconds; after a hitch, animations go on from where they were
_DOZE_AFTER, _BUSY_TICK = 1.0, 0.008  # seconds; an AI that is thinking takes longer over each tick
_IDLE_REDRAW = 5.0  # seconds; Panda3D does not report that a window was uncovered


class Shell(ABC):
    """Draws a frame only after something has changed, so that an idle window costs next to nothing."""

    def __init__(self, base: ShowBase, library: Library, settings: Settings) -> None:
        assert base.win
        self.base = base
        self.window = base.win
        self.screen = Screen()
        self.services = Services(
            base,
            library,
            settings,
            covered=lambda: self.screen.hover(None),
            look_changed=lambda: self.resize(*self.size),
        )
        self.controls = Controls(self.services, lambda: self.screen, self.settle)
        self.smoothing = Smoothing(base)
        self.running = True
        self._fault: Exception | None = None
        self._window_changed = self._close_is_asked = False
        self._last_tick = self._last_frame = self._last_busy = perf_counter()
        self._is_dozing = False
        self._devices = (
            Devices(base, base.win, self.controls) if isinstance(base.win, GraphicsWindow) else None
        )
        self._fullscreen = Fullscreen(base.win, settings) if isinstance(base.win, GraphicsWindow) else None
        self.resize(self.window.get_x_size(), self.window.get_y_size())
        base.accept("window-event", lambda window: setattr(self, "_window_changed", True))
        if isinstance(self.window, GraphicsWindow):
            self.window.set_close_request_event("close-request")
        base.accept("close-request", lambda: setattr(self, "_close_is_asked", True))
        # After input (sort 0) and before the frame is drawn (sort 50).
        base.task_mgr.add(self._frame_task, "tilefront", sort=30)

    @abstractmethod
    def quit(self) -> None:
        """The player has asked for that."""

    @property
    def size(self) -> tuple[int, int]:
        return self.services.canvas.size

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen = screen
        self.services.dialogs.close_all()
        self.services.canvas.show([])
        screen.resized()
        self.services.refresh()

    def settle(self) -> None:
        """Brings the panes up to date now, so that the next input meets the buttons as they should be."""
        services = self.services
        if services.panes_are_due:
            services.panes_are_due = False
            bounds, dialog = services.canvas.bounds, services.dialogs.top
            over = dialog.panes(bounds) if dialog else []
            under = [*self.screen.fitted_panes(bounds), *self.controls.panes()]
            services.canvas.show([*under, *over, *services.notices.panes(bounds)])

    def resize(self, width: int, height: int) -> None:
        self.services.canvas.resize(max(1, width), max(1, height), self.services.settings.text_size / 100)
        self.screen.resized()
        self.services.refresh()

    def tick(self, seconds: float) -> None:
        self.screen.tick(seconds, self.controls.steering())
        self.services.keeper.tick()
        while notes := self.services.progress.notes:
            self.services.notices.show(notes.pop(0), is_error=True, topic="progress")
        self.services.notices.tick(seconds)
        self.settle()

    def run(self) -> None:
        """Until the window is closed."""
        while self.running:
            self.base.task_mgr.step()
            if fault := self._fault:
                self._fault = None
                raise fault

    def _frame_task(self, task: Task) -> int:
        try:
            self._frame()
        except Exception as fault:  # on its way out of a task, Panda3D would print it
            self._fault = fault
        return Task.cont

    def _frame(self) -> None:
        now = perf_counter()
        if self._window_changed and isinstance(self.window, GraphicsWindow):
            self._window_changed = False
            self._follow_window(self.window.get_properties())
        if self._close_is_asked:
            self._close_is_asked = False
            self.quit()
        if self._devices:
            self._devices.poll()
        if self._fullscreen:
            self._fullscreen.follow_setting()
        self.tick(min(now - self._last_tick, _LONGEST_TICK))
        self._last_tick = now
        if self.services.frame_is_due or now - self._last_frame > _IDLE_REDRAW:
            self._last_frame = now
        if self.screen.is_stirring:
            self.smoothing.wait(now)
        has_board, choice = hasattr(self.screen, "stage"), self.services.settings.smooth_edges
        if self.smoothing.update(choice if has_board else "never", self.services.frame_is_due, now):
            self._last_frame = now
        self.window.set_active(self._last_frame == now)
        self._doze_if_idle(now)
        self.services.frame_is_due = False

    def _doze_if_idle(self, now: float) -> None:
        """With nothing to draw or to think about, it looks for input half as often."""
        if self.services.frame_is_due or perf_counter() - now > _BUSY_TICK:
            self._last_busy = now
        if self._is_dozing != (now - self._last_busy > _DOZE_AFTER):
            self._is_dozing = not self._is_dozing
            self.base.clock.set_frame_rate(FRAME_RATE / 2 if self._is_dozing else FRAME_RATE)

    def _follow_window(self, properties: WindowProperties) -> None:
        if not properties.open:
            self.running = False
            return
        if (size := (properties.get_x_size(), properties.get_y_size())) != self.size:
            self.resize(*size)
            if self._fullscreen and self._fullscreen.is_own_size(size):
                self.services.settings.window_size = self.size
        if properties.has_foreground() and not properties.foreground:
            self.controls.release_all()
        self.services.redraw()
