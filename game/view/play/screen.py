"""The screen of a running game: a person's orders, the AI's turns and the playback."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Set
from functools import partial
from time import perf_counter
from typing import Generic, TypeVar

from game.battle import Game, IllegalOrder
from game.battle.bots import BotError
from game.battle.events import Event
from game.content import Pos, Side
from game.content.sources import Source
from game.messages import say
from game.saves.settings import SPEEDS
from game.view.board.minimap import Minimap
from game.view.board.screen import BoardScreen
from game.view.paint import theme
from game.view.paint.mod_icons import MOD_ICONS
from game.view.play.awards import note_award
from game.view.play.dialogs import GameDialogs
from game.view.play.follower import Follower, Sight
from game.view.play.live import LiveFiles
from game.view.play.log import Log
from game.view.play.panels import PanelActions, Panels
from game.view.play.playback import Cue, Playback
from game.view.play.replay import ReplaySeats
from game.view.play.seats import HUMAN, Seats
from game.view.play.status import Status
from game.view.play.thinking import THINKING_SECONDS
from game.view.routes import Routes
from game.view.scene.ground import tile_center
from game.view.services import Services
from game.view.sides import proper_names, side_names
from game.view.ui import Pane, Rect, Widget, button

AnyGame = TypeVar("AnyGame", bound=Game)


class PlayScreen(BoardScreen, Generic[AnyGame]):
    follows_files = True  # an edit of the level's files shows in the running game

    def __init__(
        self, services: Services, routes: Routes, game: AnyGame, source: Source, is_replay: bool
    ) -> None:
        super().__init__(services)
        self.game = game
        self.seats = ReplaySeats(game) if is_replay else Seats(game, services.bots)
        if not is_replay:
            self._tell_of_stand_ins(self.seats.replace_absent_bots())
        self.seats.paused = is_replay and not self.speed  # an instant replay would be over at once
        self.playback = Playback()
        self.follower = Follower(lambda: self.stage.camera, self._camera_followed)
        self._minimap = Minimap(game.level, self._go_by_minimap)
        self._mapped: int | None = None  # the revision of the game that it shows
        self.log = Log(side_names(game.level), lambda: self.seats.humans, proper_names(game.level))
        self.log.reset(game.events)
        self.shown_ai_side: Side | None = None  # the side whose AI turn is being played back
        self._routes = routes
        self._source = source
        self._dialogs = GameDialogs(services, routes, game, source, self.seats, self.legend, self._resign)
        self.panels = Panels(game, self.seats, services.settings, self._panel_actions())
        self._live = self._watch_files() if self.follows_files and not is_replay else None
        self._definitions = game.level.unit_types
        self._result_shown = False
        self._is_closed = False

    @abstractmethod
    def cue(self, event: Event) -> Cue: ...

    @abstractmethod
    def sight(self, event: Event) -> Sight | None:
        """Where on the board on show it happens, if that is worth a look."""

    @abstractmethod
    def pieces(self) -> Iterable[tuple[Pos, Side]]:
        """For the minimap."""

    def open_menu(self) -> None:
        self._dialogs.open_menu()

    def open_result(self) -> None:
        self._dialogs.open_result()

    def fitted_panes(self, bounds: Rect) -> list[Pane]:
        panes = super().fitted_panes(bounds)
        if back := self._routes.back_to_editor:
            way = button(
                say("Back to the editor"), back, name="back to the editor", key="p", color=theme.CHOSEN
            )
            panes.append(Pane("playtest", way, self.board_area(bounds).inset(theme.GAP, theme.GAP), (1, 0)))
        return panes

    def minimap_panes(self, bounds: Rect) -> list[Pane]:
        if not (self._minimap.is_wanted and self.services.settings.show_minimap):
            return []
        if self._mapped is None or (self._mapped != self.game.revision and not self.playback.is_busy):
            self._mapped = self.game.revision
            self._minimap.mark(self.pieces())
        return self._minimap.panes(self.board_area(bounds), self.stage.camera, self.services.canvas.scale)

    def resized(self) -> None:
        super().resized()
        self._minimap.repaint(self.game.level)

    def awaited_tile(self) -> Pos | None:
        """Where the piece stands that a person must command next, if there is no choice."""
        return None

    @abstractmethod
    def redraw_pieces(self) -> None:
        """Makes the board show the game as it stands, with nothing in motion."""

    @abstractmethod
    def redefined(self) -> None:
        """The unit types have changed. `redraw_pieces` follows."""

    @abstractmethod
    def game_changed(self) -> None: ...

    @abstractmethod
    def legend(self) -> Widget: ...

    def status(self) -> Status:
        backlog = self.playback.backlog
        return Status(
            side=self.shown_ai_side or self.game.side,
            round=self.log.round(backlog),
            backlog=backlog,
            has_ended=self.game.over and not self.playback.is_busy,
            awaits_order=self.seats.human_decides and not self.shown_ai_side,
            cursor=self.cursor,
            refusal=self.refusal,
            is_placing=self.game.phase == "placing",
        )

    def attempt(self, order: Callable[[], list[Event]]) -> bool:
        """Gives an order for a human side, or notes why it was refused."""
        try:
            if not self.seats.human_decides:
                raise IllegalOrder(
                    say("The game is over.") if self.game.over else say("It is the AI's turn.")
                )
            self._catch_up_with_files()
            events = order()
        except IllegalOrder as refused:
            self.refusal = refused.message
            return False
        self.played(events)
        return True

    def played(self, events: list[Event], ai_side: Side | None = None) -> None:
        self.seats.interrupt()
        self.refusal, self.shown_ai_side = None, ai_side
        self.services.notices.withdraw()
        self.log.add(events)
        if self.game.over and not self.seats.is_replay:  # the window may close before the result is shown
            note_award(self.game, self.services.assets.library, self.services.progress)
        self._show(events, by_ai=ai_side is not None)
        if not self.playback.is_busy:
            self._caught_up()
        self.game_changed()
        self.services.refresh()

    def undo(self) -> None:
        if self.game.undo():
            self.jumped()

    def redo(self) -> None:
        if self.game.redo():
            self.jumped()

    def seek(self, position: int) -> None:
        if position != self.game.history.position:
            self.game.seek(position)
            self.jumped()

    def jumped(self) -> None:
        """The game is at another point of its history. An AI that is on turn there waits to be let go on."""
        self.seats.paused = not self.seats.human_decides and not self.game.over
        self.seats.interrupt()
        self.start_afresh()

    def start_afresh(self) -> None:
        """Drops the animations and the AI's thoughts, and shows the game as it stands."""
        self.follower.cancel()
        self.playback.cancel()
        self.seats.forget_thoughts()
        self.log.reset(self.game.events)
        self.refusal = None
        self._caught_up()
        self.game_changed()
        self.services.refresh()

    def remodel(self) -> None:
        """Draws the pieces with the models that the assets have now."""
        # A model that was half copied may be whole by now. One that is not warns again.
        for warning in (*self.stage.models.warnings, *MOD_ICONS.take_warnings()):
            self.services.notices.withdraw(warning)
        self.playback.cancel()
        self.redefined()
        self.start_afresh()

    def swap_seat(self, side: int) -> None:
        self.seats.swap(side)
        self.game_changed()

    @property
    def speed(self) -> float:
        """0 is instant."""
        return SPEEDS.get(self.services.settings.speed, 1.0)

    def tick(self, seconds: float, held: Set[str]) -> None:
        super().tick(seconds, held)
        self.follower.tick(seconds)
        if self._live:
            self._live.tick(seconds, self.stage.models.files)
        self.is_stirring = False
        if self._is_closed or (self.services.dialogs.top and not self.game.over):
            return
        if self.playback.is_moving:
            self._play_back(seconds)
        if self.stage.figures.idle(seconds, self.services.frame_is_due):
            self.services.redraw()
        self.is_stirring = self.stage.figures.are_stirring
        deadline = perf_counter() + THINKING_SECONDS
        while self.seats.ai_is_due and not self.playback.is_busy and perf_counter() < deadline:
            self._catch_up_with_files()
            self._think(deadline)
        finished = self.game.over and not (self.seats.is_replay or self.playback.is_moving)
        if finished and not self._result_shown:
            self.open_result()
        self._result_shown = finished

    def key(self, key: str) -> None:
        if key == "control-s":
            self._dialogs.open_save()
        elif key == "control-shift-z":
            self.redo()
        elif key in ("page_up", "page_down"):
            self.log.scroll(2 if key == "page_up" else -2)
        else:
            super().key(key)

    def camera_taken(self) -> None:
        self.follower.let_go()
        super().camera_taken()

    def cycle_cursor(self, targets: Iterable[Pos]) -> None:
        if tiles := sorted(targets):
            self.put_cursor(tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0])
        else:
            self.refusal = say("No target is in reach.")

    def close(self) -> None:
        self._is_closed = True
        self.seats.close()
        self.follower.cancel()
        self.playback.cancel()
        super().close()

    def _show(self, events: list[Event], by_ai: bool) -> None:
        follows, awaited = self.services.settings.follow_action, self.awaited_tile()
        if not by_ai:
            self.follower.resume()
        if not self.speed:
            if follows and awaited:
                self.follower.show(awaited)
            return
        cues, sights = [self.cue(event) for event in events], [self.sight(event) for event in events]
        if not by_ai and any(sight and self.stage.camera.shows(tile_center(sight.tile)) for sight in sights):
            sights = [None] * len(events)  # the player is looking at some of their own order already
        if follows:
            cues = self.follower.direct(cues, sights, awaited, goes_back=by_ai and self.seats.human_decides)
        self.playback.add(cues, staggered=by_ai)

    def _go_by_minimap(self, tile: Pos) -> None:
        self.stage.camera.look_at(tile)
        self.camera_taken()

    def _camera_followed(self) -> None:
        self.camera_moved()
        self.hover_again()

    def _think(self, deadline: float) -> None:
        side = self.game.side
        try:
            events = self.seats.think(deadline)
        except BotError as error:
            self._dialogs.open_bot_fault(error.message, take_command=partial(self.swap_seat, side))
            return
        if events is not None:
            self.played(events, side)

    def _tell_of_stand_ins(self, sides: Iterable[Side]) -> None:
        for side in sides:
            text = say(
                "A bot played {side}. A save holds no code, so the normal AI stands in.",
                side=side_names(self.game.level)[side],
            )
            self.services.notices.show(text, topic=text)

    def _panel_actions(self) -> PanelActions:
        return PanelActions(
            undo=self.undo,
            redo=self.redo,
            seek=self.seek,
            swap_seat=self.swap_seat,
            take_over=self._take_over,
            open_help=self._dialogs.open_help,
            open_menu=self.open_menu,
            back_to_game=self._routes.back_to_game,
        )

    def _watch_files(self) -> LiveFiles:
        return LiveFiles(
            self.game,
            self._source,
            self.services.assets,
            self.services.notices,
            reloaded=self.start_afresh,
            remodel=self.remodel,
            restart=lambda fresh, reason: self._routes.restart(fresh, self._source, reason),
        )

    def _resign(self, side: Side) -> None:
        self.played(self.game.resign(side))

    def _take_over(self, side: Side) -> None:
        game = self.game.as_played()
        players = list(game.level.options.players)
        players[side - 1] = HUMAN
        game.set_players(players)
        self._routes.play(game, self._source)

    def _catch_up_with_files(self) -> None:
        if self._live:
            self._live.catch_up()

    def _play_back(self, seconds: float) -> None:
        was_busy = self.playback.is_busy
        if not self.speed:
            self.playback.cancel()
        elif self.playback.advance(seconds * self.speed):
            self.services.refresh()
        if was_busy and not self.playback.is_busy:
            self._caught_up()
            self.game_changed()
            self.services.refresh()
        self.services.redraw()

    def _caught_up(self) -> None:
        self.shown_ai_side = None
        if self._definitions is not self.game.level.unit_types:
            self._definitions = self.game.level.unit_types
            self.redefined()
        self.redraw_pieces()
        self.hover_again()
