"""A level's definitions in a save. Default values are left out."""

import json
from collections.abc import Collection
from pathlib import PureWindowsPath

from pydantic import ValidationError

from game.content import MAX_UNITS, Level
from game.content.definitions.fields import MAX_ID_LENGTH
from game.content.definitions.types import ModFile, icon_file
from game.content.files.json_files import first_complaint
from game.content.files.soundness import Unsound, require
from game.content.user_text import printable, quoted
from game.saves.codec.heading import Document

_MAX_PATH_LENGTH = 4096
_MAX_LEVEL_DEPTH = 32
_MAX_LEVEL_VALUES = 256 * MAX_UNITS


def level_table(level: Level) -> Document:
    """Raises Unsound for one that `read_level` would refuse as too large."""
    seats = {"options": {"players"}}
    table = level.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=seats)
    check_bulk(table)
    return table


def check_bulk(table: Document) -> None:
    """Pydantic gathers every fault before it tells the first, which for a heap of junk takes gigabytes."""
    layer: list[object] = [table]
    values = 0
    for _ in range(_MAX_LEVEL_DEPTH):
        parts: list[Collection[object]] = [value for value in layer if isinstance(value, list)]
        parts += [value.values() for value in layer if isinstance(value, dict)]
        require(
            max(map(len, parts), default=0) <= MAX_UNITS, f"a list or table has over {MAX_UNITS:,} entries"
        )
        values += sum(map(len, parts))
        require(values <= _MAX_LEVEL_VALUES, "it holds more than any level can")
        layer = [value for part in parts for value in part]
    require(not layer, "it is nested too deeply")


def read_level(table: Document) -> Level:
    check_bulk(table)
    try:
        level = Level.model_validate_json(json.dumps(table))
    except ValidationError as error:
        raise Unsound(first_complaint(error)) from None
    models = [kind.model for kind in level.unit_types.values()] + [
        race.castle for race in level.races.values()
    ]
    for model in filter(None, models):
        require(_stays_in_mod(model), f"the model {quoted(model.path)} is not a file inside a mod")
    for icon in filter(None, (icon_file(kind.icon or "") for kind in level.unit_types.values())):
        require(_stays_in_mod(icon), f"the icon {quoted(icon.path)} is not a file inside a mod")
    return level


def _stays_in_mod(model: ModFile) -> bool:
    if model.mod != printable(model.mod, MAX_ID_LENGTH) or not 0 < len(model.path) <= _MAX_PATH_LENGTH:
        return False
    # A Windows path has both kinds of slash, and drives.
    path = PureWindowsPath(model.path)
    return not path.anchor and ".." not in path.parts and "\0" not in model.path
