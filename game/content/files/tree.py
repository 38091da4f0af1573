"""Files and folders, where a path may lead on into a zip, as lair.zip/levels/cave.txt does."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.faults import ContentError, Fault
from game.content.files import folders

if TYPE_CHECKING:  # it is imported with the first zip
    from game.content.files.archives import Archive, Parts

# Each zip is read once for as long as it stays the same. Text is the reason for a refusal.
_archives: dict[Path, tuple[tuple[int, int, int], "Archive | str"]] = {}


def is_zip(path: Path) -> bool:
    return path.name.lower().endswith(".zip") and folders.is_file(path)


def outermost(path: Path) -> Path:
    """The zip that a path leads into, or else the path itself."""
    return _zip_around(path) or path


def is_file(path: Path) -> bool:
    if inside := _inside(path):
        return inside[1] in inside[0].files
    return folders.is_file(path)


def is_folder(path: Path) -> bool:
    """A zip itself is a file, so that a backup which lies in a mod is not read."""
    if inside := _inside(path):
        return inside[1] in inside[0].folders
    return folders.is_folder(path)


def entries(folder: Path, faults: list[Fault]) -> list[Path]:
    """What a folder or a zip holds, sorted, without the hidden files."""
    zip_file = folder if is_zip(folder) else _zip_around(folder)
    if zip_file is None:
        return folders.entries(folder, faults)
    try:
        names = _archive(zip_file).folders.get(_parts(folder, zip_file), ())
    except ContentError as error:
        faults += error.faults
        return []
    return sorted(folder / name for name in names if not folders.is_hidden(name))


def zipped_text(path: Path) -> bytes | None:
    """The bytes of a text file in a zip; None for any other path. Raises ContentError for a refused zip."""
    zip_file = _zip_around(path)
    return _archive(zip_file).texts.get(_parts(path, zip_file)) if zip_file else None


def on_disk(path: Path) -> Path:
    """A path that any library can open, which unpacks the zip around it. Raises ContentError."""
    zip_file = path if is_zip(path) else _zip_around(path)
    if zip_file is None:
        return folders.real_path(path)
    from game.content.files.archives import ArchiveError

    try:
        return _archive(zip_file).unpacked.joinpath(*_parts(path, zip_file))
    except ArchiveError as error:
        raise _refusal(zip_file, str(error)) from None


def _zip_around(path: Path) -> Path | None:
    return next(filter(is_zip, path.parents), None) if ".zip" in str(path).lower() else None


def _parts(path: Path, zip_file: Path) -> "Parts":
    return Path(os.path.normpath(path.relative_to(zip_file))).parts


def _inside(path: Path) -> "tuple[Archive, Parts] | None":
    zip_file = _zip_around(path)
    try:
        return (_archive(zip_file), _parts(path, zip_file)) if zip_file else None
    except ContentError:
        return None


def _archive(zip_file: Path) -> "Archive":
    from game.content.files.archives import Archive, ArchiveError

    try:
        status, key = zip_file.stat(), zip_file.absolute()
    except OSError as error:
        raise _refusal(zip_file, f"it cannot be read: {error.strerror}") from None
    stamp = status.st_mtime_ns, status.st_size, status.st_ino
    if key not in _archives or _archives[key][0] != stamp:
        try:
            _archives[key] = stamp, Archive(key)
        except ArchiveError as error:
            _archives[key] = stamp, str(error)
    archive = _archives[key][1]
    if isinstance(archive, str):
        raise _refusal(zip_file, archive)
    return archive


def _refusal(zip_file: Path, reason: str) -> ContentError:
    return ContentError(Fault(zip_file, None, f"this zip is refused: {reason}"))
