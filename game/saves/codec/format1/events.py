"""The events of format 1 that format 2 writes otherwise."""

import re
from typing import Any

from game.released import GUARDS
from game.saves.codec.format1.abilities import MEDITATES, SMITES, STATUSES, Keys
from game.saves.codec.format1.layout import ARMY

_LOSSES = {
    "there is no ransom after a battle at a castle": "at_castle",
    "it has been ransomed once already": "ransomed_before",
    "there is no gold for a ransom": "no_gold",
    "it has nowhere to flee to": "no_refuge",
}


def upgraded_event(name: str, old: Keys, abilities: Keys, is_paid_for: bool) -> list[Any]:
    """`abilities` are those of its unit. A smite of all has its cost on its first blow alone."""
    unit = old.get("unit")
    head = [unit, old.get("target", unit)]
    match name:
        case "struck":
            cause = _attack(old, abilities, is_paid_for)
            return [
                name,
                *head,
                cause,
                old["damage"],
                old["health"],
                _blow(old["blow"]),
                old["line"],
                old["stray"],
            ]
        case "healed":
            return [name, *head, ["heal"], old["amount"], old["health"], _blow(old["blow"])]
        case "resurrected":
            return [name, *head, ["resurrect", [["mana", old["mana"]]]], old["health"]]
        case "resupplied":
            return ["given", *head, ["resupply"], "arrows", old["amount"], old["arrows"], "", "arrow"]
        case "meditated":
            return ["given", *head, ["", [], MEDITATES], "mana", old["amount"], old["mana"]]
        case "guarded" | "unguarded":
            way = "gained" if name == "guarded" else "lost"
            return [
                way,
                *head,
                [],
                [[each, STATUSES[each][way]] for guard, each in GUARDS.items() if old[guard]],
            ]
        case "battle_ended":
            return [
                name,
                old["winner"],
                "resignation" if old["resigned"] else "rout" if old["winner"] else "rounds",
            ]
        case "redefined":
            return [name, old["name"], [_change(text) for text in old["changes"]]]
    return [name, ARMY.write(old["army"]), _LOSSES.get(old["reason"], "refused")]


def _attack(old: Keys, abilities: Keys, is_paid_for: bool) -> list[Any]:
    if old["action"] != "smite":
        return [old["action"], [["arrows", old["arrows"]]] if old["action"] == "shoot" else []]
    spreads = "magic" in abilities and abilities["magic"]["parameters"]["smite"] == "all"
    return ["smite", [] if spreads and is_paid_for else [["mana", old["mana"]]], SMITES, "spell", spreads]


def _blow(old: Keys) -> list[Any]:
    divisor = 2 if old["long_shot"] else old["divisor"]
    divisor_name = "long shot" if old["long_shot"] else "no arrows" if divisor > 1 else ""
    armor_name = "shield" if old["shielded"] and old["armor"] else ""
    return [old["base"], old["armor"], old["critical"], old["evaded"], divisor, divisor_name, armor_name]


def _change(text: str) -> list[str]:
    how, _, what = text.partition(" ")
    if how in ("gains", "loses", "another", "no"):
        return [how, what]
    match = re.fullmatch(r"(name|[a-z ]+) (.*) -> (.*)", text)
    return ["value", *match.groups()] if match else ["another", text]
