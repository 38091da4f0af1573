"""Packs the mod that a level lies in."""

from pathlib import Path
from typing import NamedTuple

from game.content import ContentError, Fault, Library, user_folder
from game.content.files.tree import outermost
from game.content.mods.mod import Mod
from game.content.mods.packing import pack
from game.content.review import Review
from game.saves.disk import write_file


class Packed(NamedTuple):
    path: Path  # of the zip, in the data folder
    needs: list[str]  # the titles of the other mods whose files its levels use


def pack_mod_of(level_file: Path, library: Library) -> Packed:
    """Raises ContentError, as for a mod that has an error."""
    home = next(
        (each.parent for each in level_file.absolute().parents if each.name.lower() == "levels"), None
    )
    if home is None:
        raise ContentError(
            Fault(level_file, None, "this level is in no mod's levels/, so there is none to pack")
        )
    review = Review(library.mods)
    review.add(home)
    if errors := [fault for fault in review.faults if not fault.is_warning]:
        raise ContentError(errors)
    mod = Mod.at(home)
    target = user_folder() / "packed" / f"{mod.name}.zip"
    write_file(target, pack(mod)[0])
    levels = (path for _, paths in mod.files_by_folder("levels", []) for path in paths)
    used = {
        file
        for path in levels
        if path.suffix.lower() in (".toml", ".txt")
        for file in library.source_files(path)
    }
    others = (each for each in library.mods.loaded[1:] if each.name != mod.name)
    needs = [each for each in others if any(file.is_relative_to(outermost(each.folder)) for file in used)]
    return Packed(target, [each.title for each in needs])
