"""A board in the scene, with its camera and its picker."""

from itertools import product

from direct.showbase.ShowBase import ShowBase
from panda3d.core import PerspectiveLens

from game.content import Level, Pos
from game.view.scene.camera import OrbitCamera
from game.view.scene.diorama import Diorama
from game.view.scene.figures import Figures
from game.view.scene.ground import CHUNK, tile_under
from game.view.scene.layers import Layer
from game.view.scene.models import Models
from game.view.scene.picker import Picker

_SMALL_TILE = 54  # pixels; below this, tokens draw their numbers larger
_TINY_TILE = 32
_ALWAYS_NEAR = 64 * 64  # tiles of a board that is built whole, and never shown as a chart
_MAX_ROWS = 64  # tiles to the window's height, beyond which a larger board is shown as a chart


class Stage:
    def __init__(self, base: ShowBase, level: Level, models: Models) -> None:
        assert base.camera and isinstance(base.camLens, PerspectiveLens)
        self.size = level.width, level.height
        self.models = models
        self.root = base.render.attach_new_node("stage")
        self.pieces = self.root.attach_new_node("pieces")
        self.effects = self.root.attach_new_node("effects")
        self.effects.set_depth_test(False)
        self.effects.set_bin("fixed", 0)
        self.diorama = Diorama(self.root, level)
        self.camera = OrbitCamera(base.camera, base.camLens, self.size)
        self.picker = Picker(self.pieces, self.camera, level.terrain)
        self.is_chart = False  # the tiles are too small to show shapes or tokens
        self.figures = Figures(self.pieces, self.camera.sees)
        self._layers = 0

    def follow_camera(self, most_rows: float = _MAX_ROWS) -> None:
        """Builds the ground that has come into view."""
        camera, (width, height) = self.camera, self.size
        low, high = (0, 0), (width - 1, height - 1)
        if width * height > _ALWAYS_NEAR:
            window = camera.lens.get_film_size()
            self.is_chart = window.y > most_rows * camera.tile_pixels()
            if self.is_chart:
                self.diorama.show_far()
                return
            corners = map(camera.floor_point, product((0, window.x), (0, window.y)))
            xs, ys = zip(*(tile_under(corner) for corner in corners if corner is not None), strict=True)
            low, high = self.clamped((min(xs) - 2, min(ys) - 2)), self.clamped((max(xs) + 2, max(ys) + 2))
        xs_in_view, ys_in_view = (range(a // CHUNK, b // CHUNK + 1) for a, b in zip(low, high, strict=True))
        self.diorama.show_near(product(xs_in_view, ys_in_view))

    def add_layer(self) -> Layer:
        """Each lies on top of those before it."""
        self._layers += 1
        return Layer(self.root, self._layers)

    def is_far(self) -> bool:
        return self.camera.tile_pixels() < _SMALL_TILE

    def is_very_far(self) -> bool:
        return self.camera.tile_pixels() < _TINY_TILE

    def token_pitch(self) -> int:
        """In steps, so that tokens are seldom drawn again."""
        return 5 * round(self.camera.pitch / 5)

    def clamped(self, pos: Pos) -> Pos:
        return min(max(pos[0], 0), self.size[0] - 1), min(max(pos[1], 0), self.size[1] - 1)

    def close(self) -> None:
        self.picker.close()
        self.root.remove_node()
