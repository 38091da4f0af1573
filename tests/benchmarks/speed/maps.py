"""The maps that we race the peers on, each with its journeys and with scipy's costs as the truth."""

import random

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.content import FLOOR, Library
from game.engine.board import DIAGONAL, STRAIGHT
from tests.support.benchmark_maps import FOLDER, MAP_NAMES, read_journeys, read_terrain

JOURNEYS = 60
STEPS = {(dy, dx): DIAGONAL if dx and dy else STRAIGHT for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy}


class Map:
    """A place is (row, column), as numpy has it. Corners may be cut, as in the game by default."""

    def __init__(self, name, terrain, journeys):
        self.name = name
        self.terrain = terrain
        self.journeys = journeys
        self.floor = np.array([[char == FLOOR for char in row] for row in terrain])
        self.nodes = np.full(self.floor.shape, -1)  # the graph has a node for each floor tile
        self.nodes[self.floor] = np.arange(self.floor.sum())
        self.graph = self._graph()

    def _graph(self):
        padded, edges = np.pad(self.nodes, 1, constant_values=-1), []
        for (dy, dx), cost in STEPS.items():
            there = np.roll(padded, (-dy, -dx), (0, 1))[1:-1, 1:-1]
            joined = self.floor & (there >= 0)
            edges.append([np.full(joined.sum(), cost), self.nodes[joined], there[joined]])
        costs, tails, heads = np.concatenate(edges, axis=1).astype(np.int32)
        return csr_array((costs.astype(float), (tails, heads)), shape=(self.floor.sum(),) * 2)

    def as_grid(self, node_costs):
        grid = np.full(self.floor.shape, np.inf)
        grid[self.floor] = node_costs
        return grid

    def costs_from(self, place, limit=np.inf):
        return self.as_grid(dijkstra(self.graph, indices=self.nodes[place], limit=limit))

    def cost_of(self, path):
        """Infinite unless every step is legal."""
        if not all(self.floor[tuple(place)] for place in path):
            return np.inf
        return sum(STEPS.get(tuple(step), np.inf) for step in np.diff(path, axis=0))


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
