"""Scripted ways to play the map, which the AI has to beat. The easy AI picks their targets in battles."""

from random import Random

from game.conquest.adviser import Adviser
from game.content import gap


def rush(conquest, dice):
    """Spends everything at once, marches on the enemy's castle and attacks whatever is in the way."""
    side, land = conquest.side, conquest.state.land
    steps = land.steps_from(land.castles[3 - side])
    spend(conquest, dice)
    for army in own_armies(conquest):
        closer = [pos for pos in land.neighbours(army.pos) if steps.get(pos, 999) < steps[army.pos]]
        free = [pos for pos in closer if pos in Adviser(conquest).steps(army) and not conquest.army_at(pos)]
        if free:
            conquest.order(army.pos, dice.choice(free))
        elif targets := Adviser(conquest).targets(army) & set(closer):
            conquest.order(army.pos, min(targets))
            return
    conquest.end_turn()


def sit(conquest, dice):
    """Spends everything on one army that never leaves the castle."""
    spend(conquest, dice)
    conquest.end_turn()


def run(conquest, dice):
    """Keeps its army as far from the enemy's as it can, for ever."""
    spend(conquest, dice)
    enemies = [army.pos for army in conquest.armies if army.side != conquest.side]
    for army in own_armies(conquest):
        cells = [army.pos, *sorted(pos for pos in Adviser(conquest).steps(army) if not conquest.army_at(pos))]
        dice.shuffle(cells)
        safest = max(cells, key=lambda pos: min((gap(pos, enemy) for enemy in enemies), default=0))
        if safest != army.pos:
            conquest.order(army.pos, safest)
    conquest.end_turn()


SCRIPTS = {"rush": rush, "sit": sit, "run": run}


def own_armies(conquest):
    return [army for army in conquest.armies if army.side == conquest.side]


def spend(conquest, dice):
    """On warriors picked at random, so that a run of games tries every mix."""
    while offers := [hiring for hiring in Adviser(conquest).hirings() if not hiring.refusal]:
        conquest.apply(dice.choice(offers).order)


def play_against(conquest, script, side):
    """Plays the game out, with the script on this side and the AI on the other. Returns the winner."""
    dice = Random(conquest.seed)
    while not conquest.over:
        if conquest.side == side and conquest.phase == "map":
            script(conquest, dice)
        else:
            conquest.play_ai("easy")
    return conquest.winner
