"""Cheap plans for the map, which the generals have to beat. Each gives the next order of its side."""

from itertools import combinations_with_replacement

from game.battle.orders import EndTurn, Resign
from game.conquest.orders import Hire, March
from game.conquest.refusals import hire_refusal, order_refusal
from game.conquest.values import MAX_WARRIORS, STARTING_GOLD
from game.content import gap


def idle(state):
    return EndTurn()


def rush(*opening):
    """Hires these once, walks at the castle, and attacks what is near."""

    def plan(state):
        if state.round == 1 and not armies(state):
            return Hire(opening[0])
        if state.round == 1 and (hired := len(armies(state)[0].warriors)) < len(opening):
            return Hire(opening[hired])
        # It never hires again, so without its army it has nothing left to play for.
        return first(charge(state, army) for army in armies(state)) if armies(state) else Resign(state.turn)

    return plan


def ambush(state):
    """Keeps its gold until an enemy is two steps from its castle, and then hires and rushes."""
    is_near = any(gap(enemy.pos, castle(state)) <= 2 for enemy in armies(state, 3 - state.turn))
    return (is_near and hire(state)) or first(charge(state, army) for army in armies(state))


def feint(state):
    """Spends everything, takes one field as if it meant to settle, and then rushes."""
    move = charge if state.income(state.turn) else farm
    return hire(state) or first(move(state, army) for army in armies(state))


def fly(state):
    """Hires only fliers, and sends them straight at the castle. A race without any has to walk."""
    kinds = [kind for kind in state.warrior_types(state.turn) if kind.flies]
    return hire(state, kinds) or first(charge(state, army) for army in armies(state))


def sit(state):
    """Spends everything on one army that never leaves the castle."""
    return hire(state) or first(attack(state, army) for army in armies(state))


def run(state):
    """Keeps its armies as far from the enemy's as it can, for ever."""
    enemies = [army.pos for army in armies(state, 3 - state.turn)]

    def flee(army):
        return step(state, army, lambda pos: -min((gap(pos, enemy) for enemy in enemies), default=0))

    return hire(state) or first(map(flee, armies(state)))


def waves(state):
    """Takes the nearest fields with one cheap warrior, and sends all that they pay for at the castle."""
    return farm_and_send(state, 1)


def hoard(state):
    """Likewise, but saves up for six of the dearest warriors before it sends them."""
    return farm_and_send(state, MAX_WARRIORS)


def raid(state):
    """Two cheap armies take whichever fields are nearest, and walk into the castle if it is nearer."""
    if not state.army_at(castle(state)) and (order := hire(state, state.warrior_types(state.turn)[:1])):
        return order
    return first(farm(state, army, [castle(state, 3 - state.turn)]) for army in armies(state))


def snowball(state):
    """One army takes fields, goes home whenever it can hire two of the dearest, and charges with five."""
    dearest = state.warrior_types(state.turn)[-1]
    if not armies(state):
        return hire(state) or EndTurn()
    army = armies(state)[0]
    if army.pos == castle(state) and (order := hire(state, [dearest])):
        return order
    if len(army.warriors) >= MAX_WARRIORS - 1:
        return first([charge(state, army)])
    if state.gold[state.turn] >= 2 * dearest.cost and not state.is_capturing(army):
        return first([attack(state, army) or walk(state, army, castle(state))])
    return first([attack(state, army) or farm(state, army)])


PLANS = {plan.__name__: plan for plan in (ambush, feint, fly, sit, run, waves, hoard, raid, snowball)}


def openings(kinds):
    """Each warrior alone, and every party that leaves too little of the first gold to hire another."""
    parties = (party for size in range(2, 7) for party in combinations_with_replacement(kinds[::-1], size))
    full = [
        party for party in parties if 0 <= STARTING_GOLD - sum(each.cost for each in party) < kinds[0].cost
    ]
    return [tuple(kind.id for kind in party) for party in [*zip(kinds), *full]]


def play_against(conquest, plan, side, general):
    """Plays the game out with the plan on this side, and returns the winner.

    The plan's fights and ransoms go to `normal`, so that only its play on the map is cheap.
    """
    while not conquest.over:
        if conquest.side != side:
            conquest.play_ai(general)
        elif conquest.phase == "map":
            conquest.apply(plan(conquest.state))
        else:
            conquest.play_ai("normal")
    return conquest.winner


def farm_and_send(state, size):
    kinds, own = state.warrior_types(state.turn), armies(state)
    garrison = state.army_at(castle(state))
    if not own and state.round == 1:
        return Hire(kinds[0].id)
    is_hiring = garrison and not garrison.moved and garrison.cost > kinds[0].cost
    if (is_hiring or (not garrison and state.gold[state.turn] >= size * kinds[-1].cost)) and (
        order := hire(state, kinds[-1:])
    ):
        return order
    if len(own) < 2 and not garrison and all(army.cost > kinds[0].cost for army in own) and size > 1:
        own = own if (order := hire(state, kinds[:1])) is None else []
        if order:
            return order
    return first((charge if army.cost > kinds[0].cost else farm)(state, army) for army in own)


def first(orders):
    return next(filter(None, orders), EndTurn())


def armies(state, side=None):
    return state.armies_of(side or state.turn)


def castle(state, side=None):
    return state.land.castles[side or state.turn]


def hire(state, kinds=None):
    """The dearest that it can."""
    kinds = kinds or state.warrior_types(state.turn)
    return next((Hire(kind.id) for kind in kinds[::-1] if not hire_refusal(state, state.turn, kind)), None)


def attack(state, army):
    near = (enemy.pos for enemy in armies(state, 3 - army.side) if not order_refusal(state, army, enemy.pos))
    return next((March(army.pos, pos) for pos in near), None)


def charge(state, army):
    goal = castle(state, 3 - army.side)
    if army.pos == goal:
        return None
    return (
        (gap(army.pos, goal) == 1 and walk(state, army, goal))
        or attack(state, army)
        or walk(state, army, goal)
    )


def farm(state, army, others=()):
    taken = [each.pos for each in state.armies.values() if each is not army]
    goals = [
        pos for pos in (*state.land.fields, *others) if state.owner(pos) != army.side and pos not in taken
    ]
    return goals and walk(state, army, min(goals, key=steps(state, army, army.pos).__getitem__))


def walk(state, army, goal):
    return step(state, army, steps(state, army, goal).__getitem__)


def steps(state, army, goal):
    return (state.land.flights_from if army.flies else state.land.steps_from)(goal)


def step(state, army, cost):
    """To the free cell with the least cost, unless that is its own."""
    if army.moved:
        return None
    cells = [pos for pos in state.land.neighbours(army.pos) if not state.army_at(pos)]
    cells = [pos for pos in cells if not order_refusal(state, army, pos)]
    state.dice(f"{state.round} {army.id}").shuffle(cells)
    best = min([army.pos, *cells], key=cost)
    return March(army.pos, best) if best != army.pos else None
