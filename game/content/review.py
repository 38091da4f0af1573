"""Gathers every fault of some mods, folders and files."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.campaign_checks import check_campaign
from game.content.catalog import Catalog, Replacement
from game.content.faults import ContentError, Fault, Report, ShownText
from game.content.files.folders import expanded, real_path
from game.content.files.text_files import read_text
from game.content.files.tree import entries, is_file, is_folder, is_zip
from game.content.forms.toml_files import parse_toml
from game.content.levels.level_files import LevelReader
from game.content.levels.lineup import Lineup
from game.content.levels.solutions import SOLUTION_ENDING
from game.content.mods.asset_files import IconUse, ModelUse
from game.content.mods.file_kinds import is_race_file, part_for
from game.content.mods.mod import MANIFEST, Mod, is_mod, is_rules
from game.content.mods.mod_list import ModList, mods_in
from game.content.rules.unit_files import UnitFile
from game.content.spelling import suggest

_READ_PARTS = ("unittypes", "levels")


class Review:
    """Each path is read as the game would read it: after the game's own files, the user's mods and `mods`."""

    def __init__(self, mods: ModList | None = None) -> None:
        self._mods = mods or ModList()
        self._catalogs: dict[tuple[Mod, ...], Catalog] = {}
        self._faults: dict[tuple[Path | None, int | None, str], Fault] = {}
        self._models: dict[Path, ModelUse] = {}
        self.icons: dict[Path, IconUse] = {}  # by the file that names it
        self.files: set[Path] = set()
        self.replacements: list[Replacement] = []
        # Only the view can tell whether the fonts load, and have the letters of the texts.
        self.texts: list[ShownText] = []
        self.fonts: list[Path] = []
        # For what lies above this layer: solutions and translations.
        self.readings: list[tuple[Catalog, Callable[[Path], bool]]] = []
        self._mods_met: dict[Mod, None] = {}

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    @property
    def models(self) -> list[ModelUse]:
        """Those that the files name. Only the view can tell whether they load."""
        return list(self._models.values())

    def mod_of(self, path: Path | None) -> Mod | None:
        around = [mod for mod in self._mods_met if path and path.is_relative_to(mod.folder)]
        return max(around, key=lambda mod: len(mod.folder.parts), default=None)

    def fonts_of(self, mod: Mod | None) -> list[Path]:
        """Those that a mod can count on: its own, and those of the mods that it changes."""
        mods = [other for other in self._mods_met if mod and (other == mod or mod.changes(other))]
        return [font for other in mods for font in other.fonts()]

    def add_everything(self) -> None:
        self._add_within(self._mods, lambda path: True)

    def add(self, name: str | Path) -> None:
        path, faults = expanded(name), list[Fault]()
        if not is_file(path) and not is_folder(path):
            self._add_unreadable(path)
        elif home := _home_of(path):
            folder, inner = home
            mods = self._mods.including(folder)
            self._add_part(mods, (mods.at(folder) or Mod.at(folder)).folder / inner)
        elif is_file(path) and not is_zip(path):
            self._add_loose_file(path)
        elif found := mods_in(path, faults):
            mods = self._mods.including(*(mod.folder for mod in found))
            self._add_part(mods, *((mods.at(mod.folder) or mod).folder for mod in found))
            self._note(faults)
        else:
            message = "this is not a mod, which keeps its files in unittypes/, levels/ and rules/"
            refusals = [fault for fault in faults if not fault.is_warning]
            self._note(refusals or [Fault(path, None, f"{message}; to check loose files, name them")])

    def _add_unreadable(self, path: Path) -> None:
        if os.path.lexists(path):
            message = "this is neither a file nor a folder"
        else:
            nearby = entries(path.parent, []) if is_folder(path.parent) else []
            message = f"there is no such file or folder{suggest(path.name, (other.name for other in nearby))}"
        self._note([Fault(path, None, message)])

    def _add_part(self, mods: ModList, *parts: Path) -> None:
        self._add_within(mods, lambda path: any(path.is_relative_to(part) for part in parts))
        for part in parts:
            is_read = _identity(part) in self.files or part.name.endswith((SOLUTION_ENDING, ".po"))
            if is_file(part) and not is_zip(part) and not is_read:
                message = "this file is not read: units and rules end in .toml, and a level in .toml or .txt"
                self._note([Fault(part, None, message)])

    def _add_within(self, mods: ModList, is_wanted: Callable[[Path], bool]) -> None:
        catalog, faults = self._catalog_of(mods), list(mods.faults)
        self._add_units(catalog, is_wanted)
        for mod in mods.loaded:
            faults += mod.misplaced()
            self._add_looks(mod, is_wanted)
        for slot in catalog.levels.every_slot():
            faults += slot.original.clashes
            for path in filter(is_wanted, [slot.original.path, *slot.original.twins]):
                self._add_level(path, catalog.seen_from(slot.owner))
        for campaign in catalog.campaigns:
            if (file := campaign.report.path) and is_wanted(file):
                check_campaign(campaign, catalog)
                self.files.add(_identity(file))
                self.texts += campaign.report.shown
                self._note(campaign.report.faults)
        self.readings.append((catalog, is_wanted))
        self._note(fault for fault in faults if fault.concerns(is_wanted))
        for each in catalog.replacements:
            is_meant = is_wanted(each.new_path) or is_wanted(each.old_path)
            if is_meant and each not in self.replacements:
                self.replacements.append(each)

    def _add_looks(self, mod: Mod, is_wanted: Callable[[Path], bool]) -> None:
        if mod.manifest and (path := mod.manifest.report.path) and is_wanted(path):
            self.files.add(_identity(path))
            self.texts += mod.manifest.report.shown
        if mod.name:
            self._mods_met[mod] = None
            self.fonts += filter(is_wanted, mod.fonts())

    def _add_loose_file(self, path: Path) -> None:
        part = "unittypes" if is_race_file(path) else _part_for(path)
        if part is None:
            self._add_level(path, self._catalog_of(self._mods).seen_from(None))
            return
        beside = [other for other in entries(path.parent, []) if is_file(other)]
        is_of_a_race = part == "unittypes" and any(map(is_race_file, beside))
        catalog = Catalog(self._mods.loaded, beside if is_of_a_race and path in beside else [path], part)
        self._add_units(catalog, lambda other: other == path)
        if is_mod(path.parent):
            self._note(fault for fault in Mod.at(path.parent).misplaced() if fault.path == path)

    def _add_units(self, catalog: Catalog, is_wanted: Callable[[Path], bool]) -> None:
        self._note(fault for fault in catalog.faults if fault.concerns(is_wanted))
        for file in catalog.all_files:
            if is_wanted(file.path):
                self.files.add(_identity(file.path))
                self.texts += file.report.shown
                if file.model:
                    self._models[_identity(file.path)] = file.model
                if isinstance(file, UnitFile) and file.icon:
                    self.icons[_identity(file.path)] = file.icon

    def _add_level(self, path: Path, lineup: Lineup) -> None:
        reader = LevelReader(path, lineup)
        reader.review()
        self.files.add(_identity(path))
        self.texts += reader.shown
        self._note([*reader.errors, *reader.warnings])

    def _catalog_of(self, mods: ModList) -> Catalog:
        if tuple(mods.loaded) not in self._catalogs:
            self._catalogs[tuple(mods.loaded)] = Catalog(mods.loaded)
        return self._catalogs[tuple(mods.loaded)]

    def _note(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            place = _identity(Path(fault.path)) if fault.path else None
            self._faults.setdefault((place, fault.line, fault.message), fault)


def _identity(path: Path) -> Path:
    """The same however the path was typed."""
    return path if "\0" in str(path) else real_path(path.parent) / path.name


def _home_of(path: Path) -> tuple[Path, Path] | None:
    """The folder of the mod that reads a path, and the rest of the path."""
    if (is_folder(path) or is_zip(path)) and is_mod(path):
        return path, Path()
    if path.name.lower() == MANIFEST and not any(part.lower() in _READ_PARTS for part in path.parts):
        return path.parent, Path(path.name)
    if is_zip(path):
        return None
    if path.suffix.lower() == ".po" and [part.lower() for part in path.absolute().parts[-3:-1]] == [
        "assets",
        "locale",
    ]:
        return path.absolute().parents[2], Path(*path.absolute().parts[-3:])
    for spelling in (path, real_path(path) if is_folder(path) else _identity(path)):
        for folder in (spelling, *spelling.parents):
            is_part = (folder.name.lower() in _READ_PARTS and is_folder(folder)) or is_rules(folder)
            if is_part and ".." not in spelling.relative_to(folder).parts:
                return folder.parent, spelling.relative_to(folder.parent)
    return None


def _part_for(path: Path) -> str | None:
    if path.suffix.lower() != ".toml":
        return None
    report = Report(path)
    try:
        return part_for(parse_toml(read_text(path, report), report).values)
    except ContentError:
        return None  # the level reader tells the same fault
