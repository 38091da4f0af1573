"""Ways to play a turn of side 1 without thinking, which a level with a goal must not reward."""

from contextlib import suppress

from game import Battle, IllegalOrder
from game.balance.contenders import WAITING, play_turn


def wait(battle):
    """Stands still until an enemy can be attacked, and then gangs up as `normal` does."""
    play_turn(battle, WAITING)


def camp(battle):
    """Never takes a step but to attack, and then goes for the weakest enemy in reach."""
    for unit in _own(battle):
        if _may_act(battle, unit) and (targets := battle.targets(unit.pos)):
            _try(battle, unit, min(targets, key=lambda pos: (battle.unit_at(pos).health, pos)))
    _finish(battle)


def dawdle(battle):
    """Camps for three rounds, and then plays as `normal` does."""
    if battle.round <= 3:
        camp(battle)
    else:
        battle.play_ai("normal")


def rush(battle):
    """Sends the fastest unit that can meet the goal straight at it, and the others camp."""
    goal = next(goal for goal in battle.level.goals if goal.side == 1)
    runners = [unit for unit in _own(battle) if not goal.unit or goal.unit in unit.tags]
    if runners:
        _head_for(battle, max(runners, key=lambda unit: unit.movement_speed), goal)
    if not battle.over and battle.side == 1:
        camp(battle)


def stampede(battle):
    """Sends every unit straight at the goal, to strike whatever it then finds in reach."""
    goal = next(goal for goal in battle.level.goals if goal.side == 1)
    for unit in _own(battle):
        if _may_act(battle, unit):
            _head_for(battle, unit, goal)
    if not battle.over and battle.side == 1:
        camp(battle)


def brawl(battle):
    """Ignores the goal: every unit goes for the nearest enemy."""
    for unit in _own(battle):
        if _may_act(battle, unit):
            enemies = [each.pos for each in battle.units if each.side == 2]
            if enemies:
                _try(battle, unit, _nearest(unit, enemies))
    _finish(battle)


PLANS = {plan.__name__: plan for plan in (wait, camp, dawdle, rush, stampede, brawl)}


def wins(level, plan, seeds, opponent="normal"):
    """How often a plan, or the AI of that name, beats the opponent."""
    count = 0
    for seed in seeds:
        battle = Battle(level, seed)
        while not battle.over and battle.round <= 40:
            if battle.side == 1 and plan in PLANS:
                PLANS[plan](battle)
            else:
                battle.play_ai(plan if battle.side == 1 else opponent)
        count += battle.winner == 1
    return count


def _own(battle):
    return [unit for unit in battle.units if unit.side == 1]


def _may_act(battle, unit):
    there = battle.unit_at(unit.pos)
    return not battle.over and battle.side == 1 and there and there.id == unit.id


def _nearest(unit, tiles):
    return min(tiles, key=lambda pos: (abs(complex(*pos) - complex(*unit.pos)), pos))


def _head_for(battle, unit, goal):
    quarry = [each.pos for each in battle.units if each.side == 2 and goal.kill in each.tags]
    tiles = [pos for pos in goal.tiles if pos == unit.pos or not battle.unit_at(pos)]
    if aims := quarry or tiles or goal.tiles:  # the quarry may be yet to come
        _try(battle, unit, _nearest(unit, aims))


def _try(battle, unit, pos):
    with suppress(IllegalOrder):
        battle.order(unit.pos, pos)


def _finish(battle):
    if not battle.over and battle.side == 1:
        battle.end_turn()
