"""Packs the mod that a level lies in."""

from pathlib import Path

from game.content import ContentError, Fault, Library, user_folder
from game.content.mods import Mod
from game.content.packing import pack
from game.content.review import Review
from game.saves.disk import write_file


def pack_mod_of(level_file: Path, library: Library) -> Path:
    """Gives the zip, in the data folder. Raises ContentError, as for a mod that has an error."""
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
    return target
