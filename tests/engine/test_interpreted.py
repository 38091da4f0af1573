"""The engine's source plays the same games as its compiled form."""

import json
import os
import subprocess
import sys

import pytest

from game.engine import COMPILED
from tests.support.shared import CHECKOUT

PLAY = """
import json
import random
import game
from game.battle.bridge.players import AI_PLAYERS
from game.engine import COMPILED
from tests.support.ais import hard_with
from tests.support.boards import board
from tests.support.random_boards import random_ability_level
from tests.support.random_rules import random_battle

def battles(seed, mods):
    yield game.open_level("first-steps", seed=seed)
    yield board("mrt.c/.*.*./...../.**../C.TRM", seed=seed, turn_order="alternate", cut_corners=False)
    yield board("wsag/..../..../POAX", seed=seed, turn_order="initiative", max_rounds=12)
    for number in range(mods):
        yield game.Battle(random_ability_level(random.Random(seed + number)), seed)
        yield random_battle(random.Random(seed + number))

def play(battle, player, turns=float("inf")):
    while not battle.over and battle.history.position < turns:
        battle.play_ai(player)
    return [battle.digest(), *map(repr, battle.events)]

AI_PLAYERS["hard"] = hard_with(100)
games = [play(battle, "easy") for seed in (1, -7, 2**70 + 3) for battle in battles(seed, 10)]
games.append(play(game.open_level("light-and-dark", seed=1), "easy"))
# Interpreted, a search takes up to seconds for a turn.
for seed, player in ((2, "normal"), (3, "hard")):
    games += [play(battle, player, turns=3) for battle in battles(seed, 3)]
print(json.dumps({"compiled": COMPILED, "games": games}))
"""


def play(interpreted):
    environment = os.environ | {"TILEFRONT_INTERPRETED": interpreted}
    command = [sys.executable, "-c", PLAY]
    return json.loads(subprocess.check_output(command, cwd=CHECKOUT, env=environment, timeout=120))


@pytest.mark.skipif(not COMPILED, reason="the engine is not compiled")
def test_the_same_seeds_give_the_same_games_compiled_and_interpreted():
    compiled, interpreted = play("0"), play("1")
    assert (compiled["compiled"], interpreted["compiled"]) == (True, False)
    assert compiled["games"] == interpreted["games"]
    played = str(compiled["games"])
    events = ("Healed", "Resurrected", "Given", "Gained", "Lost", "Shifted", "Summoned", "Arrived")
    assert [event for event in events if f"{event}(" not in played] == []
