"""The strikes and shots open to a unit, and what each would gain."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.ground import Ground
from game.engine.ai.moves import Menu
from game.engine.ai.shortlist import Shortlist
from game.engine.ai.worth import exposure, mean_damage
from game.engine.blow import is_long_shot
from game.engine.engine import Engine
from game.engine.flood import NO_UNITS, UNREACHED
from game.engine.order import Action
from game.engine.state import gap
from game.engine.unit import Unit

TARGETS: Final = 8
FRIENDS: Final = 16
NEARBY: Final = 70  # in MP
ENOUGH_LOOKS: Final = 20_000  # after these, a unit with a vast range settles for the target that it has


class Attacks:
    def __init__(self, engine: Engine, ground: Ground) -> None:
        self.state = engine.state
        self.probe = engine.planner.probe
        self.ground = ground
        self.worth = ground.worth
        self.targets = Shortlist(TARGETS)
        self.friends = Shortlist(FRIENDS)  # the nearest that have yet to act
        self.in_melee = False  # whether a friend nearby has attacked in this round

    def look_round(self, unit: Unit) -> None:
        self.friends.clear()
        self.in_melee = False
        for friend in self.state.units:
            if friend.is_ally_of(unit) and friend.id != unit.id and gap(unit, friend) <= NEARBY:
                self.in_melee = self.in_melee or friend.attacked
                if friend.has_action():
                    self.friends.offer(friend.id, -gap(unit, friend))

    def gain(self, unit: Unit, action: Action, target: Unit) -> i64:
        """A blow counts for more if friends can finish what it starts, and for less if it is overkill."""
        stance = self.ground.stance
        harm = self.worth.harm(unit, action, target)
        damage = self.worth.blow.usual_amount()
        if damage > target.health:
            harm -= harm * stance.waste * (damage - target.health) // (100 * damage)
        elif 0 < damage < target.health and self.friends_can_deal(target, target.health - damage):
            share = self.worth.of(target) * damage // target.health
            harm += (share - harm) * stance.focus // 100
        return harm

    def friends_can_deal(self, target: Unit, damage: i64) -> bool:
        """Reckoned as if nothing stood in their way."""
        total: i64 = 0
        for index in range(self.friends.count):
            friend = self.state.units[self.friends.ids[index]]
            anywhere = self.state.rules.unlimited_range or friend.can_shoot() or friend.can_smite()
            if anywhere or gap(friend, target) <= friend.mp + friend.kind.attack_range:
                total += mean_damage(friend.kind)
        return total * exposure(target) >= damage * 100 * 100

    def offer_strikes(self, unit: Unit, menu: Menu) -> None:
        ground, probe = self.ground, self.probe
        self.pick_targets(unit)
        due, found = ground.effort.looks + ENOUGH_LOOKS, False
        for rank in range(self.targets.count):
            target, gain = self.state.units[self.targets.ids[rank]], self.targets.scores[rank]
            if self.state.rules.unlimited_range:
                menu.offer(unit, unit.tile, 0, Action.STRIKE, target, gain + ground.to_attack_from(unit.tile))
                continue
            probe.run(target.tile, unit.kind.attack_range, self.state.attack_blockers(), unit.tile)
            ground.effort.spend(2 * probe.count + FRIENDS)
            for index in range(probe.count):
                tile = probe.tile(index)
                if ground.can_stand(tile):
                    score = gain + ground.to_attack_from(tile)
                    menu.offer(unit, tile, ground.reach.cost(tile), Action.STRIKE, target, score)
                    found = True
            if found and ground.effort.looks > due:
                return

    def pick_targets(self, unit: Unit) -> None:
        """The best of the enemies that a walk and a strike might reach."""
        rules, span = self.state.rules, self.ground.stride + unit.kind.attack_range
        flood = self.probe if rules.shoot_over_units else self.ground.reach
        flooded = False
        self.targets.clear()
        for enemy in self.state.units:
            if not enemy.is_enemy_of(unit):
                continue
            if not rules.unlimited_range:
                if gap(unit, enemy) > span:
                    continue
                if not flooded:
                    if rules.shoot_over_units:
                        flood.run(unit.tile, span, NO_UNITS, unit.tile)
                    flood.spread(span)
                    self.ground.effort.spend(flood.count)
                    flooded = True
                if flood.cost(enemy.tile) == UNREACHED:
                    continue
            self.targets.offer(enemy.id, self.gain(unit, Action.STRIKE, enemy))

    def offer_shots(self, unit: Unit, menu: Menu) -> None:
        """From any tile, as a step or two may turn a long shot into a full one."""
        ground, board, shooter = self.ground, self.state.board, self.ground.unit
        self.targets.clear()
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit):
                self.targets.offer(enemy.id, self.worth.harm(unit, Action.SHOOT, enemy))
        ground.effort.spend(2 * len(self.state.units) + self.targets.count * (2 * ground.tiles + FRIENDS))
        for rank in range(self.targets.count):
            target = self.state.units[self.targets.ids[rank]]
            shooter.x, shooter.y = target.x, target.y
            full_gain = self.gain(shooter, Action.SHOOT, target)
            shooter.x += unit.kind.full_damage_tiles + 1
            long_gain = self.gain(shooter, Action.SHOOT, target)
            for index in range(ground.tiles):
                tile = ground.reach.tile(index)
                if ground.can_stand(tile):
                    shooter.x, shooter.y = board.x_of(tile), board.y_of(tile)
                    gain = long_gain if is_long_shot(shooter, target) else full_gain
                    score = gain + ground.to_attack_from(tile)
                    menu.offer(unit, tile, ground.reach.cost(tile), Action.SHOOT, target, score)
