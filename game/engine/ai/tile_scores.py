"""Where one unit can walk, and how good each of those tiles is to stand on."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.approach import ApproachField
from game.engine.ai.budget import Budget
from game.engine.ai.evaluation import Evaluation
from game.engine.ai.profiles import exposure
from game.engine.ai.stance import STEADY, Stance
from game.engine.ai.threat_map import ThreatMap
from game.engine.board import NOWHERE
from game.engine.engine import Engine
from game.engine.flood import UNREACHED
from game.engine.tileset import TileSet
from game.engine.unit import NOBODY, Unit
from game.engine.words import ARMOR, EVASION, TURN_END

LONGEST_WALK: Final = 70  # in MP, in one order; a faster unit takes several
JITTER: Final = 63  # settles ties by the match's seed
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
        self.threats = ThreatMap(engine.state, evaluation, engine.planner.probe, budget)
        self.approach = ApproachField(engine.state, evaluation, sight, budget)
        self.stance: Stance = STEADY
        self.salt: i64 = 0
        self.unit = engine.state.stand_in()  # the one that was surveyed
        self.stride: i64 = 0
        self.count: i64 = 0  # how many of the tiles in `reach` are within the stride
        self.haven: i64 = NOWHERE  # the best of them to rest on
        self.stake: i64 = 0  # a hundredth of the unit's worth
        self.distance: i64 = UNREACHED  # to the enemy, if the unit seeks contact
        self.exposed: i64 = 0  # its `exposure` if it attacks
        self.guarded: i64 = 0  # and if it does not
        self.bare: i64 = 0  # and as it is, if that is another on another tile; else 0

    def start_turn(self, stance: Stance, salt: i64) -> None:
        self.stance, self.salt = stance, salt
        self.threats.forget()
        self.approach.forget()

    def survey(self, unit: Unit) -> None:
        """The approach field must cover the unit, if it seeks contact."""
        state = self.state
        self.unit, self.stride = unit, stride_of(unit)
        if not state.rules.unlimited_range:
            self.threats.cover(unit, self.longest_walk())
        self.measure_exposure(unit)
        self.planner.survey(unit, self.stride)
        self.count = self.reach.count
        self.budget.spend(2 * self.count + len(state.units))
        self.stake = max(self.evaluation.of(unit) // 100, i64(LEAST_STAKE))
        is_seeking = self.evaluation.seeks_contact(state, unit)
        self.distance = self.approach.at(unit.tile) if is_seeking else i64(UNREACHED)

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
        return self.stride

    def can_stand(self, tile: i64) -> bool:
        return self.planner.can_stand(tile, self.stride)

    def to_rest_on(self, tile: i64) -> i64:
        """The score of a tile to end the turn on. After an attack, only safety counts."""
        score = self.jitter(tile) - self.peril(tile, self.guarded) * self.stance.fear
        if self.unit.attacked:
            return score
        return score + self.progress(tile) * self.stance.haste

    def to_attack_from(self, tile: i64) -> i64:
        """MP that are left to withdraw with take up to two thirds off the peril."""
        peril, cost = self.peril(tile, self.exposed), self.reach.cost(tile)
        if self.state.rules.move_after_attack and self.stride > 0:
            peril = peril * (self.stride + 2 * cost) // (3 * self.stride)
        score = self.stake * self.stance.zeal - peril * self.stance.fear_striking
        return score - cost * JITTER + self.jitter(tile)

    def progress(self, tile: i64) -> i64:
        """Up to `stake`, for a whole turn's walk."""
        if self.distance == UNREACHED:
            return 0
        left = min(self.approach.at(tile), self.distance + self.stride)
        pace = min(self.unit.kind.movement_speed, i64(LONGEST_WALK))
        return self.stake * (self.distance - left) // pace

    def peril(self, tile: i64, exposed: i64) -> i64:
        """Up to `stake`. It is half of that where the enemy could just kill the unit."""
        damage = self.threats.at(tile) * exposed // 100
        if damage == 0:
            return 0
        if self.bare > 0:
            home = self.unit.tile
            self.state.imagine(self.unit, tile)
            damage = damage * exposure(self.state, self.unit) // self.bare
            self.state.imagine(self.unit, home)
        return self.stake * damage // (damage + 100 * self.unit.health)

    def jitter(self, tile: i64) -> i64:
        if tile == self.unit.tile:
            return JITTER + 1
        return ((tile * self.salt) >> 16) & JITTER
