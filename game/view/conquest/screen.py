"""Commanding a Conquest: what clicks and keys do on the map, in a battle and over a ransom."""

from collections.abc import Callable, Iterable
from functools import partial

from game.battle import Battle
from game.battle.events import Event, UnitEvent
from game.conquest import Army, Conquest
from game.conquest.adviser import Command, Hiring
from game.conquest.events import ArmyEvent, ArmyHealed, Captured, FightBegan, Held
from game.content import Pos, Side, opponent
from game.content.sources import Source
from game.content.wording.terms import all_of
from game.content.words import pos_text
from game.messages import listing, say, say_count, sentences
from game.view.battle.bars import queue_length
from game.view.battle.board import BattleBoard
from game.view.battle.commands import Commands
from game.view.battle.cues import cue_for
from game.view.battle.sheet import open_sheet
from game.view.conquest.board import MapBoard
from game.view.conquest.cues import MapCues
from game.view.conquest.haggling import Haggling
from game.view.conquest.hud import Hud, HudActions, middle_area
from game.view.conquest.legend import legend
from game.view.conquest.popup import Popup
from game.view.conquest.scenery import castles_of, place_statues
from game.view.play.dialogs import end_turn_despite
from game.view.play.follower import Sight
from game.view.play.playback import Cue
from game.view.play.screen import PlayScreen
from game.view.routes import Routes
from game.view.scene.picker import Hit
from game.view.services import Services
from game.view.ui import Pane, Rect, Widget


class ConquestScreen(PlayScreen[Conquest]):
    """While a fight is shown, its board takes the place of the map."""

    def __init__(
        self, services: Services, routes: Routes, conquest: Conquest, source: Source, is_replay: bool
    ) -> None:
        super().__init__(services, routes, conquest, source, is_replay)
        self.map = MapBoard(services.base, conquest, services.assets.models)
        self.stage = self.map.stage
        self.fight: BattleBoard | None = None
        self.popup: Popup | None = None
        self.haggling: Haggling | None = None
        self._commands = Commands(conquest.act, self.attempt, services.dialogs, self._aim_changed)
        actions = HudActions(
            go_to=self.go_to, hand_over=self.hand_over, end_turn=self.end_turn, commands=self._commands
        )
        self.hud = Hud(self.map, self.panels, self.log, self.seats, actions)
        self._selected: int | None = None
        self._seen: tuple[int, bool, tuple[int, Side]] | None = None  # when the selection last moved on
        self.take_first_look()

    @property
    def selected(self) -> Army | None:
        """An army that a person commands now."""
        commanded = self.seats.human_decides and self.game.phase == "map"
        own = (army for army in self.game.armies if commanded and army.side == self.game.side)
        return next((army for army in own if army.id == self._selected), None)

    def panes(self, bounds: Rect) -> list[Pane]:
        selected, human_decides = self.selected, self.seats.human_decides
        panes = [] if self.fight else self.minimap_panes(bounds)
        panes += self.hud.panes(bounds, self.status(), self.fight, selected, bool(self.haggling))
        if self.haggling:
            panes.append(self.haggling.pane(middle_area(bounds), human_decides))
        if self.popup:
            panes.append(self.popup.pane(selected, human_decides, self.services.canvas))
        return panes

    def board_area(self, bounds: Rect) -> Rect:
        return self.hud.board_area(bounds, self.fight)

    def legend(self) -> Widget:
        return legend(self.game.side)

    def cue(self, event: Event) -> Cue:
        if isinstance(event, UnitEvent):
            return cue_for(self.fight.troops, event) if self.fight else Cue()
        return MapCues(self.map, partial(self.show_fight, None), bool(self.shown_ai_side)).cue(event)

    def sight(self, event: Event) -> Sight | None:
        if self.fight or isinstance(event, ArmyHealed | Held):
            return None
        if isinstance(event, FightBegan):
            return Sight(event.defender.pos, is_weighty=True, is_clash=True)
        return Sight(event.army.pos, isinstance(event, Captured)) if isinstance(event, ArmyEvent) else None

    def pieces(self) -> Iterable[tuple[Pos, Side]]:
        return ((army.pos, army.side) for army in self.game.armies)

    def tile_of(self, hit: Hit) -> Pos:
        return (self.fight.troops if self.fight else self.map).tile_of(hit)

    def home_tile(self) -> Pos:
        if self.fight:
            return min(self._targets(), default=(0, 0))
        return self.selected.pos if self.selected else self.map.adviser.castle(self.game.side)

    def sights(self) -> list[Pos]:
        return [self.map.adviser.castle(opponent(self.game.side))]

    def resized(self) -> None:
        self.map.stage.diorama.dress(self.game.level)
        if self.fight:
            self.fight.draw_terrain()
        super().resized()
        if not self.playback.is_busy:
            self.redraw_pieces()
        if self.fight:
            self.fight.troops.repaint()
        self.game_changed()

    def camera_moved(self) -> None:
        super().camera_moved()
        self.map.follow_camera()
        if self.fight:
            self.fight.troops.follow_zoom()

    def redefined(self) -> None:
        self.show_fight(None)
        self.map.stage.models = self.services.assets.models
        place_statues(self.map.stage, self.game.level.terrain, castles_of(self.game))

    def redraw_pieces(self) -> None:
        self.map.redraw()
        self.show_fight(self.game.battle)
        if self.fight:
            self.fight.troops.redraw()

    def show_fight(self, battle: Battle | None) -> None:
        if self._shown_battle is battle:
            return
        if self.fight:
            self.fight.stage.close()
        self.fight = BattleBoard(self.services.base, battle, self.services.assets.models) if battle else None
        self.stage = self.fight.stage if self.fight else self.map.stage
        (self.map.stage.root.hide if self.fight else self.map.stage.root.show)()
        self.cursor = self.popup = None
        super().resized()

    def game_changed(self) -> None:
        conquest, adviser, behind = self.game, self.map.adviser, self.playback.is_busy
        if conquest.phase != "battle":
            self.seats.handed_over.clear()
        ransom = None if behind and not self.haggling else conquest.ransom
        if ransom != (self.haggling.ransom if self.haggling else None):
            self.haggling = Haggling(ransom, conquest, adviser, self.attempt) if ransom else None
        if self.fight:
            active = self.fight.battle.active if self.seats.human_decides and not self.shown_ai_side else None
            if not self.shown_ai_side:
                width = self.board_area(self.services.canvas.bounds).width
                self.fight.queue = self.fight.adviser.queue(queue_length(width))
            self.fight.select(active.id if active else None, self.seats.humans)
        self._move_selection_on()
        on_turn = (
            army for army in conquest.armies if army.side == adviser.turn and not (behind or conquest.over)
        )
        self.map.mark(
            self.selected, {army.id for army in on_turn} - {army.id for army in adviser.ready_armies()}
        )
        self.cursor_moved()

    def cursor_moved(self) -> None:
        if self.fight:
            self.fight.point_at(self.cursor)
        else:
            self.map.point_at(self.cursor, self.popup.pos if self.popup else None)

    def attempt(self, order: Callable[[], list[Event]]) -> bool:
        # A tile of the board on show would be read as a tile of the other one.
        return self._shown_battle is self.game.battle and super().attempt(order)

    def select(self, tile: Pos | None) -> None:
        if self.fight:
            is_aiming = self.fight.selection and self.fight.selection.aiming
            if tile and (is_aiming or tile in self._targets()):
                self.command(tile)
            return
        army = self.game.army_at(tile) if tile else None
        if tile is None or (army and army.side == self.game.side):
            self._selected = army.id if army else None
        was_open = self.popup and self.popup.pos == tile
        self.popup = (
            Popup(tile, self.map, self.carry_out, self.close_popup) if tile and not was_open else None
        )
        self.game_changed()

    def go_to(self, cell: Pos) -> None:
        """Brings a cell into view, and opens it."""
        if not self.fight:
            self.put_cursor(cell)
            self.select(cell)

    def close_popup(self) -> None:
        self.popup = None
        self.cursor_moved()

    def command(self, tile: Pos) -> None:
        self.popup = None
        actor = self.fight.selected if self.fight else self.selected or self._only_army_for(tile)
        selection = self.fight.selection if self.fight else None
        if selection and selection.aiming:
            self._commands.use_on(selection, selection.aiming, tile)
        elif actor:
            self.attempt(partial(self.game.order, actor.pos, tile))
        elif not self.fight:
            self.refusal = say("Select one of your armies first, with the left button.")

    def carry_out(self, deed: Command | Hiring) -> None:
        """The pop-up stays open for more hiring."""
        if isinstance(deed, Command):
            self._selected, self.popup = deed.army.id, None
        if self.attempt(partial(self.game.apply, deed.order)) and self.popup:
            garrison = self.game.army_at(self.popup.pos)
            self._selected = garrison.id if garrison else None
            self.game_changed()

    def hand_over(self, side: Side) -> None:
        self.seats.handed_over ^= {side}
        self.seats.interrupt()
        self.game_changed()

    def end_turn(self) -> None:
        adviser, self.popup = self.map.adviser, None
        can_attack = any(map(adviser.targets, adviser.ready_armies()))
        idle = [listing([pos_text(army.pos)]) for army in adviser.idle_armies()]
        warnings = [say("Your army could still attack.")] * can_attack
        if idle:
            warnings.append(
                say_count(
                    "Your army on {cells} has not moved.", "Your armies on {cells} have not moved.",
                    len(idle), cells=all_of(idle),
                )
            )  # fmt: skip
        warning = sentences(warnings) if warnings else None
        end = partial(self.attempt, self.game.end_turn)
        end_turn_despite(warning, self.services.dialogs, self.services.settings, end)

    def jumped(self) -> None:
        self.seats.handed_over.clear()
        super().jumped()

    def key(self, key: str) -> None:
        if self.haggling:
            self.haggling.key(key)
        elif key == "t" or (key == "tab" and self.fight):
            self.cycle_cursor(self._targets())
            return
        elif key == "i" and self.fight and (unit := self.fight.described(self.cursor)):
            open_sheet(self.services.dialogs, self.fight.traits, unit)
        elif key == "tab":
            self._next_army()
        elif key == "c":
            self.go_to(self.map.adviser.castle(self.game.side))
        elif key.startswith("arrow_"):
            self.popup = None
        super().key(key)

    def close(self) -> None:
        super().close()
        if self.fight:
            self.map.stage.close()

    @property
    def _shown_battle(self) -> Battle | None:
        return self.fight.battle if self.fight else None

    def _aim_changed(self) -> None:
        self.refusal = None
        if self.fight:
            self.fight.show_reach()
        self.cursor_moved()

    def _move_selection_on(self) -> None:
        """After each order, to an idle army; unless the selected one has just come up to an enemy."""
        conquest, adviser, army = self.game, self.map.adviser, self.selected
        turn = conquest.round, adviser.turn
        seen, self._seen = self._seen, (conquest.revision, self.seats.human_decides, turn)
        if seen == self._seen or conquest.phase != "map":
            return
        idle = adviser.idle_armies()
        if not (army and (army in idle or (seen and seen[2] == turn and adviser.targets(army)))):
            self._selected = idle[0].id if idle else None

    def _targets(self) -> list[Pos]:
        if self.fight:
            return [unit.pos for unit in self.fight.selection.targets] if self.fight.selection else []
        return list(self.map.adviser.targets(self.selected)) if self.selected else []

    def _only_army_for(self, tile: Pos) -> Army | None:
        commands = self.map.adviser.report(tile).commands
        able = [command for command in commands if not command.refusal] or commands
        if len(able) != 1:
            return None
        self._selected = able[0].army.id
        return able[0].army

    def _next_army(self) -> None:
        ready = self.map.adviser.ready_armies() if self.seats.human_decides else []
        if not ready:
            self.refusal = say("None of your armies can act now.")
            return
        army = next((army for army in ready if army.id != self._selected), ready[0])
        self._selected, self.popup = army.id, None
        self.put_cursor(army.pos)
        self.game_changed()
