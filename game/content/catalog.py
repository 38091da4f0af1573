"""The unit types, races and levels of a list of mods, the broken ones included."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from game.content.faults import Fault
from game.content.levels.campaign_files import Campaign
from game.content.levels.level_list import campaigns_in, level_shelf
from game.content.levels.level_tags import tags_given_in
from game.content.levels.lineup import Lineup
from game.content.mods.file_kinds import is_race_file
from game.content.mods.kinds import RACES, UNITS
from game.content.mods.mod import RULE_PARTS, Mod
from game.content.mods.scopes import Shelf
from game.content.rules.cross_checks import check_across
from game.content.rules.rule_files import RuleFile
from game.content.rules.rulebook import RuleShelves
from game.content.rules.unit_cache import OwnUnits
from game.content.rules.unit_files import RaceFile, UnitFile, read_race, read_unit
from game.content.user_text import quoted


class Replacement(NamedTuple):
    noun: str
    id: str
    old_mod: Mod
    old_path: Path
    new_mod: Mod
    new_path: Path

    def __str__(self) -> str:
        whose = f"of the mod {quoted(self.old_mod.title)}" if self.old_mod.name else "of the game"
        note = f"note: this replaces the {self.noun} {quoted(self.id)} {whose}"
        return str(Fault(self.new_path, None, note))


class Catalog:
    def __init__(
        self, mods: Sequence[Mod], loose_files: Sequence[Path] = (), loose_part: str = "unittypes"
    ) -> None:
        """`loose_files`, all of one folder, are read as if a last mod held them in its `loose_part`."""
        self._folder_faults: list[Fault] = []
        self.all_files: list[UnitFile | RaceFile | RuleFile] = []
        self._lineups: dict[Mod | None, Lineup] = {}
        folders = {
            mod: {part: self._toml_files(mod, part) for part in ("unittypes", *RULE_PARTS)} for mod in mods
        }
        if loose_files:
            folders[Mod("loose", loose_files[0].parent)] = {
                loose_part: [list(filter(self._is_toml, loose_files))]
            }
        self.rules = RuleShelves(folders)
        self.all_files += self.rules.files
        read = {mod: self._read(mod, parts.get("unittypes", [])) for mod, parts in folders.items()}
        self.levels = level_shelf(mods, self._folder_faults)
        unit_files = [file for file in self.all_files if isinstance(file, UnitFile)]
        check_across(unit_files, self.rules.files, self._tags_of_levels)
        self.units = Shelf(UNITS, {mod: units for mod, (units, _) in read.items()}, _can_stand_in)
        self.races = Shelf(RACES, {mod: races for mod, (_, races) in read.items()})
        self._warn_of_shared_symbols()

    @property
    def faults(self) -> list[Fault]:
        return self._folder_faults + [fault for file in self.all_files for fault in file.report.faults]

    @property
    def replacements(self) -> list[Replacement]:
        shelves: list[Shelf[Any]] = [self.units, self.races, self.levels, *self.rules.shelves]
        return [
            Replacement(shelf.kind.noun, slot.id, slot.owner, slot.original.path, slot.holder, slot.file.path)
            for shelf in shelves
            for slot in shelf.replaced()
        ]

    @cached_property
    def campaigns(self) -> list[Campaign]:
        return campaigns_in(self.levels)

    def seen_from(self, mod: Mod | None) -> Lineup:
        if mod not in self._lineups:
            self._lineups[mod] = Lineup(self.units, self.races, self.rules.terrains, mod)
        return self._lineups[mod]

    def _tags_of_levels(self) -> Iterable[str]:
        return (tag for slot in self.levels.every_slot() for tag in tags_given_in(slot.original.path))

    def _toml_files(self, mod: Mod, part: str) -> list[list[Path]]:
        folders = mod.files_by_folder(part, self._folder_faults)
        return [list(filter(self._is_toml, paths)) for _, paths in folders]

    def _read(
        self, mod: Mod, folders: Iterable[Sequence[Path]]
    ) -> tuple[dict[str, UnitFile], dict[str, RaceFile]]:
        units: dict[str, UnitFile] = {}
        races: dict[str, RaceFile] = {}
        rulebook = self.rules.seen_from(mod)
        read = partial(read_unit, rulebook=rulebook) if mod.name else OwnUnits(rulebook).read
        for paths in folders:
            race_paths = [path for path in paths if is_race_file(path)]
            files = [read(path, mod, is_warrior=bool(race_paths)) for path in paths if path not in race_paths]
            for file in files:
                if self._clashes(file, units.get(file.id)):
                    file.unit_type = None
                units[file.id] = file
            for path in race_paths:
                race = read_race(path, mod, [file.id for file in files])
                self._clashes(race, races.get(race.id))
                races[race.id] = race
                self.all_files.append(race)
            self.all_files += files
        return units, races

    def _is_toml(self, path: Path) -> bool:
        if path.name.lower().endswith((".toml.txt", ".tml", ".toml.rtf")):
            message = "this file is not read: its name must end in .toml"
            self._folder_faults.append(Fault(path, None, message, is_warning=True))
        return path.suffix.lower() == ".toml"

    @staticmethod
    def _clashes(file: UnitFile | RaceFile, twin: UnitFile | RaceFile | None) -> bool:
        if twin:
            message = f"{twin.path} has the id {quoted(file.id)} too; rename one of them"
            file.report.error(None, message, twin.path)
        return twin is not None

    def _warn_of_shared_symbols(self) -> None:
        """Those within a mod, and those that hide a unit which every modder knows."""
        game = (slot for slot in self.units.slots[Mod.own()].values() if slot.file is slot.original)
        known = {slot.file.symbol: slot.file for slot in game if UNITS.is_open(slot.id)}
        for slots in self.units.slots.values():
            firsts: dict[str, UnitFile] = {}
            for file in (slot.file for slot in slots.values() if slot.file is slot.original):
                if not file.symbol:
                    continue
                if (first := firsts.setdefault(file.symbol, file)) is not file:
                    outcome = "levels need a legend to use it"
                elif (first := known.get(file.symbol, file)) is not file:
                    outcome = "only the game's own levels still mean that unit by it"
                else:
                    continue
                message = f"{first.path} has the symbol {quoted(file.symbol)} too; {outcome}"
                file.report.warn(file.symbol_line, message, first.path)


def _can_stand_in(old: UnitFile, new: UnitFile) -> bool:
    """A race cannot hire a unit that has no cost."""
    return new.has_cost or not old.is_warrior
