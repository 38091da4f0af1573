"""The unit types and races of a list of mods, the broken ones included."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from game.content.definitions import Race, UnitType
from game.content.faults import Fault
from game.content.file_kinds import is_race_file
from game.content.folders import Mod
from game.content.unit_files import RaceFile, UnitFile, read_race, read_unit
from game.content.user_text import quoted


class Catalog:
    def __init__(self, mods: Iterable[Mod], loose_files: Sequence[Path] = ()) -> None:
        """`loose_files`, all of one folder, are read as if a last mod held them."""
        self.unit_files: dict[str, UnitFile] = {}
        self.race_files: dict[str, RaceFile] = {}
        self._folder_faults: list[Fault] = []
        self.all_files: list[UnitFile | RaceFile] = []
        for mod in mods:
            self._add(mod, (paths for _, paths in mod.files_by_folder("unittypes", self._folder_faults)))
        if loose_files:
            self._add(Mod.at(loose_files[0].parent), [loose_files])
        self.unit_types = {key: file.unit_type for key, file in self.unit_files.items() if file.unit_type}
        self.claims: dict[str, list[UnitFile]] = {}
        for file in self.unit_files.values():
            if file.symbol:
                self.claims.setdefault(file.symbol, []).append(file)
        self._warn_of_shared_symbols()
        self._check_costs()
        self.races = {
            key: Race(
                id=key,
                name=file.name,
                castle=file.model.model if file.model else None,
                warriors=cheapest_first(file.warriors, self.unit_types),
            )
            for key, file in self.race_files.items()
            if not self.race_errors(key)
        }

    @property
    def faults(self) -> list[Fault]:
        return self._folder_faults + [fault for file in self.all_files for fault in file.report.faults]

    def files_of_race(self, race_id: str) -> list[UnitFile | RaceFile]:
        race = self.race_files[race_id]
        return [race, *(self.unit_files[warrior] for warrior in race.warriors)]

    def race_errors(self, race_id: str) -> list[Fault]:
        return [fault for file in self.files_of_race(race_id) for fault in file.report.errors]

    def _add(self, mod: Mod, folders: Iterable[Sequence[Path]]) -> None:
        units: dict[str, UnitFile] = {}
        races: dict[str, RaceFile] = {}
        for paths in folders:
            paths = [path for path in paths if self._is_toml(path)]
            race_paths = [path for path in paths if is_race_file(path)]
            files = [
                read_unit(path, mod, is_warrior=bool(race_paths)) for path in paths if path not in race_paths
            ]
            for file in files:
                if self._clashes(file, units.get(file.id)):
                    file.unit_type = None
                if not file.unit_type and not file.symbol and file.id in self.unit_files:
                    file.symbol = self.unit_files[file.id].symbol
                units[file.id] = file
            for path in race_paths:
                race = read_race(path, mod, [file.id for file in files])
                self._clashes(race, races.get(race.id))
                races[race.id] = race
                self.all_files.append(race)
            self.all_files += files
        # In the order of their mods, so that a clash is laid at the door of the later one.
        self.unit_files = {key: file for key, file in self.unit_files.items() if key not in units} | units
        self.race_files |= races

    def _is_toml(self, path: Path) -> bool:
        if path.name.lower().endswith((".toml.txt", ".tml", ".toml.rtf")):
            message = "this file is not read: the name of a unit file must end in .toml"
            self._folder_faults.append(Fault(path, None, message, is_warning=True))
        return path.suffix.lower() == ".toml"

    @staticmethod
    def _clashes(file: UnitFile | RaceFile, twin: UnitFile | RaceFile | None) -> bool:
        if twin:
            message = f"{twin.path} has the id {quoted(file.id)} too; rename one of them"
            file.report.error(None, message, twin.path)
        return twin is not None

    def _warn_of_shared_symbols(self) -> None:
        for symbol, (first, *others) in self.claims.items():
            for file in others:
                message = f"{first.path} has the symbol {quoted(symbol)} too; levels need a legend to use it"
                file.report.warn(file.symbol_line, message, first.path)

    def _check_costs(self) -> None:
        """A later mod may have replaced a warrior with a plain unit."""
        for race in self.race_files.values():
            for warrior in race.warriors:
                if warrior in self.unit_types and self.unit_types[warrior].cost is None:
                    path = self.unit_files[warrior].path
                    message = f"{path} replaces the warrior {quoted(warrior)} but has no cost"
                    race.report.error(None, message, path)


def cheapest_first(warriors: Iterable[str], unit_types: Mapping[str, UnitType]) -> tuple[str, ...]:
    return tuple(sorted(warriors, key=lambda warrior: (unit_types[warrior].cost or 0, warrior)))
