"""The window: its screen, its dialogs and its frame loop."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow, WindowProperties

from game.content import ContentError, Level, Library
from game.content.sources import Source, source_of
from game.saves.disk import SaveError
from game.saves.settings import Settings
from game.saves.slots import Origin
from game.view.controls import Controls
from game.view.devices import Devices
from game.view.keeper import Keeper, title_of
from game.view.notices import Notices
from game.view.paint.theme import PALETTE
from game.view.paint.typesetting import TYPESETTER
from game.view.scene.models import Models
from game.view.screens.elsewhere import elsewhere_dialog
from game.view.screens.menu import MenuScreen
from game.view.ui import Action, Canvas, Dialog, Screen

# So that the menu opens soon, nothing that it needs imports the engine or the games' screens: those are
# imported where a game begins. import-linter cannot tell, but tests/view/test_start_up.py can.
if TYPE_CHECKING:
    from game.battle import Game

_LONGEST_TICK = 0.1  # seconds; after a hitch, animations go on from where they were
_IDLE_REDRAW = 5.0  # seconds; Panda3D does not report that a window was uncovered


class App:
    """Draws a frame only after something has changed, so that an idle window costs next to nothing."""

    def __init__(self, base: ShowBase, library: Library, settings: Settings) -> None:
        assert base.win
        self.base = base
        self.window = base.win
        self.settings = settings
        self.canvas = Canvas(base.render2d)
        self.controls = Controls(self)
        self.notices = Notices(self.refresh)
        self.keeper = Keeper(settings, self.notices)
        self._use(library)
        self.screen = Screen()
        self.dialogs: list[Dialog] = []
        self.size = (0, 0)
        self.running = True
        self.changes = 0  # of anything but the tile cursor
        self._fault: Exception | None = None
        self._window_changed = self._close_is_asked = False
        self._stale = True
        self._undrawn = True
        self._last_tick = self._last_frame = monotonic()
        self._devices = (
            Devices(base, base.win, self.controls) if isinstance(base.win, GraphicsWindow) else None
        )
        PALETTE.colour_blind = settings.colour_blind
        self.resize(self.window.get_x_size(), self.window.get_y_size())
        base.accept("window-event", lambda window: setattr(self, "_window_changed", True))
        if isinstance(self.window, GraphicsWindow):
            self.window.set_close_request_event("close-request")
        base.accept("close-request", lambda: setattr(self, "_close_is_asked", True))
        # After input (sort 0) and before the frame is drawn (sort 50).
        base.task_mgr.add(self._frame_task, "tilefront", sort=30)

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen = screen
        self.dialogs.clear()
        self.canvas.show([])
        screen.resized()
        self.refresh()

    def read_library(self) -> None:
        self._use(self.library.reread())

    def show_menu(self, reread: bool = True) -> None:
        if not self._leave_game(partial(self.show_menu, reread)):
            return
        if reread:
            with suppress(ContentError):  # a mod's folder has gone; the levels that need it will say so
                self.read_library()
        self.show(MenuScreen(self))

    def begin(self, level: Level, source: Source | None) -> None:
        from game.opening import start

        self.play(start(level), source)

    def play(self, game: "Game", source: Source | None = None, origin: Origin | None = None) -> None:
        if self._leave_game(partial(self.play, game, source, origin)):
            self._show_game(game, source, is_replay=False)
            self.keeper.follow(game, origin)

    def restart(self, game: "Game", source: Source, reason: str | None = None) -> None:
        """Plays `game` in the place of the running one, which can be had back."""
        self.notices.clear()
        note = self.keeper.follow_restart(game)
        self._show_game(game, source, is_replay=False)
        if text := "\n".join(filter(None, [reason, note])):
            self.notices.show(text, topic="restart")

    def watch(self, game: "Game", source: Source | None = None) -> None:
        """Replays a copy of the game from its start."""
        if self._leave_game(partial(self.watch, game, source)):
            copy = game.as_played()
            copy.seek(0)
            self._show_game(copy, source, is_replay=True)

    def load(self, path: Path, replay: bool = False) -> None:
        from game.saves.files import load

        self.keeper.unsaved()  # the file may be the running game's own
        origin = Origin.of(path)
        try:
            game = load(path)
        except ContentError as error:
            self.notices.show(str(error), is_error=True)
            return
        if replay:
            self.watch(game)
        else:
            self.play(game, origin=origin)

    def save_elsewhere(self, game: "Game", cause: SaveError, then: Action | None = None) -> None:
        """Offers another place than the data folder. `then` leaves the game, saved there or not."""
        go_on = then or self.close_dialogs

        def leave() -> None:
            self.keeper.put_away()
            go_on()

        def save(path: Path) -> None:
            self.keeper.save_to(game, path)
            go_on()
            self.notices.show(f"The game is saved in {path}")

        dialog = elsewhere_dialog(title_of(game), cause, save, self.close_dialog, leave if then else None)
        self.dialogs[:] = [each for each in self.dialogs if each.title != dialog.title]
        self.notices.withdraw("autosave")
        self.open_dialog(dialog)

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self.screen.hover(None)
        self.refresh()

    def close_dialog(self) -> None:
        del self.dialogs[-1:]
        self.keeper.keep_settings()
        self.refresh()

    def close_dialogs(self) -> None:
        self.dialogs.clear()
        self.refresh()

    def refresh(self, only_cursor: bool = False) -> None:
        """Has the panes described again, and a frame drawn."""
        self.changes += not only_cursor
        self._stale = self._undrawn = True

    def redraw(self) -> None:
        self._undrawn = True

    def settle(self) -> None:
        """Brings the panes up to date now, so that the next input meets the buttons as they should be."""
        if self._stale:
            self._stale = False
            bounds = self.canvas.bounds
            over = self.dialogs[-1].panes(bounds) if self.dialogs else []
            self.canvas.show([*self.screen.panes(bounds), *over, *self.notices.panes(bounds)])

    def resize(self, width: int, height: int) -> None:
        self.size = max(1, width), max(1, height)
        self.canvas.resize(*self.size)
        self.screen.resized()
        self.refresh()

    def change_look(self, **settings: bool) -> None:
        """Changes settings after which the screen must be laid out or painted again."""
        for name, value in settings.items():
            setattr(self.settings, name, value)
        PALETTE.colour_blind = self.settings.colour_blind
        self.resize(*self.size)

    def tick(self, seconds: float) -> None:
        self.screen.tick(seconds, self.controls.steering())
        self.keeper.tick()
        self.notices.tick(seconds)
        self.settle()

    def quit(self) -> None:
        if self._leave_game(self.quit):
            self.running = False

    def run(self) -> None:
        """Until the window is closed."""
        while self.running:
            self.base.task_mgr.step()
            if fault := self._fault:
                self._fault = None
                raise fault

    def _use(self, library: Library) -> None:
        self.library = library
        TYPESETTER.use(library.fonts)
        self.models = Models(self.library, lambda text: self.notices.show(text, is_error=True, topic=text))

    def _leave_game(self, try_again: Action) -> bool:
        """False if that would lose the game: the player is then asked first."""
        if unsaved := self.keeper.unsaved():
            self.save_elsewhere(*unsaved, then=try_again)
            return False
        self.notices.clear()
        self.keeper.put_away()
        return True

    def _show_game(self, game: "Game", source: Source | None, is_replay: bool) -> None:
        from game.view.screens.games import screen_for

        self.show(screen_for(self, game, source or source_of(game.level), is_replay))

    def _frame_task(self, task: Task) -> int:
        try:
            self._frame()
        except Exception as fault:  # on its way out of a task, Panda3D would print it
            self._fault = fault
        return Task.cont

    def _frame(self) -> None:
        now = monotonic()
        if self._window_changed and isinstance(self.window, GraphicsWindow):
            self._window_changed = False
            self._follow_window(self.window.get_properties())
        if self._close_is_asked:
            self._close_is_asked = False
            self.quit()
        if self._devices:
            self._devices.poll()
        self.tick(min(now - self._last_tick, _LONGEST_TICK))
        self._last_tick = now
        if self._undrawn or now - self._last_frame > _IDLE_REDRAW:
            self._last_frame = now
        self.window.set_active(self._last_frame == now)
        self._undrawn = False

    def _follow_window(self, properties: WindowProperties) -> None:
        if not properties.open:
            self.running = False
            return
        if (size := (properties.get_x_size(), properties.get_y_size())) != self.size:
            self.resize(*size)
            self.settings.window_size = self.size
        if properties.has_foreground() and not properties.foreground:
            self.controls.release_all()
        self.redraw()
