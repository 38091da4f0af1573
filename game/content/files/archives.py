"""Reads a zip file, and refuses one that could do harm."""

import io
import shutil
import stat
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PureWindowsPath

from game.content.user_text import quoted

MB = 2**20
MAX_MEMBERS = 10_000
MAX_MEMBER_BYTES = 64 * MB
MAX_TOTAL_BYTES = 512 * MB
MAX_TEXT_BYTES = 64 * MB
TEXT_ENDINGS = (".toml", ".txt", ".po", ".solution.json")
_MAX_INDEX_BYTES = 8 * MB
_MAX_DEPTH = 32
_TOO_MANY = f"it holds more than the limit of {MAX_MEMBERS:,} files"
_ENCRYPTED, _UTF8_NAME = 1, 0x800  # a member's flags
_MADE_ON_UNIX = 3

Parts = tuple[str, ...]


class ArchiveError(Exception):
    """Says why the zip cannot be used; whoever catches it adds its name."""


class Archive:
    """Its text files are held in memory. Nothing is written to disk until `unpacked` is asked for."""

    def __init__(self, source: Path | io.BytesIO) -> None:
        self._source = source
        self.files: dict[Parts, zipfile.ZipInfo] = {}
        self.folders: dict[Parts, set[str]] = {(): set()}
        self.texts: dict[Parts, bytes] = {}
        with _opened(source) as archive:
            check_sizes(archive.infolist())
            for member in archive.infolist():
                self._add(member)
            for parts, member in self.files.items():
                if parts in self.folders:
                    raise ArchiveError(f"{quoted('/'.join(parts))} is both a file and a folder")
                if _is_text(member):
                    _copy(archive, member, text := io.BytesIO())
                    self.texts[parts] = text.getvalue()

    @cached_property
    def unpacked(self) -> Path:
        """A temporary folder with all the files, which lasts as long as this object."""
        with _opened(self._source) as archive:
            folder = Path(tempfile.mkdtemp(prefix="tilefront-")).resolve()
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            for parts, member in self.files.items():
                folder.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
                with folder.joinpath(*parts).open("wb") as file:
                    _copy(archive, member, file)
        return folder

    def _add(self, member: zipfile.ZipInfo) -> None:
        name = _name_of(member)
        parts = _parts_of(name)
        for depth, part in enumerate(parts):
            self.folders.setdefault(parts[:depth], set()).add(part)
        if name.endswith("/"):
            self.folders.setdefault(parts, set())
        elif parts in self.files:
            raise ArchiveError(f"it holds {quoted(name)} twice")
        elif stat.S_ISLNK(member.external_attr >> 16):
            raise ArchiveError(f"{quoted(name)} is a link; put the file itself there")
        elif member.flag_bits & _ENCRYPTED:
            raise ArchiveError("it has a password; pack it again without one")
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ArchiveError(f"{quoted(name)} is not compressed with Deflate; pack it again with that")
        else:
            self.files[parts] = member


class _ZipBytes(io.FileIO):
    """zipfile reads the whole index in one piece, and would take long to parse a huge one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise ArchiveError(_TOO_MANY)
        return super().read(size)


@contextmanager
def _opened(source: Path | io.BytesIO) -> Iterator[zipfile.ZipFile]:
    try:
        file = _ZipBytes(source) if isinstance(source, Path) else io.BytesIO(source.getvalue())
        with file, zipfile.ZipFile(file) as archive:
            yield archive
    except OSError as error:
        raise ArchiveError(f"it cannot be unpacked: {error.strerror or error}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise ArchiveError("it is damaged, cut short, or not a zip at all") from None


def _copy(archive: zipfile.ZipFile, member: zipfile.ZipInfo, target: io.BufferedIOBase) -> None:
    """In pieces, so that a member which lies about its size costs no more than one that does not."""
    with archive.open(member) as source:
        shutil.copyfileobj(source, target)


def _is_text(member: zipfile.ZipInfo) -> bool:
    return member.filename.lower().endswith(TEXT_ENDINGS)


def check_sizes(members: list[zipfile.ZipInfo]) -> None:
    if len(members) > MAX_MEMBERS:
        raise ArchiveError(_TOO_MANY)
    for member in members:
        if member.file_size > MAX_MEMBER_BYTES:
            limit = f"{MAX_MEMBER_BYTES // MB} MB"
            raise ArchiveError(f"{quoted(_name_of(member))} unpacks to more than the limit of {limit}")
    if sum(member.file_size for member in members) > MAX_TOTAL_BYTES:
        raise ArchiveError(f"it unpacks to more than the limit of {MAX_TOTAL_BYTES // MB} MB")
    if sum(member.file_size for member in members if _is_text(member)) > MAX_TEXT_BYTES:
        raise ArchiveError(f"its text files unpack to more than the limit of {MAX_TEXT_BYTES // MB} MB")


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if member.create_system == _MADE_ON_UNIX and not member.flag_bits & _UTF8_NAME and not name.isascii():
        # macOS writes UTF-8 without the flag that says so, and zipfile has then read it as code page 437.
        name = member.orig_filename.encode("cp437").decode(errors="replace")
    return name.replace("\\", "/")  # as older tools on Windows write it


def _parts_of(name: str) -> Parts:
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if len(parts) > _MAX_DEPTH:
        raise ArchiveError(f"its folders are nested more than {_MAX_DEPTH} deep")
    # Windows drops the dots and spaces that end a name, and starts afresh at a drive.
    if name.startswith("/") or any(not part.rstrip(". ") or PureWindowsPath(part).drive for part in parts):
        raise ArchiveError(f"the path {quoted(name)} leads out of it")
    return parts
