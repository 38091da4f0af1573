"""Lays out the folder that a player gets, and packs it."""

import re
import shutil
import sysconfig
import tarfile
from pathlib import Path, PurePosixPath

from tools.standalone.steps import CHECKOUT
from tools.standalone.wheels import Wheel, find_wheel

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")


def assemble(folder: Path, frozen: Path, wheels: list[Wheel]) -> None:
    folder.mkdir()
    frozen.rename(folder / "lib")
    (folder / "tilefront").symlink_to("lib/tilefront")
    game, font = find_wheel(wheels, "tilefront"), find_wheel(wheels, "fontpkg_inter")
    for part in ("assets", "levels", "rules", "unittypes"):
        game.extract(f"game/{part}/", folder / part)
    # lib is the program's import path, so the game finds this as the font's package.
    font.extract("fontpkg_inter/files/", folder / "lib/fontpkg_inter/files")
    shutil.copytree(CHECKOUT / "docs", folder / "docs")
    _copy_licences(folder / "licences", wheels)


def publish(folder: Path, output: Path) -> list[Path]:
    """Moves the folder and an archive of it to `output`, in place of an earlier build's."""
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, folder.name, filter=_without_owner)
    if (output / folder.name).exists():
        shutil.rmtree(output / folder.name)
    return [Path(shutil.move(path, output / path.name)) for path in (folder, archive)]


def _copy_licences(folder: Path, wheels: list[Wheel]) -> None:
    (folder / "python").mkdir(parents=True)
    shutil.copyfile(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "python/LICENSE.txt")
    for wheel in wheels:
        for name in filter(_LICENCE.search, wheel.names()):
            (folder / wheel.project).mkdir(exist_ok=True)
            (folder / wheel.project / PurePosixPath(name).name).write_bytes(wheel.read(name))


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
