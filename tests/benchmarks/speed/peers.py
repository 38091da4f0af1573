"""Every way that tcod and scipy offer to flood a map or find a path, each at its quickest.

Graphs and buffers are made beforehand and reused. Where tcod's Python wrapper costs time, its C function is
called directly. A way is a function that prepares a query and returns (run, read): only `run` is timed, so
a peer too may leave its answer in its own buffers.
"""

import math
from functools import partial

import numpy as np
import tcod.map
import tcod.path
from scipy.sparse.csgraph import dijkstra
from tcod.cffi import ffi, lib

from game.engine.grid.board import DIAGONAL, STRAIGHT, open_distance

FAR = np.iinfo(np.int32).max


def window(place, limit):
    """The part of a map that a flood can reach."""
    if limit == math.inf:
        return np.s_[:, :]
    return tuple(slice(max(0, at - limit // STRAIGHT), at + limit // STRAIGHT + 1) for at in place)


def within(costs, area, limit):
    grid = np.full(costs.shape, np.inf)
    grid[area] = np.where(costs[area] <= min(limit, FAR - 1), costs[area], np.inf)
    return grid


def tcod_map(floor):
    walkable = tcod.map.Map(*floor.shape)
    walkable.walkable[:] = floor.T
    return walkable


def tcod_costs(terrain):
    return terrain.weights if terrain.is_weighted else tcod_map(terrain.floor)


class Finder:
    """tcod.path.Pathfinder, without the cost of its `clear`, which builds a new array every time."""

    def __init__(self, terrain):
        graph = tcod.path.SimpleGraph(cost=terrain.weights, cardinal=STRAIGHT, diagonal=DIAGONAL)
        self.finder = finder = tcod.path.Pathfinder(graph)
        rules, _ = graph._subgraph._compile_rules()
        arrays = tcod.path._export(finder._distance), tcod.path._export(finder._travel)
        self.compute = partial(lib.path_compute, finder._frontier_p, *arrays, len(rules), rules)

    def search(self, root, area, ceiling, heuristic):
        """Costs start at the ceiling, so the search goes no further."""
        finder = self.finder
        area.fill(ceiling)
        finder._distance[root] = 0
        finder._travel[root] = root
        lib.TCOD_frontier_clear(finder._frontier_p)
        lib.TCOD_frontier_push(finder._frontier_p, root, 0, 0)
        self.compute(heuristic)


def flood_by_dijkstra2d(terrain, limit):
    costs, floor = tcod.path.maxarray(terrain.floor.shape), terrain.weights

    def prepare(source):
        area = window(source, limit)
        near, arrays = costs[area], (tcod.path._export(costs[area]), tcod.path._export(floor[area]))

        def run():
            near.fill(FAR)
            costs[source] = 0
            lib.dijkstra2d_basic(*arrays, STRAIGHT, DIAGONAL)

        return run, lambda: within(costs, area, limit)

    return prepare


def flood_by_pathfinder(terrain, limit):
    finder = Finder(terrain)
    costs = finder.finder.distance

    def prepare(source):
        area = window(source, limit + STRAIGHT)
        run = partial(finder.search, source, costs[area], min(limit + 1, FAR), ffi.NULL)
        return run, lambda: within(costs, area, limit)

    return prepare


def dijkstra_costs(finder, shape):
    found = [lib.TCOD_dijkstra_get_distance(finder._path_c, *place) for place in np.ndindex(shape)]
    return np.reshape([round(cost * STRAIGHT) if cost >= 0 else np.inf for cost in found], shape)


def flood_by_tcod_dijkstra(terrain, limit):
    if limit < math.inf:
        return flood_by_tcod_dijkstra_in_a_disc(terrain, limit)
    finder = tcod.path.Dijkstra(tcod_costs(terrain), DIAGONAL / STRAIGHT)

    def prepare(source):
        run = partial(lib.TCOD_dijkstra_compute, finder._path_c, *source)
        return run, lambda: dijkstra_costs(finder, terrain.floor.shape)

    return prepare


def flood_by_tcod_dijkstra_in_a_disc(terrain, limit):
    """It has no limit, so the floor that the flood could reach in the open is copied to a small map."""
    radius = limit // STRAIGHT
    span = range(-radius, radius + 1)
    disc = np.array([[open_distance(dx, dy) <= limit for dx in span] for dy in span])
    small = disc.astype(np.int8) if terrain.is_weighted else tcod_map(disc)
    finder, padded = tcod.path.Dijkstra(small, DIAGONAL / STRAIGHT), np.pad(terrain.weights, radius)
    walkable, mask = (small, np.multiply) if terrain.is_weighted else (small.walkable.T, np.logical_and)
    padded = padded if terrain.is_weighted else padded.astype(bool)

    def prepare(source):
        area = tuple(slice(at, at + len(span)) for at in source)
        floor = padded[area]

        def run():
            mask(floor, disc, out=walkable)
            lib.TCOD_dijkstra_compute(finder._path_c, radius, radius)

        def read():
            costs = np.zeros(padded.shape)
            costs[area] = dijkstra_costs(finder, disc.shape)
            return within(costs, area, limit)[radius:-radius, radius:-radius]

        return run, read

    return prepare


def flood_by_scipy(terrain, limit):
    def prepare(source):
        run = partial(dijkstra, terrain.graph, indices=terrain.nodes[source], limit=limit, min_only=True)
        return run, lambda: terrain.as_grid(run())

    return prepare


def path_by_pathfinder(terrain):
    finder = Finder(terrain)

    def prepare(start, goal):
        heuristic = ffi.new("struct PathfinderHeuristic*", (STRAIGHT, DIAGONAL, 0, 0, goal))
        run = partial(finder.search, start, finder.finder.distance, FAR, heuristic)

        def read():
            path = [goal]
            while path[-1] != start:
                path.append(tuple(finder.finder.traversal[path[-1]].tolist()))
            return path[::-1]

        return run, read

    return prepare


def path_by_astar(terrain, scale=1.0):
    """Its estimate is the straight line, which is too high for a diagonal of 7/5 unless costs are scaled."""
    costs = tcod_costs(terrain) if scale == 1 else (terrain.weights * scale).astype(np.float32)
    finder = tcod.path.AStar(costs, DIAGONAL / STRAIGHT)

    def prepare(start, goal):
        run = partial(lib.TCOD_path_compute, finder._path_c, *start, *goal)
        return run, lambda: [start, *finder.get_path(*start, *goal)]

    return prepare


def path_by_scipy(terrain):
    places = np.argwhere(terrain.floor).tolist()

    def prepare(start, goal):
        first = terrain.nodes[start]
        run = partial(dijkstra, terrain.graph, indices=first, return_predecessors=True, min_only=True)

        def read():
            previous, nodes = run()[1], [terrain.nodes[goal]]
            while nodes[-1] != first:
                nodes.append(previous[nodes[-1]])
            return [tuple(places[node]) for node in reversed(nodes)]

        return run, read

    return prepare


FLOODS = {
    "tcod dijkstra2d": flood_by_dijkstra2d,
    "tcod Pathfinder": flood_by_pathfinder,
    "tcod Dijkstra": flood_by_tcod_dijkstra,
    "scipy dijkstra": flood_by_scipy,
}
PATHS = {
    "tcod Pathfinder": path_by_pathfinder,
    "tcod AStar": path_by_astar,
    "tcod AStar, scaled": partial(path_by_astar, scale=math.sqrt(2) * STRAIGHT / DIAGONAL),
    "scipy dijkstra": path_by_scipy,
}
