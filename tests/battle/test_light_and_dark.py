"""The game's own levels with abilities: what they hold, and how their games go."""

from collections import Counter

import pytest

from game import open_level
from game.battle.compiling.loading import load_engine
from game.battle.events import Gained, Given, Healed, Resurrected, Struck
from game.content import Library
from game.engine import COMPILED
from game.engine.ai.easy import Easy
from game.engine.match import Match
from tests.support.boards import picture_of, play_out

many_games = pytest.mark.skipif(not COMPILED, reason="too many games for the interpreted engine")


def test_the_level_and_its_units():
    battle = open_level("light-and-dark")
    options, kinds = battle.level.options, battle.level.unit_types.values()
    assert picture_of(battle) == f".wa.ss.aw./.g..gg..g./{'........../' * 6}.P..P...P./.AXO.XOXA."
    assert (options.turn_order, options.max_rounds, options.players) == ("initiative", 200, ("easy", "easy"))
    assert not options.move_after_attack
    assert {
        k.id: (k.max_health, k.attack_damage, k.critical_chance, k.armor, k.evasion, k.initiative)
        for k in kinds
    } == {
        "crossbowman": (150, 30, 20, 10, 30, 1),
        "pikeman": (300, 70, 10, 30, 10, 2),
        "monk": (100, 50, 10, 5, 20, 3),
        "sniper": (150, 60, 20, 10, 30, 1),
        "rogue": (300, 50, 10, 30, 10, 2),
        "sorcerer": (100, 50, 10, 5, 20, 3),
        "apprentice": (200, 10, 0, 0, 20, 4),
    }
    assert all((k.attack_range, k.movement_speed) == (7, 0 if k.id == "apprentice" else 7) for k in kinds)


def abilities_used(battle):
    for event in battle.events:
        if isinstance(event, Struck | Healed | Resurrected):
            yield event.action
        elif isinstance(event, Gained):
            yield {"shielded": "shield", "vanished": "vanish"}[event.statuses[0].id]
        elif isinstance(event, Given):
            yield {"arrows": "resupply", "mana": "meditate"}[event.pool]


@many_games
def test_every_ability_shows_in_light_and_dark():
    games = (play_out(open_level("light-and-dark", seed=seed)) for seed in range(20))
    used = Counter(ability for battle in games for ability in set(abilities_used(battle)))
    assert all(
        used[name] == 20 for name in ("strike", "shoot", "shield", "vanish", "heal", "smite", "resupply")
    )
    assert used["meditate"] >= 14
    assert used["resurrect"] >= 8


@many_games
def test_a_watcher_sometimes_sees_a_monk_resurrect():
    games = (play_out(open_level("light-and-dark", seed=seed)) for seed in range(20))
    raised = [{event.unit.side for event in each.events if isinstance(event, Resurrected)} for each in games]
    assert sum(1 in sides for sides in raised) >= 3


def match_on(name):
    engine = load_engine(Library().level(name))
    return Match(engine, Easy(engine), Easy(engine))


@many_games
@pytest.mark.parametrize(
    ("name", "rounds"), [("light-and-dark", (20, 40)), ("war-of-spells", (10, 30)), ("champions", (10, 30))]
)
def test_the_level_is_fair_and_its_games_end(name, rounds):
    match, games = match_on(name), 1000
    results = [(match.play(seed), match.engine.state.round) for seed in range(games)]
    wins = Counter(winner for winner, _ in results)
    assert all(0.4 <= wins[side] / games <= 0.6 for side in (1, 2))
    assert wins[0] / games < 0.02
    assert rounds[0] <= sum(length for _, length in results) / games <= rounds[1]


@many_games
def test_casters_make_most_of_the_kills_in_the_war_of_spells():
    match = match_on("war-of-spells")
    for seed in range(200):
        match.play(seed)
    level = Library().level("war-of-spells")
    kinds = (level.unit_types[placed.type] for placed in level.placements)
    casters = [number for number, kind in enumerate(kinds) if "magic" in kind.abilities]
    assert sum(match.tally.kills[caster] for caster in casters) > 0.5 * sum(match.tally.kills)
