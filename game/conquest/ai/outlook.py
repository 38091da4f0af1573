"""What the AI sees on its turn: distances, dangers, and what the enemy's gold can still buy."""

import math
from dataclasses import replace
from functools import cached_property

from game.conquest.ai.shopping import best_buy
from game.conquest.odds import Oracle
from game.conquest.state import State
from game.conquest.values import MAX_ARMIES, MAX_WARRIORS, Army, Warrior
from game.content import Pos, Side, gap, opponent

# An army steps and then attacks.
REACH = 2


class Outlook:
    def __init__(self, state: State, oracle: Oracle) -> None:
        self.state, self.land, self._oracle = state, state.land, oracle
        self.side, self.foe = state.turn, opponent(state.turn)
        self.armies, self.enemies = state.armies_of(self.side), state.armies_of(self.foe)
        self.home, self.enemy_castle = self.land.castles[self.side], self.land.castles[self.foe]

    def steps(self, army: Army, start: Pos, goal: Pos) -> float:
        """For this army, ignoring all others. It is quickest to ask about many goals from one start."""
        return gap(start, goal) if army.flies else self.land.steps_from(start).get(goal, math.inf)

    def steps_home(self, army: Army) -> float:
        return self.steps(army, self.home, army.pos)

    def chance(self, attacker: Army, defender: Army) -> float:
        return self._oracle.win_chance(attacker, defender)

    def expects_to_win(self, attacker: Army, defender: Army) -> bool:
        return self.chance(attacker, defender) >= 0.5

    def is_expendable(self, army: Army) -> bool:
        """Whether it can grow no more, while the gold to replace it lies idle."""
        return len(army.warriors) == MAX_WARRIORS and self.state.gold[self.side] >= army.cost

    def fear(self, army: Army, pos: Pos) -> float:
        """The chance of being beaten there in the enemy's next turn. Gold to replace the army lessens it."""
        stake = min(1, 1.5 - self.state.gold[self.side] / army.cost)
        if stake <= 0:
            return 0
        near = (enemy for enemy in self.next_enemies if enemy.pos != pos and self._reaches(enemy, pos))
        return stake * max((self.chance(enemy, army) for enemy in near), default=0)

    def garrison(self, side: Side, gold: int) -> Army | None:
        """The army that the side could have in its castle, healed, with this much gold to spend."""
        castle = self.land.castles[side]
        army = self.state.army_at(castle)
        if army is None and len(self.state.armies_of(side)) < MAX_ARMIES:
            army = Army(0, side, castle, ())
        return self.reinforced(army, gold) if army and army.side == side else None

    def reinforced(self, army: Army, gold: int) -> Army | None:
        """The army after a visit to its castle."""
        recruits = best_buy(self.state.warrior_types(army.side), gold, army.warriors)
        warriors = [warrior.with_health(warrior.max_health) for warrior in army.warriors]
        warriors += [Warrior.of(kind, 0, kind.max_health) for kind in recruits]
        return replace(army, warriors=tuple(warriors)) if warriors else None

    @cached_property
    def enemy_garrison(self) -> Army | None:
        """As it may be after the enemy's next pay day."""
        return self.garrison(self.foe, self.state.gold[self.foe] + self.state.income(self.foe))

    @cached_property
    def next_enemies(self) -> list[Army]:
        """The enemy's armies as they may be in its next turn."""
        afield = [enemy for enemy in self.enemies if enemy.pos != self.enemy_castle]
        return [*afield, self.enemy_garrison] if self.enemy_garrison else afield

    @cached_property
    def raider(self) -> Army | None:
        """The enemy nearest to the castle."""
        return min(self.enemies, key=self.steps_home, default=None)

    def _reaches(self, enemy: Army, pos: Pos) -> bool:
        if gap(enemy.pos, pos) != REACH or enemy.resting:
            return gap(enemy.pos, pos) < REACH
        between = (near for near in self.land.neighbours(enemy.pos) if gap(near, pos) == 1)
        return enemy.flies or any(self.land.kind(near) != "mountain" for near in between)
