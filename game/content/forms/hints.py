"""Cures for the mistakes that newcomers make most."""

import re
from collections.abc import Collection
from typing import get_args

from game.content.definitions.vocabulary import VERBS, StatName
from game.content.forms.shapes import KeyPath
from game.content.spelling import recognize

_OTHER_WORDS = {
    "hp": "max_health", "hit_points": "max_health", "life": "max_health",
    "attack": "attack_damage", "strength": "attack_damage", "dmg": "attack_damage",
    "move": "movement_speed", "mp": "movement_speed", "crit": "critical_chance",
    "defense": "armor", "defence": "armor", "dodge": "evasion",
    "price": "cost", "gold": "cost", "letter": "symbol", "title": "name", "grid": "map",
    "pos": "at", "position": "at", "tile": "at", "team": "side", "text": "say", "turn": "round",
    "knockback": "push", "knock_back": "push", "shove": "push", "pull": "push", "teleport": "jump",
    "leap": "jump", "dash": "jump", "stun": "status", "poison": "status", "buff": "status", "apply": "status",
    "spawn": "summon", "resurrect": "revive", "drain": "give", "radius": "area", "splash": "area",
    "effects": "do", "duration": "turns", "trigger": "on", "when": "if", "escort": "reach", "capture": "hold",
}  # fmt: skip
_PERCENTS = ("critical_chance", "armor", "evasion", "pi_factor", "chance", "health_below")
_STATS = get_args(StatName)
_OF_A_PASSIVE = ("on", "do", "add", "percent", "times", "set")
_OF_AN_EFFECT = (*VERBS, *(key for keys in VERBS.values() for key in keys), "chance")


def usual_key(written: str) -> str:
    """The key that this game has for a word of other games; or else the word itself."""
    return _OTHER_WORDS.get(recognize(written, _OTHER_WORDS) or "", written)


def where_it_belongs(written: str, keys: Collection[str]) -> str:
    """An ending for the message about a key that a table with these keys has only deeper down; or else ""."""
    word = "movement_speed" if recognize(written, ["speed"]) else usual_key(written)
    has_effects, has_passives, is_status = "do" in keys, "passives" in keys, "skips_turn" in keys
    if (has_effects or has_passives) and recognize(word, ["description", "tooltip"]):
        return "; the game describes the rules itself, so make this line a comment with #"
    if has_effects and recognize(word, _OF_AN_EFFECT):
        return '; effects go in "do", as in do = [{ damage = 3 }, { status = "poisoned", turns = 2 }]'
    if is_status and recognize(word, ["turns"]):
        return '; the effect that gives a status says how long, as in { status = "poisoned", turns = 2 }'
    if "add" in keys and (stat := recognize(word, _STATS)):
        return f"; to change a stat, write add = {{ {stat} = 5 }}"
    if has_passives and (stat := recognize(word, _STATS)):
        return f"; to change a stat, write passives = [{{ add = {{ {stat} = 5 }} }}]"
    if has_passives and (key := recognize(word, _OF_A_PASSIVE)):
        return f"; it belongs to a passive, as in passives = [{{ {key} = ... }}]"
    if has_passives and (verb := recognize(word, VERBS)):
        passive = f'{{ on = "turn_start", do = [{{ {verb} = ... }}] }}'
        return f"; an effect needs a moment, as in passives = [{passive}]"
    return ""


def without_percent_sign(path: KeyPath, value: object) -> object:
    """Beside damage = "150%", a modder will write chance = "30%"."""
    is_percentage = path[-1] in ("chance", "health_below") or path[-2:-1] == ("percent",)
    if is_percentage and isinstance(value, str) and re.fullmatch(r"\s*[0-9]+\s*%\s*", value):
        return value.replace("%", "")
    return value


def how_to_write(path: KeyPath) -> str | None:
    """For a value of the wrong type, what it must be, where the type alone does not tell."""
    match path:
        case ("map",):
            return "rows of text between ''' and '''"
        case ("abilities",):
            return "given as tables, with a line like [abilities.shield]"
        case ("abilities", ability):
            return f"given as a table, with the line [abilities.{ability}]"
        case ("passives" | "script" as key, *rest) if len(rest) < 2:
            return f"given as tables, each under a line [[{key}]]"
        case ("units" | "goals" | "events" as key, *rest) if len(rest) < 2:
            return f"given as tables, each under a line [[{key}]]"
        case ("events", _, "spawn", *rest) if len(rest) < 2:
            return 'a unit, like { type = "melee", side = 2, at = [0, 0] }'
        case ("units" | "events", *_, "at"):
            return "a tile, like [4, 9]"
        case ("goals" | "events", _, "reach" | "hold" | "reached", *_):
            return "tiles, like [[4, 9], [5, 9]]"
        case ("terrain",):
            return 'a table of letters, like { F = "forest" }'
        case (*_, "do", int()):
            return "an effect, like { damage = 5 }"
        case (*_, "actions"):
            return "given as tables, each under a line like [actions.bombard]"
        case (*_, "actions", action):
            return f"given as a table, with the line [actions.{action}]"
        case (*_, "actions", _, "cost"):
            return "a table of pools, like { mana = 20 }"
        case (*_, "percent", _):
            return "a whole number of percent, like 150 for half as much again, or 50 for half"
        case (*_, key) if key in _PERCENTS:
            return "a whole number of percent, like 20"
    return None
