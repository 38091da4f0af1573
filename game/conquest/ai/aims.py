"""Where each of the AI's armies should head for."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.conquest.ai.defence import choose_guards
from game.conquest.ai.outlook import Outlook
from game.conquest.values import TURNS_TO_CAPTURE, Army
from game.content import Pos

# Prizes are counted in unowned fields.
ENEMY_FIELD = 1.5
INTRUDER = 1.5
ENEMY_CASTLE = 8.0
FIELD_IN_GOLD = 120
# How much an army's own taste for a place may raise its prize, so that seeds give different games.
WHIM = 0.8


@dataclass(frozen=True, slots=True)
class Aim:
    goal: Pos
    is_urgent: bool = False  # no danger and no easy prey turns it aside


def choose_aims(outlook: Outlook) -> dict[int, Aim]:
    """By army id. The best aims are handed out first, and only the enemy's castle to both armies."""
    aims = {guard.id: Aim(outlook.home, is_urgent=True) for guard in choose_guards(outlook)}
    free = [army for army in outlook.armies if army.id not in aims]
    choices = [(worth, army.id, goal) for army in free for goal, worth in _worths(outlook, army)]
    for _, army_id, goal in sorted(choices, reverse=True):
        is_taken = goal != outlook.enemy_castle and any(aim.goal == goal for aim in aims.values())
        if army_id not in aims and not is_taken:
            aims[army_id] = Aim(goal)
    return {army.id: Aim(army.pos) for army in free} | aims


def _worths(outlook: Outlook, army: Army) -> Iterator[tuple[Pos, float]]:
    """Each prize, divided by the turns that it takes."""
    for goal, prize, stay in _prizes(outlook, army):
        turns = outlook.steps(army, army.pos, goal) + stay
        if prize > 0 and turns < math.inf:
            whim = 1 + WHIM * outlook.state.dice(f"whim {army.id} {goal}").random()
            yield goal, whim * prize / turns


def _prizes(outlook: Outlook, army: Army) -> Iterator[tuple[Pos, float, int]]:
    """Places, what each is worth to this army, and how many turns it would stay there."""
    state = outlook.state
    for field in outlook.land.fields:
        owner, holder = state.owner(field), state.army_at(field)
        if owner != army.side and holder in (None, army):
            prize = (ENEMY_FIELD if owner else 1) * (1 - 0.8 * outlook.fear(army, field))
            yield field, prize, TURNS_TO_CAPTURE["field"] - (army.turns_held if holder else 0)
    for enemy in filter(state.is_capturing, outlook.enemies):
        turns_left = TURNS_TO_CAPTURE[outlook.land.kind(enemy.pos)] - enemy.turns_held
        is_in_time = outlook.steps(army, army.pos, enemy.pos) - 1 <= turns_left
        if is_in_time and outlook.expects_to_win(army, enemy):
            yield enemy.pos, INTRUDER, 1
    yield outlook.enemy_castle, ENEMY_CASTLE * _siege_chance(outlook, army), TURNS_TO_CAPTURE["castle"]
    yield outlook.home, _gain_at_home(outlook, army) / FIELD_IN_GOLD, 2


def _siege_chance(outlook: Outlook, army: Army) -> float:
    """Against the strongest defence that the enemy can have ready by the time the army arrives."""
    state, castle = outlook.state, outlook.enemy_castle
    steps = outlook.steps(army, army.pos, castle)
    if steps == math.inf:
        return 0
    gold = state.gold[outlook.foe] + state.income(outlook.foe) * int(steps // 2)
    in_time = steps + TURNS_TO_CAPTURE["castle"]
    near = [enemy for enemy in outlook.enemies if outlook.steps(enemy, castle, enemy.pos) <= in_time]
    defenders = [outlook.garrison(outlook.foe, gold), *(outlook.reinforced(enemy, gold) for enemy in near)]
    chance = 1 - max((outlook.chance(defender, army) for defender in defenders if defender), default=0)
    return max(chance, 0.5) if outlook.is_expendable(army) else chance


def _gain_at_home(outlook: Outlook, army: Army) -> float:
    """What healing and hiring would add to the army, in gold."""
    gold, income = outlook.state.gold[army.side], outlook.state.income(army.side)
    if army.pos == outlook.home:
        # It has hired all that it wants for now, and gains by staying only if more gold is coming.
        gold = gold + income if income else 0
    stronger = outlook.reinforced(army, gold) or army
    return stronger.cost - army.cost * army.health / army.max_health
