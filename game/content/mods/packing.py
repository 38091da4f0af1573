"""Packs a mod into a zip."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.files.archives import Archive, ArchiveError, check_sizes
from game.content.files.folders import real_path
from game.content.files.tree import is_file, on_disk
from game.content.mods.mod import Mod

_CLUTTER = (".zip", ".bak", ".blend1", "~", "thumbs.db", "desktop.ini")
_FILE_MODE = 0o100644


def pack(mod: Mod) -> tuple[bytes, int]:
    """The zip and its number of files. The same files give the same bytes. Raises ContentError."""
    sources = {_member(mod, path): on_disk(path) for path in _files(mod)}
    packed = io.BytesIO()
    try:
        check_sizes(list(sources))
        with zipfile.ZipFile(packed, "w") as archive:
            for member, source in sources.items():
                archive.writestr(member, source.read_bytes())
        Archive(packed)
    except ArchiveError as error:
        raise ContentError(Fault(mod.folder, None, f"the game would refuse its zip: {error}")) from None
    return packed.getvalue(), len(sources)


def _files(mod: Mod) -> Iterator[Path]:
    faults: list[Fault] = []
    for _, paths in mod.files_by_folder("", faults):
        for path in (path for path in paths if is_file(path) and not path.name.lower().endswith(_CLUTTER)):
            if not mod.holds(path):
                message = f"this leads out of the mod, to {real_path(path)}; copy the file here to pack it"
                faults.append(Fault(path, None, message))
            elif any("\ud800" <= letter <= "\udfff" for letter in str(path.relative_to(mod.folder))):
                faults.append(Fault(path, None, "this name is not UTF-8; rename the file"))
            yield path
    if faults:
        raise ContentError(faults)


def _member(mod: Mod, path: Path) -> zipfile.ZipInfo:
    """Under a top folder, so that the mod keeps its id whatever the zip is called."""
    member = zipfile.ZipInfo(f"{mod.name}/{path.relative_to(mod.folder).as_posix()}")
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, _FILE_MODE << 16
    member.file_size = on_disk(path).stat().st_size
    return member
