"""The screen of a running game: the camera, the tile cursor, the AI's turns and the playback."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Set
from time import perf_counter
from typing import TYPE_CHECKING, Generic, TypeVar

from panda3d.core import ScissorAttrib

from game.battle import Game, IllegalOrder
from game.battle.events import Event
from game.content import Pos, Side
from game.content.sources import Source
from game.saves.settings import SPEEDS
from game.view.paint.theme import SIDEBAR_WIDTH
from game.view.play.dialogs import result_dialog
from game.view.play.live import LiveFiles
from game.view.play.log import Log
from game.view.play.playback import Cue, Playback
from game.view.play.replay import ReplaySeats
from game.view.play.seats import Seats
from game.view.play.thinking import THINKING_SECONDS
from game.view.scene.picker import Hit
from game.view.scene.stage import Stage
from game.view.screens.saves import save_dialog
from game.view.ui import ARROWS, Pixel, Rect, Screen, Widget

if TYPE_CHECKING:
    from game.view.app import App

AnyGame = TypeVar("AnyGame", bound=Game)
_SMALLEST_TILE, _PLAYING_TILE = 20, 30  # in interface units


class PlayScreen(Screen, ABC, Generic[AnyGame]):
    stage: Stage

    def __init__(self, app: "App", game: AnyGame, source: Source, is_replay: bool) -> None:
        self.app = app
        self.game = game
        self.source = source
        self.is_replay = is_replay
        self.seats = ReplaySeats(game) if is_replay else Seats(game)
        self.seats.paused = is_replay and not self.speed  # an instant replay would be over at once
        self._live = None if is_replay else LiveFiles(self, source)
        self._definitions = game.level.unit_types
        self.playback = Playback()
        self.log = Log()
        self.log.reset(game.events)
        self.cursor: Pos | None = None  # the tile under the pointer, or the one the arrow keys moved to
        self.refusal: str | None = None  # why the last order was refused
        self.shown_ai_side: Side | None = None  # the side whose AI turn is being played back
        self._pointer: Pixel | None = None
        self._result_shown = False

    @abstractmethod
    def board_area(self, bounds: Rect) -> Rect:
        """The part of the window that no panel covers."""

    @abstractmethod
    def cue(self, event: Event) -> Cue: ...

    @abstractmethod
    def redraw_pieces(self) -> None:
        """Makes the board show the game as it stands, with nothing in motion."""

    @abstractmethod
    def redefined(self) -> None:
        """The unit types have changed. `redraw_pieces` follows."""

    @abstractmethod
    def game_changed(self) -> None: ...

    @abstractmethod
    def cursor_moved(self) -> None: ...

    @abstractmethod
    def select(self, tile: Pos | None) -> None:
        """The left click."""

    @abstractmethod
    def command(self, tile: Pos) -> None:
        """The right click."""

    @abstractmethod
    def tile_of(self, hit: Hit) -> Pos:
        """The tile that is meant: for a token in motion, the one that it is going to."""

    @abstractmethod
    def legend(self) -> Widget: ...

    def home_tile(self) -> Pos:
        """Where the tile cursor first appears."""
        return self.stage.size[0] // 2, self.stage.size[1] // 2

    def take_first_look(self) -> None:
        """At the whole board; or, if that is too small to play on, at the home tile."""
        self.resized()
        camera, scale = self.stage.camera, self.app.canvas.scale
        if camera.tile_pixels() < _SMALLEST_TILE * scale:
            camera.look_at(self.home_tile(), _PLAYING_TILE * scale)

    def camera_moved(self) -> None:
        self.app.refresh()

    def attempt(self, order: Callable[[], list[Event]]) -> bool:
        """Gives an order for a human side, or notes why it was refused."""
        try:
            if not self.seats.human_decides:
                raise IllegalOrder("The game is over." if self.game.over else "It is the AI's turn.")
            self._catch_up_with_files()
            events = order()
        except IllegalOrder as refused:
            self.refusal = refused.reason
            return False
        self.played(events)
        return True

    def played(self, events: list[Event], ai_side: Side | None = None) -> None:
        self.seats.interrupt()
        self.refusal, self.shown_ai_side = None, ai_side
        self.app.notices.withdraw()
        self.log.add(events)
        if self.speed:
            self.playback.add([self.cue(event) for event in events], staggered=ai_side is not None)
        if not self.playback.is_busy:
            self._caught_up()
        self.game_changed()
        self.app.refresh()

    def undo(self) -> None:
        if self.game.undo():
            self.jumped()

    def redo(self) -> None:
        if self.game.redo():
            self.jumped()

    def jumped(self) -> None:
        """The game is at another point of its history. An AI that is on turn there waits to be let go on."""
        self.seats.paused = not self.seats.human_decides and not self.game.over
        self.seats.interrupt()
        self.start_afresh()

    def start_afresh(self) -> None:
        """Drops the animations and the AI's thoughts, and shows the game as it stands."""
        self.playback.cancel()
        self.seats.forget_thoughts()
        self.log.reset(self.game.events)
        self.refusal = None
        self._caught_up()
        self.game_changed()
        self.app.refresh()

    def remodel(self) -> None:
        """Draws the pieces with the models that the app has now."""
        self.playback.cancel()
        self.redefined()
        self.start_afresh()

    def swap_seat(self, side: int) -> None:
        self.seats.swap(side)
        self.game_changed()

    @property
    def speed(self) -> float:
        """0 is instant."""
        return SPEEDS.get(self.app.settings.speed, 1.0)

    def resized(self) -> None:
        canvas = self.app.canvas
        area = self.board_area(canvas.bounds)
        self.stage.camera.set_area(self.app.size, Rect(*(length * canvas.scale for length in area)))
        # Nothing need be drawn under the sidebar; in software, that is a good part of a frame.
        self.stage.root.set_attrib(ScissorAttrib.make(0, 1.002 - SIDEBAR_WIDTH / canvas.bounds.width, 0, 1))
        self.camera_moved()

    def tick(self, seconds: float, held: Set[str]) -> None:
        if self.stage.camera.steer(held, seconds):
            self._look_again()
        if self._live:
            self._live.tick(seconds)
        if self.app.screen is not self or (self.app.dialogs and not self.game.over):
            return
        if self.playback.is_moving:
            self._play_back(seconds)
        deadline = perf_counter() + THINKING_SECONDS
        while self.seats.ai_is_due and not self.playback.is_busy and perf_counter() < deadline:
            self._catch_up_with_files()
            side = self.game.side
            if (events := self.seats.think(deadline)) is not None:
                self.played(events, side)
        finished = self.game.over and not (self.is_replay or self.playback.is_moving)
        if finished and not self._result_shown:
            self.app.open_dialog(result_dialog(self))
        self._result_shown = finished

    def key(self, key: str) -> None:
        if key in ARROWS:
            (x, y), (dx, dy) = self.cursor or self.home_tile(), self.stage.camera.board_step(ARROWS[key])
            self.put_cursor(self.stage.clamped((x + dx, y + dy)) if self.cursor else (x, y))
        elif key == "enter":
            self.put_cursor(self.cursor or self.home_tile())
            self.select(self.cursor)
        elif key == "shift-enter" and self.cursor:
            self.command(self.cursor)
        elif key == "home":
            self.stage.camera.frame_board()
            self._look_again()
        elif key == "control-s":
            self.app.open_dialog(save_dialog(self.app, self.game))
        elif key == "control-shift-z":
            self.redo()
        elif key in ("page_up", "page_down"):
            self.log.scroll(2 if key == "page_up" else -2)

    def put_cursor(self, tile: Pos) -> None:
        """By the keyboard; the pointer takes over again when it moves."""
        self._pointer = None
        self.stage.camera.keep_in_view(tile)
        self.camera_moved()
        self._set_cursor(tile)

    def cycle_cursor(self, targets: Iterable[Pos]) -> None:
        if tiles := sorted(targets):
            self.put_cursor(tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0])
        else:
            self.refusal = "No target is in reach."

    def hover(self, pixel: Pixel | None) -> None:
        if pixel or self._pointer:
            self._pointer = pixel
            hit = self.stage.picker.pick(pixel) if pixel else None
            self._set_cursor(self.tile_of(hit) if hit else None)

    def click(self, button: str, pixel: Pixel) -> None:
        self.hover(pixel)
        if button == "left":
            self.refusal = None
            self.select(self.cursor)
        elif button == "right" and self.cursor:
            self.command(self.cursor)

    def drag(self, button: str, dx: float, dy: float) -> None:
        (self.stage.camera.orbit if button == "left" else self.stage.camera.pan)(dx, dy)
        self.camera_moved()

    def wheel(self, steps: int, pixel: Pixel) -> None:
        self.stage.camera.zoom(steps, pixel)
        self._look_again()

    def close(self) -> None:
        self.playback.cancel()
        self.stage.close()

    def _catch_up_with_files(self) -> None:
        if self._live:
            self._live.catch_up()

    def _set_cursor(self, tile: Pos | None) -> None:
        if tile != self.cursor:
            self.cursor, self.refusal = tile, None
            self.cursor_moved()
            self.app.refresh(only_cursor=True)

    def _look_again(self) -> None:
        self.camera_moved()
        self.hover(self._pointer)

    def _play_back(self, seconds: float) -> None:
        was_busy = self.playback.is_busy
        if not self.speed:
            self.playback.cancel()
        elif self.playback.advance(seconds * self.speed):
            self.app.refresh()
        if was_busy and not self.playback.is_busy:
            self._caught_up()
            self.game_changed()
            self.app.refresh()
        self.app.redraw()

    def _caught_up(self) -> None:
        self.shown_ai_side = None
        if self._definitions is not self.game.level.unit_types:
            self._definitions = self.game.level.unit_types
            self.redefined()
        self.redraw_pieces()
        self.hover(self._pointer)
