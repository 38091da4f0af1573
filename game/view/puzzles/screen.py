"""Playing a puzzle: a battle whose enemy never moves, with instant retries and the solver's hints."""

from collections.abc import Callable, Set
from dataclasses import replace
from datetime import date

from game.battle import Battle
from game.battle.advice.hints import Hint
from game.battle.events import Event
from game.battle.orders import EndTurn, Order
from game.content import Side
from game.messages import Message, say, say_count
from game.puzzles.generator import Puzzle
from game.puzzles.hints import DeadEnd
from game.saves.progress import Run
from game.view.battle.screen import BattleScreen
from game.view.dates import day_text
from game.view.dialogs.settings import settings_dialog
from game.view.paint import theme
from game.view.puzzles.cache import PuzzleCache, PuzzleId
from game.view.puzzles.dialogs import PuzzleActions, PuzzleDialogs
from game.view.puzzles.hints import PuzzleHints
from game.view.puzzles.roster import roster
from game.view.puzzles.words import IDEAS, run_text, streak_text, task
from game.view.routes import Routes
from game.view.services import Services
from game.view.ui import Box, Column, Fitting, Icon, Pane, Rect, Row, Text, Widget, button, spring


class _OneTurn(Battle):
    """The enemy passes at once, in the same step, as nothing that it could do would change the result."""

    def _carry_out(self, order: Order) -> list[Event]:
        events = super()._carry_out(order)
        return events if self.over or self.side == 1 else [*events, *super()._carry_out(EndTurn())]


class PuzzleScreen(BattleScreen):
    follows_files = False

    def __init__(
        self,
        services: Services,
        routes: Routes,
        cache: PuzzleCache,
        puzzle_id: PuzzleId,
        puzzle: Puzzle,
        go_on: Callable[[PuzzleId], object],
    ) -> None:
        super().__init__(services, routes, _OneTurn(puzzle.level, 0), lambda library: puzzle.level, False)
        self.puzzle_id = puzzle_id
        self.puzzle = puzzle
        self._cache = cache
        self._go_on = go_on
        self.advice = hints = PuzzleHints(self.board, self.attempt, services.refresh, self._hinted)
        actions = PuzzleActions(
            retry=self.retry,
            undo=self.undo,
            hint=hints.ask,
            seek=self.seek,
            go_on=self._leave_for_next,
            open_settings=lambda: services.dialogs.open(settings_dialog(services)),
            leave=routes.puzzles,
            main_menu=routes.menu,
        )
        self._puzzle_dialogs = PuzzleDialogs(services.dialogs, actions)
        self.hud.title = puzzle_id.title
        self.board.tells_risks = False
        self.announcements.hush()
        self.game_changed()

    @property
    def following(self) -> PuzzleId:
        """After a day's puzzle comes the endless run of its grade."""
        in_run = PuzzleId.next_in(self.puzzle_id.grade, self.services.progress.now)
        return in_run._replace(seed=in_run.seed + 1) if in_run == self.puzzle_id else in_run

    def panes(self, bounds: Rect) -> list[Pane]:
        panes = super().panes(bounds)
        log = next(pane.area for pane in panes if pane.name == "log")
        units = roster(self.game, log.height)
        own = {"goals": self._task(), "turn": self._heading(), "log": units, "controls": self._controls()}
        return [replace(pane, widget=own[pane.name]) if pane.name in own else pane for pane in panes]

    def retry(self) -> None:
        self.seek(0)
        self.inspect(None)

    def end_turn(self) -> None:
        self.attempt(self.game.end_turn)

    def played(self, events: list[Event], ai_side: Side | None = None) -> None:
        super().played(events, ai_side)
        if self.game.winner == 1:  # now, as the window may close before the result is shown
            self._note(Run.solve)
            if day := self.puzzle_id.day:
                self.services.progress.update(lambda kept: kept.puzzles.add_day(day))

    def tick(self, seconds: float, held: Set[str]) -> None:
        super().tick(seconds, held)
        if not self.playback.is_moving:
            self._cache.work_on(self.following)

    def key(self, key: str) -> None:
        if key == "control-s":
            self.refusal = say("A puzzle is not saved. It starts afresh when you come back.")
        elif key == "space":
            self.end_turn()
        else:
            super().key(key)

    def open_menu(self) -> None:
        self._puzzle_dialogs.open_menu(self.puzzle_id.title)

    def open_result(self) -> None:
        if self.game.winner == 1:
            onward = say("On to the endless run") if self.puzzle_id.day else say("Next puzzle")
            self._puzzle_dialogs.open_solved(IDEAS[self.puzzle.idea], self._record(), onward)
            return
        named = [unit for each in self.board.progress if each.goal.kill for unit in each.units]
        left = sum(unit.health for unit in named or self.game.units if unit.side == 2)
        text = say_count(
            "The turn is over, {count} point of damage short.",
            "The turn is over, {count} points of damage short.",
            left,
        )
        self._puzzle_dialogs.open_lost(text)

    def _hinted(self, answer: Hint | DeadEnd) -> None:
        self._note(Run.take_hint)
        if isinstance(answer, DeadEnd):
            text = say_count(
                "It could still be won {count} order ago.",
                "It could still be won {count} orders ago.",
                self.game.history.position - answer.way_back,
            )
            self._puzzle_dialogs.open_dead_end(answer.way_back, text)

    def _leave_for_next(self) -> None:
        following = self.following
        self._note(Run.skip)
        self._go_on(following)

    def _note(self, change: Callable[[Run, int], None]) -> None:
        seed, grade, day = self.puzzle_id
        if not day:
            self.services.progress.update(lambda kept: change(kept.puzzles.run(grade), seed))

    def _record(self) -> Message:
        record = self.services.progress.now.puzzles
        return (
            streak_text(record, date.today())
            if self.puzzle_id.day
            else run_text(record.run(self.puzzle_id.grade))
        )

    def _task(self) -> Widget:
        words = [
            Icon("crosshair", theme.GOLD, 22),
            Text(task(self.game.level), theme.HEADING, bold=True),
            Text(say("An attack ends that unit's turn."), color=theme.MUTED),
        ]
        return Box(Row([spring(), *words, spring()], 12), theme.SUNKEN, (theme.PAD, 0), 0)

    def _heading(self) -> Widget:
        seed, _, day = self.puzzle_id
        title = Fitting(
            self.puzzle_id.title, theme.HEADING, bold=True, shorter=(day_text(day) if day else str(seed),)
        )
        banner = Box(title, self.panels.banner_color(self.status()), (theme.PAD, 0), height=44)
        is_unsolved = PuzzleId.next_in(self.puzzle_id.grade, self.services.progress.now) == self.puzzle_id
        onward = button(
            say("Skip") if is_unsolved else say("Next"), self._leave_for_next, name="next",
            key=None if is_unsolved else "n", height=26, points=theme.SMALL,
        )  # fmt: skip
        can_go_on = not self.puzzle_id.day or self.game.winner == 1
        return Column(
            [banner, Row([Text(self._record(), 14, theme.GOLD, grow=1), onward if can_go_on else None])], 6
        )

    def _controls(self) -> Widget:
        untouched = None if self.game.history.position else say("Nothing has been moved yet.")
        retry = button(say("Retry"), self.retry, name="retry", key="r", refusal=untouched, grow=1, height=42)
        return Column([spring(), self.panels.tools(), Row([retry, self.advice.button()], 4)], 6)
