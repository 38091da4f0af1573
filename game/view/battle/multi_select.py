"""The ways to select several units."""

from collections.abc import Callable, Iterable

from game.content import Pos
from game.messages import Message, say
from game.view.battle.board import BattleBoard
from game.view.play.seats import Seats
from game.view.scene.ground import tile_center
from game.view.ui import Pixel, Rect

_NOT_YOURS = say("A group is made of your own units, on your turn.")


class MultiSelect:
    """It sets the board's `group`. One unit alone is selected as by a click."""

    def __init__(
        self,
        board: BattleBoard,
        seats: Seats,
        choose: Callable[[int | None], object],
        refuse: Callable[[Message | None], object],
    ) -> None:
        self._board = board
        self._battle = board.battle
        self._seats = seats
        self._choose = choose
        self._refuse = refuse
        self._corners: tuple[Pos, Pos] | None = None  # of the box that the keys have drawn

    def take_all(self) -> None:
        self._add(unit.id for unit in self._battle.units)

    def sweep(self, start: Pixel, end: Pixel) -> None:
        """Adds those in a box on the screen."""
        camera = self._board.stage.camera
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
        slack = camera.tile_pixels() / 4
        box = Rect(left, top, right - left, bottom - top).inset(-slack, -slack)
        self._add(
            unit.id for unit in self._battle.units if box.contains(*camera.project(tile_center(unit.pos)))
        )

    def stretch(self, before: Pos, cursor: Pos) -> None:
        """The cursor has moved with Shift held: takes those in the box from where that began."""
        self._corners = self._corners[0] if self._corners and self._corners[1] == before else before, cursor
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*self._corners, strict=True))
        units = self._battle.units
        self._set(unit.id for unit in units if left <= unit.pos[0] <= right and top <= unit.pos[1] <= bottom)

    def toggle(self, tile: Pos | None) -> None:
        unit = self._battle.unit_at(tile) if tile else None
        if unit and unit.id in self._board.chosen:
            self._set(self._board.chosen - {unit.id})
        elif unit:
            self._add([unit.id])

    def prune(self) -> None:
        """After a change of the battle: lets go of those that can no longer be commanded."""
        members = self._commandable(self._board.group)
        self._board.group = members if len(members) > 1 else frozenset()

    def _add(self, unit_ids: Iterable[int]) -> None:
        added = self._commandable(unit_ids)
        self._refuse(None if added else _NOT_YOURS)
        if added:
            self._set(self._board.chosen | added)

    def _set(self, unit_ids: Iterable[int]) -> None:
        members = self._commandable(unit_ids)
        self._board.group = members if len(members) > 1 else frozenset()
        self._choose(min(members) if len(members) == 1 else None)

    def _commandable(self, unit_ids: Iterable[int]) -> frozenset[int]:
        """The living units of the person who must decide."""
        wanted, side = set(unit_ids), self._battle.side
        if not (wanted and self._seats.human_decides) or self._battle.phase == "placing":
            return frozenset()
        return frozenset(unit.id for unit in self._battle.units if unit.side == side and unit.id in wanted)
