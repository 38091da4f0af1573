"""Reads the Moving AI pathfinding benchmarks: maps, and journeys across them with published lengths."""

from dataclasses import dataclass

from game.engine.grid.board import Board
from tests.support.shared import SHARED

FOLDER = SHARED / "benchmark-maps"
MAP_NAMES = ["arena", "den520d", "brc202d", "32room_000"]
FLOOR_LETTERS = ".GS"
HEADER_LINES = 4


@dataclass(frozen=True)
class Journey:
    start: tuple[int, int]
    goal: tuple[int, int]
    length: float  # a straight step is 1 and a diagonal the root of 2; no corner is cut


def read_terrain(name):
    """Rows of `.` and `*`."""
    rows = (FOLDER / f"{name}.map").read_text().splitlines()[HEADER_LINES:]
    return ["".join("." if char in FLOOR_LETTERS else "*" for char in row) for row in rows if row]


def read_journeys(name):
    """From the shortest to the longest, roughly."""
    lines = (FOLDER / f"{name}.map.scen").read_text().splitlines()[1:]
    rows = (line.split()[-5:] for line in lines if line.strip())
    return [Journey((int(x), int(y)), (int(u), int(v)), float(length)) for x, y, u, v, length in rows]


def engine_board(terrain, *, cut_corners, terrains=b""):
    walls = bytes(char == "*" for char in "".join(terrain))
    return Board(len(terrain[0]), len(terrain), walls, cut_corners, terrains)
