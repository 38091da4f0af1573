"""From a parsed save to a game. Nothing reaches the engine until the whole history has been checked."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.battle import Battle, Game
from game.battle.events import Event, Redefined
from game.battle.orders import Order, read_order
from game.battle.records.audit import BattleAudit, within
from game.battle.records.history import FarOrder, History, Reload
from game.conquest import Conquest
from game.conquest.audit import ConquestAudit
from game.content import Level
from game.content.files.soundness import Unsound, require, within_part
from game.content.user_text import quoted
from game.opening import start
from game.saves.codec.heading import Document
from game.saves.codec.layout import RELOAD_STEP, RELOADED, SAVE, STEP
from game.saves.codec.levels import read_level

Audit = BattleAudit | ConquestAudit


def decode(document: Document) -> Game:
    """Raises Unsound."""
    steps: Any = document.get("steps")  # those of a long file are parsed as they are asked for
    save = SAVE.read(document | {"steps": []} if isinstance(steps, Iterator) else document)
    with within_part("level"):
        level = read_level(save["level"])
    history = History({key: record for key, record in save["start"].items() if record}, save["opening"])
    with within_part("start"):
        audit = _audit(level, history, history.opening)
    for number, table in enumerate(steps, 1):
        with within_part(f"step {number}"):
            if isinstance(table, dict) and table.get("by") == "reload":
                level, audit = _follow_reload(RELOAD_STEP.read(table), save["level"], level, history, audit)
            else:
                _follow_step(STEP.read(table), level, history, audit)
    within("the position", save["position"], 0, len(history.steps))
    game = start(level, save["seed"])
    game.history = history
    game.set_players(save["players"])
    game.seek(save["position"])
    return game


def _follow_step(step: Document, level: Level, history: History, audit: Audit) -> None:
    far_orders = history.far_orders
    if "far_orders" in step:
        with within_part("far_orders"):
            far_orders = _far_orders(level, step["far_orders"])
    orders = [_order(level, text) for text in step["orders"]]
    audit.follow(history.record_changes(orders, step["events"], step["changes"], step["by"] == "ai"))
    if far_orders != history.far_orders:
        history.set_far_orders(far_orders)


def _order(level: Level, text: str) -> Order:
    if order := read_order(text, (Conquest if level.mode == "conquest" else Battle).order_kinds):
        return order
    raise Unsound(f"{quoted(text)} is not an order")


def _far_orders(level: Level, rows: Sequence[Sequence[int]]) -> tuple[FarOrder, ...]:
    require(level.mode == "battle", "only a battle has them")
    require(len({row[0] for row in rows}) == len(rows), "a unit has two")
    for unit, x, y, *_ in rows:
        within("a unit's id", unit, 0, len(level.roster) - 1)
        require(x < level.width and y < level.height, f"the tile {x},{y} is off the board")
    return tuple(FarOrder(unit, (x, y), *rest) for unit, x, y, *rest in rows)


def _audit(level: Level, history: History, opening: Sequence[Event] = ()) -> Audit:
    return (ConquestAudit if level.mode == "conquest" else BattleAudit)(level, history.snapshot, opening)


def _follow_reload(
    step: Document, first_level: Document, old: Level, history: History, audit: Audit
) -> tuple[Level, Audit]:
    new = read_level(first_level | {key: step[key] for key in RELOADED})
    require(new.roster == old.roster, "a reload changes who can come into the battle")
    require(all(isinstance(event, Redefined) for event in step["events"]), "a reload has other events")
    history.record_changes((), step["events"], step["changes"], by_ai=False, reload=Reload(old, new))
    renewed = _audit(new, history)
    require(renewed.standing() == audit.standing(), "a reload changes the turn, or who stands where")
    return new, renewed
