"""From a parsed save to a game. Nothing reaches the engine until the whole history has been checked."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import PureWindowsPath
from typing import Any

from pydantic import ValidationError

from game.battle import Game
from game.battle.audit import BattleAudit, within
from game.battle.events import Redefined
from game.battle.history import History, Reload
from game.conquest.audit import ConquestAudit
from game.content import MAX_UNITS, Level, ModelFile
from game.content.definitions import MAX_ID_LENGTH
from game.content.soundness import Unsound, require
from game.content.user_text import printable, quoted
from game.opening import start
from game.saves.heading import Document
from game.saves.layout import RELOAD_STEP, SAVE, STEP

_MAX_PATH_LENGTH = 4096
_MAX_LEVEL_DEPTH = 8
_MAX_LEVEL_BREADTH = 32 * MAX_UNITS  # values at one depth
Audit = BattleAudit | ConquestAudit


def decode(document: Document) -> Game:
    """Raises Unsound."""
    steps: Any = document.get("steps")  # those of a long file are parsed as they are asked for
    save = SAVE.read(document | {"steps": []} if isinstance(steps, Iterator) else document)
    with _at("level"):
        level = _read_level(save["level"])
    history = History({key: record for key, record in save["start"].items() if record})
    with _at("start"):
        audit = _audit(level, history)
    for number, table in enumerate(steps, 1):
        with _at(f"step {number}"):
            if isinstance(table, dict) and table.get("by") == "reload":
                level, audit = _follow_reload(RELOAD_STEP.read(table), save["level"], level, history, audit)
            else:
                step = STEP.read(table)
                audit.follow(history.record_changes(step["events"], step["changes"], step["by"] == "ai"))
    within("the position", save["position"], 0, len(history.steps))
    game = start(level, save["seed"])
    game.history = history
    game.set_players(save["players"])
    game.seek(save["position"])
    return game


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Unsound as fault:
        raise Unsound(f"{place}: {fault}") from None


def _audit(level: Level, history: History) -> Audit:
    return (ConquestAudit if level.mode == "conquest" else BattleAudit)(level, history.snapshot)


def _follow_reload(
    step: Document, first_level: Document, old: Level, history: History, audit: Audit
) -> tuple[Level, Audit]:
    new = _read_level(first_level | {"unit_types": step["unit_types"], "races": step["races"]})
    require(all(isinstance(event, Redefined) for event in step["events"]), "a reload has other events")
    history.record_changes(step["events"], step["changes"], by_ai=False, reload=Reload(old, new))
    renewed = _audit(new, history)
    require(renewed.standing() == audit.standing(), "a reload changes the turn, or who stands where")
    return new, renewed


def _check_bulk(table: Document) -> None:
    """Pydantic gathers every fault before it tells the first, which for a heap of junk takes gigabytes."""
    layer: list[object] = [table]
    for _ in range(_MAX_LEVEL_DEPTH):
        parts: list[Collection[object]] = [value for value in layer if isinstance(value, list)]
        parts += [value.values() for value in layer if isinstance(value, dict)]
        require(
            max(map(len, parts), default=0) <= MAX_UNITS, f"a list or table has over {MAX_UNITS:,} entries"
        )
        require(sum(map(len, parts)) <= _MAX_LEVEL_BREADTH, "it holds more than any level can")
        layer = [value for part in parts for value in part]
    require(not layer, "it is nested too deeply")


def _read_level(table: Document) -> Level:
    _check_bulk(table)
    try:
        level = Level.model_validate_json(json.dumps(table))
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        place = "".join(f"{printable(str(part), 60)}: " for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise Unsound(f"{place}{cause[:1].lower()}{cause[1:]}") from None
    models = [kind.model for kind in level.unit_types.values()] + [
        race.castle for race in level.races.values()
    ]
    for model in filter(None, models):
        require(_stays_in_mod(model), f"the model {quoted(model.path)} is not a file inside a mod")
    return level


def _stays_in_mod(model: ModelFile) -> bool:
    if model.mod != printable(model.mod, MAX_ID_LENGTH) or not 0 < len(model.path) <= _MAX_PATH_LENGTH:
        return False
    # A Windows path has both kinds of slash, and drives.
    path = PureWindowsPath(model.path)
    return not path.anchor and ".." not in path.parts and "\0" not in model.path
