"""Checks a battle's history from a file, step by step, before any of it reaches the engine or the view.

It asks whether each state can be played on and each event shown, not whether today's rules would have led
there. Whatever passes must lead only to states that pass. A step costs as much as it changed.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.battle import events
from game.battle.compiling.names import Names
from game.battle.events import Event, Who
from game.battle.records.history import Step
from game.battle.records.snapshots import (
    DEPLOYING,
    Record,
    Slots,
    Snapshot,
    TurnRecord,
    UnitRecord,
    event_keys,
    goal_keys,
    guard_key,
    slot_rows,
)
from game.content import MAX_STAT, Level, Pos, Side
from game.content.files.soundness import MAX_COUNT, Unsound, require
from game.content.user_text import quoted
from game.content.words import counted, pos_text
from game.engine.model.dice import MASK
from game.engine.model.unit import NOBODY, UNTIL_ITS_TURN

_UNSTARTED: Snapshot = {}
_BEFORE_THE_FIRST_TURN = TurnRecord(round=1, turns=0, side=1, active=NOBODY, deaths=0, over=0, winner=0)
_IN_RESERVE = UnitRecord(x=0, y=0, health=0, mp=0, fell=0, acted=0, attacked=0, spent=1)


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
    pools: dict[str, int]


class BattleAudit:
    """It knows the bounds that the definitions declare, and nothing of what any rule does."""

    def __init__(self, level: Level, start: Snapshot, opening: Sequence[Event] = ()) -> None:
        self._level = level
        roster, names, is_fast = level.roster, Names.of(level), level.changes_speed
        self._numbers = {f"unit {number}": number for number in range(len(roster))}
        self._counters = dict.fromkeys(
            [*map(guard_key, range(len(roster))), *event_keys(len(level.events))], 1
        )
        self._counters |= zip(goal_keys(len(level.goals)), (goal.rounds for goal in level.goals), strict=True)
        self._is_deploying = False
        self._rows = {(row.sort, row.name): row for row in slot_rows(names)}
        pools = {
            key: {name: pool.max for name, pool in names.pools_of(kind).items()}
            for key, kind in level.unit_types.items()
        }
        self._limits = [
            _Limits(
                placed.side, kind.max_health, MAX_STAT if is_fast else kind.movement_speed, pools[kind.id]
            )
            for placed in roster
            for kind in [level.unit_types[placed.type]]
        ]
        self.units: dict[int, UnitRecord] = {}
        self._occupied: set[Pos] = set()
        # Where this step's events have left units; None if dead.
        self._told = {number: each.pos if each.is_placed else None for number, each in enumerate(roster)}
        for event in opening:
            self.watch(event)
        if start is not _UNSTARTED:
            self._told.clear()
            self._take(dict.fromkeys(("turn", "dice", "ai_dice", *self._numbers), ()) | start)

    @staticmethod
    def at_start(level: Level) -> "BattleAudit":
        """One that can only `watch` the events with which the level opens."""
        return BattleAudit(level, _UNSTARTED)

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
        elif isinstance(event, events.Holding) or (
            isinstance(event, events.BattleEnded) and event.cause == "goal"
        ):
            require(0 <= event.goal < len(self._level.goals), "an event names a goal, and there is none")
        else:
            is_known = isinstance(event, events.BattleEnded | events.Said)
            require(is_known, "one of its events has no place in a battle")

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
            if key in self._counters:
                within(key, sized(key, record, 1)[0] if record else 1, 1, self._counters[key])
            elif key in self._numbers and not record and self._numbers[key] >= len(self._level.placements):
                changed[self._numbers[key]] = _IN_RESERVE
            elif key in self._numbers:
                changed[self._numbers[key]] = UnitRecord(*sized(key, record, len(UnitRecord._fields)))
            elif key == DEPLOYING and self._level.start:
                within(key, sized(key, record, 1)[0] if record else 1, 1, 1)
                self._is_deploying = bool(record)
            elif key == "turn":
                self.turn = TurnRecord(*sized(key, record, len(TurnRecord._fields)))
            elif key in ("dice", "ai_dice"):
                within("a word of the dice", max(sized(key, record, 4)), 0, MASK)
                within("a word of the dice", min(record), 0, MASK)
            else:
                self._check_slots(key, record)
        self._occupied -= {_place(self.units[number]) for number in changed if number in self.units}
        for number, unit in changed.items():
            try:
                self._take_unit(number, unit)
            except Unsound as fault:
                raise Unsound(f"unit {number}: {fault}") from None
        self._check_turn()

    def _take_unit(self, number: int, unit: UnitRecord) -> None:
        limits, self.units[number] = self._limits[number], unit
        if unit is _IN_RESERVE:
            return
        self._check_tiles([(unit.x, unit.y)])
        within("health", unit.health, 0, limits.health)
        within("MP", unit.mp, 0, limits.mp)
        within("acted", unit.acted, 0, 1)
        within("attacked", unit.attacked, 0, 1)
        within("spent", unit.spent, int(unit.health == 0), 1)
        within("the number of its death", unit.fell, *((0, 0) if unit.health else (1, MAX_COUNT)))
        if place := _place(unit):
            require(place not in self._occupied, "it stands on another unit")
            self._occupied.add(place)

    def _check_slots(self, key: str, record: Record) -> None:
        word, number, sort, name = (*key.split(" ", 3), "", "", "")[:4]
        unit, row = self._numbers.get(f"{word} {number}"), self._rows.get((sort, name))
        if unit is None or row is None:
            raise Unsound(f"a battle has no record {quoted(key)}")
        if record:
            for value, most in zip(
                sized(key, record, row.end - row.start), self._bounds(unit, row), strict=True
            ):
                within(f"unit {unit}: {name}", value, 0, most)
            require(sort != "status" or record[0], f"unit {unit}: {name} has no turns left")

    def _bounds(self, unit: int, row: Slots) -> tuple[int, ...]:
        if row.sort == "pool":
            return (self._limits[unit].pools.get(row.name, 0),) * 3
        return (MAX_STAT, UNTIL_ITS_TURN) if row.sort == "status" else (MAX_STAT, MAX_STAT + 1)

    def _check_turn(self) -> None:
        turn, options = self.turn, self._level.options
        within("the round", turn.round, 1, options.max_rounds)
        within("the count of turns", turn.turns, 0, MAX_COUNT)
        within("the count of deaths", turn.deaths, 0, MAX_COUNT)
        within("the side", turn.side, 1, 2)
        within("over", turn.over, 0, 1)
        within("the winner", turn.winner, 0, 2 * turn.over)
        if self._is_deploying:
            require(turn == _BEFORE_THE_FIRST_TURN, "units are being placed, and the battle has begun")
            return
        is_chosen = not turn.over and options.turn_order != "sides" and bool(self.units)
        within("the active unit", turn.active, NOBODY, len(self.units) - 1 if is_chosen else NOBODY)
        if is_chosen and options.turn_order == "initiative" and turn.active == NOBODY:
            require(all(unit.spent for unit in self.units.values()), "no unit is active, though one could be")
        if turn.active != NOBODY:
            is_ready = self._limits[turn.active].side == turn.side and not self.units[turn.active].spent
            require(is_ready, "the active unit is spent, or its side is not on turn")

    def _watch_unit(self, event: events.UnitEvent) -> None:
        """The cause of an effect may be dead, as a passive can fire at a death."""
        if isinstance(event, events.EffectEvent):
            self._watch_effect(event, self._named(event.unit, alive=None))
            return
        if isinstance(event, events.Arrived):
            within("the health in an event", event.health, 1, self._named(event.unit, alive=False).health)
            self._told[event.unit.id] = event.unit.pos
            return
        self._named(event.unit)
        if isinstance(event, events.Placed):
            require(event.unit.pos == self._where(event.unit.id), "a move begins away from its unit")
            self._check_way(event.unit.pos, (event.to,))
            self._told[event.unit.id] = event.to
            return
        if isinstance(event, events.Moved):
            require(event.unit.pos == self._where(event.unit.id), "a walk begins away from its unit")
            self._check_way(event.unit.pos, event.path)
        self._told[event.unit.id] = event.path[-1] if isinstance(event, events.Moved) else None

    def _watch_effect(self, event: events.EffectEvent, user: _Limits) -> None:
        target = self._named(event.target, alive=not isinstance(event, events.Resurrected | events.Summoned))
        for paid in event.cause.paid:
            self._check_pool(user, paid.pool, paid.left)
        if isinstance(event, events.Struck | events.Healed | events.Resurrected | events.Summoned):
            within(
                "the health in an event",
                event.health,
                int(not isinstance(event, events.Struck)),
                target.health,
            )
        match event:
            case events.Struck() if event.line != (event.target.pos,):
                self._check_way(event.unit.pos, event.line)
            case events.Resurrected() | events.Summoned():
                self._told[event.target.id] = event.target.pos
            case events.Shifted():
                require(event.target.pos == self._where(event.target.id), "a move begins away from its unit")
                self._check_way(event.target.pos, (event.to,))
                self._told[event.target.id] = event.to
            case events.Given():
                self._check_pool(target, event.pool, event.left)
                require(event.pool in target.pools, f"unit {event.target.id} has no {event.pool}")
            case events.StatusEvent():
                require(event.statuses, "an event names no status")
                for mark in event.statuses:
                    require(("status", mark.id) in self._rows, f"there is no status {quoted(mark.id)}")

    def _check_pool(self, limits: _Limits, pool: str, amount: int) -> None:
        require(("pool", pool) in self._rows, f"there is no pool {quoted(pool)}")
        within(f"the {pool} in an event", amount, 0, limits.pools.get(pool, 0))

    def _named(self, who: Who, alive: bool | None = True) -> _Limits:
        require(0 <= who.id < len(self._limits), f"an event names unit {who.id}, and there is none")
        if alive is not None and (self._where(who.id) is not None) != alive:
            raise Unsound(f"an event needs unit {who.id} {'alive' if alive else 'dead'}, and it is not")
        require(who.side == self._limits[who.id].side, f"an event puts unit {who.id} on the wrong side")
        self._check_tiles([who.pos])
        return self._limits[who.id]

    def _where(self, number: int) -> Pos | None:
        return self._told[number] if number in self._told else _place(self.units[number])

    def _check_way(self, start: Pos, tiles: tuple[Pos, ...]) -> None:
        require(tiles, "a path has no tiles")
        self._check_tiles(tiles)
        require(all(here != there for here, there in pairwise((start, *tiles))), "a path treads on the spot")

    def _check_tiles(self, tiles: Iterable[Pos]) -> None:
        for tile in tiles:
            if not self._level.is_floor(tile):
                raise Unsound(f"the tile {pos_text(tile)} is a wall or off the board")


def _place(unit: UnitRecord) -> Pos | None:
    return (unit.x, unit.y) if unit.health else None
