"""The models of the game and its mods, each loaded once, and lit."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from panda3d.core import AmbientLight, DirectionalLight, NodePath

from game.content import Library, ModelFile
from game.messages import Message, say

if TYPE_CHECKING:
    from game.view.scene.puppets import Puppet
    from game.view.scene.statues import Model


def own_model(name: str) -> ModelFile:
    return ModelFile(mod="", path=f"assets/models/{name}.glb")


class Models:
    def __init__(self, library: Library, warn: Callable[[Message], object]) -> None:
        self.files: set[Path] = set()  # all that models have asked for so far, even in vain
        self.warnings: list[Message] = []
        self._library = library
        self._tell = warn
        self._models: dict[ModelFile, Model | None] = {}
        ambient, sun = AmbientLight("ambient"), DirectionalLight("sun")
        ambient.set_color((0.55, 0.55, 0.55, 1))
        sun.set_color((0.55, 0.55, 0.55, 1))
        self._lights = NodePath(ambient), NodePath(sun)
        self._lights[1].set_hpr(-35, -50, 0)

    def get(self, model: ModelFile | None) -> NodePath | None:
        """A statue to copy, at most a tile wide and high; or None, after one warning."""
        loaded = self._loaded(model) if model else None
        return loaded.statue if loaded else None

    def puppet(self, model: ModelFile) -> "Puppet | None":
        loaded = self._loaded(model)
        return loaded.puppet if loaded else None

    def _loaded(self, model: ModelFile) -> "Model | None":
        if model not in self._models:
            plain = model.model_copy(update={"scale": 1, "turn": 0})  # each figure does these for itself
            self._models[model] = self._load(model) if model == plain else self._loaded(plain)
        return self._models[model]

    def _warn(self, text: Message) -> None:
        self.warnings.append(text)
        self._tell(text)

    def _load(self, model: ModelFile) -> "Model | None":
        # Most games have no models, and need not wait for the loader's import.
        from game.view.scene.statues import ModelError, read_model

        path = self._library.asset_path(model)
        name = self._library.asset_place(model) or PurePosixPath(model.mod, model.path)
        try:
            if path is None:
                raise ModelError("it is not among the mods")
            mod_folder = path.parents[len(PurePosixPath(model.path).parts) - 1]
            loaded = read_model(
                path,
                mod_folder,
                self.files.add,
                lambda flaw: self._warn(
                    say("{file}: the model is not shown in full: {fault}", file=name, fault=flaw)
                ),
                model,
                lambda _, fault: self._warn(
                    say(
                        "{file}: a name in the unit's file is wrong: {fault}",
                        file=name,
                        fault=f"the model {fault}",
                    )
                ),
            )
        except ModelError as error:
            self._warn(say("{file}: the model cannot be loaded: {fault}", file=name, fault=str(error)))
            return None
        for light in self._lights:
            loaded.statue.set_light(light)
        return loaded
