"""The scrollable log of everything that has been shown."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from game.battle.events import Died, Event, Gained, Holding, Lost, Moved, Said, TurnEnded
from game.conquest.events import TurnBegan
from game.content import Side
from game.messages import say
from game.view.paint import theme
from game.view.play.lines import Narrator, gainer
from game.view.sides import SideNames
from game.view.ui import Box, Pane, Rect, Tail, Text

_SCROLL_LINES = 3
_LINE = 17
_ROUTINE = 0.72  # how strongly such a line is inked


@dataclass
class Walks:
    """All of one side's in one round, which share a line so that they do not bury the blows."""

    events: dict[int, Moved] = field(default_factory=dict)  # by their places among all events


class Log:
    def __init__(self, sides: SideNames, humans: Callable[[], list[Side]], heroes: frozenset[str]) -> None:
        self._sides = sides
        self._heroes = heroes
        self._humans = humans
        self._walks: dict[tuple[int, Side], Walks] = {}  # by round and side
        self._brief: set[tuple[int, str]] = set()  # the statuses, by unit, that were gained for one turn
        self.lines: list[Event | Walks | int] = []  # a number begins that round
        self.back = 0  # how many lines it is scrolled up by
        self._after: list[tuple[int, int]] = []  # after each event: the number of lines, and the round

    def reset(self, events: Iterable[Event]) -> None:
        self.lines, self._after, self.back, self._walks = [1], [(1, 1)], 0, {}
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        before, round_now = self._after[-1]
        for event in events:
            if isinstance(event, Gained):
                self._note_lengths(event)
            if isinstance(event, Holding) and isinstance(self.lines[-1], int) and len(self.lines) > 1:
                self.lines.insert(-1, event)  # it is of the round that has just ended
            elif isinstance(event, Moved):
                if (key := (round_now, event.unit.side)) not in self._walks:
                    self._walks[key] = Walks()
                    self.lines.append(self._walks[key])
                self._walks[key].events[len(self._after)] = event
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
        humans, shown = self._humans(), len(self._after) - backlog
        narrator = Narrator(self._sides, humans[0] if len(humans) == 1 else None, self._heroes)
        tail = Tail([_line(line, narrator, shown, points) for line in lines], 2, end, total)
        return Pane("log", Box(tail, theme.SUNKEN, (8, 6)), area, wheel=self.scroll)

    def _note_lengths(self, event: Gained) -> None:
        gained = {(event.target.id, status.id) for status in event.statuses}
        self._brief = self._brief | gained if event.turns == 1 else self._brief - gained

    def _goes_without_saying(self, event: Event) -> bool:
        """A status of one turn drops as its unit's turn begins; saying so would crowd out the blows."""
        if not isinstance(event, Lost) or event.cause.action or event.cause.name:
            return False
        return all((event.target.id, status.id) in self._brief for status in event.statuses)


def _line(line: Event | Walks | int, narrator: Narrator, shown: int, points: float) -> Text:
    if isinstance(line, int):
        return Text(say("Round {round}", round=line), points, theme.MUTED, bold=True)
    if isinstance(line, Walks):
        walks = [event for place, event in line.events.items() if place < shown]
        color = theme.faded(theme.PALETTE[walks[0].unit.side].text, _ROUTINE)
        return Text(narrator.walks(walks), points, color, lines=2)
    side = gainer(line)
    color = theme.PALETTE[side].text if side else theme.GOLD if isinstance(line, Said) else theme.TEXT
    color = theme.faded(color, _ROUTINE) if isinstance(line, Gained) and line.is_on_itself else color
    return Text(
        narrator.line(line), points, color, bold=isinstance(line, Died | TurnBegan) or not side, lines=8
    )
