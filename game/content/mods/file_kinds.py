"""What a file seems to be, wherever it lies."""

import re
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from game.content.forms.file_forms import AbilityForm, LevelForm, StatusForm, TerrainForm, UnitForm
from game.content.mods.mod import ABILITY_PART, STATUS_PART, TERRAIN_PART
from game.content.spelling import capital, recognize

_SYMBOL_LINE = re.compile(r"""^ *symbol *[=:] *["'“]?([^\s"'])["'”]? *(?:#|$)""", re.I | re.M)


def claimed_symbol(text: str) -> str | None:
    """As far as even a file that is not TOML shows it."""
    claim = _SYMBOL_LINE.search(text)
    return capital(claim[1]) if claim else None


def is_race_file(path: Path) -> bool:
    return path.name.lower() == "race.toml"


def looks_like_unit(keys: Iterable[str]) -> bool:
    return _lead_of_unit_keys(keys) > 0


def looks_like_level(keys: Iterable[str]) -> bool:
    keys = list(keys)
    return any(recognize(key, ["map"]) for key in keys) and _lead_of_unit_keys(keys) < 0


def part_for(keys: Iterable[str]) -> str | None:
    """The folder of a mod that a file with these keys belongs in; None for a level."""
    keys = list(keys)
    forms: dict[str | None, type[BaseModel]]
    forms = {None: LevelForm, STATUS_PART: StatusForm, ABILITY_PART: AbilityForm, "unittypes": UnitForm}
    forms[TERRAIN_PART] = TerrainForm
    known = {
        part: sum(bool(recognize(key, form.model_fields)) for key in keys) for part, form in forms.items()
    }
    return max(known, key=known.__getitem__)


def _lead_of_unit_keys(keys: Iterable[str]) -> int:
    return sum(
        bool(recognize(key, UnitForm.model_fields)) - bool(recognize(key, LevelForm.model_fields))
        for key in keys
    )
