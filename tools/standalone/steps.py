"""The steps that run other programs. They write only to a scratch folder."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tools.standalone.wheels import PLATFORM, BuildError, Wheel, find_wheel

CHECKOUT = Path(__file__).resolve().parents[2]
_SOURCE_FOLDERS = ("game", "assets", "levels", "rules", "unittypes")
_SOURCE_FILES = ("setup.py", "setup.cfg", "pyproject.toml", "README.md")


def build_wheel(scratch: Path) -> Wheel:
    """From a copy, since a build leaves files among its sources."""
    sources = scratch / "sources"
    for name in _SOURCE_FOLDERS:
        shutil.copytree(CHECKOUT / name, sources / name, ignore=shutil.ignore_patterns("*.so", "__pycache__"))
    for name in _SOURCE_FILES:
        shutil.copy(CHECKOUT / name, sources)
    _python("Compiling the engine", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, sources)
    return Wheel(next(scratch.glob("*.whl")))


def gather_wheels(game: Wheel, scratch: Path) -> list[Wheel]:
    """The game's wheel and those of its dependencies, in their builds for old systems."""
    folder = scratch / "wheels"
    platforms = ["--platform", f"manylinux2014_{platform.machine()}", "--platform", PLATFORM]
    download = ["download", "--only-binary", ":all:", *platforms, "--dest", folder, game.path.absolute()]
    _python("Gathering the dependencies", "-m", "pip", *download)
    return [Wheel(path) for path in sorted(folder.glob("*.whl"))]


def freeze(wheels: list[Wheel], scratch: Path) -> Path:
    """Returns the folder with the program and its libraries."""
    # The build_apps that runs must be that of the Panda3D that is shipped, whatever is installed here.
    builder, work = scratch / "builder", scratch / "frozen"
    packages = [find_wheel(wheels, "panda3d").path, "setuptools>=77"]
    install = ["install", "--no-compile", "--no-deps", "--target", builder, *packages]
    _python("Unpacking build_apps", "-m", "pip", *install)
    work.mkdir()
    program = ["-B", "-S", "-m", "tools.standalone.freezer", work, *(wheel.path for wheel in wheels)]
    _python("Freezing the game", *program, PYTHONPATH=os.pathsep.join(map(str, [builder, CHECKOUT])))
    return work / "build" / PLATFORM


def _python(title: str, *arguments: object, **variables: str) -> None:
    print(title, file=sys.stderr)
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], env=os.environ | variables,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace",
    )  # fmt: skip
    if done.returncode:
        raise BuildError(f"{title.lower()} failed:\n{done.stdout}")
