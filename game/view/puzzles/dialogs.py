"""A puzzle's menu, and what is said when it is solved or lost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.messages import Message, say
from game.view.paint import theme
from game.view.ui import Action, Dialog, DialogStack, Row, Text, Widget, button, main_button


@dataclass(frozen=True, kw_only=True)
class PuzzleActions:
    retry: Action
    undo: Action
    hint: Action
    seek: Callable[[int], object]
    go_on: Action
    open_settings: Action
    leave: Action
    main_menu: Action


class PuzzleDialogs:
    def __init__(self, dialogs: DialogStack, actions: PuzzleActions) -> None:
        self._dialogs = dialogs
        self._actions = actions

    def open_menu(self, title: Message) -> None:
        actions = self._actions
        note = say("A puzzle is not saved. It starts afresh when you come back.")
        parts = [
            main_button(say("Resume"), self._dialogs.close, name="resume", key="escape"),
            button(say("Retry"), self._closing(actions.retry), name="retry", key="r"),
            button(say("Settings"), actions.open_settings, name="settings"),
            button(say("Puzzles"), actions.leave, name="puzzles"),
            button(say("Main menu"), actions.main_menu, name="main menu"),
            Text(note, theme.SMALL, theme.MUTED, lines=2),
        ]
        self._dialogs.open(Dialog(title, lambda: parts, name="menu"))

    def open_solved(self, idea: Message, record: Message, onward: Message) -> None:
        leave = button(say("Puzzles"), self._actions.leave, name="puzzles", grow=1)
        parts = [
            Text(idea, lines=3),
            Text(record, color=theme.GOLD, bold=True),
            main_button(onward, self._actions.go_on, name="next", key="n"),
            Row([leave, self._look()]),
        ]
        self._open(say("Solved"), parts, "solved", theme.PALETTE[1].text)

    def open_lost(self, left: Message) -> None:
        actions = self._actions
        undo = button(say("Undo"), self._closing(actions.undo), name="undo", key="control-z", grow=1)
        hint = button(say("Hint"), self._closing(actions.hint), name="hint", key="h", grow=1)
        retry = main_button(say("Retry"), self._closing(actions.retry), name="retry", key="r")
        self._open(
            say("Not this time"), [Text(left, lines=2), retry, Row([undo, hint]), self._look()], "lost"
        )

    def open_dead_end(self, way_back: int, text: Message) -> None:
        undo = self._closing(partial(self._actions.seek, way_back))
        retry = button(say("Retry"), self._closing(self._actions.retry), name="retry", key="r", grow=1)
        parts = [
            Text(text, lines=3),
            main_button(say("Undo to there"), undo, name="undo to there", key="h"),
            Row([retry, self._look()]),
        ]
        self._open(say("It can no longer be won"), parts, "dead end")

    def _open(self, title: Message, parts: list[Widget], name: str, color: theme.Color = theme.TEXT) -> None:
        dialog = Dialog(title, lambda: parts, 400, name=name)
        dialog.is_aside, dialog.color = True, color
        self._dialogs.open(dialog)

    def _look(self) -> Widget:
        return button(
            say("Look at the board"), self._dialogs.close, name="look at the board", key="escape", grow=1.5
        )

    def _closing(self, action: Action) -> Action:
        return partial(self._dialogs.close_and, action)
