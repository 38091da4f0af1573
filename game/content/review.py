"""Gathers every fault of some mods, folders and files."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from game.content.catalog import Catalog
from game.content.faults import ContentError, Fault, Report
from game.content.file_kinds import is_race_file, looks_like_unit
from game.content.folders import (
    Mod,
    entries,
    expanded,
    find_mods,
    is_file,
    is_folder,
    is_mod,
    mods_in,
    real_path,
)
from game.content.level_files import LevelReader, find_levels, id_clashes
from game.content.spelling import suggest
from game.content.text_files import read_text
from game.content.toml_files import parse_toml
from game.content.unit_files import ModelUse


class Review:
    """Each path is read as the game would read it: after the game's own files, the user's mods and `mods`."""

    def __init__(self, mods: Sequence[str] = ()) -> None:
        self._given_mods = list(mods)
        self._folder_faults: list[Fault] = []
        self._mods = find_mods(mods, self._folder_faults)
        self._catalogs: dict[tuple[Mod, ...], Catalog] = {}
        self._faults: dict[tuple[Path | None, int | None, str], Fault] = {}
        self._models: dict[Path, ModelUse] = {}
        self.files: set[Path] = set()

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    @property
    def models(self) -> list[ModelUse]:
        """Those that the files name. Only the view can tell whether they load."""
        return list(self._models.values())

    def add_everything(self) -> None:
        self._note(self._folder_faults)
        self._add_within(self._mods, lambda path: True)

    def add(self, name: str) -> None:
        path = expanded(name)
        if not is_file(path) and not is_folder(path):
            self._add_unreadable(path)
        elif home := _home_of(path):
            folder, inner = home
            mods = find_mods([*self._given_mods, folder], [])
            [mod] = (mod for mod in mods if real_path(mod.folder) == real_path(folder))
            self._add_part(mods, mod.folder / inner)
        elif is_file(path):
            self._add_loose_file(path)
        elif mods := mods_in(path, []):
            self._add_part(find_mods([*self._given_mods, path], []), *(mod.folder for mod in mods))
        else:
            message = "this is not a mod, which keeps its files in unittypes/ and levels/"
            self._note([Fault(path, None, f"{message}; to check loose files, name them")])

    def _add_unreadable(self, path: Path) -> None:
        if os.path.lexists(path):
            message = "this is neither a file nor a folder"
        else:
            nearby = entries(path.parent, []) if is_folder(path.parent) else []
            message = f"there is no such file or folder{suggest(path.name, (other.name for other in nearby))}"
        self._note([Fault(path, None, message)])

    def _add_part(self, mods: list[Mod], *parts: Path) -> None:
        self._add_within(mods, lambda path: any(path.is_relative_to(part) for part in parts))
        for part in parts:
            if is_file(part) and _identity(part) not in self.files:
                message = "this file is not read: a unit file ends in .toml, and a level in .toml or .txt"
                self._note([Fault(part, None, message)])

    def _add_within(self, mods: list[Mod], is_wanted: Callable[[Path], bool]) -> None:
        catalog = self._catalog_of(mods)
        self._add_units(catalog, is_wanted)
        faults: list[Fault] = []
        for mod in mods:
            faults += mod.misplaced()
            for level_id, paths in find_levels(mod, faults).items():
                faults += id_clashes(level_id, paths)
                for path in filter(is_wanted, paths):
                    self._add_level(path, catalog)
        self._note(fault for fault in faults if fault.concerns(is_wanted))

    def _add_loose_file(self, path: Path) -> None:
        if not is_race_file(path) and not _holds_a_unit(path):
            self._add_level(path, self._catalog_of(self._mods))
            return
        beside = [other for other in entries(path.parent, []) if is_file(other)]
        is_of_a_race = any(map(is_race_file, beside))
        catalog = Catalog(self._mods, loose_files=beside if is_of_a_race and path in beside else [path])
        self._add_units(catalog, lambda other: other == path)
        if is_mod(path.parent):
            self._note(fault for fault in Mod.at(path.parent).misplaced() if fault.path == path)

    def _add_units(self, catalog: Catalog, is_wanted: Callable[[Path], bool]) -> None:
        self._note(fault for fault in catalog.faults if fault.concerns(is_wanted))
        for file in catalog.all_files:
            if is_wanted(file.path):
                self.files.add(_identity(file.path))
                if file.model:
                    self._models[_identity(file.path)] = file.model

    def _add_level(self, path: Path, catalog: Catalog) -> None:
        reader = LevelReader(path, catalog)
        reader.review()
        self.files.add(_identity(path))
        self._note([*reader.errors, *reader.warnings])

    def _catalog_of(self, mods: list[Mod]) -> Catalog:
        if tuple(mods) not in self._catalogs:
            self._catalogs[tuple(mods)] = Catalog(mods)
        return self._catalogs[tuple(mods)]

    def _note(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            place = _identity(Path(fault.path)) if fault.path else None
            self._faults.setdefault((place, fault.line, fault.message), fault)


def _identity(path: Path) -> Path:
    """The same however the path was typed."""
    return path if "\0" in str(path) else real_path(path.parent) / path.name


def _home_of(path: Path) -> tuple[Path, Path] | None:
    """The folder of the mod that reads a path, and the rest of the path."""
    if is_folder(path) and is_mod(path):
        return path, Path()
    for spelling in (path, real_path(path) if is_folder(path) else _identity(path)):
        for folder in (spelling, *spelling.parents):
            is_part = folder.name.lower() in ("unittypes", "levels") and is_folder(folder)
            if is_part and ".." not in spelling.relative_to(folder).parts:
                return folder.parent, spelling.relative_to(folder.parent)
    return None


def _holds_a_unit(path: Path) -> bool:
    report = Report(path)
    try:
        return path.suffix.lower() == ".toml" and looks_like_unit(
            parse_toml(read_text(path, report), report).values
        )
    except ContentError:
        return False  # the level reader tells the same fault
