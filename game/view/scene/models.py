"""The models of the game and its mods, each loaded once, and lit."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from panda3d.core import AmbientLight, DirectionalLight, NodePath

from game.content import Library, ModelFile
from game.messages import Message, say


def own_model(name: str) -> ModelFile:
    return ModelFile(mod="", path=f"assets/models/{name}.glb")


class Models:
    def __init__(self, library: Library, warn: Callable[[Message], object]) -> None:
        self.files: set[Path] = set()  # all that models have asked for so far, even in vain
        self.warnings: list[Message] = []
        self._library = library
        self._tell = warn
        self._statues: dict[ModelFile, NodePath | None] = {}
        ambient, sun = AmbientLight("ambient"), DirectionalLight("sun")
        ambient.set_color((0.55, 0.55, 0.55, 1))
        sun.set_color((0.55, 0.55, 0.55, 1))
        self._lights = NodePath(ambient), NodePath(sun)
        self._lights[1].set_hpr(-35, -50, 0)

    def get(self, model: ModelFile | None) -> NodePath | None:
        """A statue to copy, at most a tile wide and high; or None, after one warning."""
        if model and model not in self._statues:
            self._statues[model] = self._load(model)
        return self._statues[model] if model else None

    def _warn(self, text: Message) -> None:
        self.warnings.append(text)
        self._tell(text)

    def _load(self, model: ModelFile) -> NodePath | None:
        # Most games have no models, and need not wait for the loader's import.
        from game.view.scene.statues import ModelError, read_statue

        path = self._library.model_path(model)
        name = self._library.model_place(model) or PurePosixPath(model.mod, model.path)
        try:
            if path is None:
                raise ModelError("it is not among the mods")
            mod_folder = path.parents[len(PurePosixPath(model.path).parts) - 1]
            statue = read_statue(
                path,
                mod_folder,
                self.files.add,
                lambda flaw: self._warn(
                    say("{file}: the model is not shown in full: {fault}", file=name, fault=flaw)
                ),
            )
        except ModelError as error:
            self._warn(say("{file}: the model cannot be loaded: {fault}", file=name, fault=str(error)))
            return None
        for light in self._lights:
            statue.set_light(light)
        return statue
