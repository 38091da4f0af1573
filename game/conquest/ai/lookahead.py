"""How `hard` chooses a plan: it plays each one out, and sees who is better off."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from game.conquest.ai.aims import rate_goals
from game.conquest.ai.doctrine import Aim, Doctrine, Plan, Spending
from game.conquest.ai.general import play_turn
from game.conquest.ai.outlook import REACH, Outlook
from game.conquest.ai.position import Force, Position
from game.conquest.steps import FAR
from game.conquest.values import FIELD_INCOME, TURNS_TO_CAPTURE
from game.content import Side, opponent

ROUNDS = 10  # of a playout
_PLAN_ROUNDS = 5  # after which the plan gives way to the general's judgement
_GOALS = 3  # how many of its best an army tries
# In gold.
_WIN = 5000
_FIELD = 150
_USEFUL_GOLD = 300  # more than this counts for half
_MARGIN = 15  # by which a plan must be better than the best so far

_STEADY = Doctrine(hires_for_foe=False)
_RUSH = Doctrine(hires_for_foe=False, rushes=True)
_NO_PLAN, _SPEND_ALL = Plan(), Plan(spending="all")


def choose_plan(position: Position, doctrine: Doctrine) -> Generator[None, None, Plan]:
    """It improves on having no plan: first what to spend, then each army's aim. It yields between playouts."""
    outlook, best = Outlook(position, doctrine), _NO_PLAN
    if _is_quiet(outlook):
        return best
    score = _play_out(position, doctrine, best, _STEADY)
    is_safe = _play_out(position, doctrine, best, _RUSH) > -_WIN // 2
    for force in [None, *outlook.forces]:
        for plan in list(_aims(outlook, best, force) if force else _spendings(outlook)):
            yield
            tried = _play_out(position, doctrine, plan, _STEADY)
            if is_safe and tried <= score + _MARGIN:
                continue
            holds = _play_out(position, doctrine, plan, _RUSH) > -_WIN // 2
            if (holds, tried) > (is_safe, score + _MARGIN):
                best, score, is_safe = plan, tried, holds
    return best


def _is_quiet(outlook: Outlook) -> bool:
    """Whether the two sides are too far apart to meet in a playout."""
    ours = [outlook.home, *(force.pos for force in outlook.forces)]
    theirs = [outlook.enemy_castle, *(force.pos for force in outlook.enemies)]
    gaps = outlook.theatre.land.flights_from
    return all(gaps(pos)[other] > 2 * ROUNDS for pos in ours for other in theirs)


def _spendings(outlook: Outlook) -> Iterator[Plan]:
    is_near = outlook.can_found or any(outlook.steps(force, outlook.home) <= 1 for force in outlook.forces)
    if is_near and outlook.gold >= outlook.market.cheapest.fighter.cost:
        ways: list[Spending] = ["all", "least", "nothing"]
        if outlook.side in outlook.theatre.aviaries:
            ways.append("wings")
        yield from (Plan(spending=way) for way in ways)


def _aims(outlook: Outlook, plan: Plan, force: Force) -> Iterator[Plan]:
    if force.moved or force.rest:
        return
    goals = [goal for _, goal in sorted(rate_goals(outlook, None, force), reverse=True)[:_GOALS]]
    goals += [goal for goal in (outlook.home, outlook.enemy_castle) if outlook.steps(force, goal) < FAR]
    gaps = outlook.theatre.land.flights_from(force.pos)
    near = [each for each in outlook.position.forces if each is not force and gaps[each.pos] <= REACH + 1]
    aims = [Aim(goal) for goal in goals] + [Aim(each.pos, each.side != force.side) for each in near]
    for aim in dict.fromkeys(aims):
        yield replace(plan, aims=plan.aims | {force.id: aim})


def _play_out(start: Position, doctrine: Doctrine, plan: Plan, enemy: Doctrine) -> int:
    position, side = start.copy(), start.turn
    for turn in range(2 * ROUNDS):
        if position.turn != side:
            play_turn(position, enemy, _SPEND_ALL if enemy.rushes else _NO_PLAN)
        else:
            play_turn(position, _STEADY if turn else doctrine, plan)
            plan = _what_is_left(position, plan) if turn < 2 * _PLAN_ROUNDS else _NO_PLAN
        position.end_turn()
        if position.over:
            return position.winner and (_WIN - 50 * turn) * (1 if position.winner == side else -1) or 0
    return _wealth(position, side) - _wealth(position, opponent(side))


def _what_is_left(position: Position, plan: Plan) -> Plan:
    """An aim lasts until the army has got there and has nothing to capture, or has fought."""
    going = (
        force.id
        for force in position.forces
        if force.id in plan.aims
        and not force.fought
        and (force.pos != plan.aims[force.id].goal or position.is_capturing(force))
    )
    return Plan({army_id: plan.aims[army_id] for army_id in going})


def _wealth(position: Position, side: Side) -> int:
    gold = position.gold[side]
    wealth = (gold + min(gold, _USEFUL_GOLD)) * 2 // 5 + _FIELD * position.income[side] // FIELD_INCOME
    for force in position.forces_of(side):
        wealth += force.troop.worth
        if position.is_capturing(force):
            wealth += _FIELD * (force.turns_held + 1) // (TURNS_TO_CAPTURE["field"] + 1)
    return wealth
