"""Takes needless bends out of a path, at no change in its cost."""

from mypy_extensions import i32, i64

from game.engine.grid.route import Route
from game.engine.paths.jump_table import JumpTable


def straighten(route: Route, start: i64, jumps: JumpTable) -> None:
    """Where one run lies between two that head the same way, swaps it with either, so that those two join."""
    first: i64 = 0
    while first < route.length:
        second = run_end(route, start, first)
        third = run_end(route, start, second)
        if third == route.length:
            return
        if step_at(route, start, first) == step_at(route, start, third) and (
            swap_runs(route, start, jumps, first, second, third)
            or swap_runs(route, start, jumps, second, third, run_end(route, start, third))
        ):
            # The run before may now have a partner too. Each swap removes a bend, so this ends.
            first = run_start(route, start, run_start(route, start, first) - 1)
        else:
            first = second


def tile_before(route: Route, start: i64, index: i64) -> i64:
    if index == 0:
        return start
    return route.tile(index - 1)


def step_at(route: Route, start: i64, index: i64) -> i64:
    return route.tile(index) - tile_before(route, start, index)


def run_start(route: Route, start: i64, index: i64) -> i64:
    while index > 0 and step_at(route, start, index - 1) == step_at(route, start, index):
        index -= 1
    return max(index, i64(0))


def run_end(route: Route, start: i64, index: i64) -> i64:
    """The index after the run's last step."""
    if index == route.length:
        return index
    step, end = step_at(route, start, index), index + 1
    while end < route.length and route.tile(end) - route.tile(end - 1) == step:
        end += 1
    return end


def swap_runs(route: Route, start: i64, jumps: JumpTable, first: i64, second: i64, end: i64) -> bool:
    """Takes the second of two runs first, unless something is in the way."""
    origin, bend = tile_before(route, start, first), first + end - second
    early = jumps.board.direction(route.tile(second - 1), route.tile(second))
    late = jumps.board.direction(origin, route.tile(first))
    tile = origin
    for index in range(first, end):
        direction = early if index < bend else late
        if not jumps.allows_step(tile, direction):
            return False
        tile += jumps.board.offsets[direction]
    tile = origin
    for index in range(first, end):
        tile += jumps.board.offsets[early if index < bend else late]
        route.tiles[index] = i32(tile)
    return True
