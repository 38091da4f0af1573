"""The top of the view: which screen leads to which, and the frame loop."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow, WindowProperties

from game.content import ContentError, Level, Library, Side
from game.content.solutions import closest
from game.content.sources import Source, source_of
from game.messages import Message, quoted_fault, say, sentences
from game.saves.settings import Settings
from game.saves.slots import Origin
from game.view.controls import Controls
from game.view.devices import Devices
from game.view.dialogs.elsewhere import offer_elsewhere
from game.view.display import FRAME_RATE
from game.view.fullscreen import Fullscreen
from game.view.routes import Routes
from game.view.scene.smoothing import Smoothing
from game.view.screens.menu import MenuScreen
from game.view.screens.muster import MusterScreen
from game.view.screens.options import LevelOptions
from game.view.services import Services
from game.view.ui import Action, Screen

# So that the menu opens soon, nothing that it needs imports the engine or the games' screens: those are
# imported where a game begins. import-linter cannot tell, but tests/view/test_start_up.py can.
if TYPE_CHECKING:
    from game.battle import Game
    from game.battle.bots import Bot
    from game.puzzles.generator import Puzzle
    from game.view.puzzles.rack import Rack, Ticket

_LONGEST_TICK = 0.1  # seconds; after a hitch, animations go on from where they were
_DOZE_AFTER, _BUSY_TICK = 1.0, 0.008  # seconds; an AI that is thinking takes longer over each tick
_IDLE_REDRAW = 5.0  # seconds; Panda3D does not report that a window was uncovered


class App:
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
        self.routes = Routes(
            menu=self.show_menu,
            mods=self._show_mods,
            puzzles=self._show_puzzles,
            campaign=self.show_campaign,
            after_mission=self._after_mission,
            watch_solution=self._watch_solution,
            begin=self.begin,
            play=self.play,
            restart=self.restart,
            watch=self._look_back,
            load=self.load,
            watch_save=partial(self.load, replay=True),
            quit=self.quit,
        )
        self.controls = Controls(self.services, lambda: self.screen, self.settle)
        self.smoothing = Smoothing(base)
        self.running = True
        self._source: Source | None = None  # of the game on show
        self._fault: Exception | None = None
        self._window_changed = self._close_is_asked = False
        self._last_tick = self._last_frame = self._last_busy = monotonic()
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

    def show_menu(self, reread: bool = True) -> None:
        if not self._leave_game(partial(self.show_menu, reread)):
            return
        if reread:
            with suppress(ContentError):  # a mod's folder has gone; the levels that need it will say so
                self.services.assets.reread()
        self.show(MenuScreen(self.services, self.routes, self._muster))

    def show_campaign(self, campaign_id: str, played: str | None = None, has_won: bool = False) -> None:
        from game.view.campaign.screen import CampaignScreen

        campaigns = self.services.assets.library.campaigns
        campaign = next((each for each in campaigns if each.id == campaign_id and each.missions), None)
        if campaign is None:
            self.show_menu()
        elif self._leave_game(partial(self.show_campaign, campaign_id, played, has_won)):
            self.show(screen := CampaignScreen(self.services, self.routes, campaign))
            screen.go_on_from(played, has_won)

    def begin(self, level: Level, source: Source | None) -> None:
        from game.opening import start

        self.play(start(level, self.services.assets.library.mission_seed(level)), source)

    def play(
        self,
        game: "Game",
        source: Source | None = None,
        origin: Origin | None = None,
        bots: "Mapping[Side, Bot] | None" = None,
    ) -> None:
        """With no `bots` it keeps those of the game before, as when a person takes over in its replay."""
        if self._leave_game(partial(self.play, game, source, origin, bots)):
            if bots is not None:
                self.services.bots = bots
            self._show_game(game, source, is_replay=False)
            self.services.keeper.follow(game, origin)

    def restart(self, game: "Game", source: Source, reason: Message | None = None) -> None:
        """Plays `game` in the place of the running one, which can be had back."""
        self.services.notices.clear()
        note = self.services.keeper.follow_restart(game)
        self._show_game(game, source, is_replay=False)
        if reason or note:
            self.services.notices.show(sentences([reason, note], "\n"), topic="restart")

    def watch(self, game: "Game", source: Source | None = None) -> None:
        """Replays a copy of the game from its start."""
        if self._leave_game(partial(self.watch, game, source)):
            copy = game.as_played()
            copy.seek(0)
            self._show_game(copy, source, is_replay=True)

    def load(self, path: Path, replay: bool = False) -> None:
        from game.saves.files import load

        self.services.keeper.unsaved()  # the file may be the running game's own
        origin = Origin.of(path)
        try:
            game = load(path)
        except ContentError as error:
            self.services.notices.show(quoted_fault(error), is_error=True)
            return
        if replay:
            self.watch(game)
        else:
            self.play(game, origin=origin, bots={})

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

    def _after_mission(self, game: "Game") -> None:
        library = self.services.assets.library
        mission = library.lasting_id(game.level.id)
        campaign = library.campaign_of(mission)
        self.show_campaign(campaign.id if campaign else "", mission, has_won=game.winner == 1)

    def _watch_solution(self, level_id: str, opponent: str) -> None:
        from game.solutions.replays import Stale, recalled

        library, running = self.services.assets.library, self.services.keeper.game
        try:
            solution = closest(library.solutions(level_id), opponent)
            shown = recalled(library.level(level_id), solution) if solution else None
        except (Stale, ContentError):
            shown = None
        if shown is None:
            text = say("The level or its units have changed, and its solution no longer wins.")
            self.services.notices.show(text, is_error=True)
        elif running and self._source:
            self._replay(
                shown, source_of(shown.level), partial(self._show_game, running, self._source, False)
            )
        else:
            self._replay(shown, source_of(shown.level), partial(self.show, self.screen))

    def _look_back(self, game: "Game", source: Source) -> None:
        self._replay(game, source, back=partial(self._show_game, game, source, is_replay=False))

    def _replay(self, game: "Game", source: Source, back: Action) -> None:
        """Of a copy. The running game is kept meanwhile."""
        from game.view.games import screen_for

        copy = game.as_played()
        copy.seek(0)
        self.show(screen_for(self.services, replace(self.routes, back_to_game=back), copy, source, True))

    def _show_mods(self) -> None:
        from game.view.screens.mods import ModsScreen  # which the menu need not wait for

        self.show(ModsScreen(self.services.assets, self.services.notices, back=self.show_menu))

    @cached_property
    def _rack(self) -> "Rack":
        from game.view.puzzles.rack import Rack

        return Rack()

    def _show_puzzles(self, wanted: "Ticket | None" = None) -> None:
        from game.view.puzzles.offer import PuzzlesScreen

        services = self.services
        if wanted and (puzzle := self._rack.get(wanted)):
            self._play_puzzle(wanted, puzzle)
        else:
            self.show(
                PuzzlesScreen(
                    self._rack, services.progress, services.refresh, self._play_puzzle, self.show_menu, wanted
                )
            )

    def _play_puzzle(self, ticket: "Ticket", puzzle: "Puzzle") -> None:
        """The keeper does not follow it, so it leaves no autosave."""
        from game.view.puzzles.screen import PuzzleScreen

        self.show(PuzzleScreen(self.services, self.routes, self._rack, ticket, puzzle, self._show_puzzles))

    def _muster(self, level: Level, options: LevelOptions) -> None:
        back = partial(self.show, self.screen)
        self.show(MusterScreen(self.services.assets.library, level, options, back))

    def _leave_game(self, try_again: Action) -> bool:
        """False if that would lose the game: the player is then asked first."""
        if unsaved := self.services.keeper.unsaved():
            offer_elsewhere(self.services, *unsaved, then=try_again)
            return False
        self.services.notices.clear()
        self.services.keeper.put_away()
        return True

    def _show_game(self, game: "Game", source: Source | None, is_replay: bool) -> None:
        from game.view.games import screen_for

        self._source = source or source_of(game.level)
        self.show(screen_for(self.services, self.routes, game, self._source, is_replay))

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
        if self.services.frame_is_due or monotonic() - now > _BUSY_TICK:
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
