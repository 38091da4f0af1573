import hashlib
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from game.balance import Series, play_series
from game.content import Library, OptionError
from game.content.review import Review
from game.generator import MapError, random_level, random_map
from tests.content.mod_folder import DRAGON, unit

SEEDS = st.integers(-(2**70), 2**70)
EIGHT_WAYS = np.ones((3, 3))
EXTRAS = [(True, None), (True, "hold"), (True, "kill"), (False, "hold"), (False, "kill")]


def sizes(shortest):
    side = st.integers(shortest, 12) | st.integers(shortest, 60)
    return st.tuples(side, side)


def digest(texts):
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]


def grid_of(made):
    return np.array([list(row) for row in made.rows])


@settings(max_examples=150)
@given(SEEDS, sizes(8))
def test_a_battlefield_is_symmetrical_and_in_one_piece_with_mixed_armies(seed, size):
    grid = grid_of(random_map("battle", seed, size))
    assert grid.shape[::-1] == size
    assert (grid == grid[::-1]).all() or (grid == grid[::-1, ::-1]).all()
    assert ndimage.label(grid != "*")[1] == 1
    assert len(set(grid[:2].flat) & set("MRTC")) >= 3 and set(grid[2:-2].flat) <= set(".*")
    assert (grid == "*").mean() < 0.45


@settings(max_examples=150)
@given(SEEDS, sizes(5).filter(lambda size: max(size) >= 8))
def test_a_realm_is_symmetrical_and_in_one_piece_with_its_castles_eight_steps_apart(seed, size):
    grid = grid_of(random_map("conquest", seed, size))
    alike = np.where(grid == "2", "1", grid)
    assert grid.shape[::-1] == size and (alike == alike[::-1, ::-1]).all()
    assert ndimage.label(grid != "^")[1] == 1
    assert (grid == "1").sum() == (grid == "2").sum() == 1
    within_seven = ndimage.binary_dilation(grid == "1", EIGHT_WAYS, iterations=7, mask=grid != "^")
    assert "2" not in grid[within_seven]
    assert (grid == "$").sum() >= 2 and "^" in grid


def test_a_seed_gives_the_same_map_for_ever():
    maps = [
        random_map(mode, seed, size).toml
        for mode in ("battle", "conquest")
        for seed in (0, 1, -1, 2**70)
        for size in (None, (8, 8), (50, 31))
    ]
    assert len(set(maps)) == len(maps)
    assert digest(maps) == "3d0e5f56cb776bb3"


def test_the_seeds_of_the_first_release_give_its_maps():
    maps = (
        random_map(mode, seed, size).toml
        for mode in ("battle", "conquest")
        for seed in range(-20, 130)
        for size in (None, (8, 8), (13, 12), (14, 14), (50, 31), (9, 70))
    )
    assert digest(maps) == "0a7a5e8de47fc7f6"


def test_a_seed_gives_the_same_terrain_and_goal_for_ever():
    maps = (
        random_map("battle", seed, size, terrain=terrain, goal=goal).toml
        for seed in (0, 1, -1, 2**70)
        for size in (None, (8, 8), (50, 31))
        for terrain, goal in EXTRAS
    )
    assert digest(maps) == "5d3e24c989a8d3bd"


@settings(max_examples=150)
@given(SEEDS, sizes(8), st.sampled_from(EXTRAS))
def test_terrain_and_a_goal_keep_a_battlefield_even_and_in_one_piece(seed, size, extras):
    terrain, goal = extras
    made = random_map("battle", seed, size, terrain=terrain, goal=goal)
    grid, plain = grid_of(made), grid_of(random_map("battle", seed, size))
    assert (grid == grid[::-1]).all() or (grid == grid[::-1, ::-1]).all()
    assert ndimage.label(~np.isin(grid, ["*", "~"]))[1] == 1
    assert (np.where(grid == "L", ".", grid)[:2] == plain[:2]).all()
    assert (grid == "L").sum() == 2 * (goal == "kill")
    assert goal == "hold" or ((grid == "*") == (plain == "*")).all()
    assert ("=" in grid or "+" in grid) == terrain
    assert bool(made.prize) == (goal == "hold")
    assert {(size[0] - 1 - x, size[1] - 1 - y) for x, y in made.prize} == set(made.prize)
    assert all(grid[y, x] == ("+" if terrain else ".") for x, y in made.prize)


def test_levels_with_terrain_and_goals_pass_check_and_are_won_by_both_sides(mod):
    sizes = [None, (8, 8), (12, 9), (8, 13)]
    maps = [
        random_map("battle", seed, sizes[seed % 4], terrain=EXTRAS[seed % 5][0], goal=EXTRAS[seed % 5][1])
        for seed in range(60)
    ]
    paths = [mod.write(f"levels/{made.seed}.toml", made.toml) for made in maps]
    review = Review()
    review.add(str(mod.folder))
    assert (len(review.files), review.faults) == (60, [])
    levels = list(map(mod.library().level, paths))
    assert [[goal.sort for goal in level.goals] for level in levels] == [
        [made.goal] * 2 if made.goal else [] for made in maps
    ]
    wins = [play_series(Series(level, ("easy", "easy"), 0, 1), jobs=1).wins for level in levels]
    assert set(wins) == {(1, 0), (0, 1)}


def test_generated_terrain_is_terrain_in_a_mod_whose_units_have_its_letters(mod):
    mod.fill({f"unittypes/imp{ord(symbol)}.toml": unit(symbol, 5) for symbol in "%~=^+L"})
    level = mod.level(random_map("battle", 1, terrain=True, goal="kill").toml, "toml")
    assert {each.id for each in level.terrains.values()} == {"forest", "water", "road", "hill", "fort"}
    assert set(level.unit_types) == {"melee", "ranged", "tank", "cavalry", "warlord"}


@pytest.mark.parametrize("mode", ["battle", "conquest"])
def test_200_levels_pass_check_and_are_played_to_the_end(mod, mode):
    sizes = [None, (8, 8), (12, 9), (8, 13)] if mode == "battle" else [None, (8, 8), (8, 5), (6, 9)]
    maps = [random_map(mode, seed, sizes[seed % 4]) for seed in range(200)]
    mod.write("unittypes/imps/race.toml", "")
    mod.write("unittypes/imps/imp.toml", "cost = 100\nmax_health = 1\nattack_damage = 1")
    paths = [mod.write(f"levels/{made.seed}.toml", made.toml) for made in maps]
    review = Review()
    review.add(str(mod.folder))
    assert (len(review.files), review.faults) == (202, [])
    library = mod.library()
    # A race of one frail warrior crosses the same ground, and takes far less time over it.
    options = [{"races": "imps,imps"} if mode == "conquest" and seed >= 12 else {} for seed in range(200)]
    levels = map(library.level, paths, options)
    summaries = [play_series(Series(level, ("easy", "easy"), 0, 1), jobs=1) for level in levels]
    assert len({made.rows for made in maps}) >= 195
    assert sum(summary.draws for summary in summaries) <= (0 if mode == "battle" else 10)


def test_armies_grow_with_the_map():
    library = Library()
    counts = [len(random_level(library, "battle", 1, size=(n, n)).placements) for n in (8, 30, 100)]
    assert counts[0] == 8 and 20 <= counts[1] <= 30 and 70 <= counts[2] <= 100


@pytest.mark.parametrize("mode", ["battle", "conquest"])
@pytest.mark.parametrize("size", [(1024, 8), (8, 1024)])
def test_the_longest_maps_load(mode, size):
    level = random_level(Library(), mode, 1, size=size)
    assert (level.width, level.height) == size


@pytest.mark.parametrize(
    ("mode", "size", "words"),
    [
        ("conquest", (7, 7), "castles 8 steps apart"),
        ("conquest", (20, 4), "each side at least 5"),
        ("battle", (30, 7), "each side at least 8"),
        ("battle", (1025, 30), "at most 1024x1024"),
    ],
)
def test_a_size_that_cannot_be_is_refused(mode, size, words):
    with pytest.raises(MapError, match=words):
        random_map(mode, 0, size)


def test_a_random_level_has_unit_files_but_none_of_its_own(mod):
    mod.write("unittypes/dragon.toml", DRAGON.replace('"D"', '"M"'))
    library = mod.library()
    level = random_level(library, "battle", 3, {"turn_order": "alternate"})
    assert "melee" in level.unit_types and "dragon" not in level.unit_types
    assert level.options.turn_order == "alternate"
    assert sorted(path.stem for path in library.source_files(level)) == sorted(level.unit_types)


def test_a_random_conquest_takes_races():
    library = Library()
    level = random_level(library, "conquest", 3, {"races": ["orcs", "elves"]})
    assert level.options.races == ("orcs", "elves")
    with pytest.raises(OptionError, match='did you mean "orcs"'):
        random_level(library, "conquest", 3, {"races": ["orks", "elves"]})


@pytest.mark.parametrize("size", [(8, 8), (14, 13), (21, 19), (64, 48)])
def test_armies_come_in_three_sizes_and_with_specialists_the_same_for_both_sides(size):
    library, totals = Library(), Counter()
    for seed in range(12):
        for armies in ("small", "usual", "large"):
            extras = {"size": size, "armies": armies, "terrain": True, "goal": "kill"}
            plain = random_level(library, "battle", seed, **extras)
            level = random_level(library, "battle", seed, specialists=True, **extras)
            first, second = (
                Counter(each.type for each in level.placements if each.side == side) for side in (1, 2)
            )
            assert first == second and set(first) - set(plain.unit_types) and level.terrain == plain.terrain
            totals[armies] += first.total()
    assert totals["small"] <= totals["usual"] < totals["large"]
