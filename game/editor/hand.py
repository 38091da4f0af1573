"""The tool in the user's hand: turns a press, a drag and a release on tiles into changes of the document."""

from dataclasses import dataclass
from typing import Literal

from game.content import WALL, Pos
from game.content.definitions.types import MOUNTAIN
from game.editor import tools
from game.editor.document import Document
from game.editor.draft import Draft, KeyPath, Piece
from game.editor.spans import region
from game.editor.tools import Box, Clip, Mirror

Tool = Literal["brush", "line", "rectangle", "fill", "eraser", "picker", "select"]
_TWO_POINT_TOOLS = ("line", "rectangle", "select")


@dataclass(eq=False)
class _Gesture:
    base: Draft
    start: Pos
    last: Pos
    done: set[Pos]
    carried: Box | None = None  # the selection, if it began inside that
    adds: bool = True  # in marking: whether it adds tiles, or takes them away


class Hand:
    """While it is `marking` a list of tiles, or a spawn, it does that whatever its tool."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.tool: Tool = "brush"
        self.ink: str | Piece = WALL if document.draft.mode == "battle" else MOUNTAIN
        self.mirror: Mirror | None = None
        self.selection: Box | None = None
        self.clip: Clip | None = None
        self.marking: KeyPath | None = None
        self._gesture: _Gesture | None = None

    @property
    def is_down(self) -> bool:
        return self._gesture is not None

    @property
    def needs_two_points(self) -> bool:
        return self.tool in _TWO_POINT_TOOLS and not self.marking

    def take(self, tool: Tool) -> None:
        self.release()
        self.tool, self.selection = tool, None

    def dip(self, ink: str | Piece) -> None:
        """A tool that paints nothing gives way to the brush."""
        self.ink = ink
        if self.tool in ("eraser", "picker", "select"):
            self.take("brush")

    def press(self, tile: Pos) -> None:
        draft = self.document.draft
        if not draft.holds(tile):
            return
        if self.tool == "picker" and not self.marking:
            self.pick(tile)
            return
        gesture = self._gesture = _Gesture(draft, tile, tile, set())
        if self.marking:
            gesture.adds = tile not in self.marked()
        elif self.selection and self.selection.holds(tile):
            gesture.carried = self.selection
        self.drag(tile)

    def drag(self, tile: Pos) -> None:
        if not (gesture := self._gesture):
            return
        fresh = [each for each in tools.line(gesture.last, tile) if each not in gesture.done]
        gesture.last = tile
        gesture.done.update(fresh)
        if fresh or self.needs_two_points:
            self.document.change(self._outcome(gesture, fresh), gesture)

    def release(self) -> None:
        self._gesture = None

    def cancel(self) -> None:
        """Takes back the gesture that is under way."""
        if gesture := self._gesture:
            self.document.change(gesture.base, gesture)
            self.selection, self._gesture = gesture.carried, None

    def pick(self, tile: Pos) -> None:
        draft = self.document.draft
        piece = draft.units.get(tile)
        self.dip(Piece(piece.type, piece.side, stance=piece.stance) if piece else draft.ground(tile))

    def marked(self) -> list[Pos]:
        assert self.marking
        entries = self.document.draft.get(*self.marking) or ()
        return [tuple(each["at"] if isinstance(each, dict) else each) for each in entries]

    def select_all(self) -> None:
        width, height = self.document.draft.size
        self.take("select")
        self.selection = Box(0, 0, width - 1, height - 1)

    def copy(self) -> None:
        if box := self._on_board():
            self.clip = tools.copied(self.document.draft, box)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        self.release()
        if self.selection:
            self.document.change(tools.cleared(self.document.draft, self.selection))

    def paste(self, at: Pos) -> None:
        if self.clip:
            self.take("select")
            self.document.change(tools.pasted(self.document.draft, self.clip, at))
            self.selection = self.clip.box(at)

    def _on_board(self) -> Box | None:
        """An undo or a move may have left some of the selection off it."""
        (width, height), box = self.document.draft.size, self.selection
        box = box and Box(
            max(box.left, 0), max(box.top, 0), min(box.right, width - 1), min(box.bottom, height - 1)
        )
        return box if box and box.left <= box.right and box.top <= box.bottom else None

    def _outcome(self, gesture: _Gesture, fresh: list[Pos]) -> Draft:
        draft, base, start, end = self.document.draft, gesture.base, gesture.start, gesture.last
        if self.marking:
            return self._marked(draft, self.marking, list(filter(draft.holds, fresh)), gesture.adds)
        if self.tool == "select":
            return self._selected(gesture)
        if self.tool == "line":
            return tools.painted(base, tools.line(start, end), self.ink, self.mirror)
        if self.tool == "rectangle":
            return tools.covered(base, Box.between(start, end).spans_on(base), self.ink, self.mirror)
        if self.tool == "fill":
            return self._filled(base, start) if start in fresh else draft
        if self.mirror:  # or the eraser would come twice to a tile, and take its unit and then its ground
            gesture.done.update(tools.image(each, draft.size, self.mirror) for each in fresh)
        return tools.painted(draft, fresh, None if self.tool == "eraser" else self.ink, self.mirror)

    def _filled(self, base: Draft, start: Pos) -> Draft:
        """It goes round the units, which walls would take the place of."""
        filled = tools.covered(base, region(base, start), self.ink, self.mirror)
        if self.ink == WALL or isinstance(self.ink, Piece):
            return filled.with_ground({pos: base.ground(pos) for pos in base.units}).with_units(base.units)
        return filled

    def _selected(self, gesture: _Gesture) -> Draft:
        if not gesture.carried:
            self.selection = Box.between(gesture.start, gesture.last)
            return gesture.base
        dx, dy = gesture.last[0] - gesture.start[0], gesture.last[1] - gesture.start[1]
        self.selection = gesture.carried
        box = self._on_board() or gesture.carried
        self.selection = box.shifted(dx, dy)
        return tools.moved(gesture.base, box, dx, dy)

    def _marked(self, draft: Draft, path: KeyPath, tiles: list[Pos], adds: bool) -> Draft:
        entries = dict(zip(self.marked(), draft.get(*path) or (), strict=True))
        for tile in tiles:
            if not adds:
                entries.pop(tile, None)
            elif path[-1] != "spawn":
                entries.setdefault(tile, list(tile))
            elif isinstance(self.ink, Piece):
                entries.setdefault(tile, self.ink.entry(tile))
        return draft.with_key(path, list(entries.values()))
