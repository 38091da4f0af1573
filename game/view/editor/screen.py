"""The editor: what clicks and keys do to a draft."""

from collections.abc import Set
from functools import partial

from game.content import Pos
from game.content.words import pos_text
from game.editor import tools
from game.editor.draft import KeyPath, Piece
from game.messages import Message, Words, listing, quoted_fault, say
from game.view.board.screen import BoardScreen
from game.view.dialogs.settings import settings_dialog
from game.view.editor import forms, palette
from game.view.editor.bench import Bench
from game.view.editor.board import DraftBoard
from game.view.editor.kit import arriving, sides_of
from game.view.editor.scenario_forms import ScenarioForms
from game.view.editor.sidebar import Sidebar
from game.view.paint import theme
from game.view.paint.language import sidebar_width
from game.view.routes import Routes
from game.view.scene.ground import tile_under
from game.view.scene.picker import Hit
from game.view.services import Services
from game.view.ui import ARROWS, Action, Box, Pane, Pixel, Rect, Row, Text, button

_HINT_HEIGHT = 30
_JUDGE_AFTER = 0.2  # seconds with no change
_HOW_TO = {
    "brush": say("Drag to paint. A right click picks what is there; F1 lists the keys."),
    "line": say("Drag from one end of the line to the other."),
    "rectangle": say("Drag from corner to corner."),
    "fill": say("Click to fill all the ground that is alike."),
    "eraser": say("Drag to erase units, and then the ground."),
    "picker": say("Click a tile to paint with what is there."),
    "select": say("Drag a box, and then drag it to move it. Ctrl+C copies, and Ctrl+V pastes at the cursor."),
}


class EditorScreen(BoardScreen):
    takes_strokes = True

    def __init__(self, services: Services, routes: Routes, bench: Bench, playtest: Action) -> None:
        super().__init__(services)
        self.bench = bench
        self.document, self.hand = bench.document, bench.hand
        self._after_marking: Action = lambda: None
        self._shown, self._quiet, self._is_judged = -1, 0.0, False
        self._is_stretching = False  # Shift and the arrows are dragging the tool
        self.sidebar = Sidebar(
            document=self.document, dialogs=services.dialogs, forms=self._forms(),
            undo=self._undo, redo=self._redo, toggle_heat=self._toggle_heat, playtest=playtest,
            save=bench.filing.save, pack=bench.filing.pack, leave=routes.menu, quit=routes.quit,
            settings=lambda: services.dialogs.open(settings_dialog(services)),
        )  # fmt: skip
        self._build_board()
        if bench.pose:
            self.stage.camera.pose = bench.pose

    def board_area(self, bounds: Rect) -> Rect:
        width = bounds.width - palette.WIDTH - sidebar_width()
        return Rect(palette.WIDTH, 0, width, bounds.height - _HINT_HEIGHT)

    def panes(self, bounds: Rect) -> list[Pane]:
        self._catch_up()
        bench, area = self.bench, self.board_area(bounds)
        panes = [bench.palette.pane(bounds), self.sidebar.pane(bounds, bench.jury.findings, bench.shows_heat)]
        place = Text(self._place(), theme.SMALL, theme.MUTED) if self.cursor else None
        hint = self.refusal or self._flaw_at_cursor() or self._how_to()
        done = button(say("Done"), self._end_marking, name="done", key="escape", color=theme.ACCENT)
        line = Row([Text(hint, 14, lines=3, grow=1), place, done if self.hand.marking else None])
        color = theme.ALARM if self.refusal else theme.CHOSEN if self.hand.marking else theme.SUNKEN
        foot = Box(line, color, (theme.PAD, 6), 0, width=area.width)
        return [*panes, Pane("hint", foot, area._replace(height=bounds.height), (0, 1))]

    def resized(self) -> None:
        self.board.dress()
        super().resized()

    def camera_moved(self) -> None:
        super().camera_moved()
        self.board.follow_camera()

    def tick(self, seconds: float, held: Set[str]) -> None:
        super().tick(seconds, held)
        if self._is_stretching and "shift" not in held:
            self._let_go()
        bench, is_free = self.bench, not (self.hand.is_down or self.hand.marking or self.services.dialogs.top)
        bench.watch_mods(seconds * is_free)
        self._catch_up()
        self._quiet += seconds
        if not (self._is_judged or self.hand.is_down) and self._quiet > _JUDGE_AFTER:
            self._is_judged = True
            bench.jury.hear(self.document, bench.shows_heat)
        if bench.jury.poll():
            self.board.show_findings(bench.jury.findings, bench.shows_heat)
            self.services.refresh()
        bench.filing.tick(seconds, is_free)

    def tile_of(self, hit: Hit) -> Pos:
        return hit.tile

    def hit_at(self, pixel: Pixel) -> Hit | None:
        """The floor alone, or a stroke would be led astray by the walls that it raises."""
        point = self.stage.camera.floor_point(pixel)
        tile = tile_under(point) if point is not None else None
        if tile and (self.hand.is_down or self.document.draft.holds(tile)):
            return Hit(self.stage.clamped(tile))
        return None

    def stroke(self, pixel: Pixel | None, begins: bool = False) -> None:
        if pixel is None or begins or self.services.dialogs.top:
            self._let_go()
        if pixel and not self.services.dialogs.top:
            self.hover(pixel)
            if begins and self.cursor:
                self.hand.press(self.cursor)
        self.services.refresh()

    def cursor_moved(self) -> None:
        if self.cursor:
            self.hand.drag(self.cursor)

    def select(self, tile: Pos | None) -> None:
        """Enter: the first press of a tool with two points holds it down until the second."""
        if self.hand.is_down or tile is None:
            self._let_go()
            return
        self.hand.press(tile)
        if not self.hand.needs_two_points:
            self._let_go()

    def command(self, tile: Pos) -> None:
        self.hand.cancel() if self.hand.is_down else self.hand.pick(tile)

    def drag(self, button: str, dx: float, dy: float) -> None:
        super().drag("left" if button == "right" else button, dx, dy)

    def key(self, key: str) -> None:
        hand, arrow = self.hand, key.removeprefix("shift-")
        actions: dict[str, Action] = {
            "tab": partial(self.bench.palette.next_ink, 1),
            "shift-tab": partial(self.bench.palette.next_ink, -1),
            "x": self.bench.palette.swap_side,
            "c": self.bench.palette.next_stance,
            "m": self.bench.palette.next_mirror,
            "control-a": hand.select_all,
            "control-c": hand.copy,
            "control-x": hand.cut,
            "control-v": lambda: hand.paste(self.cursor or (0, 0)),
            "control-shift-z": self._redo,
            "delete": hand.delete,
            "backspace": hand.delete,
            "escape": self._escape,
        }
        if arrow in ARROWS and arrow != key and self.cursor and not hand.is_down:
            self._is_stretching = True
            hand.press(self.cursor)
        elif self._is_stretching and key != "escape" and not (arrow in ARROWS and arrow != key):
            self._let_go()
        actions.get(key, partial(super().key, arrow if arrow in ARROWS else key))()

    def close(self) -> None:
        self._let_go()
        self.hand.marking = None
        self.bench.pose = self.stage.camera.pose
        self.bench.jury.dismiss()
        self.bench.filing.keep()
        super().close()

    def _build_board(self) -> None:
        self.board = DraftBoard(
            self.services.base, self.document.draft, self.bench.kit, self.services.assets.models
        )
        self.stage = self.board.stage

    def _catch_up(self) -> None:
        """With the document, whatever has changed it. The verdict goes at once, as it is of another draft."""
        draft, hand = self.document.draft, self.hand
        if self._shown != self.document.revision:
            self._shown, self._quiet, self._is_judged = self.document.revision, 0, False
            self.bench.jury.dismiss()
            self.bench.watch_mods(0)
            if draft.size != self.stage.size or self.board.kit is not self.bench.kit:
                pose = self.stage.camera.pose if draft.size == self.stage.size else None
                self.stage.close()
                self._build_board()
                self.cursor, hand.selection = None, None
                self.resized()
                if pose:
                    self.stage.camera.pose = pose
                    self.camera_moved()
            self.board.show(draft)
            self.board.show_findings(None)
            self.services.refresh()
        mirror = hand.mirror if hand.tool not in ("picker", "select") and not hand.marking else None
        cursors = [self.cursor] if self.cursor else []
        cursors += [tools.image(self.cursor, draft.size, mirror)] if self.cursor and mirror else []
        self.board.show_marks(cursors, hand.selection, hand.marked() if hand.marking else [])

    def _forms(self) -> dict[str, Action]:
        document, bench, dialogs = self.document, self.bench, self.services.dialogs
        opened: dict[str, Action] = {
            "texts": lambda: dialogs.open(forms.text_form(document, dialogs.close)),
            "options": lambda: dialogs.open(forms.options_form(document, bench.kit, dialogs.close)),
            "size": lambda: dialogs.open(forms.size_form(document, dialogs.close)),
        }
        if bench.kit.mode == "battle":
            scenario = ScenarioForms(document, dialogs, self._begin_marking)
            opened |= {
                "unit": self._open_unit,
                **{name: partial(scenario.open_list, name) for name in ("goals", "events")},
            }
            opened["start"] = partial(self._begin_marking, ("start",), lambda: None)
        return {name: partial(self._after_the_hand, action) for name, action in opened.items()}

    def _after_the_hand(self, action: Action) -> None:
        self._let_go()
        self.hand.marking = None
        action()

    def _open_unit(self) -> None:
        """The one at the cursor; or else one in the selection."""
        dialogs, selection, draft = self.services.dialogs, self.hand.selection, self.document.draft
        manned = [*draft.units, *(tile for _, tile in draft.arrivals())]
        tiles = [self.cursor, *filter(selection.holds, manned)] if selection else [self.cursor]
        if pos := next((tile for tile in tiles if tile in manned), None):
            dialogs.open(forms.unit_form(self.document, self.bench.kit, pos, dialogs))
        else:
            self.refusal = say("Point at a unit and press U; or select it, and press this button.")

    def _begin_marking(self, path: KeyPath, then: Action) -> None:
        self.hand.marking, self._after_marking = path, then
        if path[-1] == "spawn" and not isinstance(self.hand.ink, Piece):
            self.bench.palette.take_side(2)

    def _end_marking(self) -> None:
        self._after_the_hand(self._after_marking)

    def _undo(self) -> None:
        self._travel(self.document.undo)

    def _redo(self) -> None:
        self._travel(self.document.redo)

    def _travel(self, step: Action) -> None:
        """The entry whose tiles are being marked may be gone by that."""
        self._let_go()
        step()
        marking, self.hand.selection = self.hand.marking, None
        if marking and marking[1:] and self.document.draft.get(*marking[:2]) is None:
            self.hand.marking = None

    def _let_go(self) -> None:
        self.hand.release()
        self._is_stretching = False

    def _escape(self) -> None:
        if self.hand.is_down:
            self.hand.cancel()
        elif self.hand.selection:
            self.hand.selection = None
        else:
            self.sidebar.open_menu()

    def _toggle_heat(self) -> None:
        self.bench.shows_heat ^= True
        self._is_judged = False
        self.board.show_findings(self.bench.jury.findings, self.bench.shows_heat)

    def _how_to(self) -> Message:
        marking = self.hand.marking
        if marking and marking[-1] == "spawn":
            return say("Choose a unit, and click where it arrives. A second click takes it away.")
        if marking == ("start",):
            return say("Mark the tiles on which side 1 may arrange its units. A second click takes one away.")
        if marking:
            return say("Mark the tiles. A second click takes one away.")
        if self.hand.tool in ("eraser", "picker", "select"):
            return _HOW_TO[self.hand.tool]
        ink = self.bench.kit.title(self.hand.ink, sides_of(self.document.draft))
        return say("{name}: {text}", name=ink, text=_HOW_TO[self.hand.tool])

    def _flaw_at_cursor(self) -> Message | None:
        flaws = self.bench.jury.findings.flaws if self.bench.jury.findings and not self.hand.marking else ()
        return next((quoted_fault(flaw.message) for flaw in flaws if self.cursor in flaw.tiles), None)

    def _place(self) -> Words:
        assert self.cursor
        draft = self.document.draft
        later = (arriving(draft.get(*path), 1) for path, tile in draft.arrivals() if tile == self.cursor)
        ink = draft.units.get(self.cursor) or next(later, None) or draft.ground(self.cursor)
        return listing([self.bench.kit.title(ink, sides_of(draft)), pos_text(self.cursor)])
