"""Watching a game's history: the seats that play it back, and the timeline."""

from collections.abc import Callable
from functools import partial

from game.battle import Game
from game.battle.events import Event, TurnEnded
from game.conquest.events import TurnBegan
from game.content import SIDES, Side
from game.messages import Message, say
from game.view.paint import theme
from game.view.play.seats import Seats
from game.view.sides import SideNames
from game.view.ui import Action, Box, Pane, Rect, Row, Text, Widget, button, slider

TIMELINE_HEIGHT = 46


class ReplaySeats(Seats):
    """Nobody decides: each step of the history is taken as if an AI had just played it."""

    is_replay = True

    def __init__(self, game: Game) -> None:
        super().__init__(game, {})
        self.last = len(game.history.steps)
        self.round_starts = [0]  # positions in the history
        for position, step in enumerate(game.history.steps, 1):
            for event in step.events:
                if isinstance(event, TurnEnded | TurnBegan) and event.round > len(self.round_starts):
                    self.round_starts.append(position)

    @property
    def humans(self) -> list[Side]:
        return []

    @property
    def human_decides(self) -> bool:
        return False

    @property
    def ai_is_due(self) -> bool:
        return super().ai_is_due and self.game.history.position < self.last

    def think(self, deadline: float) -> list[Event]:
        self.game.seek(self.game.history.position + 1)
        return list(self.game.history.steps[self.game.history.position - 1].events)


def timeline_pane(
    seats: ReplaySeats, shown: int, area: Rect, seek: Callable[[int], object], back: Action | None
) -> Pane:
    """`shown` is the round that the board has come to."""
    position = seats.game.history.position

    def jump(icon: str, label: str, goal: int, key: str, tip: Message) -> Widget:
        edge = say("This is the beginning.") if position == 0 else say("This is the end.")
        refusal = edge if goal == position else None
        return button(
            label,
            partial(seek, goal),
            icon=icon or None,
            key=key,
            tip=tip,
            name=f"jump {key}",
            refusal=refusal,
        )

    earlier = max((start for start in seats.round_starts if start < position), default=0)
    later = min((start for start in seats.round_starts if start > position), default=seats.last)
    place = say("Round {round} of {rounds}", round=shown, rounds=len(seats.round_starts))
    parts = [
        jump("", "«", earlier, "[", say("A round back")),
        jump("step-back", "", max(0, position - 1), ",", say("A step back")),
        slider("Timeline", position / max(1, seats.last), lambda share: seek(round(share * seats.last))),
        jump("step", "", min(seats.last, position + 1), ".", say("A step on")),
        jump("", "»", later, "]", say("A round on")),
        Text(place, theme.SMALL, width=112 if area.width > 420 else None, align=1),
        button(say("Go back"), back, key="escape", name="back to the game", points=14) if back else None,
    ]
    return Pane("timeline", Box(Row(parts, 6), theme.PANEL, (theme.PAD, 0), 0), area)


def take_over_buttons(sides: SideNames, is_over: bool, take_over: Callable[[Side], object]) -> Widget:
    return Row(
        [
            button(
                say("Play on as {side}", side=sides[side]), partial(take_over, side),
                key=f"f{side + 1}", name=f"Take over {side}",
                tip=say("Take over from here; the game that you are watching stays as it was"),
                refusal=say("The game is over here. Go back to an earlier turn.") if is_over else None,
                grow=1, height=26, points=theme.SMALL,
            )
            for side in SIDES
        ],
        4,
    )  # fmt: skip
