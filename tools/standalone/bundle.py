"""Lays out the folder that a player gets, and packs it."""

import shutil
import tarfile
from pathlib import Path

from tools.standalone.notices import write_notices
from tools.wheels.archive import Wheel, find_wheel
from tools.wheels.programs import CHECKOUT
from tools.wheels.targets import Target

# Windows looks beside a program for what it links to.
_BESIDE_THE_PROGRAMS = ("*.exe", "python3*.dll", "VCRUNTIME140.dll")


def assemble(folder: Path, frozen: Path, wheels: list[Wheel], target: Target) -> None:
    folder.mkdir()
    frozen.rename(folder / "lib")
    if target.platform.is_windows:
        for path in [path for pattern in _BESIDE_THE_PROGRAMS for path in folder.glob(f"lib/{pattern}")]:
            path.rename(folder / path.name)
    else:
        (folder / "tilefront").symlink_to("lib/tilefront")
    game, font = find_wheel(wheels, "tilefront"), find_wheel(wheels, "fontpkg_inter")
    for part in ("assets", "levels", "rules", "unittypes"):
        game.extract(f"game/{part}/", folder / part)
    # lib is the program's import path, so the game finds this as the font's package.
    font.extract("fontpkg_inter/files/", folder / "lib/fontpkg_inter/files")
    for part in ("docs", "schemas"):
        shutil.copytree(CHECKOUT / part, folder / part)
    for readme in CHECKOUT.glob("README*.md"):
        shutil.copy(readme, folder)
    write_notices(folder / "licences", [wheel for wheel in wheels if wheel is not game], target)


def publish(folder: Path, output: Path, target: Target) -> list[Path]:
    """Moves the folder and an archive of it to `output`, in place of an earlier build's."""
    archive = _zip(folder) if target.platform.is_windows else _tar(folder)
    if (output / folder.name).exists():
        shutil.rmtree(output / folder.name)
    return [Path(shutil.move(path, output / path.name)) for path in (folder, archive)]


def _zip(folder: Path) -> Path:
    """With no folder round it all, since Windows makes one as it extracts."""
    return Path(shutil.make_archive(str(folder), "zip", folder))


def _tar(folder: Path) -> Path:
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
