"""How a general haggles over a ransom."""

from game.battle.orders import Order
from game.conquest.ai.doctrine import Doctrine
from game.conquest.ai.outlook import REACH
from game.conquest.ai.position import Position
from game.conquest.ai.troops import NOBODY, Troop, beats, might, troop_of
from game.conquest.orders import AcceptRansom, OfferRansom, RefuseRansom
from game.conquest.values import Ransom
from game.content import opponent

_SIEGE_STEPS = 3


def fair_ransom(ransom: Ransom) -> int:
    """The rule of thumb: the loser pays it and the winner gains it, so half the army's cost evens them."""
    return max(ransom.least, ransom.army.cost // 2)


def haggle(ransom: Ransom, position: Position, doctrine: Doctrine) -> Order:
    """Takes any sum as good as its price. Else it names a better one, then its price, then refuses."""
    is_loser = ransom.side == ransom.loser
    price = _price(ransom, position) if doctrine.haggles else fair_ransom(ransom)
    if not is_loser:
        price = max(price, fair_ransom(ransom) // 2)  # an army is never let go for next to nothing
    if ransom.sums and (ransom.sums[-1] <= price if is_loser else ransom.sums[-1] >= price):
        return AcceptRansom()
    if ransom.sums_left == 0 or price < ransom.least or (not is_loser and price > ransom.most):
        return RefuseRansom()
    margin = price // 4 if len(ransom.sums) < 2 else 0
    return OfferRansom(min(ransom.most, price - margin if is_loser else price + margin))


def _price(ransom: Ransom, position: Position) -> int:
    """What the army is worth to the loser as things stand. It may be more than the loser has."""
    loser = ransom.loser
    market, army = position.theatre.markets[loser], _in_its_next_fight(ransom, position)
    castle, gold = position.theatre.castles[loser], ransom.most
    for raider in position.forces_of(opponent(loser)):
        is_near = position.theatre.steps_to(castle, raider.troop.flies)[raider.pos] <= _SIEGE_STEPS
        others = [market.reinforced(NOBODY, gold), *(each.troop for each in position.forces_of(loser))]
        if (
            is_near
            and not any(beats(troop, raider.troop) for troop in others)
            and not beats(raider.troop, army)
        ):
            return gold + army.cost  # only this army can save the castle
    # Weak warriors take the room of better ones, which a rich side could hire in their place.
    gold = position.gold_after(loser, 2)
    least, most = 0, army.cost * 2 // 3
    while least < most:
        price = (least + most + 1) // 2
        kept, new = market.reinforced(army, max(0, gold - price)), market.reinforced(NOBODY, gold + price)
        if might(kept.fighters) >= might(new.fighters):
            least = price
        else:
            most = price - 1
    return least


def _in_its_next_fight(ransom: Ransom, position: Position) -> Troop:
    """The ransomed army has half its health if an enemy can strike at the castle before it has rested."""
    theatre, loser = position.theatre, ransom.loser
    army, reach = theatre.troop_in(ransom.army), REACH + (position.turn == loser)
    raiders = position.forces_of(opponent(loser))
    if all(theatre.steps_to(theatre.castles[loser], each.troop.flies)[each.pos] > reach for each in raiders):
        return army.healed
    return troop_of(tuple(each._replace(health=each.health // 2) for each in army.fighters))
