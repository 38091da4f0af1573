"""Whom to hire."""

from game.conquest.ai.defence import find_alarm
from game.conquest.ai.market import Market, Recruit
from game.conquest.ai.outlook import Outlook
from game.conquest.ai.troops import Troop
from game.conquest.steps import FAR

_AT_THE_GATES = 3  # steps from the castle, at which no gold is kept back any longer
_SHORT_CUT = 4  # the steps that flying must save on the way to a field


def choose_recruits(outlook: Outlook, troop: Troop) -> tuple[Recruit, ...]:
    """For the troop in the castle, which may be nobody yet."""
    market, gold, spending = market_for(outlook, troop), outlook.gold, outlook.plan.spending
    if spending == "wings":
        market = outlook.theatre.flier_markets.get(outlook.side, market)
    if spending == "nothing" or gold < market.cheapest.fighter.cost:
        return ()
    alarm = find_alarm(outlook)
    raider = alarm.raider if alarm and alarm.lead <= _AT_THE_GATES else None
    if spending == "least" or (market is outlook.market and not raider and outlook.saves_for_wings):
        return () if troop.fighters else (market.cheapest,)
    budget = gold if raider or spending != "wisely" else _budget(outlook, market, troop)
    enemy = raider.troop if raider else outlook.strongest
    if outlook.doctrine.hires_for_foe and enemy.fighters:
        party = market.best_against(troop, budget, enemy)
    else:
        party = market.best(troop, budget)
    recruits = []
    for recruit in party.recruits:
        if recruit.fighter.cost <= gold:
            gold -= recruit.fighter.cost
            recruits.append(recruit)
    return tuple(recruits) or (() if troop.fighters else market.best(troop, gold).recruits[:1])


def market_for(outlook: Outlook, troop: Troop) -> Market:
    """An army hires only fliers if the map calls for it."""
    flier_market = outlook.theatre.flier_markets.get(outlook.side)
    if flier_market is None or not troop.flies:
        return outlook.market
    can_pay = outlook.gold >= flier_market.cheapest.fighter.cost
    if outlook.needs_wings:
        # Only if it cannot pay for a flier does an army on foot go out first, to earn one.
        return flier_market if can_pay or outlook.forces else outlook.market
    if not outlook.doctrine.reads_enemy or any(
        each.troop.flies and each.pos != outlook.home for each in outlook.forces
    ):
        return outlook.market
    fields = [field for field, owner in outlook.position.owners.items() if owner != outlook.side]
    on_foot, by_air = (outlook.theatre.steps_to(outlook.home, flies) for flies in (False, True))
    walk, flight = (min((steps[field] for field in fields), default=FAR) for steps in (on_foot, by_air))
    return flier_market if (can_pay or troop.fighters) and walk - flight >= _SHORT_CUT else outlook.market


def _budget(outlook: Outlook, market: Market, troop: Troop) -> int:
    """The gold that the army in the castle is planned for, be it more or less than there is."""
    income = outlook.position.income[outlook.side]
    if income or any(force.pos != outlook.home for force in outlook.forces):
        # Room in an army is scarce: none goes to a weakling when a better warrior is a pay day away.
        return outlook.gold + income
    steps = outlook.theatre.steps_to(outlook.home, market is not outlook.market)
    if sum(steps[field] < outlook.rounds_left // 2 for field in outlook.position.owners) < 2:
        return outlook.gold
    # Two armies take the first fields twice as fast as one, so the first gets only a share.
    share = outlook.doctrine.first_share
    return max(0, max(market.cheapest.fighter.cost, (outlook.gold + troop.cost) * share // 100) - troop.cost)
