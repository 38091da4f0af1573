"""Floods agree with tcod and with published path lengths, however often their buffers are reused."""

import math
import random

import numpy as np
import pytest
import tcod.path
from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import u8

from game.engine.grid.board import NOWHERE
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.route import Route
from tests.support.benchmark_maps import MAP_NAMES, engine_board, read_journeys, read_terrain
from tests.support.random_boards import examples
from tests.support.shared import needs_shared


def empty_flood(terrain, *, cut_corners=True):
    board = engine_board(terrain, cut_corners=cut_corners)
    return Flood(board, vec[u8]([0] * board.size))


def random_terrain(dice, width, height):
    """With floor in the top left corner at least."""
    walls = dice.choice([0, 0.2, 0.4])
    return [
        "".join("*" if x + y and dice.random() < walls else "." for x in range(width)) for y in range(height)
    ]


def floor_of(terrain):
    return [(x, y) for y, row in enumerate(terrain) for x, char in enumerate(row) if char == "."]


def costs_of(flood):
    board = flood.board
    return [[flood.cost(board.tile(x, y)) for x in range(board.width)] for y in range(board.height)]


def costs_by_tcod(terrain, sources, limit):
    floor = np.array([[char == "." for char in row] for row in terrain], dtype=np.int32)
    costs = tcod.path.maxarray(floor.shape, dtype=np.int32)
    for x, y in sources:
        costs[y, x] = 0
    tcod.path.dijkstra2d(costs, floor, cardinal=5, diagonal=7, out=costs)
    return np.where(costs <= min(limit, 2**30), costs.astype(np.int64), UNREACHED).tolist()


def start(flood, sources, limit):
    flood.begin(limit, NO_UNITS, NOWHERE)
    for source in sources:
        flood.add_source(flood.board.tile(*source))


@examples(50)
@given(st.randoms(use_true_random=True), st.integers(1, 24), st.integers(1, 24))
def test_floods_from_many_sources_agree_with_tcod_at_every_stage(dice, width, height):
    terrain = random_terrain(dice, width, height)
    flood = empty_flood(terrain)
    for limit in dice.sample([0, 4, 7, 21, 60, UNREACHED], 4):
        sources = dice.choices(floor_of(terrain), k=dice.randint(1, 4))
        start(flood, sources, limit)
        for stage in (dice.randrange(40), UNREACHED):
            flood.spread(stage)
            assert costs_of(flood) == costs_by_tcod(terrain, sources, min(stage, limit))
        reached = [flood.cost(flood.tile(index)) for index in range(flood.count)]
        assert reached == sorted(cost for row in costs_of(flood) for cost in row if cost != UNREACHED)


@pytest.mark.parametrize("limit", [0, 21, UNREACHED])
def test_costs_stay_right_when_the_key_base_runs_out(limit):
    dice = random.Random(limit)
    terrain = ["..*...", ".**.*.", "....*.", "*.*..."]
    flood = empty_flood(terrain)
    start(flood, [], limit)
    fresh = flood.base
    start(flood, [], limit)
    stride = fresh - flood.base
    for lowest in (-2, 0, 2, 4):
        # Brings on at once what takes millions of floods: the next base, always even, would be `lowest`.
        flood.base = lowest + stride
        for _ in range(3):
            source = dice.choice(floor_of(terrain))
            start(flood, [source], limit)
            flood.spread(limit)
            assert costs_of(flood) == costs_by_tcod(terrain, [source], limit)
        assert flood.base > fresh // 2


def test_a_closed_tile_is_shut_for_one_flood_only():
    flood = empty_flood(["..."])
    start(flood, [(0, 0)], 10)
    flood.close(flood.board.tile(1, 0))
    flood.spread(10)
    assert costs_of(flood) == [[0, UNREACHED, UNREACHED]]
    start(flood, [(0, 0)], 10)
    flood.spread(10)
    assert costs_of(flood) == [[0, 5, 10]]


@needs_shared
@pytest.mark.parametrize("name", MAP_NAMES)
def test_path_lengths_agree_with_the_published_ones(name):
    flood = empty_flood(read_terrain(name), cut_corners=False)
    board, route, journeys = flood.board, Route(flood.board), read_journeys(name)
    for journey in journeys[:: -len(journeys) // 25]:
        start(flood, [journey.start], UNREACHED)
        cost = flood.spread_to(board.tile(*journey.goal))
        # A diagonal is 7/5 here and the root of 2 there; lengths are published to six figures.
        assert 7 / 5 / math.sqrt(2) - 1e-5 <= cost / 5 / journey.length <= 1 + 1e-5, journey

        route.ascend(flood, board.tile(*journey.goal))
        path = [board.tile(*journey.start), *map(route.tile, range(route.length))]
        directions = list(map(board.direction, path, path[1:]))
        assert min(directions) >= 0
        assert (path[-1], sum(5 if way < 4 else 7 for way in directions)) == (board.tile(*journey.goal), cost)
