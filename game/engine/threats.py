"""Who could attack where: a unit's attack zone, the danger layer, and the risk on one tile."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.blow import Blow
from game.engine.board import DIRECTIONS, STRAIGHT, step_cost
from game.engine.discs import Discs
from game.engine.flood import ALL_UNITS, UNREACHED, Flood
from game.engine.legality import default_attack, reaches_anywhere
from game.engine.order import Action
from game.engine.rules import Kind
from game.engine.state import State, opponent
from game.engine.tileset import TileSet
from game.engine.unit import NOBODY, Unit

SAFE: Final = -1


class Threats:
    """Units of one kind share their floods, so an army costs little more than its widest-ranging unit."""

    def __init__(self, state: State, walk: Flood, strike: Flood) -> None:
        self.state = state
        self.walk = walk
        self.strike = strike
        self.discs = Discs(state.board)
        self.stands = TileSet(state.board)  # where the attackers can stand
        self.zone = TileSet(state.board)  # the result: what they can attack
        self.damage = vec[i64]([SAFE] * len(state.units))  # the result of `assess`, by attacker
        self.attacker = Unit(NOBODY, Kind(0), 1)
        self.victim = Unit(NOBODY, Kind(0), 1)
        self.blow = Blow()

    def of_unit(self, unit: Unit) -> None:
        """Fills `stands` with the unit's reach, and `zone` with what it could attack after moving."""
        self.zone.clear()
        self.walk.run(unit.tile, unit.mp, ALL_UNITS, unit.tile)
        self.collect_stands()
        if default_attack(unit) is not Action.NONE:
            self.mark(unit.kind, unit.can_shoot())

    def is_target(self, unit: Unit, other: Unit) -> bool:
        """After `of_unit`: whether it could attack the other this turn."""
        action = default_attack(unit)
        if action is Action.NONE or not other.is_enemy_of(unit):
            return False
        return reaches_anywhere(self.state, action) or self.zone.has(other.tile)

    def of_side(self, side: i64, leaving: i64) -> None:
        """Fills `zone` with the danger layer. The side's own units do not block, nor the one on `leaving`."""
        self.zone.clear()
        for kind in self.state.kinds:
            self.of_group(side, kind, False, leaving)
            if kind.shoots:
                self.of_group(side, kind, True, leaving)

    def of_group(self, side: i64, kind: Kind, shooting: bool, leaving: i64) -> None:
        self.walk.begin(kind.movement_speed, opponent(side), leaving)
        for unit in self.state.units:
            if is_in_group(unit, side, kind, shooting):
                self.walk.add_source(unit.tile)
        self.walk.spread(kind.movement_speed)
        self.collect_stands()
        self.mark(kind, shooting)

    def collect_stands(self) -> None:
        self.stands.clear()
        for index in range(self.walk.count):
            if self.walk.is_open(self.walk.tile(index)):
                self.stands.add(self.walk.tile(index))

    def mark(self, kind: Kind, shooting: bool) -> None:
        """Adds to `zone` what can be attacked from `stands`, past the units that blocked the walk there."""
        if shooting:
            self.discs.cover(self.stands, kind.full_damage_tiles, self.zone)
            return
        if self.state.rules.unlimited_range:
            self.discs.cover(self.stands, UNREACHED, self.zone)
            return
        self.strike.begin(kind.attack_range, self.state.attack_blockers(self.walk.blockers), self.walk.ghost)
        for index in range(self.stands.count):
            self.strike.add_source(self.stands.tile(index))
        self.strike.spread(kind.attack_range)
        for index in range(self.strike.count):
            if not self.stands.has(self.strike.tile(index)):
                self.zone.add(self.strike.tile(index))
        # Nobody attacks the tile it stands on, so a stand is in the zone only if another has it in range.
        if self.stands.count == 1:
            return
        for index in range(self.stands.count):
            tile = self.stands.tile(index)
            if self.has_stand_beside(tile, kind.attack_range) or self.has_far_stand(tile, kind.attack_range):
                self.zone.add(tile)

    def has_far_stand(self, tile: i64, attack_range: i64) -> bool:
        """For the tile of a unit that cannot step. Floods `strike` only as far as the nearest other stand."""
        strike = self.strike
        strike.begin(attack_range, strike.blockers, strike.ghost)
        strike.add_source(tile)
        seen: i64 = 1
        while not strike.is_finished():
            strike.spread(strike.settled + STRAIGHT)
            for index in range(seen, strike.count):
                if self.stands.has(strike.tile(index)):
                    return True
            seen = strike.count
        return False

    def has_stand_beside(self, tile: i64, attack_range: i64) -> bool:
        board = self.state.board
        for direction in range(i64(DIRECTIONS)):
            in_range = step_cost(direction) <= attack_range and board.allows_step(tile, direction)
            if in_range and self.stands.has(tile + board.offsets[direction]):
                return True
        return False

    def assess(self, unit: Unit, tile: i64, attacking: bool) -> None:
        """Fills `damage` with what each enemy could usually do next turn to the unit, were it on the tile."""
        victim = self.victim
        victim.copy_from(unit)
        victim.tile, victim.x, victim.y = tile, self.state.board.x_of(tile), self.state.board.y_of(tile)
        victim.guarded = unit.kind.can_guard() and not (attacking or unit.attacked)
        for other in self.state.units:
            self.damage[other.id] = SAFE
        for kind in self.state.kinds:
            self.assess_group(kind, False, unit.tile)
            if kind.shoots:
                self.assess_group(kind, True, unit.tile)

    def assess_group(self, kind: Kind, shooting: bool, leaving: i64) -> None:
        side, flooded = opponent(self.victim.side), False
        for enemy in self.state.units:
            if not is_in_group(enemy, side, kind, shooting):
                continue
            if not flooded:
                self.flood_back(kind, shooting, leaving)
                flooded = True
            near = self.walk.cost(enemy.tile) != UNREACHED
            self.attacker.copy_from(enemy)
            self.attacker.refresh()
            action = default_attack(self.attacker)
            if near or reaches_anywhere(self.state, action):
                self.blow.aim(enemy, action, self.victim)
                self.blow.long_shot = shooting and not near
                blows = min(kind.shots, enemy.arrows) if shooting else i64(1)
                self.damage[enemy.id] = blows * self.blow.usual_amount()

    def flood_back(self, kind: Kind, shooting: bool, leaving: i64) -> None:
        """Floods `walk` outward from the tiles that have the victim in range; paths run both ways."""
        victim = self.victim
        self.stands.clear()
        self.stands.add(victim.tile)
        self.zone.clear()
        self.walk.begin(kind.movement_speed, victim.side, leaving)
        self.walk.close(victim.tile)
        self.mark(kind, shooting)
        for index in range(self.zone.count):
            tile = self.zone.tile(index)
            if tile != victim.tile and self.walk.is_open(tile):
                self.walk.add_source(tile)
        self.walk.spread(kind.movement_speed)


def is_in_group(unit: Unit, side: i64, kind: Kind, shooting: bool) -> bool:
    return unit.side == side and unit.kind is kind and unit.is_alive() and (unit.arrows > 0) == shooting
