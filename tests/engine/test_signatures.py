"""Fixed seeded games, boiled down to one number each, so that no optimisation changes play unnoticed.

A signature may change only together with a deliberate change to the rules, a level or that AI.
"""

import hashlib
import random
from pathlib import Path

import pytest

from game import Battle, open_level
from game.battle.events import Moved, Struck
from game.battle.players import AI_PLAYERS
from game.engine import COMPILED
from tests.support.ais import QUICK_PLAYERS
from tests.support.boards import level
from tests.support.random_boards import random_ability_level, random_picture

SEEDS = (1, 2, 3)
RELEASED_LINE_UP = Path(__file__).parent / "fixtures/light-and-dark.toml"


def own_level(name, **options):
    return lambda: (open_level(name, seed=seed, options=options) for seed in SEEDS)


def random_skirmishes():
    for seed in range(24):
        dice = random.Random(seed)
        options = {name: dice.random() < 0.5 for name in ("cut_corners", "shoot_over_units")}
        yield Battle(level(random_picture(dice, 24, "MRTC"), max_rounds=20, **options), seed)


def random_abilities():
    return (Battle(random_ability_level(random.Random(seed)), seed) for seed in range(40))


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
    ("normal", "sample"): "7272d33bc208",
    ("normal", "sample, alternate"): "9ca9f6ef9f3e",
    ("normal", "sample, initiative"): "204947d6aff0",
    ("normal", "sample, other rules"): "a55604786907",
    ("normal", "labyrinth"): "0deb43bffbdd",
    ("normal", "the-pass"): "1de2dd927dc1",
    ("normal", "light-and-dark"): "26c24a93a483",
    ("normal", "light-and-dark, sides"): "3b3e7d165d06",
    ("normal", "random skirmishes"): "2223817eb417",
    ("normal", "random abilities"): "a36f6b3ea885",
    ("hasty hard", "sample"): "e3ec7261a02c",
    ("hasty hard", "sample, alternate"): "8b9901f9e1ac",
    ("hasty hard", "sample, other rules"): "6c79b2dc9a05",
    ("hasty hard", "light-and-dark"): "fb6c6dc0870b",
    ("hasty hard", "random abilities"): "6f2784846bf4",
    ("hard", "first-steps"): "bbed273342ca",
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
    assert signature(GAMES[games](), player) == SIGNATURES[player, games]
