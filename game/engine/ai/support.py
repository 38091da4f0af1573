"""The spells and resupplies open to a unit, and what each would gain. They reach anywhere."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.attacks import Attacks
from game.engine.ai.effort import LOOKS_IN_A_BLOW
from game.engine.ai.ground import Ground
from game.engine.ai.moves import Menu
from game.engine.ai.worth import mean_damage
from game.engine.engine import Engine
from game.engine.legality import target_refusal, use_refusal
from game.engine.order import Action, Refusal
from game.engine.unit import Unit

MANA_PRICE: Final = 40  # as a percentage of the best that the mana could buy


class Support:
    """Each is used from `tile`, the best to rest on, whose own score is `rest`."""

    def __init__(self, engine: Engine, ground: Ground, attacks: Attacks) -> None:
        self.state = engine.state
        self.probe = engine.planner.probe
        self.ground = ground
        self.attacks = attacks
        self.worth = ground.worth

    def offer_spells(self, unit: Unit, menu: Menu, tile: i64, rest: i64) -> None:
        kind, cost = unit.kind, self.ground.reach.cost(tile)
        self.ground.effort.spend(LOOKS_IN_A_BLOW * len(self.state.units))
        fallen = self.dearest_fallen(unit)
        revival = i64(0) if fallen.is_alive() else self.worth.at(fallen, fallen.kind.resurrected_health())
        smiting = self.best_smite(unit)
        price = max(2 * smiting, revival) * MANA_PRICE // 100  # of all of its mana

        regained = unit.meditation_gain()
        if regained > 0:
            menu.offer(unit, tile, cost, Action.MEDITATE, unit, rest + price * regained // kind.mana + 1)
        if use_refusal(self.state, self.probe, unit, Action.RESURRECT, fallen) is Refusal.NONE:
            menu.offer(unit, tile, cost, Action.RESURRECT, fallen, rest + revival - price)
        smites = unit.can_smite() and smiting > 0 and (kind.smites_all or self.attacks.can_hurt_enemies(unit))
        smite_base = self.ground.to_attack_from(tile) - price // 2
        if smites and kind.smites_all:
            menu.offer(unit, tile, cost, Action.SMITE, unit, smite_base + smiting)
        for other in self.state.units:
            if other.is_enemy_of(unit):
                if smites and not kind.smites_all:
                    score = smite_base + self.attacks.gain(unit, Action.SMITE, other)
                    menu.offer(unit, tile, cost, Action.SMITE, other, score)
            elif target_refusal(unit, Action.HEAL, other) is Refusal.NONE:
                health = min(other.health + mean_damage(kind) // 100, other.kind.max_health)
                cure = self.worth.at(other, health) - self.worth.of(other)
                menu.offer(unit, tile, cost, Action.HEAL, other, rest + cure)

    def dearest_fallen(self, unit: Unit) -> Unit:
        """The unit itself if no ally has fallen."""
        dearest, most = unit, i64(0)
        for ally in self.state.units:
            if ally.side == unit.side and not ally.is_alive():
                worth = self.worth.at(ally, ally.kind.max_health)
                if worth > most:
                    dearest, most = ally, worth
        return dearest

    def best_smite(self, unit: Unit) -> i64:
        best: i64 = 0
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit):
                harm = self.worth.harm(unit, Action.SMITE, enemy)
                best = best + harm if unit.kind.smites_all else max(best, harm)
        return best

    def offer_arrows(self, unit: Unit, menu: Menu, tile: i64, rest: i64) -> None:
        for ally in self.state.units:
            if target_refusal(unit, Action.RESUPPLY, ally) is Refusal.NONE:
                # The emptier the quiver, the sooner the arrows are needed.
                gain = self.worth.of(ally) * ally.owed // (2 * (ally.arrows + ally.owed))
                menu.offer(unit, tile, self.ground.reach.cost(tile), Action.RESUPPLY, ally, rest + gain)
