"""A battle, as a program or the view plays it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, cast

from game.battle.arguments import check_side, plain_pos, plain_seed
from game.battle.bridge.adapter import EngineAdapter
from game.battle.bridge.deployment import has_deployment
from game.battle.bridge.players import AiRunner, check_ai_name
from game.battle.compiling.loading import engine_seed, load_engine
from game.battle.compiling.rulebook import Rulebook
from game.battle.events import Event
from game.battle.game import Game, Thinking
from game.battle.orders import BATTLE_ORDERS, Begin, Order, Place
from game.battle.records.reloading import adapt_snapshot
from game.battle.records.snapshots import DEPLOYING, FLAG, Recorder, Snapshot
from game.battle.values import Duel, Plan, Unit
from game.content import Level, Pos, Side
from game.content.definitions.scenario import PLAIN_GROUND
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE
from game.engine.mechanics.order import Refusal
from game.engine.model.unit import NOBODY
from game.engine.model.unit import Unit as EngineUnit


class Battle(Game):
    """A unit is named by its tile. A refused call raises IllegalOrder and changes nothing.

    Questions about a unit whose side is not on turn are answered for its next turn.
    """

    order_kinds = BATTLE_ORDERS

    def __init__(self, level: Level, seed: int, duel: Duel | None = None) -> None:
        self.duel = duel
        self.seed = plain_seed(seed)
        self._rebuild(level)
        super().__init__(level, self.seed, self.adapter.opening_events())

    def _rebuild(self, level: Level) -> None:
        book, deploys = Rulebook(level, self.duel), has_deployment(level)
        self._mount(book, load_engine(level, self.seed, self.duel, book, opens=not deploys))
        self.adapter.is_deploying = deploys

    def _mount(self, book: Rulebook, engine: Engine) -> None:
        self.engine = engine
        self.adapter = EngineAdapter(book, engine)
        self.reader = self.adapter.reader
        self._state = engine.state
        self._recorder = Recorder(book.names, engine.state)
        vars(self).pop("_ai_runner", None)

    @property
    def side(self) -> Side:
        return cast(Side, self._state.side)

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winner(self) -> Side | None:
        return cast(Side, self._state.winner) or None

    @property
    def phase(self) -> Literal["placing", "battle"]:
        return "placing" if self.adapter.is_deploying else "battle"

    @property
    def width(self) -> int:
        return self.level.width

    @property
    def height(self) -> int:
        return self.level.height

    @property
    def units(self) -> list[Unit]:
        """The living, by id."""
        return [self.reader.unit(unit) for unit in self._state.units if unit.is_alive()]

    @property
    def fallen(self) -> list[Unit]:
        """The dead, in the order in which they fell."""
        dead = (unit for unit in self._state.units if unit.fell)
        return [self.reader.unit(unit) for unit in sorted(dead, key=lambda unit: unit.fell)]

    @property
    def active(self) -> Unit | None:
        """The unit that must act, or None when the side may choose."""
        return None if self._state.active == NOBODY else self.unit(self._state.active)

    def unit(self, unit_id: int) -> Unit:
        """Living or fallen."""
        return self.reader.unit(self.adapter.by_id(unit_id))

    def unit_at(self, pos: Pos) -> Unit | None:
        occupant = self._occupant(pos)
        return None if occupant == NOBODY else self.unit(occupant)

    def is_on_board(self, pos: Pos) -> bool:
        return self.adapter.is_on_board(pos)

    def terrain_at(self, pos: Pos) -> str:
        """An id: "floor", "wall", or a terrain's."""
        tile = self.adapter.tile(pos)
        terrain = self.reader.terrain_at(tile)
        return terrain.id if terrain else PLAIN_GROUND[self._state.board.is_wall(tile)]

    def reachable(self, pos: Pos) -> dict[Pos, int]:
        """The cost of every tile that the unit can stop on, its own included."""
        planner = self.engine.planner
        unit = planner.outlook(self.adapter.at(pos))
        planner.survey(unit, unit.mp)
        tiles = (planner.reach.tile(index) for index in range(planner.reach.count))
        stands = (tile for tile in tiles if planner.can_stand(tile, unit.mp))
        return {self.reader.pos(tile): planner.reach.cost(tile) for tile in stands}

    def targets(self, pos: Pos) -> set[Pos]:
        """The tiles of the enemies that the unit could attack this turn, moving first if need be."""
        unit, threats = self.engine.planner.outlook(self.adapter.at(pos)), self.engine.threats
        threats.of_unit(unit)
        return {(other.x, other.y) for other in self._state.units if threats.is_target(unit, other)}

    def threatened(self, by: Side, leaving: Pos | None = None) -> set[Pos]:
        """Every tile that a side could attack next turn, if the unit on `leaving` were out of its way."""
        check_side(by)
        self.engine.threats.of_side(by, NOWHERE if leaving is None else self.adapter.tile(leaving))
        return self.reader.area(self.engine.threats.zone)

    def legal_orders(self) -> Sequence[Order]:
        return self.adapter.legal_orders()

    def plan(self, pos: Pos, goal: Pos) -> Plan:
        """What `order` would do."""
        unit = self.adapter.at(pos)
        if self.adapter.is_deploying and unit.side == 1:
            self.adapter.deployment.check(unit, to := plain_pos(goal))
            return Plan((to,), (), 0, None, None, (), (Place((unit.x, unit.y), to),))
        self._plan(unit, goal)
        return self.adapter.plan()

    def order(self, pos: Pos, goal: Pos) -> list[Event]:
        """Walks toward the goal; attacks an enemy there, or helps a friend. Or places the unit there."""
        if self.adapter.is_deploying:
            return self.apply(Place(plain_pos(pos), plain_pos(goal)))
        self._plan(self.adapter.on_turn(pos), goal)
        return self.apply_together(self.adapter.planned_orders())

    def plan_act(self, pos: Pos, action: str, target: int | Pos | None = None) -> Plan:
        """What `act` would do."""
        self.adapter.plan_action(self.adapter.on_turn(pos), action, target)
        return self.adapter.plan()

    def act(self, pos: Pos, action: str, target: int | Pos | None = None) -> list[Event]:
        """Uses an action by its name, on a unit's id or a tile if it needs one. It walks into range first."""
        self.adapter.plan_action(self.adapter.on_turn(pos), action, target)
        return self.apply_together(self.adapter.planned_orders())

    def end_turn(self, pos: Pos | None = None) -> list[Event]:
        """In the alternate order, with no unit committed, `pos` picks the one to spend."""
        return self.apply(self.adapter.end_of_turn(NOBODY if pos is None else self._occupant(pos)))

    def think(self, player: str) -> Thinking:
        check_ai_name(player)
        self.adapter.check_running()
        if self.adapter.is_deploying:
            return self.apply_together([Begin()], by_ai=True)
        revision = self.revision
        orders, events = yield from self._ai_runner.play_turn(player, self._state)
        self._check_unchanged(revision)
        self._state.copy_from(self._ai_runner.adapter.state)
        return self._record(orders, events, by_ai=True)

    def snapshot(self) -> Snapshot:
        snapshot = self._recorder.take()
        return snapshot | {DEPLOYING: FLAG} if self.adapter.is_deploying else snapshot

    def restore(self, snapshot: Snapshot) -> None:
        self._recorder.restore(snapshot)
        self.adapter.is_deploying = DEPLOYING in snapshot

    def restarted(self) -> "Battle":
        return Battle(self.level, self.seed, self.duel)

    def __str__(self) -> str:
        """The board, with side 1 in upper case."""
        rows = [list(row) for row in self.level.terrain]
        for unit in self.units:
            symbol = self.level.unit_types[unit.type].symbol
            rows[unit.pos[1]][unit.pos[0]] = (symbol.upper() if unit.side == 1 else symbol.lower())[0]
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        return (
            f"<Battle {self.level.id!r}, round {self.round}, {'over' if self.over else f'side {self.side}'}>"
        )

    def _carry_out(self, order: Order) -> list[Event]:
        return self.adapter.apply(order)

    def _moment(self) -> object:
        return self._state.turns, self._state.over, self.adapter.is_deploying

    def _twin(self) -> "Battle":
        twin = Battle.__new__(Battle)
        twin.duel = self.duel
        twin._mount(self.adapter.book, Engine(self._state.duplicate()))
        twin.adapter.is_deploying = self.adapter.is_deploying
        return twin

    def _reseed(self, seed: int) -> None:
        self._state.seed(engine_seed(seed))

    def _recipe(self) -> tuple[type["Battle"], tuple[object, ...]]:
        return Battle, (self.level, self.seed, self.duel)

    def _adapted(self, level: Level) -> Snapshot:
        return adapt_snapshot(self.snapshot(), self.level, level)

    @cached_property
    def _ai_runner(self) -> AiRunner:
        return AiRunner(self.adapter, self.duel)

    def _occupant(self, pos: Pos) -> int:
        return self._state.occupant(self.adapter.tile(pos)) if self.is_on_board(pos) else NOBODY

    def _plan(self, unit: EngineUnit, goal: Pos) -> None:
        self.adapter.check_running()
        planner = self.engine.planner
        unit = planner.outlook(unit)
        refusal = planner.plan(unit, self.adapter.tile(goal))
        self.adapter.check(Refusal.SPENT if unit.spent else refusal)
