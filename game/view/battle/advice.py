"""The Hint button: what the hard AI would do with the selected unit."""

from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

from game.battle import Unit
from game.battle.hints import Hint, Hinting
from game.view.paint import theme
from game.view.play.callouts import beside
from game.view.play.thinking import THINKING_SECONDS, think_until
from game.view.ui import Box, Button, Pane, Row, Text, button

if TYPE_CHECKING:
    from game.view.battle.screen import BattleScreen


class Advice:
    """A hint stays on the board until the battle or the selection changes."""

    def __init__(self, screen: "BattleScreen") -> None:
        self.hint: Hint | None = None
        self._screen = screen
        self._thinking: Hinting | None = None
        self._about: tuple[int, Unit | None] | None = None

    def button(self) -> Button:
        selection = self._screen.board.selection
        refusal = None if selection and selection.commanded else "Select one of your units on its turn first."
        return button(
            "…" if self._thinking else "Hint", self._ask, key="h", name="Hint", refusal=refusal, points=14,
            tip="What the hard AI would do with the selected unit", grow=1,
        )  # fmt: skip

    def panes(self) -> list[Pane]:
        screen, hint = self._screen, self.hint
        if hint is None:
            return []
        follow = button("Do it", partial(self._follow, hint), key="h", height=26, points=theme.SMALL)
        words = Row([Text(str(hint), 14, bold=True), None if hint.stays else follow])
        panel = Box(words, theme.ACCENT, (10, 5))
        taken = [*screen.board.troops.tiles, *hint.plan.walk]
        return [Pane("advice", panel, beside(screen, hint.tile, panel, taken))]

    def think(self) -> None:
        if self._thinking and (hint := think_until(perf_counter() + THINKING_SECONDS, self._thinking)):
            self._show(hint)

    def drop_if_stale(self) -> None:
        if self._about != self._situation():
            self._show(None)

    def _situation(self) -> tuple[int, Unit | None]:
        return self._screen.game.revision, self._screen.board.selected

    def _ask(self) -> None:
        board = self._screen.board
        if board.selected:
            self._about, self._thinking = self._situation(), board.adviser.hint(board.selected)

    def _show(self, hint: Hint | None) -> None:
        self.hint, self._thinking = hint, None
        self._screen.board.overlays.show_hint(hint)
        self._screen.app.refresh()

    def _follow(self, hint: Hint) -> None:
        screen, battle = self._screen, self._screen.game
        if hint.plan.walk and not screen.attempt(partial(battle.order, hint.unit.pos, hint.tile)):
            return
        if hint.action:
            screen.attempt(
                partial(battle.act, hint.tile, hint.action, hint.target.id if hint.target else None)
            )
