"""What a file seems to be, wherever it lies."""

from collections.abc import Iterable
from pathlib import Path

from game.content.forms import LevelForm, UnitForm
from game.content.spelling import recognize


def is_race_file(path: Path) -> bool:
    return path.name.lower() == "race.toml"


def looks_like_unit(keys: Iterable[str]) -> bool:
    return _lead_of_unit_keys(keys) > 0


def looks_like_level(keys: Iterable[str]) -> bool:
    keys = list(keys)
    return any(recognize(key, ["map"]) for key in keys) and _lead_of_unit_keys(keys) < 0


def _lead_of_unit_keys(keys: Iterable[str]) -> int:
    return sum(
        bool(recognize(key, UnitForm.model_fields)) - bool(recognize(key, LevelForm.model_fields))
        for key in keys
    )
