"""The maps that we race the peers on, each with its journeys and with scipy's costs as the truth."""

import random

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.content import FLOOR, Library
from game.engine.grid.board import DIAGONAL, STRAIGHT
from tests.support.benchmark_maps import FOLDER, MAP_NAMES, read_journeys, read_terrain

JOURNEYS = 60
PATCH = 3  # the side of a square of one terrain
STEPS = {(dy, dx): DIAGONAL if dx and dy else STRAIGHT for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy}


class Map:
    """A place is (row, column), as numpy has it. Corners may be cut, as in the game by default."""

    def __init__(self, name, terrain, journeys, is_weighted=False):
        self.name = name
        self.terrain = terrain
        self.journeys = journeys
        self.floor = np.array([[char == FLOOR for char in row] for row in terrain])
        self.is_weighted = is_weighted
        # A step onto a tile costs this many times the usual.
        self.weights = (self.floor * (patches(self.floor.shape) if is_weighted else 1)).astype(np.int8)
        self.nodes = np.full(self.floor.shape, -1)  # the graph has a node for each floor tile
        self.nodes[self.floor] = np.arange(self.floor.sum())
        self.graph = self._graph()

    def _graph(self):
        padded, edges = np.pad(self.nodes, 1, constant_values=-1), []
        for (dy, dx), cost in STEPS.items():
            there = np.roll(padded, (-dy, -dx), (0, 1))[1:-1, 1:-1]
            joined, weights = self.floor & (there >= 0), np.roll(self.weights, (-dy, -dx), (0, 1))
            edges.append([cost * weights[joined], self.nodes[joined], there[joined]])
        costs, tails, heads = np.concatenate(edges, axis=1).astype(np.int32)
        return csr_array((costs.astype(float), (tails, heads)), shape=(self.floor.sum(),) * 2)

    def as_grid(self, node_costs):
        grid = np.full(self.floor.shape, np.inf)
        grid[self.floor] = node_costs
        return grid

    def costs_from(self, place, limit=np.inf):
        return self.as_grid(dijkstra(self.graph, indices=self.nodes[place], limit=limit))

    def costs_to(self, place):
        return self.as_grid(dijkstra(self.graph.T, indices=self.nodes[place]))

    def weighted(self):
        return Map(self.name, self.terrain, self.journeys, is_weighted=True)

    def cost_of(self, path):
        """Infinite unless every step is legal."""
        if not all(self.floor[tuple(place)] for place in path):
            return np.inf
        steps = zip(np.diff(path, axis=0), path[1:], strict=True)
        return sum(STEPS.get(tuple(step), np.inf) * int(self.weights[tuple(end)]) for step, end in steps)


def patches(shape):
    """Squares of 1 to 3, each of these as likely as another."""
    squares = np.random.default_rng(1).integers(1, 4, [size // PATCH + 1 for size in shape])
    return np.kron(squares, np.ones((PATCH, PATCH), int))[: shape[0], : shape[1]]


def sample_map():
    terrain, dice = Library().level("sample").terrain, random.Random(1)
    floor = [(y, x) for y, row in enumerate(terrain) for x, char in enumerate(row) if char == FLOOR]
    return Map("sample", terrain, [tuple(dice.sample(floor, 2)) for _ in range(JOURNEYS)])


def published_map(name):
    """With journeys spread evenly from the shortest of its scenario file to the longest."""
    journeys = [journey for journey in read_journeys(name) if journey.length > 0]
    chosen = (journeys[number * len(journeys) // JOURNEYS] for number in range(JOURNEYS))
    return Map(name, read_terrain(name), [(journey.start[::-1], journey.goal[::-1]) for journey in chosen])


def load_maps():
    if not FOLDER.is_dir():
        print(f"Skipping {', '.join(MAP_NAMES)}: the third-party maps in ../shared are absent.")
        return [sample_map()]
    return [sample_map(), *map(published_map, MAP_NAMES)]
