"""The greedy policy: picks the next unit of a side, and scores all that it could do."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.ai.budget import WORK_PER_MOVE, Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.greedy.move_generator import MoveGenerator
from game.engine.ai.greedy.moves import WORST, Move, MovePicker
from game.engine.ai.greedy.stance import Stance, noise_for
from game.engine.ai.greedy.tile_scores import LONGEST_WALK, TileScores, walk_mp_of
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import UNREACHED
from game.engine.mechanics.legality import can_use
from game.engine.mechanics.order import Order
from game.engine.mechanics.ranges import reaches_anywhere
from game.engine.model.rules import TurnOrder
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import END_TURN, NO_ACTION, Action

SHUFFLE: Final = 1024  # so that a noise of 100 moves a unit back by up to 25 MP in the queue


class Policy:
    """Call `prepare` until it is ready. Then, unless `unit` is NOBODY, `weigh` it and `adopt` a move."""

    def __init__(self, engine: Engine, evaluation: Evaluation, sight: i64, budget: Budget) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.evaluation = evaluation
        self.budget = budget
        self.tiles = TileScores(engine, evaluation, sight, budget)
        self.navigator = self.tiles.navigator
        self.generator = MoveGenerator(engine, self.tiles)
        self.done = vec[i64]([0] * len(engine.state.units))  # the `turn` in which each last finished
        self.turn: i64 = 0
        self.unit: i64 = NOBODY  # whose move is being chosen
        self.last: i64 = NOBODY  # whose move was adopted last

    def start_turn(self, stance: Stance, noise_seed: i64) -> None:
        self.tiles.start_turn(stance, noise_seed)
        self.turn += 1
        self.unit = NOBODY
        self.last = NOBODY

    def is_waiting(self, unit: Unit) -> bool:
        return self.done[unit.id] != self.turn and self.state.is_on_turn(unit)

    def dismiss(self, unit: i64) -> None:
        self.done[unit] = self.turn

    def seeks_contact(self, unit: Unit) -> bool:
        return self.evaluation.seeks_contact(self.state, unit)

    def has_unit(self) -> bool:
        return self.unit != NOBODY and self.is_waiting(self.state.units[self.unit])

    def may_pick(self) -> bool:
        """Whether another unit can go in this turn."""
        return self.last == NOBODY or self.state.rules.turn_order is TurnOrder.SIDES

    def prepare(self) -> bool:
        """Does a bounded piece of the work of finding the next unit and its way to the enemy."""
        state = self.state
        for approach in self.navigator.approaches:
            approach.refresh()
        if not self.has_unit():
            self.unit = self.foremost() if self.may_pick() else i64(NOBODY)
            if self.unit == NOBODY:
                return True
            unit = state.units[self.unit]
            if self.seeks_contact(unit) and not self.navigator.approach_of(unit).covers(unit, 0):
                self.unit = NOBODY  # it is not yet known who is nearest
                self.navigator.approach_of(unit).widen()
                return False
        if self.knows_the_way(state.units[self.unit]):
            return True
        self.navigator.approach_of(state.units[self.unit]).widen()
        return False

    def knows_the_way(self, unit: Unit) -> bool:
        return not self.seeks_contact(unit) or self.navigator.approach_of(unit).covers(unit, walk_mp_of(unit))

    def foremost(self) -> i64:
        """Those who fight from afar soften the enemy up; then the front makes room for the rear."""
        tiles, best, nearest = self.tiles, i64(NOBODY), i64(UNREACHED + 1)
        self.budget.spend(len(self.state.units) // 2)
        for unit in self.state.units:
            if self.is_waiting(unit):
                distance = (
                    self.navigator.approach_of(unit).at(unit.tile) if self.seeks_contact(unit) else i64(0)
                )
                if distance < UNREACHED:
                    distance += tiles.stance.noise * noise_for(unit.id, tiles.noise_seed) // SHUFFLE
                if distance < nearest:
                    best, nearest = unit.id, distance
        return best

    def weigh(self, unit: Unit, picker: MovePicker) -> None:
        """Staying put is always on offer."""
        self.budget.spend(WORK_PER_MOVE)
        picker.clear()
        self.tiles.survey(unit)
        self.offer_walks(unit, picker)
        intent = picker.intent
        if intent is not None and intent.action is NO_ACTION:
            return
        if (
            intent is not None
            and intent.tile != NOWHERE
            and self.tiles.can_stand(intent.tile)
            and not unit.guarding
        ):
            self.tiles.best_rest = intent.tile
        self.generator.survey(unit)
        for action in unit.kind.actions:
            if not action.passes and can_use(self.state, unit, action):
                self.generator.offer(unit, action, picker)

    def offer_walks(self, unit: Unit, picker: MovePicker) -> None:
        tiles, rest = self.tiles, self.way_to_pass(unit)
        gain, comfort = self.generator.evaluator.gain_of_resting(unit), i64(WORST)
        for index in range(i64(1) if unit.guarding else tiles.count):
            tile = tiles.reach.tile(index)
            if tiles.reach.is_open(tile):
                score, cost = tiles.to_rest_on(tile), tiles.reach.cost(tile)
                action = NO_ACTION if goes_on(unit, cost) else rest
                picker.offer(unit, tile, cost, action, unit.id, unit.tile, score + gain)
                if score > comfort:
                    tiles.best_rest, comfort = tile, score

    def way_to_pass(self, unit: Unit) -> Action:
        for action in unit.kind.actions:
            is_plain = action.passes and not action.is_placed and len(action.place_conditions) == 0
            if is_plain and can_use(self.state, unit, action):
                return action
        return NO_ACTION

    def adopt(self, move: Move) -> None:
        """Call before the move is made. After an action, the unit is asked again what it does next."""
        self.unit = self.last = move.unit
        if move.action is NO_ACTION and not goes_on(self.state.units[move.unit], move.cost):
            self.dismiss(move.unit)

    def spell_out(self, move: Move) -> Order:
        """The order that makes a move."""
        state, planner = self.state, self.planner
        unit, order, action = state.units[move.unit], planner.order, move.action
        order.reset(move.unit, action, move.target, move.aim if move.target == NOBODY else i64(NOWHERE))
        planner.survey(unit, move.cost)
        order.walk.ascend(planner.reach, move.tile)
        if (
            action is not NO_ACTION
            and move.target != unit.id
            and not (reaches_anywhere(state, action) or action.over)
        ):
            planner.measure_range(unit, action, move.aim, move.cost)
            order.line.descend(planner.probe, move.tile)
        return order

    def end_of_turn(self) -> Order:
        self.planner.order.reset(self.last, END_TURN, NOBODY)
        return self.planner.order


def goes_on(unit: Unit, cost: i64) -> bool:
    """Whether a walk is one leg of a longer one."""
    return cost > 0 and unit.mp > LONGEST_WALK
