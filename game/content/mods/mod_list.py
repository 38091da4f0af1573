"""Which mods there are, which of them are on, and in what order they load."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from game.content.definitions.ids import id_from
from game.content.faults import ContentError, Fault, Report
from game.content.files.folders import expanded, own_folder, real_path, user_folder
from game.content.files.text_files import read_text
from game.content.files.tree import entries, is_file, is_folder, is_zip, outermost
from game.content.mods.mod import GAME, Mod, is_mod
from game.content.spelling import suggest
from game.content.user_text import quoted

ModPath = str | os.PathLike[str]
_OWN_ID = "my-levels"


def mods_folder() -> Path:
    return user_folder() / "mods"


def own_mod() -> Path:
    """The player's, for the editor's new levels and copies."""
    return mods_folder() / _OWN_ID


def switched_off_file() -> Path:
    """It has the id of a mod on each line."""
    return user_folder() / "mods-off.txt"


class ModList:
    """The game's own folder, the user's mods that are not `off`, and the `given` ones.

    Raises ContentError if one of those given is missing or refused.
    """

    def __init__(self, given: Iterable[ModPath] = (), off: Collection[str] | None = None) -> None:
        self.faults: list[Fault] = []
        self.off = frozenset(self._read_switches() if off is None else off)
        self.unusable: dict[Path, list[Fault]] = {}  # what lies in the user's mods/ and gives no mod
        self._paths = list(given)
        installed = self._installed()
        named = [mod for path in map(expanded, self._paths) for mod in _given_mods(path, self.faults)]
        places = {real_path(mod.folder) for mod in named}
        self.all = self._told_apart(_once_each([*installed, *named]), places)
        self.given = [mod for mod in self.all if real_path(mod.folder) in places]
        self.loaded = [Mod.own(), *_in_load_order(filter(self.is_on, self.all))]
        self.faults += (fault for mod in self.loaded for fault in self._manifest_faults(mod))

    def is_on(self, mod: Mod) -> bool:
        return mod.name not in self.off or mod in self.given

    def at(self, folder: Path) -> Mod | None:
        """The loaded mod that has this folder."""
        return next((mod for mod in self.loaded if real_path(mod.folder) == real_path(folder)), None)

    def including(self, *folders: Path) -> "ModList":
        """This list, with those of these mods after it that are not loaded already."""
        new = [folder for folder in folders if not self.at(folder)]
        return ModList([*self._paths, *new], self.off) if new else self

    def _read_switches(self) -> list[str]:
        path = switched_off_file()
        try:
            return [line.strip() for line in read_text(path, Report(path)).split("\n") if line.strip()]
        except ContentError as error:
            self.faults += error.faults if is_file(path) else []
            return []

    def _installed(self) -> Iterator[Mod]:
        for path in filter(_may_hold_mods, entries(mods_folder(), self.faults)):
            faults: list[Fault] = []
            mods = mods_in(path, faults)
            self.faults += faults
            if faults and not mods:
                self.unusable[path] = faults
            yield from mods

    def _told_apart(self, mods: list[Mod], given: Collection[Path]) -> list[Mod]:
        """Of two copies of a mod the later is kept; different mods with one id get an id each.

        A copy that came in another mod's zip cannot be removed, so it gives way without a word.
        """
        kept: list[Mod] = []
        for mod in mods:
            if twin := next((other for other in kept if _are_copies(mod, other)), None):
                is_given = real_path(mod.folder) in given
                if _shares_a_zip(mod, mods) and not (is_given or _shares_a_zip(twin, mods)):
                    continue
                kept.remove(twin)
                if not (is_given or _shares_a_zip(twin, mods)):
                    message = f"this is not read, as {outermost(mod.folder)} is the same mod; remove one"
                    self.unusable[twin.folder] = [Fault(twin.folder, None, message, is_warning=True)]
                    self.faults += self.unusable[twin.folder]
            kept.append(replace(mod, name=_free_id(mod, kept)))
        return kept

    def _manifest_faults(self, mod: Mod) -> Iterator[Fault]:
        if mod.manifest is None:
            return
        yield from mod.manifest.report.faults
        for word in mod.about.changes:
            if not any(other.is_called(word) for other in self.loaded):
                state = "switched off" if any(off.is_called(word) for off in self.all) else "not installed"
                hint = suggest(word, [other.name or GAME for other in self.loaded if other != mod])
                message = f"the mod {quoted(word)} that this one changes is {state}{hint}"
                yield Fault(mod.manifest.report.path, mod.manifest.changes_line, message, is_warning=True)


def mods_in(path: Path, faults: list[Fault]) -> list[Mod]:
    """A folder or a zip is a mod, or holds some."""
    if is_mod(path):
        return [Mod.at(path)]
    known, mods = len(faults), []
    paths = entries(path, faults)
    for inner in paths:
        mods += mods_in(inner, faults) if is_zip(inner) else [Mod.at(inner)] if is_mod(inner) else []
    if (paths or is_zip(path)) and not mods and len(faults) == known:
        message = "nothing is read from here: a mod keeps its files in unittypes/ and levels/"
        faults.append(Fault(path, None, message, is_warning=True))
    return mods


def _may_hold_mods(path: Path) -> bool:
    return is_folder(path) or is_zip(path)


def _given_mods(path: Path, faults: list[Fault]) -> list[Mod]:
    if not _may_hold_mods(path):
        problem = "a mod must be a folder or a zip" if is_file(path) else "there is no such mod folder"
        raise ContentError(Fault(path, None, problem))
    refusals: list[Fault] = []
    if is_zip(path) and not entries(path, refusals) and refusals:
        raise ContentError(refusals)
    return mods_in(path, faults)


def _once_each(mods: Iterable[Mod]) -> list[Mod]:
    """A mod that is named twice takes the later place."""
    by_place: dict[Path, Mod] = {}
    for mod in mods:
        by_place.pop(real_path(mod.folder), None)
        by_place[real_path(mod.folder)] = mod
    by_place.pop(own_folder(), None)
    return list(by_place.values())


def _are_copies(mod: Mod, other: Mod) -> bool:
    """Every player's own mod has the same id and name."""
    is_alike = (mod.name, mod.title) == (other.name, other.title)
    return is_alike and not (mod.is_plain or other.is_plain or mod.name == _OWN_ID)


def _shares_a_zip(mod: Mod, mods: Iterable[Mod]) -> bool:
    source = outermost(mod.folder)
    return any(other.folder != mod.folder and outermost(other.folder) == source for other in mods)


def _free_id(mod: Mod, earlier: list[Mod]) -> str:
    """Plain folders may share one: saves name their models by it."""
    source = outermost(mod.folder)
    may_share = mod.is_plain and not is_zip(source)
    taken = {other.name for other in earlier if not (may_share and other.is_plain)}
    if is_zip(source):
        taken.add(_OWN_ID)
    numbered = (f"{mod.name[:200]}-{number}" for number in count(2))
    choices = chain([mod.name], [id_from(source.stem)] if is_zip(source) else [], numbered)
    return next(name for name in choices if name not in taken and (may_share or name != GAME))


def _in_load_order(mods: Iterable[Mod]) -> Iterator[Mod]:
    """As they come, but that a mod waits for those that it changes."""
    waiting = list(mods)
    while waiting:
        ready = next((mod for mod in waiting if not any(map(mod.changes, waiting))), waiting[0])
        waiting.remove(ready)
        yield ready
