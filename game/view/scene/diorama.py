"""The board as a model of a piece of land: its floor, a quad a tile, and all that stands on it."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product
from math import sin, tau

from panda3d.core import NodePath, SamplerState, Texture, TransparencyAttrib

from game.content import Level, Pos
from game.view.paint.atlas import atlas
from game.view.paint.mesh import Mesh, stamped
from game.view.paint.patterns import TURF_TILES, grid, masonry, rgba_texture, turf
from game.view.paint.theme import PALETTE, Color, Land, mixed, rgb
from game.view.scene.ground import CHUNK, scatter
from game.view.scene.landscape import Cover, covers_of, far_color, piece_on, plots
from game.view.scene.plinth import build_plinth

PLINTH_ORDER, _FLOOR_ORDER, _FLAT_ORDER, _LOW_ORDER = -5, -3, -2, -1  # all under the overlays
_RELIEF_ORDER, _SIGN_ORDER = 4, 5  # over those that fill tiles
_FAR_CORNERS = tuple(product((-2, 2), repeat=2))
_MAX_CHUNKS = 400  # that are kept; more than a window can show


class Diorama:
    """A chunk is built when it comes into view. From far away, a chart of a texel a tile stands in."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        self.root = parent.attach_new_node("diorama")
        self.covers: dict[str, Cover] = {}
        self.chunks: dict[Pos, NodePath] = {}
        self._rows = level.terrain
        self._land = PALETTE.land
        self._near, self._far = NodePath("near"), NodePath("far")
        self._plinth = NodePath("plinth")
        self.dress(level)

    def dress(self, level: Level) -> None:
        """Starts again if the palette or the look of a terrain has changed."""
        covers = covers_of(level, PALETTE.land)
        if (covers, PALETTE.land) != (self.covers, self._land):
            self.covers, self._land, self.chunks = covers, PALETTE.land, {}
            self.root.node().remove_all_children()
            self._near, self._far = self.root.attach_new_node("near"), self.root.attach_new_node("far")
            self._plinth = self._build_plinth()

    def edit(self, rows: tuple[str, ...], changed: Collection[Pos]) -> None:
        """Drops what these tiles bear on. `show_near` or `show_far` builds it again."""
        self._rows, (right, bottom) = rows, (len(rows[0]) - 1, len(rows) - 1)
        # A tile's shape depends on its neighbours, and on theirs where it is water beside a bridge.
        around = {((x + dx) // CHUNK, (y + dy) // CHUNK) for x, y in changed for dx, dy in _FAR_CORNERS}
        for chunk in around & self.chunks.keys():
            self.chunks.pop(chunk).remove_node()
        self._far.node().remove_all_children()
        if any(x in (0, right) or y in (0, bottom) for x, y in changed):
            self._plinth.remove_node()
            self._plinth = self._build_plinth()

    def _build_plinth(self) -> NodePath:
        return _underlay(build_plinth(self.root, self._rows, self.covers, self._land), PLINTH_ORDER)

    def show_near(self, chunks: Iterable[Pos]) -> None:
        wanted = set(chunks)
        if len(self.chunks) > _MAX_CHUNKS:
            for chunk in self.chunks.keys() - wanted:
                self.chunks.pop(chunk).remove_node()
        for chunk in sorted(wanted - self.chunks.keys()):
            self.chunks[chunk] = self._build(chunk[0] * CHUNK, chunk[1] * CHUNK)
        self._near.show()
        self._far.hide()

    def show_far(self) -> None:
        if not self._far.get_num_children():
            mesh, width, height = Mesh(), len(self._rows[0]), len(self._rows)
            mesh.quad(((0, -height, 0), (width, -height, 0), (width, 0, 0), (0, 0, 0)), (1, 1, 1, 1))
            _underlay(mesh.attach(self._far, self._chart()), _FLOOR_ORDER)
        self._far.show()
        self._near.hide()

    def _build(self, left: int, top: int) -> NodePath:
        xs = range(left, min(left + CHUNK, len(self._rows[0])))
        ys = range(top, min(top + CHUNK, len(self._rows)))
        land, chunk = self._land, self._near.attach_new_node("chunk")
        chunk.set_pos(left, -top, 0)
        _floor(len(xs), len(ys), land).copy_to(chunk)
        placed = [
            (piece_on(plot), x - left + 0.5, top - y - 0.5)
            for x, y, plot in plots(self._rows, self.covers, land, xs, ys)
        ]
        for part, texture, order in (
            ("flat", grid(land.is_stark), _FLAT_ORDER),
            ("low", None, _LOW_ORDER),
            ("relief", None, _RELIEF_ORDER),
            ("signs", atlas().texture, _SIGN_ORDER),
            ("solid", None, None),
            ("masonry", None if land.is_stark else masonry(), None),
        ):
            node = stamped(chunk, [(getattr(piece, part), x, y) for piece, x, y in placed], texture)
            if node and order is not None:
                _underlay(node, order).set_transparency(TransparencyAttrib.M_alpha)
        return chunk

    def _chart(self) -> Texture:
        colors = {letter: far_color(cover) for letter, cover in self.covers.items()}
        letters = "".join(reversed(self._rows))
        texels = {
            ord(letter): "".join(chr(round(255 * each)) for each in colors.get(letter, self._land.floor))
            for letter in set(letters)
        }
        pixels = letters.translate(texels).encode("latin-1")
        texture = rgba_texture("chart", len(self._rows[0]), len(self._rows), pixels)
        texture.magfilter = SamplerState.FT_nearest
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        return texture


def _underlay(node: NodePath, order: int) -> NodePath:
    node.set_bin("background", order)
    node.set_depth_write(False)
    node.set_depth_test(False)
    return node


@lru_cache(maxsize=16)
def _floor(width: int, height: int, land: Land) -> NodePath:
    """Its mottling repeats with each chunk, so that chunks meet without a seam and share one mesh."""

    def tone(x: int, y: int) -> Color:
        u, v = tau * x / CHUNK, tau * y / CHUNK
        swell = (
            sin(u + 2 * sin(v)) + sin(2 * v + 1.5 * sin(2 * u + 1)) + scatter(x % CHUNK, y % CHUNK) % 16 / 12
        )
        return land.floor if land.is_stark else mixed(land.floor, rgb(0xD3D296), 0.1 + 0.1 * swell)

    mesh, tones = Mesh(), {(x, y): tone(x, y) for x in range(width + 1) for y in range(height + 1)}
    span = 1 if land.is_stark else TURF_TILES
    for y, x in product(range(height), range(width)):
        corners = (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)
        area = x / span, (-y - 1) / span, (x + 1) / span, -y / span
        mesh.blend([(u, -v, 0) for u, v in corners], [tones[corner] for corner in corners], area)
    return _underlay(mesh.attach(NodePath("floor"), grid(True) if land.is_stark else turf()), _FLOOR_ORDER)
