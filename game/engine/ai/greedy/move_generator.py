"""Offers a move for each good way in which a unit can use an action: from which tile, and on what."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.action_evaluator import ActionEvaluator
from game.engine.ai.goals import is_key_unit
from game.engine.ai.greedy.healers import Healers
from game.engine.ai.greedy.moves import WORST, MovePicker
from game.engine.ai.greedy.stance import noise_for
from game.engine.ai.greedy.tile_scores import TileScores
from game.engine.ai.profiles import LONGEST_LEAP
from game.engine.ai.shortlist import Shortlist
from game.engine.engine import Engine
from game.engine.grid.board import DIRECTIONS, NOWHERE
from game.engine.grid.flood import ALL_UNITS, UNREACHED
from game.engine.mechanics.conditions import is_within_tiles
from game.engine.mechanics.legality import aim_of, fits_place, has_action, target_refusal
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.ranges import (
    max_range,
    max_range_from,
    min_range,
    reaches_anywhere,
    varies_with_place,
)
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import ANYWHERE, NONE, Action, Target

TARGETS: Final = 8
MAX_WORK: Final = 20_000  # after this, a unit with a vast range settles for the target that it has
POOL_PRICE: Final = 40  # as a percentage of the best that the pool could buy
MIN_POOL_PRICE: Final = 2  # as a percentage of the unit's worth
RANGE_SLACK: Final = 15  # in MP; what another tile may add to a range


class MoveGenerator:
    """Call `survey` for a unit, after that of the tile scores."""

    def __init__(self, engine: Engine, tiles: TileScores) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.probe = engine.planner.probe
        self.tiles = tiles
        self.budget = tiles.budget
        self.evaluator = ActionEvaluator(engine, tiles.evaluation, tiles.budget)
        self.healers = Healers(engine.state, tiles.evaluation)
        self.targets = Shortlist(TARGETS)  # of ids or, for an action on a tile, of tiles

    def survey(self, unit: Unit) -> None:
        self.healers.survey(unit)
        prices, profile = self.evaluator.prices, self.tiles.evaluation.profile(unit)
        for pool in range(self.state.rules.pools):
            prices[pool] = 0
        for pool in range(self.state.rules.pools):
            if profile.priced[pool] != 0 and not unit.acted:
                prices[pool] = max(self.price_of(unit, pool), profile.worth * MIN_POOL_PRICE // 100)

    def price_of(self, unit: Unit, pool: i64) -> i64:
        best, capacity = i64(0), unit.kind.capacities[pool]
        for action in unit.kind.actions:
            for cost in action.costs:
                if (
                    cost.pool == pool
                    and cost.amount.of(capacity) > 0
                    and has_action(self.state, unit, action)
                ):
                    self.pick_targets(unit, action)
                    if self.targets.count > 0:
                        best = max(
                            best, self.targets.scores[0] * min(capacity // cost.amount.of(capacity), i64(100))
                        )
        return best * POOL_PRICE // 100

    def gain(self, unit: Unit, action: Action, target: i64, tile: i64, stand: i64) -> i64:
        """WORST if it is of no use. A blow that may stray is taken to hurt a friend as much as its target."""
        evaluator = self.evaluator
        gain = evaluator.gain(unit, action, target, tile, stand)
        if (evaluator.to_others if action.is_attack else gain) <= 0:
            return i64(0) if action.jumps and gain == 0 else i64(WORST)
        if not action.may_stray():
            return gain
        gain += (
            evaluator.to_others
            * self.tiles.unit_stance.noise
            // 100
            * noise_for(target, self.tiles.noise_seed)
            // 256
        )
        if self.threatens_key_unit(unit, self.state.units[target]):
            gain += evaluator.to_others
        distraction = self.healers.distraction(self.state.units[target], evaluator.usual_damage)
        gain += max(1 - evaluator.to_others, distraction)
        if unit.kind.pi_factor > 0 and self.state.has_friends(unit):
            return (
                i64(WORST)
                if unit.kind.pi_factor == 100
                else gain - 2 * abs(gain) * unit.kind.pi_factor // 100
            )
        return gain

    def threatens_key_unit(self, unit: Unit, enemy: Unit) -> bool:
        """Whether the enemy could get at a friend who must live. Harm to such a one counts twice."""
        if len(self.state.rules.goals) > 0:
            for friend in self.state.units:
                if friend.is_ally_of(unit) and gap(friend, enemy) <= self.tiles.threats.usual_span(enemy):
                    if is_key_unit(self.state, friend):
                        return True
        return False

    def offer(self, unit: Unit, action: Action, picker: MovePicker) -> None:
        if action.needs_room() and not action.jumps:
            self.offer_summons(unit, action, picker)
            return
        if not action.needs_target():
            self.offer_anywhere(
                unit, action, unit.id, NOWHERE, picker, self.gain(unit, action, unit.id, NOWHERE, unit.tile)
            )
            return
        self.pick_targets(unit, action)
        due = self.budget.work + MAX_WORK
        for rank in range(self.targets.count):
            pick, gain = self.targets.ids[rank], self.targets.scores[rank]
            target = i64(NOBODY) if action.target is Target.TILE else pick
            tile = pick if action.target is Target.TILE else i64(NOWHERE)
            if reaches_anywhere(self.state, action) or (
                target == unit.id and min_range(self.state, action) == 0
            ):
                self.offer_anywhere(unit, action, target, tile, picker, gain)
            elif target != unit.id and self.offer_in_range(unit, action, target, tile, picker, gain):
                if self.budget.work > due:
                    return

    def pick_targets(self, unit: Unit, action: Action) -> None:
        """The best of those that a walk and the action might reach, as judged from where the unit stands."""
        state = self.state
        self.targets.clear()
        if not action.needs_target():
            self.consider(unit, action, unit.id, NOWHERE)
            return
        if action.needs_room():
            self.pick_landings(unit, action)
            return
        span = self.tiles.longest_walk() + max_range(state, unit, action)
        if varies_with_place(state, unit, action):
            span += RANGE_SLACK
        is_by_path = not (reaches_anywhere(state, action) or action.over) and action.target is Target.ENEMY
        is_flooded = False
        for other in state.units:
            if action.target is Target.TILE:
                if other.is_alive() and gap(unit, other) <= span + action.area:
                    self.consider_tiles(unit, action, other)
            elif (other.side != unit.side) == (action.target is Target.ENEMY) and gap(unit, other) <= span:
                if is_by_path and other.is_alive() and not is_flooded:
                    self.probe.run(unit.tile, span, state.attack_blockers(), unit.tile)
                    self.budget.spend(self.probe.count)
                    is_flooded = True
                if not is_by_path or (is_flooded and self.probe.cost(other.tile) != UNREACHED):
                    self.consider(unit, action, other.id, NOWHERE)

    def pick_landings(self, unit: Unit, action: Action) -> None:
        """For a jump: where it does most, or else is best off. Their scores here are not their gains."""
        tiles, around = self.tiles, self.planner.range
        around.measure_plainly(unit.tile, tiles.longest_walk() + tiles.evaluation.profile(unit).leap)
        self.budget.spend(2 * around.count)
        for index in range(around.count):
            tile = around.tile(index)
            if (
                around.has(tile)
                and target_refusal(self.state, self.probe, unit, action, NOBODY, tile) is Refusal.NONE
            ):
                gain = (
                    self.gain(unit, action, NOBODY, tile, unit.tile)
                    if self.is_beside_any(unit, action, tile)
                    else i64(0)
                )
                if gain > 0 or (
                    gain == 0 and not tiles.can_stand(tile) and self.is_in_leap(unit, action, tile)
                ):
                    self.targets.offer(tile, gain + tiles.to_rest_on(tile))

    def is_beside_any(self, unit: Unit, action: Action, tile: i64) -> bool:
        if len(action.effects) > 1:
            for other in self.state.units:
                if (
                    other.is_alive()
                    and other.id != unit.id
                    and self.state.distance(other, tile) <= action.area
                ):
                    return True
        return False

    def is_in_leap(self, unit: Unit, action: Action, tile: i64) -> bool:
        tiles, most = self.tiles, max_range(self.state, unit, action)
        self.budget.spend(tiles.count // 4)
        for index in range(tiles.count):
            stand = tiles.reach.tile(index)
            if tiles.reach.is_open(stand) and self.state.board.distance(stand, tile) <= most:
                return True
        return False

    def offer_summons(self, unit: Unit, action: Action, picker: MovePicker) -> None:
        """From the safest tile, onto the one in range that is nearest to an enemy."""
        state, around, stand = self.state, self.planner.range, self.tiles.best_rest
        most = min(max_range_from(state, unit, action, stand), i64(LONGEST_LEAP))
        around.measure(action, stand, most, ALL_UNITS, unit.tile)
        enemy, best = unit, i64(NOWHERE)
        for other in state.units:
            if other.is_enemy_of(unit) and (
                enemy.id == unit.id or state.distance(other, stand) < state.distance(enemy, stand)
            ):
                enemy = other
        self.budget.spend(2 * around.count)
        for index in range(around.count):
            tile = around.tile(index)
            if around.has(tile) and (
                best == NOWHERE or state.distance(enemy, tile) < state.distance(enemy, best)
            ):
                is_valid = target_refusal(state, self.probe, unit, action, NOBODY, tile) is Refusal.NONE
                if is_valid and fits_place(state, unit, action, NOBODY, tile, stand):
                    best = tile
        if best != NOWHERE:
            self.offer_from(
                unit, action, NOBODY, best, stand, picker, self.gain(unit, action, NOBODY, best, stand)
            )

    def consider_tiles(self, unit: Unit, action: Action, other: Unit) -> None:
        """An area may do better beside a unit than on it."""
        self.consider(unit, action, NOBODY, other.tile)
        if action.area > 0:
            for direction in range(i64(DIRECTIONS)):
                tile = other.tile + self.state.board.offsets[direction]
                if self.state.is_free(tile) and not self.targets.has(tile):
                    self.consider(unit, action, NOBODY, tile)

    def consider(self, unit: Unit, action: Action, target: i64, tile: i64) -> None:
        if target_refusal(self.state, self.probe, unit, action, target, tile) is Refusal.NONE:
            gain = self.gain(unit, action, target, tile, unit.tile)
            if gain > WORST or self.depends_on_stand(action):
                self.targets.offer(tile if target == NOBODY else target, i64(0) if gain == WORST else gain)

    def depends_on_stand(self, action: Action) -> bool:
        return (
            self.state.rules.is_positional
            or action.displaces
            or (action.area > 0 and action.area != ANYWHERE)
        )

    def offer_from(
        self, unit: Unit, action: Action, target: i64, tile: i64, stand: i64, picker: MovePicker, gain: i64
    ) -> None:
        if gain > WORST and (action.is_attack or stand == unit.tile or not unit.guarding):
            tiles = self.tiles
            if action.jumps:
                score = gain + tiles.to_rest_on(tile) - tiles.reach.cost(stand) - tiles.stake
                score += tiles.stake * tiles.unit_stance.aggression * i64(gain > 0 and action.is_attack)
            else:
                score = gain + (tiles.to_attack_from(stand) if action.is_attack else tiles.to_rest_on(stand))
            aim = aim_of(self.state, unit, target, tile)
            picker.offer(unit, stand, tiles.reach.cost(stand), action, target, aim, score)

    def offer_in_range(
        self, unit: Unit, action: Action, target: i64, tile: i64, picker: MovePicker, gain: i64
    ) -> bool:
        planner, tiles, found = self.planner, self.tiles, False
        planner.measure_range(unit, action, aim_of(self.state, unit, target, tile), tiles.walk_mp)
        self.budget.spend(2 * planner.range.count)
        tiles.stands.clear()
        for index in range(planner.range.count):
            stand = planner.range.tile(index)
            if tiles.can_stand(stand) and planner.can_use_from(unit, action, target, tile, stand):
                tiles.stands.add(stand)
        for index in range(tiles.stands.count):  # a dry run may use the flood that measured the range
            stand, found = tiles.stands.tile(index), True
            if self.depends_on_stand(action):
                gain = self.gain(unit, action, target, tile, stand)
            self.offer_from(unit, action, target, tile, stand, picker, gain)
        return found

    def offer_anywhere(
        self, unit: Unit, action: Action, target: i64, tile: i64, picker: MovePicker, gain: i64
    ) -> None:
        """From the safest tile; or from each, if the tile may change what the action does."""
        state, tiles = self.state, self.tiles
        is_placed = self.depends_on_stand(action) or len(action.place_conditions) > 0 or action.is_placed
        if is_placed:
            for index in range(tiles.count):
                stand = tiles.reach.tile(index)
                if tiles.can_stand(stand) and fits_place(state, unit, action, target, tile, stand):
                    self.offer_from(
                        unit,
                        action,
                        target,
                        tile,
                        stand,
                        picker,
                        self.gain(unit, action, target, tile, stand),
                    )
        elif action.full_damage_tiles != NONE and target != NOBODY:
            self.offer_near_and_far(unit, action, state.units[target], picker, gain)
        else:
            self.offer_from(unit, action, target, tile, tiles.best_rest, picker, gain)

    def offer_near_and_far(
        self, unit: Unit, action: Action, target: Unit, picker: MovePicker, gain: i64
    ) -> None:
        """A step or two may turn a weakened blow into a full one. `gain` is from where the unit stands."""
        state, tiles, home = self.state, self.tiles, unit.tile
        is_near, other_gain, is_known = is_within_tiles(unit, target, action.full_damage_tiles), gain, False
        self.budget.spend(2 * tiles.count)
        for index in range(tiles.count):
            stand = tiles.reach.tile(index)
            if tiles.can_stand(stand):
                state.assume_tile(unit, stand)
                is_alike = is_within_tiles(unit, target, action.full_damage_tiles) == is_near
                state.assume_tile(unit, home)
                if not is_alike and not is_known:
                    other_gain, is_known = self.gain(unit, action, target.id, NOWHERE, stand), True
                self.offer_from(
                    unit, action, target.id, NOWHERE, stand, picker, gain if is_alike else other_gain
                )
