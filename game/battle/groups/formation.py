"""Marching a group: where each unit belongs at the goal, and the walks that take it there in this turn."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import takewhile
from math import dist
from statistics import fmean, median_low

from librt.vecs import vec
from mypy_extensions import u8

from game.battle.slices import Slices
from game.engine.engine import Engine
from game.engine.grid.board import DIAGONAL, NOWHERE, STRAIGHT
from game.engine.grid.flood import ALL_UNITS, NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import IMPASSABLE, MoveType
from game.engine.grid.route import Route
from game.engine.mechanics.movement import move_type_of
from game.engine.model.unit import Unit

_HORIZON = 40  # tiles; toward a place that is further off, a unit steers by a tile this far along the way
_DETOUR = 4 * STRAIGHT  # a place may be this much further from the goal, on foot, than twice its distance
_MAX_WAYS = 60  # in a larger group, the way on is traced only for some
_PASSES = 12  # in which those who were held up try again


@dataclass
class Marcher:
    unit: Unit
    move_type: MoveType
    tile: int
    place: int  # where it is going
    pace: int  # its speed
    mp: int  # that it may spend now
    paths: list[list[int]] = field(default_factory=list)  # its walks, each from its start
    way_on: list[int] = field(default_factory=list)  # for later turns
    met_danger: bool = False

    @property
    def has_arrived(self) -> bool:
        return self.tile == self.place


class Formation:
    """Plans on its own copies of the occupancy grid, so the battle never changes."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._board = board = engine.state.board
        self._taken, self._fixed = vec[u8]([0] * board.size), vec[u8]([0] * board.size)
        self._reach = Flood(board, self._taken)
        self._field = Flood(board, self._fixed)  # those who are still on their way do not block it
        self._route = Route(board)
        self._marked: set[int] = set()
        self.walks: list[tuple[Marcher, list[int]]] = []  # in the order in which they can be made

    def begin(self) -> None:
        """Starts a new plan from the battle as it stands."""
        for tile in self._marked:
            self._taken[tile] = self._fixed[tile] = 0
        self._marked, self.walks = {unit.tile for unit in self.engine.state.units if unit.is_alive()}, []
        for tile in self._marked:
            self._taken[tile] = self._fixed[tile] = 1

    def marcher(self, unit: Unit, place: int, pace: int, mp: int) -> Marcher:
        return Marcher(unit, move_type_of(self.engine.state, unit), unit.tile, place, pace, mp)

    def form_up(self, band: Sequence[Marcher], goal: int) -> Slices[None]:
        """Gives each its place, in the shape that they have now, with its middle on the goal.

        One whose place is barred, or cut off from the goal, gets the nearest that will do.
        """
        board, xy = self._board, self._xy
        middle = [round(fmean(lengths)) for lengths in zip(*(xy(each.tile) for each in band), strict=True)]
        dx, dy = xy(goal)[0] - middle[0], xy(goal)[1] - middle[1]
        wanted = [(each, xy(each.tile)[0] + dx, xy(each.tile)[1] + dy) for each in band]
        radius = max(dist((x, y), xy(goal)) for _, x, y in wanted)
        barred = self._marked - {each.tile for each in band}
        for move_type in dict.fromkeys(each.move_type for each in band):
            self._field.begin(2 * STRAIGHT * int(radius + len(band)) + _DETOUR, NO_UNITS, NOWHERE)
            self._field.add_source(goal)
            self._field.spread(self._field.limit)
            misfits = []
            for each, x, y in (entry for entry in wanted if entry[0].move_type is move_type):
                is_on_board = 0 <= x < board.width and 0 <= y < board.height
                if is_on_board and self._will_do(board.tile(x, y), goal, move_type, barred):
                    each.place = board.tile(x, y)
                    barred.add(each.place)
                else:
                    misfits.append((each, min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1)))
            for each, x, y in misfits:
                each.place = self._spare_place(x, y, goal, move_type, barred) or each.tile
                barred.add(each.place)
                yield

    def advance(self, band: Sequence[Marcher], danger: Set[int], only_one: bool) -> Slices[None]:
        """The foremost go first, and none ends a walk in `danger`. It yields after each unit."""
        for each in band:
            self._fixed[each.tile] = each.has_arrived
        band = self._foremost_first(band)
        yield from self._set_pace(band)
        for _ in range(_PASSES):
            has_changed = False
            self._untangle(band)
            for each in band:
                if each.mp >= each.move_type.least_straight and not each.has_arrived:
                    has_changed |= self._stride(each, band, danger)
                    yield
                if only_one and each.paths:
                    for other in band:
                        other.mp = 0
            if not has_changed:
                break
        for index, each in enumerate(each for each in band if not each.has_arrived):
            each.way_on = [each.place] if index % (1 + len(band) // _MAX_WAYS) else self._way(each)
            yield
        for each in band:
            self._fixed[each.tile] = 1

    def _xy(self, tile: int) -> tuple[int, int]:
        return self._board.x_of(tile), self._board.y_of(tile)

    def _can_enter(self, tile: int, move_type: MoveType) -> bool:
        return move_type.cost(self._board.terrain_at(tile), 0) != IMPASSABLE

    def _will_do(self, tile: int, goal: int, move_type: MoveType, barred: Set[int]) -> bool:
        is_near = self._field.cost(tile) <= 2 * self._board.distance(tile, goal) + _DETOUR
        return is_near and tile not in barred and self._can_enter(tile, move_type)

    def _spare_place(self, x: int, y: int, goal: int, move_type: MoveType, barred: Set[int]) -> int:
        """Close by if it can be, and else the first free tile from the goal."""
        for radius in range(4):
            if free := [
                tile for tile in self._ring(x, y, radius) if self._will_do(tile, goal, move_type, barred)
            ]:
                return min(free, key=lambda tile: (dist(self._xy(tile), (x, y)), self._field.cost(tile)))
        tiles = map(self._field.tile, range(self._field.count))
        return next(
            (tile for tile in tiles if tile not in barred and self._can_enter(tile, move_type)), NOWHERE
        )

    def _ring(self, x: int, y: int, radius: int) -> Iterator[int]:
        board = self._board
        for row in range(max(0, y - radius), min(board.height, y + radius + 1)):
            for column in range(max(0, x - radius), min(board.width, x + radius + 1)):
                if radius in (abs(column - x), abs(row - y)):
                    yield board.tile(column, row)

    def _foremost_first(self, band: Sequence[Marcher]) -> list[Marcher]:
        front = max(
            (each.place for each in band), key=lambda place: self._board.distance(band[0].tile, place)
        )
        self._field.begin(UNREACHED, NO_UNITS, NOWHERE)
        self._field.add_source(front)
        return sorted(band, key=lambda each: self._field.spread_to(each.tile))

    def _set_pace(self, band: Sequence[Marcher]) -> Slices[None]:
        """All keep to the speed of the slowest, but for what they have to catch up."""
        left: list[tuple[Marcher, int]] = []
        for each in band:
            if not each.has_arrived and each.pace >= each.move_type.least_straight:
                beyond = self._survey(each)[1]
                left.append((each, self._field.cost(each.tile) + STRAIGHT * len(beyond)))
                yield
        pace = min((each.pace for each, _ in left), default=0)
        usual = median_low([cost for each, cost in left if each.pace == pace] or [0])
        for each, cost in left:
            if each.pace > pace:
                dearest_step = max(step for step in each.move_type.costs if step != IMPASSABLE)
                each.mp = min(each.mp, max(dearest_step, pace + max(0, cost - usual)))

    def _survey(self, marcher: Marcher) -> tuple[bool, list[int]]:
        """Floods back to it from where it steers for. Gives whether a way is open, and the way beyond."""
        aim, beyond = marcher.place, []
        if self._board.distance(marcher.tile, aim) > DIAGONAL * _HORIZON:
            planner = self.engine.planner
            planner.rest.clear()
            planner.survey(marcher.unit, 0)
            if planner.find_stop(marcher.unit, aim) != NOWHERE and planner.rest.length > _HORIZON:
                aim, *beyond = planner.rest.tiles[_HORIZON : planner.rest.length]
        for blockers in (ALL_UNITS, NO_UNITS):
            self._field.begin_walk(UNREACHED, blockers, marcher.tile, marcher.move_type, True)
            self._field.add_source(aim)
            if self._field.spread_to(marcher.tile) != UNREACHED:
                return blockers == ALL_UNITS, beyond
        return False, beyond

    def _way(self, marcher: Marcher) -> list[int]:
        beyond = self._survey(marcher)[1]
        if not self._field.has(marcher.tile):
            return []
        self._route.descend(self._field, marcher.tile)
        return [*self._route.tiles[: self._route.length], *beyond]

    def _stride(self, marcher: Marcher, band: Sequence[Marcher], danger: Set[int]) -> bool:
        """Says whether it has walked, or changed places with another."""
        is_open = self._survey(marcher)[0]
        if not is_open:
            if self._change_places(marcher, band):
                return True
            self._survey(marcher)
        reach, left, place = self._reach, self._field.cost, self._xy(marcher.place)
        reach.run_walk(marcher.tile, marcher.mp, ALL_UNITS, marcher.move_type)
        here = left(marcher.tile)
        tiles: Iterable[int] = reach.reached[: reach.count]
        nearer = [tile for tile in tiles if left(tile) < here and reach.is_open(tile)]
        if not nearer:
            return False
        # Of tiles that are equally good, the one on the straight line keeps a group in its shape.
        best = min(nearer, key=lambda tile: (left(tile), dist(self._xy(tile), place), tile))
        if best not in danger:
            self._walk(marcher, best)
            return True
        self._route.ascend(reach, best)
        way: Iterable[int] = self._route.tiles[: self._route.length]
        if safe := list(takewhile(lambda tile: tile not in danger, way)):
            self._walk(marcher, safe[-1])
        marcher.met_danger, marcher.mp = True, 0
        return bool(safe)

    def _untangle(self, band: Sequence[Marcher]) -> None:
        """Those who stand on one another's places, in a ring, keep the ones that they are on."""
        standing = {each.tile: each for each in band if not each.has_arrived}
        while standing:
            chain = [standing.popitem()[1]]
            while chain[-1].place in standing:
                chain.append(standing.pop(chain[-1].place))
            for each in chain if chain[-1].place == chain[0].tile else ():
                each.place, self._fixed[each.tile] = each.tile, 1

    def _change_places(self, marcher: Marcher, band: Sequence[Marcher]) -> bool:
        """One who has arrived, and shuts it out of its place, goes on to that place and leaves it its own."""
        arrived = {each.tile: each for each in band if each.has_arrived and each.pace}
        for tile in arrived:
            self._fixed[tile] = 0
        way = self._way(marcher) if arrived and self._survey(marcher)[0] else []
        for tile in arrived:
            self._fixed[tile] = 1
        for tile in way:
            if (other := arrived.get(tile)) and self._can_enter(marcher.place, other.move_type):
                marcher.place, other.place = other.place, marcher.place
                self._fixed[tile] = 0
                return True
        return False

    def _walk(self, marcher: Marcher, stop: int) -> None:
        self._route.ascend(self._reach, stop)
        path = [marcher.tile, *self._route.tiles[: self._route.length]]
        marcher.paths.append(path)
        self.walks.append((marcher, path))
        self._taken[marcher.tile], self._taken[stop] = 0, 1
        self._marked.add(stop)
        marcher.tile, marcher.mp = stop, marcher.mp - self._route.cost
        self._fixed[stop] = marcher.has_arrived
