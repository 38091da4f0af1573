"""A battle, as a program or the view plays it."""

from functools import cached_property
from typing import cast

from game.battle.arguments import check_side, plain_pos
from game.battle.events import BattleEnded, Event
from game.battle.game import Game, Thinking
from game.battle.loading import load_engine
from game.battle.players import Rehearsal, check_ai_name
from game.battle.reader import Reader
from game.battle.reloading import adapt_snapshot
from game.battle.snapshots import Snapshot, restore_snapshot, take_snapshot
from game.battle.values import Duel, IllegalOrder, Plan, Unit
from game.content import Level, Pos, Side, suggest
from game.content.words import pos_text
from game.engine.board import NOWHERE
from game.engine.legality import needs_target, turn_refusal
from game.engine.order import Action, Refusal
from game.engine.unit import NOBODY
from game.engine.unit import Unit as EngineUnit

ACTIONS = {action.value: action for action in Action if action not in (Action.NONE, Action.END_TURN)}


class Battle(Game):
    """A unit is named by its tile. A refused call raises IllegalOrder and changes nothing.

    Questions about a unit whose side is not on turn are answered for its next turn.
    """

    def __init__(self, level: Level, seed: int, duel: Duel | None = None) -> None:
        self.duel = duel
        self.seed = seed
        self._rebuild(level)
        super().__init__(level, seed)

    def _rebuild(self, level: Level) -> None:
        self.engine = load_engine(level, self.seed, self.duel)
        self.reader = Reader(level, self.engine)
        self._state = self.engine.state
        vars(self).pop("_rehearsal", None)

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
    def units(self) -> list[Unit]:
        """The living, by id."""
        return [self.reader.unit(unit) for unit in self._state.units if unit.is_alive()]

    @property
    def fallen(self) -> list[Unit]:
        """The dead, in the order in which they fell."""
        dead = (unit for unit in self._state.units if not unit.is_alive())
        return [self.reader.unit(unit) for unit in sorted(dead, key=lambda unit: unit.fell)]

    @property
    def active(self) -> Unit | None:
        """The unit that must act, or None when the side may choose."""
        return None if self._state.active == NOBODY else self.unit(self._state.active)

    def unit(self, unit_id: int) -> Unit:
        """Living or fallen."""
        return self.reader.unit(self._by_id(unit_id))

    def unit_at(self, pos: Pos) -> Unit | None:
        occupant = self._state.occupant(self._tile(pos)) if self.is_on_board(pos) else NOBODY
        return None if occupant == NOBODY else self.unit(occupant)

    def is_on_board(self, pos: Pos) -> bool:
        x, y = plain_pos(pos)
        return 0 <= x < self.level.width and 0 <= y < self.level.height

    def reachable(self, pos: Pos) -> dict[Pos, int]:
        """The cost of every tile that the unit can stop on, its own included."""
        planner = self.engine.planner
        unit = planner.outlook(self._at(pos))
        planner.survey(unit)
        tiles = (planner.reach.tile(index) for index in range(planner.reach.count))
        stands = (tile for tile in tiles if planner.can_stand(unit, tile))
        return {self.reader.pos(tile): planner.reach.cost(tile) for tile in stands}

    def targets(self, pos: Pos) -> set[Pos]:
        """The tiles of the enemies that the unit could attack this turn, moving first if need be."""
        unit, threats = self.engine.planner.outlook(self._at(pos)), self.engine.threats
        threats.of_unit(unit)
        return {(other.x, other.y) for other in self._state.units if threats.is_target(unit, other)}

    def threatened(self, by: Side, leaving: Pos | None = None) -> set[Pos]:
        """Every tile that a side could attack next turn, if the unit on `leaving` were out of its way."""
        check_side(by)
        self.engine.threats.of_side(by, NOWHERE if leaving is None else self._tile(leaving))
        return self.reader.area(self.engine.threats.zone)

    def plan(self, pos: Pos, goal: Pos) -> Plan:
        """What `order` would do."""
        self._plan(self._at(pos), goal)
        return self.reader.plan()

    def order(self, pos: Pos, goal: Pos) -> list[Event]:
        """Walks toward the goal; attacks an enemy there, or heals or resupplies a friend."""
        self._plan(self._on_turn(pos), goal)
        return self._issue()

    def plan_act(self, pos: Pos, action: str, target: int | None = None) -> Plan:
        """What `act` would do."""
        self._plan_action(self._on_turn(pos), action, target)
        return self.reader.plan()

    def act(self, pos: Pos, action: str, target: int | None = None) -> list[Event]:
        """Uses a named action, on the unit with the id `target` if it needs one.

        The actions are strike, shoot, smite, heal, resurrect, resupply, defend and meditate.
        """
        self._plan_action(self._on_turn(pos), action, target)
        return self._issue()

    def end_turn(self, pos: Pos | None = None) -> list[Event]:
        """In the alternate order, with no unit committed, `pos` picks the one to spend."""
        selected = None if pos is None else self.unit_at(pos)
        self.engine.planner.order.reset(selected.id if selected else NOBODY, Action.END_TURN, NOBODY)
        return self._issue()

    def resign(self, side: Side | None = None) -> list[Event]:
        if side is not None:
            check_side(side)
        self._check_running()
        self.engine.referee.resign(side or self.side)
        return self._record([BattleEnded(self.winner, resigned=True)])

    def think(self, player: str) -> Thinking:
        check_ai_name(player)
        self._check_running()
        revision = self.revision
        events = yield from self._rehearsal.play_turn(player, self._state)
        self._check_unchanged(revision)
        self._state.copy_from(self._rehearsal.engine.state)
        return self._record(events, by_ai=True)

    def snapshot(self) -> Snapshot:
        return take_snapshot(self._state)

    def restore(self, snapshot: Snapshot) -> None:
        restore_snapshot(self._state, snapshot)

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

    def _adapted(self, level: Level) -> Snapshot:
        return adapt_snapshot(self.snapshot(), self.level, level)

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self.level, self._state)

    def _tile(self, pos: Pos) -> int:
        if not self.is_on_board(pos):
            raise IllegalOrder(f"The tile {pos_text(pos)} is off the board.")
        return self._state.board.tile(int(pos[0]), int(pos[1]))

    def _by_id(self, unit_id: int) -> EngineUnit:
        if not isinstance(unit_id, int) or not 0 <= unit_id < len(self._state.units):
            raise IllegalOrder(f"There is no unit with the id {unit_id!r}.")
        return self._state.units[unit_id]

    def _at(self, pos: Pos) -> EngineUnit:
        occupant = self._state.occupant(self._tile(pos))
        if occupant == NOBODY:
            raise IllegalOrder(f"There is no unit on {pos_text(pos)}.")
        return self._state.units[occupant]

    def _on_turn(self, pos: Pos) -> EngineUnit:
        self._check_running()
        unit, order = self._at(pos), self.engine.planner.order
        order.reset(unit.id, Action.NONE, NOBODY)
        self.reader.check(turn_refusal(self._state, unit), order)
        return unit

    def _check_running(self) -> None:
        if self.over:
            raise IllegalOrder(Refusal.OVER.value)

    def _plan(self, unit: EngineUnit, goal: Pos) -> None:
        self._check_running()
        planner = self.engine.planner
        unit = planner.outlook(unit)
        refusal = planner.plan(unit, self._tile(goal))
        self.reader.check(Refusal.SPENT if unit.spent else refusal, planner.order)

    def _plan_action(self, unit: EngineUnit, name: str, target_id: int | None) -> None:
        if name not in ACTIONS:
            hint = suggest(str(name), ACTIONS) or "."
            raise IllegalOrder(f'There is no action "{name}"{hint} The actions are: {", ".join(ACTIONS)}.')
        if target_id is None and needs_target(unit.kind, ACTIONS[name]):
            raise IllegalOrder(f"To {name}, name the id of a target.")
        target = unit if target_id is None else self._by_id(target_id)
        planner = self.engine.planner
        self.reader.check(planner.plan_action(unit, ACTIONS[name], target), planner.order)

    def _issue(self) -> list[Event]:
        return self._record(self.reader.issue(self.engine.planner.order))
