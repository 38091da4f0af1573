"""Where one unit can walk, and how good each of those tiles is to stand on."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.bearings import Bearings
from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.goals import (
    FAR,
    VICTORY,
    is_sheltered,
    pace_of,
)
from game.engine.ai.profiles import exposure
from game.engine.ai.stance import CHARGING, SHELTERED, STEADY, Stance
from game.engine.ai.threat_map import ThreatMap
from game.engine.board import NOWHERE, STRAIGHT
from game.engine.conditions import is_in
from game.engine.engine import Engine
from game.engine.movement import gait_of
from game.engine.tileset import TileSet
from game.engine.unit import NOBODY, Unit
from game.engine.words import ANYWHERE, ARMOR, EVASION, TURN_END

LONGEST_WALK: Final = 70  # in MP, in one order; a faster unit takes several
MOST_DAMAGE: Final = 1 << 31  # that is feared, which keeps its product with a stake within an i64
JITTER: Final = 63  # settles ties by the match's seed
# As percentages of a unit's worth.
ERRAND: Final = 25  # a turn's walk toward where a goal wants it, beyond its haste
AURA: Final = 8  # each unit that its aura touches
MOST_IN_AURA: Final = 5
LEAST_STAKE: Final = 2048  # so that even the weakest unit's step forward outweighs the jitter


def stride_of(unit: Unit) -> i64:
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
        self.bearings = Bearings(engine.state, evaluation, sight, budget)
        self.stance: Stance = STEADY  # of the side
        self.mood: Stance = STEADY  # and of that unit
        self.salt: i64 = 0
        self.unit = engine.state.stand_in()  # the one that was surveyed
        self.stride: i64 = 0
        self.count: i64 = 0  # how many of the tiles in `reach` are within the stride
        self.haven: i64 = NOWHERE  # the best of them to rest on
        self.stake: i64 = 0  # a hundredth of the unit's worth
        self.exposed: i64 = 0  # its `exposure` if it attacks
        self.guarded: i64 = 0  # and if it does not
        self.has_extras = False  # whether anything but the enemy makes one tile better than another
        self.bare: i64 = 0  # and as it is, if that is another on another tile; else 0

    def start_turn(self, stance: Stance, salt: i64) -> None:
        self.stance, self.salt = stance, salt
        self.threats.forget()
        self.bearings.start_turn()

    def survey(self, unit: Unit) -> None:
        """The approach field must cover the unit, if it seeks contact."""
        state, profile = self.state, self.evaluation.profile(unit)
        self.unit, self.stride = unit, stride_of(unit)
        self.has_extras = len(state.rules.goals) > 0 or len(state.rules.terrains) > 0 or profile.aura_span > 0
        self.mood = (
            CHARGING if unit.origin.charges else SHELTERED if is_sheltered(state, unit) else self.stance
        )
        self.bearings.survey(unit, self.stride, self.mood)
        if not state.rules.unlimited_range:
            self.threats.cover(unit, self.longest_walk() + profile.leap)
        self.measure_exposure(unit)
        self.planner.survey(unit, self.stride)
        self.count = self.reach.count
        self.budget.spend(2 * self.count + len(state.units))
        self.stake = max(self.evaluation.of(state, unit) // 100, i64(LEAST_STAKE))

    def measure_exposure(self, unit: Unit) -> None:
        state = self.state
        self.exposed = self.guarded = exposure(state, unit)
        is_placed = state.rules.is_positional and unit.kind.changed & (ARMOR | EVASION) != 0
        self.bare = self.exposed if is_placed else i64(0)
        if unit.kind.moments & TURN_END != 0:
            state.outcomes.begin(0, NOBODY)
            self.referee.begin_trial(unit, unit.tile, 0)
            self.exposed = exposure(state, unit)
            self.referee.turns.finish(unit)
            self.guarded = exposure(state, unit)
            state.rewind()

    def longest_walk(self) -> i64:
        """As a plain distance."""
        return gait_of(self.state, self.unit).plain_span(self.stride)

    def can_stand(self, tile: i64) -> bool:
        return self.planner.can_stand(tile, self.stride)

    def to_rest_on(self, tile: i64) -> i64:
        """The score of a tile to end the turn on. After an attack, only safety counts."""
        score = self.jitter(tile) - self.peril(tile, self.guarded) * self.mood.fear
        if self.has_extras:
            score += self.extras(tile, 0, self.guarded)
        if self.unit.attacked:
            return score
        return score + self.progress(tile) * self.mood.haste

    def to_attack_from(self, tile: i64) -> i64:
        """MP that are left to withdraw with take up to two thirds off the peril."""
        peril, cost = self.peril(tile, self.exposed), self.reach.cost(tile)
        if self.state.rules.move_after_attack and self.stride > 0:
            peril = peril * (self.stride + 2 * cost) // (3 * self.stride)
        score = self.stake * self.mood.zeal - peril * self.mood.fear_striking
        if self.has_extras:
            score += self.extras(
                tile, self.stride - cost if self.state.rules.move_after_attack else i64(0), self.exposed
            )
        return score - cost * JITTER + self.jitter(tile)

    def extras(self, tile: i64, mp: i64, exposed: i64) -> i64:
        """What goals, terrain and its own aura add, with these points left to go on with."""
        state, evaluation, unit = self.state, self.evaluation, self.unit
        total, home = self.aura_gain(tile), unit.tile
        if state.board.terrain_at(tile) != 0 and mp < STRAIGHT:
            state.imagine(unit, tile)
            total += evaluation.strength(state, unit)
            state.imagine(unit, NOWHERE)
            total -= evaluation.strength(state, unit)
            state.imagine(unit, home)
        meaning = evaluation.meaning(state, unit, tile, mp)
        if meaning > 0 and meaning < evaluation.mean_worth * VICTORY // 100:  # it has to live to tell
            doom = min(self.damage_at(tile, exposed) // unit.health, i64(100))
            meaning -= meaning * doom // (i64(200) if self.mood is CHARGING else i64(110))
        errand = self.bearings.errand
        if errand != FAR:
            left, pull = max(i64(0), self.bearings.errand_from(tile) - mp), self.mood.haste + ERRAND
            total += evaluation.profile(unit).worth // 100 * pull * (errand - left) // pace_of(unit)
        return total + meaning

    def aura_gain(self, tile: i64) -> i64:
        state, span, count = self.state, self.evaluation.profile(self.unit).aura_span, i64(0)
        if span > 0 and span != ANYWHERE:
            for other in state.units:
                is_touched = (
                    is_in(self.unit.kind.auras[0].group, other, self.unit) and other.id != self.unit.id
                )
                count += i64(is_touched and state.distance(other, tile) <= span)
            self.budget.spend(len(state.units) // 4)
        return self.stake * AURA * min(count, i64(MOST_IN_AURA))

    def progress(self, tile: i64) -> i64:
        """Up to `stake`, for a whole turn's walk."""
        pace = min(pace_of(self.unit), i64(LONGEST_WALK))
        return self.stake * self.bearings.advance(tile, self.mood.line) // pace

    def peril(self, tile: i64, exposed: i64) -> i64:
        """Up to `stake`. It is half of that where the enemy could just kill the unit."""
        damage = self.damage_at(tile, exposed)
        if damage <= self.mood.nerve * self.unit.health:
            return 0
        return self.stake * damage // (damage + 100 * self.unit.health)

    def damage_at(self, tile: i64, exposed: i64) -> i64:
        """In hundredths of a point."""
        damage = min(self.threats.at(tile) * exposed // 100, i64(MOST_DAMAGE))
        if damage > 0 and self.bare > 0:
            home = self.unit.tile
            self.state.imagine(self.unit, tile)
            damage = damage * exposure(self.state, self.unit) // self.bare
            self.state.imagine(self.unit, home)
        return min(damage, i64(MOST_DAMAGE))

    def jitter(self, tile: i64) -> i64:
        if tile == self.unit.tile:
            return JITTER + 1
        return ((tile * self.salt) >> 16) & JITTER
