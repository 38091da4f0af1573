"""The five abilities of format 1, in the words of format 2. However rules/ changes, these stay."""

from typing import Any

from game.content.files.soundness import Unsound, require
from game.content.user_text import quoted
from game.released import ABILITIES, GUARDS
from game.saves.codec.shapes import STAT, Choice, Number, Table

Keys = dict[str, Any]

SMITES = "{unit} smites {target} for {amount}"
MEDITATES = "{unit} meditates and regains {amount} mana"
STATUSES = {
    "shielded": {
        "name": "Shield up", "icon": "shield", "look": "rim",
        "gained": "{unit} raises its shield", "lost": "{unit} lowers its shield",
    },
    "vanished": {
        "name": "Invisible", "icon": "hidden", "look": "faint",
        "gained": "{unit} vanishes", "lost": "{unit} reappears",
    },
}  # fmt: skip
_FIGHTER = {"can_move": True, "unless": {"ability": ["shoot", "magic", "resupply"]}}
_POSITIVE = Number(1, STAT.most)
_PARAMETERS = {
    "shoot": Table(arrows=STAT, shots=_POSITIVE, full_damage_tiles=STAT, melee_divisor=_POSITIVE),
    "shield": Table(armor_factor=_POSITIVE),
    "vanish": Table(evasion=Number(0, 100)),
    "magic": Table(mana=_POSITIVE, smite=Choice("one", "all"), meditation=STAT),
    "resupply": Table(),
}


def _shoot(arrows: int, shots: int, full_damage_tiles: int, melee_divisor: int) -> Keys:
    long_shot = {"by": 2, "name": "long shot", "unless": {"within_tiles": full_damage_tiles}}
    shoot = {
        "icon": "bow", "range": "any", "cost": {"arrows": 1}, "uses": shots, "right_click": True,
        "do": [{"damage": "100%", "divide": long_shot}],
    }  # fmt: skip
    strike = {
        "unless": {"has": "arrows"},
        "refusal": "{unit} shoots for as long as it has arrows.",
        "do": [{"damage": "100%", "divide": {"by": melee_divisor, "name": "no arrows"}}],
    }
    return {
        "pools": {"arrows": {"max": arrows, "one": "arrow", "icon": "arrow"}},
        "actions": {"shoot": shoot, "strike": strike},
        "script": [{"if": {"has": "arrows"}, "try": [{"use": "shoot"}]}],
    }


def _guard(status: str, passive: Keys) -> Keys:
    raising = {"on": "turn_end", "if": {"attacked": False}, "do": [{"status": status, "until": "its_turn"}]}
    return {
        "actions": {"defend": {"icon": "shield", "passes": True}},
        "passives": [raising, {"if": {"status": status}, **passive}],
    }


def _shield(armor_factor: int) -> Keys:
    return _guard("shielded", {"name": "shield", "times": {"armor": armor_factor}})


def _vanish(evasion: int) -> Keys:
    return _guard("vanished", {"set": {"evasion": evasion}})


def _magic(mana: int, smite: str, meditation: int) -> Keys:
    actions = {
        "smite": {
            "icon": "bolt", "animation": "spell", "range": "any", "area": smite, "affects": "enemies",
            "one_roll": True, "cost": {"mana": "50%"}, "right_click": True,
            "do": [{"damage": "100%", "ignores": ["armor", "evasion"], "says": SMITES}],
        },
        "heal": {
            "icon": "heart", "target": "ally", "range": "any", "if": {"other": {"health_below": 100}},
            "refusal": "{target} is at full health.", "no_target": "Nobody is wounded.",
            "do": [{"heal": "100%"}],
        },
        "resurrect": {
            "icon": "grave", "target": "fallen", "range": "any", "cost": {"mana": "100%"},
            "do": [{"revive": "50%"}],
        },
        "meditate": {"icon": "drop", "passes": True},
    }  # fmt: skip
    resting = {
        "on": "turn_end",
        "if": {"acted": False},
        "do": [{"give": {"mana": meditation}, "says": MEDITATES}],
    }
    mourning = {
        "if": {"any_fallen": _FIGHTER, "no_ally": _FIGHTER},
        "try": [{"use": "resurrect", "on": "last_fallen", "who": _FIGHTER}],
    }
    return {
        "pools": {"mana": {"max": mana, "icon": "drop", "color": "blue"}},
        "actions": actions,
        "passives": [resting],
        "script": [mourning, {"try": [{"use": use, "on": "most_wounded"} for use in ("heal", "smite")]}],
    }


def _resupply() -> Keys:
    resupply = {
        "icon": "quiver", "target": "ally", "range": "any",
        "if": {"itself": False, "other": {"ability": "shoot", "spent": "arrows"}},
        "refusal": "{target} is owed no arrows.", "no_target": "No shooter is owed arrows.",
        "do": [{"give": {"arrows": "spent"}}],
    }  # fmt: skip
    attempts = [{"use": "strike"}, {"use": "resupply", "on": "emptiest", "of": "arrows"}]
    return {"actions": {"resupply": resupply}, "script": [{"try": attempts}]}


_RULES: dict[str, Any] = {
    "shoot": _shoot,
    "shield": _shield,
    "vanish": _vanish,
    "magic": _magic,
    "resupply": _resupply,
}


def upgraded_type(kind: Keys) -> Keys:
    """Raises Unsound. What is not about abilities is left for format 2 to check."""
    given, abilities = kind.get("abilities", {}), {}
    require(isinstance(given, dict), "abilities must be a table")
    for name in given:
        require(name in ABILITIES, f"abilities: there is no ability {quoted(name)}")
    for name in (name for name in ABILITIES if given.get(name) is not None):
        try:
            parameters = _PARAMETERS[name].read(given[name])
        except Unsound as fault:
            raise Unsound(f"abilities: {name}: {fault}") from None
        abilities[name] = _RULES[name](**parameters) | {"parameters": parameters}
    statuses = {status: STATUSES[status] for name, status in GUARDS.items() if name in abilities}
    return kind | {"abilities": abilities, "statuses": statuses}
