import hashlib
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import chain, permutations
from typing import get_args

import pytest

from game.battle import Battle
from game.battle.slices import finish
from game.puzzles.generator import draw_puzzle
from game.puzzles.grades import GRADES, of_day
from game.puzzles.hints import find_hint
from game.puzzles.ideas import Idea
from game.puzzles.simulator import Simulator
from game.puzzles.solver import solve
from tests.puzzles.proofs import ai_wins, opened, wins
from tests.support.shared import CHECKOUT

# These are quick to draw. tests/benchmarks checks the first hundred of each grade in the same way.
QUICK = {
    "easy": """
        0 1 2 3 5 6 7 9 12 13 15 16 18 21 22 24 27 31 32 37 38 41 42 48 49 52 54 55 64 67 70 72 73 74 79 82
        83 90 94 96 97 101 102 105 107 114 119 121 124 125 130 135 137 139 141 160 165 171 174 182 195 196
        200 205 217 221 224 226 235 239 241 242 243 244 245 254 260 268 276 278 285 292 295 298 302 306 308
        309 310 315
    """,
    "medium": "3 5 9 14 21 29",
    "hard": "2 3 6 15",
}
SEEDS = [(int(seed), grade) for grade, seeds in QUICK.items() for seed in seeds.split()]
# Each takes away the rule that an idea needs, and no other.
WITHOUT = {
    "shove": {"unit.brute.actions.shove.do": [{"damage": "100%"}]},
    "area": {"unit.catapult.actions.strike.area": 0},
    "banner": {"unit.banner.passives.1.percent.attack_damage": 100},
    "hill": {"terrain.hill.passives.1.percent.attack_damage": 100},
    "rage": {"unit.warlord.passives.1.percent.attack_damage": 100},
    "sacrifice": {"unit.spearman.attack_damage": 0},
}


@cache
def puzzle(seed, grade):
    return finish(draw_puzzle(seed, grade))


def with_idea(idea):
    return [each for seed in SEEDS if (each := puzzle(*seed)).idea == idea][:3]


def can_be_won(level):
    sim = Simulator(level)
    return bool(finish(solve(sim, sim.start)))


def test_a_hundred_are_won_by_their_solutions_and_missed_by_normal(tmp_path):
    assert len(SEEDS) == 100
    for seed, grade in SEEDS:
        drawn = puzzle(seed, grade)
        battle = opened(drawn, tmp_path)
        assert wins(battle, drawn.solution) and not wins(battle, drawn.solution[:-1]), seed
        assert not ai_wins(battle, "normal"), seed
        assert sum(unit.side == 1 for unit in battle.units) == GRADES[grade].friends
        assert not any(unit.critical_chance or unit.evasion for unit in battle.units)
        battle.apply_together(drawn.solution[:-1])
        battle.end_turn()
        battle.play_ai("normal")
        assert (battle.over, battle.winner) == (True, 2), seed
    assert {puzzle(*seed).idea for seed in SEEDS} == set(get_args(Idea))


def test_a_seed_gives_the_same_puzzle_everywhere():
    """A change of this number changes every day's puzzle. So may one of `normal`, or of a specialist."""
    files = "".join(puzzle(*seed).toml for seed in SEEDS[-10:])
    assert hashlib.sha256(files.encode()).hexdigest()[:12] == "83398b3d63a9"


@pytest.mark.parametrize("idea", WITHOUT)
def test_a_puzzle_cannot_be_won_without_the_rule_of_its_idea(idea, tmp_path):
    for drawn in with_idea(idea):
        assert can_be_won(opened(drawn, tmp_path).level)
        assert not can_be_won(opened(drawn, tmp_path, options=WITHOUT[idea]).level), drawn.seed


@pytest.mark.parametrize("idea", ["order", "path"])
def test_the_same_steps_fail_in_another_order(idea):
    for drawn in with_idea(idea):
        steps = [[]]
        for order in drawn.solution:
            steps[-1].append(order)
            steps += [[]] * (order.kind == "act")
        battle = Battle(drawn.level, 0)
        assert not all(wins(battle, chain(*each)) for each in permutations(steps[:-1]))


def test_every_unit_is_needed():
    for seed in SEEDS[-10:]:
        level = puzzle(*seed).level
        for idle in (each for each in level.placements if each.side == 1):
            others = tuple(each for each in level.placements if each is not idle)
            assert not can_be_won(level.model_copy(update={"placements": others}))


def test_hints_alone_win():
    for seed in SEEDS[-10:]:
        battle = Battle(puzzle(*seed).level, 0)
        for _ in range(GRADES[seed[1]].friends):
            battle.apply_together(finish(find_hint(battle)).plan.orders)
        assert battle.winner == 1


def test_mods_that_take_its_ids_and_letters_change_nothing(tmp_path):
    drawn, stats = (
        with_idea("hill")[0],
        "movement_speed = 5\nmax_health = 1\nattack_damage = 1\nattack_range = 7",
    )
    (units := tmp_path / "mod/unittypes").mkdir(parents=True)
    names = ["melee", *(path.stem for path in (CHECKOUT / "unittypes/specialists").iterdir())]
    for name, symbol in zip(names, "~^LUFKBVEHNIJMRTC", strict=False):
        (units / f"{name}.toml").write_text(f'symbol = "{symbol}"\n{stats}')
    (terrains := tmp_path / "mod/rules/terrain").mkdir(parents=True)
    for name, symbol in (("hill", "^"), ("water", "~")):
        (terrains / f"{name}.toml").write_text(f'symbol = "{symbol}"')
    plain, modded = opened(drawn, tmp_path), opened(drawn, tmp_path, mods=[tmp_path / "mod"])
    assert [replace(unit, type="", tags=()) for unit in modded.units] == [
        replace(unit, type="", tags=()) for unit in plain.units
    ]
    assert modded.legal_orders() == plain.legal_orders() and wins(modded, drawn.solution)


def test_each_date_has_its_own_seed_and_the_week_grows_harder():
    assert [of_day(date(2027, 1, day)) for day in (4, 6, 10)] == [
        (20270104, "easy"),
        (20270106, "medium"),
        (20270110, "hard"),
    ]
