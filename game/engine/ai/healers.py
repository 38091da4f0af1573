"""An enemy who could either strike a whole army or heal its own is best kept busy with healing."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.evaluation import Evaluation
from game.engine.legality import can_pay
from game.engine.state import State
from game.engine.unit import Unit
from game.engine.words import NO_ACTION

DISTRACTION: Final = 25  # the percentage of its worth that such a healer loses by a turn of healing


class Healers:
    """Puts a value on leaving the enemy enough wounds for all such healers."""

    def __init__(self, state: State, evaluation: Evaluation) -> None:
        self.state = state
        self.evaluation = evaluation
        self.may_exist = any(each.sweep is not NO_ACTION and each.cure > 0 for each in evaluation.profiles)
        self.count: i64 = 0
        self.cure: i64 = 0  # the most that one of them heals
        self.stake: i64 = 0  # for keeping one busy
        self.chores: i64 = 0  # the heals that the enemy's wounds would take

    def survey(self, unit: Unit) -> None:
        self.count, self.cure, self.stake, self.chores = 0, 1, 0, 0
        if not self.may_exist:
            return
        for enemy in self.state.units:
            profile = self.evaluation.profile(enemy)
            is_healer = profile.sweep is not NO_ACTION and profile.cure > 0
            if is_healer and enemy.is_enemy_of(unit) and can_pay(enemy, profile.sweep):
                self.count += 1
                self.cure = max(self.cure, profile.cure)
                self.stake = max(self.stake, profile.worth * DISTRACTION // 100)
        if self.count > 0:
            for enemy in self.state.units:
                if enemy.is_enemy_of(unit):
                    self.chores += self.heals_for(enemy.missing_health())

    def heals_for(self, wound: i64) -> i64:
        return (wound + self.cure - 1) // self.cure

    def distraction(self, target: Unit, damage: i64) -> i64:
        """What a blow gains by making work for them, or loses by killing their patient."""
        if self.count == 0:
            return 0
        chores = self.chores - self.heals_for(target.missing_health())
        if damage < target.health:
            chores += self.heals_for(target.missing_health() + damage)
        enough = self.count + 1  # a critical heal does the work of two
        return self.stake * (min(chores, enough) - min(self.chores, enough))
