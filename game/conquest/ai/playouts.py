"""Plays a plan out on a copy of the position, with a general's judgement on both sides."""

from collections.abc import Iterator

from game.conquest.ai.doctrine import Doctrine, Plan, Spending
from game.conquest.ai.general import play_turn
from game.conquest.ai.position import Position
from game.conquest.values import FIELD_INCOME, TURNS_TO_CAPTURE
from game.content import Side, opponent

ROUNDS = 10
_PLAN_ROUNDS = 5  # after which an army's aim gives way to the general's judgement
# In gold.
_WIN = 5000
_DELAY = 50  # for each turn until the game is won
_FIELD = 200
_USEFUL_GOLD = 300  # more than this counts for half

_STEADY = Doctrine(hires_for_foe=False)
_RUSH = Doctrine(hires_for_foe=False, rushes=True)


class Playouts:
    def __init__(self, start: Position, doctrine: Doctrine) -> None:
        self._start, self._doctrine = start, doctrine
        self._ends: dict[object, int] = {}  # many plans soon come to the same position

    def lead(self, plan: Plan) -> int:
        """The lead in gold that the plan ends with, against an enemy who plays sensibly."""
        return self._play(plan, _STEADY, "wisely")

    def rush_risk(self, plan: Plan) -> int:
        """0 if the plan holds the castle against a rush, and else the more the sooner it falls."""
        for spending in self._rushes():
            if (lead := self._play(plan, _RUSH, spending)) < -_WIN // 2:
                return -lead // 2
        return 0

    def _rushes(self) -> Iterator[Spending]:
        yield "all"
        # An enemy who hires may destroy an army, and so make way for a new one in the castle. It need not.
        start, foe = self._start, opponent(self._start.turn)
        can_hire = start.gold_after(foe, 1) >= start.theatre.markets[foe].cheapest.fighter.cost
        if can_hire and len(start.forces_of(foe)) == 1 and start.garrison(start.turn) is None:
            yield "nothing"

    def _play(self, plan: Plan, enemy: Doctrine, spending: Spending) -> int:
        position, side = self._start.copy(), self._start.turn
        theirs, passed = Plan(spending=spending), []
        for turn in range(2 * ROUNDS):
            if position.turn == side:
                play_turn(position, _STEADY if turn else self._doctrine, plan)
                plan = _what_is_left(position, plan, turn)
            else:
                play_turn(position, enemy, theirs)
            position.end_turn()
            passed.append((position.key(), spending, plan.is_wary, *plan.aims.items()))
            if position.over or passed[-1] in self._ends:
                break
        if passed[-1] in self._ends:
            lead = self._ends[passed[-1]]
        elif position.over:
            lead = {side: 1, opponent(side): -1, None: 0}[position.winner] * (_WIN - _DELAY * len(passed))
        else:
            lead = _wealth(position, side) - _wealth(position, opponent(side))
        self._ends |= dict.fromkeys(passed, lead)
        return lead


def _what_is_left(position: Position, plan: Plan, turn: int) -> Plan:
    """An aim lasts until the army has got there and has nothing to capture, or has fought."""
    aims = {
        force.id: aim
        for force in position.forces
        if (aim := plan.aims.get(force.id)) and turn < 2 * _PLAN_ROUNDS and not force.fought
        if force.pos != aim.goal or position.is_capturing(force)
    }
    return Plan(aims, is_wary=plan.is_wary)


def _wealth(position: Position, side: Side) -> int:
    gold = position.gold[side]
    wealth = (gold + min(gold, _USEFUL_GOLD)) * 2 // 5 + _FIELD * position.income[side] // FIELD_INCOME
    for force in position.forces_of(side):
        wealth += force.troop.worth
        if position.is_capturing(force):
            wealth += _FIELD * (force.turns_held + 1) // (TURNS_TO_CAPTURE["field"] + 1)
    return wealth
