"""Commanding a battle: what clicks and keys do."""

from collections.abc import Collection, Iterable, Set
from functools import partial
from math import dist
from statistics import fmean

from game.battle import Battle, Unit
from game.battle.events import Arrived, EffectEvent, Event, Moved, Said, Struck
from game.content import Pos, Side
from game.content.sources import Source
from game.messages import Message, named, say
from game.view.battle.advice import Advice
from game.view.battle.announcements import Announcements
from game.view.battle.bars import queue_length
from game.view.battle.board import BattleBoard
from game.view.battle.commands import Commands
from game.view.battle.cues import cue_for, speech, spoken
from game.view.battle.group import Group
from game.view.battle.hud import Hud, HudActions
from game.view.battle.lessons import Lessons
from game.view.battle.marches import Marches
from game.view.battle.multi_select import MultiSelect
from game.view.battle.overlays import legend
from game.view.battle.placing import is_placeable
from game.view.battle.sheet import open_sheet
from game.view.paint import theme
from game.view.play.dialogs import confirm_end_turn
from game.view.play.follower import Sight
from game.view.play.playback import Cue
from game.view.play.screen import PlayScreen
from game.view.routes import Routes
from game.view.scene.ground import tile_center
from game.view.scene.picker import Hit
from game.view.services import Services
from game.view.ui import ARROWS, Button, Pane, Pixel, Rect, Widget, button


class BattleScreen(PlayScreen[Battle]):
    takes_sweeps = True

    def __init__(
        self, services: Services, routes: Routes, battle: Battle, source: Source, is_replay: bool
    ) -> None:
        super().__init__(services, routes, battle, source, is_replay)
        self.board = BattleBoard(services.base, battle, services.assets.models)
        self.stage = self.board.stage
        self.advice = Advice(self.board, self.attempt, services.refresh)
        self.marches = Marches(self.board, self.attempt, self._halted, services.refresh)
        self.group = Group(self.board, partial(services.refresh, only_cursor=True))
        self._multi_select = MultiSelect(
            self.board, self.seats, self._choose, partial(setattr, self, "refusal")
        )
        self.announcements = Announcements(services.refresh, self._heights_of_note)
        hide_lessons = partial(services.change_look, show_lessons=False)
        self._lessons = Lessons(battle, self.seats, services.settings, hide_lessons)
        self._commands = Commands(battle.act, self.attempt, services.dialogs, self._aim_changed)
        actions = HudActions(
            inspect=self.inspect, commands=self._commands, end_turn=self.end_turn, open_goals=self._open_goals
        )
        self.hud = Hud(self.board, self.panels, self.log, self._lessons, actions, is_replay)
        self._described = -1  # the count of changes when the sidebar was last described
        self._turn: tuple[int, Side, int | None] | None = None
        self._humans = self.seats.humans
        self.take_first_look()
        if not battle.history.position:
            self._open()

    @property
    def viewer(self) -> Side | None:
        """The side for which danger is shown."""
        humans, selected = self.seats.humans, self.board.selected
        if len(humans) == 1:
            return humans[0]
        return self.game.side if humans else selected.side if selected else None

    def panes(self, bounds: Rect) -> list[Pane]:
        status = self.status()
        if self._described != self.services.changes:
            self._described = self.services.changes
            tools = [self.advice.button(), self._danger_button()]
            self.hud.describe_sidebar(bounds, status, tools, self.marches.buttons())
        told = self.announcements.panes(self.hud.free_area(bounds))
        card, orders = None, self.marches.text()
        if self.board.group:
            card, orders = self.group.card(partial(self.inspect, None)), self.group.text()
        elif self.board.selection and self.board.selection.aiming:
            orders = None
        return [
            *self.minimap_panes(bounds),
            *told,
            *self.hud.panes(bounds, status, self.beside, card, orders),
            *self.advice.panes(self.beside),
        ]

    def board_area(self, bounds: Rect) -> Rect:
        return self.hud.board_area(bounds)

    def legend(self) -> Widget:
        return legend(explained=True)

    def cue(self, event: Event) -> Cue:
        return (
            speech(self.announcements, event)
            if isinstance(event, Said)
            else cue_for(self.board.troops, event)
        )

    def sight(self, event: Event) -> Sight | None:
        if isinstance(event, Moved):
            return Sight(event.path[-1], is_weighty=False)
        if isinstance(event, Struck) or (isinstance(event, EffectEvent) and event.action):
            return Sight(event.target.pos, is_weighty=True, is_clash=event.unit.side != event.target.side)
        return Sight(event.unit.pos, is_weighty=True) if isinstance(event, Arrived) else None

    def pieces(self) -> Iterable[tuple[Pos, Side]]:
        return ((unit.pos, unit.side) for unit in self.game.units)

    def awaited_tile(self) -> Pos | None:
        active = self.game.active if self.seats.human_decides else None
        is_new = active and self._turn != (self.game.round, self.game.side, active.id)
        return (
            active.pos if active and is_new and self.game.level.options.turn_order == "initiative" else None
        )

    def tile_of(self, hit: Hit) -> Pos:
        return self.board.troops.tile_of(hit)

    def home_tile(self) -> Pos:
        if self.board.selected:
            return self.board.selected.pos
        own = [unit.pos for unit in self.game.units if unit.side == (self.viewer or self.game.side)]
        middle = [fmean(lengths) for lengths in zip(*own, strict=True)]
        return min(own, key=partial(dist, middle), default=super().home_tile())

    def sights(self) -> list[Pos]:
        return [unit.pos for unit in self.game.units if unit.side != (self.viewer or self.game.side)]

    def resized(self) -> None:
        self.board.draw_terrain()
        super().resized()
        self.board.troops.repaint()
        self.board.mark_goal_tiles()
        self.game_changed()

    def camera_moved(self) -> None:
        super().camera_moved()
        self.board.troops.follow_zoom()

    def redraw_pieces(self) -> None:
        self.board.redraw()

    def redefined(self) -> None:
        self.stage.models = self.services.assets.models
        self.board.troops.clear()
        self.board.draw_terrain()
        self.hud.fit_to_level()
        super().resized()

    def played(self, events: list[Event], ai_side: Side | None = None) -> None:
        super().played(events, ai_side)
        if not ai_side:
            self.announcements.hurry()
        self._tell_unplayed(events)

    def jumped(self) -> None:
        self.announcements.hush()
        super().jumped()

    def game_changed(self) -> None:
        battle, selected = self.game, self.board.selected
        handed_over, self._humans = set(self._humans) - set(self.seats.humans), self.seats.humans
        chosen = selected.id if selected and selected.side not in handed_over else None
        if not self.shown_ai_side:
            width = self.board_area(self.services.canvas.bounds).width
            self.board.queue = self.board.adviser.queue(queue_length(width))
            active = battle.active if self.seats.human_decides else None
            turn = battle.round, battle.side, active.id if active else None
            if turn != self._turn:
                self.board.group = frozenset()
            if turn != self._turn and (active or (selected and selected.side in self.seats.humans)):
                chosen = turn[2]
            self._turn = turn
            self.board.show_spent(self.playback.is_pending)
        self._multi_select.prune()
        self._choose(chosen)

    def cursor_moved(self) -> None:
        self.board.point_at(self.cursor)
        self.group.point_at(self.cursor)
        self.marches.make_way(bool(self.board.group and self.cursor))

    def select(self, tile: Pos | None) -> None:
        self.announcements.hurry()
        if tile and self.board.selection and self.board.selection.aiming:
            self.command(tile)
            return
        unit, selection = self.game.unit_at(tile) if tile else None, self.board.selection
        if (
            tile
            and not unit
            and tile in self.game.level.start
            and is_placeable(self.game, self.board.selected)
        ):
            self.command(tile)
            return
        if (
            self._lessons.are_shown
            and selection
            and selection.commanded
            and not unit
            and tile in selection.reach
        ):
            self.refusal = say("That was the left button, which selects. Orders take the right button.")
            return
        self.inspect(unit)

    def inspect(self, unit: Unit | None) -> None:
        self.board.group = frozenset()
        self._choose(unit.id if unit else None)

    def click(self, button: str, pixel: Pixel) -> None:
        super().click(button, pixel)
        if button == "shift-left":
            self._multi_select.toggle(self.cursor)

    def sweep(self, start: Pixel, end: Pixel) -> None:
        self._multi_select.sweep(start, end)

    def command(self, tile: Pos) -> None:
        selection = self.board.selection
        if self.board.group:
            self.attempt(partial(self.group.order, tile))
        elif selection is None:
            self.refusal = say("Select one of your units first, with the left button.")
        elif selection.unit.side not in self.seats.humans:
            self.refusal = say(
                "{unit} is not yours: you can inspect it, but not command it.",
                unit=named(selection.unit.name),
            )
        elif self.game.phase == "placing":
            self.attempt(partial(self.game.order, selection.unit.pos, tile))
        elif offer := selection.aiming:
            self._commands.use_on(selection, offer, tile)
        else:
            self.attempt(partial(self.marches.group_orders.order, selection.unit, tile))

    def end_turn(self) -> None:
        if self.game.phase == "placing":
            self.inspect(None)
            self.attempt(self.game.end_turn)
            return
        if self.marches.would_halt:
            self.marches.go_on()
            return
        unused = [named(unit.name) for unit in self.board.adviser.unused_attacks()]
        end = partial(self.attempt, self.marches.end_turn)
        confirm_end_turn(self.services.dialogs, self.services.settings, unused, end)

    def toggle_danger(self) -> None:
        self.services.settings.show_danger = not self.services.settings.show_danger
        self.game_changed()

    def tick(self, seconds: float, held: Set[str]) -> None:
        self.advice.think()
        self.group.think()
        self.marches.think()
        if not self.services.dialogs.top:
            self.announcements.tick(seconds)
        super().tick(seconds, held)

    def key(self, key: str) -> None:
        if key in (*ARROWS, "tab", "shift-tab"):
            self.announcements.hurry()
        if key in ("tab", "shift-tab"):
            self._next_unit(1 if key == "tab" else -1)
        elif key == "control-a":
            self._multi_select.take_all()
        elif key == "control-enter":
            self._multi_select.toggle(self.cursor)
        elif key.removeprefix("shift-") in ARROWS and key not in ARROWS:
            before = self.cursor or self.home_tile()
            super().key(key.removeprefix("shift-"))
            self._multi_select.stretch(before, self.cursor or before)
        elif key == "i":
            unit = self.board.described(self.cursor)
            tile = self.cursor or (unit.pos if unit else None)
            terrain = self.board.adviser.terrain(tile) if tile else None
            forecast = next(iter(self.hud.forecasts()), "")
            open_sheet(self.services.dialogs, self.board.traits, unit, terrain, forecast)
        elif key == "g":
            self._open_goals()
        elif key == "t":
            self.cycle_cursor(self.board.selection.aims if self.board.selection else ())
        else:
            super().key(key)

    def _heights_of_note(self) -> list[float]:
        """Of the units and of the goals' tiles."""
        camera, scale = self.stage.camera, self.services.canvas.scale
        tiles = [*(unit.pos for unit in self.game.units), *self.board.overlays.goals.tiles]
        return [camera.project(tile_center(tile))[1] / scale for tile in tiles]

    def _open_goals(self) -> None:
        self.hud.goals.open_dialog(self.services.dialogs, self.board.progress)

    def _open(self) -> None:
        opening = self.game.history.opening
        if (humans := self.seats.humans) and (briefing := self.hud.goals.briefing(humans[0])):
            self.announcements.tell(briefing, gives_way=True)  # the strip above the board has it too
        self._tell_unplayed(opening)
        if self.speed:
            self.playback.add([self.cue(event) for event in opening], staggered=False)

    def _tell_unplayed(self, events: Iterable[Event]) -> None:
        """What a level says is shown even with no animations."""
        for event in events:
            if isinstance(event, Said) and not self.speed:
                self.announcements.tell(spoken(event))

    def _danger_button(self) -> Button:
        color = theme.CHOSEN if self.services.settings.show_danger else theme.RAISED
        return button(
            "", self.toggle_danger, icon="skull", key="x", name="danger", tip=say("Show danger"), color=color
        )

    def _choose(self, unit_id: int | None) -> None:
        self.board.select(unit_id, self.seats.humans)
        self.advice.drop_if_stale()
        self.marches.follow(self.seats.human_decides and not self.shown_ai_side)
        if not self.shown_ai_side or self.board.selection:
            self.board.show_danger(self.viewer if self.services.settings.show_danger else None)
        self.cursor_moved()

    def _halted(self, unit_ids: Collection[int], news: Message) -> None:
        self.services.notices.show(news)
        unit = self.game.unit(min(unit_ids))
        self.inspect(unit)
        self.follower.show(unit.pos)

    def _aim_changed(self) -> None:
        self.refusal = None
        self.board.show_reach()
        self.cursor_moved()

    def _next_unit(self, step: int) -> None:
        ready, selected = self.board.adviser.ready_units()[::step], self.board.selected
        if not (ready and self.seats.human_decides):
            self.refusal = say("None of your units can act now.")
            return
        unit = next((unit for unit in ready if selected and (unit.id - selected.id) * step > 0), ready[0])
        self.inspect(unit)
        self.put_cursor(unit.pos)
        if unit == selected:
            self.refusal = say("No other unit than this {unit} can act in this turn.", unit=named(unit.name))
