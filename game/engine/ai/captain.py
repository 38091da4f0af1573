"""Plays a side's turn by judgement alone: picks the next unit, and scores all that it could do."""

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.attacks import Attacks
from game.engine.ai.bearings import seeks_contact
from game.engine.ai.effort import LOOKS_IN_A_MOVE, Effort
from game.engine.ai.ground import LONGEST_WALK, Ground, stride_of
from game.engine.ai.moves import WORST, Menu, Move
from game.engine.ai.stance import Stance
from game.engine.ai.support import Support
from game.engine.ai.worth import Worth
from game.engine.engine import Engine
from game.engine.flood import ALL_UNITS, UNREACHED
from game.engine.legality import action_refusal, reaches_anywhere
from game.engine.order import Action, Order, Refusal
from game.engine.rules import TurnOrder
from game.engine.unit import NOBODY, Unit


class Captain:
    """Call `prepare` until it is ready. Then, unless `unit` is NOBODY, `weigh` it and `adopt` a move."""

    def __init__(self, engine: Engine, worth: Worth, sight: i64, effort: Effort) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.effort = effort
        self.ground = Ground(engine, worth, sight, effort)
        self.attacks = Attacks(engine, self.ground)
        self.support = Support(engine, self.ground, self.attacks)
        self.done = vec[i64]([0] * len(engine.state.units))  # the `turn` in which each last finished
        self.turn: i64 = 0
        self.unit: i64 = NOBODY  # whose move is being chosen
        self.last: i64 = NOBODY  # whose move was adopted last

    def start_turn(self, stance: Stance, salt: i64) -> None:
        self.ground.start_turn(stance, salt)
        self.turn += 1
        self.unit = NOBODY
        self.last = NOBODY

    def is_waiting(self, unit: Unit) -> bool:
        return self.done[unit.id] != self.turn and self.state.is_on_turn(unit)

    def dismiss(self, unit: i64) -> None:
        self.done[unit] = self.turn

    def prepare(self) -> bool:
        """Does a bounded piece of the work of finding the next unit and its bearings."""
        state, bearings = self.state, self.ground.bearings
        bearings.refresh()
        if self.unit == NOBODY or not self.is_waiting(state.units[self.unit]):
            one_at_a_time = state.rules.turn_order is not TurnOrder.SIDES
            self.unit = i64(NOBODY) if one_at_a_time and self.last != NOBODY else self.foremost()
            if self.unit == NOBODY:
                return True
            unit = state.units[self.unit]
            if seeks_contact(unit) and not bearings.covers(unit, 0):
                self.unit = NOBODY  # it is not yet known who is nearest
                bearings.widen()
                return False
        if self.has_bearings(state.units[self.unit]):
            return True
        bearings.widen()
        return False

    def has_bearings(self, unit: Unit) -> bool:
        return not seeks_contact(unit) or self.ground.bearings.covers(unit, stride_of(unit))

    def foremost(self) -> i64:
        """Those who fight from afar soften the enemy up; then the front makes room for the rear."""
        best, nearest = i64(NOBODY), i64(UNREACHED + 1)
        self.effort.spend(len(self.state.units) // 2)
        for unit in self.state.units:
            if self.is_waiting(unit):
                distance = self.ground.bearings.at(unit.tile) if seeks_contact(unit) else i64(0)
                if distance < nearest:
                    best, nearest = unit.id, distance
        return best

    def weigh(self, unit: Unit, menu: Menu) -> None:
        """Fills the menu. Staying put is always on offer."""
        ground, attacks = self.ground, self.attacks
        self.effort.spend(LOOKS_IN_A_MOVE)
        menu.clear()
        ground.survey(unit)
        attacks.healers.survey(unit)
        rest = Action.DEFEND if action_refusal(unit, Action.DEFEND) is Refusal.NONE else Action.NONE
        haven, comfort = unit.tile, i64(WORST)
        for index in range(ground.tiles):
            tile = ground.reach.tile(index)
            if ground.reach.is_open(tile):
                score = ground.to_rest_on(tile)
                cost = ground.reach.cost(tile)
                menu.offer(unit, tile, cost, Action.NONE if goes_on(unit, cost) else rest, unit, score)
                if score > comfort:
                    haven, comfort = tile, score
        if attacks.can_hurt_enemies(unit):
            if unit.can_shoot():
                attacks.offer_shots(unit, menu)
            elif action_refusal(unit, Action.STRIKE) is Refusal.NONE:
                attacks.offer_strikes(unit, menu)
        if unit.has_action() and unit.kind.casts:
            self.support.offer_spells(unit, menu, haven, comfort)
        if unit.has_action() and unit.kind.resupplies:
            self.support.offer_arrows(unit, menu, haven, comfort)

    def adopt(self, move: Move) -> None:
        """Call before the move is made. After an action, the unit is asked again what it does next."""
        self.unit = self.last = move.unit
        if move.action is Action.NONE and not goes_on(self.state.units[move.unit], move.cost):
            self.dismiss(move.unit)

    def spell_out(self, move: Move) -> Order:
        """The order that makes a move."""
        state, planner = self.state, self.planner
        unit, order = state.units[move.unit], planner.order
        order.reset(move.unit, move.action, move.target)
        planner.reach.run(unit.tile, move.cost, ALL_UNITS, unit.tile)
        order.walk.ascend(planner.reach, move.tile)
        if not reaches_anywhere(state, move.action):
            target = state.units[move.target]
            planner.probe.run(target.tile, unit.kind.attack_range, state.attack_blockers(), unit.tile)
            order.line.descend(planner.probe, move.tile)
        return order

    def end_of_turn(self) -> Order:
        self.planner.order.reset(self.last, Action.END_TURN, NOBODY)
        return self.planner.order


def goes_on(unit: Unit, cost: i64) -> bool:
    """Whether a walk is one leg of a longer one."""
    return cost > 0 and unit.mp > LONGEST_WALK
