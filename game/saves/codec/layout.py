"""The parts of a save file (docs/saves.md)."""

from typing import NamedTuple, get_args

from game.battle.records.snapshots import Snapshot
from game.content import Seat
from game.content.files.soundness import MAX_COUNT, Unsound
from game.content.user_text import quoted
from game.saves.codec.event_rows import EVENT_ROWS, AnyEvent
from game.saves.codec.heading import ABOUT
from game.saves.codec.shapes import COUNT, Choice, Many, Number, OfType, Shape, Table, Text

_LONGEST_ORDER = 300


class Layout(NamedTuple):
    save: Table
    step: Table
    reload: Table
    events: Many


class Records(OfType):
    _RECORD = Many(Number(-1, 2**63 - 1), 0, 64)

    def __init__(self) -> None:
        super().__init__(dict, "a table of records")

    def read(self, value: object) -> Snapshot:
        records = {}
        for key, record in super().read(value).items():
            try:
                records[key] = self._RECORD.read(record)
            except Unsound as fault:
                raise Unsound(f"{quoted(key)}: {fault}") from None
        return records


EVENTS = Many(AnyEvent(EVENT_ROWS), 0, MAX_COUNT)
STEP = Table(
    ["far_orders"],  # which a step has only if it changes them
    by=Choice("person", "ai"),
    orders=Many(Text(_LONGEST_ORDER), 0, MAX_COUNT),
    events=EVENTS,
    changes=Records(),
    far_orders=Many(Many(COUNT, 6, 6), 0, MAX_COUNT),
)
RELOADED = ("unit_types", "terrains", "races")
RELOAD_STEP = Table(by=Choice("reload"), events=EVENTS, changes=Records(), **dict.fromkeys(RELOADED, Shape()))
SAVE = Table(
    format=COUNT,
    about=ABOUT,
    requires=Many(Text(_LONGEST_ORDER), 0, MAX_COUNT),
    seed=OfType(int, "a whole number"),
    players=Many(Choice(*get_args(Seat)), 2, 2),
    position=COUNT,
    level=OfType(dict, "a table"),
    start=Records(),
    opening=EVENTS,
    steps=OfType(list, "a list"),
)
LAYOUT = Layout(SAVE, STEP, RELOAD_STEP, EVENTS)
