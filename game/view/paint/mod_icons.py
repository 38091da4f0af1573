"""The icons that mods bring as PNG files. They keep their colours, so each has a texture of its own."""

from collections.abc import Callable
from pathlib import Path

from panda3d.core import SamplerState, Texture

from game.content import Library
from game.content.definitions.types import icon_file
from game.messages import Message, say


class ModIcons:
    def __init__(self) -> None:
        self.files: set[Path] = set()  # all that have been asked for
        self._warnings: list[Message] = []
        self._library: Library | None = None
        self._warn: Callable[[Message], object] = lambda _: None
        self._textures: dict[str, Texture | None] = {}

    def use(self, library: Library, warn: Callable[[Message], object]) -> None:
        self._library, self._warn = library, warn
        self.files, self._textures = set(), {}

    def take_warnings(self) -> list[Message]:
        """Those given since it was last asked."""
        given, self._warnings = self._warnings, []
        return given

    def get(self, icon: str | None) -> Texture | None:
        """None for a prepared icon; and for one that cannot be loaded, after one warning."""
        if icon and icon not in self._textures:
            self._textures[icon] = self._load(icon)
        return self._textures[icon] if icon else None

    def _load(self, icon: str) -> Texture | None:
        if not (self._library and (file := icon_file(icon))):
            return None
        # Most games have none, and need not wait for Pillow's import.
        from game.view.paint.icon_files import IconError, read_icon

        try:
            if (path := self._library.asset_path(file)) is None:
                raise IconError("it is not among the mods")
            self.files.add(path)
            image = read_icon(path)
        except IconError as error:
            name = self._library.asset_place(file) or icon
            self._warnings.append(
                say("{file}: the icon cannot be loaded: {fault}", file=name, fault=str(error))
            )
            self._warn(self._warnings[-1])
            return None
        texture = Texture("icon")
        texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba)
        texture.set_ram_image(image.tobytes("raw", "BGRA", 0, -1))
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        return texture


def prepared(icon: str | None) -> str | None:
    """Its name in the atlas, unless it is a mod's own."""
    return None if icon and icon_file(icon) else icon


MOD_ICONS = ModIcons()
