"""Once a level has loaded, the compiled engine never calls malloc, calloc or realloc."""

import platform
import shutil

import pytest

from game.engine import COMPILED
from tests.support.allocations import count_allocations

COMPILER = shutil.which("cc") or shutil.which("gcc") or shutil.which("clang")

pytestmark = [
    pytest.mark.xdist_group("allocations"),
    pytest.mark.skipif(not COMPILED, reason="the engine is not compiled"),
    pytest.mark.skipif(COMPILER is None, reason="there is no C compiler to build the counter with"),
    pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the counter needs glibc"),
]


@pytest.fixture(scope="module")
def counts(tmp_path_factory):
    return count_allocations(COMPILER, tmp_path_factory.mktemp("counter"))


@pytest.mark.parametrize("workload", ["games", "hovers", "snapshots"])
def test_the_engine_allocates_nothing(counts, workload):
    assert counts[workload]
    assert {case: count for case, count in counts[workload].items() if count} == {}


def test_the_counter_sees_even_one_boxed_number(counts):
    assert min(counts["controls"].values()) == 1


def test_simulate_makes_under_50_allocations_a_game(tmp_path):
    assert 0 < count_allocations(COMPILER, tmp_path, "tests.support.simulate_allocations") < 50
