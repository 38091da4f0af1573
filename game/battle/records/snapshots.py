"""A battle's whole changing state as named rows of numbers, and back.

Saves hold these rows as they are (docs/saves.md). A unit's pools, statuses and counted actions each have a
row under their own name, which is left out while it is all zeros. So a new rule needs no new format.
A unit that has yet to come into the battle has no rows.
"""

from typing import NamedTuple

from game.battle.compiling.names import Names
from game.engine.model.dice import Dice
from game.engine.model.state import State
from game.engine.model.unit import ACTION_SLOTS, POOL_SLOTS, STATUS_SLOTS

Record = tuple[int, ...]
Snapshot = dict[str, Record]
FLAG: Record = (1,)
DEPLOYING = "placing"


class TurnRecord(NamedTuple):
    round: int
    turns: int
    side: int
    active: int
    deaths: int
    over: int
    winner: int


class UnitRecord(NamedTuple):
    x: int
    y: int
    health: int
    mp: int
    fell: int
    acted: int
    attacked: int
    spent: int


class Slots(NamedTuple):
    """The slots of a unit that make up one record: those of a pool, a status or a counted action."""

    sort: str  # "pool", "status" or "action"
    name: str
    start: int
    end: int

    def key(self, unit: int) -> str:
        return f"unit {unit} {self.sort} {self.name}"


def slot_rows(names: Names) -> list[Slots]:
    rows: list[Slots] = []
    for sort, keys, size in (
        ("pool", names.pools, POOL_SLOTS),
        ("status", [status.id for status in names.statuses], STATUS_SLOTS),
        ("action", names.counted, ACTION_SLOTS),
    ):
        for key in keys:
            start = rows[-1].end if rows else 0
            rows.append(Slots(sort, key, start, start + size))
    return rows


def guard_key(unit: int) -> str:
    return f"unit {unit} guards"


def goal_keys(count: int) -> list[str]:
    return [f"goal {index}" for index in range(count)]


def event_keys(count: int) -> list[str]:
    return [f"event {index}" for index in range(count)]


def dice_record(dice: Dice) -> Record:
    return dice.a, dice.b, dice.c, dice.counter


def restore_dice(dice: Dice, record: Record) -> None:
    dice.a, dice.b, dice.c, dice.counter = record


class Recorder:
    """Takes and restores the snapshots of one engine's state."""

    def __init__(self, names: Names, state: State) -> None:
        self._state = state
        self._rows = slot_rows(names)
        self._units = [(f"unit {unit.id}", unit) for unit in state.units]
        self._goals, self._events = goal_keys(len(state.held)), event_keys(len(state.fired))
        # Most units' slots stay as they were from one order to the next.
        self._known: list[tuple[Record, Snapshot]] = [((), {})] * len(state.units)

    def take(self) -> Snapshot:
        state = self._state
        snapshot: Snapshot = {
            "turn": (
                state.round,
                state.turns,
                state.side,
                state.active,
                state.deaths,
                +state.over,
                state.winner,
            ),
            "dice": dice_record(state.dice),
            "ai_dice": dice_record(state.ai_dice),
        }
        for key, unit in self._units:
            if not (unit.health or unit.fell):
                continue
            if unit.guarding:
                snapshot[guard_key(unit.id)] = FLAG
            snapshot[key] = (
                unit.x,
                unit.y,
                unit.health,
                unit.mp,
                unit.fell,
                +unit.acted,
                +unit.attacked,
                +unit.spent,
            )
        for unit in state.units if self._rows else ():
            if (slots := tuple(unit.slots)) != self._known[unit.id][0]:
                rows = ((row, slots[row.start : row.end]) for row in self._rows)
                self._known[unit.id] = (
                    slots,
                    {row.key(unit.id): record for row, record in rows if any(record)},
                )
            snapshot |= self._known[unit.id][1]
        if self._goals or self._events:
            snapshot |= {key: (held,) for key, held in zip(self._goals, state.held, strict=True) if held}
            snapshot |= {key: FLAG for key, fired in zip(self._events, state.fired, strict=True) if fired}
        return snapshot

    def restore(self, snapshot: Snapshot) -> None:
        """Trusts the snapshot: one from a file has to be checked first."""
        state = self._state
        state.round, state.turns, state.side, state.active, state.deaths, over, state.winner = snapshot[
            "turn"
        ]
        state.over = bool(over)
        restore_dice(state.dice, snapshot["dice"])
        restore_dice(state.ai_dice, snapshot["ai_dice"])
        for unit in state.units:
            state.lift(unit)
        for goal, key in enumerate(self._goals):
            state.held[goal] = snapshot.get(key, (0,))[0]
        for event, key in enumerate(self._events):
            state.fired[event] = int(key in snapshot)
        for key, unit in self._units:
            if key not in snapshot:
                unit.put_in_reserve()
                continue
            unit.guarding = guard_key(unit.id) in snapshot
            x, y, unit.health, unit.mp, unit.fell, acted, attacked, spent = snapshot[key]
            unit.acted, unit.attacked, unit.spent = bool(acted), bool(attacked), bool(spent)
            state.place(unit, state.board.tile(x, y))
            slots = unit.slots
            for row in self._rows:
                for slot, value in enumerate(
                    snapshot.get(row.key(unit.id)) or (0,) * (row.end - row.start), row.start
                ):
                    slots[slot] = value
