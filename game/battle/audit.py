"""Checks a battle's history from a file, step by step, before any of it reaches the engine or the view.

It asks whether each state can be played on and each event shown, not whether today's rules would have led
there. Whatever passes must lead only to states that pass. A step costs as much as it changed.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.battle import events
from game.battle.events import Event, Who
from game.battle.history import Step
from game.battle.reloading import Supplies
from game.battle.snapshots import Record, Snapshot, TurnRecord, UnitRecord
from game.content import FLOOR, Level, Pos, Side
from game.content.soundness import MAX_COUNT, Unsound, require
from game.content.user_text import quoted
from game.content.words import counted, pos_text
from game.engine.dice import MASK
from game.engine.unit import NOBODY


def within(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        allowed = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise Unsound(f"{what} must be {allowed}, not {value:,}")


def sized(key: str, record: Record, length: int) -> Record:
    require(record, f"{quoted(key)} is missing")
    require(len(record) == length, f"{quoted(key)} must hold {counted(length, 'number')}")
    return record


class _Limits(NamedTuple):
    side: Side
    health: int
    mp: int
    supplies: Supplies


class BattleAudit:
    def __init__(self, level: Level, start: Snapshot) -> None:
        self._level = level
        self._numbers = {f"unit {number}": number for number in range(len(level.placements))}
        self._limits = [
            _Limits(placed.side, kind.max_health, kind.movement_speed, Supplies.of(kind))
            for placed in level.placements
            for kind in [level.unit_types[placed.type]]
        ]
        self.units: dict[int, UnitRecord] = {}
        self._occupied: set[Pos] = set()
        self._told: dict[int, Pos | None] = {}  # where this step's events have left units; None if dead
        self._take(dict.fromkeys(("turn", "dice", "ai_dice", *self._numbers), ()) | start)

    def follow(self, step: Step) -> None:
        require(not self.turn.over, "the game is over already")
        for event in step.events:
            self.watch(event)
        self.settle(step.after)

    def standing(self) -> object:
        """What a reload must leave as it is."""
        return self.turn, {number: _place(unit) for number, unit in self.units.items()}

    def watch(self, event: Event) -> None:
        if isinstance(event, events.UnitEvent):
            self._watch_unit(event)
        elif isinstance(event, events.TurnEnded):
            within("the round", event.round, 1, self._level.options.max_rounds)
        else:
            require(isinstance(event, events.BattleEnded), "one of its events has no place in a battle")

    def settle(self, changes: Snapshot) -> None:
        """Takes on the changes, which must put the units where the events have left them."""
        for key in changes.keys() & self._numbers.keys():
            self._told.setdefault(self._numbers[key], _place(self.units[self._numbers[key]]))
        self._take(changes)
        for number, place in self._told.items():
            require(place == _place(self.units[number]), f"unit {number} is not where the events leave it")
        self._told.clear()

    def _take(self, changes: Snapshot) -> None:
        changed: dict[int, UnitRecord] = {}
        for key, record in changes.items():
            if key in self._numbers:
                changed[self._numbers[key]] = UnitRecord(*sized(key, record, len(UnitRecord._fields)))
            elif key == "turn":
                self.turn = TurnRecord(*sized(key, record, len(TurnRecord._fields)))
            else:
                require(key in ("dice", "ai_dice"), f"a battle has no record {quoted(key)}")
                within("a word of the dice", max(sized(key, record, 4)), 0, MASK)
                within("a word of the dice", min(record), 0, MASK)
        self._occupied -= {_place(self.units[number]) for number in changed if number in self.units}
        for number, unit in changed.items():
            try:
                self._take_unit(number, unit)
            except Unsound as fault:
                raise Unsound(f"unit {number}: {fault}") from None
        self._check_turn()

    def _take_unit(self, number: int, unit: UnitRecord) -> None:
        limits = self._limits[number]
        supplies = limits.supplies
        self._check_tiles([(unit.x, unit.y)])
        within("health", unit.health, 0, limits.health)
        within("MP", unit.mp, 0, limits.mp)
        within("mana", unit.mana, 0, supplies.mana)
        within("arrows", unit.arrows, 0, supplies.arrows)
        # Those fired in this turn will be owed, and those owed may come back.
        gone = supplies.arrows - unit.arrows
        within("arrows owed", unit.owed, 0, gone)
        within(
            "shots fired", unit.fired, 0, min(supplies.shots, MAX_COUNT if unit.spent else gone - unit.owed)
        )
        within("acted", unit.acted, 0, 1)
        within("attacked", unit.attacked, 0, 1)
        within("guarded", unit.guarded, 0, int(supplies.guards and unit.health > 0))
        within("spent", unit.spent, int(unit.health == 0), 1)
        within("the number of its death", unit.fell, *((0, 0) if unit.health else (1, MAX_COUNT)))
        if place := _place(unit):
            require(place not in self._occupied, "it stands on another unit")
            self._occupied.add(place)
        self.units[number] = unit

    def _check_turn(self) -> None:
        turn, options = self.turn, self._level.options
        within("the round", turn.round, 1, options.max_rounds)
        within("the count of turns", turn.turns, 0, MAX_COUNT)
        within("the count of deaths", turn.deaths, 0, MAX_COUNT)
        within("the side", turn.side, 1, 2)
        within("over", turn.over, 0, 1)
        within("the winner", turn.winner, 0, 2 * turn.over)
        is_chosen = not turn.over and options.turn_order != "sides" and bool(self.units)
        least = 0 if is_chosen and options.turn_order == "initiative" else NOBODY
        within("the active unit", turn.active, least, len(self.units) - 1 if is_chosen else NOBODY)
        if turn.active != NOBODY:
            is_ready = self._limits[turn.active].side == turn.side and not self.units[turn.active].spent
            require(is_ready, "the active unit is spent, or its side is not on turn")

    def _watch_unit(self, event: events.UnitEvent) -> None:
        actor = self._named(event.unit)
        match event:
            case events.Moved():
                require(event.unit.pos == self._where(event.unit.id), "a walk begins away from its unit")
                self._check_way(event.unit.pos, event.path)
                self._told[event.unit.id] = event.path[-1]
            case events.Died():
                self._told[event.unit.id] = None
            case events.Struck():
                self._check_way(event.unit.pos, event.line)
                within("the health after a blow", event.health, 0, self._named(event.target).health)
                within("the arrows after a blow", event.arrows, 0, actor.supplies.arrows)
            case events.Healed():
                within("the health after a heal", event.health, 1, self._named(event.target).health)
            case events.Resupplied():
                within(
                    "the arrows after a resupply", event.arrows, 1, self._named(event.target).supplies.arrows
                )
            case events.Resurrected():
                most = self._named(event.target, alive=False).health
                within("the health after a resurrection", event.health, 1, most)
                self._told[event.target.id] = event.target.pos
        if isinstance(event, events.Struck | events.Resurrected | events.Meditated):
            within("the mana in an event", event.mana, 0, actor.supplies.mana)

    def _named(self, who: Who, alive: bool = True) -> _Limits:
        require(who.id in self.units, f"an event names unit {who.id}, and there is none")
        if (self._where(who.id) is not None) != alive:
            raise Unsound(f"an event needs unit {who.id} {'alive' if alive else 'dead'}, and it is not")
        require(who.side == self._limits[who.id].side, f"an event puts unit {who.id} on the wrong side")
        self._check_tiles([who.pos])
        return self._limits[who.id]

    def _where(self, number: int) -> Pos | None:
        return self._told[number] if number in self._told else _place(self.units[number])

    def _check_way(self, start: Pos, tiles: tuple[Pos, ...]) -> None:
        self._check_tiles(tiles)
        require(all(here != there for here, there in pairwise((start, *tiles))), "a path treads on the spot")

    def _check_tiles(self, tiles: Iterable[Pos]) -> None:
        terrain = self._level.terrain
        for x, y in tiles:
            if not (0 <= y < len(terrain) and 0 <= x < len(terrain[y]) and terrain[y][x] == FLOOR):
                raise Unsound(f"the tile {pos_text((x, y))} is a wall or off the board")


def _place(unit: UnitRecord) -> Pos | None:
    return (unit.x, unit.y) if unit.health else None
