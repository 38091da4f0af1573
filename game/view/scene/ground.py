"""Where tiles lie in the scene, and how large the board around them is."""

from panda3d.core import Point3

from game.content import Pos

WALL_HEIGHT = 0.45
CHUNK = 16


def tile_center(pos: tuple[float, float], z: float = 0) -> Point3:
    """A tile is one unit wide. Rows run toward -Y, so that from the start the top row is the farthest."""
    return Point3(pos[0] + 0.5, -pos[1] - 0.5, z)


def tile_under(point: Point3) -> Pos:
    return int(point.x // 1), int(-point.y // 1)


def thickness(size: tuple[int, int]) -> float:
    """Of the slab of earth under the tiles. Its plinth is half as thick, and juts out by as much."""
    return 0.3 + max(size) / 60


def scatter(x: int, y: int) -> int:
    """A number under 65,536 that looks random, and is the same for a tile in every game."""
    mix = (x * 374761393 + y * 668265263 + 97) & 0xFFFFFFFF
    return ((mix ^ mix >> 13) * 1274126177 >> 16) & 0xFFFF
