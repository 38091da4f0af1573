"""One level in the editor: its draft with all that can be undone, and its file."""

import json
import os
import re
import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.content import ContentError, Library
from game.content.definitions import Mode
from game.content.faults import Report
from game.content.folders import real_path
from game.content.kinds import LEVELS
from game.content.lineup import Lineup
from game.content.mod_list import mods_folder
from game.content.mods import MANIFEST, Mod
from game.content.text_files import decode, read_bytes
from game.content.tree import outermost
from game.editor.draft import Draft
from game.editor.reading import read_sheet
from game.editor.writing import Written, written
from game.generator import random_map
from game.saves.disk import Stamp, stamp_of, write_file

_NEW_SIZES: dict[Mode, tuple[int, int]] = {"battle": (13, 11), "conquest": (9, 9)}
_NEW_KEYS: dict[Mode, str] = {"battle": 'split = "case"', "conquest": 'mode = "conquest"'}
_OWN_MANIFEST = 'name = "My levels"\ndescription = "Made in the editor."\n'
_LONGEST_ID = 40


def own_mod() -> Path:
    """The player's, for new levels and for copies."""
    return mods_folder() / "my-levels"


def lineup_for(library: Library, path: Path | None) -> Lineup:
    """The units and terrains that a level can name, there or in the player's own mod."""
    return library.lineup_at(path or own_mod() / "levels" / "new.toml")


class ChangedOutside(Exception):
    """The file is no longer what the editor last read or wrote."""


class Document:
    def __init__(self, library: Library, data: bytes, origin: Path | None, path: Path | None) -> None:
        """`data` was read from `origin`. With no `path`, the first save picks one in the player's own mod."""
        self.origin, self.path = origin, path
        self.key = secrets.token_hex(8)  # by which its unsaved draft is kept
        self.lineup: Lineup = lineup_for(library, path)
        self._saved: Draft | None = None
        self._stamp: Stamp = None
        self._data = data
        self._read(data)
        self.draft = self.sheet.draft
        self.revision = 0
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._gesture: object = None

    @classmethod
    def new(cls, library: Library, mode: Mode) -> "Document":
        width, height = _NEW_SIZES[mode]
        grid = ("." * width + "\n") * height
        return cls(library, f"{_NEW_KEYS[mode]}\nmap = '''\n{grid}'''\n".encode(), None, None)

    @classmethod
    def unsaved(cls, library: Library, text: str, is_toml: bool) -> "Document":
        document = cls(library, (text if is_toml else f"map = '''\n{text}'''\n").encode(), None, None)
        document._saved = None
        return document

    @classmethod
    def open(cls, library: Library, origin: Path) -> "Document":
        """The game's own levels, and those in a zip, are saved as copies. Raises ContentError."""
        is_copy = outermost(origin) != origin or real_path(origin).is_relative_to(
            real_path(Mod.own().part("levels"))
        )
        return cls(library, read_bytes(origin, Report(origin)), origin, None if is_copy else origin)

    @property
    def is_dirty(self) -> bool:
        return self.draft is not self._saved and self.draft != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, draft: Draft, gesture: object = None) -> None:
        """Changes in a row with one `gesture`, such as a stroke, are undone together."""
        if draft is self.draft or draft == self.draft:
            return
        if gesture is None or gesture != self._gesture:
            self._past.append(self.draft)
        elif draft == self._past[-1]:
            gesture, draft = None, self._past.pop()
        self._future.clear()
        self._become(draft, gesture)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.draft)
            self._become(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.draft)
            self._become(self._future.pop())

    def randomize(self, seed: int) -> None:
        """A fair random map of this size, in the place of the draft's. Raises MapError."""
        draft = self.draft
        made = random_map(draft.mode, seed, draft.size, terrain=draft.mode == "battle")
        drawn = read_sheet(made.toml, True, self.lineup).draft
        self.change(replace(draft, rows=drawn.rows, units=drawn.units))

    def written(self) -> Written:
        """Raises ContentError."""
        return written(self.sheet, self.draft, self.lineup, pins=self.origin is None)

    def is_changed_outside(self) -> bool:
        """A file that has gone holds nothing to write over."""
        if self.path is None or (stamp := stamp_of(self.path)) in (None, self._stamp):
            return False
        with suppress(ContentError):
            if read_bytes(self.path, Report(self.path)) == self.on_disk:
                self._stamp = stamp
                return False
        return True

    def reload(self) -> None:
        """Takes the file as it is now, as one step that can be undone. Raises ContentError."""
        assert self.path
        self._read(read_bytes(self.path, Report(self.path)))
        self.origin = self.path
        self.change(self.sheet.draft)
        self.revision += 1

    def save(self, overwrite: bool = False) -> Path:
        """Raises ChangedOutside, and ContentError."""
        if self.is_changed_outside() and not overwrite:
            raise ChangedOutside
        text, is_toml = self.written()
        ending, old = ".toml" if is_toml else ".txt", self.path
        path = old if old and old.suffix.lower() == ending else self._free_path(ending)
        if path.is_relative_to(own_mod()) and not os.path.lexists(own_mod()):
            write_file(own_mod() / MANIFEST, _OWN_MANIFEST.encode())
        data = (
            self._data
            if text == self.sheet.text
            else text.replace("\n", self._newline).encode(self._encoding)
        )
        self._stamp, self.on_disk = write_file(path, data), data
        if old and old != path:
            with suppress(OSError):  # two files with one id would spoil both
                old.replace(old.with_name(f"{old.name}.bak"))
        self.path, self._saved, self._gesture = path, self.draft, None
        return path

    def detach(self) -> None:
        """The next save makes a new file in the player's own mod."""
        self.origin, self.path = self.path, None

    def _become(self, draft: Draft, gesture: object = None) -> None:
        self.draft, self._gesture = draft, gesture
        self.revision += 1

    def _read(self, data: bytes) -> None:
        place = self.path or self.origin
        text = decode(data, Report(place))
        is_toml = place is None or place.suffix.lower() == ".toml"
        self.sheet = read_sheet(text.replace("\r\n", "\n"), is_toml, self.lineup, place)
        self._encoding, self._newline = json.detect_encoding(data), "\r\n" if "\r\n" in text else "\n"
        self._data = self.on_disk = data
        self._saved, self._stamp = self.sheet.draft, None

    def _free_path(self, ending: str) -> Path:
        if self.path and not os.path.lexists(renamed := self.path.with_suffix(ending)):
            return renamed
        name = self.draft.get("name")
        is_renamed = name and name != self.sheet.draft.get("name")
        stem = f"{self.origin.stem}-copy" if self.origin and not is_renamed else str(name or "")
        stem = "-".join(re.findall(r"[^\W_]+", stem.lower()))[:_LONGEST_ID] or "level"
        folder, taken = own_mod() / "levels", LEVELS.open_ids or ()  # which would replace the game's own
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = (each for each in stems if each not in taken and not any(folder.glob(f"{each}.*")))
        return folder / f"{next(free)}{ending}"
