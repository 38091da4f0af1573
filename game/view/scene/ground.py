"""The floor, a quad a tile, and the raised walls; both in chunks, so that only those in view are drawn."""

import re
from collections.abc import Sequence

from panda3d.core import NodePath, Point3

from game.content import WALL, Pos
from game.view.paint import theme
from game.view.paint.mesh import Mesh
from game.view.paint.patterns import bordered_tile

WALL_HEIGHT = 0.4
CHUNK = 16
_WALLS = re.compile(re.escape(WALL) + "+")


def tile_center(pos: tuple[float, float], z: float = 0) -> Point3:
    """A tile is one unit wide. Rows run toward -Y, so that from the start the top row is the farthest."""
    return Point3(pos[0] + 0.5, -pos[1] - 0.5, z)


def tile_under(point: Point3) -> Pos:
    return int(point.x // 1), int(-point.y // 1)


def build_ground(parent: NodePath, terrain: Sequence[str]) -> None:
    floor, walls = parent.attach_new_node("floor"), parent.attach_new_node("walls")
    floor.set_texture(bordered_tile())
    floor.set_bin("background", 0)
    floor.set_depth_write(False)
    width, height = len(terrain[0]), len(terrain)
    patches: dict[tuple[int, int], NodePath] = {}
    for top in range(0, height, CHUNK):
        floor_band, wall_band = floor.attach_new_node("band"), walls.attach_new_node("band")
        for left in range(0, width, CHUNK):
            size = min(CHUNK, width - left), min(CHUNK, height - top)
            if size not in patches:
                patches[size] = _floor_patch(*size)
            patches[size].copy_to(floor_band).set_pos(left, -top, 0)
            rows = [row[left : left + CHUNK] for row in terrain[top : top + CHUNK]]
            if any(WALL in row for row in rows):
                _wall_chunk(rows).attach(wall_band).set_pos(left, -top, 0)


def _floor_patch(width: int, height: int) -> NodePath:
    mesh = Mesh()
    for y in range(height):
        for x in range(width):
            mesh.tiles(x, y, 1, 1, theme.FLOOR)
    return mesh.attach(NodePath("patch"))


def _wall_chunk(rows: Sequence[str]) -> Mesh:
    mesh = Mesh()
    for y, row in enumerate(rows):
        for run in _WALLS.finditer(row):
            left, right = run.span()
            mesh.tiles(left, y, right - left, 1, theme.WALL_TOP, WALL_HEIGHT)
            outline = [(left, -y - 1), (right, -y - 1), (right, -y), (left, -y)]
            for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
                mesh.quad(
                    ((*start, 0), (*end, 0), (*end, WALL_HEIGHT), (*start, WALL_HEIGHT)), theme.WALL_SIDE
                )
    return mesh
