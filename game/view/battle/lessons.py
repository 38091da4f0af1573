"""Short prompts that teach the controls, each until the player has done what it says."""

from collections.abc import Callable
from dataclasses import dataclass

from game.battle import Game
from game.battle.events import Moved, Struck, TurnEnded, UnitEvent
from game.battle.records.history import History
from game.messages import Message, say, say_as
from game.saves.settings import Settings
from game.view.battle.selection import Selection
from game.view.paint import theme
from game.view.play.seats import Seats
from game.view.ui import Action, Box, Column, Row, Text, Widget, button, spring

HEIGHT = 66


@dataclass(frozen=True)
class Lesson:
    title: Message
    text: Message
    is_learnt: Callable[[History, Selection | None], bool]


def _has_done(history: History, kind: type[UnitEvent | TurnEnded]) -> bool:
    steps = history.steps[: history.position]
    return any(isinstance(event, kind) for step in steps if not step.by_ai for event in step.events)


def _has_selected(history: History, selection: Selection | None) -> bool:
    return bool(history.steps or (selection and selection.commanded))


def _has_given_two_orders(history: History, selection: Selection | None) -> bool:
    return sum(not step.by_ai for step in history.steps) > 1


LESSONS = (
    Lesson(
        say_as("lesson", "Select"),
        say("Left click one of your units, or press Tab."),
        _has_selected,
    ),
    Lesson(
        say_as("lesson", "Move"),
        say("The unit can walk to the pale tiles. Right click one, or use the arrows and Shift+Enter."),
        lambda history, _: _has_done(history, Moved),
    ),
    Lesson(
        say_as("lesson", "Danger"),
        say(
            "The enemy can hit the hatched tiles next turn. Point at one to see how hard, "
            "then move a second unit, stopping short of them."
        ),
        _has_given_two_orders,
    ),
    Lesson(
        say("End Turn"),
        say(
            "When your units stand where you want them, press End Turn or Space. Ctrl+Z takes any order back."
        ),
        lambda history, _: _has_done(history, TurnEnded),
    ),
    Lesson(
        say_as("lesson", "Attack"),
        say(
            "Select a unit, and right click an enemy in gold brackets (or press T, then Shift+Enter). "
            "If no enemy has them, walk closer and end the turn."
        ),
        lambda history, _: _has_done(history, Struck),
    ),
)
_FAREWELL = say("A unit attacks once a turn. Gang up on one enemy at a time. F1 lists every control.")


class Lessons:
    def __init__(self, game: Game, seats: Seats, settings: Settings, hide: Action) -> None:
        self._game = game
        self._seats = seats
        self._settings = settings
        self._hide = hide
        self._learnt = 0

    @property
    def are_shown(self) -> bool:
        return self._game.level.options.lessons and self._settings.show_lessons and bool(self._seats.humans)

    def prompt(self, selection: Selection | None) -> Widget:
        while self._learnt < len(LESSONS) and LESSONS[self._learnt].is_learnt(self._game.history, selection):
            self._learnt += 1
        title, text = say("That is all"), _FAREWELL
        if self._learnt < len(LESSONS):
            lesson = LESSONS[self._learnt]
            title = say(
                "{number} of {total}: {title}",
                number=self._learnt + 1,
                total=len(LESSONS),
                title=lesson.title,
            )
            text = lesson.text
        words = [spring(), Text(title, theme.BODY, theme.GOLD, bold=True), Text(text, 14, lines=2), spring()]
        hide = button(
            say("Hide lessons"),
            self._hide,
            key="l",
            name="hide lessons",
            tip=say("Settings can show them again"),
            points=theme.SMALL,
        )
        return Box(Row([Column(words, 0, grow=1), hide], 12), theme.CHOSEN, (16, 0), 0)
