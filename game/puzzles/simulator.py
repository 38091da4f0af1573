"""A puzzle's positions as values, and the moves between them. The engine's own rules make every move."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from game.battle.compiling.loading import load_engine
from game.battle.compiling.rulebook import Rulebook
from game.battle.orders import Act, Order, Walk
from game.content import WALL, Level, Pos
from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import ALL_UNITS, NO_UNITS
from game.engine.mechanics.effects import HARM, PUSH
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.ranges import max_range
from game.engine.mechanics.scenario_runner import is_kill_target
from game.engine.model.state import State
from game.engine.model.unit import Unit
from game.puzzles.sketches import WATER

DONE = -1  # the points of a unit that gives no more orders
_FAR = -1000  # the x of a unit that is NOWHERE, so that no aura or area takes it in


class Position(NamedTuple):
    """Each field is by unit id."""

    tiles: tuple[int, ...]
    healths: tuple[int, ...]
    points: tuple[int, ...]  # of movement, or DONE

    def moved(self, unit: int, tile: int, cost: int = 0) -> "Position":
        tiles, points = list(self.tiles), list(self.points)
        tiles[unit], points[unit] = tile, points[unit] - cost
        return Position(tuple(tiles), self.healths, tuple(points))

    def without(self, unit: int) -> "Position":
        tiles, healths, points = map(list, self)
        tiles[unit], healths[unit], points[unit] = NOWHERE, 0, DONE
        return Position(tuple(tiles), tuple(healths), tuple(points))


class WalkStep(NamedTuple):
    unit: int
    start: int
    end: int


class Attack(NamedTuple):
    unit: int
    stand: int
    action: int  # its place among the unit's
    target: int


class Hit(NamedTuple):
    aim: Attack
    victims: tuple[int, ...]  # the enemies that it hurt
    shoves: bool


class Simulator:
    """For side 1's turn in a level with `move_after_attack = false` and no dice.

    A position holds no statuses or pools, so none may bear on that turn, and only attacks that hurt count.
    """

    def __init__(self, level: Level, book: Rulebook | None = None) -> None:
        self.level = level
        self._book = book or Rulebook(level, None)
        self._referee = load_engine(level, book=self._book).referee
        self.state = state = self._referee.state
        self.units = state.units
        self.friends = [unit.id for unit in self.units if unit.side == 1]
        self.enemies = [unit.id for unit in self.units if unit.side == 2]
        goals = [goal for goal in state.rules.goals if goal.side == 1]
        named = [unit.id for unit in self.units if any(is_kill_target(state, goal, unit) for goal in goals)]
        self.must_die = named or self.enemies
        self.start = self._laid = position_of(state)
        self._attacks = {
            unit.id: [each for each in enumerate(unit.kind.actions) if each[1].effects[0].verb == HARM]
            for unit in self.units
        }

    def with_terrain(self, rows: Iterable[str]) -> "Simulator":
        """Of the same size, and with no new sort of ground."""
        return Simulator(self.level.model_copy(update={"terrain": tuple(rows)}), self._book)

    @cached_property
    def floor(self) -> list[int]:
        """The tiles on which any unit may stand, in reading order."""
        rows = enumerate(self.level.terrain)
        tile = self.state.board.tile
        return [tile(x, y) for y, row in rows for x, ground in enumerate(row) if ground not in (WALL, WATER)]

    @cached_property
    def homes(self) -> list[int]:
        """The tiles on which a unit may start: plain floor, as it would hide any terrain."""
        return [tile for tile in self.floor if not self.state.board.terrain_at(tile)]

    def is_won(self, position: Position) -> bool:
        return not any(map(position.healths.__getitem__, self.must_die))

    def ready(self, position: Position) -> list[int]:
        return [unit for unit in self.friends if position.points[unit] != DONE]

    def is_strike(self, aim: Attack) -> bool:
        kind = self.units[aim.unit].kind
        return kind.actions[aim.action] is kind.strike

    def push_of(self, unit: int) -> int:
        """The most tiles by which the unit can push another."""
        effects = (effect for action in self.units[unit].kind.actions for effect in action.effects)
        return max((effect.amount.value for effect in effects if effect.verb == PUSH), default=0)

    def reach(self, position: Position, unit: int, blockers: int = ALL_UNITS) -> dict[int, int]:
        """The cost of each tile that it can stop on, its own first."""
        self.lay(position)
        flood, start = self._referee.flood, position.tiles[unit]
        flood.run_walk(start, position.points[unit], blockers, move_type_of(self.state, self.units[unit]))
        tiles = map(flood.tile, range(1, flood.count))
        return {start: 0} | {tile: flood.cost(tile) for tile in tiles if flood.is_open(tile)}

    def aims(self, position: Position, unit: int, stands: Iterable[int] | None = None) -> list[Attack]:
        """The unit's legal attacks from these free tiles, or from wherever it can walk."""
        self.lay(position)
        lister, actor, aims = self._referee.lister, self.units[unit], []
        for stand in self.reach(position, unit) if stands is None else stands:
            self.state.place(actor, stand)
            for number, action in self._attacks[unit]:
                lister.count = 0
                lister.list_targets(actor, action, len(self.units))
                for index in range(lister.count):
                    aims.append(Attack(unit, stand, number, lister.found[index]))
        self._put(actor, position.tiles[unit])
        return aims

    def in_range(self, unit: int, aim: int, stands: list[int]) -> list[int]:
        """Those from which it could strike at the tile if only walls were in the way."""
        reach, found = self._referee.lister.range, []
        for _, action in self._attacks[unit]:
            reach.measure(action, aim, max_range(self.state, self.units[unit], action), NO_UNITS, NOWHERE)
            found += [stand for stand in stands if stand != aim and reach.has(stand)]
        return found

    def strike(
        self, position: Position, aim: Attack, bystanders: Iterable[tuple[int, int]] = ()
    ) -> tuple[Hit, Position]:
        """The `bystanders` are on the given tiles for this blow alone."""
        self.lay(position)
        state, actor = self.state, self.units[aim.unit]
        tiles, healths, points = map(list, position)
        self._referee.begin_order()
        state.begin_dry_run()
        state.place(actor, aim.stand)
        for unit, tile in bystanders:
            state.place(self.units[unit], tile)
        self._referee.actions.use(actor, actor.kind.actions[aim.action], aim.target, tiles[aim.target])
        for copy in state.journal.copies[: state.journal.count]:
            touched = self.units[copy.id]
            healths[copy.id] = touched.health
            if touched is actor or touched.side == 2 or not touched.health:
                tiles[copy.id], points[copy.id] = touched.tile if touched.health else NOWHERE, DONE
        state.rewind()
        victims = tuple([enemy for enemy in self.enemies if healths[enemy] < position.healths[enemy]])
        shoves = tiles[aim.target] not in (position.tiles[aim.target], NOWHERE)
        return Hit(aim, victims, shoves), Position(tuple(tiles), tuple(healths), tuple(points))

    def play(self, position: Position, aim: Attack) -> tuple[Hit, Position] | None:
        """Walks and strikes, if that is legal."""
        can_walk = position.points[aim.unit] != DONE and aim.stand in self.reach(position, aim.unit)
        is_legal = can_walk and aim in self.aims(position, aim.unit, [aim.stand])
        return self.strike(position, aim) if is_legal else None

    def order(self, move: WalkStep | Attack) -> Order:
        if isinstance(move, WalkStep):
            return Walk(self.pos(move.start), self.pos(move.end))
        action = self.units[move.unit].kind.actions[move.action]
        return Act(self.pos(move.stand), self._book.id_of(action), move.target)

    def pos(self, tile: int) -> Pos:
        return self.state.board.x_of(tile), self.state.board.y_of(tile)

    def lay(self, position: Position) -> None:
        """Gives the engine's units the position's tiles and healths, but not who has acted."""
        laid = self._laid
        if position is laid:
            return
        changed = [
            (unit, tile, health)
            for unit, tile, health, old_tile, old_health in zip(
                self.units, position.tiles, position.healths, laid.tiles, laid.healths, strict=True
            )
            if tile != old_tile or health != old_health
        ]
        for unit, _, _ in changed:
            self.state.lift(unit)
        for unit, tile, health in changed:
            unit.health = health
            self._put(unit, tile)
        self._laid = position

    def _put(self, unit: Unit, tile: int) -> None:
        self.state.place(unit, tile)
        if tile == NOWHERE:
            unit.x = _FAR


def position_of(state: State) -> Position:
    is_open = state.turns == 0
    return Position(
        tuple(unit.tile if unit.health else NOWHERE for unit in state.units),
        tuple(unit.health for unit in state.units),
        tuple(unit.mp if is_open and state.is_on_turn(unit) else DONE for unit in state.units),
    )
