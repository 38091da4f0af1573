"""The other mods that a mod cannot be played without."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.catalog import Catalog
from game.content.levels.level_files import LevelReader
from game.content.mods.mod import Mod
from game.content.mods.mod_list import ModList
from game.content.rules.unit_files import UnitFile


def needed_mods(mod: Mod, mods: ModList, without: Sequence[Path] = ()) -> list[Mod]:
    """Those whose files it uses, and those that these need. The levels `without` do not count.

    A mod that only replaces the game's files is not needed, as the game's own will do.
    """
    catalog = Catalog(mods.loaded)
    spare = {each.new_path for each in catalog.replacements if not each.old_mod.name}
    others = [each for each in mods.loaded[1:] if each.name != mod.name]
    found = [mod]
    for user in found:  # which grows on the way
        used = set(_files_used_by(user, catalog, without)) - spare
        homes = (each for each in others if any(path.is_relative_to(each.folder) for path in used))
        found += [each for each in homes if each not in found]
    return found[1:]


def _files_used_by(mod: Mod, catalog: Catalog, without: Sequence[Path]) -> Iterator[Path]:
    for slot in catalog.levels.slots[mod].values():
        if slot.original.path not in without:
            reader = LevelReader(slot.original.path, catalog.seen_from(mod))
            reader.review()
            yield from reader.source_files
    for file in catalog.all_files:
        if isinstance(file, UnitFile) and file.rules and file.path.is_relative_to(mod.folder):
            yield from (each.path for each in file.rules.needs)
