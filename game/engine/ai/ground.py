"""Where one unit can walk, and how good each of those tiles is to stand on."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.bearings import Bearings, seeks_contact
from game.engine.ai.danger import Danger
from game.engine.ai.effort import Effort
from game.engine.ai.stance import STEADY, Stance
from game.engine.ai.worth import Worth, exposure
from game.engine.engine import Engine
from game.engine.flood import ALL_UNITS, UNREACHED
from game.engine.rules import Kind
from game.engine.unit import NOBODY, Unit

LONGEST_WALK: Final = 70  # in MP, in one order; a faster unit takes several
JITTER: Final = 63  # settles ties by the match's seed
LEAST_STAKE: Final = 2048  # so that even the weakest unit's step forward outweighs the jitter


def stride_of(unit: Unit) -> i64:
    return min(unit.mp, i64(LONGEST_WALK))


class Ground:
    def __init__(self, engine: Engine, worth: Worth, sight: i64, effort: Effort) -> None:
        """Enemies further off than `sight` MP draw nobody toward them."""
        self.state = engine.state
        self.worth = worth
        self.effort = effort
        self.reach = engine.planner.reach
        self.danger = Danger(engine.state, engine.planner.probe, effort)
        self.bearings = Bearings(engine.state, sight, effort)
        self.stance: Stance = STEADY
        self.salt: i64 = 0
        self.unit = Unit(NOBODY, Kind(0), 1)  # a copy, to try things on
        self.stride: i64 = 0
        self.tiles: i64 = 0  # how many of the tiles in `reach` are within the stride
        self.stake: i64 = 0  # a hundredth of the unit's worth
        self.distance: i64 = UNREACHED  # to the enemy, if the unit seeks contact
        self.exposed: i64 = 0  # its `exposure` if it attacks
        self.guarded: i64 = 0  # and if it does not

    def start_turn(self, stance: Stance, salt: i64) -> None:
        self.stance, self.salt = stance, salt
        self.danger.forget()
        self.bearings.forget()

    def survey(self, unit: Unit) -> None:
        """The bearings must cover the unit, if it seeks contact."""
        self.stride = stride_of(unit)
        if not self.state.rules.unlimited_range:
            self.danger.cover(unit, self.stride)
        self.reach.begin(self.stride + unit.kind.attack_range, ALL_UNITS, unit.tile)
        self.reach.add_source(unit.tile)
        self.reach.spread(self.stride)
        self.tiles = self.reach.count
        self.effort.spend(2 * self.tiles + len(self.state.units))
        self.stake = max(self.worth.of(unit) // 100, i64(LEAST_STAKE))
        self.distance = self.bearings.at(unit.tile) if seeks_contact(unit) else i64(UNREACHED)
        self.unit.copy_from(unit)
        self.unit.guarded = False
        self.exposed = exposure(self.unit)
        self.unit.guarded = unit.kind.can_guard() and not unit.attacked
        self.guarded = exposure(self.unit)

    def can_stand(self, tile: i64) -> bool:
        return self.reach.cost(tile) <= self.stride and self.reach.is_open(tile)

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
        kind = self.unit.kind
        left = min(self.bearings.at(tile), self.distance + self.stride)
        pace = min(kind.movement_speed, i64(LONGEST_WALK))
        return self.stake * (self.distance - left) // pace

    def peril(self, tile: i64, exposed: i64) -> i64:
        """Up to `stake`. It is half of that where the enemy could just kill the unit."""
        damage = self.danger.at(tile) * exposed // 100
        if damage == 0:
            return 0
        return self.stake * damage // (damage + 100 * self.unit.health)

    def jitter(self, tile: i64) -> i64:
        if tile == self.unit.tile:
            return JITTER + 1
        return ((tile * self.salt) >> 16) & JITTER
