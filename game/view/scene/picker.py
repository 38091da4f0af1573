"""Finds what is under the pointer, with a collision ray."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from panda3d.core import (
    BitMask32,
    CollisionHandlerQueue,
    CollisionNode,
    CollisionPlane,
    CollisionRay,
    CollisionSolid,
    CollisionTraverser,
    NodePath,
    Plane,
    Point3,
)

from game.content import WALL, Pos
from game.view.scene.camera import OrbitCamera
from game.view.scene.ground import WALL_HEIGHT, tile_under
from game.view.ui import Pixel

_PICKABLE = BitMask32.bit(5)


class Hit(NamedTuple):
    tile: Pos
    token: int | None = None  # the id of the unit or army that was hit, which may be on its way elsewhere


def make_pickable(node: NodePath, solid: CollisionSolid, token: int | None = None) -> NodePath:
    """The solid stands for the tile that `node` is over. It must not be under a billboard."""
    collider = CollisionNode("token" if token is not None else "thing")
    collider.add_solid(solid)
    collider.set_from_collide_mask(BitMask32.all_off())
    collider.set_into_collide_mask(_PICKABLE)
    if token is not None:
        collider.set_tag("token", str(token))
    return node.attach_new_node(collider)


class Picker:
    """Tokens are drawn over everything else, so they are picked first."""

    def __init__(self, root: NodePath, camera: OrbitCamera, terrain: Sequence[str]) -> None:
        self._root = root
        self._camera = camera
        self._terrain = terrain
        for name, z in (("floor", 0.0), ("wall tops", WALL_HEIGHT)):
            make_pickable(root, CollisionPlane(Plane(0, 0, 1, -z))).name = name
        self._ray = CollisionRay()
        collider = CollisionNode("ray")
        collider.add_solid(self._ray)
        collider.set_from_collide_mask(_PICKABLE)
        collider.set_into_collide_mask(BitMask32.all_off())
        self._collider = camera.node.attach_new_node(collider)
        self._hits = CollisionHandlerQueue()
        self._traverser = CollisionTraverser("picker")
        self._traverser.add_collider(self._collider, self._hits)

    def pick(self, pixel: Pixel) -> Hit | None:
        near, far = Point3(), Point3()
        self._camera.lens.extrude(self._camera.film_point(pixel), near, far)
        self._ray.origin, self._ray.direction = near, far - near
        self._traverser.traverse(self._root)
        self._hits.sort_entries()
        nearest = {entry.into_node.name: entry for entry in reversed(list(self._hits.entries))}
        if entry := nearest.get("token") or nearest.get("thing"):
            node = entry.get_into_node_path()
            token = int(node.get_tag("token")) if node.has_tag("token") else None
            return Hit(tile_under(node.get_pos(self._root)), token)
        if "floor" not in nearest or "wall tops" not in nearest:
            return None
        high, low = (nearest[name].get_surface_point(self._root) for name in ("wall tops", "floor"))
        tile = next((tile for tile in _tiles_between(high, low) if self._terrain_at(tile) == WALL), None)
        tile = tile or tile_under(low)
        return Hit(tile) if self._terrain_at(tile) else None

    def close(self) -> None:
        self._traverser.clear_colliders()
        self._collider.remove_node()

    def _terrain_at(self, tile: Pos) -> str | None:
        x, y = tile
        return self._terrain[y][x] if 0 <= y < len(self._terrain) and 0 <= x < len(self._terrain[0]) else None


def _tiles_between(start: Point3, end: Point3) -> list[Pos]:
    """The tiles that a segment passes over, in order."""
    shares = [0.0, 1.0]
    for a, b in ((start.x, end.x), (start.y, end.y)):
        shares += [(edge - a) / (b - a) for edge in range(floor(min(a, b)) + 1, ceil(max(a, b)))]
    shares.sort()
    return [tile_under(start + (end - start) * ((a + b) / 2)) for a, b in pairwise(shares)]
