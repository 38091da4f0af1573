import hashlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from game.balance import Series, play_series
from game.content import Library, OptionError
from game.content.review import Review
from game.generator import SizeError, random_level, random_map
from tests.content.mod_folder import DRAGON

SEEDS = st.integers(-(2**70), 2**70)
EIGHT_WAYS = np.ones((3, 3))


def sizes(shortest):
    side = st.integers(shortest, 12) | st.integers(shortest, 60)
    return st.tuples(side, side)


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
    assert hashlib.sha256("".join(maps).encode()).hexdigest()[:16] == "3d0e5f56cb776bb3"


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
    with pytest.raises(SizeError, match=words):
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
