"""Fixed seeded games, boiled down to one number each, so that no optimisation changes play unnoticed.

A signature may change only together with a deliberate change to the rules, a level or that AI.
"""

import hashlib
import random
from pathlib import Path

import pytest

from game import Battle, open_level
from game.battle.bridge.players import AI_PLAYERS
from game.battle.events import Moved, Struck
from game.engine import COMPILED
from tests.support.ais import QUICK_PLAYERS
from tests.support.boards import level
from tests.support.random_boards import random_ability_level, random_picture

SEEDS = (1, 2, 3)
ROUNDS_OF_A_SEARCH = 15
RELEASED_LINE_UP = Path(__file__).parent / "fixtures/light-and-dark.toml"


def own_level(name, **options):
    def battles(searches):
        """A search takes a hundred times as long as `easy`, so it plays one short game."""
        if searches:
            return [open_level(name, seed=SEEDS[0], options=options | {"max_rounds": ROUNDS_OF_A_SEARCH})]
        return (open_level(name, seed=seed, options=options) for seed in SEEDS)

    return battles


def random_skirmishes(searches):
    for seed in range(24):
        dice = random.Random(seed)
        options = {name: dice.random() < 0.5 for name in ("cut_corners", "shoot_over_units")}
        yield Battle(level(random_picture(dice, 24, "MRTC"), max_rounds=20, **options), seed)


def random_abilities(searches):
    seeds = range(20 if searches else 40)
    return (Battle(random_ability_level(random.Random(seed)), seed) for seed in seeds)


GAMES = {
    "sample": own_level("sample"),
    "sample, alternate": own_level("sample", turn_order="alternate"),
    "sample, initiative": own_level("sample", turn_order="initiative"),
    "sample, other rules": own_level(
        "sample", move_after_attack=False, cut_corners=False, shoot_over_units=True
    ),
    "first-steps": own_level("first-steps"),
    "labyrinth": own_level("labyrinth"),
    "the-pass": own_level("the-pass"),
    "light-and-dark": own_level(RELEASED_LINE_UP),
    "light-and-dark, sides": own_level(RELEASED_LINE_UP, turn_order="sides"),
    "random skirmishes": random_skirmishes,
    "random abilities": random_abilities,
}
SIGNATURES = {
    ("easy", "sample"): "65ef7e3c20a3",
    ("easy", "sample, alternate"): "ca0fab8c693a",
    ("easy", "sample, initiative"): "1a98c61b47a5",
    ("easy", "sample, other rules"): "f0e013121e86",
    ("easy", "labyrinth"): "682e98586677",
    ("easy", "the-pass"): "f93fe94d8ff1",
    ("easy", "light-and-dark"): "2edc51fa6a0e",
    ("easy", "light-and-dark, sides"): "4898cebcccca",
    ("easy", "random skirmishes"): "1c6d5358d2c6",
    ("easy", "random abilities"): "cfcad1fba931",
    ("normal", "sample"): "6e2f4566063a",
    ("normal", "sample, alternate"): "c0b2ad48fd11",
    ("normal", "sample, initiative"): "657288da63d8",
    ("normal", "sample, other rules"): "b4fd0a3bb9ca",
    ("normal", "labyrinth"): "e42d486eb0a0",
    ("normal", "the-pass"): "39a1284a5392",
    ("normal", "light-and-dark"): "241fef9c9c1c",
    ("normal", "light-and-dark, sides"): "155229515b5a",
    ("normal", "random skirmishes"): "2223817eb417",
    ("normal", "random abilities"): "c302b830355c",
    ("hasty hard", "sample"): "298528950945",
    ("hasty hard", "sample, alternate"): "8778b452621f",
    ("hasty hard", "sample, other rules"): "6af2c37e4358",
    ("hasty hard", "light-and-dark"): "8c2cd675061d",
    ("hasty hard", "random abilities"): "34dd397fdd6c",
    ("hard", "first-steps"): "52f8a393261b",
}


def signature(battles, player):
    """Of every step and line of attack, and of every unit after each turn."""
    story = []
    for battle in battles:
        while not battle.over:
            events = battle.play_ai(player)
            story += [event.path for event in events if isinstance(event, Moved)]
            story += [event.line for event in events if isinstance(event, Struck)]
            story += [(unit.id, unit.pos, unit.health, unit.arrows, unit.mana) for unit in battle.units]
        story.append((battle.winner, battle.round))
    return hashlib.sha256(repr(story).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("player", "games"), SIGNATURES)
def test_an_ai_plays_the_games_it_always_has(player, games, monkeypatch):
    if "hard" in player and not COMPILED:
        pytest.skip("the engine is not compiled")
    monkeypatch.setitem(AI_PLAYERS, "hasty hard", QUICK_PLAYERS["hard"])
    assert signature(GAMES[games](searches=player != "easy"), player) == SIGNATURES[player, games]
