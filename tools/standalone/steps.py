"""The steps that run other programs. They write only to a scratch folder."""

import os
import platform
import sys
from pathlib import Path

from tools.wheels.archive import Wheel, find_wheel
from tools.wheels.programs import CHECKOUT, announce, run
from tools.wheels.targets import Target

_THIS_PLATFORM = f"linux_{platform.machine()}"


def gather_wheels(game: Wheel, target: Target, scratch: Path) -> list[Wheel]:
    """The game's wheel and those of its dependencies, in their builds for old systems."""
    announce("Gathering the dependencies")
    folder = scratch / "wheels"
    tags = [target.platform.tag] if target.platform.is_windows else [target.platform.tag, _THIS_PLATFORM]
    platforms = [f"--platform={tag}" for tag in tags]
    _pip("download", "--only-binary", ":all:", *platforms, "--dest", folder, game.path.absolute())
    return [Wheel(path) for path in sorted(folder.glob("*.whl"))]


def freeze(wheels: list[Wheel], target: Target, scratch: Path) -> Path:
    """Returns the folder with the programs and their libraries."""
    announce("Freezing the game")
    # The build_apps that runs must be that of the Panda3D that is shipped, whatever is installed here.
    builder, work = scratch / "builder", scratch / "frozen"
    packages = [f"panda3d=={find_wheel(wheels, 'panda3d').version}", "setuptools>=77"]
    _pip("install", "--no-compile", "--no-deps", "--target", builder, *packages)
    work.mkdir()
    name = target.platform.tag if target.platform.is_windows else _THIS_PLATFORM
    program = ["-B", "-S", "-m", "tools.standalone.freezer", name, *(wheel.path for wheel in wheels)]
    run(sys.executable, *program, cwd=work, PYTHONPATH=os.pathsep.join(map(str, [builder, CHECKOUT])))
    return work / "build" / name


def _pip(*arguments: object) -> None:
    run(sys.executable, "-m", "pip", *arguments)
