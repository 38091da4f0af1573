"""Everything that the game and its mods have to offer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path

from game.content.catalog import Catalog
from game.content.definitions import Level, ModelFile, Race, UnitType
from game.content.faults import ContentError, Fault
from game.content.folders import Mod, find_mods, id_from, is_file, real_path
from game.content.level_files import LevelReader, LevelText, find_levels, id_clashes, menu_order
from game.content.spelling import recognize, suggest
from game.content.user_text import quoted

LevelName = str | PathLike[str]


class Library:
    """The game's own content, then the user's mods, then `mods`; a later id replaces an earlier one.

    Unit and race files are read once, here, so `reread` to see edits to them.
    A broken file spoils only the levels that need it.

    >>> Library().level("sample", {"unit.tank.max_health": 40}).unit_types["tank"].max_health
    40
    """

    def __init__(self, mods: Sequence[str | PathLike[str]] = ()) -> None:
        self._given = [mods] if isinstance(mods, str | PathLike) else list(mods)
        self._folder_faults: list[Fault] = []
        self._mods = find_mods(self._given, self._folder_faults)
        self._catalog = Catalog(self._mods)
        self._own_levels = find_levels(self._mods[0], self._folder_faults)
        self._levels = dict(self._own_levels)
        for mod in self._mods[1:]:
            self._levels |= find_levels(mod, self._folder_faults)
        # The mods of levels that were opened by path. No other level sees their units.
        self._visited: dict[Mod, Catalog] = {}
        self._readers: dict[str, LevelReader] = {}  # of the levels read, by id

    def reread(self) -> "Library":
        """The same mods, as their files are now."""
        return Library(self._given)

    @cached_property
    def level_ids(self) -> list[str]:
        """In menu order: the game's own levels by their `order`, then the rest by id."""
        orders = {level_id: menu_order(paths[0]) for level_id, paths in self._own_levels.items()}
        ordered = sorted((order, level_id) for level_id, order in orders.items() if order is not None)
        first = [level_id for _, level_id in ordered]
        return first + sorted(set(self._levels) - set(first), key=lambda key: (key.casefold(), key))

    @property
    def unit_types(self) -> dict[str, UnitType]:
        """The sound unit types, warriors included."""
        return dict(self._catalog.unit_types)

    @property
    def races(self) -> dict[str, Race]:
        """The sound races."""
        return dict(self._catalog.races)

    @property
    def faults(self) -> list[Fault]:
        """Every error and warning of the mods' folders and their unit and race files."""
        return self._folder_faults + self._catalog.faults

    def level(self, id_or_path: LevelName, options: Mapping[str, object] | None = None) -> Level:
        """Reads a level. Raises OptionError for a bad option, and ContentError for a bad file."""
        return self._read(self._reader(id_or_path), options)

    def level_from_text(self, level_id: str, toml: str, options: Mapping[str, object] | None = None) -> Level:
        """Like `level`, for a level that has no file."""
        return self._read(LevelReader(LevelText(level_id, toml), self._catalog), options)

    def warnings(self, id_or_path: LevelName) -> list[Fault]:
        """What looks unintended in a level and the files it needs, whether or not it loads."""
        reader = self._reader(id_or_path)
        reader.review()
        return reader.warnings

    def source_files(self, level: Level | LevelName) -> list[Path]:
        """A level's file, then its unit and race files; none for a Level that this library did not read."""
        if isinstance(level, Level):
            return self._readers[level.id].source_files if level.id in self._readers else []
        reader = self._reader(level)
        with suppress(ContentError):
            reader.read({})
        return reader.source_files

    def level_file(self, level: Level) -> Path | None:
        """The file from which this library read a level, if it has one."""
        return self._readers[level.id].path if level.id in self._readers else None

    def model_path(self, model: ModelFile) -> Path | None:
        """Where a model is on this machine; None if it is missing or lies outside its mod."""
        for mod in reversed([*self._mods, *self._visited]):
            if mod.name == model.mod and mod.model_file(mod.folder / model.path):
                return real_path(mod.folder / model.path)
        return None

    def _read(self, reader: LevelReader, options: Mapping[str, object] | None) -> Level:
        level = reader.read(options or {})
        self._readers[level.id] = reader
        return level

    def _reader(self, id_or_path: LevelName) -> LevelReader:
        path = Path(id_or_path)
        if isinstance(id_or_path, str):
            level_id = recognize(id_from(id_or_path), self._levels)
            if level_id and (level_id == id_or_path or not is_file(path)):
                return LevelReader(self._only_file(level_id), self._catalog)
            if len(path.parts) < 2 and not is_file(path):
                hint = suggest(path.stem, self._levels) or "."
                message = (
                    f"unknown level {quoted(id_or_path)}{hint} The levels are: {', '.join(self.level_ids)}"
                )
                raise ContentError(Fault(None, None, message))
        return LevelReader(path, self._catalog_for(path))

    def _only_file(self, level_id: str) -> Path:
        if clashes := id_clashes(level_id, self._levels[level_id]):
            raise ContentError(clashes)
        return self._levels[level_id][0]

    def _catalog_for(self, path: Path) -> Catalog:
        if not is_file(path):
            return self._catalog
        loaded = {real_path(mod.folder) for mod in self._mods}
        for folder in (real_path(path.parent) / path.name).parents:
            if folder.name.lower() == "levels":
                if folder.parent in loaded:
                    break
                mod = Mod.at(folder.parent)
                if mod not in self._visited:
                    self._visited[mod] = Catalog([*self._mods, mod])
                return self._visited[mod]
        return self._catalog
