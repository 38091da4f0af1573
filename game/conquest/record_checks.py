"""Checks a Conquest's records one by one, so that a state can be built from them."""

import re
from collections import Counter

from game.battle.records.audit import sized, within
from game.battle.records.snapshots import Record, Snapshot
from game.conquest.land import Land
from game.conquest.values import MAX_SUMS, MAX_WARRIORS
from game.content import Level, Pos
from game.content.files.soundness import MAX_COUNT, require
from game.content.user_text import quoted
from game.content.words import pos_text

# With no leading zeros, so that nothing has two names.
_NUMBER = "(0|[1-9][0-9]{0,15})"
_FIELD = re.compile(f"field {_NUMBER} {_NUMBER}")
_ARMY = re.compile(f"(lineup )?army {_NUMBER}")
_WARRIOR = re.compile(f"(lineup )?warrior {_NUMBER} (.+)")
_WHOLE_GAME = {"turn": 4, "seed": 1, "counts": 3, "gold": 2}


def check_cell(land: Land, pos: Pos) -> None:
    require(pos in land, f"the cell {pos_text(pos)} is off the map")


def check_field(land: Land, key: str, record: Record) -> None:
    match = _FIELD.fullmatch(key)
    pos = (int(match[1]), int(match[2])) if match else None
    require(pos and pos in land and land.kind(pos) == "field", f"the map has no {quoted(key)}")
    if record:
        within(f"the owner of {key}", sized(key, record, 1)[0], 1, 2)


def check_records(level: Level, land: Land, records: Snapshot) -> None:
    """All but the fields, and the insides of a fight's battle."""
    (round_now, turn, over, winner), (seed,), counts, gold = (
        sized(key, records.get(key, ()), length) for key, length in _WHOLE_GAME.items()
    )
    within("the round", round_now, 1, level.options.max_rounds)
    within("the side", turn, 1, 2)
    within("over", over, 0, 1)
    within("the winner", winner, 0, 2 * over)
    within("the seed", seed, 0, 2**63 - 1)
    for count in counts:
        within("a count of armies, warriors or fights", count, 0, MAX_COUNT)
    for purse in gold:
        within("gold", purse, 0, MAX_COUNT)
    _check_armies(level, land, records)
    _check_fight(records)


def _check_armies(level: Level, land: Land, records: Snapshot) -> None:
    founded, hired, _ = records["counts"]
    armies, numbers, sizes = set(), set(), Counter[str]()
    for key, record in records.items():
        if match := _ARMY.fullmatch(key):
            within("the id of an army", int(match[2]), 1, founded)
            side, x, y, *flags, rest, _ = sized(key, record, 8)
            within(f"the side of {key}", side, 1, 2)
            check_cell(land, (x, y))
            require(set(flags) <= {0, 1}, f"the flags of {key} must be 0 or 1")
            within(f"the rest of {key}", rest, 0, 2)
            armies.add(key)
        elif match := _WARRIOR.fullmatch(key):
            section, number, kind = match[1] or "", int(match[2]), level.unit_types.get(match[3])
            within("the id of a warrior", number, 1, hired)
            require((section, number) not in numbers, f"two warriors have the id {number}")
            require(kind and kind.cost, f"there is no warrior type {quoted(match[3])}")
            army, health = sized(key, record, 2)
            within(f"the health of warrior {number}", health, 1, kind.max_health if kind else 0)
            numbers.add((section, number))
            sizes[f"{section}army {army}"] += 1
        else:
            is_known = key in _WHOLE_GAME or key in ("fight", "ransom") or key.startswith("battle ")
            require(is_known, f"a Conquest has no record {quoted(key)}")
    for key in sorted(armies | sizes.keys()):
        require(key in armies, f"a warrior belongs to {key}, and there is none")
        within(f"the size of {key}", sizes[key], 1, MAX_WARRIORS)


def _check_fight(records: Snapshot) -> None:
    if "fight" not in records:
        strays = any(key.startswith(("lineup ", "battle ", "ransom")) for key in records)
        require(not strays, "there are records of a fight, but there is no fight")
        return
    attacker, defender, side = sized("fight", records["fight"], 3)
    lined_up = sorted(key for key in records if key.startswith("lineup army "))
    fighters = sorted([f"lineup army {attacker}", f"lineup army {defender}"])
    require(lined_up == fighters, "the lineup must hold the fight's two armies")
    within("the side in the fight", side, 0, 2)
    if "ransom" in records:
        beaten, *sums = records["ransom"]
        require(beaten in (attacker, defender), "the ransom is for an army that was not in the fight")
        within("the count of sums named", len(sums), 0, MAX_SUMS)
