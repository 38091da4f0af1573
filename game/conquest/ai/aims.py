"""Where each army should head for."""

from collections.abc import Iterator

from game.conquest.ai.defence import Alarm
from game.conquest.ai.doctrine import Aim
from game.conquest.ai.hiring import market_for
from game.conquest.ai.outlook import REACH, SPARE_ROUNDS, Outlook
from game.conquest.ai.position import Force
from game.conquest.ai.troops import NOBODY, Troop, beats, clash
from game.conquest.steps import FAR
from game.conquest.values import MAX_ARMIES, TURNS_TO_CAPTURE
from game.content import Pos, gap

# Prizes are counted in gold.
FIELD = 300
INTRUDER = 400  # caught while it captures a field
ENEMY_CASTLE = 2500
# In percent.
_RECRUITS = 45  # what warriors who wait at home are worth beside other prizes
_EXPOSED = 40  # what is left of a field's worth beside a stronger enemy
_EXPENDABLE = 70  # the stake at which an army is sent to wear the enemy down
_BACK_OUT = 5  # the turns that it takes to get back to work from the castle
_TO_HOLD_FIELD, _TO_HOLD_CASTLE = TURNS_TO_CAPTURE["field"], TURNS_TO_CAPTURE["castle"]


def choose_aims(outlook: Outlook, alarm: Alarm | None) -> dict[int, Aim]:
    """By army id. The best are handed out first, and only the enemy's castle to both armies."""
    given = outlook.plan.aims
    aims = {force.id: given[force.id] for force in outlook.forces if force.id in given}
    for force in outlook.forces:
        if force.id not in aims and _must_storm(outlook, alarm, force):
            aims[force.id] = Aim(outlook.enemy_castle, is_urgent=True)
    free = [force for force in outlook.forces if force.id not in aims]
    choices = [(rate, force.id, goal) for force in free for rate, goal in rate_goals(outlook, alarm, force)]
    for _, army_id, goal in sorted(choices, reverse=True):
        if army_id not in aims and (goal == outlook.enemy_castle or Aim(goal) not in aims.values()):
            aims[army_id] = Aim(goal)
    return {force.id: aims.get(force.id) or _last_resort(outlook, force) for force in outlook.forces}


def rate_goals(outlook: Outlook, alarm: Alarm | None, force: Force) -> Iterator[tuple[int, Pos]]:
    """Each place that is worth going to, after its prize for each turn that it takes."""
    leash = alarm.leashes.get(force.id, FAR) if alarm else FAR
    from_home = outlook.theatre.steps_to(outlook.home, force.troop.flies)
    for goal, prize, turns in _prizes(outlook, force):
        if prize > 0 and turns < FAR:
            taste = 100 + outlook.doctrine.noise * outlook.theatre.noise(force.id, goal) // 100
            yield prize * taste // (turns * (4 if from_home[goal] > leash else 1)), goal


def _must_storm(outlook: Outlook, alarm: Alarm | None, force: Force) -> bool:
    """If it is there already, if it wins a race for the castles, or if the game is about to be drawn."""
    steps = outlook.steps(force, outlook.enemy_castle)
    if (
        steps == 0
        or (steps < FAR and outlook.doctrine.rushes)
        or 0 < outlook.rounds_left - steps <= SPARE_ROUNDS
    ):
        return True
    if alarm and force.id in alarm.leashes and alarm.lead <= outlook.steps(force, outlook.home) + 2:
        return steps <= alarm.lead and _takes_castle(outlook, force, steps)
    return False


def _last_resort(outlook: Outlook, force: Force) -> Aim:
    """It goes home to grow or, with nothing to wait for, tries its luck. If it cannot, it makes way."""
    income = outlook.position.income[outlook.side]
    if (
        income
        and force.troop.room
        and outlook.steps(force, outlook.home) < FAR
        and not outlook.saves_for_wings
    ):
        return Aim(outlook.home)
    if outlook.steps(force, outlook.enemy_castle) < FAR:
        has_a_chance = all(beats(force.troop, enemy.troop) for enemy in outlook.enemies)
        return Aim(outlook.enemy_castle, is_urgent=has_a_chance and not income)
    cells = [force.pos, *outlook.theatre.exits(force.pos, force.troop.flies)]
    return Aim(max(cells, key=lambda cell: (cell != outlook.home, gap(cell, outlook.enemy_castle))))


def _prizes(outlook: Outlook, force: Force) -> Iterator[tuple[Pos, int, int]]:
    """Places, what each is worth to this army, and how many turns it would take."""
    position, troop = outlook.position, force.troop
    hunters = [each for each in outlook.threats if outlook.loss(troop, each.troop)]
    holders = {each.pos: each for each in position.forces}
    for field, owner in position.owners.items():
        holder = holders.get(field, force)
        if holder is force and owner != force.side:
            turns = outlook.steps(force, field) + _TO_HOLD_FIELD - force.turns_held * (force.pos == field)
            prize = FIELD // 4 if owner and not outlook.doctrine.raids else FIELD
            for hunter in hunters if outlook.doctrine.reads_enemy else ():
                if (steps := outlook.steps(hunter, field)) <= turns:
                    prize = (
                        prize * (_EXPOSED + (100 - _EXPOSED) * max(0, steps - REACH) // (turns + 2)) // 100
                    )
            yield field, prize, turns
        elif holder.side != force.side and beats(troop, holder.troop):
            steps, stay = (
                outlook.steps(force, field),
                (_TO_HOLD_FIELD - holder.turns_held) * (owner != holder.side),
            )
            if steps - 1 <= stay:
                yield field, INTRUDER + outlook.gain(troop, holder.troop), steps + 1
            elif owner != force.side or stay:
                yield field, FIELD, steps + _TO_HOLD_FIELD + 1
    steps = outlook.steps(force, outlook.enemy_castle)
    if steps < FAR and _takes_castle(outlook, force, steps):
        yield outlook.enemy_castle, ENEMY_CASTLE if outlook.doctrine.raids else FIELD, steps + _TO_HOLD_CASTLE
    elif outlook.stake(troop) <= _EXPENDABLE:
        yield outlook.enemy_castle, troop.worth, steps + _TO_HOLD_CASTLE
    steps = outlook.steps(force, outlook.home)
    if steps < FAR and not outlook.saves_for_wings:
        yield outlook.home, _gain_at_home(outlook, force, steps) * _RECRUITS // 100, steps + _BACK_OUT


def _takes_castle(outlook: Outlook, force: Force, steps: int) -> bool:
    """Against all the defence that the enemy can have ready in time."""
    gold = outlook.position.gold_after(outlook.foe, steps - 1) if steps > 1 else 0
    if not outlook.doctrine.reads_enemy:
        gold = min(gold, outlook.position.gold[outlook.foe])
    hires, troop = outlook.enemy_market.reinforced, force.troop
    comers = sorted((outlook.steps(each, outlook.enemy_castle), each.id, each) for each in outlook.enemies)
    defenders: list[Troop] = []
    for distance, _, enemy in comers:
        if distance < steps and gold and enemy.troop.room:
            defenders.append(hires(enemy.troop.healed, gold))
            gold -= defenders[-1].cost - enemy.troop.cost
        elif distance <= steps + _TO_HOLD_CASTLE:
            defenders.append(enemy.troop)
    if defenders or len(comers) < MAX_ARMIES:
        defenders.append(hires(NOBODY, gold))
    for defender in defenders:
        troop = clash(defender, troop)[1]
    return bool(troop.fighters)


def _gain_at_home(outlook: Outlook, force: Force, steps: int) -> int:
    """What healing and hiring would add to the army, in gold."""
    troop, position = force.troop, outlook.position
    # In the castle it has hired all that it wants for now, and gains by staying only if more gold is coming.
    gold = position.gold_after(outlook.side, steps - 1 if steps else 1)
    if steps == 0 and gold == outlook.gold:
        gold = 0
    hired = market_for(outlook, troop).best(troop, gold).cost
    return troop.cost - troop.worth + hired
