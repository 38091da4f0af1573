"""The ability, status and terrain files of a list of mods, and what one mod sees of them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.content.definitions.ids import id_from
from game.content.definitions.vocabulary import Ability, Action, Condition, Effect, Passive, Script, Status
from game.content.mods.file_kinds import is_race_file
from game.content.mods.kinds import ABILITIES, STATUSES, TERRAINS, UNITS
from game.content.mods.mod import ABILITY_PART, STATUS_PART, TERRAIN_PART, Mod
from game.content.mods.scopes import Scope, Shelf
from game.content.rules.rule_files import AbilityFile, RuleFile, StatusFile
from game.content.rules.terrain_files import TerrainFile
from game.content.user_text import quoted

# Built first and innermost first, each is built once, and not again inside every form that holds it.
_SHARED_MODELS = (Condition, Effect, Action, Passive, Script, Status, Ability)
File = TypeVar("File", bound=RuleFile)
Folders = Mapping[Mod, Mapping[str, Sequence[Sequence[Path]]]]  # by mod and part, the files of each folder


class Rulebook(NamedTuple):
    abilities: Scope[AbilityFile]
    statuses: Scope[StatusFile]
    terrains: Scope[TerrainFile]
    units: Scope[Path]  # only whose each id is, since their files are read later


class RuleShelves:
    def __init__(self, folders: Folders) -> None:
        for model in _SHARED_MODELS:
            model.model_rebuild()
        self.files: list[RuleFile] = []
        self.abilities = Shelf(ABILITIES, self._open(folders, ABILITY_PART, AbilityFile))
        self.statuses = Shelf(STATUSES, self._open(folders, STATUS_PART, StatusFile))
        self.terrains = Shelf(TERRAINS, self._open(folders, TERRAIN_PART, TerrainFile))
        units = {mod: _unit_paths(parts.get("unittypes", ())) for mod, parts in folders.items()}
        self._units = Shelf(UNITS, units, fits=lambda old, new: False)
        for file in self.files:
            file.read(self.seen_from(file.mod))

    @property
    def shelves(self) -> list[Shelf[Any]]:
        return [self.abilities, self.statuses, self.terrains]

    def seen_from(self, mod: Mod | None) -> Rulebook:
        return Rulebook(
            self.abilities.seen_from(mod),
            self.statuses.seen_from(mod),
            self.terrains.seen_from(mod),
            self._units.seen_from(mod),
        )

    def _open(
        self, folders: Folders, part: str, kind: Callable[[Path, Mod], File]
    ) -> dict[Mod, dict[str, File]]:
        found: dict[Mod, dict[str, File]] = {mod: {} for mod in folders}
        for mod, parts in folders.items():
            for file in (kind(path, mod) for path in chain.from_iterable(parts.get(part, ()))):
                if twin := found[mod].get(file.id):
                    message = f"{twin.path} has the id {quoted(file.id)} too; rename one of them"
                    file.report.error(None, message, twin.path)
                found[mod][file.id] = file
                self.files.append(file)
        return found


def _unit_paths(folders: Sequence[Sequence[Path]]) -> dict[str, Path]:
    return {id_from(path.stem): path for path in chain.from_iterable(folders) if not is_race_file(path)}
