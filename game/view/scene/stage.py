"""A board in the scene, with its camera and its picker."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import PerspectiveLens

from game.content import Pos
from game.view.scene.camera import OrbitCamera
from game.view.scene.figures import Figures
from game.view.scene.ground import build_ground
from game.view.scene.layers import Layer
from game.view.scene.models import Models
from game.view.scene.picker import Picker

_SMALL_TILE = 54  # pixels; below this, tokens draw their numbers larger


class Stage:
    def __init__(self, base: ShowBase, terrain: Sequence[str], models: Models) -> None:
        assert base.camera and isinstance(base.camLens, PerspectiveLens)
        self.size = len(terrain[0]), len(terrain)
        self.models = models
        self.root = base.render.attach_new_node("stage")
        self.pieces = self.root.attach_new_node("pieces")
        self.effects = self.root.attach_new_node("effects")
        self.effects.set_depth_test(False)
        self.effects.set_bin("fixed", 0)
        build_ground(self.root, terrain)
        self.camera = OrbitCamera(base.camera, base.camLens, self.size)
        self.picker = Picker(self.pieces, self.camera, terrain)
        self.figures = Figures(self.pieces, self.camera.sees)
        self._layers = 0

    def add_layer(self) -> Layer:
        """Each lies on top of those before it."""
        self._layers += 1
        return Layer(self.root, self._layers)

    def is_far(self) -> bool:
        return self.camera.tile_pixels() < _SMALL_TILE

    def clamped(self, pos: Pos) -> Pos:
        return min(max(pos[0], 0), self.size[0] - 1), min(max(pos[1], 0), self.size[1] - 1)

    def close(self) -> None:
        self.picker.close()
        self.root.remove_node()
