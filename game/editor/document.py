"""One level in the editor: its draft with all that can be undone, and its file."""

import json
import os
import re
import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import count, filterfalse
from pathlib import Path

from game.content import FLOOR, WALL, ContentError, Fault, Library
from game.content.definitions.types import Mode
from game.content.faults import Report
from game.content.files.folders import entries, real_path
from game.content.files.text_files import decode, read_bytes
from game.content.files.tree import outermost
from game.content.levels.lineup import Lineup
from game.content.mods.kinds import LEVELS
from game.content.mods.mod import MANIFEST, Mod
from game.content.mods.mod_list import own_mod
from game.content.user_text import quoted
from game.editor.draft import Draft
from game.editor.moving import moved_to
from game.editor.reading import Sheet, read_sheet
from game.editor.writing import Written, as_toml, written
from game.generator import random_map
from game.saves.disk import Stamp, move, stamp_of, write_file

_NEW_SIZES: dict[Mode, tuple[int, int]] = {"battle": (13, 11), "conquest": (9, 9)}
_NEW_KEYS: dict[Mode, str] = {"battle": 'split = "case"', "conquest": 'mode = "conquest"'}
OWN_NAME, OWN_DESCRIPTION = "My levels", "Made in the editor."
_OWN_MANIFEST = f'name = "{OWN_NAME}"\ndescription = "{OWN_DESCRIPTION}"\n'
# On Windows no file can have one of these names, whatever its ending.
WINDOWS_DEVICES = ("con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)))
_LONGEST_ID = 40
_NEWLINE = re.compile(r"\r{0,2}\n|\r")


def id_for(name: str) -> str:
    """A file's name for a level of this name."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:_LONGEST_ID] or "level"


def _own_home() -> Path:
    return own_mod() / "levels" / "new.toml"


def is_copied(origin: Path) -> bool:
    """Whether it is one of the game's own levels, in a zip, or read-only."""
    real = real_path(origin)
    is_locked = any(os.path.lexists(path) and not os.access(path, os.W_OK) for path in (real, real.parent))
    return (
        is_locked or outermost(origin) != origin or real.is_relative_to(real_path(Mod.own().part("levels")))
    )


class ChangedOutside(Exception):
    """The file is no longer what the editor last read or wrote."""


class Document:
    def __init__(self, library: Library, data: bytes, origin: Path | None, home: Path | None) -> None:
        """`data` was read from `origin`. Its ids mean what they do at `home`, where a new file goes too."""
        self.origin = self.path = origin  # with no `path`, the first save picks one
        self.home = home or _own_home()
        self.key = secrets.token_hex(8)  # by which its unsaved draft is kept
        self.lineup: Lineup = library.lineup_at(self.home)
        self.sheet: Sheet
        self._is_gone = False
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
        return cls(library, f"{_NEW_KEYS[mode]}\n{as_toml(grid)}".encode(), None, None)

    @classmethod
    def unsaved(cls, library: Library, text: str, is_toml: bool, home: Path | None = None) -> "Document":
        document = cls(library, (text if is_toml else as_toml(text)).encode(), None, home)
        document._saved = None
        return document

    @classmethod
    def open(cls, library: Library, origin: Path) -> "Document":
        """One that `is_copied` is saved in the player's own mod. Raises ContentError."""
        document = cls(library, read_bytes(origin, Report(origin)), origin, origin)
        if is_copied(origin):
            document.move_to_own_mod(library)
        return document

    @property
    def is_dirty(self) -> bool:
        return self._is_gone or (self.draft is not self._saved and self.draft != self._saved)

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
        stamp = stamp_of(self.path) if self.path else None
        if self._is_gone != (is_gone := bool(self.path) and stamp is None):
            self._is_gone = is_gone
            self.revision += 1
        if self.path is None or stamp in (None, self._stamp):
            return False
        with suppress(ContentError):
            if read_bytes(self.path, Report(self.path)) == self.on_disk:
                self._stamp = stamp
                return False
        return True

    def reload(self) -> None:
        """Takes the file as it is now, as one step that can be undone. Raises ContentError."""
        assert self.path
        self._read(read_bytes(self.path, Report(self.path)), self.draft.mode)
        self.origin = self.path
        self.change(self.sheet.draft)
        self.revision += 1

    def save(self, overwrite: bool = False) -> Path:
        """Raises ChangedOutside, and ContentError."""
        if self.is_changed_outside() and not overwrite:
            raise ChangedOutside
        text, is_toml = self.written()
        old = self.path
        path = old if old and _is_toml(old) == is_toml else self._free_path(".toml" if is_toml else ".txt")
        if path.is_relative_to(own_mod()) and not os.path.lexists(own_mod()):
            write_file(own_mod() / MANIFEST, _OWN_MANIFEST.encode())
        data = self._data if text == self.sheet.text else self._encoded(text)
        self._stamp, self.on_disk = write_file(path, data), data
        if old and old != path:
            with suppress(OSError):  # two files with one id would spoil both
                backups = (
                    old.with_name(f"{old.name}{f'.{number}' if number else ''}.bak") for number in count()
                )
                move(old, next(filterfalse(os.path.lexists, backups)))
        self.path = self.home = path
        self._saved, self._gesture, self._is_gone = self.draft, None, False
        return path

    def detach(self) -> None:
        """The next save makes a new file beside the old one."""
        self.origin, self.path = self.path, None

    def move_to_own_mod(self, library: Library) -> None:
        """The next save makes a new file there. Raises ContentError."""
        lineup, (text, is_toml), is_dirty = library.lineup_at(_own_home()), self.written(), self.is_dirty
        moved = moved_to(read_sheet(text, is_toml, self.lineup, self.origin), self.lineup, lineup)
        sheet = read_sheet(*moved, lineup, self.origin)
        if sheet.text != self.sheet.text:
            self._data = self._encoded(sheet.text)
        if sheet.draft != self.draft:  # the steps to undo have the old ids
            self._past, self._future = [], []
        self.origin, self.path, self.home = self.path or self.origin, None, _own_home()
        self.lineup, self.sheet, self._saved = lineup, sheet, None if is_dirty else sheet.draft
        self._become(sheet.draft)

    def use(self, library: Library) -> None:
        """The mods as they are now. Raises ContentError, if one has lost what the level is made of."""
        lineup = library.lineup_at(self.home)
        sheet = read_sheet(self.sheet.text, self.sheet.is_toml, lineup, self.path or self.origin)
        drafts = [*self._past, self.draft, *self._future] if self.draft.mode == "battle" else []
        rows = {id(row): row for draft in drafts for row in draft.rows}
        terrains = {name for name, slot in lineup.terrains.slots.items() if slot.file.terrain}
        lost = set().union(*rows.values()) - {FLOOR, WALL} - terrains
        lost |= {piece.type for draft in drafts for piece in draft.units.values()} - lineup.unit_files.keys()
        if lost:
            raise ContentError(Fault(None, None, f"{quoted(min(lost))} is broken, or no longer in any mod"))
        if self.draft == self._saved == self.sheet.draft:  # one of its letters may have a new meaning
            self.draft = self._saved = sheet.draft
        self.lineup, self.sheet = lineup, sheet
        self.revision += 1

    def _encoded(self, text: str) -> bytes:
        return text.replace("\n", self._newline).encode(self._encoding)

    def _become(self, draft: Draft, gesture: object = None) -> None:
        self.draft, self._gesture = draft, gesture
        self.revision += 1

    def _read(self, data: bytes, mode: Mode | None = None) -> None:
        report = Report(self.path)
        text = decode(data, report)
        newline = found[0] if (found := _NEWLINE.search(text)) else "\n"
        sheet = read_sheet(
            _NEWLINE.sub("\n", text), not self.path or _is_toml(self.path), self.lineup, self.path
        )
        if mode not in (None, sheet.draft.mode):
            raise report.fatal(None, "it has another mode now; leave the editor, and open it again")
        self.sheet, self._encoding, self._newline = sheet, json.detect_encoding(data), newline
        self._data = self.on_disk = data
        self._saved, self._stamp = self.sheet.draft, None

    def _free_path(self, ending: str) -> Path:
        if self.path and not os.path.lexists(renamed := self.path.with_suffix(ending)):
            return renamed
        name = self.draft.get("name")
        is_renamed = name and name != self.sheet.draft.get("name")
        stem = id_for(f"{self.origin.stem}-copy" if self.origin and not is_renamed else str(name or ""))
        # An open id would replace one of the game's own levels.
        folder, taken = self.home.parent, {*(LEVELS.open_ids or ()), *WINDOWS_DEVICES}
        taken |= {path.name.partition(".")[0].lower() for path in entries(folder, [])}
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = (each for each in stems if each not in taken)
        return folder / f"{next(free)}{ending}"


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"
