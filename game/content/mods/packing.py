"""Packs mods into a zip."""

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.files.archives import Archive, ArchiveError, check_sizes
from game.content.files.folders import real_path
from game.content.files.tree import is_file, on_disk
from game.content.mods.mod import Mod

_CLUTTER = (".zip", ".bak", ".blend1", "~", "thumbs.db", "desktop.ini")
_FILE_MODE = 0o100644

Contents = dict[str, Path | bytes]  # by the path within a mod


def pack(blamed: Path, mods: Mapping[str, Contents]) -> bytes:
    """Each mod goes under a folder named by its id, which it thus keeps whatever the zip is called.

    The same files give the same bytes. Raises ContentError.
    """
    sources = {_member(f"{mod}/{name}", source): source for mod in mods for name, source in mods[mod].items()}
    packed = io.BytesIO()
    try:
        check_sizes(list(sources))
        with zipfile.ZipFile(packed, "w") as archive:
            for member, source in sources.items():
                archive.writestr(member, source if isinstance(source, bytes) else source.read_bytes())
        Archive(packed)
    except ArchiveError as error:
        raise ContentError(Fault(blamed, None, f"the game would refuse its zip: {error}")) from None
    return packed.getvalue()


def contents_of(mod: Mod, is_wanted: Callable[[Path], bool] = lambda path: True) -> Contents:
    """Without the clutter that editors leave. Raises ContentError."""
    faults: list[Fault] = []
    contents: Contents = {}
    for path in (path for _, paths in mod.files_by_folder("", faults) for path in paths):
        if is_file(path) and is_wanted(path) and not path.name.lower().endswith(_CLUTTER):
            name = path.relative_to(mod.folder).as_posix()
            if not mod.holds(path):
                message = f"this leads out of the mod, to {real_path(path)}; copy the file here to pack it"
                faults.append(Fault(path, None, message))
            elif any("\ud800" <= letter <= "\udfff" for letter in name):
                faults.append(Fault(path, None, "this name is not UTF-8; rename the file"))
            contents[name] = on_disk(path)
    if faults:
        raise ContentError(faults)
    return contents


def _member(name: str, source: Path | bytes) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, _FILE_MODE << 16
    member.file_size = len(source) if isinstance(source, bytes) else source.stat().st_size
    return member
