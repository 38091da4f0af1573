"""How the better generals choose a plan: they play some out, and keep the one that ends best."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from game.battle.slices import Slices
from game.conquest.ai.aims import rate_goals
from game.conquest.ai.defence import is_guarding
from game.conquest.ai.doctrine import Aim, Doctrine, Plan, Spending
from game.conquest.ai.general import play_turn
from game.conquest.ai.outlook import REACH, Outlook
from game.conquest.ai.playouts import ROUNDS, Playouts
from game.conquest.ai.position import Force, Position
from game.conquest.ai.ruts import Progress, Rut, progress_from
from game.conquest.steps import FAR

_GOALS = 3  # how many of its best an army tries
_MARGIN = 15  # in gold, by which a plan must be better than the best so far
_AT_THE_GATES = 3  # steps from the castle


def choose_plan(position: Position, doctrine: Doctrine) -> Slices[Plan]:
    """It improves on having no plan, one choice at a time. It yields between playouts."""
    best = Plan()
    outlook, playouts = Outlook(position, doctrine, best), Playouts(position, doctrine)
    if not doctrine.checks_defence or outlook.is_unopposed or _is_quiet(outlook):
        return best
    fears_rush = _suspects_rush(outlook)
    rush_risk = playouts.rush_risk(best) if fears_rush else 0
    lead = playouts.lead(best) if doctrine.looks_ahead else 0
    for force in [None, *outlook.forces]:
        for plan in list(_aims(outlook, best, force) if force else _policies(outlook, rush_risk > 0)):
            if not rush_risk and not doctrine.looks_ahead:
                return best
            yield
            its_lead = playouts.lead(plan) if doctrine.looks_ahead else 0
            if rush_risk or its_lead > lead + _MARGIN:
                its_rush_risk = playouts.rush_risk(plan) if fears_rush else 0
                if its_lead - its_rush_risk > lead - rush_risk + _MARGIN:
                    best, lead, rush_risk = plan, its_lead, its_rush_risk
    return best


def break_out(position: Position, doctrine: Doctrine, plan: Plan, rut: Rut) -> Slices[Plan]:
    """The plan, unless it would idle a third turn with no castle to guard; then the best that would not."""

    def progress(tried: Plan) -> Progress:
        after = position.copy()
        after.orders = []  # so that it takes the same detours as the real turn
        play_turn(after, doctrine, tried)
        return progress_from(position, after, rut)

    outlook = Outlook(position, doctrine, plan)
    if not rut or not doctrine.checks_defence or is_guarding(outlook):
        return plan
    if (so_far := progress(plan)) is Progress.NEW_GROUND:
        return plan
    goals = [outlook.home, outlook.enemy_castle, *position.owners]
    plans = [
        Plan({force.id: Aim(goal, is_urgent)})
        for force, goal, is_urgent in product(outlook.forces, goals, (False, True))
        if outlook.steps(force, goal) < FAR
    ]
    ways = [progress(each) for each in plans]
    most = max(ways, default=so_far)
    playouts, leads = Playouts(position, doctrine), []
    for tried, way in zip(plans, ways, strict=True):
        if way == most > so_far:
            yield
            leads.append((playouts.lead(tried), tried))
    return max(leads, key=lambda each: each[0], default=(0, plan))[1]


def _is_quiet(outlook: Outlook) -> bool:
    """Whether the two sides are too far apart to meet in a playout."""
    ours = [outlook.home, *(force.pos for force in outlook.forces)]
    theirs = [outlook.enemy_castle, *(force.pos for force in outlook.enemies)]
    gaps = outlook.theatre.land.flights_from
    return all(gaps(pos)[other] > 2 * ROUNDS for pos in ours for other in theirs)


def _suspects_rush(outlook: Outlook) -> bool:
    """Whether the enemy shows no interest in fields, or has an army that could get to the castle first."""
    position = outlook.position
    marching = [
        enemy for enemy in outlook.enemies if not position.is_capturing(enemy) or enemy.pos == outlook.home
    ]
    if not position.income[outlook.foe] and len(marching) == len(outlook.enemies):
        return True
    guard = min((outlook.steps(force, outlook.home) for force in outlook.forces), default=0)
    return any(outlook.steps(enemy, outlook.home) <= max(_AT_THE_GATES, guard + REACH) for enemy in marching)


def _policies(outlook: Outlook, fears_rush: bool) -> Iterator[Plan]:
    ways: list[Spending] = ["wisely"]
    is_near = outlook.can_found or any(outlook.steps(force, outlook.home) <= 1 for force in outlook.forces)
    if is_near and outlook.gold >= outlook.market.cheapest.fighter.cost:
        ways += ["least", "nothing", "all"]
        if outlook.side in outlook.theatre.flier_markets:
            ways.append("wings")
    yield from (Plan(spending=way) for way in ways[1:])
    yield from (Plan(spending=way, is_wary=True) for way in (ways if fears_rush else ways[:1]))
    if fears_rush and len(outlook.forces) > 1:
        yield Plan({force.id: Aim(outlook.home) for force in outlook.forces}, is_wary=True)


def _aims(outlook: Outlook, plan: Plan, force: Force) -> Iterator[Plan]:
    """Its best goals, either castle, and the armies close by: to attack an enemy, or to join a friend."""
    if force.moved or force.rest:
        return
    goals = [goal for _, goal in sorted(rate_goals(outlook, None, force), reverse=True)[:_GOALS]]
    goals += [goal for goal in (outlook.home, outlook.enemy_castle) if outlook.steps(force, goal) < FAR]
    gaps = outlook.theatre.land.flights_from(force.pos)
    near = [each for each in outlook.position.forces if each is not force and gaps[each.pos] <= REACH + 1]
    aims = [Aim(goal) for goal in goals] + [Aim(each.pos, each.side != force.side) for each in near]
    for aim in dict.fromkeys(aims):
        yield replace(plan, aims=plan.aims | {force.id: aim})
