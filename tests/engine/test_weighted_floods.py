"""Over terrain, floods agree with scipy, to a tile and from it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import u8

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import MoveType
from tests.benchmarks.speed.maps import Map
from tests.engine.test_flood import costs_of, floor_of, random_terrain
from tests.support.benchmark_maps import MAP_NAMES, engine_board, read_journeys, read_terrain
from tests.support.random_boards import examples
from tests.support.shared import needs_shared

GAIT = MoveType(0, [5, 10, 15])


def assert_agrees(terrain, sources, limit):
    theirs = Map("", terrain, [], is_weighted=True)
    grounds = np.maximum(theirs.weights - 1, 0).astype(np.uint8).tobytes()
    board = engine_board(terrain, cut_corners=True, terrains=grounds)
    flood = Flood(board, vec[u8]([0] * board.size))
    for x, y in sources:
        for is_backward, costs in ((False, theirs.costs_from((y, x))), (True, theirs.costs_to((y, x)))):
            flood.begin_walk(limit, NO_UNITS, NOWHERE, GAIT, is_backward)
            flood.add_source(board.tile(x, y))
            flood.spread(limit)
            assert costs_of(flood) == np.where(costs <= limit, costs, UNREACHED).tolist()


@examples(40)
@given(st.randoms(use_true_random=True), st.integers(2, 24), st.integers(2, 24))
def test_on_random_boards(dice, width, height):
    terrain = random_terrain(dice, width, height)
    assert_agrees(terrain, dice.choices(floor_of(terrain), k=3), dice.choice([0, 9, 35, 100, UNREACHED]))


@needs_shared
@pytest.mark.parametrize("name", MAP_NAMES)
def test_on_the_benchmark_maps(name):
    assert_agrees(read_terrain(name), [read_journeys(name)[-1].start], UNREACHED)
