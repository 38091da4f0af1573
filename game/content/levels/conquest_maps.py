"""From the rows of a Conquest map to its terrain, and from race names to races."""

from collections.abc import Callable

from game.content.definitions.types import CASTLES, CONQUEST_CELLS, FLOOR
from game.content.faults import Report
from game.content.levels.grids import Row
from game.content.levels.lineup import Lineup
from game.content.spelling import suggest_or_list
from game.content.user_text import quoted

_DEFAULT_RACES = ("humans", "elves", "orcs")
_CELL_NAMES = "a Conquest map has . (empty), ^ (mountain), $ (field) and the castles 1 and 2"
_MAX_UNKNOWN_CELLS = 50


def read_conquest_terrain(rows: list[Row], report: Report) -> tuple[str, ...]:
    terrain = tuple(row.text.replace(" ", FLOOR) for row in rows)
    unknown: set[str] = set()
    for row, cells in zip(rows, terrain, strict=True):
        for cell in sorted(set(cells) - set(CONQUEST_CELLS) - unknown, key=cells.index):
            unknown.add(cell)
            if len(unknown) > _MAX_UNKNOWN_CELLS:
                raise report.fatal(row.line, "with so many unknown cells, this does not seem to be a map")
            report.error(
                row.line, f"unknown cell {quoted(cell)} in column {cells.index(cell) + 1}; {_CELL_NAMES}"
            )
    for castle in CASTLES:
        lines = [row.line for row in rows for _ in range(min(2, row.text.count(castle)))]
        if not lines:
            report.error(rows[0].line, f'side {castle} has no castle; put a "{castle}" on the map')
        elif len(lines) > 1:
            report.error(lines[1], f"side {castle} has a second castle here; keep only one")
    return terrain


def known_races(names: tuple[str, str], lineup: Lineup, complain: Callable[[str], None]) -> list[str]:
    """The ids of the races named, without those that no mod has."""
    found = []
    for name in names:
        if race_id := lineup.races.find(name):
            found.append(race_id)
        else:
            complain(f"unknown race {quoted(name)}{suggest_or_list(name, sorted(lineup.races.slots))}")
    return found


def default_races(lineup: Lineup) -> list[str]:
    """Two races, the sound and the standard ones first; the same one twice where there is no other."""
    races = lineup.rosters or lineup.races.slots
    ranked = [race for race in _DEFAULT_RACES if race in races] + sorted(set(races) - set(_DEFAULT_RACES))
    return (ranked * 2)[:2]
