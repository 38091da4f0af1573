"""How the AI plays the map, one decision at a time: it hires, then attacks, then marches."""

import math

from game.battle.orders import EndTurn, Order
from game.conquest.ai.aims import Aim, choose_aims
from game.conquest.ai.defence import is_alarmed
from game.conquest.ai.outlook import Outlook
from game.conquest.ai.shopping import best_buy
from game.conquest.odds import Oracle
from game.conquest.orders import Hire, March
from game.conquest.refusals import deed_at, hire_refusal, order_refusal
from game.conquest.state import State
from game.conquest.values import Army
from game.content import Pos, gap

# A sure defeat weighs as much as a detour of this many steps.
DEFEAT_IN_STEPS = 3


class General:
    def __init__(self, state: State, oracle: Oracle) -> None:
        self._state = state
        self._outlook = Outlook(state, oracle)

    def decide(self) -> Order:
        if recruit := self._recruit():
            return Hire(recruit)
        armies = self._outlook.armies
        for army in armies:
            if victim := self._victim(army, army.pos):
                return March(army.pos, victim.pos)
        march = self._march([army for army in armies if not army.moved and not army.resting])
        return March(*march) if march else EndTurn()

    def _march(self, free: list[Army]) -> tuple[Pos, Pos] | None:
        """Armies on the move are walked round only once waiting for them has proved useless."""
        if not free:
            return None
        aims, everyone = choose_aims(self._outlook), self._state.armies.values()
        for standing in (filter(self._state.is_capturing, everyone), everyone):
            obstacles = {army.pos for army in standing}
            for army in free:
                if (step := self._step(army, aims[army.id], obstacles)) != army.pos:
                    return army.pos, step
        return None

    def _recruit(self) -> str | None:
        state, side = self._state, self._outlook.side
        kinds = state.warrior_types(side)
        if hire_refusal(state, side, kinds[0]):
            return None
        garrison = state.army_at(self._outlook.home)
        wanted = best_buy(kinds, self._budget(garrison), garrison.warriors if garrison else ())
        return next((kind.id for kind in wanted if not hire_refusal(state, side, kind)), None)

    def _budget(self, garrison: Army | None) -> int:
        """The gold that the army in the castle is planned for, be it more or less than there is."""
        state, outlook, side = self._state, self._outlook, self._outlook.side
        gold, income = state.gold[side], state.income(side)
        if is_alarmed(outlook):
            return gold
        if income or any(army.pos != outlook.home for army in outlook.armies):
            # Room in an army is scarce: none goes to a weakling when a better warrior is a pay day away.
            return gold + 2 * income
        # Two armies take the first fields twice as fast as one, so the first gets only a share.
        spent = garrison.cost if garrison else 0
        share = 0.35 + 0.4 * state.dice(f"opening {side}").random()
        cheapest = state.warrior_types(side)[0].cost or 0
        return max(0, max(cheapest, int(share * (gold + spent))) - spent)

    def _victim(self, army: Army, pos: Pos) -> Army | None:
        """The enemy that the army would attack from there."""
        outlook = self._outlook
        for enemy in sorted(outlook.enemies, key=outlook.steps_home):
            if gap(pos, enemy.pos) != 1 or army.fought or enemy.fought:
                continue
            is_storming = enemy.pos == outlook.enemy_castle and outlook.is_expendable(army)
            if enemy.pos == outlook.home or is_storming or outlook.expects_to_win(army, enemy):
                return enemy
        return None

    def _step(self, army: Army, aim: Aim, obstacles: set[Pos]) -> Pos:
        """The army's own cell if it is to stay."""
        outlook = self._outlook
        cells = [army.pos, *self._open_cells(army, aim)]
        if outlook.enemy_castle in cells:
            return outlook.enemy_castle
        steps = self._steps_left(army, cells, aim.goal, obstacles)

        def drawbacks(pos: Pos) -> tuple[bool, float]:
            return self._victim(army, pos) is None, steps[pos] + DEFEAT_IN_STEPS * outlook.fear(army, pos)

        return min(cells, key=steps.__getitem__ if aim.is_urgent else drawbacks)

    def _open_cells(self, army: Army, aim: Aim) -> list[Pos]:
        """In random order. It merges only to hold the castle, as two armies take more fields than one."""
        state = self._state
        cells = [
            pos
            for pos in state.land.neighbours(army.pos)
            if not order_refusal(state, army, pos)
            and deed_at(state, army, pos) in (("move", "merge") if aim == Aim(pos, True) else ("move",))
        ]
        dice = state.dice(f"step {state.round} {army.id}")
        return sorted(cells, key=lambda _: dice.random())

    def _steps_left(self, army: Army, cells: list[Pos], goal: Pos, obstacles: set[Pos]) -> dict[Pos, float]:
        """From each cell to the goal, round the obstacles if there is a way round."""
        if avoid := obstacles - {army.pos, goal}:
            detours = self._state.land.flood(goal, flying=army.flies, avoid=avoid)
            if army.pos in detours:
                return {pos: detours.get(pos, math.inf) for pos in cells}
        return {pos: self._outlook.steps(army, goal, pos) for pos in cells}
