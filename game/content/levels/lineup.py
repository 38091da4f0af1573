"""The unit types, terrains, letters and races that the levels of one mod can use."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple, TypeVar

from game.content.definitions.scenario import Terrain
from game.content.definitions.summons import summoned_by, with_summons_named
from game.content.definitions.types import Race, UnitType
from game.content.mods.mod import Mod
from game.content.mods.scopes import Shelf, Slot
from game.content.rules.terrain_files import TerrainFile
from game.content.rules.unit_files import RaceFile, UnitFile

Claims = dict[str, list[UnitFile]]
TerrainClaims = dict[str, list[TerrainFile]]
Summoner = TypeVar("Summoner", UnitType, Terrain)


class Roster(NamedTuple):
    """A sound race, as it is offered to a player."""

    race: Race
    warriors: list[UnitType]  # cheapest first


class Lineup:
    def __init__(
        self, units: Shelf[UnitFile], races: Shelf[RaceFile], terrains: Shelf[TerrainFile], viewer: Mod | None
    ) -> None:
        self._shelf = units
        self._terrain_shelf = terrains
        self._viewer = viewer
        self.units = units.seen_from(viewer)
        self.races = races.seen_from(viewer)
        self.terrains = terrains.seen_from(viewer)
        self.unit_files = {name: self._seen(slot.file, name) for name, slot in self.units.slots.items()}

    def named(self, owner: Summoner) -> Summoner:
        """With what it summons under the names that are used here."""
        if any("/" in name for name in summoned_by(owner)):
            return with_summons_named(owner, lambda name: self.units.find(name) or name)
        return owner

    @cached_property
    def claims(self) -> Claims:
        """The files that each letter may mean: the nearest, with a broken one of another mod passed over."""
        newcomers = filter(self._shelf.is_newcomer, self._shelf.every_slot())
        return self._by_letter(newcomers) | self.elder_claims

    @cached_property
    def elder_claims(self) -> Claims:
        """Likewise, without the units that the game may have gained since the level was written."""
        own, *farther = ([*self._slots(circle)] for circle in self.units.circles)
        claims: Claims = {}
        for slots in farther:
            for letter, files in self._by_letter(filterfalse(self._shelf.is_newcomer, slots)).items():
                if not any(file.unit_type for file in claims.get(letter, ())):
                    claims[letter] = files
        # A replacement that has another letter still answers to the old one: in the levels of a mod with a
        # mod.toml always, and elsewhere if nothing else does. It never takes a letter from its neighbours.
        old = self._by_letter(own, is_old=True)
        elders = filterfalse(self._shelf.is_newcomer, self._shelf.every_slot())
        claims = self._by_letter(elders, is_old=True) | old | claims
        if self._viewer and self._viewer.manifest:
            claims |= old
        unmoved = [slot for slot in own if slot.file.symbol in (None, slot.original.symbol)]
        return claims | self._by_letter(own) | self._by_letter(unmoved)

    @cached_property
    def own_terrain(self) -> TerrainClaims:
        """The letters of its own mod's terrains, but for those that a unit of that mod has."""
        own = self.units.circles[0]
        taken = {file.symbol for slot in self._slots(own) for file in (slot.file, slot.original)}
        return {letter: files for letter, files in self._terrain_of(own).items() if letter not in taken}

    @cached_property
    def any_terrain(self) -> TerrainClaims:
        """The nearest for each letter. The game's go before those of a mod that it has nothing to do with."""
        own, changed, others, game = self.terrains.circles
        claims: TerrainClaims = {}
        for circle in (others, game, changed, own):
            claims |= self._terrain_of(circle)
        return claims

    def _terrain_of(self, mods: Iterable[Mod]) -> TerrainClaims:
        """A replacement answers to the old letter too."""
        slots = [slot for mod in mods for slot in self._terrain_shelf.slots[mod].values()]
        claims: TerrainClaims = {}
        for slot in slots:
            if slot.file.symbol and slot.file not in claims.setdefault(slot.file.symbol, []):
                claims[slot.file.symbol].append(slot.file)
        return claims | {
            letter: [slot.file]
            for slot in slots
            if (letter := slot.original.symbol) and letter != slot.file.symbol
        }

    @cached_property
    def borrowed(self) -> dict[str, str]:
        """The letters of the game's well-known units that another mod has taken, with those units."""
        own, changed, _, game = self.units.circles
        meant = self._by_letter(self._slots([*own, *changed]))
        known = [slot for slot in self._slots(game) if self._shelf.kind.is_open(slot.id)]
        return {
            letter: files[0].id
            for letter, files in self._by_letter(known).items()
            if letter not in meant and files[0] not in self.claims[letter]
        }

    @cached_property
    def rosters(self) -> dict[str, Roster]:
        rosters = {}
        for name in self.races.slots:
            [(race, warriors)] = self.muster([name])
            if not any(report.errors for report in (race.report, *(file.report for file in warriors))):
                kinds = {file.id: file.unit_type for file in warriors if file.unit_type}
                offered = race_of(race, kinds)
                rosters[name] = Roster(offered, [kinds[key] for key in offered.warriors])
        return rosters

    def muster(self, race_names: Iterable[str]) -> list[tuple[RaceFile, list[UnitFile]]]:
        """Each race with its own mod's warriors. Of two with one id, the second has its full id."""
        holders: dict[str, Mod] = {}
        mustered = []
        for name in dict.fromkeys(race_names):
            race, warriors = self.races.slots[name], []
            for key in race.file.warriors:
                slot = self._shelf.slots[race.holder][key]
                is_first = holders.setdefault(key, slot.holder) == slot.holder
                warriors.append(_called(slot.file, key if is_first else slot.owner.full_id(key)))
            mustered.append((replace(race.file, id=name, warriors=[file.id for file in warriors]), warriors))
        return mustered

    def _seen(self, file: UnitFile, name: str) -> UnitFile:
        kind = file.unit_type and self.named(file.unit_type)
        return _called(file if kind is file.unit_type else replace(file, unit_type=kind), name)

    def _slots(self, mods: Iterable[Mod]) -> Iterable[Slot[UnitFile]]:
        return (slot for mod in mods for slot in self._shelf.slots[mod].values())

    def _by_letter(self, slots: Iterable[Slot[UnitFile]], is_old: bool = False) -> Claims:
        names: dict[str, dict[str, None]] = {}
        for slot in slots:
            is_mute = not slot.file.symbol and not slot.file.unit_type  # too broken to show its letter
            if letter := slot.original.symbol if is_old or is_mute else slot.file.symbol:
                names.setdefault(letter, {})[self.units.name_of(slot)] = None
        return {letter: [self.unit_files[name] for name in found] for letter, found in names.items()}


def race_of(file: RaceFile, unit_types: Mapping[str, UnitType]) -> Race:
    cheapest_first = sorted(file.warriors, key=lambda warrior: (unit_types[warrior].cost or 0, warrior))
    castle = file.model.model if file.model else None
    return Race(id=file.id, name=file.name, castle=castle, warriors=tuple(cheapest_first))


def _called(file: UnitFile, name: str) -> UnitFile:
    if name == file.id:
        return file
    return replace(file, id=name, unit_type=file.unit_type and file.unit_type.model_copy(update={"id": name}))
