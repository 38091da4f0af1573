"""Notices when a mod is added, removed or edited."""

import os
from pathlib import Path

from game.content import Library
from game.content.files.tree import outermost
from game.content.mods.mod import home_of
from game.content.mods.mod_list import mods_folder
from game.saves.disk import Stamp, stamp_of


def mod_stamps(library: Library, home: Path) -> dict[Path, Stamp]:
    """Of all but the levels, in the library's mods and in the one that the level at `home` lies in."""
    around = filter(None, [home_of(home)])
    paths = [mods_folder()]
    for top in dict.fromkeys([*(mod.folder for mod in library.mods.loaded[1:]), *around]):
        paths += [outermost(top)] if outermost(top).suffix.lower() == ".zip" else []
        for folder, inner, files in os.walk(top):
            inner[:] = [name for name in inner if name.lower() != "levels" and not name.startswith(".")]
            paths += [Path(folder, name) for name in files if not name.startswith(".")]
            if Path(folder) == top:
                inner[:] = [name for name in inner if name.lower() in ("unittypes", "rules", "assets")]
    return {path: stamp for path in paths if (stamp := stamp_of(path))}
