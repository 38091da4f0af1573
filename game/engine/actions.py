"""What each action does. The referee has already found it legal."""

from mypy_extensions import i64

from game.engine.events import EventKind, Events
from game.engine.flood import Flood
from game.engine.legality import is_attack, return_tile
from game.engine.order import Action
from game.engine.state import State
from game.engine.unit import Unit


class Actions:
    def __init__(self, state: State, events: Events, flood: Flood) -> None:
        self.state = state
        self.events = events
        self.flood = flood

    def use(self, unit: Unit, action: Action, target: Unit) -> None:
        unit.acted = True
        unit.attacked = is_attack(action)
        if not self.state.rules.move_after_attack:
            unit.mp = 0
        match action:
            case Action.STRIKE:
                self.attack(unit, action, target)
            case Action.SHOOT:
                unit.arrows -= 1
                unit.fired += 1
                self.attack(unit, action, target)
            case Action.SMITE:
                self.smite(unit, target)
            case Action.HEAL:
                self.heal(unit, target)
            case Action.RESURRECT:
                self.resurrect(unit, target)
            case Action.RESUPPLY:
                self.resupply(unit, target)

    def attack(self, unit: Unit, action: Action, target: Unit) -> None:
        victim = self.stray_victim(unit, target)
        self.hit(unit, action, victim, self.state.dice.chance(unit.kind.critical_chance))

    def stray_victim(self, unit: Unit, target: Unit) -> Unit:
        """Whom a blow lands on: with a chance of `pi_factor`, a random friend."""
        if not self.state.dice.chance(unit.kind.pi_factor):
            return target
        victim = target
        friends: i64 = 0
        for other in self.state.units:
            if other.is_ally_of(unit) and other.id != unit.id:
                friends += 1
                if self.state.dice.below(friends) == 0:
                    victim = other
        return victim

    def smite(self, unit: Unit, target: Unit) -> None:
        unit.mana -= unit.kind.smite_cost()
        if not unit.kind.smites_all:
            self.attack(unit, Action.SMITE, target)
            return
        critical = self.state.dice.chance(unit.kind.critical_chance)
        for enemy in self.state.units:
            if enemy.is_enemy_of(unit):
                self.hit(unit, Action.SMITE, enemy, critical)

    def hit(self, unit: Unit, action: Action, victim: Unit, critical: bool) -> None:
        blow = self.events.upcoming().blow
        blow.aim(unit, action, victim)
        blow.critical = critical
        blow.evaded = self.state.dice.chance(blow.evasion)
        damage = blow.amount(blow.critical, blow.evaded)
        victim.health = max(i64(0), victim.health - damage)
        self.events.add(EventKind.STRUCK, unit, victim, damage).stray = victim.side == unit.side
        if not victim.is_alive():
            self.state.deaths += 1
            victim.fell = self.state.deaths
            victim.guarded = False
            victim.retire()
            self.state.lift(victim)
            self.events.add(EventKind.DIED, unit, victim, 0)

    def heal(self, unit: Unit, target: Unit) -> None:
        blow = self.events.upcoming().blow
        blow.aim(unit, Action.HEAL, target)
        blow.critical = self.state.dice.chance(unit.kind.critical_chance)
        amount = min(blow.amount(blow.critical, False), target.missing_health())
        target.health += amount
        self.events.add(EventKind.HEALED, unit, target, amount)

    def resurrect(self, unit: Unit, target: Unit) -> None:
        unit.mana = 0
        target.health = target.kind.resurrected_health()
        target.fell = 0
        self.state.place(target, return_tile(self.state, self.flood, target))
        self.events.add(EventKind.RESURRECTED, unit, target, target.health)

    def resupply(self, unit: Unit, target: Unit) -> None:
        arrows = target.owed
        target.arrows += arrows
        target.owed = 0
        self.events.add(EventKind.RESUPPLIED, unit, target, arrows).arrows = target.arrows
