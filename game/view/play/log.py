"""The scrollable log of everything that has been shown."""

from collections.abc import Iterable

from game.battle.events import Died, Event, Guarded, Moved, TurnEnded, Unguarded, UnitEvent
from game.conquest.events import TurnBegan
from game.view.paint import theme
from game.view.ui import Box, Pane, Rect, Tail, Text

_SCROLL_LINES = 3
_LINE = 17


class Log:
    def __init__(self) -> None:
        self.lines: list[Event | int] = []  # a number begins that round
        self.back = 0  # how many lines it is scrolled up by
        self._after: list[tuple[int, int]] = []  # after each event: the number of lines, and the round

    def reset(self, events: Iterable[Event]) -> None:
        self.lines, self._after, self.back = [1], [(1, 1)], 0
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        before, round_now = self._after[-1]
        for event in events:
            # Every guard drops as its unit's turn begins; saying so would crowd out the blows.
            if not isinstance(event, TurnEnded | Unguarded):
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
        tail = Tail([_line(line, points) for line in lines], 2, end, total)
        return Pane("log", Box(tail, theme.SUNKEN, (8, 6)), area, wheel=self.scroll)


def _line(line: Event | int, points: float) -> Text:
    if isinstance(line, int):
        return Text(f"Round {line}", points, theme.MUTED, bold=True)
    side = line.unit.side if isinstance(line, UnitEvent) else getattr(line, "side", None)
    color = theme.PALETTE[side].text if side else theme.TEXT
    color = theme.faded(color, 0.72) if isinstance(line, Moved | Guarded) else color
    return Text(str(line), points, color, bold=isinstance(line, Died | TurnBegan) or not side, lines=4)
