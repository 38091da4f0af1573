"""Checks of a puzzle that use only its file and the public API."""

import random

import game


def opened(puzzle, folder, **keywords):
    (path := folder / "puzzle.toml").write_text(puzzle.toml)
    return game.open_level(path, **keywords)


def wins(battle, orders):
    trial = battle.clone()
    try:
        for order in orders:
            trial.apply(trial.parse_order(str(order)))
    except game.IllegalOrder:
        return False
    return trial.winner == 1


def ai_wins(battle, name):
    trial = battle.clone()
    trial.play_ai(name)
    return trial.winner == 1


def right_clicks_win(battle, tries):
    """The share of wins for a player who attacks at random, from a random tile."""
    dice, won = random.Random(0), 0
    for _ in range(tries):
        while battle.side == 1 and (ready := [each for each in battle.units if _can_attack(battle, each)]):
            _attack(battle, dice.choice(ready), dice)
        won += battle.winner == 1
        while battle.undo():
            pass
    return won / tries


def _can_attack(battle, unit):
    return unit.side == 1 and not unit.acted and not battle.over and battle.targets(unit.pos)


def _attack(battle, unit, dice):
    tiles = sorted(battle.reachable(unit.pos))
    for tile in dice.sample(tiles, len(tiles)):
        if tile != unit.pos:
            battle.order(unit.pos, tile)
        acts = [each for each in battle.legal_orders() if each.kind == "act" and each.pos == tile]
        if acts := [each for each in acts if each.action in ("strike", "shove")]:
            battle.apply(dice.choice(acts))
            return
        if tile != unit.pos:
            battle.undo()
