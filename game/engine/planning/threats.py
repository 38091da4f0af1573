"""Who could attack where: a unit's attack zone, the danger layer, and the risk on one tile."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.engine.grid.flood import ALL_UNITS
from game.engine.grid.tileset import TileSet
from game.engine.mechanics.events import EventKind
from game.engine.mechanics.legality import can_use, fallen_on
from game.engine.mechanics.movement import move_type_of
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.ranges import max_range, reaches_anywhere, varies_with_place
from game.engine.mechanics.referee import Referee
from game.engine.mechanics.stats import advance_to_next_turn
from game.engine.model.state import State, gap, opponent
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import ANYWHERE, DAMAGE, Action, Target
from game.engine.planning.attack_positions import AttackPositions
from game.engine.planning.planner import Planner
from game.engine.planning.zones import Zones, is_unbounded

SAFE: Final = -1


class Threats:
    """Units that are alike share their floods, so an army costs little more than its widest-ranging unit."""

    def __init__(self, state: State, referee: Referee, planner: Planner) -> None:
        self.state = state
        self.referee = referee
        self.planner = planner
        self.walk = planner.reach
        self.zones = Zones(state, planner.probe)
        self.positions = AttackPositions(state, planner.reach, planner.probe)
        self.stands: TileSet = self.zones.stands  # where the attackers can stand
        self.zone: TileSet = self.zones.zone  # the result: what they can attack
        self.damage = vec[i64]([SAFE] * len(state.units))  # the result of `assess`, by attacker
        self.leader = state.spare_unit()  # the first of a group, as it will be on its next turn
        self.follower = state.spare_unit()
        self.grouped = vec[i64]([0] * len(state.units))  # the stamp of the action for which it last was
        self.stamp: i64 = 0
        self.members = vec[i64]([NOBODY] * len(state.units))
        self.size: i64 = 0
        self.has_acted = False  # the victim of `assess`, by the end of its turn
        self.has_attacked = False

    def of_unit(self, unit: Unit) -> None:
        """Fills `stands` with the unit's reach, and `zone` with what it could attack after moving."""
        self.zone.clear()
        self.walk.run_walk(unit.tile, unit.mp, ALL_UNITS, move_type_of(self.state, unit))
        self.collect_stands()
        for action in unit.kind.actions:
            if (
                action.is_attack
                and can_use(self.state, unit, action)
                and not is_unbounded(self.state, action)
            ):
                self.zones.add(unit, action, ALL_UNITS, unit.tile)

    def is_target(self, unit: Unit, other: Unit) -> bool:
        """After `of_unit`: whether it could attack the other this turn."""
        if not other.is_enemy_of(unit):
            return False
        state, is_in_zone = self.state, self.zone.has(other.tile)
        for action in unit.kind.actions:
            is_near = (
                is_in_zone
                or is_unbounded(state, action)
                or (action.needs_target() and reaches_anywhere(state, action))
            )
            if action.is_attack and is_near and can_use(state, unit, action):
                is_area = action.area > 0 and action.area != ANYWHERE and action.target is not Target.ENEMY
                if is_area or self.planner.plan_on(unit, action, other, unit.mp) is Refusal.NONE:
                    return True
        return False

    def of_side(self, side: i64, leaving: i64) -> None:
        """Fills `zone` with the danger layer. The side's own units do not block, nor the one on `leaving`."""
        self.zone.clear()
        for kind in self.state.kinds:
            for action in kind.actions:
                self.stamp += 1
                for unit in self.state.units:
                    is_drawn = (
                        unit.kind is kind and unit.side == side and not is_unbounded(self.state, action)
                    )
                    if is_drawn and self.form_group(unit, action):
                        self.add_group(action, leaving)

    def add_group(self, action: Action, leaving: i64) -> None:
        leader = self.leader
        self.walk.begin_walk(
            leader.mp, opponent(leader.side), leaving, move_type_of(self.state, leader), False
        )
        for index in range(self.size):
            self.walk.add_source(self.state.units[self.members[index]].tile)
        self.walk.spread(leader.mp)
        self.collect_stands()
        self.zones.add(leader, action, opponent(leader.side), leaving)

    def form_group(self, first: Unit, action: Action) -> bool:
        """Fills `members` with the ungrouped units that will move and attack as `first` does next turn."""
        state, leader, follower = self.state, self.leader, self.follower
        if self.grouped[first.id] == self.stamp or not self.will_have(first, action, leader):
            return False
        most, is_alone = max_range(state, leader, action), self.differs_by_tile(action)
        self.size = 0
        for index in range(first.id, first.id + 1 if is_alone else i64(len(state.units))):
            unit = state.units[index]
            is_alike = (
                unit.kind is first.kind and unit.side == first.side and self.will_have(unit, action, follower)
            )
            if (
                is_alike
                and follower.mp == leader.mp
                and move_type_of(state, follower) is move_type_of(state, leader)
                and max_range(state, follower, action) == most
            ):
                self.grouped[unit.id] = self.stamp
                self.members[self.size] = unit.id
                self.size += 1
        return True

    def differs_by_tile(self, action: Action) -> bool:
        """Whether the leader's attack depends on its tile, so that it cannot be measured from the target."""
        return action.is_placed or varies_with_place(self.state, self.leader, action)

    def will_have(self, unit: Unit, action: Action, rested: Unit) -> bool:
        if not action.is_attack or not unit.is_alive():
            return False
        rested.copy_from(unit)
        advance_to_next_turn(self.state, rested)
        return can_use(self.state, rested, action)

    def collect_stands(self) -> None:
        self.stands.clear()
        for index in range(self.walk.count):
            if self.walk.is_open(self.walk.tile(index)):
                self.stands.add(self.walk.tile(index))

    def assess(self, unit: Unit, tile: i64, attacking: bool) -> None:
        """Fills `damage` with what each enemy could usually do next turn to the unit, were it on the tile."""
        state, victim = self.state, self.state.units[unit.id]
        self.has_acted, self.has_attacked = unit.acted or attacking, unit.attacked or attacking
        for other in state.units:
            self.damage[other.id] = SAFE
        for kind in state.kinds:
            for action in kind.actions:
                self.stamp += 1
                for enemy in state.units:
                    if enemy.kind is kind and enemy.side != unit.side and self.form_group(enemy, action):
                        self.assess_group(action, victim, tile)

    def assess_group(self, action: Action, victim: Unit, tile: i64) -> None:
        state = self.state
        is_anywhere = is_unbounded(state, action) or (action.range == ANYWHERE and action.needs_target())
        if self.needs_search(action, is_anywhere):
            for index in range(self.size):
                self.assess_forward(state.units[self.members[index]], action, victim, tile)
            return
        if not is_unbounded(state, action):
            self.flood_back(action, victim, tile)
        for index in range(self.size):
            enemy = state.units[self.members[index]]
            is_near = not is_unbounded(state, action) and self.walk.has(enemy.tile)
            if is_near or is_anywhere:
                stand = self.stand_of(enemy) if is_near else enemy.tile
                damage = self.usual_damage(enemy, stand, action, victim, tile, tile)
                self.damage[enemy.id] = max(self.damage[enemy.id], damage)

    def needs_search(self, action: Action, is_anywhere: bool) -> bool:
        """Whether it matters from which tile in range the leader attacks, or at what it aims."""
        if self.state.rules.unlimited_range:
            return False
        is_stronger_somewhere = self.leader.kind.changed & DAMAGE != 0 and self.state.rules.is_positional
        is_conditional = len(action.place_conditions) > 0 or action.needs_room()
        is_aim_free = action.area > 0 and not is_anywhere
        return is_aim_free or is_conditional or is_stronger_somewhere or self.differs_by_tile(action)

    def assess_forward(self, enemy: Unit, action: Action, victim: Unit, tile: i64) -> None:
        positions = self.positions
        self.will_have(enemy, action, self.follower)
        positions.find(self.follower, action, victim, tile)
        for index in range(positions.count):
            damage = self.usual_damage(
                enemy, positions.stands[index], action, victim, tile, positions.aims[index]
            )
            self.damage[enemy.id] = max(self.damage[enemy.id], damage)

    def flood_back(self, action: Action, victim: Unit, tile: i64) -> None:
        """Floods `walk` outward from the tiles that have the victim in range."""
        state, leader, home = self.state, self.leader, victim.tile
        self.stands.clear()
        self.stands.add(tile)
        if action.area > 0 and action.target is Target.ENEMY:
            state.assume_tile(victim, tile)
            for friend in state.units:
                if friend.is_ally_of(victim) and gap(friend, victim) <= action.area:
                    self.stands.add(friend.tile)
            state.assume_tile(victim, home)
        self.zone.clear()
        self.zones.add(leader, action, victim.side, home)
        self.walk.begin_walk(leader.mp, victim.side, home, move_type_of(state, leader), True)
        self.walk.close(tile)
        for index in range(self.zone.count):
            stand = self.zone.tile(index)
            if stand != tile and self.walk.is_open(stand):
                self.walk.add_source(stand)
        self.walk.spread(leader.mp)

    def stand_of(self, enemy: Unit) -> i64:
        """The tile in range that it would walk to."""
        tile = enemy.tile
        while self.walk.cost(tile) > 0:
            tile = self.walk.step_back(tile)
        return tile

    def usual_damage(self, enemy: Unit, stand: i64, action: Action, victim: Unit, tile: i64, aim: i64) -> i64:
        """By a dry run: the victim ends its turn on the tile, and the enemy attacks from its stand."""
        state, referee = self.state, self.referee
        state.outcomes.begin(0, NOBODY)
        referee.begin_dry_run(victim, tile, 0)
        victim.acted, victim.attacked = self.has_acted, self.has_attacked
        referee.turns.finish(victim)
        state.touch(enemy)
        advance_to_next_turn(state, enemy)
        state.lift(enemy)
        state.assume_tile(enemy, stand)
        uses, first = affordable_uses(enemy, action), referee.events.count
        target = victim.id if aim == tile or state.is_free(aim) else state.occupant(aim)
        if action.target is Target.FALLEN and action.needs_target():
            target = fallen_on(state, enemy.side, aim)
        referee.actions.use(enemy, action, target, aim if action.needs_target() else stand)
        damage: i64 = 0
        for index in range(first, referee.events.count):
            event = referee.events.slots[index]
            if event.kind is EventKind.STRUCK and event.target == victim.id:
                damage += event.amount
        state.rewind()
        return uses * damage


def affordable_uses(unit: Unit, action: Action) -> i64:
    """How often it can pay for the action in one turn."""
    uses = action.uses
    for cost in action.costs:
        price = cost.amount.of(unit.kind.capacities[cost.pool])
        if price > 0:
            uses = min(uses, unit.amount(cost.pool) // price)
    return uses
