"""Unsaved drafts, kept in the data folder so that they outlast a crash."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.content import ContentError, Library
from game.content.files.folders import drafts_folder, is_file
from game.editor.document import Document, is_copied
from game.editor.reading import read_sheet
from game.saves.disk import read_json, remove, write_file

_MAX_BYTES = 24 * 2**20


class Rescued(NamedTuple):
    file: Path
    name: str  # of the level; empty if it has none
    origin: str  # the file that it was read from or last saved to; empty for a new level
    digest: str  # of that file, then
    text: str
    is_toml: bool


def keep(document: Document) -> None:
    """Or forgets it, if there is nothing unsaved. Raises ContentError."""
    if not document.is_dirty:
        forget(document)
        return
    place, name = document.path or document.origin, str(document.draft.get("name") or "")
    row = (name, str(place.absolute()) if place else "", _digest(document.on_disk), *document.written())
    table = dict(zip(Rescued._fields[1:], row, strict=True))
    write_file(_file_of(document), json.dumps({"format": 1, **table}).encode())


def forget(document: Document) -> None:
    discard(_file_of(document))


def discard(file: Path) -> None:
    with suppress(OSError):
        remove(file)


def rescued() -> list[Rescued]:
    """The newest first. A damaged file is passed over, and left where it is."""
    found = []
    for file in drafts_folder().glob("*.json"):
        with suppress(ContentError, OSError, KeyError, TypeError):
            table: Any = read_json(file, _MAX_BYTES)
            values = [table[key] for key in Rescued._fields[1:]]
            if list(map(type, values)) == [str, str, str, str, bool]:
                found.append((file.stat().st_mtime, Rescued(file, *values)))
    return [each for _, each in sorted(found, reverse=True)]


def waiting_for(document: Document) -> Rescued | None:
    """An earlier draft of the file that it was opened from."""
    place = document.origin.absolute() if document.origin else None
    drafts = [] if _file_of(document).exists() else rescued()
    return next((each for each in drafts if Path(each.origin) == place), None)


def restore(library: Library, kept: Rescued) -> Document:
    """One undo leads back to the file. If that has changed or gone, the draft is saved as a copy.

    Raises ContentError.
    """
    document = None
    with suppress(ContentError):
        document = Document.open(library, Path(kept.origin)) if kept.origin else None
    if document is None or _digest(document.on_disk) != kept.digest:
        is_beside = is_file(origin := Path(kept.origin)) and not is_copied(origin)
        document = Document.unsaved(library, kept.text, kept.is_toml, origin if is_beside else None)
    else:
        document.change(read_sheet(kept.text, kept.is_toml, document.lineup, kept.file).draft)
    document.key = kept.file.stem
    return document


def _file_of(document: Document) -> Path:
    return drafts_folder() / f"{document.key}.json"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
