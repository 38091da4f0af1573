"""Our floods and paths against the quickest peer that gets the same answers."""

import math
from functools import partial
from statistics import geometric_mean

import numpy as np

from game.engine.engine import Engine
from game.engine.grid.board import STRAIGHT
from game.engine.grid.flood import ALL_UNITS, UNREACHED
from game.engine.grid.move_type import PLAIN_MOVE_TYPE, MoveType
from game.engine.model.rules import Kind, Rules
from game.engine.model.state import State
from game.engine.model.unit import Unit
from tests.benchmarks.speed import peers
from tests.benchmarks.speed.maps import load_maps
from tests.benchmarks.speed.timing import Target, best_times, contenders, duration
from tests.support.benchmark_maps import engine_board

CAVALRY_MP, MELEE_MP, MELEE_RANGE = 35, 21, 7
FLOODED_TILES = 400_000  # for each map: enough sources to flood about this many


class Ours:
    """The game's planner, on a map with no units in the way."""

    def __init__(self, terrain):
        self.terrain = terrain
        numbers = np.maximum(terrain.weights - 1, 0).tobytes() if terrain.is_weighted else b""
        self.board = engine_board(terrain.terrain, cut_corners=True, terrains=numbers)
        self.move_type = (
            MoveType(0, [STRAIGHT, 2 * STRAIGHT, 3 * STRAIGHT]) if terrain.is_weighted else PLAIN_MOVE_TYPE
        )
        self.planner = Engine(State(self.board, Rules(), [], [])).planner

    def tile(self, place):
        return self.board.tile(*place[::-1])

    def unit_on(self, place, mp):
        kind = Kind(0)
        kind.movement_speed, kind.attack_range, kind.move_type = mp, MELEE_RANGE, self.move_type
        unit = Unit(0, kind, 1, self.planner.state.rules)
        unit.tile, (unit.y, unit.x) = self.tile(place), place
        return unit

    def place(self, tile):
        return self.board.y_of(tile), self.board.x_of(tile)

    def costs(self):
        flood, grid = self.planner.reach, np.full(self.terrain.floor.shape, np.inf)
        for tile in map(flood.tile, range(flood.count)):
            grid[self.place(tile)] = flood.cost(tile)
        return grid

    def full_flood(self, source):
        tile = self.tile(source)
        return partial(self.planner.reach.run_walk, tile, UNREACHED, ALL_UNITS, self.move_type), self.costs

    def short_flood(self, source):
        return partial(self.planner.survey, self.unit_on(source, CAVALRY_MP), CAVALRY_MP), self.costs

    def path(self, start, goal):
        """A whole right click: the reach, the best stop in it, the walk there and the way on."""

        def read():
            routes = self.planner.order.walk, self.planner.rest
            return [[self.place(route.tile(index)) for index in range(route.length)] for route in routes]

        return partial(self.planner.plan, self.unit_on(start, MELEE_MP), self.tile(goal)), read


def is_cheapest(terrain, start, goal, path):
    return (path[0], path[-1]) == (start, goal) and terrain.cost_of(path) == terrain.costs_from(start)[goal]


def is_best_plan(terrain, start, goal, plan):
    """A cheapest walk to a reachable tile with the least distance left, and a cheapest path on from there."""
    walk, rest = [start, *plan[0]], plan[1]
    stop, reach, left = walk[-1], terrain.costs_from(start, MELEE_MP), terrain.costs_to(goal)
    is_walk_right = terrain.cost_of(walk) == reach[stop] <= MELEE_MP and [stop, *rest][-1] == goal
    return is_walk_right and terrain.cost_of([stop, *rest]) == left[np.isfinite(reach)].min()


def is_right(prepared, queries, check):
    for (run, read), query in zip(prepared, queries, strict=True):
        run()
        if not check(*query, read()):
            return False
    return True


def as_work(prepared):
    runs = [run for run, _ in prepared]

    def work():
        for run in runs:
            run()

    return work


def race(terrain, queries, ours, check_ours, ways, check_peer):
    """Prints a row, and returns how many times quicker we are than the quickest peer that is right."""
    mine = [ours(*query) for query in queries]
    assert is_right(mine, queries, check_ours), f"our answers on {terrain.name} are wrong"
    prepared = {name: [way(*query) for query in queries] for name, way in ways.items()}
    works, wrong = {name: as_work(each) for name, each in prepared.items()}, []
    while True:
        rivals = contenders(works)
        mistaken = [name for name in rivals if not is_right(prepared[name], queries, check_peer)]
        if not mistaken:
            break
        wrong += mistaken
        works = {name: work for name, work in works.items() if name not in mistaken}
    times = best_times({"ours": as_work(mine), **rivals})
    peer = min(rivals, key=times.get)
    ratio, note = times[peer] / times["ours"], "".join(f"; {name} is wrong" for name in wrong)
    us, them = (duration(times[name] / len(queries)) for name in ("ours", peer))
    print(f"  {terrain.name:<12}{us:>11}{them:>11}{ratio:7.1f}x  {peer}{note}", flush=True)
    return ratio


def race_floods(terrain, limit):
    ours, sources = Ours(terrain), [(start,) for start, _ in terrain.journeys]
    if limit == math.inf:
        sources = sources[:: math.ceil(len(sources) * terrain.floor.sum() / FLOODED_TILES)]

    def check(source, costs):
        return np.array_equal(costs, terrain.costs_from(source, limit))

    ways = {name: way(terrain, limit) for name, way in peers.FLOODS.items()}
    flood = ours.full_flood if limit == math.inf else ours.short_flood
    return race(terrain, sources, flood, check, ways, check)


def race_paths(terrain):
    ways = {name: way(terrain) for name, way in peers.PATHS.items()}
    check_ours, check_peer = partial(is_best_plan, terrain), partial(is_cheapest, terrain)
    return race(terrain, terrain.journeys, Ours(terrain).path, check_ours, ways, check_peer)


RACES = {
    "A full flood": (partial(race_floods, limit=math.inf), 4),
    "A 35 MP flood": (partial(race_floods, limit=CAVALRY_MP), 8),
    "A point-to-point path": (race_paths, 6),
}


OVER_TERRAIN = 2  # the target of each race there


def measure():
    yield from run_races(load_maps(), RACES)


def measure_over_terrain():
    races = {f"{title} over terrain": (race_on, OVER_TERRAIN) for title, (race_on, _) in RACES.items()}
    yield from run_races([terrain.weighted() for terrain in load_maps()], races)


def run_races(maps, races):
    for title, (race_on, least) in races.items():
        print(f"{title}: ours, the quickest peer's, and the ratio")
        ratios = [race_on(terrain) for terrain in maps]
        yield Target(f"{title}: times quicker, geometric mean", geometric_mean(ratios), least=least)
        yield Target(f"{title}: times quicker, worst map", min(ratios), least=1)
