"""Where a battle's orders are listed, planned and applied: `EngineAdapter.apply` takes every one."""

from collections.abc import Sequence

from librt.vecs import extend

from game import released
from game.battle.arguments import check_side, plain_pos
from game.battle.bridge.deployment import BEGUN, NOT_BEGUN, Deployment
from game.battle.bridge.event_builder import EventBuilder
from game.battle.bridge.reader import StateReader
from game.battle.bridge.refusals import OVER, explain
from game.battle.compiling.rulebook import Rulebook
from game.battle.events import BattleEnded, Event
from game.battle.orders import Act, Begin, EndTurn, Order, OrderList, Place, Resign, Walk
from game.battle.values import IllegalOrder, Plan
from game.content import Pos, opponent, suggest
from game.content.words import pos_text
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE
from game.engine.mechanics.legality import has_action, turn_refusal
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.order_lister import TILE_BITS
from game.engine.model.rules import TurnOrder
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import END_TURN, NO_ACTION, Action, Target
from game.messages import say

_TILE_MASK = (1 << TILE_BITS) - 1
_END_TURN: tuple[Order, ...] = (EndTurn(),)


class EngineAdapter:
    """Translates positions, names and orders for the engine. A refusal raises IllegalOrder."""

    def __init__(self, book: Rulebook, engine: Engine) -> None:
        self.book = book
        self.engine = engine
        self.state = engine.state
        self.reader = StateReader(book, engine.state)
        self._lister = engine.referee.lister
        self._event_builder = EventBuilder(self.reader)
        self.deployment = Deployment(self.reader)
        self.is_deploying = False  # the engine then stands before the start of its first turn

    def apply(self, order: Order) -> list[Event]:
        planner = self.engine.planner
        if self.is_deploying and not isinstance(order, Resign):
            return self._deploy(order)
        if isinstance(order, Walk):
            self.check(planner.plan_exact_walk(self.on_turn(order.pos), self.tile(order.to)))
        elif isinstance(order, Act):
            self.plan_action(self.on_turn(order.pos), order.action, order.target, may_walk=False)
        elif isinstance(order, EndTurn):
            planner.order.reset(NOBODY if order.pos is None else self.on_turn(order.pos).id, END_TURN, NOBODY)
        elif isinstance(order, Resign):
            check_side(order.side)
            self.check(self.engine.referee.resign(order.side))
            self.is_deploying = False
            return [BattleEnded(opponent(order.side), "resignation")]
        elif isinstance(order, Place | Begin):
            self.check_running()
            raise IllegalOrder(BEGUN)
        else:
            raise IllegalOrder(say("That is no order for a battle."))
        self.check(self.engine.referee.issue(planner.order))
        return self._event_builder.read(self.engine.referee.events, planner.order)

    def _deploy(self, order: Order) -> list[Event]:
        if isinstance(order, Place):
            return self.deployment.place(self.at(order.pos), plain_pos(order.to))
        if not isinstance(order, Begin):
            raise IllegalOrder(NOT_BEGUN)
        self.is_deploying = False
        self.engine.referee.open_battle()
        return self.opening_events()

    def opening_events(self) -> list[Event]:
        """The events of the first turn's start. Call it right after the engine has opened the battle."""
        return self._event_builder.read(self.engine.referee.events, self.engine.planner.order)

    def legal_orders(self) -> Sequence[Order]:
        state, lister = self.state, self._lister
        if state.over:
            return []
        if self.is_deploying:
            return self.deployment.legal_orders()
        has_more = lister.list_orders(True)
        codes = lister.found[: lister.count]
        while has_more:
            has_more = lister.list_orders(False)
            codes = extend(codes, lister.found[: lister.count])
        ends = _END_TURN
        if state.active == NOBODY and state.rules.turn_order is TurnOrder.ALTERNATE:
            ends += tuple(EndTurn((unit.x, unit.y)) for unit in state.units if state.is_on_turn(unit))[1:]
        return OrderList(codes, self._decode, ends)

    def _decode(self, code: int) -> Order:
        pos, target = self.reader.pos(code >> TILE_BITS & _TILE_MASK), code & _TILE_MASK
        action = code >> 2 * TILE_BITS
        return self._act(pos, action - 1, target) if action else Walk(pos, self.reader.pos(target))

    def _act(self, pos: Pos, action: int, target: int) -> Order:
        name, rule = self.book.names.actions[action]
        if not rule.needs_target:
            return Act(pos, name)
        return Act(pos, name, self.reader.pos(target) if rule.target == "tile" else target)

    def end_of_turn(self, unit_id: int) -> Order:
        """The order that ends the turn with this unit selected, as `legal_orders` lists it."""
        if self.is_deploying:
            return Begin()
        state = self.state
        is_open = state.rules.turn_order is TurnOrder.ALTERNATE and state.active == NOBODY
        if (
            is_open
            and unit_id not in (NOBODY, state.first_unspent(state.side))
            and state.is_on_turn(state.units[unit_id])
        ):
            return EndTurn(self.reader.pos(state.units[unit_id].tile))
        return EndTurn()

    def planned_orders(self) -> tuple[Order, ...]:
        """The planner's order, as a Walk and an Act or as the end of the turn."""
        order = self.engine.planner.order
        if order.action is END_TURN:
            return (self.end_of_turn(order.unit),)
        start = self.state.units[order.unit].tile
        stand = self.reader.pos(order.walk.end(start))
        orders: list[Order] = [Walk(self.reader.pos(start), stand)] if order.walk.length else []
        if order.action is not NO_ACTION:
            orders.append(
                self._act(stand, order.action.index, order.tile if order.target == NOBODY else order.target)
            )
        return tuple(orders)

    def plan(self) -> Plan:
        """What the planner has just worked out."""
        planner, reader = self.engine.planner, self.reader
        order, walk = planner.order, reader.path(planner.order.walk)
        target, action = None, None if order.action is NO_ACTION else self.book.id_of(order.action)
        if action and order.target == NOBODY:
            target = reader.pos(order.tile)
        elif action and order.target != order.unit:
            target = reader.pos(self.state.units[order.target].tile)
        elif action and order.action.needs_target():
            target = reader.pos(order.walk.end(self.state.units[order.unit].tile))
        line = reader.path(order.line) or ((target,) if target else ())
        return Plan(
            walk, reader.path(planner.rest), order.walk.cost, target, action, line, self.planned_orders()
        )

    def plan_action(self, unit: Unit, name: str, target: int | Pos | None, may_walk: bool = True) -> None:
        action = self.action_of(unit, name)
        if target is None and (action.needs_target() if action else name in released.AIMED_ACTIONS):
            if action and action.target is Target.TILE:
                raise IllegalOrder(say("To {action}, name a tile.", action=name))
            raise IllegalOrder(say("To {action}, name the id of a target.", action=name))
        target_id, tile = self.aim(unit, action, target)
        if action is None:
            raise IllegalOrder(explain(self.reader, Refusal.NO_ABILITY, unit.id, NO_ACTION))
        if action.target is Target.SELF and not action.passes and target_id != unit.id:
            raise IllegalOrder(say("To {action}, name no target.", action=name))
        self.check(self.engine.planner.plan_action(unit, action, target_id, tile, unit.mp if may_walk else 0))

    def aim(self, unit: Unit, action: Action | None, target: int | Pos | None) -> tuple[int, int]:
        """The target as the engine takes it, (unit id, tile). Either form may be given for the other."""
        is_on_tile = action is not None and action.target is Target.TILE and action.needs_target()
        if isinstance(target, tuple | list):
            return (NOBODY, self.tile(target)) if is_on_tile else (self.at(target).id, NOWHERE)
        other = unit if target is None else self.by_id(target)
        return (NOBODY, other.tile) if is_on_tile else (other.id, NOWHERE)

    def action_of(self, unit: Unit, name: str) -> Action | None:
        """The unit's action of this name, even if it needs a status or terrain first; None if it has none."""
        namesakes = [each for each in self.book.actions[unit.kind.index] if self.book.id_of(each) == name]
        if namesakes:
            return next((each for each in namesakes if has_action(self.state, unit, each)), namesakes[0])
        known = list(dict.fromkeys([*released.ACTIONS, *(each.id for each in self.book.names.actions)]))
        if name in known:
            return None
        hint = suggest(str(name), known) or "."
        raise IllegalOrder(f'There is no action "{name}"{hint} The actions are: {", ".join(known)}.')

    def check(self, refusal: Refusal) -> None:
        """Raises IllegalOrder, explaining the planner's order, unless the refusal is NONE."""
        if refusal is not Refusal.NONE:
            order = self.engine.planner.order
            raise IllegalOrder(explain(self.reader, refusal, order.unit, order.action, order.target))

    def check_running(self) -> None:
        if self.state.over:
            raise IllegalOrder(OVER)

    def is_on_board(self, pos: Pos) -> bool:
        x, y = plain_pos(pos)
        return 0 <= x < self.state.board.width and 0 <= y < self.state.board.height

    def tile(self, pos: Pos) -> int:
        x, y = plain_pos(pos)
        board = self.state.board
        if not (0 <= x < board.width and 0 <= y < board.height):
            raise IllegalOrder(say("The tile {tile} is off the board.", tile=pos_text(pos)))
        return board.tile(x, y)

    def by_id(self, unit_id: object) -> Unit:
        if isinstance(unit_id, int) and 0 <= unit_id < len(self.state.units):
            unit = self.state.units[unit_id]
            if unit.health or unit.fell:
                return unit
        raise IllegalOrder(say("There is no unit with the id {id}.", id=repr(unit_id)))

    def at(self, pos: Pos) -> Unit:
        occupant = self.state.occupant(self.tile(pos))
        if occupant == NOBODY:
            raise IllegalOrder(say("There is no unit on {tile}.", tile=pos_text(pos)))
        return self.state.units[occupant]

    def on_turn(self, pos: Pos) -> Unit:
        self.check_running()
        if self.is_deploying:
            raise IllegalOrder(NOT_BEGUN)
        unit = self.at(pos)
        if (refusal := turn_refusal(self.state, unit)) is not Refusal.NONE:
            raise IllegalOrder(explain(self.reader, refusal, unit.id, NO_ACTION))
        return unit
