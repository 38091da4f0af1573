"""Gathers the licences of all that a standalone game is made of, and lists them."""

import re
import shutil
import sysconfig
from collections.abc import Sequence
from email.parser import BytesHeaderParser
from pathlib import Path, PurePosixPath

from tools.standalone.embedded import IN_PANDA3D, IN_PYDANTIC, IN_PYTHON, IN_PYTHON_ON_WINDOWS, Embedded
from tools.wheels import conda, toolchain
from tools.wheels.archive import Wheel
from tools.wheels.programs import BuildError
from tools.wheels.targets import Target

_LICENCE = re.compile(r"\.dist-info/(licenses/|sboms/|LICEN[CS]E|COPYING|NOTICE)")
_NOT_SHIPPED = ("fontpkg",)  # the font's package needs it, and the game takes only the font
_HEADING = """\
Tilefront is made with the software below. The name in brackets is the folder, beside this file, that has
the licence's text.
"""


def write_notices(folder: Path, wheels: Sequence[Wheel], target: Target) -> None:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    on_windows = IN_PYTHON_ON_WINDOWS if target.platform.is_windows else ()
    sections = {
        "Python": [f"Python {target.python} {_keep(folder / 'python', python)}"],
        "Packages": [_of_wheel(folder, wheel) for wheel in wheels if wheel.project not in _NOT_SHIPPED],
        "Inside Python": _of_embedded(folder, (*IN_PYTHON, *on_windows)),
        "Inside Panda3D": _of_embedded(folder, IN_PANDA3D),
        "Inside pydantic-core": _of_embedded(folder, IN_PYDANTIC),
        "Inside Pillow": ["The picture libraries that its own licence file lists [pillow]"],
        "Inside the game's compiled engine": ["The mypyc runtime: MIT [librt]"],
    }
    if target.platform.is_windows:
        mingw = _keep(folder / "mingw-w64", toolchain.zig().with_name("lib") / "libc/mingw/COPYING")
        sections["Inside the game's compiled engine"].append(f"The MinGW-w64 runtime {mingw}")
    parts = ["\n".join([title, *(f"- {line}" for line in lines), ""]) for title, lines in sections.items()]
    (folder / "NOTICES.txt").write_text("\n".join([_HEADING, *parts]), encoding="utf-8")


def _of_wheel(folder: Path, wheel: Wheel) -> str:
    names = list(filter(_LICENCE.search, wheel.names()))
    if not names:
        raise BuildError(f"{wheel.path.name} has no licence file, so it cannot be shipped")
    (folder / wheel.project).mkdir()
    for name in names:
        (folder / wheel.project / PurePosixPath(name).name).write_bytes(wheel.read(name))
    [metadata] = [name for name in wheel.names() if name.endswith(".dist-info/METADATA")]
    title = BytesHeaderParser().parsebytes(wheel.read(metadata))["Name"]
    return f"{title} {wheel.version} [{wheel.project}]"


def _of_embedded(folder: Path, parts: Sequence[Embedded]) -> list[str]:
    lines = []
    for part in parts:
        lines.append(f"{part.name}: {part.terms}")
        if part.package:
            texts = conda.licence_files(part.package, part.platform)
            lines[-1] += " " + _keep(folder / part.package.partition("=")[0], *texts)
    return lines


def _keep(folder: Path, *texts: Path) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    for text in texts:
        shutil.copyfile(text, folder / text.name)
    return f"[{folder.name}]"
