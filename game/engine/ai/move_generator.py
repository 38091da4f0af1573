"""Offers a move for each good way in which a unit can use an action: from which tile, and on what."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.appraiser import Appraiser
from game.engine.ai.goals import is_precious
from game.engine.ai.healers import Healers
from game.engine.ai.moves import WORST, Choice
from game.engine.ai.profiles import LONGEST_LEAP
from game.engine.ai.shortlist import Shortlist
from game.engine.ai.stance import whim_for
from game.engine.ai.tile_scores import TileScores
from game.engine.board import DIRECTIONS, NOWHERE
from game.engine.conditions import is_within_tiles
from game.engine.engine import Engine
from game.engine.flood import ALL_UNITS, UNREACHED
from game.engine.legality import aim_of, fits_place, has_action, target_refusal
from game.engine.order import Refusal
from game.engine.ranges import least_of, most_from, most_of, reaches_anywhere, varies_with_place
from game.engine.state import gap
from game.engine.unit import NOBODY, Unit
from game.engine.words import ANYWHERE, NONE, Action, Target

TARGETS: Final = 8
ENOUGH_WORK: Final = 20_000  # after this, a unit with a vast range settles for the target that it has
POOL_PRICE: Final = 40  # as a percentage of the best that the pool could buy
LEAST_POOL_PRICE: Final = 2  # as a percentage of the unit's worth
RANGE_SLACK: Final = 15  # in MP; what another tile may add to a range


class MoveGenerator:
    """Call `survey` for a unit, after that of the tile scores."""

    def __init__(self, engine: Engine, tiles: TileScores) -> None:
        self.state = engine.state
        self.planner = engine.planner
        self.probe = engine.planner.probe
        self.tiles = tiles
        self.budget = tiles.budget
        self.appraiser = Appraiser(engine, tiles.evaluation, tiles.budget)
        self.healers = Healers(engine.state, tiles.evaluation)
        self.targets = Shortlist(TARGETS)  # of ids or, for an action on a tile, of tiles

    def survey(self, unit: Unit) -> None:
        self.healers.survey(unit)
        prices, profile = self.appraiser.prices, self.tiles.evaluation.profile(unit)
        for pool in range(self.state.rules.pools):
            prices[pool] = 0
        for pool in range(self.state.rules.pools):
            if profile.priced[pool] != 0 and not unit.acted:
                prices[pool] = max(self.price_of(unit, pool), profile.worth * LEAST_POOL_PRICE // 100)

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
        appraiser = self.appraiser
        gain = appraiser.gain(unit, action, target, tile, stand)
        if (appraiser.to_others if action.is_attack else gain) <= 0:
            return i64(0) if action.jumps and gain == 0 else i64(WORST)
        if not action.may_stray():
            return gain
        gain += appraiser.to_others * self.tiles.mood.whim // 100 * whim_for(target, self.tiles.salt) // 256
        if self.menaces_a_ward(unit, self.state.units[target]):
            gain += appraiser.to_others
        distraction = self.healers.distraction(self.state.units[target], appraiser.usual_damage)
        gain += max(1 - appraiser.to_others, distraction)
        if unit.kind.pi_factor > 0 and self.state.has_friends(unit):
            return (
                i64(WORST)
                if unit.kind.pi_factor == 100
                else gain - 2 * abs(gain) * unit.kind.pi_factor // 100
            )
        return gain

    def menaces_a_ward(self, unit: Unit, enemy: Unit) -> bool:
        """Whether the enemy could get at a friend who must live. Harm to such a one counts twice."""
        if len(self.state.rules.goals) > 0:
            for friend in self.state.units:
                if friend.is_ally_of(unit) and gap(friend, enemy) <= self.tiles.threats.usual_span(enemy):
                    if is_precious(self.state, friend):
                        return True
        return False

    def offer(self, unit: Unit, action: Action, choice: Choice) -> None:
        if action.needs_room() and not action.jumps:
            self.offer_summons(unit, action, choice)
            return
        if not action.needs_target():
            self.offer_anywhere(
                unit, action, unit.id, NOWHERE, choice, self.gain(unit, action, unit.id, NOWHERE, unit.tile)
            )
            return
        self.pick_targets(unit, action)
        due = self.budget.work + ENOUGH_WORK
        for rank in range(self.targets.count):
            pick, gain = self.targets.ids[rank], self.targets.scores[rank]
            target = i64(NOBODY) if action.target is Target.TILE else pick
            tile = pick if action.target is Target.TILE else i64(NOWHERE)
            if reaches_anywhere(self.state, action) or (
                target == unit.id and least_of(self.state, action) == 0
            ):
                self.offer_anywhere(unit, action, target, tile, choice, gain)
            elif target != unit.id and self.offer_in_range(unit, action, target, tile, choice, gain):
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
        span = self.tiles.longest_walk() + most_of(state, unit, action)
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
        tiles, most = self.tiles, most_of(self.state, unit, action)
        self.budget.spend(tiles.count // 4)
        for index in range(tiles.count):
            stand = tiles.reach.tile(index)
            if tiles.reach.is_open(stand) and self.state.board.distance(stand, tile) <= most:
                return True
        return False

    def offer_summons(self, unit: Unit, action: Action, choice: Choice) -> None:
        """From the safest tile, onto the one in range that is nearest to an enemy."""
        state, around, stand = self.state, self.planner.range, self.tiles.haven
        most = min(most_from(state, unit, action, stand), i64(LONGEST_LEAP))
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
                unit, action, NOBODY, best, stand, choice, self.gain(unit, action, NOBODY, best, stand)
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
        self, unit: Unit, action: Action, target: i64, tile: i64, stand: i64, choice: Choice, gain: i64
    ) -> None:
        if gain > WORST and (action.is_attack or stand == unit.tile or not unit.guarding):
            tiles = self.tiles
            if action.jumps:
                score = gain + tiles.to_rest_on(tile) - tiles.reach.cost(stand) - tiles.stake
                score += tiles.stake * tiles.mood.zeal * i64(gain > 0 and action.is_attack)
            else:
                score = gain + (tiles.to_attack_from(stand) if action.is_attack else tiles.to_rest_on(stand))
            aim = aim_of(self.state, unit, target, tile)
            choice.offer(unit, stand, tiles.reach.cost(stand), action, target, aim, score)

    def offer_in_range(
        self, unit: Unit, action: Action, target: i64, tile: i64, choice: Choice, gain: i64
    ) -> bool:
        planner, tiles, found = self.planner, self.tiles, False
        planner.measure_range(unit, action, aim_of(self.state, unit, target, tile), tiles.stride)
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
            self.offer_from(unit, action, target, tile, stand, choice, gain)
        return found

    def offer_anywhere(
        self, unit: Unit, action: Action, target: i64, tile: i64, choice: Choice, gain: i64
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
                        choice,
                        self.gain(unit, action, target, tile, stand),
                    )
        elif action.full_damage_tiles != NONE and target != NOBODY:
            self.offer_near_and_far(unit, action, state.units[target], choice, gain)
        else:
            self.offer_from(unit, action, target, tile, tiles.haven, choice, gain)

    def offer_near_and_far(self, unit: Unit, action: Action, target: Unit, choice: Choice, gain: i64) -> None:
        """A step or two may turn a weakened blow into a full one. `gain` is from where the unit stands."""
        state, tiles, home = self.state, self.tiles, unit.tile
        is_near, other_gain, is_known = is_within_tiles(unit, target, action.full_damage_tiles), gain, False
        self.budget.spend(2 * tiles.count)
        for index in range(tiles.count):
            stand = tiles.reach.tile(index)
            if tiles.can_stand(stand):
                state.imagine(unit, stand)
                is_alike = is_within_tiles(unit, target, action.full_damage_tiles) == is_near
                state.imagine(unit, home)
                if not is_alike and not is_known:
                    other_gain, is_known = self.gain(unit, action, target.id, NOWHERE, stand), True
                self.offer_from(
                    unit, action, target.id, NOWHERE, stand, choice, gain if is_alike else other_gain
                )
