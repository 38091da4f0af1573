"""Everything that the game and its mods have to offer."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import pairwise
from os import PathLike
from pathlib import Path

from game.content.campaign_checks import recruit_of
from game.content.catalog import Catalog, Replacement
from game.content.definitions.ids import id_from
from game.content.definitions.scenario import Terrain
from game.content.definitions.types import Level, ModFile, Race, UnitType
from game.content.faults import ContentError, Fault
from game.content.files.folders import real_path
from game.content.files.tree import is_file, on_disk, outermost
from game.content.levels.campaign_files import Campaign, lasting_id
from game.content.levels.level_files import LevelReader, LevelText
from game.content.levels.level_list import LevelFile, campaigns_in, level_shelf, read_heading
from game.content.levels.lineup import Lineup, Roster
from game.content.levels.rewards import REWARDS, chosen_rewards, recruits_for, with_bonuses
from game.content.levels.solutions import Solution, closest, read_solutions, solution_path
from game.content.mods.mod import Mod, home_of
from game.content.mods.mod_list import ModList, ModPath
from game.content.mods.scopes import Slot
from game.content.rules.rulebook import Rulebook
from game.content.spelling import suggest
from game.content.user_text import quoted

LevelName = str | PathLike[str]


class Library:
    """The game's own content, then the user's mods but those that are `off`, then `mods`.

    Unit, race and rule files are read once, here, so `reread` to see edits to them.
    A broken file spoils only the levels that need it. With `tell_later` they are read only when first
    needed, which a list of the levels does not do, and it is then given their `faults`.

    >>> Library().level("sample", {"unit.tank.max_health": 40}).unit_types["tank"].max_health
    40
    """

    def __init__(
        self,
        mods: Sequence[ModPath] = (),
        off: Collection[str] | None = None,
        *,
        tell_later: Callable[[list[Fault]], object] | None = None,
    ) -> None:
        self._given = [mods] if isinstance(mods, str | PathLike) else list(mods)
        self._off = off
        self.mods = ModList(self._given, off)
        self._tell = tell_later
        self._shelf = level_shelf(self.mods.loaded, []) if tell_later else self._catalog.levels
        self._levels = self._shelf.seen_from(None)
        # The mods of levels that were opened by path. No other level sees their units.
        self._visited: dict[Mod, Catalog] = {}
        self._readers: dict[str, LevelReader] = {}  # of the levels read, by id
        self._places: dict[str, tuple[object, ...]] = {}  # in the menu, of the levels whose headings are read

    @cached_property
    def _catalog(self) -> Catalog:
        catalog = Catalog(self.mods.loaded)
        if self._tell:
            self._tell(self.mods.faults + catalog.faults)
        return catalog

    @property
    def is_read(self) -> bool:
        return "_catalog" in self.__dict__

    def reread(self) -> "Library":
        """The same mods, as their files are now."""
        return self.recipe()

    @property
    def recipe(self) -> Callable[[], "Library"]:
        """`reread`, in a form that another process can be given."""
        return partial(Library, self._given, self._off)

    def keep_off(self, off: Collection[str] | None) -> None:
        """Sets which installed mods `reread` leaves out; None leaves that to the user's file."""
        self._off = off

    @cached_property
    def level_slots(self) -> dict[str, Slot[LevelFile]]:
        return {self._id_of(slot): slot for slot in self._levels.slots.values()}

    @property
    def level_ids(self) -> list[str]:
        """In menu order: mod by mod, those with an `order` first, and ch2 before ch10."""
        return sorted(self.level_slots, key=self._place_of)

    @property
    def single_levels(self) -> dict[str, Slot[LevelFile]]:
        """Likewise, without the missions that a campaign of their own mod leads to, which stay unread."""
        missions = {(each.mod, mission) for each in self.campaigns for mission in each.missions}
        slots = self.level_slots
        names = [name for name, slot in slots.items() if (slot.owner, lasting_id(slot)) not in missions]
        return {name: slots[name] for name in sorted(names, key=self._place_of)}

    def _place_of(self, level_id: str) -> tuple[object, ...]:
        if level_id not in self._places:
            slot = self.level_slots[level_id]
            mod, order = self.mods.loaded.index(slot.owner), read_heading(slot.original.path).order
            self._places[level_id] = mod, order is None, order, _naturally(slot.id), slot.id
        return self._places[level_id]

    @property
    def unit_types(self) -> dict[str, UnitType]:
        """The sound unit types, warriors included, as a level outside any mod names them."""
        files = self._catalog.seen_from(None).unit_files
        return {name: file.unit_type for name, file in files.items() if file.unit_type}

    @property
    def races(self) -> dict[str, Race]:
        """The sound races, likewise."""
        return {name: roster.race for name, roster in self._catalog.seen_from(None).rosters.items()}

    @property
    def terrains(self) -> dict[str, Terrain]:
        """The sound terrains, likewise."""
        lineup = self._catalog.seen_from(None)
        files = {name: slot.file for name, slot in lineup.terrains.slots.items()}
        return {name: lineup.named(file.terrain) for name, file in files.items() if file.terrain}

    @property
    def rulebook(self) -> Rulebook:
        """The abilities and statuses, likewise."""
        return self._catalog.rules.seen_from(None)

    def rosters(self, level: Level) -> dict[str, Roster]:
        """The sound races, under the names by which this level's `races` option takes them."""
        reader = self._readers.get(level.id)
        return (reader.lineup if reader else self._catalog.seen_from(None)).rosters

    @property
    def faults(self) -> list[Fault]:
        """Every error and warning of the mods' folders and their mod.toml, unit, race and rule files."""
        return self.mods.faults + self._catalog.faults

    @property
    def replacements(self) -> list[Replacement]:
        return self._catalog.replacements

    def level(self, id_or_path: LevelName, options: Mapping[str, object] | None = None) -> Level:
        """Reads a level. Raises OptionError for a bad option, and ContentError for a bad file."""
        options = dict(options or {})
        brought, reader = options.pop(REWARDS, None), self._reader(id_or_path)
        level = self._read(reader, options)
        if not brought:
            return level
        mission = self.lasting_id(level.id) or ""
        campaign = self.campaign_of(mission)
        rewards = chosen_rewards(campaign, mission, brought)
        joining = [key for key, reward in rewards.items() if reward.recruit]
        types = {key: self.recruit(campaign, key).id for key in joining} if campaign else {}
        if recruits := recruits_for(level, rewards, types):
            level = reader.read(options, recruits)
        return with_bonuses(level, rewards)

    @cached_property
    def campaigns(self) -> list[Campaign]:
        return campaigns_in(self._shelf)

    def recruit(self, campaign: Campaign, reward: str) -> UnitType:
        """The type that a reward brings, under its full id. Raises ContentError."""
        return recruit_of(campaign, reward, self._catalog)

    def campaign_of(self, mission: str | None) -> Campaign | None:
        """The first that has the level of this lasting id."""
        return next((each for each in self.campaigns if mission in each.missions), None)

    def lasting_id(self, level_id: str) -> str | None:
        """The full id, by which campaigns and progress know a level; None if it is in no loaded mod."""
        name = self._levels.find(level_id)
        return lasting_id(self._levels.slots[name]) if name else None

    def mission_seed(self, level: Level) -> int | None:
        """That of its solution, so that the player gets the game that is proven. None for any other level."""
        mission = self.lasting_id(level.id)
        if not (mission and self.campaign_of(mission)):
            return None
        solution = closest(self.solutions(mission), level.options.players[1])
        return solution.seed if solution else None

    def level_file(self, id_or_path: LevelName) -> Path:
        path = self._reader(id_or_path).path
        assert path
        return path

    def lineup_at(self, path: Path) -> Lineup:
        """What a level there can name, whether or not it has been written yet."""
        if is_file(path):
            return self._reader_at(path).lineup
        return self._catalog.seen_from(self._mod_around(path.parents))

    def solution_file(self, id_or_path: LevelName) -> Path:
        return solution_path(self.level_file(id_or_path))

    def solutions(self, id_or_path: LevelName) -> dict[str, Solution]:
        """By opponent. Those of a damaged file are left out, and `check` tells of it."""
        try:
            return read_solutions(self.solution_file(id_or_path))
        except ContentError:
            return {}

    def level_from_text(self, level_id: str, toml: str, options: Mapping[str, object] | None = None) -> Level:
        """Like `level`, for a level of the game's that has no file."""
        return self._read(LevelReader(LevelText(level_id, toml), self._catalog.seen_from(Mod.own())), options)

    def warnings(self, id_or_path: LevelName) -> list[Fault]:
        """What looks unintended in a level and the files it needs, whether or not it loads."""
        reader = self._reader(id_or_path)
        reader.review()
        return reader.warnings

    def source_files(self, level: Level | LevelName) -> list[Path]:
        """A level's file, then its unit, race and rule files; none for a Level that it did not read.

        A zip stands for the files in it.
        """
        reader = self._readers.get(level.id) if isinstance(level, Level) else self._reader(level)
        if reader and not isinstance(level, Level):
            with suppress(ContentError):
                reader.read({})
        return list(dict.fromkeys(map(outermost, reader.source_files))) if reader else []

    def replacements_in(self, level: Level) -> list[Replacement]:
        """Those that a level which this library has read is played with."""
        paths = set(self._readers[level.id].source_files) if level.id in self._readers else set()
        return [each for each in self.replacements if each.new_path in paths]

    def level_after(self, level_id: str) -> str | None:
        """The next in the menu, among the levels of the same mod that are no missions."""
        slots = self.single_levels
        following = dict(pairwise(slots)).get(level_id)
        return following if following and slots[following].owner == slots[level_id].owner else None

    def asset_place(self, file: ModFile) -> Path | None:
        """Where a model or an icon is, as a message names it; None if it is missing or outside its mod."""
        for mod in reversed([*self.mods.loaded, *self._visited]):
            if mod.name == file.mod and mod.asset(mod.folder / file.path):
                return mod.folder / file.path
        return None

    def asset_path(self, file: ModFile) -> Path | None:
        """Likewise, but a real file: one in a zip is unpacked."""
        place = self.asset_place(file)
        try:
            return place and on_disk(place)
        except ContentError:
            return None

    def fonts(self) -> list[Path]:
        """Those that the mods bring, the last mod's first."""
        return [path for mod in reversed([*self.mods.loaded[1:], *self._visited]) for path in mod.fonts()]

    def _read(self, reader: LevelReader, options: Mapping[str, object] | None) -> Level:
        level = reader.read(options or {})
        self._readers[level.id] = reader
        return level

    def _id_of(self, slot: Slot[LevelFile]) -> str:
        """Under a mod.toml it is always full, and so stays the same whatever else is installed."""
        return slot.owner.full_id(slot.id) if slot.owner.manifest else self._levels.name_of(slot)

    def _reader(self, id_or_path: LevelName) -> LevelReader:
        path = Path(id_or_path)
        if isinstance(id_or_path, str):
            name = self._levels.find(id_from(id_or_path))
            if name and (name == id_or_path or not is_file(path)):
                return self._reader_of(self._levels.slots[name])
            is_full_id = not path.suffix and any(mod.name == str(path.parent) for mod in self.mods.all)
            if (len(path.parts) < 2 or is_full_id) and not is_file(path):
                hint = suggest(id_or_path if is_full_id else path.stem, self.level_ids) or "."
                message = (
                    f"unknown level {quoted(id_or_path)}{hint} The levels are: {', '.join(self.level_ids)}"
                )
                raise ContentError(Fault(None, None, message))
        return self._reader_at(path)

    def _reader_of(self, slot: Slot[LevelFile]) -> LevelReader:
        if slot.file.clashes:
            raise ContentError(slot.file.clashes)
        return LevelReader(slot.file.path, self._catalog.seen_from(slot.holder), self._id_of(slot))

    def _reader_at(self, path: Path) -> LevelReader:
        real = real_path(path.parent) / path.name
        parents, home = (real.parents, home_of(real)) if is_file(path) else ((), None)
        mods = self.mods.including(home) if home else self.mods
        mod = mods.at(home) if home else None
        if mod and mods is not self.mods and mod not in self._visited:
            self._visited[mod] = Catalog(mods.loaded)
        catalog = self._visited[mod] if mod in self._visited and mod else self._catalog
        level_id = mod.full_id(path.stem) if mod and mod.manifest else None
        return LevelReader(path, catalog.seen_from(mod or self._mod_around(parents)), level_id)

    def _mod_around(self, folders: Iterable[Path]) -> Mod | None:
        """For a level that lies in a loaded mod, but not in its levels/."""
        return next((mod for mod in map(self.mods.at, folders) if mod in self.mods.loaded[1:]), None)


def _naturally(text: str) -> list[str | int]:
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
