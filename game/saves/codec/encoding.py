"""From a game to the bytes of its save."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone

from game.battle import Battle, Game
from game.battle.events import Event
from game.battle.records.history import FarOrder, Step
from game.battle.records.snapshots import Snapshot
from game.content import Level
from game.saves.codec.heading import DATE, FORMAT
from game.saves.codec.layout import EVENTS, RELOADED
from game.saves.codec.levels import level_table
from game.saves.codec.requirements import words_of, words_of_events


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a save holds. Playing on changes none of it, so another thread may write it."""

    name: str
    date: datetime
    level: Level
    seed: int
    round: int
    over: bool
    start: Snapshot
    opening: tuple[Event, ...]
    steps: tuple[Step, ...]
    position: int

    @staticmethod
    def of(game: Game, name: str = "") -> "Moment":
        if not isinstance(game, Game):
            raise TypeError(f"only a Battle or a Conquest can be saved, not {type(game).__name__}")
        if isinstance(game, Battle) and game.duel:
            raise ValueError("a fight between armies is saved with its Conquest")
        history, now = game.history, datetime.now(timezone.utc)
        return Moment(
            name, now, game.level, game.seed, game.round, game.over,
            history.start, history.opening, tuple(history.steps), history.position,
        )  # fmt: skip


class Encoder:
    """Remembers its work, so that each later moment of a game costs only its new steps."""

    def __init__(self) -> None:
        self._steps: tuple[Step, ...] = ()
        self._lines: list[bytes] = []
        self._start: Snapshot | None = None
        self._opening = b""
        self._words: set[str] = set()

    def encode(self, moment: Moment) -> bytes:
        """The first line is all that a list of saves has to read; each step has a line of its own."""
        self._catch_up(moment)
        level = moment.level
        place = {
            "requires": sorted(self._words),
            "seed": moment.seed,
            "players": level.options.players,
            "position": moment.position,
        }
        body = b'%s,\n%s,\n"steps":[\n%s\n]}\n' % (_members(place), self._opening, b",\n".join(self._lines))
        about = {
            "name": moment.name,
            "level": level.name,
            "mode": level.mode,
            "round": moment.round,
            "over": moment.over,
            "date": DATE.write(moment.date),
            "bytes": len(body),
        }
        return b"{%s,\n%s" % (_members({"format": FORMAT, "about": about}), body)

    def _catch_up(self, moment: Moment) -> None:
        if self._start is not moment.start:
            first = next((step.reload.before for step in moment.steps if step.reload), moment.level)
            start = {"start": moment.start, "opening": EVENTS.write(moment.opening)}
            self._opening = b"%s,\n%s" % (_members({"level": level_table(first)}), _members(start))
            self._words.update(words_of(first), words_of_events(moment.opening))
            self._start = moment.start
        # A step that two histories share has the same steps before it in both.
        shared = min(len(self._steps), len(moment.steps))
        while shared and self._steps[shared - 1] is not moment.steps[shared - 1]:
            shared -= 1
        earlier = [step.far_orders for step in moment.steps[max(0, shared - 1) :]]
        self._lines[shared:] = map(_step_line, moment.steps[shared:], earlier if shared else [(), *earlier])
        for step in moment.steps[shared:]:
            self._words.update(words_of_events(step.events), words_of(step.reload and step.reload.after))
        self._steps = moment.steps


def _step_line(step: Step, earlier: tuple[FarOrder, ...]) -> bytes:
    by = "reload" if step.reload else "ai" if step.by_ai else "person"
    orders = {} if step.reload else {"orders": list(map(str, step.orders))}
    table = {"by": by, **orders, "events": EVENTS.write(step.events), "changes": step.after}
    if step.far_orders != earlier:
        table["far_orders"] = [[unit, *place, *rest] for unit, place, *rest in step.far_orders]
    if step.reload:
        level = level_table(step.reload.after)
        table |= {key: level.get(key, {}) for key in RELOADED}
    return b"{%s}" % _members(table)


def _members(table: Mapping[str, object]) -> bytes:
    return json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode()[1:-1]
