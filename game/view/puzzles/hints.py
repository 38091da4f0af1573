"""A puzzle's Hint button: the next step of a solution."""

from collections.abc import Callable, Generator
from time import perf_counter

from game.battle import Unit
from game.battle.advice.hints import Hint
from game.messages import Words, say
from game.puzzles.hints import DeadEnd, find_hint
from game.view.battle.advice import Advice
from game.view.battle.board import BattleBoard
from game.view.play.orders import Attempt
from game.view.play.thinking import THINKING_SECONDS, think_until
from game.view.ui import Action, Button, button


class PuzzleHints(Advice):
    """A hint stays on the board until the battle changes."""

    def __init__(
        self, board: BattleBoard, attempt: Attempt, changed: Action, found: Callable[[Hint | DeadEnd], object]
    ) -> None:
        super().__init__(board, attempt, changed)
        self._found = found
        self._solving: Generator[None, None, Hint | DeadEnd] | None = None

    def button(self) -> Button:
        refusal = say("The puzzle is solved.") if self._board.battle.winner == 1 else None
        label = "…" if self._solving else say("Hint")
        return button(label, self.ask, key="h", name="hint", refusal=refusal, grow=1, height=42)

    def ask(self) -> None:
        self._about, self._solving = self._situation(), find_hint(self._board.battle)

    def think(self) -> None:
        if self._solving and (answer := think_until(perf_counter() + THINKING_SECONDS, self._solving)):
            self._show(answer if isinstance(answer, Hint) else None)
            self._found(answer)

    def _situation(self) -> tuple[int, Unit | None]:
        return self._board.battle.revision, None

    def _show(self, hint: Hint | None) -> None:
        self._solving = None
        super()._show(hint)

    def _why(self, hint: Hint) -> Words:
        return say("The puzzle can be won from there.")
