"""The scrollable log of everything that has been shown."""

from collections.abc import Iterable

from game.battle.events import Died, Event, Gained, Holding, Lost, Moved, Said, TurnEnded, UnitEvent
from game.conquest.events import TurnBegan
from game.messages import say
from game.view.paint import theme
from game.view.sides import SideNames
from game.view.ui import Box, Pane, Rect, Tail, Text

_SCROLL_LINES = 3
_LINE = 17


class Log:
    def __init__(self, sides: SideNames) -> None:
        self._sides = sides
        self._brief: set[tuple[int, str]] = set()  # the statuses, by unit, that were gained for one turn
        self.lines: list[Event | int] = []  # a number begins that round
        self.back = 0  # how many lines it is scrolled up by
        self._after: list[tuple[int, int]] = []  # after each event: the number of lines, and the round

    def reset(self, events: Iterable[Event]) -> None:
        self.lines, self._after, self.back = [1], [(1, 1)], 0
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        before, round_now = self._after[-1]
        for event in events:
            if isinstance(event, Gained):
                self._note_lengths(event)
            if isinstance(event, Holding) and isinstance(self.lines[-1], int) and len(self.lines) > 1:
                self.lines.insert(-1, event)  # it is of the round that has just ended
            elif not (isinstance(event, TurnEnded) or self._goes_without_saying(event)):
                self.lines.append(event)
            elif isinstance(event, TurnEnded) and event.round > round_now:
                self.lines.append(event.round)
            if isinstance(event, TurnEnded | TurnBegan):
                round_now = event.round
            self._after.append((len(self.lines), round_now))
        if self.back:
            self.back += len(self.lines) - before

    def round(self, backlog: int) -> int:
        return self._after[-1 - backlog][1]

    def scroll(self, steps: int) -> None:
        self.back = min(max(self.back + steps * _SCROLL_LINES, 0), max(0, len(self.lines) - _SCROLL_LINES))

    def pane(self, area: Rect, backlog: int, points: float = theme.SMALL) -> Pane:
        """Leaves out the last `backlog` events, which the board has not shown yet."""
        total = self._after[-1 - backlog][0]
        end = min(total, len(self.lines) - self.back)
        lines = self.lines[max(0, end - int(area.height / _LINE)) : end]
        tail = Tail([_line(line, self._sides, points) for line in lines], 2, end, total)
        return Pane("log", Box(tail, theme.SUNKEN, (8, 6)), area, wheel=self.scroll)

    def _note_lengths(self, event: Gained) -> None:
        gained = {(event.target.id, status.id) for status in event.statuses}
        self._brief = self._brief | gained if event.turns == 1 else self._brief - gained

    def _goes_without_saying(self, event: Event) -> bool:
        """A status of one turn drops as its unit's turn begins; saying so would crowd out the blows."""
        if not isinstance(event, Lost) or event.cause.action or event.cause.name:
            return False
        return all((event.target.id, status.id) in self._brief for status in event.statuses)


def _line(line: Event | int, sides: SideNames, points: float) -> Text:
    if isinstance(line, int):
        return Text(say("Round {round}", round=line), points, theme.MUTED, bold=True)
    side = line.unit.side if isinstance(line, UnitEvent) else getattr(line, "side", None)
    color = theme.PALETTE[side].text if side else theme.GOLD if isinstance(line, Said) else theme.TEXT
    is_routine = isinstance(line, Moved) or (isinstance(line, Gained) and line.is_on_itself)
    color = theme.faded(color, 0.72) if is_routine else color
    return Text(
        line.message(sides), points, color, bold=isinstance(line, Died | TurnBegan) or not side, lines=8
    )
