"""Packs a level into one zip, with all that a player needs for it."""

from pathlib import Path
from typing import NamedTuple

import tomlkit

from game.content import ContentError, Fault, Library, user_folder
from game.content.dependencies import needed_mods
from game.content.files.folders import real_path
from game.content.levels.level_list import levels_of, read_heading
from game.content.levels.solutions import solution_path
from game.content.mods.mod import GAME, MANIFEST, Mod, home_of
from game.content.mods.mod_list import ModList, own_mod
from game.content.mods.packing import Contents, contents_of, pack
from game.content.review import Review
from game.editor.document import OWN_NAME, WINDOWS_DEVICES, id_for
from game.saves.disk import write_file


class Packed(NamedTuple):
    path: Path  # of the zip, in the data folder
    included: list[str]  # the titles of the other mods in it


def pack_level(level_file: Path, library: Library) -> Packed:
    """With its whole mod; but one of "My levels" leaves the others behind. Raises ContentError."""
    if (home := home_of(level_file.absolute())) is None:
        message = "this level is in no mod's levels/, so there is none to pack"
        raise ContentError(Fault(level_file, None, message))
    mods = library.mods.including(home)
    mod = mods.at(home) or Mod.at(home)
    level = mod.folder / level_file.absolute().relative_to(home)
    is_alone = _goes_alone(level, mod)
    others = [path for path in levels_of(mod) if path != level] if is_alone else []
    review = Review(mods)
    review.add(home)
    left_out = set(map(real_path, others))
    errors = [fault for fault in review.faults if not fault.is_warning]
    if errors := [fault for fault in errors if not (fault.path and real_path(Path(fault.path)) in left_out)]:
        raise ContentError(errors)
    needed = needed_mods(mod, mods, others)
    name, contents = _as_a_mod(level, mod, mods) if is_alone else (mod.name, contents_of(mod))
    target = user_folder() / "packed" / f"{name}.zip"
    write_file(target, pack(mod.folder, {name: contents} | {each.name: contents_of(each) for each in needed}))
    return Packed(target, [each.title for each in needed])


def _goes_alone(level: Path, mod: Mod) -> bool:
    """Not if the player has given the mod a name, or the level a folder, as a campaign's has."""
    is_own = real_path(mod.folder) == real_path(own_mod()) and mod.about.name in (None, OWN_NAME)
    return is_own and level.parent == mod.part("levels")


def _as_a_mod(level: Path, mod: Mod, mods: ModList) -> tuple[str, Contents]:
    """One that is called after the level, with whatever units and rules the player keeps beside it."""
    title = read_heading(level).name
    name = id_for(title)
    while name in (GAME, *WINDOWS_DEVICES, *(each.name for each in mods.all)):
        name += "-level"
    kept = (level, solution_path(level))
    contents = contents_of(mod, lambda path: path in kept or not path.is_relative_to(level.parent))
    about = mod.about.model_dump(exclude_defaults=True, exclude={"description"}) | {"name": title}
    files = {key: each for key, each in contents.items() if key.lower() != MANIFEST}
    return name, files | {MANIFEST: tomlkit.dumps(about).encode()}
