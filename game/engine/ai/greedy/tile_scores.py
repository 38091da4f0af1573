"""Where one unit can walk, and how good each of those tiles is to stand on."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import (
    FAR,
    VICTORY,
    is_sheltered,
    pace_of,
)
from game.engine.ai.greedy.navigator import Navigator
from game.engine.ai.greedy.stance import CHARGING, SHELTERED, STEADY, Stance
from game.engine.ai.greedy.threat_map import ThreatMap
from game.engine.ai.profiles import exposure
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE, STRAIGHT
from game.engine.grid.tileset import TileSet
from game.engine.mechanics.conditions import is_in
from game.engine.mechanics.movement import move_type_of
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import ANYWHERE, ARMOR, EVASION, TURN_END

LONGEST_WALK: Final = 70  # in MP, in one order; a faster unit takes several
MAX_FEARED_DAMAGE: Final = 1 << 31  # so that its product with a stake fits an i64
JITTER: Final = 63  # settles ties by the match's seed
# As percentages of a unit's worth.
GOAL_PULL: Final = 25  # a turn's walk toward where a goal wants it, beyond its haste
AURA: Final = 8  # each unit that its aura touches
MAX_IN_AURA: Final = 5
MIN_STAKE: Final = 2048  # so that even the weakest unit's step forward outweighs the jitter


def walk_mp_of(unit: Unit) -> i64:
    return min(unit.mp, i64(LONGEST_WALK))


class TileScores:
    def __init__(self, engine: Engine, evaluation: Evaluation, sight: i64, budget: Budget) -> None:
        """Enemies further off than `sight` MP draw nobody toward them."""
        self.state = engine.state
        self.planner = engine.planner
        self.referee = engine.referee
        self.evaluation = evaluation
        self.budget = budget
        self.reach = engine.planner.reach
        self.stands: TileSet = engine.threats.stands  # free for whoever scores moves
        self.threats = ThreatMap(engine.state, evaluation, self.reach, engine.planner.probe, budget)
        self.navigator = Navigator(engine.state, evaluation, sight, budget)
        self.stance: Stance = STEADY  # of the side
        self.unit_stance: Stance = STEADY  # of the surveyed unit
        self.noise_seed: i64 = 0
        self.unit = engine.state.spare_unit()  # the one that was surveyed
        self.walk_mp: i64 = 0
        self.count: i64 = 0  # how many of the tiles in `reach` are within `walk_mp`
        self.best_rest: i64 = NOWHERE  # the best of them to rest on
        self.stake: i64 = 0  # a hundredth of the unit's worth
        self.exposed: i64 = 0  # its `exposure` if it attacks
        self.guarded: i64 = 0  # its `exposure` if it does not
        self.has_extras = False  # whether anything but the enemy makes one tile better than another
        self.bare: i64 = 0  # its present `exposure` if that depends on the tile, else 0

    def start_turn(self, stance: Stance, noise_seed: i64) -> None:
        self.stance, self.noise_seed = stance, noise_seed
        self.threats.forget()
        self.navigator.start_turn()

    def survey(self, unit: Unit) -> None:
        """The approach field must cover the unit, if it seeks contact."""
        state, profile = self.state, self.evaluation.profile(unit)
        self.unit, self.walk_mp = unit, walk_mp_of(unit)
        self.has_extras = len(state.rules.goals) > 0 or len(state.rules.terrains) > 0 or profile.aura_span > 0
        self.unit_stance = (
            CHARGING if unit.origin.charges else SHELTERED if is_sheltered(state, unit) else self.stance
        )
        self.navigator.survey(unit, self.walk_mp, self.unit_stance)
        if not state.rules.unlimited_range:
            self.threats.cover(unit, self.longest_walk() + profile.leap)
        self.measure_exposure(unit)
        self.planner.survey(unit, self.walk_mp)
        self.count = self.reach.count
        self.budget.spend(2 * self.count + len(state.units))
        self.stake = max(self.evaluation.of(state, unit) // 100, i64(MIN_STAKE))

    def measure_exposure(self, unit: Unit) -> None:
        state = self.state
        self.exposed = self.guarded = exposure(state, unit)
        is_placed = state.rules.is_positional and unit.kind.changed & (ARMOR | EVASION) != 0
        self.bare = self.exposed if is_placed else i64(0)
        if unit.kind.moments & TURN_END != 0:
            state.outcomes.begin(0, NOBODY)
            self.referee.begin_dry_run(unit, unit.tile, 0)
            self.exposed = exposure(state, unit)
            self.referee.turns.finish(unit)
            self.guarded = exposure(state, unit)
            state.rewind()

    def longest_walk(self) -> i64:
        """The plain distance that the surveyed unit's walk can cover."""
        return move_type_of(self.state, self.unit).plain_span(self.walk_mp)

    def can_stand(self, tile: i64) -> bool:
        return self.planner.can_stand(tile, self.walk_mp)

    def to_rest_on(self, tile: i64) -> i64:
        """The score of a tile to end the turn on. After an attack, only safety counts."""
        score = self.jitter(tile) - self.danger(tile, self.guarded) * self.unit_stance.caution
        if self.has_extras:
            score += self.extras(tile, 0, self.guarded)
        if self.unit.attacked:
            return score
        return score + self.progress(tile) * self.unit_stance.haste

    def to_attack_from(self, tile: i64) -> i64:
        """MP that are left to withdraw with take up to two thirds off the danger."""
        danger, cost = self.danger(tile, self.exposed), self.reach.cost(tile)
        if self.state.rules.move_after_attack and self.walk_mp > 0:
            danger = danger * (self.walk_mp + 2 * cost) // (3 * self.walk_mp)
        score = self.stake * self.unit_stance.aggression - danger * self.unit_stance.attack_caution
        if self.has_extras:
            score += self.extras(
                tile, self.walk_mp - cost if self.state.rules.move_after_attack else i64(0), self.exposed
            )
        return score - cost * JITTER + self.jitter(tile)

    def extras(self, tile: i64, mp: i64, exposed: i64) -> i64:
        """What goals, terrain and its own aura add, with these points left to go on with."""
        state, evaluation, unit = self.state, self.evaluation, self.unit
        total, home = self.aura_gain(tile), unit.tile
        if state.board.terrain_at(tile) != 0 and mp < STRAIGHT:
            state.assume_tile(unit, tile)
            total += evaluation.strength(state, unit)
            state.assume_tile(unit, NOWHERE)
            total -= evaluation.strength(state, unit)
            state.assume_tile(unit, home)
        goal_value = evaluation.goal_value(state, unit, tile, mp)
        if goal_value > 0 and goal_value < evaluation.mean_worth * VICTORY // 100:  # it must survive to score
            doom = min(self.damage_at(tile, exposed) // unit.health, i64(100))
            goal_value -= goal_value * doom // (i64(200) if self.unit_stance is CHARGING else i64(110))
        goal_distance = self.navigator.goal_distance
        if goal_distance != FAR:
            left, pull = (
                max(i64(0), self.navigator.goal_distance_from(tile) - mp),
                self.unit_stance.haste + GOAL_PULL,
            )
            total += evaluation.profile(unit).worth // 100 * pull * (goal_distance - left) // pace_of(unit)
        return total + goal_value

    def aura_gain(self, tile: i64) -> i64:
        state, span, count = self.state, self.evaluation.profile(self.unit).aura_span, i64(0)
        if span > 0 and span != ANYWHERE:
            for other in state.units:
                is_touched = (
                    is_in(self.unit.kind.auras[0].group, other, self.unit) and other.id != self.unit.id
                )
                count += i64(is_touched and state.distance(other, tile) <= span)
            self.budget.spend(len(state.units) // 4)
        return self.stake * AURA * min(count, i64(MAX_IN_AURA))

    def progress(self, tile: i64) -> i64:
        """Up to `stake`, for a whole turn's walk."""
        pace = min(pace_of(self.unit), i64(LONGEST_WALK))
        return self.stake * self.navigator.advance(tile, self.unit_stance.line) // pace

    def danger(self, tile: i64, exposed: i64) -> i64:
        """Up to `stake`. It is half of that where the enemy could just kill the unit."""
        damage = self.damage_at(tile, exposed)
        if damage <= self.unit_stance.risk_tolerance * self.unit.health:
            return 0
        return self.stake * damage // (damage + 100 * self.unit.health)

    def damage_at(self, tile: i64, exposed: i64) -> i64:
        """In hundredths of a point."""
        damage = min(self.threats.at(tile) * exposed // 100, i64(MAX_FEARED_DAMAGE))
        if damage > 0 and self.bare > 0:
            home = self.unit.tile
            self.state.assume_tile(self.unit, tile)
            damage = damage * exposure(self.state, self.unit) // self.bare
            self.state.assume_tile(self.unit, home)
        return min(damage, i64(MAX_FEARED_DAMAGE))

    def jitter(self, tile: i64) -> i64:
        if tile == self.unit.tile:
            return JITTER + 1
        return ((tile * self.noise_seed) >> 16) & JITTER
