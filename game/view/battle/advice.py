"""The Hint button: what the hard AI would do with the selected unit."""

from functools import partial
from time import perf_counter

from game.battle import Unit
from game.battle.advice.hints import Hint, Hinting
from game.battle.advice.reasons import reason
from game.messages import Words, say
from game.view.battle.board import BattleBoard
from game.view.board.callouts import Beside
from game.view.paint import theme
from game.view.play.orders import Attempt
from game.view.play.thinking import THINKING_SECONDS, think_until
from game.view.ui import Action, Box, Button, Column, Pane, Row, Text, button


class Advice:
    """A hint stays on the board until the battle or the selection changes."""

    def __init__(self, board: BattleBoard, attempt: Attempt, changed: Action) -> None:
        self.hint: Hint | None = None
        self._reason: Words = ""
        self._board = board
        self._attempt = attempt
        self._changed = changed
        self._thinking: Hinting | None = None
        self._about: tuple[int, Unit | None] | None = None

    def button(self) -> Button:
        selection = self._board.selection
        refusal = (
            None if selection and selection.commanded else say("Select one of your units on its turn first.")
        )
        return button(
            "…" if self._thinking else say("Hint"), self._ask, key="h", name="hint",
            refusal=refusal, points=14,
            tip=say("What the hard AI would do with the selected unit"), grow=1,
        )  # fmt: skip

    def panes(self, beside: Beside) -> list[Pane]:
        hint = self.hint
        if hint is None:
            return []
        follow = button(
            say("Do it"),
            partial(self._follow, hint),
            key="h",
            name="follow hint",
            height=26,
            points=theme.SMALL,
        )
        told = Column([Text(hint.message(), 14, bold=True), Text(self._reason, theme.SMALL)], 1)
        words = Row([told, None if hint.stays else follow])
        panel = Box(words, theme.ACCENT, (10, 5))
        taken = [*self._board.troops.tiles, *hint.plan.walk]
        return [Pane("advice", *beside(hint.tile, panel, taken))]

    def think(self) -> None:
        if self._thinking and (hint := think_until(perf_counter() + THINKING_SECONDS, self._thinking)):
            self._show(hint)

    def drop_if_stale(self) -> None:
        if self._about != self._situation():
            self._show(None)

    def _situation(self) -> tuple[int, Unit | None]:
        return self._board.battle.revision, self._board.selected

    def _ask(self) -> None:
        board = self._board
        if board.selected:
            self._about, self._thinking = self._situation(), board.adviser.hint(board.selected)

    def _show(self, hint: Hint | None) -> None:
        self.hint, self._thinking = hint, None
        self._reason = self._why(hint) if hint else ""
        self._board.overlays.show_hint(hint)
        self._changed()

    def _why(self, hint: Hint) -> Words:
        return reason(self._board.battle, self._board.adviser, hint)

    def _follow(self, hint: Hint) -> None:
        self._attempt(partial(self._board.battle.apply_together, hint.plan.orders))
