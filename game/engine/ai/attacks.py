"""The strikes and shots open to a unit, and what each would gain."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.effort import LOOKS_IN_A_BLOW
from game.engine.ai.ground import Ground
from game.engine.ai.healers import Healers
from game.engine.ai.moves import Menu
from game.engine.ai.shortlist import Shortlist
from game.engine.blow import is_long_shot
from game.engine.engine import Engine
from game.engine.flood import NO_UNITS, UNREACHED
from game.engine.order import Action
from game.engine.state import gap
from game.engine.unit import Unit

TARGETS: Final = 8
ENOUGH_LOOKS: Final = 20_000  # after these, a unit with a vast range settles for the target that it has


class Attacks:
    def __init__(self, engine: Engine, ground: Ground) -> None:
        self.state = engine.state
        self.probe = engine.planner.probe
        self.ground = ground
        self.worth = ground.worth
        self.healers = Healers(engine.state, ground.worth)
        self.targets = Shortlist(TARGETS)

    def gain(self, unit: Unit, action: Action, target: Unit) -> i64:
        """After `healers.survey`. A blow that may stray is taken to hurt a friend as much as its target."""
        self.ground.effort.spend(LOOKS_IN_A_BLOW)
        harm = self.worth.harm(unit, action, target)
        gain = max(i64(1), harm + self.healers.distraction(target, self.worth.blow.usual_amount()))
        if unit.kind.pi_factor > 0 and self.state.has_friends(unit):
            return gain - 2 * gain * unit.kind.pi_factor // 100
        return gain

    def can_hurt_enemies(self, unit: Unit) -> bool:
        """With a blow that is aimed at one of them."""
        return unit.kind.attack_damage > 0 and (unit.kind.pi_factor < 100 or not self.state.has_friends(unit))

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
            ground.effort.spend(2 * probe.count)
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
                self.targets.offer(enemy.id, self.gain(unit, Action.SHOOT, enemy))
        ground.effort.spend(2 * self.targets.count * ground.tiles)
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
