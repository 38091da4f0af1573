"""A Conquest's whole changing state as named rows of numbers, and back.

A warrior's type is part of its row's name, so no change to the unit files can alter what a row means.
"""

from collections.abc import Iterable
from typing import cast

from game.battle.records.snapshots import Snapshot
from game.conquest.fights import Fight, Lineup
from game.conquest.state import State
from game.conquest.values import Army, Ransom, Warrior
from game.content import Level, Side

_LINEUP = "lineup "
_BATTLE = "battle "


def take_snapshot(state: State) -> Snapshot:
    snapshot: Snapshot = {
        "turn": (state.round, state.turn, +state.over, state.winner or 0),
        "seed": (state.seed,),
        "counts": (state.founded, state.hired, state.fights),
        "gold": (state.gold[1], state.gold[2]),
    }
    snapshot |= {f"field {x} {y}": (owner,) for (x, y), owner in state.owners.items()}
    snapshot |= _army_records(state.armies.values())
    if fight := state.fight:
        snapshot["fight"] = (fight.lineup.attacker.id, fight.lineup.defender.id, fight.side or 0)
        snapshot |= {_LINEUP + key: record for key, record in _army_records(fight.lineup.armies).items()}
        snapshot |= {_BATTLE + key: record for key, record in fight.snapshot.items()}
    if state.ransom:
        snapshot["ransom"] = (state.ransom.army.id, *state.ransom.sums)
    return snapshot


def restore_snapshot(state: State, snapshot: Snapshot) -> None:
    """Trusts the snapshot: one from a file has to be checked first."""
    state.round, turn, over, winner = snapshot["turn"]
    state.turn, state.over, state.winner = cast(Side, turn), bool(over), cast(Side, winner) or None
    (state.seed,) = snapshot["seed"]
    state.founded, state.hired, state.fights = snapshot["counts"]
    state.gold[1], state.gold[2] = snapshot["gold"]
    state.owners = {}
    for key, (owner,) in _section(snapshot, "field ").items():
        x, y = map(int, key.split())
        state.owners[x, y] = cast(Side, owner)
    state.armies = _read_armies(snapshot, state.level)
    state.fight = state.ransom = None
    lined_up = _read_armies(_section(snapshot, _LINEUP), state.level)
    if "fight" in snapshot:
        attacker, defender, side = snapshot["fight"]
        lineup = Lineup(lined_up[attacker], lined_up[defender])
        state.fight = Fight(lineup, _section(snapshot, _BATTLE), cast(Side, side) or None)
    if "ransom" in snapshot:
        beaten = lined_up[snapshot["ransom"][0]]
        state.ransom = Ransom(beaten, state.gold[beaten.side], snapshot["ransom"][1:])


def _section(snapshot: Snapshot, prefix: str) -> Snapshot:
    return {key.removeprefix(prefix): record for key, record in snapshot.items() if key.startswith(prefix)}


def _army_records(armies: Iterable[Army]) -> Snapshot:
    records: Snapshot = {}
    for army in armies:
        flags = +army.moved, +army.fought, +army.ransomed
        records[f"army {army.id}"] = (army.side, *army.pos, *flags, army.rest, army.turns_held)
        for warrior in army.warriors:
            records[f"warrior {warrior.id} {warrior.type}"] = (army.id, warrior.health)
    return records


def _read_armies(records: Snapshot, level: Level) -> dict[int, Army]:
    members: dict[int, list[Warrior]] = {}
    for key, (army_id, health) in _section(records, "warrior ").items():
        number, kind = key.split(" ", 1)
        members.setdefault(army_id, []).append(Warrior.of(level.unit_types[kind], int(number), health))
    armies = {}
    for key, (side, x, y, moved, fought, ransomed, rest, held) in _section(records, "army ").items():
        warriors = tuple(sorted(members[int(key)], key=lambda warrior: warrior.id))
        flags = bool(moved), bool(fought), bool(ransomed)
        armies[int(key)] = Army(int(key), cast(Side, side), (x, y), warriors, *flags, rest, held)
    return armies
