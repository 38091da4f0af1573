"""A bonus for leaving wounds to an enemy healer who could otherwise strike the whole army."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.evaluation import Evaluation
from game.engine.mechanics.legality import can_pay
from game.engine.model.state import State
from game.engine.model.unit import Unit
from game.engine.model.words import NO_ACTION

DISTRACTION: Final = 25  # the percentage of its worth that such a healer loses by a turn of healing


class Healers:
    """Puts a value on leaving the enemy enough wounds for all such healers."""

    def __init__(self, state: State, evaluation: Evaluation) -> None:
        self.state = state
        self.evaluation = evaluation
        self.may_exist = any(
            each.army_attack is not NO_ACTION and each.heal_amount > 0 for each in evaluation.profiles
        )
        self.count: i64 = 0
        self.heal_amount: i64 = 0  # the most that one of them heals
        self.stake: i64 = 0  # for keeping one busy
        self.heals_needed: i64 = 0  # the heals that the enemy's wounds would take

    def survey(self, unit: Unit) -> None:
        self.count, self.heal_amount, self.stake, self.heals_needed = 0, 1, 0, 0
        if not self.may_exist:
            return
        for enemy in self.state.units:
            profile = self.evaluation.profile(enemy)
            is_healer = profile.army_attack is not NO_ACTION and profile.heal_amount > 0
            if is_healer and enemy.is_enemy_of(unit) and can_pay(enemy, profile.army_attack):
                self.count += 1
                self.heal_amount = max(self.heal_amount, profile.heal_amount)
                self.stake = max(self.stake, profile.worth * DISTRACTION // 100)
        if self.count > 0:
            for enemy in self.state.units:
                if enemy.is_enemy_of(unit):
                    self.heals_needed += self.heals_for(enemy.missing_health())

    def heals_for(self, wound: i64) -> i64:
        return (wound + self.heal_amount - 1) // self.heal_amount

    def distraction(self, target: Unit, damage: i64) -> i64:
        """What a blow gains by making work for them, or loses by killing their patient."""
        if self.count == 0:
            return 0
        heals_needed = self.heals_needed - self.heals_for(target.missing_health())
        if damage < target.health:
            heals_needed += self.heals_for(target.missing_health() + damage)
        enough = self.count + 1  # a critical heal does the work of two
        return self.stake * (min(heals_needed, enough) - min(self.heals_needed, enough))
