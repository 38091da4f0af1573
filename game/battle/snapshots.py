"""A battle's whole changing state as named rows of numbers, and back.

Saves hold these rows as they are, so a change to one is a change of format (docs/saves.md).
"""

from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.state import State

Record = tuple[int, ...]
Snapshot = dict[str, Record]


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
    arrows: int
    mana: int
    fired: int
    owed: int
    fell: int
    acted: int
    attacked: int
    guarded: int
    spent: int


def dice_record(dice: Dice) -> Record:
    return dice.a, dice.b, dice.c, dice.counter


def restore_dice(dice: Dice, record: Record) -> None:
    dice.a, dice.b, dice.c, dice.counter = record


def take_snapshot(state: State) -> Snapshot:
    snapshot: Snapshot = {
        "turn": (state.round, state.turns, state.side, state.active, state.deaths, +state.over, state.winner),
        "dice": dice_record(state.dice),
        "ai_dice": dice_record(state.ai_dice),
    }
    for unit in state.units:
        snapshot[f"unit {unit.id}"] = (
            unit.x, unit.y, unit.health, unit.mp, unit.arrows, unit.mana, unit.fired, unit.owed, unit.fell,
            +unit.acted, +unit.attacked, +unit.guarded, +unit.spent,
        )  # fmt: skip
    return snapshot


def restore_snapshot(state: State, snapshot: Snapshot) -> None:
    """Trusts the snapshot: one from a file has to be checked first."""
    state.round, state.turns, state.side, state.active, state.deaths, over, state.winner = snapshot["turn"]
    state.over = bool(over)
    restore_dice(state.dice, snapshot["dice"])
    restore_dice(state.ai_dice, snapshot["ai_dice"])
    for unit in state.units:
        state.lift(unit)
    for unit in state.units:
        record = snapshot[f"unit {unit.id}"]
        x, y, unit.health, unit.mp, unit.arrows, unit.mana, unit.fired, unit.owed, unit.fell = record[:9]
        unit.acted, unit.attacked, unit.guarded, unit.spent = map(bool, record[9:])
        state.place(unit, state.board.tile(x, y))
